"""Which slot a value belongs to, by the words around it: naive Bayes over a skill's examples."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.slots.examples import Marked
from lingbot_map.slots.sentence import PUNCTUATION, Sentence, stem
from lingbot_map.slots.words import SOURCE, TARGET, hinted_kind, name_parts
from lingbot_map.text.folding import Span, Text, has_han

OPPOSITE = {SOURCE: TARGET, TARGET: SOURCE}
# Kinds of words that announce a value wherever they stand.
ANNOUNCING = frozenset({SOURCE, TARGET, "naming", "topic", "saying"})

_WEIGHTS = {
    "left": 0.7,
    "right": 0.7,
    "lead": 0.7,
    "unit": 1.2,
    "left two": 0.4,
    "second right": 0.8,
    "near left": 0.25,
    "near right": 0.25,
    "kind": 0.3,
    "order": 0.4,
}
_NAME_WEIGHT = 4.0
_DIRECTION_WEIGHT = 4.0
_HINT_WEIGHT = 1.0
_SILENT_KINDS = PUNCTUATION | {"determiner", "possessive", "courtesy", "particle", "conjunction"}
_COLUMN_KEYS = ("right", "unit")
_REACH = 4

Key = tuple[str, object]


class Strength(IntEnum):
    NONE = 0
    FAINT = 1  # a small word that an example has there, such as "on"
    PLAIN = 2  # a content word that an example has there, or a direction
    UNIT = 3  # the word after it, such as 度


class Surroundings(NamedTuple):
    keys: list[Key]
    cues: dict[Key, Strength]  # the keys that are words next to the value
    direction: str


def surroundings(sentence: Sentence, values: Sequence[Span]) -> list[Surroundings]:
    """What stands around each of these values, which are in order. Other values look alike."""
    words = sentence.stems.copy()
    for first, last in values:
        words[first:last] = ["<>"] * (last - first)
    around = []
    for order, (first, last) in enumerate(values):
        left = [*reversed(words[max(0, first - _REACH) : first]), "^", "^"]
        right = [*words[last : last + _REACH], "$", "$"]
        keys: list[Key] = [
            *(("left", left[0]), ("left two", (left[0], left[1]))),
            *(("right", right[0]), ("second right", right[1])),
            *(("near left", word) for word in dict.fromkeys(left[:_REACH])),
            *(("near right", word) for word in dict.fromkeys(right[:_REACH])),
            ("kind", _lead_kind(sentence, first)),
            ("order", (order > 0, order + 1 < len(values))),
        ]
        cues = _cues(sentence, words, first, last)
        keys += [key for key in cues if key[0] != "left"]
        around.append(Surroundings(keys, cues, sentence.direction(first, last)))
    return around


def _lead_kind(sentence: Sentence, first: int) -> str:
    kind = sentence.cue_kind(first)
    is_placed = first > 0 and sentence.kinds[first - 1] == "place"
    return "place" if is_placed and kind not in ANNOUNCING else kind or "word"


def _cues(sentence: Sentence, words: list[str], first: int, last: int) -> dict[Key, Strength]:
    unit = last + (last < len(words) and sentence.kinds[last] in ("determiner", "mark"))
    if words[last : last + 1] == ["%"]:
        unit = last
    cues: dict[Key, Strength] = {}
    for side, token in (("left", first - 1), ("lead", sentence.before_glue(first)), ("unit", unit)):
        if not 0 <= token < len(words) or words[token] == "<>":
            continue
        if sentence.is_content(token) or words[token] == "%":
            cues[side, words[token]] = Strength.UNIT if side == "unit" else Strength.PLAIN
        elif sentence.kinds[token] not in _SILENT_KINDS:
            cues[side, words[token]] = Strength.FAINT
    return cues


class Cues:
    def __init__(self, slots: Mapping[str, SlotSpec], examples: Iterable[Marked]) -> None:
        self._counts: dict[str, Counter[Key]] = {name: Counter() for name in slots}
        self.marks: Counter[str] = Counter()
        directions: dict[str, set[str]] = {name: set() for name in slots}
        for sentence, values in examples:
            spans = [(first, last) for first, last, _ in values]
            for value, around in zip(values, surroundings(sentence, spans), strict=True):
                self.marks[value.slot] += 1
                self._counts[value.slot].update(around.keys)
                directions[value.slot].add(around.direction)
        self._row_sizes, self._column_sizes = self.marks.copy(), self.marks.copy()
        self._pool(slots)
        self._hints = {name: hinted_kind(name) for name in slots}
        self._names = {name: set(map(_cue_word, name_parts(name))) for name in slots}
        self.directions = {name: _direction(name, seen) for name, seen in directions.items()}
        self._learn_from_questions(slots)

    def _learn_from_questions(self, slots: Mapping[str, SlotSpec]) -> None:
        """Where slots share a type, "How many nights?" and "Where from?" tell them apart."""
        types = Counter(
            slot.type for slot in slots.values() if slot.type not in ("boolean", "string")
        )
        questions = {
            name: Sentence(Text.of(slot.ask_text[0]))
            for name, slot in slots.items()
            if slot.ask_text and types[slot.type] > 1
        }
        askers = Counter(word for question in questions.values() for word in set(question.stems))
        for name, question in questions.items():
            for word, kind in zip(question.stems, question.kinds, strict=True):
                if kind in ("", "time") and askers[word] == 1:
                    self._names[name].add(word)
            if not self.marks[name] and not self.directions[name]:
                kinds = [*question.kinds, *question.directions_after.values()]
                self.directions[name] = next((k for k in reversed(kinds) if k in OPPOSITE), "")

    def _pool(self, slots: Iterable[str]) -> None:
        """Slots in a grid, such as hours, minutes, old_hours and old_minutes, teach each other.

        What names a column stands right after a value, and what names a row stands elsewhere.
        """
        cells = {slot: ("_".join(p[:-1]), p[-1]) for slot in slots if (p := name_parts(slot))}
        rows, columns = (Counter(cell[axis] for cell in cells.values()) for axis in (0, 1))
        grid = {
            slot: cell for slot, cell in cells.items() if columns[cell[1]] > 1 and rows[cell[0]] > 1
        }
        own = {slot: self._counts[slot].copy() for slot in grid}
        for (slot, cell), (other, other_cell) in permutations(grid.items(), 2):
            same_row, same_column = cell[0] == other_cell[0], cell[1] == other_cell[1]
            for key, count in own[other].items():
                if same_column if key[0] in _COLUMN_KEYS else same_row:
                    self._counts[slot][key] += count
            self._row_sizes[slot] += self.marks[other] * same_row
            self._column_sizes[slot] += self.marks[other] * same_column

    def strength(self, slot: str, around: Surroundings) -> Strength:
        """How plainly the words next to a value ask for this slot."""
        counts, names = self._counts[slot], self._names[slot]
        levels = [level for key, level in around.cues.items() if key in counts or key[1] in names]
        if around.direction and around.direction == self.directions[slot]:
            levels.append(Strength.PLAIN)
        return max(levels, default=Strength.NONE)

    def announces(self, slot: str, kind: str) -> bool:
        """Whether words of this kind lead up to the slot's values."""
        seen = ("kind", kind) in self._counts[slot]
        return kind in ANNOUNCING and (seen or kind in (self._hints[slot], self.directions[slot]))

    def follows(self, slot: str, word: str) -> bool:
        """Whether an example, or the slot's name, has this small word before a value."""
        is_place = self._hints[slot] == "place" and word in ("in", "near")
        return is_place or ("left", word) in self._counts[slot] or word in self._names[slot]

    def places(self, slot: str, around: Surroundings) -> bool:
        """Whether the slot is for a place, and a word such as "in" stands as in its examples."""
        is_placed = self._hints[slot] == "place" and ("kind", "place") in around.keys
        return is_placed and any(
            key[0] == "left" and key in self._counts[slot] for key in around.cues
        )

    def scores(self, slots: Sequence[str], around: Surroundings) -> dict[str, float]:
        telling = [key for key in around.keys if any(key in self._counts[slot] for slot in slots)]
        scores = {}
        for slot in slots:
            score = 0.3 * math.log(self.marks[slot] + 1)
            for key in telling:
                size = (self._column_sizes if key[0] in _COLUMN_KEYS else self._row_sizes)[slot]
                share = (self._counts[slot].get(key, 0) + 0.15) / (size + 1)
                score += _WEIGHTS[key[0]] * math.log(share)
            if any(word in self._names[slot] for _, word in around.cues):
                score += _NAME_WEIGHT
            if ("kind", self._hints[slot]) in around.keys:
                score += _HINT_WEIGHT
            if around.direction and self.directions[slot]:
                agrees = around.direction == self.directions[slot]
                score += _DIRECTION_WEIGHT if agrees else -_DIRECTION_WEIGHT
            scores[slot] = score
        return scores


def _cue_word(part: str) -> str:
    """A part of a slot's name as one token: the 保 of 不要保险."""
    return part[0] if has_han(part) else stem(part)


def _direction(slot: str, seen: set[str]) -> str:
    """The one direction that its examples show, else the one that its name suggests."""
    shown = seen - {""}
    if shown:
        return shown.pop() if len(shown) == 1 else ""
    hint = hinted_kind(slot)
    return hint if hint in OPPOSITE else ""
