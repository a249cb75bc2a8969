"""Skills that are HTTP services: one POST of the call, to a URL that the host has listed."""

import json
import re
import ssl
from collections.abc import Callable, Collection, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from lingbot_map.dialogue.turn import Call
from lingbot_map.dispatch.context import Context
from lingbot_map.dispatch.results import SkillError, as_json, fault
from lingbot_map.errors import InputError
from lingbot_map.extras import needs_extra

if TYPE_CHECKING:
    import httpx

MAX_REPLY_BYTES = 1_000_000

_HEADER_NAME = re.compile(r"[A-Za-z0-9_-]+")
_HEADER_VALUE = re.compile(r"[!-~](?:[ -~]*[!-~])?")
_CODE = re.compile(r"[\w.-]{1,64}")
# Ours to set: a map could otherwise reach another site behind the same address.
_RESERVED_HEADERS = re.compile(
    r"host|connection|upgrade|forwarded|x-forwarded-.*|idempotency-key|content-.*|.*-encoding", re.I
)


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


class Services:
    def __init__(self, urls: Collection[str]) -> None:
        self._bases = [_parse(url) for url in urls]

    def handler(self, address: str, headers: Mapping[str, str]) -> Callable[[Call, Context], Any]:
        url = _parse(address)
        if not any(_is_under(url, base) for base in self._bases):
            raise InputError("the host does not let maps call this URL; list its base in `urls`")
        for name, value in headers.items():
            if _RESERVED_HEADERS.fullmatch(name) or not _HEADER_NAME.fullmatch(name):
                raise InputError(f"a map cannot set the header {name!r}")
            if not _HEADER_VALUE.fullmatch(value):
                raise InputError(f"the header {name} must be printable ASCII, without outer spaces")
        return partial(_post, self._client, url, headers)

    def close(self) -> None:
        if "_client" in vars(self):
            self._client.close()

    @cached_property
    def _client(self) -> "httpx.Client":
        from http.cookiejar import CookieJar, DefaultCookiePolicy

        import httpx

        return httpx.Client(
            follow_redirects=False,
            trust_env=False,  # no proxy and no .netrc: a call goes where the host said
            verify=ssl.create_default_context(),
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # users share the client
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        )


def _parse(address: str) -> "httpx.URL":
    with needs_extra("http"):
        import httpx

    try:
        url = httpx.URL(address)
    except httpx.InvalidURL as error:
        raise InputError(f"bad URL: {error}") from None
    # Servers differ in how they read these, so the path could lead out of the listed base.
    unclear = re.search(r"\.\.|[\\%;]", unquote(url.raw_path.decode().partition("?")[0]))
    if not is_url(address) or not url.host or url.userinfo or unclear or "${" in address:
        raise InputError("a URL must be http(s)://host/path, with no password, .. or ${NAME}")
    return url


def _is_under(url: "httpx.URL", base: "httpx.URL") -> bool:
    same_site = (url.scheme, url.host, url.port) == (base.scheme, base.host, base.port)
    return same_site and f"{url.path}/".startswith(f"{base.path.rstrip('/')}/")


def _post(
    client: "httpx.Client",
    url: "httpx.URL",
    headers: Mapping[str, str],
    call: Call,
    context: Context,
) -> Any:
    import httpx

    user = context.user
    body = call.to_dict() | {
        "user": user and {"id": user.id, "labels": sorted(user.labels)},
        "trace_id": context.trace_id,
        "version": context.version,
        "params": as_json(context.params),
    }
    ours = {
        "Idempotency-Key": call.id,
        "Content-Type": "application/json",
        "Accept-Encoding": "identity",  # a small compressed reply can unpack to any size
    }
    try:
        with client.stream(
            "POST",
            url,
            content=json.dumps(body),
            headers={**headers, **ours},
            timeout=context.time_left,
        ) as response:
            return _data(response.status_code, _read(response, context))
    except (httpx.ConnectError, httpx.ConnectTimeout):
        raise fault("unavailable", f"cannot connect to {url.netloc.decode()}") from None
    except httpx.TimeoutException:
        raise fault("timeout", "the service did not answer; the outcome is unknown") from None
    except httpx.HTTPError:
        raise fault("no_answer", "the connection broke; the outcome is unknown") from None


def _read(response: "httpx.Response", context: Context) -> bytearray:
    content = bytearray()
    for chunk in response.iter_raw():
        content += chunk
        if len(content) > MAX_REPLY_BYTES:
            raise fault("bad_reply", f"the reply is past the limit of {MAX_REPLY_BYTES:,} bytes")
        if not context.time_left:
            raise fault("timeout", "the reply came too slowly; the outcome is unknown")
    return content


def _data(status: int, content: bytearray) -> Any:
    try:
        data, is_json = json.loads(content or "null"), True
    except (ValueError, RecursionError):
        data, is_json = None, False
    if status // 100 == 2:
        if not is_json:
            raise fault("bad_reply", "the reply is not JSON")
        return data
    match data:
        case {"error": {"code": str(code), "message": str(message), **rest}} if (
            status >= 400 and _CODE.fullmatch(code)
        ):
            hint, slot = (rest.get(key) for key in ("hint", "slot"))
            raise SkillError(
                message,
                code=code,
                kind="environment" if status >= 500 or status in (401, 408, 429) else "input",
                hint=hint if isinstance(hint, str) else "",
                slot=slot if isinstance(slot, str) else None,
            )
    if status == 504:
        raise fault("timeout", "a gateway gave up on the service; the outcome is unknown")
    code = "unavailable" if status >= 500 or status == 429 else "bad_reply"
    raise fault(code, f"the service answered with status {status}")
