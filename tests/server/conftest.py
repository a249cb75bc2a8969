import pytest

from tests.runtime.conftest import redis_server, shop

__all__ = ["redis_server", "shop"]


@pytest.fixture
def serve(tmp_path):
    """Makes a `lingbot-map serve` process, to be used as a context manager."""
    pytest.importorskip("uvicorn")
    from tools.local_servers import Server

    return lambda *arguments: Server(tmp_path / "server.log", *arguments)
