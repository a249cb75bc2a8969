"""The slot types that a map defines, and `string`."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lingbot_map.mapfile.specs import EntitySpec
from lingbot_map.slots.base import Context, Found, Resolved, SlotType
from lingbot_map.slots.names import NameIndex, Rivals
from lingbot_map.slots.patterns import Pattern
from lingbot_map.slots.sentence import PUNCTUATION, Sentence
from lingbot_map.text.folding import Text, fold


class StringType(SlotType):
    """Free text has no look of its own: only the words around it can find it."""

    def find(self, text: Text) -> Iterable[Found]:
        return ()


class EntityType(SlotType):
    def __init__(self, spec: EntitySpec) -> None:
        self.spec = spec
        self._lists = [NameIndex(spec.values)] if spec.values else []
        self._pattern = Pattern(spec.pattern) if spec.pattern else None
        self._typical = fold(next(iter(spec.values), ""))

    def extended(self, values: Mapping[str, Sequence[str]]) -> "EntityType":
        """With more values, which come before the map's own."""
        other = copy.copy(self)
        other._lists = [NameIndex(values), *self._lists]
        return other

    def find(self, text: Text) -> list[Found]:
        found = [name for names in self._lists for name in names.find(text)]
        if len(found) == 1 and found[0].end - found[0].start == len(text.folded):
            return found
        if self._pattern:
            found += self._pattern.find(text)
        found += [name for names in self._lists for name in names.near_misses(text.folded)]
        return longest(found)

    def stand_in(self, words: str) -> str:
        """What the matcher should see in place of these words, or nothing to leave them."""
        sentence = Sentence(Text(words, words))
        if all(sentence.families):
            return self._typical
        # "On" and "ceiling light" tell requests apart, and unlisted names could not be replaced.
        telling = any(set(sentence.kinds) - PUNCTUATION) or any(sentence.everyday)
        return "" if telling or self.spec.open else self._typical

    def resolve(self, value: Any, context: Context) -> Resolved:
        return Resolved(tuple(value) if isinstance(value, Rivals) else (value,))


def longest(found: list[Found]) -> list[Found]:
    """Spans that do not overlap, from left to right. Longer ones win, then earlier in the list."""
    if len(found) < 2:
        return found
    taken: set[int] = set()
    kept = []
    for span in sorted(found, key=lambda span: span.start - span.end):
        if taken.isdisjoint(places := range(span.start, span.end)):
            taken.update(places)
            kept.append(span)
    return sorted(kept, key=lambda span: span.start)
