from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import DateRange, Money
from tests.dispatch.support import ORDER, echo

NOW = datetime(2027, 1, 6, 10, tzinfo=UTC)
SLOTS = ORDER | {
    "count": {"type": "integer", "min": 1, "max": 9, "default": "two"},
    "cities": {"type": "city", "multiple": True},
    "day": {"type": "date"},
}
DAYS = st.dates(date(1990, 1, 1), date(2090, 1, 1))
VALUES = {
    "string": st.text(min_size=1),
    "integer": st.integers(-(10**12), 10**12),
    "number": st.floats(-1e9, 1e9),
    "percent": st.integers(0, 100),
    "boolean": st.booleans(),
    "date": DAYS,
    "time": st.times().map(lambda moment: moment.replace(microsecond=0, fold=0)),
    "datetime": st.builds(
        datetime.combine, DAYS, st.sampled_from([time(3), time(15, 4, 5)]), st.just(UTC)
    ),
    "duration": st.integers(1, 10**7).map(lambda seconds: timedelta(seconds=seconds)),
    "money": st.builds(
        Money, st.decimals(0, 10**6, places=2), st.sampled_from([None, "USD", "CNY"])
    ),
    "date_range": DAYS.map(lambda day: DateRange(day, day + timedelta(days=40))),
}


def test_values_are_read_as_a_users_would_be_and_defaults_fill_the_rest(build):
    dispatcher = build({"book": {"slots": SLOTS}}, {"book": echo})
    slots = {"order_id": 12345, "cities": ["Peking", "paris"], "day": "tomorrow", "count": None}
    assert dispatcher.call("book", slots, now=NOW).data == {
        "order_id": "12345",
        "count": 2,
        "cities": ["Beijing", "Paris"],
        "day": date(2027, 1, 7),
    }
    more = {"order_id": "12345", "cities": "Oslo"}
    assert dispatcher.call("book", more, entities={"city": ["Oslo"]}).data["cities"] == ["Oslo"]


@pytest.mark.parametrize(
    ("change", "slot"),
    [
        ({"order_id": None}, "order_id"),
        ({"order_id": "123456"}, "order_id"),
        ({"order_id": ["12345", "23456"]}, "order_id"),
        ({"count": 10}, "count"),
        ({"count": 2.5}, "count"),
        ({"count": True}, "count"),
        ({"cities": ["Paris", "Atlantis"]}, "cities"),
        ({"colour": "red"}, None),
    ],
)
def test_a_value_that_does_not_fit_runs_nothing(build, change, slot):
    result = build({"book": {"slots": SLOTS}}, {"book": echo}).call(
        "book", {"order_id": "12345"} | change
    )
    assert (result.status, result.error.code, result.error.slot) == ("error", "bad_slot", slot)


@pytest.mark.parametrize("kind", VALUES)
def test_a_python_value_and_its_json_form_arrive_unchanged(build, kind):
    dispatcher = build({"take": {"slots": {"value": {"type": kind}}}}, {"take": echo})

    @given(VALUES[kind])
    def check(value):
        result = dispatcher.call("take", {"value": value}, now=NOW)
        assert result.data == {"value": value}
        again = dispatcher.call("take", result.call.to_dict()["slots"], now=NOW)
        assert again.data == {"value": value}

    check()


def test_money_keeps_its_digits(build):
    dispatcher = build({"pay": {"slots": {"amount": {"type": "money"}}}}, {"pay": echo})
    amount = dispatcher.call("pay", {"amount": Money(Decimal("200.50"), "CNY")}).data["amount"]
    assert str(amount.amount) == "200.50"
