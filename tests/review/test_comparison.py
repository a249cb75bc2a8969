from lingbot_map import Router
from lingbot_map.review.comparison import Comparison, Move, own_messages
from tests.review.support import compiled, log, store, write_map

TESTS = """
now: 2027-01-06T10:00:00Z
conversations:
  - turns: [{user: weather}, {user: Oslo}]
  - turns: [{user: Oslo}]
  - {skip: later, turns: [{user: skipped}]}
"""


def compare(new, records, old=None):
    return Comparison(compiled(old or store()), compiled(new), records)


def test_a_map_does_not_differ_from_itself_on_its_own_texts_and_tests(maps):
    with Router.load(maps / "bank-en") as router:
        records = own_messages([(maps / "bank-en", router.spec)])
        comparison = Comparison(router.compiled, router.compiled, records)
    assert (comparison.moved, comparison.changes, comparison.notes()) == (0, [], [])
    assert comparison.compared == len(records) > 200


def test_moves_are_grouped_with_the_most_frequent_first():
    new = store(music={"confirm_text": "Sure?"}, bakery={"aliases": ["bake bread"]})
    comparison = compare(new, log("bake bread", "play music", "play music", "weather"))
    assert comparison.moves() == [
        Move("runs music", "runs music, asks confirm_text", 2, ["play music"]),
        Move("falls back", "runs bakery", 1, ["bake bread"]),
    ]
    assert comparison.summary() == "2 changes; 3 of 4 messages now go elsewhere"


def test_an_answer_that_no_longer_fits_is_a_move():
    new = store()
    new["entities"]["city"]["values"] = ["Paris"]
    records = log("weather", "Oslo", "play music", session="a")
    assert compare(new, records).moves() == [
        Move("runs weather", "runs weather, asks city", 1, ["Oslo"])
    ]


def test_the_answer_to_a_question_that_has_gone_is_no_second_move():
    records = log("weather", "Oslo", "play music", session="a")
    comparison = compare(store(weather={"slots": {}}), records)
    assert (comparison.moved, comparison.compared) == (1, 2)
    assert comparison.notes() == ["Left out 1 answer to what only the old map asked."]


def test_a_value_that_either_map_calls_sensitive_is_hidden():
    careless = store(unlock_card={"slots": {}, "confirm_text": "Sure?"})
    for old, new in [(store(), careless), (careless, store())]:
        (move,) = compare(new, log("unlock the debit card 4821"), old).moves()
        assert move.messages == ["unlock the debit card ***"]


def test_a_message_that_only_the_new_map_refuses_is_a_move():
    old = store(music={"namespace": "car"})
    records = [*log("play music", namespace="car"), *log("x" * 4001)]
    comparison = compare(store(), records, old)
    assert comparison.moves()[0].new.startswith("is refused: namespace")
    assert "1 message that the router refuses" in comparison.notes()[0]


def test_the_maps_own_messages_count_once_and_tests_are_conversations(tmp_path):
    maps = []
    for name, data in (("old", store()), ("new", store(radio={"aliases": ["radio"]}))):
        write_map(tmp_path / name / "map.yaml", data)
        (tmp_path / name / "a.test.yaml").write_text(TESTS)
        maps.append((tmp_path / name, compiled(data).spec))
    records = own_messages(maps)
    texts = [record.text for record in records]
    assert [texts.count(t) for t in ("radio", "play a song", "buy bitcoin", "skipped")] == [
        1,
        1,
        1,
        0,
    ]
    first, second, third = (record.options["session"] for record in records[-3:])
    assert first == second != third
    assert records[-1].options["now"].day == 6
