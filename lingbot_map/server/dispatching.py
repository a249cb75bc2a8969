"""The endpoints that change when the server runs the calls too."""

from typing import Any

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from lingbot_map import dispatch
from lingbot_map.dispatch.results import Kind, Status
from lingbot_map.server import models
from lingbot_map.server.api import ENDPOINTS, Endpoint
from lingbot_map.server.wire import Json, read_body


class User(models.Body):
    id: models.Id | int
    labels: list[str] = []


class DispatchRequest(models.RouteRequest):
    user: User | None = Field(
        None, description="Whom your backend has authenticated. Only for a server with a token."
    )
    versions: dict[str, str] | None = Field(None, description="By skill, the version to pin.")
    trace_id: models.Id | None = Field(None, description="Left out: a new one.")


class Failure(models.Body):
    code: str
    kind: Kind
    message: str
    hint: str
    slot: str | None = Field(description="The slot whose value was rejected.")
    outcome_unknown: bool = Field(description="The work may have been done, or may yet be.")


class Result(models.Body):
    call_id: str
    skill: str
    status: Status
    data: Any
    error: Failure | None
    version: str | None


class Tokens(models.Body):
    prompt: int
    completion: int


class Reply(models.Turn):
    results: list[Result] = Field(description="One for each call, which has now been dealt with.")
    trace_id: str
    tokens: Tokens


def dispatch_endpoints(dispatcher: dispatch.Dispatcher) -> list[Endpoint]:
    """For `create_app`, in place of two of its own."""

    async def route(request: Request) -> Response:
        body = await read_body(request, DispatchRequest)
        # Without a token, any program on this machine could claim to be anyone.
        if body.user and not request.app.state.has_token:
            raise HTTPException(403, "only a server with a token believes `user`")
        reply = await dispatcher.ahandle(
            body.text,
            session=body.session,
            message_id=body.message_id,
            user=dispatch.User(body.user.id, body.user.labels) if body.user else None,
            versions=body.versions,
            trace_id=body.trace_id,
            **body.options(),
        )
        return Json(reply.to_dict())

    async def end_session(request: Request) -> Response:
        ended = await run_in_threadpool(dispatcher.end_session, request.path_params["session"])
        return Json({"ended": ended})

    built_in = {endpoint.handler.__name__: endpoint for endpoint in ENDPOINTS}
    return [
        built_in["route"]._replace(
            handler=route,
            summary="Take a turn and run its calls",
            request=DispatchRequest,
            response=Reply,
        ),
        built_in["end_session"]._replace(handler=end_session),
    ]
