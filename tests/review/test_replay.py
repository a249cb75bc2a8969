from datetime import datetime

import pytest

from lingbot_map.mapfile.records import Record
from lingbot_map.review import replay
from lingbot_map.review.replay import Outcome, Replay
from tests.review.support import compiled, log, store


@pytest.mark.parametrize(
    ("text", "described"),
    [
        ("play music", "runs music"),
        ("weather", "runs weather, asks city"),
        ("close my account", "runs close_account, asks confirm_text"),
        ("play music and then weather", "runs music and weather, asks city"),
        ("bake bread", "falls back"),
        ("buy bitcoin", "falls back to nodes.no_crypto"),
        ("don't play music", "cancels"),
    ],
)
def test_an_outcome_says_where_a_message_went(text, described):
    assert str(Outcome.of(Replay(compiled(store())).take(log(text)[0]))) == described


def test_an_unsure_match_is_a_confirmation_even_if_confirm_text_asks_it():
    data = store(close_account={"thresholds": {"execute": 1}})
    turn = Replay(compiled(data)).take(log("i want to close this account")[0])
    assert turn.state.forms[0].waiting == "approve"
    assert str(Outcome.of(turn)) == "confirms close_account"


def test_a_choice_offers_its_skills():
    data = store(radio={"namespace": "car", "aliases": ["play music"]})
    assert (
        str(Outcome.of(Replay(compiled(data)).take(log("play music")[0])))
        == "offers music or radio"
    )


def test_sessions_are_kept_apart_and_the_longest_idle_is_forgotten(monkeypatch):
    monkeypatch.setattr(replay, "MAX_OPEN_SESSIONS", 2)
    played = Replay(compiled(store()))
    for session in "abc":
        played.take(log("weather", session=session)[0])
    assert played.take(log("Oslo", session="b")[0]).calls[0].slots == {"city": "Oslo"}
    assert not played.take(log("Oslo", session="a")[0]).calls
    assert not played.take(log("Oslo")[0]).calls


@pytest.mark.parametrize("options", [{}, {"now": datetime(2020, 5, 1, 9)}])
def test_a_message_for_an_after_skill_is_heard_after_its_parent(options):
    turn = Replay(compiled(store())).take(Record("hour by hour", "hourly", True, 1, options))
    assert [call.skill for call in turn.calls] == ["hourly"]
