"""What a skill's examples say about each token of a message, as numbers for the tagger.

No feature names a word or a slot. Each says how the examples used a token's context: "this word
stood before that slot in four of its five marks". So one set of weights serves every map.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lingbot_map.slots.contexts import INSIDE, PARTS, TAKEN, contexts, outline
from lingbot_map.slots.examples import Marked, Value, tokens_of
from lingbot_map.slots.sentence import Sentence, stem
from lingbot_map.slots.words import (
    SOURCE,
    TARGET,
    hinted_kind,
    name_parts,
)
from lingbot_map.text.phrases import PhraseIndex

Floats = NDArray[np.float32]

_KINDS = (
    *("", "start", "end", TAKEN, "stop", "comma", "mark", "change", SOURCE, TARGET, "naming"),
    *("topic", "saying", "place", "preposition", "determiner", "possessive", "pronoun"),
    *("auxiliary", "conjunction", "linker", "question", "negation", "courtesy", "wish"),
    *("particle", "generic", "praise", "verb", "time", "number"),
)
_SHAPES = ("", "han", "digit", "mark", "lower", "upper", "title", "opening", "caseless")
_KIND_COLUMN = {kind: column for column, kind in enumerate(_KINDS)}
_SHAPE_COLUMN = {shape: column for column, shape in enumerate(_SHAPES)}
_KIND_ROWS = np.eye(len(_KINDS), dtype=np.float32)
_SHAPE_ROWS = np.eye(len(_SHAPES), dtype=np.float32)


class FreeSlot(NamedTuple):
    name: str
    is_string: bool
    multiple: bool
    has_kin: bool = False  # another slot takes the same entity, so a second value has a place


class Message:
    """A sentence, and the values that lists and grammars found in it."""

    def __init__(self, sentence: Sentence, taken: Sequence[Value], known: Sequence[Value]) -> None:
        self.sentence = sentence
        self.taken = taken  # for the slots that take no free text
        self.taken_tokens = tokens_of(taken)
        self.known = dict.fromkeys(known)  # listed values of open entities
        self._known_at: dict[int, list[Value]] = {}
        for value in known:
            for token in range(value.first, value.last):
                self._known_at.setdefault(token, []).append(value)

    def known_within(self, first: int, last: int) -> list[Value]:
        """The listed values that share a token with these."""
        return list(
            {v: None for token in range(first, last) for v in self._known_at.get(token, ())}
        )


class Statistics:
    """How often each context stood at the start, inside and at the end of each slot's values."""

    def __init__(self, slots: Sequence[FreeSlot], examples: Sequence[Marked]) -> None:
        self._column = {slot.name: column for column, slot in enumerate(slots)}
        self._rows: list[dict[object, int]] = [{} for _ in PARTS]
        self._table = self._count(examples)
        self._profiles = np.array([_profile(slot, examples) for slot in slots], dtype=np.float32)
        self._hints = [hinted_kind(slot.name) for slot in slots]
        self._name_words: dict[str, list[int]] = {}
        for column, slot in enumerate(slots):
            for part in name_parts(slot.name):
                self._name_words.setdefault(stem(part), []).append(column)
        strings = {slot.name for slot in slots if slot.is_string}
        self._seen = PhraseIndex(
            (sentence.folded(first, last), slot)
            for sentence, values in examples
            for first, last, slot in values
            if slot in strings
        )

    def _count(self, examples: Sequence[Marked]) -> Floats:
        """For each context: row, slot, and four measures of how the two go together."""
        parts, occurrences, hits = [INSIDE], [], []  # row 0 is for contexts that no example has
        sizes = np.zeros((3, len(self._column)), dtype=np.float32)
        for sentence, values in examples:
            taken = [value for value in values if value.slot not in self._column]
            free = [value for value in values if value.slot in self._column]
            places = [
                (self._column[slot], ([first], range(first, last), [last - 1]))
                for first, last, slot in free
            ]
            for column, tokens in places:
                sizes[:, column] += [len(part) for part in tokens]
            seen = contexts(sentence, *outline(sentence, taken))
            for part, rows, keys in zip(PARTS, self._rows, seen, strict=True):
                for key in keys:
                    if key not in rows:
                        rows[key] = len(parts)
                        parts.append(part)
                occurrences += [rows[key] for key in keys]
                hits += [
                    rows[keys[token]] * len(self._column) + column
                    for column, tokens in places
                    for token in tokens[part]
                ]
        shape = len(parts), len(self._column)
        total = np.bincount(np.array(occurrences, dtype=int), minlength=shape[0])[:, None]
        count = np.bincount(np.array(hits, dtype=int), minlength=math.prod(shape)).reshape(shape)
        measures = np.broadcast_arrays(
            count / (total + 0.5),
            np.sqrt(count / (sizes[parts] + 0.5)),
            (count.sum(axis=1, keepdims=True) - count) / (total + 0.5),
            (total - count.sum(axis=1, keepdims=True)) / (total + 0.5),
        )
        return np.stack(measures, axis=-1).astype(np.float32)

    def features(self, message: Message) -> tuple[Floats, Floats, Floats]:
        """Three tables: by token and slot, by token, and by slot."""
        sentence = message.sentence
        words, kinds = outline(sentence, message.taken)
        rows = [
            [table.get(key, 0) for key in keys]
            for table, keys in zip(self._rows, contexts(sentence, words, kinds), strict=True)
        ]
        counted = self._table[np.array(rows)].transpose(1, 2, 0, 3)
        paired = (counted.reshape(len(words), len(self._column), -1), self._flags(message, words))
        return np.concatenate(paired, axis=2), _token_features(sentence, kinds), self._profiles

    def _flags(self, message: Message, words: list[str]) -> Floats:
        """Where a slot's known values stand, and the words that its name suggests."""
        sentence = message.sentence
        flags = np.zeros((len(words) + 2, len(self._column), 13), dtype=np.float32)
        for first, last, slot in (*message.known, *self.seen_values(sentence)):
            column, weight = self._column[slot], 1 if last - first == 1 else 1.5
            for offset, columns in ((0, column), (3, slice(None))):
                flags[first, columns, offset] = flags[last - 1, columns, offset + 1] = weight
                flags[first:last, columns, offset + 2] = weight
        for token, word in enumerate(words):
            if columns_named := self._name_words.get(word):
                for offset in range(3):
                    flags[token + offset - 1, columns_named, 6 + offset] = 1
        for column, hint in enumerate(self._hints):
            if hint:
                _flag_cues(flags[:, column, 9:], sentence, hint)
        return flags[:-2]

    def seen_values(self, sentence: Sentence) -> list[Value]:
        return [
            Value(*sentence.tokens(hit.start, hit.end), slot)
            for hit in self._seen.find(sentence.text.folded)
            for slot in set(hit.values)
        ]


def _flag_cues(flags: Floats, sentence: Sentence, hint: str) -> None:
    opposite = {SOURCE: TARGET, TARGET: SOURCE}.get(hint)
    for token, kind in enumerate(sentence.kinds):
        if kind in (hint, opposite):
            flags[token + 1, int(kind != hint)] = 1
    for token, kind in sentence.directions_after.items():
        if kind in (hint, opposite):
            flags[token - 1, 2 + int(kind != hint)] = 1


def _token_features(sentence: Sentence, kinds: list[str]) -> Floats:
    size = len(kinds)
    kind_rows = _KIND_ROWS[[_KIND_COLUMN[kind] for kind in ("start", *kinds, "end", "end")]]
    shape_rows = _SHAPE_ROWS[[_SHAPE_COLUMN[shape] for shape in ("", *sentence.shapes, "")]]
    continues = [*sentence.continues, False]
    plain = [
        (
            continues[token],
            continues[token + 1],
            sentence.touches_previous(token),
            sentence.touches_previous(token + 1),
            len(word) <= 2,
            sentence.everyday[token],
            bool(sentence.families[token]),
            token + 1 in sentence.directions_after,
        )
        for token, word in enumerate(sentence.words)
    ]
    windows = [rows[at : at + size] for rows in (kind_rows, shape_rows) for at in range(3)]
    value_follows = kind_rows[3:, _KIND_COLUMN[TAKEN], None]
    return np.concatenate([*windows, value_follows, np.array(plain, dtype=np.float32)], axis=1)


def _profile(slot: FreeSlot, examples: Sequence[Marked]) -> list[float]:
    """What the slot's values are like."""
    values = [
        (sentence, range(first, last))
        for sentence, marks in examples
        for first, last, name in marks
        if name == slot.name
    ]
    tokens = [(sentence, token) for sentence, span in values for token in span]
    texts: Mapping[str, int] = Counter(s.folded(span.start, span.stop) for s, span in values)
    words: Mapping[str, int] = Counter(sentence.words[token] for sentence, token in tokens)
    size, length = len(values) + 1, len(tokens) + 1
    han = sum(sentence.shapes[token] == "han" for sentence, token in tokens)
    return [
        1,
        slot.is_string,
        slot.multiple,
        not values,
        1 / math.sqrt(size),
        1 / math.sqrt(len(examples) + 1),
        len(values) / (len(examples) + 1),
        math.log((length - han / 2) / size + 0.5),
        (sum(count == 1 for count in texts.values()) + 1) / size,
        (sum(count == 1 for count in words.values()) + 1) / length,
        sum(len(span) == 1 for _, span in values) / size,
        sum(sentence.is_capitalised(token) for sentence, token in tokens) / length,
        sum(not sentence.is_content(token) for sentence, token in tokens) / length,
        sum(sentence.kinds[span.start] == "verb" for sentence, span in values) / size,
        sum(sentence.kinds[token] in ("time", "number") for sentence, token in tokens) / length,
        sum(span.stop == len(sentence.words) for sentence, span in values) / size,
    ]
