import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.text.folding import Text, bare, blank, fold, printable

ANY_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from(" \n\u200b訂ß½"))


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("Ｗｉ\u200bＦｉ", "wifi"),
        ("查訂單", "查订单"),
        ("Café  CAFE\u0301", "cafe cafe"),
        ("don’t", "don't"),
        ("a\r\nb\u3000c", "a\nb c"),
    ],
)
def test_fold(typed, folded):
    assert fold(typed) == folded


@pytest.mark.parametrize(
    ("folded", "expected"),
    [
        ("what's up?!", "whats up"),
        ("c# and c++", "c# and c++"),
        ("打开 wifi", "打开wifi"),
        ("👍", "👍"),
    ],
)
def test_bare(folded, expected):
    assert bare(folded) == expected


def test_a_slice_keeps_the_users_characters():
    assert Text.of("a\u200bB  交Q1預算").slice(3, 8) == Text("交Q1預算", "交q1预算")


def test_blank_takes_overlapping_spans():
    assert blank("abcdefg", [(3, 5), (1, 4), (2, 3)]) == "a||||fg"


@given(ANY_TEXT)
def test_every_folded_character_has_its_origin(typed):
    text = Text.of(typed)
    origins = text.origins()
    assert len(origins) == len(text.folded) + 1
    assert origins == sorted(origins)
    assert len(printable(typed).encode()) >= len(typed)
