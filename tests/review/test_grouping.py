from itertools import combinations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.encoders.base import unit
from lingbot_map.review.grouping import _TOGETHER, closeness, groups_of, representatives


def plain_average_linkage(vectors):
    similarity = vectors @ vectors.T
    groups = [[row] for row in range(len(vectors))]
    while len(groups) > 1:
        best, a, b = max(
            (similarity[np.ix_(a, b)].mean(), a, b) for a, b in combinations(groups, 2)
        )
        if best < _TOGETHER:
            break
        groups = [group for group in groups if group not in (a, b)] + [a + b]
    return groups


@given(st.integers(0, 1000), st.integers(0, 12))
def test_the_groups_are_those_of_average_linkage(seed, size):
    vectors = unit(np.random.default_rng(seed).normal(size=(size, 6)).astype(np.float32))
    expected = plain_average_linkage(vectors)
    assert sorted(map(sorted, groups_of(vectors))) == sorted(map(sorted, expected))


def test_equal_rows_form_one_group_with_one_representative():
    vectors = unit(np.ones((50, 4), np.float32))
    assert [len(group) for group in groups_of(vectors)] == [50]
    assert len(representatives(vectors, [1] * 50, 8)) == 1


def test_representatives_are_typical_first_and_then_varied():
    vectors = unit(np.array([[0, 0, 1], [1, 0.2, 0], [1, 0, 0], [1, -0.2, 0]], np.float32))
    assert representatives(vectors, [1] * 4, 2) == [2, 0]
    assert representatives(vectors, [100, 1, 1, 1], 1) == [0]


def test_closeness_counts_repeats_but_not_the_row_itself():
    assert closeness(np.eye(2, dtype=np.float32), [2, 1]).tolist() == [0.5, 0]
