from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.review.tally import Tally


@given(st.lists(st.integers(0, 9)))
def test_it_is_exact_up_to_twice_its_room(keys):
    tally = Tally(5)
    for key in keys:
        tally.add(key, str(key))
    assert tally.counts == Counter(keys)
    assert tally.total == len(keys)


def test_past_its_room_it_keeps_the_frequent_and_a_sample_from_all_of_the_log():
    tally = Tally(50)
    for number in range(5000):
        tally.add(number, "rare")
        tally.add(-1, f"common {number}")
        assert len(tally.samples) == len(tally.counts) <= 100
    first, *others = tally.top()
    assert (first, tally.counts[first], len(tally.samples[first])) == (-1, 5000, 5)
    assert 10 < sum(key < 2500 for key in others) < 40


def test_a_long_message_is_cut():
    tally = Tally()
    tally.add("key", "x" * 201)
    assert tally.samples["key"] == ["x" * 200 + "…"]
