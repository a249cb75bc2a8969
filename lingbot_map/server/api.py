"""The endpoints. One table of them makes both the routes and the OpenAPI document."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from lingbot_map.router import Router
from lingbot_map.server import models
from lingbot_map.server.wire import Json, read_body


class Endpoint(NamedTuple):
    method: str
    path: str
    handler: Callable[[Request], Awaitable[Response]]
    summary: str | None  # None: left out of the OpenAPI document
    response: type[BaseModel] | None = None  # None: plain text
    request: type[BaseModel] | None = None
    errors: tuple[int, ...] = ()  # beyond those of the guard and of a bad body
    needs_token: bool = True


def router_of(request: Request) -> Router:
    router: Router = request.app.state.router
    return router


async def route(request: Request) -> Response:
    body = await read_body(request, models.RouteRequest)
    turn = await run_in_threadpool(
        router_of(request).route,
        body.text,
        session=body.session,
        message_id=body.message_id,
        **body.options(),
    )
    return Json(turn.to_dict())


async def match(request: Request) -> Response:
    body = await read_body(request, models.MatchRequest)
    best = await run_in_threadpool(
        router_of(request).match, body.text, limit=body.limit, **body.options()
    )
    return Json({"candidates": [{"skill": c.skill, "confidence": c.confidence} for c in best]})


async def list_skills(request: Request) -> Response:
    loaded = router_of(request).map
    skills = [
        {
            "id": skill_id,
            "title": loaded.spec.title(skill_id),
            "description": skill.description,
            "namespace": skill.namespace,
            "handler": skill.handler,
            "slots": {
                name: {"type": slot.type, "required": slot.required}
                for name, slot in skill.slots.items()
            },
        }
        for skill_id, skill in loaded.spec.enabled_skills().items()
    ]
    return Json({"skills": skills, "map_version": loaded.version})


async def end_session(request: Request) -> Response:
    ended = await run_in_threadpool(router_of(request).end_session, request.path_params["session"])
    return Json({"ended": ended})


async def health(request: Request) -> Response:
    # Still 200 when stale: the last good map is serving, and a restart would find only the bad one.
    router = router_of(request)
    error = router.last_error
    return Json(
        {
            "status": "stale" if error else "ok",
            "map_version": router.map.version,
            "last_error": str(error) if error and request.scope["authorized"] else None,
        }
    )


async def ready(request: Request) -> Response:
    await run_in_threadpool(router_of(request).check_store)
    return Json({"status": "ready"})


async def metrics(request: Request) -> Response:
    text = await run_in_threadpool(request.app.state.exporter.render)
    return Response(text, media_type="text/plain; version=0.0.4")


async def document(request: Request) -> Response:
    return Json(request.app.state.openapi)


ENDPOINTS = (
    Endpoint("POST", "/v1/route", route, "Take a turn", models.Turn, models.RouteRequest, (503,)),
    Endpoint("POST", "/v1/match", match, "Rank the skills", models.Matches, models.MatchRequest),
    Endpoint("GET", "/v1/skills", list_skills, "List the skills", models.Skills),
    Endpoint(
        "DELETE",
        "/v1/sessions/{session:path}",
        end_session,
        "End a session",
        models.Ended,
        errors=(400, 404, 503),
    ),
    Endpoint("GET", "/health", health, "The map in use", models.Health, needs_token=False),
    Endpoint(
        "GET", "/ready", ready, "Try the store", models.Ready, errors=(503,), needs_token=False
    ),
    Endpoint("GET", "/metrics", metrics, "Metrics of all workers, for Prometheus"),
    Endpoint("GET", "/openapi.json", document, None, needs_token=False),
)
