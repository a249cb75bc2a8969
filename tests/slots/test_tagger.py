from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.slots.features import FreeSlot
from lingbot_map.slots.tagger import Tagger, gain


def best_total(scores, first=0):
    """By trying every way to choose spans."""
    tokens, slots, _ = scores.shape
    if first == tokens:
        return 0
    with_a_span = (
        gain(scores, first, last, slot) + best_total(scores, last)
        for last in range(first + 1, tokens + 1)
        for slot in range(slots)
    )
    return max(best_total(scores, first + 1), *with_a_span)


def tagged(seed, multiple):
    scores = np.random.default_rng(seed).integers(-4, 4, (5, 2, 3)).astype(np.float32)
    slots = [FreeSlot(name, is_string=True, multiple=multiple) for name in "01"]
    return scores, Tagger(slots, []).best(scores)


@given(st.integers(0, 10_000))
def test_the_spans_have_the_best_total(seed):
    scores, values = tagged(seed, multiple=True)
    total = sum(gain(scores, first, last, int(slot)) for first, last, slot in values)
    assert total == best_total(scores)


@given(st.integers(0, 10_000))
def test_a_single_slot_gets_one_span_at_most(seed):
    _, values = tagged(seed, multiple=False)
    assert len({value.slot for value in values}) == len(values)
    assert all(one.last <= other.first for one, other in pairwise(values))
