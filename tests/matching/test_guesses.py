import pytest

PEOPLE = {"person": {"values": ["Bob", "小王"], "open": True}}
SKILLS = {
    "repay": {
        "examples": ["pay [Bob](who) back", "settle up with [Bob](who)", "把钱还给[小王](who)"],
        "slots": {"who": {"type": "person"}},
    },
    "film": {
        "examples": ["i want to see [Jaws](title)", "show the film [Up](title)"],
        "slots": {"title": {}},
    },
}


@pytest.fixture(scope="module", params=["auto", "none"])
def guessing(request, build, skills):
    return build(skills | SKILLS, None, request.param, {"entities": PEOPLE})


@pytest.mark.parametrize("text", ["pay zelda back", "pay zelda quux back", "把钱还给欧阳锋"])
def test_an_unlisted_name_does_not_hold_a_request_back(guessing, runs, text):
    assert runs(guessing, text) == "repay"


@pytest.mark.parametrize("text", ["pay attention", "crime does not pay", "妈妈给我讲了个故事"])
def test_a_shared_word_makes_no_name(guessing, runs, text):
    assert runs(guessing, text) is None


def test_free_text_after_an_examples_opening_is_asked_about(build, skills):
    matcher = build(skills | SKILLS, encoder="none", parts={"entities": PEOPLE})
    best = matcher.rank("i want to see crouching badger hidden walrus of the north").candidates[0]
    assert best.skill == "film"
    assert 0.65 <= best.confidence < 0.8
