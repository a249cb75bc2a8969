import pytest

from lingbot_map.slots.types import built_in_types
from lingbot_map.slots.types.lexing import MAX_NUMERAL_LENGTH
from lingbot_map.text.folding import Text
from lingbot_map.text.lexicon import Lexicon


@pytest.mark.parametrize(
    ("name", "text", "weak"),
    [
        ("integer", "26", False),
        ("integer", "2.5", False),
        ("integer", "a ticket", True),
        ("integer", "一个", True),
        ("integer", "一桶", False),
        ("money", "40", True),
        ("money", "$40", False),
        ("percent", "make it 40", True),
        ("duration", "20", True),
        ("time", "七", True),
        ("time", "at 7", False),
        ("time", "pm", True),
        ("date", "15", True),
        ("boolean", "yes", True),
    ],
)
def test_only_values_that_need_a_question_are_weak(types, name, text, weak):
    assert [found.weak for found in types[name].find(Text.of(text))] == [weak]


def test_a_correction_keeps_the_currency_and_the_unit(say):
    assert say("money", "$20", "make it 50") == [{"amount": "50", "currency": "USD"}]
    assert say("money", "$20", "50 euros") == [{"amount": "50", "currency": "EUR"}]
    assert say("duration", "10 minutes", "make it 15") == [900]
    assert say("duration", "20", "分钟") == [1200]
    assert say("duration", "minutes") == []


def test_bounds_as_authors_write_them(say):
    assert say("money", "$9000", low="1", high="5000") == []
    assert say("money", "5000元", low="1", high="$5,000") == [{"amount": "5000", "currency": "CNY"}]
    assert say("duration", "3 hours", high="2 hours") == []
    assert say("duration", "2 minutes", low="60", high="120") == [120]
    assert say("number", "-3", low="-2.5") == []
    assert say("percent", "0%", low="0", high="50%") == [0]


@pytest.mark.parametrize("digit", ["7", "七"])
def test_a_numeral_past_the_limit_is_no_value(say, digit):
    assert say("integer", digit * MAX_NUMERAL_LENGTH) == [int("7" * MAX_NUMERAL_LENGTH)]
    assert say("integer", digit * (MAX_NUMERAL_LENGTH + 1)) == []


def test_a_duration_past_the_limit_is_no_value(say):
    assert say("duration", "1000 years") == [1000 * 365 * 86_400]
    assert say("duration", "1001 years") == []


def test_a_chinese_map_reads_bare_figures_the_chinese_way():
    (found,) = built_in_types(Lexicon("zh"))["date"].find(Text.of("12/1"))
    assert (found.value.month, found.value.day, found.value.either_order) == (12, 1, 0)


def test_a_map_can_add_its_own_yes():
    boolean = built_in_types(Lexicon("en", {"yes": ["righto"]}))["boolean"]
    assert [found.value for found in boolean.find(Text.of("Righto!"))] == [True]
