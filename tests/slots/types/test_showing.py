from datetime import date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from lingbot_map.slots.base import DateRange, Money

ZONE = ZoneInfo("America/New_York")
NOW = datetime(2027, 1, 6, 10, tzinfo=ZONE)


@pytest.mark.parametrize(
    ("name", "value", "chinese", "english"),
    [
        ("integer", 2027, "2027", "2027"),
        ("number", 0.00001, "0.00001", "0.00001"),
        ("percent", 12.5, "12.5%", "12.5%"),
        ("boolean", False, "否", "no"),
        ("money", Money(Decimal("1200.50"), "USD"), "1200.50美元", "$1,200.50"),
        ("money", Money(Decimal("3.5"), "CNY"), "3.5元", "¥3.50"),
        ("money", Money(Decimal(-5), "CHF"), "-5 CHF", "-5 CHF"),
        ("money", Money(Decimal(5000)), "5000", "5,000"),
        ("duration", timedelta(hours=2.5), "2个半小时", "2 hours 30 minutes"),
        ("duration", timedelta(days=1, seconds=1.5), "1天1.5秒", "1 day 1.5 seconds"),
        ("duration", timedelta(), "0秒", "0 seconds"),
        ("date", date(2027, 1, 7), "明天", "tomorrow"),
        ("date", date(2027, 1, 20), "1月20日", "Wednesday, January 20"),
        ("date", date(2028, 1, 3), "2028年1月3日", "Monday, January 3, 2028"),
        ("time", time(0, 5), "凌晨0点05分", "12:05 am"),
        ("time", time(12, 30), "中午12点半", "12:30 pm"),
        ("time", time(19, 0, 9), "晚上7点00分09秒", "7:00:09 pm"),
        ("datetime", NOW.replace(day=8, hour=15), "后天下午3点", "Friday, January 8 at 3 pm"),
        ("datetime", time(8), "早上8点", "8 am"),
        ("datetime", date(2027, 1, 6), "今天", "today"),
        (
            "datetime",
            datetime.fromisoformat("2027-11-07T01:30-05:00"),
            "11月7日凌晨1点半 EST",
            "Sunday, November 7 at 1:30 am EST",
        ),
        (
            "date_range",
            DateRange(date(2027, 3, 1), date(2027, 3, 9)),
            "3月1日至3月9日",
            "March 1 to March 9",
        ),
        ("date_range", DateRange(date(2027, 1, 5), date(2027, 1, 5)), "昨天", "yesterday"),
    ],
)
def test_values_are_shown_as_people_write_them(types, name, value, chinese, english):
    assert [types[name].show(value, language, NOW) for language in ("zh", "en")] == [
        chinese,
        english,
    ]
