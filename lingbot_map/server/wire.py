"""JSON in and out, errors included."""

import json
from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from lingbot_map.errors import InputError

MAX_BODY_BYTES = 1_000_000

ERROR_CODES = {
    400: "bad_request",
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    500: "internal",
    503: "unavailable",
}

Model = TypeVar("Model", bound=BaseModel)


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        # Half of an emoji in a message is echoed as the escape that it came as.
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="backslashreplace")


def error_response(status: int, message: str, headers: Mapping[str, str] | None = None) -> Json:
    code = ERROR_CODES.get(status, "error")
    return Json({"error": {"code": code, "message": message}}, status, headers)


async def read_body(request: Request, model: type[Model]) -> Model:
    body = await _bounded_body(request)
    try:
        data = json.loads(body, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the body is not JSON: {error}") from None
    if not isinstance(data, dict):
        raise InputError("the body must be a JSON object")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # Pydantic's own text would quote the values.
        problems = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:10])
        raise InputError("; ".join(problems)) from None


async def _bounded_body(request: Request) -> bytearray:
    too_large = HTTPException(413, f"the body is past the limit of {MAX_BODY_BYTES} bytes")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise too_large
    except ClientDisconnect:
        raise InputError("the body was cut short") from None
    return body


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is no JSON value")
