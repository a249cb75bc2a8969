"""A day as a message gives it, and the dates that it can mean."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from lingbot_map.slots.types.grammar import Fields

_LEAP_YEAR_GAP = 8  # the longest wait for a February 29


class Day(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None  # -1 is the month's last
    weekday: int | None = None  # 1 is Monday
    nth: int | None = None  # of these weekdays in the month; -1 is the last
    year_shift: int | None = None  # next year is 1
    month_shift: int | None = None
    week_shift: int | None = None
    day_shift: int | None = None
    seek: str | None = None  # future or past, whatever the slot prefers; ahead or back skip today
    either_order: int = 0  # 01/02
    add_months: int = 0
    add_days: int = 0
    add_workdays: int = 0
    keep_weekday: int = 0  # "Monday in two weeks" goes to the Monday of that week


_NAMES = frozenset(Day._fields)
_LONGEST_OFFSET = 10**7


def day_of(fields: Fields) -> Day | None:
    given = {name: value for name, value in fields.items() if name in _NAMES}
    given |= {name: int(given[name]) for name in ("nth", "year") if name in given}
    if "skip" in fields:  # "two Sundays from now"
        given["add_days"] = 7 * (int(fields["skip"]) - 1)
    if "offset" in fields and not has_clock_offset(fields):
        given = given or {"day_shift": 0}
        months, days = calendar_offset(fields)
        workdays = int(fields["offset"].get("workdays", 0)) * fields.get("direction", 1)
        given |= {"add_months": months, "add_workdays": workdays}
        given["add_days"] = given.get("add_days", 0) + days
    return Day(**given) if given else None


def has_clock_offset(fields: Fields) -> bool:
    """Whether it counts elapsed time, as "in 36 hours" does, and not pages of the calendar."""
    offset = fields.get("offset", {})
    return "hours" in offset or "minutes" in offset or "seconds" in offset


def calendar_offset(fields: Fields) -> tuple[int, int]:
    offset, sign = fields["offset"], fields.get("direction", 1)
    months, part = divmod(
        min(offset.get("years", 0) * 12 + offset.get("months", 0), _LONGEST_OFFSET), 1
    )
    days = offset.get("weeks", 0) * 7 + offset.get("days", 0) + Decimal(part) * 30
    return sign * int(months), sign * int(min(days, _LONGEST_OFFSET))


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _add_workdays(day: date, count: int) -> date:
    """Counts Monday to Friday, and knows no holidays."""
    if not count:
        return day
    weekday = min(day.weekday(), 4 if count > 0 else 5)
    weeks, weekday = divmod(weekday + count, 5)
    return monday_of(day) + timedelta(7 * weeks + weekday)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def orders(day: Day) -> list[Day]:
    """Both ways to read 01/02."""
    if day.either_order and day.month != day.day:
        return [day, day._replace(month=day.day, day=day.month)]
    return [day]


def dates(day: Day, today: date, prefer: str) -> Iterator[date]:
    """The dates that fit, nearest first. None fits an impossible day."""
    step = -1 if (day.seek or prefer) in ("past", "back") else 1
    origin = today + timedelta(step) if day.seek in ("ahead", "back") else today
    try:
        for fit in _fits(day, origin, step):
            start = today if day.keep_weekday else fit
            moved = add_months(start, day.add_months) if day.add_months else start
            moved = _add_workdays(moved + timedelta(day.add_days), day.add_workdays)
            yield monday_of(moved) + timedelta(fit.weekday()) if day.keep_weekday else moved
    except (ValueError, OverflowError):  # outside the calendar
        return


def _fits(day: Day, today: date, step: int) -> Iterator[date]:
    if day.day_shift is not None:
        months = (day.year_shift or 0) * 12 + (day.month_shift or 0)  # 去年今天
        yield add_months(today, months) + timedelta(day.day_shift + 7 * (day.week_shift or 0))
    elif day.day is not None or day.nth is not None:
        yield from _in_months(day, today, step)
    elif day.weekday is None:
        return
    elif day.week_shift is not None:
        yield monday_of(today) + timedelta(day.week_shift * 7 + day.weekday - 1)
    else:
        first = today + timedelta(step * (step * (day.weekday - today.isoweekday()) % 7))
        yield from (first, first + timedelta(7 * step))


def _in_months(day: Day, today: date, step: int) -> Iterator[date]:
    year = day.year if day.year_shift is None else today.year + day.year_shift
    if day.month is not None:
        years = (
            [today.year + step * n for n in range(_LEAP_YEAR_GAP + 1)] if year is None else [year]
        )
        months = [(each, day.month) for each in years]
    else:
        shifts = range(0, 4 * step, step) if day.month_shift is None else [day.month_shift]
        today = today if year is None else add_months(today, 12 * (year - today.year))
        months = [add_months(today, shift).timetuple()[:2] for shift in shifts]
    fits = [fit for month in months if (fit := _in_month(day, *month))]
    if len(months) == 1:
        yield from fits
        return
    ahead = [fit for fit in fits if step * (fit - today).days >= 0]
    if day.weekday is None or day.nth:
        yield from ahead
        return
    # In "Friday the 8th" the two must agree, on the next such date or else the last.
    behind = _in_months(day._replace(weekday=None), today, -step)
    near = [*ahead[: 1 if day.month else 2], *list(behind)[:1]]
    yield from (fit for fit in near if fit.isoweekday() == day.weekday)


def _in_month(day: Day, year: int, month: int) -> date | None:
    if not 1 <= month <= 12:
        return None
    first_weekday, length = monthrange(year, month)
    if day.nth and day.weekday:
        numbers = range((day.weekday - 1 - first_weekday) % 7 + 1, length + 1, 7)
        number = numbers[day.nth - (day.nth > 0)] if day.nth <= len(numbers) else 0
    else:
        number = length if day.day == -1 else day.day or 0
    return date(year, month, number) if 1 <= number <= length else None
