"""The types date, time and datetime.

Their memos hold what was said before: `days` (ISO dates), the `month` or `week` if one was named,
`clock`, `part`, and `settled` (the time of day, in seconds).
"""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Any

from lingbot_map.slots.base import Context, Found, Resolved
from lingbot_map.slots.types import clocks
from lingbot_map.slots.types.bounds import bound_time, is_between, is_within
from lingbot_map.slots.types.clocks import Clock
from lingbot_map.slots.types.days import Day, day_of
from lingbot_map.slots.types.memos import clock_readings, day_choices
from lingbot_map.slots.types.mentions import Moment, is_topic, loose_days, moments
from lingbot_map.slots.types.reading import NO_VALUE, GrammarType, Reading
from lingbot_map.slots.types.showing import show_date, show_datetime, show_time
from lingbot_map.text.folding import Text

_TODAY = Day(day_shift=0)


def _nearest(values: list[datetime], context: Context) -> list[datetime]:
    """Those on the preferred side of now, nearest first. The present minute is on both."""
    if context.prefer == "past":
        return sorted((value for value in values if value <= context.now), reverse=True)
    this_minute = context.now.replace(second=0, microsecond=0)
    return sorted(value for value in values if value >= this_minute)


def _weak_days(reading: Reading) -> list[Found]:
    days = [(phrase, Day(**phrase.fields)) for phrase in reading.pick({"BARE_DAY"}, NO_VALUE)]
    return [Found(at.start, at.end, day, weak=True) for at, day in days or loose_days(reading)]


class _MomentType(GrammarType):
    def to_json(self, value: Any) -> Any:
        return value.isoformat()


class DateType(_MomentType):
    def _find(self, reading: Reading) -> Iterable[Found]:
        found = [
            Found(*reading.span(phrase, "DAY"), day, phrase.weak or moment.day is None)
            for phrase, moment in moments(reading)
            if (day := moment.day or (_TODAY if moment.elapsed == 0 else None))
            and (moment.day is None or day_of(phrase.fields))  # its own day, not a borrowed one
        ]
        return found or _weak_days(reading)

    def resolve(self, value: Any, context: Context) -> Resolved:
        choices, memo = day_choices(value, context)
        days = [choice[0] for choice in choices]
        if len(days) > 1:
            days = [day for day in days if self.in_range(day, context)] or days
        return Resolved(tuple(days), memo if days or len(memo) > 1 else context.memo)

    def from_json(self, data: Any) -> Any:
        return date.fromisoformat(data)

    def show(self, value: Any, language: str, now: datetime) -> str:
        return show_date(value, language, now.date())


class DatetimeType(_MomentType):
    def _find(self, reading: Reading) -> Iterable[Found]:
        found = moments(reading)
        if not found:
            return [day._replace(value=Moment(day.value)) for day in _weak_days(reading)]
        timed = any(moment.clock or moment.elapsed for phrase, moment in found if not phrase.weak)
        return [
            Found(*reading.span(phrase), moment, phrase.weak)
            for phrase, moment in found
            if not timed or moment.clock or moment.elapsed or not is_topic(reading, phrase)
        ]

    def resolve(self, value: Any, context: Context) -> Resolved:
        try:
            return self._settle(value, context)
        except (ValueError, OverflowError):  # outside the calendar
            return Resolved((), context.memo)

    def _settle(self, moment: Moment, context: Context) -> Resolved:
        zone = context.now.tzinfo
        if moment.elapsed == 0 and moment.day:  # "the same time tomorrow"
            now = Clock(context.now.hour, context.now.minute * 60, exact=True)
            moment = moment._replace(
                elapsed=None, clock=None if "clock" in (context.memo or {}) else now
            )
        if moment.elapsed is not None and not moment.clock:
            value = clocks.fixed(context.now.replace(microsecond=0), zone)
            value = clocks.fixed(value + timedelta(seconds=moment.elapsed), zone)
            return Resolved(
                (value,), {"clock": list(Clock(value.hour)), "settled": clocks.seconds_of(value)}
            )
        choices, memo = day_choices(moment.day, context)
        rivals, clock_memo = clock_readings(moment, context.memo or {})
        memo |= clock_memo
        if not rivals or ("days" in memo and not choices):
            return Resolved((), memo)
        rivals = self._likely(rivals, moment, context, has_day=bool(choices))
        spoken_zone = clocks.zone_of(Clock(*memo["clock"])) or zone
        if moment.day == _TODAY and min(rivals) > clocks.DAY and context.now.hour < clocks.DAWN:
            choices = [[choices[0][0] - timedelta(1), *choices[0]]]  # the night has begun
        if choices:
            timed = [
                pair for days in choices for pair in _on_day(days, rivals, spoken_zone, context)
            ]
        else:
            timed = _on_any_day(rivals, spoken_zone, context)
        if len(timed) > 1:
            timed = [pair for pair in timed if self.in_range(pair[0], context)] or timed
        if len({seconds for _, seconds in timed}) == 1:
            memo["settled"] = timed[0][1]
        shift = timedelta(seconds=moment.elapsed or 0)
        return Resolved(tuple(clocks.fixed(value + shift, zone) for value, _ in timed), memo)

    def _likely(
        self, rivals: list[int], moment: Moment, context: Context, has_day: bool
    ) -> list[int]:
        if len(rivals) < 2:
            return rivals
        low, high = (b if isinstance(b, time) else None for b in (context.minimum, context.maximum))
        rivals = [
            rival for rival in rivals if is_between(clocks.time_of(rival), low, high)
        ] or rivals
        rivals = clocks.hinted(rivals, moment.hint)
        is_noon = has_day and moment.clock and moment.clock.hour == 12
        return rivals[-1:] if is_noon else rivals

    def in_range(self, value: Any, context: Context) -> bool:
        return is_within(value.astimezone(context.now.tzinfo), context)

    def bound(self, source: str, context: Context) -> Any:
        """A clock time bounds the time of day, and a day the date."""
        for found in self.find(Text.of(source)):
            moment = found.value
            if moment.clock and not moment.day:
                return bound_time(moment)
            if moment.day and not moment.clock:
                return DateType().bound(source, context)
            exact = moment._replace(clock=moment.clock and moment.clock._replace(exact=True))
            return next(iter(self.resolve(exact, context._replace(memo=None)).values), None)
        return None

    def from_json(self, data: Any) -> Any:
        return datetime.fromisoformat(data)

    def show(self, value: Any, language: str, now: datetime) -> str:
        if isinstance(value, datetime):
            return show_datetime(value, language, now)
        if isinstance(value, time):
            return show_time(value, language)
        return show_date(value, language, now.date())


class TimeType(_MomentType):
    _datetimes = DatetimeType()

    def _find(self, reading: Reading) -> Iterable[Found]:
        found = [
            Found(*reading.span(phrase, "CLOCK", "LOOSE_CLOCK"), moment, phrase.weak)
            for phrase, moment in moments(reading)
            if "hour" in phrase.fields or moment.elapsed is not None
        ]
        return found or [
            Found(*reading.span(phrase), Moment(part=moment.part), weak=True)
            for phrase, moment in moments(reading)
            if moment.part is not None
        ]

    def resolve(self, value: Any, context: Context) -> Resolved:
        clock = value.clock
        if clock and clock.zone is None and value.elapsed is None:
            # A settled time of day needs no calendar, and exists even when today skips it.
            rivals, memo = clock_readings(value, context.memo or {})
            if rivals and len(rivals) == 1:
                return Resolved((clocks.time_of(rivals[0]),), {**memo, "settled": rivals[0]})
        if value.day and not day_choices(value.day, context)[0]:
            value = value._replace(day=None)  # that is for a date slot to ask about
        values, memo = self._datetimes.resolve(value, context)
        return Resolved(tuple(dict.fromkeys(value.time() for value in values)), memo)

    def in_range(self, value: Any, context: Context) -> bool:
        return is_between(value, context.minimum, context.maximum)

    def bound(self, source: str, context: Context) -> Any:
        return next((bound_time(found.value) for found in self.find(Text.of(source))), None)

    def from_json(self, data: Any) -> Any:
        return time.fromisoformat(data)

    def show(self, value: Any, language: str, now: datetime) -> str:
        return show_time(value, language)


def _on_day(
    days: list[date], rivals: list[int], zone: Any, context: Context
) -> list[tuple[datetime, int]]:
    """The rivals on the first of these days that has any still to come."""
    timed = [
        [(value, seconds) for seconds in rivals for value in clocks.instants(day, seconds, zone)]
        for day in days
    ]
    for pairs in timed:
        ahead = _nearest([value for value, _ in pairs], context)
        if ahead or not pairs:
            return [pair for pair in pairs if pair[0] in ahead]
    return timed[0]


def _on_any_day(rivals: list[int], zone: Any, context: Context) -> list[tuple[datetime, int]]:
    today = context.now.astimezone(zone).date()
    timed = {
        value: seconds
        for shift in ((0, -1, -2) if context.prefer == "past" else (-1, 0, 1, 2))
        for seconds in rivals
        for value in clocks.instants(today + timedelta(shift), seconds, zone)
    }
    return [(value, timed[value]) for value in _nearest(list(timed), context)[:1]]
