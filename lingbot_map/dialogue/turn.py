"""What one turn gives back: what to run, what to say, and why."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from lingbot_map.dialogue.state import Reason, State, copied
from lingbot_map.matching.ranking import Ranking
from lingbot_map.slots.base import SlotType

HIDDEN = "***"

Edge = Literal["intent", "slot", "confirm", "fallback", "return"]
PromptKind = Literal["ask", "confirm", "clarify", "fallback", "cancelled"]


class Step(NamedTuple):
    """An edge of the map's graph that the turn took."""

    edge: Edge
    source: str
    target: str
    why: str


class Filled(NamedTuple):
    """A slot's value in its JSON form."""

    type: str
    value: Any
    multiple: bool = False
    sensitive: bool = False


class Heard(NamedTuple):
    """A value that the turn put into a slot, for display. A sensitive one is hidden."""

    skill: str
    slot: str
    value: Any  # JSON
    words: str  # as typed, or "default"


class Clause(NamedTuple):
    """A part of the message that went to the matcher, with sensitive values hidden."""

    text: str
    ranking: Ranking


@dataclass(slots=True, repr=False)
class Call:
    id: str
    skill: str
    handler: str | None
    slots: dict[str, Any]
    confidence: float
    text: str  # its own clause, with sensitive values hidden
    filled: dict[str, Filled] = field(default_factory=dict)

    def to_dict(self, *, hide_sensitive: bool = False) -> dict[str, Any]:
        return {
            "id": self.id,
            "skill": self.skill,
            "handler": self.handler,
            "slots": {
                name: HIDDEN if hide_sensitive and slot.sensitive else copied(slot.value)
                for name, slot in self.filled.items()
            },
            "confidence": self.confidence,
            "text": self.text,
        }

    def __repr__(self) -> str:
        # Calls end up in logs and tracebacks.
        fields = self.to_dict(hide_sensitive=True)
        return f"Call({', '.join(f'{name}={value!r}' for name, value in fields.items())})"


@dataclass(slots=True)
class Prompt:
    kind: PromptKind
    text: str
    skill: str | None = None
    slot: str | None = None
    options: list[Any] = field(default_factory=list)  # skill ids, or rival values as JSON
    labels: list[str] = field(default_factory=list)
    node: str | None = None
    reason: Reason | None = None

    def to_dict(self) -> dict[str, Any]:
        data = {name: copied(getattr(self, name)) for name in self.__slots__}
        if not self.options:
            del data["labels"]
        if self.kind != "fallback":
            del data["node"], data["reason"]
        return data


@dataclass(slots=True)
class Turn:
    text: str  # the message, with sensitive values hidden
    calls: list[Call]
    prompt: Prompt | None
    state: State
    trace: list[Step]
    map_version: str
    # For people who study a turn. They are not part of its JSON.
    heard: list[Heard] = field(default_factory=list, compare=False, repr=False)
    clauses: list[Clause] = field(default_factory=list, compare=False, repr=False)

    def to_dict(self, *, hide_sensitive: bool = False) -> dict[str, Any]:
        return {
            "text": self.text,
            "calls": [call.to_dict(hide_sensitive=hide_sensitive) for call in self.calls],
            "prompt": self.prompt and self.prompt.to_dict(),
            "state": {
                "active_node": self.state.active_node,
                "pending_edge": self.state.pending_edge,
            },
            "trace": [
                {"edge": step.edge, "from": step.source, "to": step.target, "why": step.why}
                for step in self.trace
            ],
            "map_version": self.map_version,
        }

    def to_record(self) -> dict[str, Any]:
        """JSON from which `from_record` makes this turn again, sensitive values and all."""
        return self.to_dict() | {
            "calls": [call.to_dict() | {"slots": call.filled} for call in self.calls],
            "state": self.state.to_dict(),
            "trace": self.trace,
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any], types: Mapping[str, SlotType]) -> "Turn":
        calls = []
        for call in record["calls"]:
            filled = {name: Filled(*slot) for name, slot in call["slots"].items()}
            calls.append(Call(**call | {"slots": python_values(filled, types)}, filled=filled))
        return cls(
            record["text"],
            calls,
            record["prompt"] and Prompt(**record["prompt"]),
            State.from_dict(record["state"]),
            [Step(*step) for step in record["trace"]],
            record["map_version"],
        )


def python_values(filled: Mapping[str, Filled], types: Mapping[str, SlotType]) -> dict[str, Any]:
    values = {}
    for name, slot in filled.items():
        kind, data = types.get(slot.type), copied(slot.value)
        if kind is None:  # an entity that has since left the map
            values[name] = data
        elif slot.multiple:
            values[name] = [kind.from_json(item) for item in data]
        else:
            values[name] = kind.from_json(data)
    return values
