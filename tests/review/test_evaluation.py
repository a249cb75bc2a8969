import gc
import tracemalloc
from itertools import islice

import pytest

from lingbot_map.errors import InputError
from lingbot_map.mapfile.records import Record
from lingbot_map.review import scoring
from lingbot_map.review.evaluation import Evaluation
from tests.review.support import compiled, labelled, store

ROWS = [
    ("play music", "music"),
    ("weather", "weather"),  # a slot's question
    ("close my account", "close_account"),  # its confirm_text
    ("hour by hour", "hourly"),
    ("play music", "weather"),
    ("play music", None),
    ("unlock the debit card now", "unlock_card"),  # unsure
    ("bake bread", "music"),
    ("bake bread", None),
]


@pytest.fixture(scope="module")
def report():
    data = store(unlock_card={"thresholds": {"execute": 1}})
    return Evaluation(compiled(data), labelled(*ROWS)).to_dict()


def test_the_figures(report):
    assert (report["messages"], report["in_scope"], report["out_of_scope"]) == (9, 7, 2)
    assert report["right_runs"] == 4 / 7
    assert report["wrong_runs"] == 2 / 9
    assert report["confirmations"] == 1 / 9
    assert report["fallbacks"] == 1 / 7
    assert report["out_of_scope_recall"] == 1 / 2
    assert report["notes"] == []


def test_skills_come_weakest_first(report):
    assert list(report["skills"])[:2] == ["music", "weather"]
    assert report["skills"]["music"]["took"] == 2
    assert report["skills"]["hourly"]["accuracy"] == 1
    assert report["skills"]["unlock_card"]["accuracy"] == 1
    assert report["skills"]["weather"] == {
        "messages": 2,
        "accuracy": 0.5,
        "right_runs": 1,
        "wrong_runs": 1,
        "confirmations": 0,
        "fallbacks": 0,
        "took": 0,
    }


def test_confusions_have_their_messages(report):
    common = {"got": "music", "count": 1, "wrong_runs": 1, "messages": ["play music"]}
    assert report["confusions"][:2] == [{"expected": e, **common} for e in (None, "weather")]


def test_a_rows_own_options_count():
    record = Record("play music", "music", True, 1, {"allowed": ["weather"]})
    assert Evaluation(compiled(store()), [record]).rates()["fallbacks"] == 1


def test_it_says_what_makes_the_figures_unreliable():
    rows = labelled(("Play a song!", "music"), ("x" * 4001, "music"))
    refused, own, scope, untested = Evaluation(compiled(store()), rows).notes()
    assert "1 message that the router refuses (line 2: the message has 4,001" in refused
    assert "1 message among its examples" in own
    assert "No message is out of scope" in scope
    assert "4 of the map's skills" in untested
    with pytest.raises(InputError, match="No message could be judged"):
        Evaluation(compiled(store()), rows[1:])


def test_memory_does_not_grow_with_the_data(monkeypatch):
    monkeypatch.setattr(scoring, "_REMEMBERED_MESSAGES", 10)
    engine = compiled(store())
    used = []

    def records():
        for number in range(600):
            if number in (100, 599):
                gc.collect()
                used.append(tracemalloc.get_traced_memory()[0])
            yield Record(f"play music{'!' * (number % 20)}", "weather", True, number, {})

    Evaluation(engine, islice(records(), 50))
    tracemalloc.start()
    try:
        assert Evaluation(engine, records()).figures.total == 600
    finally:
        tracemalloc.stop()
    assert used[1] - used[0] < 25_000
