"""Finding many phrases at once: whole words in English, substrings in Chinese."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

import ahocorasick

from lingbot_map.text.folding import is_word_character

T = TypeVar("T")


class Hit(NamedTuple, Generic[T]):
    start: int
    end: int
    values: tuple[T, ...]  # all that were given with this phrase, in order


class PhraseIndex(Generic[T]):
    """Folded phrases, each with a value."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        grouped: dict[str, list[T]] = {}
        for phrase, value in entries:
            if phrase:
                grouped.setdefault(phrase, []).append(value)
        self._automaton = ahocorasick.Automaton()
        for phrase, values in grouped.items():
            edges = is_word_character(phrase[0]), is_word_character(phrase[-1])
            self._automaton.add_word(phrase, (len(phrase), *edges, tuple(values)))
        self._automaton.make_automaton()
        self._empty = not grouped

    def find(self, folded: str) -> list[Hit[T]]:
        """Every occurrence, overlapping ones too, in the order of their ends."""
        if self._empty:
            return []
        hits = []
        for last, (length, opens_word, closes_word, values) in self._automaton.iter(folded):
            start, end = last + 1 - length, last + 1
            if opens_word and start and is_word_character(folded[start - 1]):
                continue
            if closes_word and end < len(folded) and is_word_character(folded[end]):
                continue
            hits.append(Hit(start, end, values))
        return hits

    def cover(self, folded: str) -> list[Hit[T]]:
        """Occurrences that do not overlap and leave the least uncovered: 都 + 不弄了, not 都不."""
        hits = self.find(folded)
        if all(one.end <= other.start for one, other in pairwise(hits)):
            return hits
        ends = [hit.end for hit in hits]
        # For the first so many hits: (characters covered, minus the hits used), and the last hit.
        best: list[tuple[tuple[int, int], int | None]] = [((0, 0), None)]
        for place, (start, end, _) in enumerate(hits):
            covered, used = best[bisect_right(ends, start)][0]
            score = covered + len(folded[start:end].replace(" ", "")), used - 1
            best.append((score, place) if score > best[-1][0] else best[-1])
        kept = []
        last = best[-1][1]
        while last is not None:
            kept.append(hits[last])
            last = best[bisect_right(ends, hits[last].start)][1]
        return kept[::-1]

    def longest(self, folded: str) -> list[Hit[T]]:
        """Occurrences that do not overlap, from left to right, the longest at each place."""
        return without_overlaps(self.find(folded))


def without_overlaps(hits: list[Hit[T]]) -> list[Hit[T]]:
    if len(hits) < 2:
        return hits
    kept: list[Hit[T]] = []
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if not kept or hit.start >= kept[-1].end:
            kept.append(hit)
    return kept
