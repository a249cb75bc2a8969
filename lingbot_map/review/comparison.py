"""Which messages go elsewhere under another map."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.state import State
from lingbot_map.dialogue.turn import HIDDEN, Turn
from lingbot_map.errors import InputError
from lingbot_map.mapfile.records import Record
from lingbot_map.mapfile.sources import conversation_files
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.review.changes import edge_changes, spec_changes
from lingbot_map.review.conversations import load_conversations
from lingbot_map.review.replay import Outcome, Refusals, Replay, plural
from lingbot_map.review.tally import Tally
from lingbot_map.text.folding import printable


class Move(NamedTuple):
    old: str
    new: str
    total: int
    messages: list[str]


class Comparison:
    def __init__(self, old: CompiledMap, new: CompiledMap, records: Iterable[Record]) -> None:
        self.changes = spec_changes(old.spec, new.spec)
        self.edges = edge_changes(old.spec, new.spec)
        self.compared = 0
        self._old, self._new = Replay(old), Replay(new)
        self._moves: Tally[tuple[str, str]] = Tally()
        self._refusals = Refusals()
        self._astray = 0
        now = datetime.now(UTC)  # one clock for both maps, and for the whole run
        for record in records:
            try:
                self._compare(record._replace(options={"now": now, **record.options}))
            except InputError as error:
                self._refusals.add(record, error)

    def _compare(self, record: Record) -> None:
        in_step = self._align(record.options.get("session"))
        before = self._old.take(record)
        if not in_step:
            self._astray += 1
            return
        try:
            after = self._new.take(record)
        except InputError as error:  # such as for a namespace that has gone
            move, text = (str(Outcome.of(before)), f"is refused: {error}"), before.text
        else:
            move = str(Outcome.of(before)), str(Outcome.of(after))
            text = _hidden_by_both(record.text, before, after)
        self.compared += 1
        if move[0] != move[1]:
            self._moves.add(move, text)

    def _align(self, session: str | None) -> bool:
        """False for the answer to a question that only the old map asked."""
        old, new = (replay.states.get(session or "") for replay in (self._old, self._new))
        if _question(old) == _question(new):
            return True
        if new and session:
            self._new.states[session] = replace(new, forms=())
        return not _question(old)

    @property
    def moved(self) -> int:
        return self._moves.total

    def moves(self) -> list[Move]:
        """The most frequent first."""
        counts, samples = self._moves.counts, self._moves.samples
        keys = sorted(self._moves.top(), key=lambda key: (-counts[key], key))
        return [Move(*key, counts[key], samples[key]) for key in keys]

    def notes(self) -> list[str]:
        astray = f"Left out {plural(self._astray, 'answer')} to what only the old map asked."
        return [*self._refusals.notes(), *([astray] if self._astray else [])]

    def summary(self) -> str:
        moved = f"{self.moved:,} of {plural(self.compared, 'message')}"
        return f"{plural(len(self.changes), 'change')}; {moved} now go elsewhere"

    def to_dict(self) -> dict[str, Any]:
        return {
            "changes": [change._asdict() for change in self.changes],
            "edges": [
                {"kind": kind, "edge": edge.type, "from": edge.source, "to": edge.target}
                for kind, edge in self.edges
            ],
            "messages": self.compared,
            "moved": self.moved,
            "moves": [
                {"old": old, "new": new, "count": total, "messages": messages}
                for old, new, total, messages in self.moves()
            ],
            "notes": self.notes(),
        }


def _question(state: State | None) -> list[tuple[object, ...]]:
    return [
        (form.skill, form.waiting, form.slot, *(offer.skill for offer in form.offers))
        for form in (state.forms[:1] if state else ())
    ]


def _hidden_by_both(typed: str, before: Turn, after: Turn) -> str:
    """A value may be sensitive in one of the maps only."""
    hidden = {before.text, after.text} - {printable(typed)}
    return HIDDEN if len(hidden) > 1 else hidden.pop() if hidden else before.text


def own_messages(maps: Iterable[tuple[Path, MapSpec]]) -> list[Record]:
    """The maps' aliases, examples and conversation tests. What they share counts once."""
    singles: dict[str, str | None] = {}
    conversations: dict[str, list[Record]] = {}
    for path, spec in maps:
        for name, skill in spec.enabled_skills().items():
            examples = (example.text for example in skill.parsed_examples())
            singles |= dict.fromkeys((*skill.aliases, *examples), name)
        singles |= {text: None for node in spec.nodes.values() for text in node.examples}
        for turns in _conversations(path):
            conversations.setdefault(repr([(turn.text, turn.options) for turn in turns]), turns)
    records = [Record(text, skill, True, 0, {}) for text, skill in singles.items()]
    for number, turns in enumerate(conversations.values()):
        for turn in turns:
            session = f"{number} {turn.options.get('session', '')}"
            records.append(turn._replace(options=turn.options | {"session": session}))
    return records


def _conversations(path: Path) -> Iterator[list[Record]]:
    for file in load_conversations(conversation_files(path)):
        for index, conversation in enumerate(file.spec.conversations):
            now, turns = conversation.now or file.spec.now, []
            for place, turn in enumerate(conversation.turns):
                now = turn.now or now
                options = turn.options() | ({"now": now} if now else {})
                line = file.line(index, "turns", place) or 0
                turns.append(Record(turn.user, None, False, line, options))
            if not conversation.skip:
                yield turns
