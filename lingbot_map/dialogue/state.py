"""What a conversation remembers between turns. A turn makes a new state and changes no old one."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal

from lingbot_map.errors import InputError

if TYPE_CHECKING:
    from pydantic import TypeAdapter

STATE_FORMAT = 1

Reason = Literal["unmatched", "unsupported", "denied", "attempts"]


@dataclass(slots=True)
class Form:
    """A request on its way to a call. Values are in their JSON form."""

    skill: str  # empty for a choice among `offers`, and for a fallback
    text: str  # the clause that asked for it, with sensitive values hidden
    confidence: float
    since: float  # POSIX time of the turn that asked for it
    revision: str = ""  # of the skill, to notice that a reload changed it
    types: dict[str, str] = field(default_factory=dict)  # of its slots, at that revision
    sure: bool = True  # false until the user confirms an unsure match
    parent: str | None = None  # the skill that an `after` skill follows
    values: dict[str, Any] = field(default_factory=dict, repr=False)  # the latest is last
    # Slots that need a question although something was said: their rival values, if any.
    doubts: dict[str, list[Any]] = field(default_factory=dict, repr=False)
    memos: dict[str, Any] = field(default_factory=dict, repr=False)
    offers: list["Form"] = field(default_factory=list)
    # "confirm" is for an unsure match and "approve" for `confirm_text`. None: not yet begun.
    waiting: Literal["slot", "confirm", "approve", "choice"] | None = None
    slot: str | None = None  # the one that was asked for
    failures: int = 0
    slot_failures: int = 0  # since this slot was first asked for, to pick its wording
    # For the trace of the turn in which it begins.
    why: str = ""
    opposite: str | None = None  # the skill whose `negated` edge leads here
    # A request that cannot be served waits its turn too, and then gets this fallback.
    node: str | None = None
    reason: Reason | None = None

    def copy(self) -> "Form":
        form = Form(*_FORM_FIELDS(self))
        form.values, form.doubts, form.memos = {**self.values}, {**self.doubts}, {**self.memos}
        return form

    def to_dict(self) -> dict[str, Any]:
        data = dict(zip(Form.__slots__, map(copied, _FORM_FIELDS(self)), strict=True))
        return data | {"offers": [offer.to_dict() for offer in self.offers]}


def copied(data: Any) -> Any:
    """JSON data that a host can change without changing a conversation."""
    if type(data) is dict:
        return {key: copied(value) for key, value in data.items()}
    return [copied(item) for item in data] if type(data) is list else data


_FORM_FIELDS = attrgetter(*Form.__slots__)


@dataclass(slots=True)
class State:
    forms: tuple[Form, ...] = ()  # the first has the open question; the others wait in order
    last: Form | None = None  # the latest call, without its sensitive values
    last_at: float = 0.0  # POSIX time of that call
    at: float = 0.0  # POSIX time of the latest turn
    map_version: str = ""  # of the latest turn
    language: str | None = None  # of the latest message that showed one

    @property
    def active_node(self) -> str:
        return (self.forms and self.forms[0].skill) or "entry"

    @property
    def pending_edge(self) -> Literal["slot", "confirm"] | None:
        if not self.forms:
            return None
        return "slot" if self.forms[0].waiting == "slot" else "confirm"

    def to_dict(self) -> dict[str, Any]:
        """Versioned JSON data. It holds the sensitive values of forms that are still open."""
        return {
            "format": STATE_FORMAT,
            "forms": [form.to_dict() for form in self.forms],
            "last": self.last and self.last.to_dict(),
            "last_at": self.last_at,
            "at": self.at,
            "map_version": self.map_version,
            "language": self.language,
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "State":
        from pydantic import ValidationError

        found = data.get("format") if isinstance(data, Mapping) else None
        if found is None:
            raise InputError("this is no state; pass turn.state, or its to_dict() or to_json()")
        if found != STATE_FORMAT:
            raise InputError(f"the state has format {found}; this release reads {STATE_FORMAT}")
        try:
            return _reader().validate_python(data)
        except ValidationError as error:
            first = error.errors()[0]  # its own text would quote the values
            place = ".".join(map(str, first["loc"]))
            raise InputError(f"the state is damaged at {place}: {first['msg']}") from None

    @classmethod
    def from_json(cls, text: str | bytes) -> "State":
        try:
            data = json.loads(text)
        except ValueError as error:
            raise InputError(f"the state is not JSON: {error}") from None
        return cls.from_dict(data)


@cache
def _reader() -> "TypeAdapter[State]":
    from pydantic import TypeAdapter

    return TypeAdapter(State)
