"""The type date_range."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from lingbot_map.slots.base import Context, DateRange, Found, Resolved
from lingbot_map.slots.types.days import (
    Day,
    add_months,
    calendar_offset,
    dates,
    day_of,
    monday_of,
    orders,
)
from lingbot_map.slots.types.grammar import Fields
from lingbot_map.slots.types.mentions import continued
from lingbot_map.slots.types.reading import NO_VALUE, GrammarType, Reading
from lingbot_map.slots.types.showing import show_range

_WANTED = frozenset({"PERIOD"})
_HIDING = NO_VALUE | {"MEASURE", "MONEY", "PERCENT", "DURATION", "OPEN_PERIOD"}
_ONE_DAY = timedelta(1)
_TODAY = Day(day_shift=0)


class Stretch(NamedTuple):
    """A day, or the week, month, quarter, half year or year that `day` points to."""

    day: Day
    unit: str = "day"
    first: int | None = None  # only these days of the week or month: a weekend, 上旬
    last: int | None = None


class Period(NamedTuple):
    start: Stretch
    end: Stretch | None = None
    seek: str | None = None  # overrules the slot's preference: "since March" looks back
    length: tuple[int, int] | None = None  # months and days from the start, or back from it
    only: str | None = None  # start or end, if the other one is left to the conversation
    two_days: bool = False  # "Monday and Tuesday" is a range, and "Monday and Friday" is none


_MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12}


def _stretch(fields: Fields) -> Stretch:
    day = day_of(fields) or Day()
    return Stretch(day, fields.get("stretch", "day"), fields.get("first"), fields.get("last"))


def _period(fields: Fields) -> Period:
    start = _stretch(fields["start"]) if "start" in fields else Stretch(_TODAY)
    if "length" in fields:
        length = calendar_offset({**fields, "offset": fields["length"]})
        return Period(start, length=length)
    if "end" not in fields and "open" not in fields:
        return Period(start, only=fields.get("only"))
    end = _stretch(fields["end"]) if "end" in fields else Stretch(_TODAY)
    if start.unit == end.unit == "day":
        end = end._replace(day=continued(end.day, start.day))
        if start.day == Day(weekday=start.day.weekday) and (start.day.weekday or 7) < (
            end.day.weekday or 0
        ):
            start = start._replace(day=end.day._replace(weekday=start.day.weekday))
        if start.day == Day(day=start.day.day) and (start.day.day or 0) <= (end.day.day or 0):
            start = start._replace(day=end.day._replace(day=start.day.day))  # "3 to 5 March"
    if start.day.month and (start.day.year, start.day.year_shift) == (None, None) and end.day.year:
        is_wrapped = start.day.month > (end.day.month or 12)
        start = start._replace(day=start.day._replace(year=end.day.year - is_wrapped))
    return Period(
        start, end, fields.get("seek"), only=fields.get("only"), two_days="two_days" in fields
    )


def _ranges(stretch: Stretch, today: date, prefer: str) -> list[DateRange]:
    """One for each way to read it."""
    day = stretch.day
    if stretch.unit == "day":
        days = (next(dates(order, today, prefer), None) for order in orders(day))
        return [DateRange(each, each) for each in days if each]
    if stretch.unit == "week":
        anchor = next(dates(day, today, prefer), None) if day.week_shift is None else None
        start = monday_of(anchor or today) + timedelta(7 * (day.week_shift or 0))
        if day == Day() and prefer == "past" and (stretch.first or 1) > today.isoweekday():
            start -= timedelta(7)  # "the weekend"
        end = start + timedelta(6)
    else:
        start = _first_day(day, _MONTHS[stretch.unit], today, day.seek or prefer)
        end = add_months(start, _MONTHS[stretch.unit]) - _ONE_DAY
    if stretch.last:
        end = min(end, start + timedelta(stretch.last - 1))
    return [DateRange(start + timedelta((stretch.first or 1) - 1), end)]


def _first_day(day: Day, months: int, today: date, seek: str) -> date:
    year = day.year if day.year_shift is None else today.year + day.year_shift
    if year is not None:
        return date(year, day.month or 1, 1)
    current = date(today.year, today.month - (today.month - 1) % months, 1)
    if day.month is None:
        return add_months(current, (day.month_shift or 0) * months)
    if seek in ("past", "back"):
        return add_months(current, -((current.month - day.month) % 12 or 12 * (seek == "back")))
    date(today.year, day.month, 1)  # refuses a 13th month
    return add_months(current, (day.month - current.month) % 12 or 12 * (seek == "ahead"))


def _settle(period: Period, today: date, prefer: str) -> list[DateRange]:
    starts = _ranges(period.start, today, period.seek or prefer)
    if period.length:
        edges = [
            (each.start, add_months(each.start, period.length[0]) + timedelta(period.length[1]))
            for each in starts
        ]
        return [
            DateRange(day, far - _ONE_DAY) if far > day else DateRange(far + _ONE_DAY, day)
            for day, far in edges
            if far != day
        ]
    if period.end is None:
        return starts
    first, last = period.start.day, period.end.day
    if (
        first.month
        and (first.year, first.month) == (last.year, last.month)
        and (last.day or 99) < (first.day or 0)
    ):
        return []  # a slip, more likely than 360 days
    pairs = _pairs(starts, period.end, today)
    if period.two_days:
        return [pair for pair in pairs if pair.end - pair.start == _ONE_DAY]
    if period.seek is None and prefer == "future":
        begun = _pairs(_ranges(period.start, today, "past"), period.end, today)
        if not pairs or (period.start.day.month and begun and begun[0].end >= today):
            return begun  # "from Monday to today", or "January 4 to 9" said on the 6th
    return pairs


def _pairs(starts: list[DateRange], end: Stretch, today: date) -> list[DateRange]:
    """The shortest range. The end is counted from the start, unless its words count from today."""
    day = end.day
    is_relative = (day.year_shift, day.month_shift, day.week_shift, day.day_shift, day.seek) != (
        None,
    ) * 5
    pairs = [
        DateRange(start.start, last.end)
        for start in starts
        for last in _ranges(end, today if is_relative else start.start, "future")
        if start.start <= last.end
    ]
    return sorted(pairs, key=lambda pair: pair.end - pair.start)[:1]


def _completed(period: Period, memo: dict[str, str]) -> Period:
    """With the end that was given before, if these words give just one."""
    known = {
        name: Stretch(Day(*date.fromisoformat(day).timetuple()[:3])) for name, day in memo.items()
    }
    if period.only == "start":
        return period._replace(end=known.get("end"))
    if period.only == "end":
        return period._replace(start=known.get("start", period.start))
    if known.keys() == {"start"} and period == Period(Stretch(period.start.day)):
        return Period(known["start"], period.start)
    return period


class DateRangeType(GrammarType):
    def _find(self, reading: Reading) -> Iterable[Found]:
        return [
            Found(*reading.span(phrase), _period(phrase.fields), phrase.weak)
            for phrase in reading.pick(_WANTED, _HIDING)
        ]

    def resolve(self, value: Any, context: Context) -> Resolved:
        memo = context.memo or {}
        try:
            ranges = _settle(_completed(value, memo), context.now.date(), context.prefer)
        except (ValueError, OverflowError):  # outside the calendar
            ranges = []
        if len(ranges) != 1:
            return Resolved(tuple(ranges), context.memo)
        if value.only == "start" and "end" not in memo:
            return Resolved((), {"start": ranges[0].start.isoformat()})
        return Resolved(tuple(ranges), self.to_json(ranges[0]))

    def in_range(self, value: Any, context: Context) -> bool:
        return (context.minimum is None or value.start >= context.minimum.start) and (
            context.maximum is None or value.end <= context.maximum.end
        )

    def to_json(self, value: Any) -> Any:
        return {"start": value.start.isoformat(), "end": value.end.isoformat()}

    def from_json(self, data: Any) -> Any:
        return DateRange(date.fromisoformat(data["start"]), date.fromisoformat(data["end"]))

    def show(self, value: Any, language: str, now: datetime) -> str:
        return show_range(value, language, now.date())
