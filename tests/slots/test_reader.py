"""Roles and free text, on wordings and values that no example has."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.text.folding import Text

SOURCES = {
    language: Path(__file__).with_name(f"wordings-{language}.yaml").read_text(encoding="utf-8")
    for language in ("en", "zh")
}
SKILLS = {language: yaml.safe_load(source)["skills"] for language, source in SOURCES.items()}
CASES = [
    (language, name, case)
    for language, skills in SKILLS.items()
    for name, skill in skills.items()
    for case in skill["metadata"]["cases"]
]


@pytest.fixture(scope="module")
def fillers(make_filler):
    return {language: make_filler(source) for language, source in SOURCES.items()}


@pytest.mark.parametrize(("language", "skill", "case"), CASES)
def test_finds_exactly_the_marked_values(fillers, reread, language, skill, case):
    assert reread(fillers[language], skill, case) == case


@pytest.mark.parametrize("language", SKILLS)
def test_reads_every_example_as_it_is_marked(fillers, reread, language):
    for name, skill in SKILLS[language].items():
        for example in skill.get("examples", ()):
            assert reread(fillers[language], name, example) == example


@pytest.mark.parametrize(
    ("message", "asked", "slots", "cued"),
    [
        ("Rome", "destination", ["destination", "origin"], False),
        ("Rome, please", "destination", ["destination", "origin"], False),
        ("from Rome", "destination", ["origin"], True),
        ("out of Rome", None, ["origin"], True),
        ("a flight, Rome", None, ["origin", "destination"], False),
        ("change it to Rome", "date", ["origin", "destination"], False),
        ("the destination is Rome", "origin", ["destination"], True),
    ],
)
def test_a_role_is_cued_only_if_the_words_fix_it(fillers, message, asked, slots, cued):
    (mention,) = fillers["en"].read("bare", Text.of(message), asked)
    assert (list(mention.readings), mention.cued, mention.free) == (slots, cued, False)


def test_rivals_share_their_role(fillers):
    mentions = fillers["en"].read("bare", Text.of("fly to Rome or Paris"))
    assert [each.readings for each in mentions] == [
        {"destination": "Rome"},
        {"destination": "Paris"},
    ]


def test_free_text_keeps_the_typed_characters(fillers):
    (mention,) = fillers["zh"].read("memo", Text.of("提醒我交Ｑ1預算PPT"))
    assert (mention.readings, mention.free) == ({"content": "交Ｑ1預算PPT"}, True)


def test_a_weak_value_needs_a_cue_or_a_question_unless_read_loosely(fillers):
    filler, text = fillers["en"], Text.of("50 seems plenty")
    assert filler.read("move", text) == []
    assert [list(each.readings) for each in filler.loose("move", text)] == [["amount"]]
    assert [list(each.readings) for each in filler.read("move", text, "amount")] == [["amount"]]


def test_a_fragment_gives_a_name_in_capitals_and_no_other_free_text(fillers):
    (mention,) = fillers["en"].loose("hotel", Text.of("what about Santa Fe?"))
    assert mention.readings == {"city": "Santa Fe"}
    assert fillers["en"].loose("hotel", Text.of("what about parking?")) == []
    assert fillers["en"].loose("remind", Text.of("what about Santa Fe?")) == []


_WORDS = sorted({word for *_, case in CASES for word in case.replace("]", " ").split()})
_PIECES = st.sampled_from(
    [*_WORDS, *"《》“”\"',.，。？:的了去从到\n", "'s", "ß", "ﬁ", "😀", "\u200b"]
)
_MESSAGES = st.builds(str.join, st.sampled_from(["", " "]), st.lists(_PIECES, max_size=12))


@given(_MESSAGES | st.text(max_size=20), st.sampled_from(list(SKILLS)))
def test_mentions_are_in_order_within_the_message_and_for_its_slots(fillers, message, language):
    filler, text = fillers[language], Text.of(message)
    for name, skill in SKILLS[language].items():
        results = [filler.read(name, text), filler.loose(name, text)]
        for slot in skill["slots"]:
            results += [filler.read(name, text, slot), filler.free_answers(name, slot, text)]
        for mentions in results:
            bounds = [0, *(place for each in mentions for place in each[:2]), len(text.folded)]
            assert bounds == sorted(bounds)
            for mention in mentions:
                assert mention.start < mention.end
                assert mention.readings
                assert mention.readings.keys() <= skill["slots"].keys()
                if mention.free:
                    assert all(value in message for value in mention.readings.values())


@pytest.mark.parametrize("piece", ["《好》", "提醒我明天三点开会", "1 ", "去北京"])
def test_the_longest_message_is_read(fillers, piece):
    text = Text.of((piece * 4000)[:4000])
    for skill in ("memo", "flight"):
        mentions = fillers["zh"].read(skill, text)
        assert all(0 <= each.start < each.end <= len(text.folded) for each in mentions)


def test_no_more_than_fifty_quotations_are_values(fillers):
    mentions = fillers["zh"].read("music", Text.of("播放" + "《好》" * 51))
    assert sum(each.readings["song"] == "好" for each in mentions) == 50
