"""The inspector's routes: its files, which anyone may fetch, and its data, behind the token."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import PurePath

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from lingbot_map.server.api import Endpoint, router_of
from lingbot_map.server.inspector.drawing import Selection, draw
from lingbot_map.server.inspector.maps import describe_map, describe_problems
from lingbot_map.server.inspector.turns import describe_turn
from lingbot_map.server.models import Body, Text
from lingbot_map.server.wire import Json, read_body

_ROOT = "/inspector/"
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types picture"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Message(Body):
    text: Text
    conversation: str = Field(min_length=1, max_length=64)


def inspector_endpoints() -> list[Endpoint]:
    """For the `endpoints` of `create_app`."""
    return [
        Endpoint("GET", "/", _to_page, None, needs_token=False),
        Endpoint("GET", _ROOT.rstrip("/"), _to_page, None, needs_token=False),
        *_files(),
        Endpoint("GET", _ROOT + "api/status", _status, None),
        Endpoint("GET", _ROOT + "api/map", _map, None),
        Endpoint("POST", _ROOT + "api/turn", _turn, None),
        Endpoint("POST", _ROOT + "api/picture", _picture, None),
    ]


def _files() -> Iterator[Endpoint]:
    for file in (files(__package__) / "static").iterdir():
        if media_type := _MEDIA_TYPES.get(PurePath(file.name).suffix):
            yield _file(_ROOT + file.name.removesuffix("index.html"), file.read_bytes(), media_type)


def _file(path: str, content: bytes, media_type: str) -> Endpoint:
    async def send(_: Request) -> Response:
        return Response(content, media_type=media_type, headers=_HEADERS)

    return Endpoint("GET", path, send, None, needs_token=False)


async def _to_page(_: Request) -> Response:
    return RedirectResponse(_ROOT.lstrip("/"))  # relative, so that it works under a proxy's prefix


async def _status(request: Request) -> Response:
    router = router_of(request)
    status = {"version": router.map.version, "problems": describe_problems(router.last_error)}
    return Json(status, headers=_HEADERS)


async def _map(request: Request) -> Response:
    return Json(await run_in_threadpool(describe_map, router_of(request).map), headers=_HEADERS)


async def _turn(request: Request) -> Response:
    body, router = await read_body(request, Message), router_of(request)
    # The state stays in the store, as it holds sensitive values; the prefix keeps it from users'.
    session = f"inspector:{body.conversation}"
    turn = await run_in_threadpool(router.route, body.text, session=session)
    return Json(describe_turn(turn, router.spec), headers=_HEADERS)


async def _picture(request: Request) -> Response:
    selection = await read_body(request, Selection)
    return Json(await run_in_threadpool(draw, router_of(request).spec, selection), headers=_HEADERS)
