"""A day or a time together with what earlier turns said of it."""

from datetime import date, timedelta
from itertools import islice
from typing import Any

from lingbot_map.slots.base import Context
from lingbot_map.slots.types import clocks
from lingbot_map.slots.types.clocks import Clock
from lingbot_map.slots.types.days import Day, dates, monday_of, orders
from lingbot_map.slots.types.mentions import Moment

Memo = dict[str, Any]


def _recalled(day: Day, memo: Memo, today: date) -> Day:
    """After "March 3", "the 5th" stays in March, and after 下周三, 周五 stays in that week."""
    if "month" in memo and day == Day(day=day.day):
        return day._replace(year=memo["month"][0], month=memo["month"][1])
    if "week" in memo and day == Day(weekday=day.weekday):
        return day._replace(
            week_shift=(date.fromisoformat(memo["week"]) - monday_of(today)).days // 7
        )
    return day


def day_choices(day: Day | None, context: Context) -> tuple[list[list[date]], Memo]:
    """For each way to read the day, its nearest dates; and what to remember of it."""
    memo = context.memo or {}
    if day is None:
        choices = [[date.fromisoformat(each)] for each in memo.get("days", ())]
        return choices, {name: memo[name] for name in ("days", "month", "week") if name in memo}
    today = context.now.date()
    day = _recalled(day, memo, today)
    choices = [list(islice(dates(order, today, context.prefer), 2)) for order in orders(day)]
    choices = [choice for choice in choices if choice]
    if day == Day(month=day.month) and len(memo.get("days", ())) > 1:  # picks among 01/02's two
        choices = [
            [each] for each in map(date.fromisoformat, memo["days"]) if each.month == day.month
        ]
    kept: Memo = {"days": [choice[0].isoformat() for choice in choices]}
    if len(choices) < 2 and (day.month or day.month_shift):
        whole_month = day._replace(day=-1 if context.prefer == "future" else 1, nth=None)
        if (
            fit := choices[0][0]
            if choices
            else next(dates(whole_month, today, context.prefer), None)
        ):
            kept["month"] = [fit.year, fit.month]
    if day.week_shift:
        kept["week"] = (monday_of(today) + timedelta(7 * day.week_shift)).isoformat()
    return choices, kept


def clock_readings(moment: Moment, memo: Memo) -> tuple[list[int] | None, Memo]:
    """Seconds into the day, or None if no time has been given; and what to remember of it."""
    clock, part = moment.clock, moment.part
    if clock is None:
        if "clock" not in memo:
            return None, {"part": memo.get("part") if part is None else part}
        clock = Clock(*memo["clock"])
        if part is None and "settled" in memo:
            return [memo["settled"]], {"clock": list(clock)}
        if part is None:
            part = memo.get("part")
        elif clock.hour <= 24:  # a bare "pm" overrules what the time itself said
            clock = clock._replace(hour=clock.hour % 12 or 12, half=None, exact=False)
            is_daytime = clocks.DAWN * clocks.HOUR <= clocks.readings(clock, part)[0] <= clocks.DAY
            if "settled" in memo and not is_daytime:
                return None, {"part": part}  # "the morning instead" does not turn 3 pm into 3 am
    elif part is None and clock.half is None and not clock.exact and "settled" not in memo:
        part = memo.get("part")
    rivals = clocks.like(clocks.readings(clock, part), memo.get("settled"))
    return rivals, {"clock": list(clock), "part": part} if rivals else {"part": part}
