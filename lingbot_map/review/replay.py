"""Putting logged messages through the walker, and saying where each one went."""

from collections import OrderedDict
from dataclasses import dataclass
from time import time
from typing import Any, NamedTuple, cast

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.options import Options
from lingbot_map.dialogue.state import Form, State
from lingbot_map.dialogue.turn import Turn
from lingbot_map.dialogue.walker import walk
from lingbot_map.errors import InputError
from lingbot_map.mapfile.names import BUILT_IN_FALLBACK
from lingbot_map.mapfile.records import Record

MAX_OPEN_SESSIONS = 10_000


class Outcome(NamedTuple):
    """Where a turn went. It holds none of the user's words."""

    ran: tuple[str, ...] = ()  # skills that went ahead: to a call, a slot or their `confirm_text`
    offered: tuple[str, ...] = ()  # skills that the user has to confirm or choose from
    asks: str | None = None  # the slot in question, or "confirm_text"
    node: str | None = None  # of a fallback
    cancelled: bool = False

    @classmethod
    def of(cls, turn: Turn) -> "Outcome":
        forms, prompt = turn.state.forms, turn.prompt
        ran = [call.skill for call in turn.calls] + [f.skill for f in forms if f.skill and f.sure]
        offered = [form.skill for form in forms if form.skill and not form.sure]
        offered += [offer.skill for form in forms for offer in form.offers]
        asks = None
        if forms and forms[0].skill and forms[0].sure:
            asks = forms[0].slot if forms[0].waiting == "slot" else "confirm_text"
        node = next((step.target for step in turn.trace if step.edge == "fallback"), None)
        cancelled = prompt is not None and prompt.kind == "cancelled"
        return cls(tuple(ran), tuple(sorted(offered)), asks, node, cancelled)

    def __str__(self) -> str:
        node = "" if self.node == BUILT_IN_FALLBACK else f" to {self.node}"
        question = "offers" if len(self.offered) > 1 else "confirms"
        parts = [
            self.ran and "runs " + " and ".join(self.ran),
            self.asks and f"asks {self.asks}",
            self.offered and f"{question} {' or '.join(self.offered)}",
            self.node and f"falls back{node}",
            self.cancelled and "cancels",
        ]
        return ", ".join(part for part in parts if isinstance(part, str)) or "does nothing"


@dataclass
class Refusals:
    """Rows that the router would not take. One of them must not cost a long run."""

    count: int = 0
    first: str = ""

    def add(self, record: Record, error: InputError) -> None:
        self.count += 1
        self.first = self.first or f"line {record.line}: {error}"

    def notes(self) -> list[str]:
        note = f"Left out {plural(self.count, 'message')} that the router refuses ({self.first})."
        return [note] if self.count else []


class Replay:
    """Each session of a log goes on from its own state. The longest idle ones are forgotten."""

    def __init__(self, compiled: CompiledMap) -> None:
        self.compiled = compiled
        self.states: OrderedDict[str, State] = OrderedDict()

    def take(self, record: Record) -> Turn:
        session = record.options.get("session")
        options = turn_options(record.options)
        state = self.states.get(session) if session else None
        state = state or opening_state(self.compiled, record.intent, options)
        turn = walk(self.compiled, state, record.text, options)
        if session:
            self.states[session] = turn.state
            self.states.move_to_end(session)
            if len(self.states) > MAX_OPEN_SESSIONS:
                self.states.popitem(last=False)
        return turn


def turn_options(options: dict[str, Any]) -> Options:
    return cast(Options, {k: v for k, v in options.items() if k in Options.__annotations__})


def opening_state(compiled: CompiledMap, meant: str | None, options: Options) -> State | None:
    """A message that is meant for an `after` skill is heard right after that skill's parent."""
    skill = compiled.skills.get(meant or "")
    name = next((p for p in skill.spec.after if p in compiled.skills), None) if skill else None
    if name is None:
        return None
    now, parent = options.get("now"), compiled.skills[name]
    stamp = now.replace(tzinfo=now.tzinfo or compiled.zone).timestamp() if now else time()
    last = Form(name, "", 1.0, stamp, parent.revision, parent.types)
    return State((), last, stamp, stamp, compiled.version)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
