from datetime import UTC, datetime

import pytest

from lingbot_map.mapfile.specs import EntitySpec
from lingbot_map.slots.base import Context
from lingbot_map.slots.entities import EntityType
from lingbot_map.text.folding import Text


def entity(*names, pattern=None, **synonyms):
    return EntityType(EntitySpec(values=dict.fromkeys(names, ()) | synonyms, pattern=pattern))


def found(kind, message):
    """Each value, with a question mark if it is weak."""
    return [f"{each.value}{'?' * each.weak}" for each in kind.find(Text.of(message))]


@pytest.mark.parametrize(
    ("message", "values"),
    [
        ("a C# course", ["C#"]),
        ("C++, then c.", ["C++", "C"]),
        ("Ｃ＃和.net", ["C#", ".NET"]),
        ("asp.net", []),
        ("F# or vitamin B", []),
        ("cobol", []),
    ],
)
def test_marks_are_part_of_a_name(message, values):
    assert found(entity("C", "C#", "C++", ".NET", "F"), message) == values


def test_synonyms_give_the_listed_value_and_the_longest_name_wins():
    cities = entity("York", "New York", 北京=("帝都", "Beijing"))
    assert found(cities, "NEW YORK, york, 帝都 or beijing") == ["New York", "York", "北京", "北京"]


def test_a_shared_synonym_gives_rivals():
    people = entity("Sam", Ann=("boss", "Sam"), Bo=("boss",), Cy=("boss",))
    (boss,), (sam,) = people.find(Text.of("boss")), people.find(Text.of("sam"))
    context = Context(datetime(2027, 1, 1, tzinfo=UTC))
    assert people.resolve(boss.value, context).values == ("Ann", "Bo", "Cy")
    assert people.resolve(sam.value, context).values == ("Sam",)


@pytest.mark.parametrize(
    ("message", "values"),
    [
        ("tomatoes and cherries", ["tomato", "cherry"]),
        ("peaches", ["peach"]),
        ("an egg", ["eggs?"]),
        ("one berry", ["berries?"]),
        ("1 egg", ["eggs"]),
        ("Don's", ["Don"]),
        ("don't", []),
        ("o'don", []),
        ("2 large lattes", ["Latte"]),
        ("20 to Carlos", []),
        ("st louis wifi", ["St. Louis", "wi-fi"]),
    ],
)
def test_plurals_possessives_and_punctuation(message, values):
    names = ("tomato", "cherry", "peach", "eggs", "berries", "Don", "Latte", "Carlo")
    assert found(entity(*names, "St. Louis", "wi-fi"), message) == values


def test_a_name_that_is_also_a_small_word_is_sure_only_in_its_own_case():
    states = entity("OR", "US")
    assert found(states, "ship to OR") == ["OR"]
    assert found(states, "send us one or two") == ["US?", "OR?"]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("Bostno", ["Boston?"]),
        ("Bostn", ["Boston?"]),
        ("Bosston", ["Boston?"]),
        ("Chicogo", ["Chicago?"]),
        ("newyork", ["New York?"]),
        ("Philadelphai", ["Philadelphia"]),
        ("Philadelphi", ["Philadelphia"]),
        ("Bolton", []),
        ("Daniela", []),
        ("Irak", []),
        ("Gambia", []),
        ("Niger", []),
        ("Meeting Room C", []),
        ("Marina", []),  # one slip from two names
    ],
)
def test_a_slip_is_forgiven_but_another_name_is_not(typed, values):
    names = ("Boston", "Chicago", "New York", "Philadelphia", "Daniel", "Iraq", "Zambia", "Nigeria")
    assert found(entity(*names, "Meeting Room B", "Martina", "Mariana"), typed) == values


def test_a_hundred_thousand_values():
    items = entity(*(f"item {number}" for number in range(100_000)), "screwdriver")
    assert found(items, "item 99999, item 100000, a screwdirver") == ["item 99999", "screwdriver"]


@pytest.mark.parametrize(
    ("pattern", "message", "values"),
    [
        ("BK[0-9]{4}", "cancel bk1234", ["BK1234"]),
        ("BK[0-9]{4}", "订单ＢＫ１２３４的", ["BK1234"]),
        ("^BK[0-9]{4}$", "it is BK1234.", ["BK1234"]),
        ("BK[0-9]{4}", "it is bk 1234", ["BK1234?"]),
        ("BK[0-9]{4}", "ABK1234 BK12345", []),
        ("[a-z]{2}[0-9]", "AB1", ["ab1"]),
        ("[A-Za-z]{2}[0-9]", "aB1", ["aB1"]),
        ("[0-9]{4}|[0-9]{6}", "001001", ["001001"]),
        ("[0-9]{4,12}", "12345678901234", []),
        ("[0-9]{4}", "2026-12-01, 3.1415 or 1234,567", []),
        ("[0-9]{4}", "1001,1002", ["1001", "1002"]),
        ("1[0-9]{10}", "it is 138 0013 8000", ["13800138000?"]),
        ("[0-9]*", "none", []),
        ("(a+)+b", "a" * 4000, []),
    ],
)
def test_patterns(pattern, message, values):
    assert found(entity(pattern=pattern), message) == values
