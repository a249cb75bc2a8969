import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.review.evaluation import Evaluation
from lingbot_map.review.replay import Outcome
from lingbot_map.review.scoring import STEPS, _by_halving, percent, verdict_of
from tests.review.support import compiled, history, labelled, store

OWN = {"music": {"thresholds": {"execute": 0.97}}, "weather": {"thresholds": {"confirm": 0.4}}}


@pytest.mark.parametrize(
    ("outcome", "label", "verdict"),
    [
        (Outcome(ran=("a",)), "a", "right"),
        (Outcome(ran=("a", "b")), "a", "wrong"),
        (Outcome(ran=("a",)), None, "wrong"),
        (Outcome(offered=("a", "b")), "b", "offered"),
        (Outcome(offered=("a",)), None, "misoffered"),
        (Outcome(cancelled=True), "a", "fallback"),
    ],
)
def test_verdicts(outcome, label, verdict):
    assert verdict_of(outcome, label) == verdict


@pytest.mark.parametrize("skills", [{}, OWN], ids=["plain", "skills with their own"])
def test_the_curve_gives_what_a_map_with_those_thresholds_does(skills):
    records = labelled(*history()[::3])
    curve = Evaluation(compiled(store(**skills)), records, sweep=True).curve
    seen = []
    for execute, confirm in [(0.5, 0.35), (0.8, 0.65), (0.96, 0.5), (0.9, 0.9)]:
        tuning = {"encoder": "none", "thresholds": {"execute": execute, "confirm": confirm}}
        real = Evaluation(compiled(store(**skills) | {"tuning": tuning}), records).figures
        assert curve.at(execute, confirm) == real
        assert real not in seen
        seen.append(real)


@given(st.lists(st.integers(0, len(STEPS)), min_size=2, max_size=2).map(sorted))
def test_halving_finds_every_change(edges):
    def verdict_at(step):
        return "right" if step < edges[0] else "offered" if step < edges[1] else "fallback"

    assert _by_halving(verdict_at) == tuple(map(verdict_at, range(len(STEPS))))


def test_a_small_rate_is_not_shown_as_zero():
    assert [percent(rate) for rate in (0, 0.0004, 0.5, None)] == ["0.0%", "0.04%", "50.0%", "-"]
