"""Parses a message once for all types, and picks each type's phrases out of the result."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Set
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from lingbot_map.slots.base import Found, SlotType
from lingbot_map.slots.types.grammar import WORD, Fields, Finisher, Grammar
from lingbot_map.slots.types.lexing import Lexer
from lingbot_map.slots.types.numerals import tidy
from lingbot_map.slots.types.vocabulary import Vocabulary, value_data
from lingbot_map.text.folding import Text, has_han

# Phrases that hold no value, and hide what they overlap.
NO_VALUE = frozenset({"IDIOM", "VAGUE", "HAN_RUN"})
_FIELDLESS = NO_VALUE | {"MEASURE", "NUMBERED", "OPEN_PERIOD"}
_VALUES = {"QUANTITY", "PERCENT", "MONEY", "DURATION", "MOMENT", "PERIOD", "BARE", "BARE_DAY"}
_KEPT = (
    _FIELDLESS
    | _VALUES
    | {"DAY", "CLOCK", "LOOSE_CLOCK", "HINT", "THROUGH", "RANGE_END", "SOME_DAY"}
)
# A value that is just as long as one of these is taken only if it is the whole message.
_WINS_TIES = frozenset({"IDIOM", "MOMENT"})
# Of two readings, the one without these is likelier: "May 5 2019" is not at 20:19.
_UNLIKELY = {"hour", "either_order"}
_FIRST_WORD = re.compile(rf"({WORD}|\S) ?")
_LONGEST_ANSWER = 24


class Phrase(NamedTuple):
    start: int
    end: int
    kind: str
    fields: Fields

    @property
    def weak(self) -> bool:
        return self.kind.startswith("BARE") or "weak" in self.fields


def _calculate(fields: Fields) -> Fields | None:
    """Folds the operands into the number. One that has none keeps its digits as typed."""
    if len(fields) == 1 and "number" in fields:
        return fields
    rest = {name: value for name, value in fields.items() if name not in _OPERANDS}
    if fields.get("over") == 0:
        return None
    number = Decimal(fields.get("number", 0))
    if "over" in fields:
        number /= fields["over"]
    if "plus" in fields or "cents" in fields:
        number += fields.get("plus", 0) + (fields["cents"] * _CENT if "cents" in fields else 0)
    if "times" in fields:
        number = tidy(number * fields["times"])
    return {**rest, "number": -number if "negative" in fields else number}


def _length(fields: Fields) -> Fields:
    """A number and a unit become one field, such as hours=2, which others can join."""
    return {
        fields["unit"]: (fields.get("number", 0) + fields.get("plus", 0)) * fields.get("times", 1)
    }


_CENT = Decimal("0.01")
_OPERANDS = frozenset({"over", "plus", "cents", "times", "negative"})
_FINISHERS: dict[str, Finisher] = {
    **dict.fromkeys(
        ("FRACTION", "COMPOUND", "SPOKEN_YEAR", "NEGATIVE", "QUANTITY", "PERCENT", "MONEY"),
        _calculate,
    ),
    "ONE_LENGTH": _length,
    "LATE_CLOCK": lambda fields: fields if fields["hour"] >= 4 else None,
}


class Reader:
    """English rules hold the figures and signs too, so they serve every message."""

    def __init__(self, chinese: bool) -> None:
        languages = ("zh", "en") if chinese else ("en",)
        self.vocabulary = Vocabulary(languages)
        self._lexer = Lexer(self.vocabulary, chinese)
        self._grammar = Grammar(self.vocabulary.guards, _FINISHERS)
        for language in languages:
            for kind, lines in value_data(language)["rules"].items():
                for line in lines.splitlines():
                    self._grammar.add(kind, line, fieldless=kind in _FIELDLESS)

    def read(self, text: str) -> "Reading":
        chart = self._grammar.parse(text, *self._lexer.cut(text))
        phrases = [
            Phrase(start, end, kind, fields)
            for start, kinds in chart.items()
            for kind in kinds
            if kind in _KEPT
            for end, fields in kinds[kind]
        ]
        phrases.sort(key=lambda p: (p.start, -p.end, p.weak, len(_UNLIKELY & p.fields.keys())))
        return Reading(text, phrases, self.vocabulary)


class Reading:
    def __init__(self, text: str, phrases: list[Phrase], vocabulary: Vocabulary) -> None:
        self.text = text
        self.vocabulary = vocabulary
        self.found: dict[type, tuple[Found, ...]] = {}  # by each type that has looked
        self._by_start: dict[int, list[Phrase]] = {}  # left to right, the longest first
        for phrase in phrases:
            self._by_start.setdefault(phrase.start, []).append(phrase)

    def pick(self, wanted: Set[str], hiding: Set[str]) -> Iterator[Phrase]:
        """The leftmost, longest phrases of the wanted kinds that no hiding phrase covers."""
        done = 0
        for start, phrases in self._by_start.items():
            if start < done:
                continue
            best = next((phrase for phrase in phrases if phrase.kind in wanted), None)
            covers = [p for p in phrases if p.kind in hiding and not p.weak]
            if covers and (best is None or covers[0].end > best.end):
                done = covers[0].end
            elif best:
                done = best.end
                ties = _WINS_TIES | hiding - NO_VALUE if best.weak else _WINS_TIES
                if not any(cover.end == done and cover.kind in ties for cover in covers):
                    yield best
                elif self.vocabulary.is_whole(self.text, start, done):
                    yield best._replace(fields={**best.fields, "weak": 1})

    def after(self, phrase: Phrase, kind: str) -> Phrase | None:
        """The longest phrase of this kind that comes right after this one."""
        start = phrase.end + self.text.startswith(" ", phrase.end)
        return next((each for each in self._by_start.get(start, ()) if each.kind == kind), None)

    def span(self, phrase: Phrase, *kinds: str) -> tuple[int, int]:
        """The bounds of the phrase, or of its longest part of these kinds, less role words."""
        parts = [
            part
            for start in range(phrase.start, phrase.end if kinds else 0)
            for part in self._by_start.get(start, ())
            if part.kind in kinds and part.end <= phrase.end and _agrees(part, phrase)
        ]
        start, end, *_ = max(parts, key=lambda part: part.end - part.start, default=phrase)
        while (word := _FIRST_WORD.match(self.text, start)) and word[1] in self.vocabulary.roles:
            start = word.end()
        return start, end


def _agrees(part: Phrase, whole: Phrase) -> bool:
    """The 13 of "the 13th at 5" could be an hour, but is not."""
    return all(whole.fields.get(name) == value for name, value in part.fields.items())


_reader = cache(Reader)


def _read(folded: str, chinese: bool) -> Reading:
    return _reader(chinese or has_han(folded)).read(folded)


# Short answers recur, and a longer message is read by each of its skill's types in turn.
_read_answer = lru_cache(maxsize=1024)(_read)
_read_message = lru_cache(maxsize=16)(_read)


class GrammarType(SlotType):
    def __init__(self, chinese: bool = False) -> None:
        """In a Chinese map even a message of figures alone, such as 12/1, is Chinese."""
        self._chinese = chinese

    def find(self, text: Text) -> Iterable[Found]:
        read = _read_answer if len(text.folded) <= _LONGEST_ANSWER else _read_message
        reading = read(text.folded, self._chinese)
        found = reading.found.get(type(self))
        if found is None:
            found = reading.found[type(self)] = tuple(self._find(reading))
        return found

    @abstractmethod
    def _find(self, reading: Reading) -> Iterable[Found]: ...
