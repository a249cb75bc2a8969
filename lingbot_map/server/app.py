"""The ASGI application around a router."""

import logging
from collections.abc import Collection, Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Lifespan

from lingbot_map.errors import InputError, LingbotError
from lingbot_map.router import Router
from lingbot_map.server.api import ENDPOINTS, Endpoint
from lingbot_map.server.guard import Guard
from lingbot_map.server.openapi import openapi_document
from lingbot_map.server.prometheus import Exporter
from lingbot_map.server.wire import error_response

logger = logging.getLogger("lingbot_map")


def create_app(
    router: Router,
    *,
    token: str | None = None,
    hosts: Collection[str] | None = (),
    endpoints: Sequence[Endpoint] = (),
    lifespan: Lifespan[Starlette] | None = None,
) -> Starlette:
    """`hosts` are the Host names allowed beside loopback's; None allows any, given a token.

    More `endpoints` get the same guard, errors and documentation as the built-in ones, and
    replace those of the same method and path.
    """
    if token is not None and not (token.isascii() and token.isprintable() and token.strip()):
        raise InputError("the token must be printable ASCII, and not empty")
    if hosts is None and token is None:
        raise InputError("a server that any host may reach needs a token")
    endpoints = list({(e.method, e.path): e for e in (*ENDPOINTS, *endpoints)}.values())
    open_paths = {endpoint.path for endpoint in endpoints if not endpoint.needs_token}
    app = Starlette(
        routes=[Route(e.path, e.handler, methods=[e.method]) for e in endpoints],
        middleware=[Middleware(Guard, token and token.strip(), hosts, open_paths)],
        exception_handlers=dict.fromkeys((HTTPException, LingbotError, Exception), _as_json),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.router = router
    app.state.has_token = token is not None
    app.state.exporter = Exporter(router)
    app.state.openapi = openapi_document(endpoints, has_token=token is not None)
    return app


async def _as_json(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return error_response(error.status_code, error.detail, error.headers)
    if isinstance(error, InputError):
        return error_response(400, str(error))
    if isinstance(error, LingbotError):
        logger.warning("%s", error)
        message = str(error) if request.scope["authorized"] else "the server is not ready"
        return error_response(503, message, {"Retry-After": "1"})
    return error_response(500, "the server failed; its log says why")
