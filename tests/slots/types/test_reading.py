"""Properties of the grammar as a whole, on generated and on hostile text."""

import json
import re
import subprocess
import sys
from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lingbot_map.slots.base import Context, Money
from lingbot_map.slots.types import grammar
from lingbot_map.slots.types.reading import Reader
from lingbot_map.slots.types.vocabulary import value_data
from lingbot_map.text.folding import Text

NOW = datetime(2027, 3, 13, 22, tzinfo=ZoneInfo("America/New_York"))
FIGURES = "0 1 2 07 12 24 30 31 99 730 2027 9999 1.5 0.001 1,000 10:30 25:61 2027-02-30 1/0"
NUMERALS = "一 二 两 五 十 百 万 亿 零 几 one two twenty hundred million third point a"


def rule_words(language):
    rules = re.sub(
        r"(=>|\?).*|[A-Z_]+(:\w+)?", "", "\n".join(value_data(language)["rules"].values())
    )
    return sorted(set(re.findall(r"[^\s|()\[\]]+", rules)))


pieces = st.one_of(
    st.sampled_from(rule_words("zh")),
    st.sampled_from(rule_words("en")),
    st.sampled_from(f"{FIGURES} {NUMERALS} {'9' * 39}".split()),
    st.characters(),
)
messages = st.builds(str.join, st.sampled_from(["", " "]), st.lists(pieces, max_size=7))
languages = st.sampled_from(["zh", "en"])


def check_contract(kind, texts, now=NOW, prefer="future"):
    memo = None
    for text in map(Text.of, texts):
        done = 0
        for found in kind.find(text):
            assert done <= found.start < found.end <= len(text.folded)
            assert found.value in {found.value}
            done = found.end
            values, memo = kind.resolve(found.value, Context(now, prefer, memo=memo))
            memo = json.loads(json.dumps(memo))
            for value in values:
                assert (
                    kind.from_json(json.loads(json.dumps(kind.to_json(value), allow_nan=False)))
                    == value
                )
                assert kind.show(value, "zh", now)
                assert kind.show(value, "en", now)


@settings(max_examples=300)
@given(st.lists(messages, min_size=1, max_size=2), st.sampled_from(["future", "past"]))
def test_any_text_keeps_the_contract(types, texts, prefer):
    for kind in types.values():
        check_contract(kind, texts, prefer=prefer)


@given(languages, st.datetimes(datetime(1990, 1, 1), datetime(2100, 1, 1)))
def test_what_is_shown_reads_back(say, types, language, moment):
    now = NOW.replace(tzinfo=ZoneInfo("Asia/Tokyo"), month=1, day=1, hour=0)
    moment = moment.replace(microsecond=0, tzinfo=now.tzinfo)
    values = {
        "datetime": moment,
        "date": moment.date(),
        "time": moment.time(),
        "duration": timedelta(days=moment.day - 1, hours=moment.hour, minutes=moment.minute),
        "money": Money(Decimal(f"{moment.year}.{moment.second:02}"), "EUR"),
    }
    for name, value in values.items():
        shown = types[name].show(value, language, now)
        assert say(name, shown, now=now) == [types[name].to_json(value)]


def in_han(number):
    for scale, name in ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= scale:
            count, rest = divmod(number, scale)
            gap = "零" * (rest < scale // 10)
            return in_han(count) + name + (gap + in_han(rest) if rest else "")
    return "零一二三四五六七八九"[number]


def in_english(number):
    words = dict(
        pair.split("=")[::-1] for pair in value_data("en")["numerals"]["cardinals"].split()
    )
    for scale in (10**9, 10**6, 1000, 100):
        if number >= scale:
            count, rest = divmod(number, scale)
            tail = f" {'and ' * (rest < 100)}{in_english(rest)}" if rest else ""
            return f"{in_english(count)} {words[str(scale)]}{tail}"
    return words.get(str(number)) or f"{words[str(number // 10 * 10)]}-{words[str(number % 10)]}"


@given(st.integers(0, 10**12 - 1) | st.integers(0, 200_000))
def test_spelled_numbers_read_back(say, number):
    for text in (in_han(number), in_english(number), f"{number:,}"):
        assert say("integer", text) == [number]


@pytest.mark.parametrize(
    "piece",
    [
        "1 ",
        "12, ",
        "一",
        "三点",
        "one ",
        "1 hour ",
        "5pm ",
        "1/",
        "a1",
        "1-",
        "$",
        "and a half ",
        "明天",
        "3 min before ",
    ],
)
def test_work_is_linear_in_the_message(monkeypatch, piece):
    reader, walk, walks = Reader(chinese=True), grammar._walk, []
    monkeypatch.setattr(grammar, "_walk", lambda *place: walks.append(1) or walk(*place))
    counts = []
    for size in (1000, 4000):
        reader.read(piece * (size // len(piece)))
        counts.append(len(walks) - sum(counts))
    assert counts[1] <= 4.5 * counts[0] + 10
    assert counts[1] < 30 * 4000


def test_two_hundred_numbers_are_all_found(say):
    assert say("integer", "; ".join(map(str, range(200)))) == list(range(200))


def test_no_grammar_is_read_until_a_message_needs_it():
    program = """
from lingbot_map.slots.types import built_in_types
from lingbot_map.text.folding import Text
from lingbot_map.text.lexicon import Lexicon, language_data
assert built_in_types(Lexicon())["integer"].find(Text.of("26"))[0].value == 26
assert language_data.cache_info().currsize == 0
"""
    subprocess.run([sys.executable, "-c", program], check=True)
