from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.text.clauses import Splitter, quoted_spans
from lingbot_map.text.grammar import Grammar
from lingbot_map.text.lexicon import LANGUAGES, Lexicon, language_data

SPLITTER, GRAMMAR = Splitter(Lexicon()), Grammar(Lexicon())
WORDS = [
    "and",
    "then",
    "然后",
    "别",
    "再",
    "不",
    "关",
    ",",
    ".",
    " ",
    '"',
    "《",
    "》",
    "1",
    "x",
    "off",
]


def clauses(folded):
    return [folded[p.start : p.end] for p in SPLITTER.pieces(folded, quoted_spans(folded))]


@pytest.mark.parametrize(
    ("folded", "expected"),
    [
        ("pay 1,200.50 at 5 p.m. and then see dr. who", ["pay 1,200.50 at 5 p.m.", "see dr. who"]),
        ("别再响了,查物流和发票", ["别再响了", "查物流", "发票"]),
        ("play 'salt and pepper'. thanks", ["play 'salt and pepper'", "thanks"]),
        ("tea rather than coffee", ["tea", "rather than coffee"]),
        ("...", []),
    ],
)
def test_pieces(folded, expected):
    assert clauses(folded) == expected


@pytest.mark.parametrize(
    ("folded", "negator", "undoing"),
    [
        ("please don't water the lawn", "don't", None),
        ("i no longer need a taxi", "no longer need", None),
        ("发票不用了", "不用", None),
        ("窗帘不关", "不", "关"),
        ("how do i cancel the alarm", None, "cancel"),
        ("turn the alarm off", None, "off"),
        ("把闹钟删了", None, "删"),
        ("don't forget to water the lawn", None, None),
        ("my card isn't working", None, None),
        ("i did not order this", None, None),
        ("where is the bus stop", None, None),
        ("i think that my payment was stopped", None, None),
        ("来杯咖啡不要糖", None, None),
        ("特别冷要不要开窗", None, None),
        ("门打不开", None, None),
        ("嘉峪关天气", None, None),
        ("比赛几点结束", None, None),
    ],
)
def test_what_negates_or_undoes_a_request(folded, negator, undoing):
    shape = GRAMMAR.shape(folded)
    found = [span and folded[slice(*span)] for span in (shape.negator, shape.undoing)]
    assert found == [negator, undoing]


@given(st.lists(st.sampled_from(WORDS), max_size=30).map("".join))
def test_pieces_are_in_order_and_each_has_a_shape(folded):
    pieces = SPLITTER.pieces(folded, quoted_spans(folded))
    assert all(one.end <= other.start for one, other in pairwise(pieces))
    for piece in pieces:
        shape = GRAMMAR.shape(folded[piece.start : piece.end])
        assert all(0 <= s[0] < s[1] <= piece.end for s in (shape.verb, shape.negator) if s)


@pytest.mark.parametrize("part", ["words", "prompts"])
def test_the_languages_have_the_same_lists(part):
    assert len({frozenset(language_data(language, part)) for language in LANGUAGES}) == 1
