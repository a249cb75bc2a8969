"""Plays conversation tests against a router, and compares each turn with what was expected."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from lingbot_map.dialogue.turn import Call, Turn
from lingbot_map.errors import InputError
from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec
from lingbot_map.mapfile.tree import Unquoted, natural
from lingbot_map.mapfile.validation import did_you_mean
from lingbot_map.review.conversations import (
    Conversation,
    ConversationFile,
    ExpectedCall,
    ExpectedTurn,
)
from lingbot_map.router import Router

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Difference(NamedTuple):
    field: str
    expected: str
    actual: str


@dataclass
class Outcome:
    """A conversation ends at its first wrong turn, since the rest would only follow from it."""

    name: str
    file: str
    line: int | None  # of the wrong turn, else of the conversation
    turns: list[Turn] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    skipped: str | None = None

    @property
    def status(self) -> Literal["passed", "failed", "skipped"]:
        return "skipped" if self.skipped else "failed" if self.differences else "passed"

    def to_dict(self) -> dict[str, Any]:
        data = {"name": self.name, "file": self.file, "line": self.line, "status": self.status}
        if not self.differences:
            return data
        return data | {
            "differences": [difference._asdict() for difference in self.differences],
            "turns": [turn.to_dict(hide_sensitive=True) for turn in self.turns],
        }


def run_conversations(
    router: Router, files: Iterable[ConversationFile], only: str = ""
) -> Iterator[Outcome]:
    """Those that have `only` in their name."""
    for file in files:
        for index, conversation in enumerate(file.spec.conversations):
            name = conversation.name or f"conversation {index + 1}"
            if only.casefold() not in name.casefold():
                continue
            outcome = Outcome(name, str(file.path), file.line(index), skipped=conversation.skip)
            if not conversation.skip:
                wrong = _play(router, conversation, conversation.now or file.spec.now, outcome)
                if wrong is not None:
                    outcome.line = file.line(index, "turns", wrong)
            yield outcome


def _play(
    router: Router, conversation: Conversation, now: datetime | None, outcome: Outcome
) -> int | None:
    """Fills in the outcome, and gives the position of the wrong turn."""
    scope = uuid4().hex
    for index, expected in enumerate(conversation.turns):
        now = expected.now or now
        options = expected.options()
        options.update(now=now, session=scope + (expected.session or ""))
        try:
            turn = router.route(expected.user, **options)
        except InputError as error:
            outcome.differences.append(Difference("turn", "an answer", f"an error: {error}"))
            return index
        outcome.turns.append(turn)
        outcome.differences += compare(expected, turn, router.spec)
        if outcome.differences:
            return index
    return None


def compare(expected: ExpectedTurn, turn: Turn, spec: MapSpec) -> list[Difference]:
    wanted, made = [call.skill for call in expected.calls], [call.skill for call in turn.calls]
    differences = []
    if wanted != made:
        differences.append(Difference("calls", _shown(wanted or None), _shown(made or None)))
    else:
        for pair in zip(expected.calls, turn.calls, strict=True):
            differences += _compare_call(*pair, spec)
    return [*differences, *_compare_prompt(expected.prompt, turn)]


def _compare_call(expected: ExpectedCall, call: Call, spec: MapSpec) -> Iterator[Difference]:
    actual, shown = call.to_dict(), call.to_dict(hide_sensitive=True)
    known = spec.skills[call.skill].slots
    for name, value in expected.slots.items():
        label = f"{call.skill}.{name}"
        if name not in known:
            yield Difference(label, _shown(value), f"no such slot{did_you_mean(name, known)}")
        elif not _same(value, actual["slots"].get(name)):
            yield Difference(label, _shown(value), _shown(shown["slots"].get(name)))
    for name, value in (("handler", expected.handler), ("text", expected.text)):
        if value not in (None, actual[name]):
            yield Difference(f"{call.skill} {name}", _shown(value), _shown(actual[name]))


def _compare_prompt(expected: Mapping[str, Any] | None, turn: Turn) -> Iterator[Difference]:
    actual = turn.prompt.to_dict() if turn.prompt else None
    if expected is None or actual is None:
        if expected or (expected is None and actual):
            brief = actual and {name: value for name, value in actual.items() if value}
            yield Difference("prompt", _shown(expected), _shown(brief))
        return
    for name, value in expected.items():
        if not _same_field(name, value, actual.get(name)):
            yield Difference(f"prompt.{name}", _shown(value), _shown(actual.get(name)))


def _same_field(name: str, expected: Any, actual: Any) -> bool:
    if name == "kind" and isinstance(expected, list):
        return actual in expected
    if name == "options" and isinstance(expected, list):
        matches = [[_same(one, other) for other in actual] for one in expected]
        found = all(any(row[index] for row in matches) for index in range(len(actual)))
        return found and all(map(any, matches))
    if name == "node" and actual == f"{NODE_PREFIX}{expected}":
        return True
    return _same(expected, actual)


def _same(expected: Any, actual: Any) -> bool:
    """An unquoted scalar is read as the type of the actual value, so 0123 can be text."""
    if isinstance(actual, dict):
        alike = isinstance(expected, dict) and expected.keys() == actual.keys()
        return alike and all(_same(expected[key], item) for key, item in actual.items())
    if isinstance(actual, list):
        alike = isinstance(expected, list) and len(expected) == len(actual)
        return alike and all(map(_same, expected, actual))
    if isinstance(actual, bool):
        return isinstance(expected, Unquoted) and _TRUTHS.get(expected.lower()) is actual
    value = expected if isinstance(actual, str) else natural(expected)
    return not isinstance(value, bool) and bool(value == actual)


def _shown(value: Any) -> str:
    return "nothing" if value is None else json.dumps(natural(value), ensure_ascii=False)
