"""The format of `*.test.yaml`: conversations, and what each of their turns should give."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from lingbot_map.errors import MapError, Problem
from lingbot_map.mapfile.base import SCALAR_SCHEMA, FreeForm, Spec, Texts
from lingbot_map.mapfile.moments import parse_moment
from lingbot_map.mapfile.parser import parse_yaml
from lingbot_map.mapfile.sources import read_bounded, unreadable
from lingbot_map.mapfile.specs import Values
from lingbot_map.mapfile.tree import KeyPath, problem_at
from lingbot_map.mapfile.validation import did_you_mean, validate

ANY = "any"
PROMPT_FIELDS = ("kind", "text", "skill", "slot", "options", "labels", "node", "reason")


def _moment(value: Any) -> Any:
    return parse_moment(value) if isinstance(value, str) else value


def _prompt(value: Any) -> Any:
    if value == ANY:
        return {}
    if not isinstance(value, dict) or not value:
        raise ValueError("expected `any`, or fields such as {kind: ask, slot: city}")
    for key in value:
        if key not in PROMPT_FIELDS:
            raise ValueError(f"a prompt has no {key!r}{did_you_mean(key, PROMPT_FIELDS)}")
    return value


def _calls(value: Any) -> Any:
    calls = value if isinstance(value, list) else [value]
    return [{"skill": call} if isinstance(call, str) else call for call in calls]


def _some(turns: tuple[Any, ...]) -> tuple[Any, ...]:
    if not turns:
        raise ValueError("must not be empty")
    return turns


Moment = Annotated[datetime, BeforeValidator(_moment), WithJsonSchema({"type": "string"})]
_PROMPT_SCHEMA = {"type": "object", "propertyNames": {"enum": list(PROMPT_FIELDS)}}
ExpectedPrompt = Annotated[
    dict[str, Any],
    BeforeValidator(_prompt),
    WithJsonSchema({"anyOf": [{"const": ANY}, _PROMPT_SCHEMA]}),
]


class ExpectedCall(Spec):
    skill: str
    slots: dict[str, Any] = {}
    handler: str | None = None
    text: str | None = None


class RouteOptions(Spec):
    """Each holds for its own turn, but `now` stays set for the turns that follow."""

    now: Moment | None = None
    session: str | None = None
    message_id: str | None = None
    timezone: str | None = None
    namespace: str | None = None
    candidates: Texts | None = None
    allowed: Texts | None = None
    entities: dict[str, Values] | None = None
    known: FreeForm | None = None


class ExpectedTurn(RouteOptions):
    user: Annotated[str, WithJsonSchema(SCALAR_SCHEMA)]
    calls: Annotated[
        tuple[ExpectedCall, ...],
        BeforeValidator(
            _calls, json_schema_input_type=list[ExpectedCall | str] | ExpectedCall | str
        ),
    ] = ()
    prompt: ExpectedPrompt | None = None  # no fields: anything will do

    def options(self) -> dict[str, Any]:
        return self.model_dump(include=set(RouteOptions.model_fields), exclude_none=True)


class Conversation(Spec):
    name: str | None = None
    now: Moment | None = None
    skip: str | None = Field(None, description="Why it is not run.")
    turns: Annotated[tuple[ExpectedTurn, ...], AfterValidator(_some)]


class Conversations(Spec):
    """Conversation tests for a lingbot-map map."""

    now: Moment | None = None
    conversations: tuple[Conversation, ...]


class ConversationFile(NamedTuple):
    path: Path
    spec: Conversations
    tree: Any

    def line(self, *path: str | int) -> int | None:
        keys: KeyPath = ("conversations", *path)
        return problem_at(self.tree, keys, "").line


def parse_conversations(content: bytes, path: Path) -> ConversationFile:
    document = parse_yaml(content, str(path))
    spec, flaws = validate(Conversations, document.root) if document.readable else (None, [])
    problems = [problem_at(document.root, flaw.path, flaw.message, str(path)) for flaw in flaws]
    if spec is None or document.problems:
        raise MapError([*document.problems, *problems])
    return ConversationFile(path, spec, document.root)


def load_conversations(paths: Iterable[Path]) -> list[ConversationFile]:
    """Raises MapError with the problems of all the files."""
    files = []
    problems: list[Problem] = []
    for path in paths:
        try:
            files.append(parse_conversations(read_bounded(path), path))
        except OSError as error:
            problems.append(unreadable(error, path))
        except MapError as error:
            problems += error.problems
    if problems:
        raise MapError(problems)
    return files
