"""Who may talk to the server."""

from collections.abc import Collection
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from lingbot_map.server.wire import error_response


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Guard:
    """Asks for the token if there is one, and keeps web pages away from a server on loopback."""

    def __init__(
        self,
        app: ASGIApp,
        token: str | None,
        hosts: Collection[str] | None,
        open_paths: Collection[str],
    ) -> None:
        self._app = app
        self._token = token.encode() if token else None
        self._hosts = None if hosts is None else set(map(_allowed_name, hosts))
        self._open_paths = open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if self._hosts is not None:
            host, origin = headers.get("host", "").lower(), headers.get("origin")
            name = _host_name(host)
            # A page can point its own name at 127.0.0.1, but it cannot change the Host it sends.
            if name not in self._hosts and not is_loopback(name):
                return error_response(403, "this Host is not allowed; see --allow-host")
            if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
                return error_response(403, "requests from other web pages are not allowed")
        authorized = scope["authorized"] = self._has_token(headers)
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if authorized or path in self._open_paths:
            return None
        message = "send the token in the header Authorization: Bearer TOKEN"
        return error_response(401, message, {"WWW-Authenticate": "Bearer"})

    def _has_token(self, headers: Headers) -> bool:
        if self._token is None:
            return True
        scheme, _, given = headers.get("authorization", "").partition(" ")
        matches = compare_digest(given.strip().encode("latin-1"), self._token)
        return matches and scheme.lower() == "bearer"


def _allowed_name(given: str) -> str:
    """A host may be written as a name or an address, with a port, or as a URL."""
    host = given.rpartition("://")[2]
    is_bare_ipv6 = host.count(":") > 1 and "[" not in host
    return _host_name(f"[{host}]" if is_bare_ipv6 else host) or given


def _host_name(host: str) -> str:
    """In lower case, and without its port."""
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
