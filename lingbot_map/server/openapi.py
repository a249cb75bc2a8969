"""The OpenAPI document of a table of endpoints."""

from collections.abc import Sequence
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema
from starlette.routing import compile_path

from lingbot_map.server.api import Endpoint
from lingbot_map.server.models import Error

_REFERENCE = "#/components/schemas/{model}"


def openapi_document(endpoints: Sequence[Endpoint], *, has_token: bool) -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {}
    models: dict[type[BaseModel], None] = {Error: None}
    for endpoint in endpoints:
        if endpoint.summary:
            _, path, parameters = compile_path(endpoint.path)
            operation = _operation(endpoint, list(parameters), has_token and endpoint.needs_token)
            paths.setdefault(path, {})[endpoint.method.lower()] = operation
            models |= dict.fromkeys(filter(None, (endpoint.request, endpoint.response)))
    _, schemas = models_json_schema([(m, "validation") for m in models], ref_template=_REFERENCE)
    return {
        "openapi": "3.1.0",
        "info": {"title": "lingbot-map", "version": version("lingbot-map")},
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(endpoint: Endpoint, parameters: list[str], secured: bool) -> dict[str, Any]:
    errors = {403, *endpoint.errors}
    operation: dict[str, Any] = {
        "operationId": endpoint.handler.__name__,
        "summary": endpoint.summary,
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in parameters
        ],
    }
    if endpoint.request:
        operation["requestBody"] = {"required": True, "content": _content(endpoint.request)}
        errors |= {400, 413}
    if secured:
        operation["security"] = [{"token": []}]
        errors.add(401)
    bodies = {200: endpoint.response} | dict.fromkeys(sorted(errors), Error)
    operation["responses"] = {
        str(status): {"description": HTTPStatus(status).phrase, "content": _content(model)}
        for status, model in bodies.items()
    }
    return operation


def _content(model: type[BaseModel] | None) -> dict[str, Any]:
    if model is None:
        return {"text/plain": {"schema": {"type": "string"}}}
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(model=model.__name__)}}}
