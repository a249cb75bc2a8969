import asyncio
import json
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import yaml

from lingbot_map import Router
from lingbot_map.dispatch import Dispatcher
from tests.runtime.conftest import redis_server, store_url

__all__ = ["redis_server", "store_url"]

ENTITIES = {
    "order_id": {"pattern": "[0-9]{5}"},
    "pin": {"pattern": "[0-9]{4}"},
    "city": {"values": {"Paris": [], "Beijing": ["Peking"]}},
}


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def write_map(tmp_path):
    """Each skill has its id as its alias and as its handler, unless it says otherwise."""

    def write(skills):
        full = {n: {"aliases": [n], "handler": n} | keys for n, keys in skills.items()}
        settings = {"name": "test", "language": "en", "encoder": "none", "timezone": "UTC"}
        data = {"settings": settings | {"max_attempts": 3}, "entities": ENTITIES, "skills": full}
        file = tmp_path / "map.yaml"
        file.write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")
        return file

    return write


@pytest.fixture
def build(write_map, closing):
    def build(skills, handlers=(), store=None, **setup):
        router = closing(Router.load(write_map(skills), store=store))
        return closing(Dispatcher(router, handlers, **setup))

    return build


@pytest.fixture(params=["handle", "ahandle"])
def say(request):
    """Tests that use it run once for each way in."""
    if request.param == "handle":
        return lambda dispatcher, text, **options: dispatcher.handle(text, **options)
    return lambda dispatcher, text, **options: asyncio.run(dispatcher.ahandle(text, **options))


@pytest.fixture
def gate():
    """Holds handlers back until the test, or its end, opens it."""
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def service(monkeypatch):
    """A server on loopback. Its `answers` are (status, body, headers), or functions that write."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    state = SimpleNamespace(requests=[], answers=[])

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            state.requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
            answer = state.answers.pop(0) if len(state.answers) > 1 else state.answers[0]
            if callable(answer):
                return answer(self)
            status, content, headers = (*answer, {})[:3]
            content = content if isinstance(content, bytes) else json.dumps(content).encode()
            self.send_response(status)
            for name, value in ({"Content-Type": "application/json"} | headers).items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)
            return None

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a client that has hung up
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        state.stop = lambda: (server.shutdown(), server.server_close())
        yield state
        server.shutdown()
        thread.join()
