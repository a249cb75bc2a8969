import pytest

from lingbot_map.matching.typos import Typos

TYPOS = Typos(
    ["freeze", "rain", "lock my card", "flight"], ["a new mattress"], {"fright"}.__contains__
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("freze it", "freeze it"),
        ("freezee", "freeze"),
        ("a flihgt", "a flight"),
        ("lock my crad", "lock my card"),
        ("my matress", "my mattress"),
    ],
)
def test_one_slip_is_mended(typed, meant):
    assert TYPOS.mend(typed) == meant


@pytest.mark.parametrize("text", ["train", "ruin", "freezer", "fright", "a crad", "frze", "slight"])
def test_other_words_are_left_alone(text):
    assert TYPOS.mend(text) == text


@pytest.mark.parametrize("text", ["check the wether", "forcast for leeds", "waether"])
def test_a_misspelt_phrase_still_runs_its_skill(matcher, runs, text):
    assert runs(matcher, text) == "weather"
