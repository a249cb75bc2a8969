from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from lingbot_map.slots.base import Context
from lingbot_map.text.folding import Text

NEW_YORK = ZoneInfo("America/New_York")
BEFORE_SPRING = datetime(2027, 3, 13, 22, tzinfo=NEW_YORK)
BEFORE_AUTUMN = datetime(2027, 11, 6, 22, tzinfo=NEW_YORK)


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["tomorrow", "3pm"], "01-07T15:00"),
        (["明天三点", "下午"], "01-07T15:00"),
        (["tomorrow at 3", "am"], "01-07T03:00"),
        (["tomorrow at 3", "in the afternoon"], "01-07T15:00"),
        (["明天下午", "三点"], "01-07T15:00"),
        (["tonight", "8"], "01-06T20:00"),
        (["tomorrow at 3pm", "make it 4pm"], "01-07T16:00"),
        (["tomorrow at 3pm", "make it 4"], "01-07T16:00"),
        (["tomorrow at 2pm", "make it 9"], "01-07T21:00"),
        (["tomorrow at 11am", "make it 1"], "01-07T13:00"),
        (["tomorrow at 3pm", "Friday instead"], "01-08T15:00"),
        (["tomorrow at 3pm", "Friday instead", "make it 4"], "01-08T16:00"),
        (["tomorrow at 8am", "no, pm"], "01-07T20:00"),
        (["tomorrow at 3pm", "same time on Friday"], "01-08T15:00"),
        (["明天下午三点", "改成后天下午"], "01-08T15:00"),
        (["明天下午三点", "改成上午十点"], "01-07T10:00"),
        (["下周三下午三点", "改成周五"], "01-15T15:00"),
        (["March 3 at 2pm", "make it the 5th"], "03-05T14:00"),
        (["next week at 3pm", "Friday"], "01-15T15:00"),
        (["春节下午三点", "2月6日"], "02-06T15:00"),
        (["feb 30 at 3pm", "feb 28"], "02-28T15:00"),
        (["tomorrow at 25:00", "3pm"], "01-07T15:00"),
        (["in 2 hours", "tomorrow instead"], "01-07T12:00"),
        (["9pm", "make it 8"], "01-06T20:00"),
        (["9am", "make it 11"], "01-06T11:00"),
        (["下午提醒我三点开会"], "01-06T15:00"),
        (["明天下午三点，不对，四点", "四点"], "01-07T16:00"),
    ],
)
def test_later_messages_change_one_part_and_keep_the_rest(say, messages, expected):
    assert say("datetime", *messages) == [f"2027-{expected}:00+00:00"]


@pytest.mark.parametrize(
    "messages",
    [
        ["tomorrow at 3pm", "tomorrow morning"],
        ["明天下午三点", "改成晚上"],
        ["feb 30 at 3pm", "4pm"],
    ],
)
def test_a_change_that_leaves_the_moment_open_gives_no_value(say, messages):
    assert say("datetime", *messages) == []


def test_a_time_keeps_its_half_and_a_date_its_month(say):
    assert say("time", "早上七点", "改成八点") == ["08:00:00"]
    assert say("time", "tomorrow at 7", "pm") == ["19:00:00"]
    assert say("date", "3月3号", "改成5号") == ["2027-03-05"]
    assert say("date", "tomorrow", "the 5th") == ["2027-02-05"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("date", "friday", "2027-01-01"),
        ("date", "3月5日", "2026-03-05"),
        ("date", "the 20th", "2026-12-20"),
        ("date", "next friday", "2027-01-15"),
        ("time", "at 11", "23:00:00"),
        ("datetime", "3pm", "2027-01-05T15:00:00+00:00"),
        ("datetime", "today at 8", "2027-01-06T08:00:00+00:00"),
        ("datetime", "wednesday 3pm", "2026-12-30T15:00:00+00:00"),
        ("date_range", "in march", {"start": "2026-03-01", "end": "2026-03-31"}),
        ("date_range", "the weekend", {"start": "2027-01-02", "end": "2027-01-03"}),
    ],
)
def test_prefer_past_takes_the_last_such_moment(say, name, text, expected):
    assert say(name, text, prefer="past") == [expected]


def test_bounds_settle_the_half_of_the_day(say):
    hours = {"low": "08:00", "high": "18:00"}
    assert say("time", "9", **hours) == ["09:00:00"]
    assert say("time", "7pm", **hours) == []
    assert say("datetime", "明天三点", **hours) == ["2027-01-07T15:00:00+00:00"]
    assert say("time", "11", low="22:00", high="2:00") == ["23:00:00"]
    assert say("time", "11pm", high="24:00") == ["23:00:00"]
    assert say("datetime", "tomorrow at 3", low="9:00") == ["2027-01-07T15:00:00+00:00"]


def test_days_and_moments_bound_dates_and_datetimes(say):
    assert say("date", "昨天", low="今天") == []
    assert say("date", "01/02/2027", low="today") == ["2027-02-01"]
    assert say("datetime", "tomorrow 11pm", high="tomorrow") == ["2027-01-07T23:00:00+00:00"]
    assert say("datetime", "friday 1am", high="tomorrow") == []
    assert say("datetime", "in 10 minutes", low="in 1 hour") == []
    assert say("datetime", "today 9am", low="now") == []
    assert say("date_range", "last month", low="this year") == []


@pytest.mark.parametrize("name", ["date", "time", "datetime", "date_range", "duration", "money"])
def test_a_bound_that_is_no_value_is_none(types, name):
    assert types[name].bound("soon", Context(BEFORE_SPRING)) is None


@pytest.mark.parametrize(
    ("text", "now", "expected"),
    [
        ("tomorrow 2:30am", BEFORE_SPRING, []),
        ("tomorrow 9am", BEFORE_SPRING, ["03-14T09:00:00-04:00"]),
        ("in 6 hours", BEFORE_SPRING, ["03-14T05:00:00-04:00"]),
        ("tomorrow 1:30am", BEFORE_AUTUMN, ["11-07T01:30:00-04:00", "11-07T01:30:00-05:00"]),
        ("in 4 hours", BEFORE_AUTUMN, ["11-07T01:00:00-05:00"]),
        ("in 1 day at 10pm", BEFORE_AUTUMN, ["11-07T22:00:00-05:00"]),
        ("tomorrow 3pm PST", BEFORE_AUTUMN, ["11-07T18:00:00-05:00"]),
        ("北京时间11月9日上午9点", BEFORE_AUTUMN, ["11-08T20:00:00-05:00"]),
        ("nov 9 3pm utc-3", BEFORE_AUTUMN, ["11-09T13:00:00-05:00"]),
    ],
)
def test_zones_and_daylight_saving(say, text, now, expected):
    assert say("datetime", text, now=now) == [f"2027-{value}" for value in expected]


def test_a_time_of_day_exists_even_when_tonight_skips_it(say):
    assert say("time", "2:30am", now=BEFORE_SPRING) == ["02:30:00"]


def test_after_midnight_tonight_is_the_night_that_has_begun(say):
    now = datetime(2027, 1, 6, 0, 30, tzinfo=UTC)
    assert say("datetime", "tonight at 2am", now=now) == ["2027-01-06T02:00:00+00:00"]


@pytest.mark.parametrize(
    ("day", "text", "expected"),
    [(9, "in 1 business day", 11), (10, "in 5 business days", 15), (10, "1 business day ago", 8)],
)
def test_working_days_from_a_weekend(say, day, text, expected):
    assert say("date", text, now=datetime(2027, 1, day, tzinfo=UTC)) == [f"2027-01-{expected:02}"]


@pytest.mark.parametrize(
    ("name", "text", "spans"),
    [
        ("date", "明天下午三点开会", ["明天"]),
        ("time", "明天下午三点开会", ["下午三点"]),
        ("time", "今晚8点钟", ["8点钟"]),
        ("time", "for the 13th at 5", ["5"]),
        ("date", "fly on friday at 5", ["friday"]),
        ("datetime", "call me on friday at 5pm please", ["friday at 5pm"]),
        ("datetime", "ping me in 20 minutes", ["in 20 minutes"]),
        ("duration", "for an hour and a half", ["an hour and a half"]),
        ("date", "从3月3号到5号", ["3月3号", "5号"]),
        ("date_range", "from jan 10 to 15", ["jan 10 to 15"]),
        ("money", "send $20 to bob", ["$20"]),
        ("integer", "调到26度", ["26"]),
    ],
)
def test_spans_hold_the_value_and_no_role_word(types, name, text, spans):
    text = Text.of(text)
    assert [text.folded[found.start : found.end] for found in types[name].find(text)] == spans


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["sometime next week", "friday"], "2027-01-15"),
        (["march", "the 5th"], "2027-03-05"),
        (["下个月", "20号"], "2027-02-20"),
        (["april 31", "the 30th"], "2027-04-30"),
        (["01/02/2027", "february"], "2027-02-01"),
    ],
)
def test_a_week_or_month_narrows_the_day_that_follows(say, messages, expected):
    assert say("date", *messages) == [expected]
    assert say("datetime", *messages, "9am") == [f"{expected}T09:00:00+00:00"]
