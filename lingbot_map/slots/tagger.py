"""Where free text starts and ends: the best spans under a small fixed network's scores."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from lingbot_map.slots.contexts import CLOSES, INSIDE, OPENS
from lingbot_map.slots.examples import Marked, Value
from lingbot_map.slots.features import Floats, FreeSlot, Message, Statistics

WEIGHTS = Path(__file__).with_name("tagger.npz")
NEVER = -1e4
_SECOND_THOUGHTS = 3


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as arrays:
        return dict(arrays)


class Tagger:
    def __init__(self, slots: Sequence[FreeSlot], examples: Sequence[Marked]) -> None:
        self.slots = slots
        self._single = {at for at, slot in enumerate(slots) if not (slot.multiple or slot.has_kin)}
        lists = {slot.name for slot in slots if slot.multiple}
        self.statistics = Statistics(slots, [whole_lists(example, lists) for example in examples])

    def scores(self, message: Message) -> Floats:
        """By token and slot: the gain from opening a value there, holding it, and closing it."""
        paired, by_token, by_slot = self.statistics.features(message)
        weights = _weights()
        sums = paired @ weights["paired"] + by_slot @ weights["by_slot"]
        sums += (by_token @ weights["by_token"])[:, None]
        scores: Floats = sums[..., :3] + np.maximum(sums[..., 3:], 0) @ weights["hidden"]
        return scores

    def best(self, scores: Floats) -> list[Value]:
        """The best values, with at most one for each slot that takes one."""
        scores = scores.copy()
        for _ in range(_SECOND_THOUGHTS):
            spans = sorted(_best_path(scores), key=lambda span: -gain(scores, *span))
            kept: dict[int, tuple[int, int]] = {}
            for first, last, column in spans:
                kept.setdefault(column, (first, last))
            repeats = [span for span in spans if span[:2] != kept[span[2]]]
            repeats = [span for span in repeats if span[2] in self._single]
            if not repeats:
                break
            for _, _, column in repeats:
                first, last = kept[column]
                scores[:first, column, OPENS] = scores[last:, column, OPENS] = NEVER
        return [
            Value(first, last, self.slots[column].name)
            for first, last, column in sorted(set(spans).difference(repeats))
        ]


def gain(scores: Floats, first: int, last: int, column: int) -> float:
    edges = scores[first, column, OPENS] + scores[last - 1, column, CLOSES]
    return float(edges + scores[first:last, column, INSIDE].sum())


def _best_path(scores: Floats) -> list[tuple[int, int, int]]:
    """Viterbi's algorithm. Tokens outside every value score nothing."""
    columns = range(scores.shape[1])
    running, opened = [NEVER] * len(columns), [0] * len(columns)
    total = 0.0
    closed: list[tuple[int, int, int] | None] = []
    for token, row in enumerate(scores.tolist()):
        before, span = total, None
        for column, (opens, inside, closes) in zip(columns, row, strict=True):
            score = running[column]
            if before + opens > score:
                score, opened[column] = before + opens, token
            running[column] = score = score + inside
            if score + closes > total:
                total, span = score + closes, (opened[column], token + 1, column)
        closed.append(span)
    spans = []
    place = len(closed)
    while place:
        span = closed[place - 1]
        spans += [span] if span else []
        place = span[0] if span else place - 1
    return spans


def whole_lists(example: Marked, lists: set[str]) -> Marked:
    """The tagger finds "A, B and C" as one span, as the words around it are the list's."""
    values = example.values[:1]
    for before, value in pairwise(example.values):
        if (
            before.slot == value.slot
            and value.slot in lists
            and example.sentence.joins(before.last, value.first)
        ):
            values[-1] = values[-1]._replace(last=value.last)
        else:
            values.append(value)
    return Marked(example.sentence, values)
