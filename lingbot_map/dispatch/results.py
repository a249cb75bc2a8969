"""What comes of a call, and of a turn."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from types import GeneratorType
from typing import Any, Literal, NamedTuple, Self, get_args

from pydantic_core import to_jsonable_python

from lingbot_map.dialogue.turn import Call, Prompt, Turn
from lingbot_map.dispatch.secrets import scrubbed, sensitive_values
from lingbot_map.errors import InputError, LingbotError

Status = Literal["ok", "error", "skipped"]
Kind = Literal["input", "environment", "bug"]


@dataclass(frozen=True, slots=True)
class Failure:
    code: str  # stable, for programs
    kind: Kind  # whose it is to mend: the user's, an operator's or a programmer's
    message: str
    hint: str = ""
    slot: str | None = None  # the one whose value was rejected
    outcome_unknown: bool = False  # the work may have been done, or may yet be

    def without(self, secrets: Collection[str]) -> "Failure":
        message, hint = scrubbed([self.message, self.hint], secrets)
        return replace(self, message=message, hint=hint)


# The dispatcher's own codes, with their kinds and hints.
_CODES: dict[str, tuple[Kind, str]] = {
    "denied": ("input", "Use an account that is allowed this skill."),
    "unknown_skill": ("input", "Name a skill that the map has switched on."),
    "bad_slot": ("input", "Give a value of the slot's type, within its limits."),
    "earlier_failure": ("input", "Ask for it again."),
    "timeout": ("environment", "Find out whether it took effect before trying again."),
    "no_answer": ("environment", "Find out whether it took effect before trying again."),
    "busy": ("environment", "Try again shortly, or raise dispatch.max_concurrent."),
    "circuit_open": ("environment", "Try again later."),
    "unavailable": ("environment", "Check the service that the skill depends on."),
    "bad_reply": ("environment", "Check what the service answers."),
    "too_many_rounds": ("environment", "Simplify the instructions, or raise dispatch.max_rounds."),
    "no_handler": ("bug", "Give the skill a handler, or run this call yourself."),
    "crashed": ("bug", "Look for the trace id in the log."),
    "bad_output": ("bug", "Return JSON data that fits the skill's dispatch.output."),
    "too_deep": ("bug", "Look for skills that call each other in a circle."),
}


def failure(code: str, message: str, slot: str | None = None) -> Failure:
    kind, hint = _CODES[code]
    return Failure(code, kind, message, hint, slot, code in ("timeout", "no_answer"))


class SkillError(LingbotError):
    """A handler's own way to fail. With `slot`, the user is asked for that value again."""

    def __init__(
        self,
        message: str,
        *,
        code: str = "rejected",
        kind: Kind = "input",
        hint: str = "",
        slot: str | None = None,
    ) -> None:
        if kind not in get_args(Kind):
            raise InputError(f"kind must be input, environment or bug, not {kind!r}")
        super().__init__(message)
        self.failure = Failure(str(code), kind, str(message), str(hint), slot)

    @classmethod
    def of(cls, cause: Failure) -> Self:
        error = cls(cause.message)
        error.failure = cause
        return error


def fault(code: str, message: str, slot: str | None = None) -> SkillError:
    """One of the dispatcher's own failures, to raise."""
    return SkillError.of(failure(code, message, slot))


class Tokens(NamedTuple):
    """As the language model's endpoint counted them."""

    prompt: int = 0
    completion: int = 0

    @classmethod
    def total(cls, counts: Collection["Tokens"]) -> "Tokens":
        return cls(*map(sum, zip(*counts, strict=True))) if counts else NO_TOKENS


NO_TOKENS = Tokens()


def as_json(data: Any) -> Any:
    """Dates, decimals, dataclasses and models as JSON data."""
    try:
        if type(data) is GeneratorType:
            raise TypeError("it would do its work here, outside the timeout")
        return to_jsonable_python(data, timedelta_mode="float", inf_nan_mode="null")
    except Exception:  # a model's own serialiser may raise anything
        raise fault("bad_output", f"the {type(data).__name__} returned has no JSON form") from None


@dataclass(slots=True)
class Result:
    call: Call
    status: Status = "ok"
    data: Any = field(default=None, repr=False)  # it may repeat a sensitive value
    error: Failure | None = None
    version: str | None = None
    tokens: Tokens = NO_TOKENS
    # The data's JSON form, without the environment's values. The dispatcher sets it.
    json: Any = field(default=None, repr=False, compare=False)

    def unwrap(self) -> Any:
        """The data. In a handler, a failure of this call becomes the handler's own."""
        if self.error:
            raise SkillError.of(self.error)
        return self.data

    def to_dict(self, *, hide_sensitive: bool = False) -> dict[str, Any]:
        return {
            "call_id": self.call.id,
            "skill": self.call.skill,
            "status": self.status,
            "data": scrubbed(self.json, sensitive_values(self.call) if hide_sensitive else ()),
            "error": self.error and asdict(self.error),
            "version": self.version,
        }

    @classmethod
    def from_dict(cls, call: Call, record: Mapping[str, Any]) -> Self:
        error = record["error"] and Failure(**record["error"])
        data = record["data"]
        return cls(call, record["status"], data, error, record["version"], json=data)


@dataclass(slots=True)
class Reply:
    turn: Turn  # after a failure, with the prompt and the state that follow from it
    results: list[Result]  # one for each of the turn's calls
    trace_id: str
    tokens: Tokens

    @property
    def prompt(self) -> Prompt | None:
        """What to say after the results."""
        return self.turn.prompt

    def to_dict(self, *, hide_sensitive: bool = False) -> dict[str, Any]:
        return self.turn.to_dict(hide_sensitive=hide_sensitive) | {
            "results": [result.to_dict(hide_sensitive=hide_sensitive) for result in self.results],
            "trace_id": self.trace_id,
            "tokens": self.tokens._asdict(),
        }
