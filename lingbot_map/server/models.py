"""The bodies of requests, which these check, and of responses, which these describe."""

from datetime import datetime
from typing import Annotated, Any, Literal, cast

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from lingbot_map.dialogue.options import MAX_MESSAGE_LENGTH, Options
from lingbot_map.dialogue.state import Reason
from lingbot_map.dialogue.turn import Edge, PromptKind
from lingbot_map.runtime.sessions import MAX_ID_LENGTH

MAX_CANDIDATES = 100

# The router checks these lengths; pydantic would also refuse a lone surrogate.
Text = Annotated[str, WithJsonSchema({"type": "string", "maxLength": MAX_MESSAGE_LENGTH})]
Id = Annotated[str, WithJsonSchema({"type": "string", "minLength": 1, "maxLength": MAX_ID_LENGTH})]


def _moment(value: object) -> object:
    try:
        return datetime.fromisoformat(value) if isinstance(value, str) else value
    except ValueError:
        raise ValueError("expected a time such as 2027-01-06T10:00:00+08:00") from None


Moment = Annotated[
    datetime,
    BeforeValidator(_moment),
    WithJsonSchema({"type": "string", "examples": ["2027-01-06T10:00:00+08:00"]}),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Message(Body):
    text: Text
    namespace: str | None = Field(None, description="Narrows what a new request may match.")
    candidates: list[str] | None = Field(None, description="Skill ids from an upstream model.")
    allowed: list[str] | None = Field(None, description="The only skills that this user may run.")

    def options(self) -> Options:
        given = self.model_fields_set & Options.__optional_keys__
        return cast(Options, {name: getattr(self, name) for name in given})


class MatchRequest(Message):
    limit: int = Field(3, ge=1, le=MAX_CANDIDATES)


class RouteRequest(Message):
    session: Id | int | None = Field(None, description="Without it, nothing is remembered.")
    message_id: Id | int | None = Field(None, description="A repeat gives the same turn again.")
    now: Moment | None = Field(None, description="ISO 8601; with no offset, in the map's zone.")
    timezone: str | None = Field(None, description="This user's IANA zone.")
    entities: dict[str, list[str] | dict[str, list[str]]] | None = Field(
        None, description="More values for this turn: a list, or each value with its synonyms."
    )
    known: dict[str, dict[str, Any]] | None = Field(
        None, description="By skill and slot, values for when the user gives none."
    )


class Call(Body):
    id: str
    skill: str
    handler: str | None
    slots: dict[str, Any]
    confidence: float
    text: str


class Prompt(Body):
    kind: PromptKind
    text: str
    skill: str | None
    slot: str | None
    options: list[Any]
    labels: list[str] = []
    node: str | None = None
    reason: Reason | None = None


class State(Body):
    active_node: str
    pending_edge: Literal["slot", "confirm"] | None


class Step(Body):
    edge: Edge
    source: str = Field(alias="from")
    to: str
    why: str


class Turn(Body):
    text: str
    calls: list[Call]
    prompt: Prompt | None
    state: State
    trace: list[Step]
    map_version: str


class Candidate(Body):
    skill: str
    confidence: float


class Matches(Body):
    candidates: list[Candidate]


class Slot(Body):
    type: str
    required: bool


class Skill(Body):
    id: str
    title: str
    description: str | None
    namespace: str | None
    handler: str | None
    slots: dict[str, Slot]


class Skills(Body):
    skills: list[Skill]
    map_version: str


class Ended(Body):
    ended: bool = Field(description="False if there was no such session.")


class Health(Body):
    status: Literal["ok", "stale"] = Field(description="stale: the latest edit did not load.")
    map_version: str
    last_error: str | None = Field(description="Null without the token, where there is one.")


class Ready(Body):
    status: Literal["ready"]


class Problem(Body):
    code: str
    message: str


class Error(Body):
    error: Problem
