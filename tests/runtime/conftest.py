from contextlib import closing

import pytest

from lingbot_map.runtime.stores import open_store
from tests.runtime.support import SHOP, new_redis


@pytest.fixture
def shop(tmp_path):
    path = tmp_path / "shop.yaml"
    path.write_text(SHOP)
    return path


@pytest.fixture
def redis_server(tmp_path):
    with new_redis(tmp_path) as server:
        yield server


@pytest.fixture(params=["memory", "sqlite", "redis"])
def store_url(request, tmp_path):
    if request.param == "redis":
        return request.getfixturevalue("redis_server").url
    return {"memory": "memory://", "sqlite": f"sqlite:///{tmp_path}/sessions.db"}[request.param]


@pytest.fixture
def store(store_url):
    with closing(open_store(store_url)) as opened:
        yield opened
