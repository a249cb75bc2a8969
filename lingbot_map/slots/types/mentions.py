"""Finds what a message says of days and times, and lets its scattered parts complete each other."""

from collections.abc import Iterator
from typing import NamedTuple

from lingbot_map.slots.types.clocks import Clock, clock_of
from lingbot_map.slots.types.days import Day, day_of, has_clock_offset
from lingbot_map.slots.types.durations import SECONDS
from lingbot_map.slots.types.reading import NO_VALUE, Phrase, Reading
from lingbot_map.slots.types.vocabulary import word_before

_WANTED = frozenset({"MOMENT"})
_HIDING = NO_VALUE | {"MEASURE", "MONEY", "PERCENT", "DURATION"}
_NEARBY = 12  # characters between the ends of "January 3 until the 5th"


class Moment(NamedTuple):
    day: Day | None = None
    clock: Clock | None = None
    part: int | None = None  # of the day, as the first of its twelve hours
    elapsed: int | None = None  # seconds from now, or from the day and time if it has them
    hint: int | None = None  # the hour from which a word such as "dinner" is likely


def moments(reading: Reading) -> list[tuple[Phrase, Moment]]:
    phrases = _with_range_ends(reading, list(reading.pick(_WANTED, _HIDING)))
    if not phrases:
        return []
    hints = {hint.fields["hint"] for hint in reading.pick({"HINT"}, NO_VALUE)}
    hint = hints.pop() if len(hints) == 1 else None
    found = [_moment(phrase, hint) for phrase in phrases]
    if len(found) > 1:
        found = _with_lone_part(found)
        _join_day_and_time(reading, phrases, found)
        for place in range(1, len(found)):
            if phrases[place].start - phrases[place - 1].end <= _NEARBY:
                found[place - 1 : place + 1] = _share(found[place - 1], found[place])
    if any(moment.clock for moment in found) and not any(moment.day for moment in found):
        loose = next((day for at, day in loose_days(reading) if not is_topic(reading, at)), None)
        found = [moment._replace(day=loose) if moment.clock else moment for moment in found]
    return list(zip(phrases, found, strict=True))


def _with_range_ends(reading: Reading, phrases: list[Phrase]) -> list[Phrase]:
    """The bare number in "March 3-7" is a day, and that in "9 to 5 pm" is surely a time."""
    kept: list[Phrase] = []
    for place, phrase in enumerate(phrases):
        if kept and phrase.start < kept[-1].end:
            continue
        if kept and _are_linked_times(reading, kept[-1], phrase):
            kept[-1], phrase = _firm(kept[-1]), _firm(phrase)
        kept.append(phrase)
        is_date = "month" in phrase.fields and "hour" not in phrase.fields
        end = reading.after(phrase, "RANGE_END") if is_date else None
        following = phrases[place + 1 : place + 2]
        if end and not any(other.start < end.end < other.end for other in following):
            kept.append(end)
    return kept


def _are_linked_times(reading: Reading, first: Phrase, second: Phrase) -> bool:
    if first.weak == second.weak or "hour" not in first.fields or "hour" not in second.fields:
        return False
    link = reading.after(first, "THROUGH")
    return link is not None and second.start - link.end <= 1


def _firm(phrase: Phrase) -> Phrase:
    return phrase._replace(fields={k: v for k, v in phrase.fields.items() if k != "weak"})


def _moment(phrase: Phrase, hint: int | None) -> Moment:
    fields = phrase.fields
    elapsed = 0 if "now" in fields else None
    if has_clock_offset(fields):
        seconds = sum(number * SECONDS[unit] for unit, number in fields["offset"].items())
        elapsed = int(seconds) * fields.get("direction", 1)
    clock = clock_of(fields)
    part = fields.get("part", fields.get("day_part", None if clock else fields.get("half")))
    return Moment(day_of(fields), clock, part, elapsed, hint if clock else None)


def is_topic(reading: Reading, phrase: Phrase) -> bool:
    """Whether it dates something that is spoken of: "about tomorrow", 明天的会."""
    vocabulary = reading.vocabulary
    is_marked = reading.text.startswith(vocabulary.topic_marks, phrase.end)
    return is_marked or word_before(reading.text, phrase.start) in vocabulary.topics


def loose_days(reading: Reading) -> Iterator[tuple[Phrase, Day]]:
    """Such as "next week" and "March", which narrow the day down and leave it open."""
    for phrase in reading.pick({"SOME_DAY"}, {"IDIOM"}):
        day = day_of(phrase.fields) or Day()
        yield phrase, day._replace(day=None, weekday=None)


def _with_lone_part(found: list[Moment]) -> list[Moment]:
    """The part of the day may stand apart: "in the afternoon, say at three"."""
    parts = [moment.part for moment in found if moment == Moment(part=moment.part)]
    timed = [moment for moment in found if moment.clock]
    if len(parts) != 1 or len(timed) != 1 or timed[0].part is not None:
        return found
    joined = timed[0]._replace(part=parts[0])
    return [
        joined if moment.clock or moment == Moment(part=parts[0]) else moment for moment in found
    ]


def _join_day_and_time(reading: Reading, phrases: list[Phrase], found: list[Moment]) -> None:
    """One moment may be in two places, and both get all of it: "tomorrow remind me at five"."""
    days = [at for at, moment in enumerate(found) if moment.day]
    clocks = [at for at, moment in enumerate(found) if moment.clock]
    clocks = [at for at in clocks if not phrases[at].weak] or clocks
    if len(days) != 1 or len(clocks) != 1 or days == clocks:
        return
    day, clock = found[days[0]], found[clocks[0]]
    if day.clock or (days[0] > clocks[0] and is_topic(reading, phrases[days[0]])):
        return
    joined = clock._replace(day=day.day, part=day.part if clock.part is None else clock.part)
    found[clocks[0]] = joined
    if not phrases[clocks[0]].weak:
        found[days[0]] = joined


def _share(first: Moment, second: Moment) -> tuple[Moment, Moment]:
    """The ends of a range, or a slip and its correction, say what they share only once."""
    if first.day and second.day:
        second = second._replace(day=continued(second.day, first.day))
    if not (first.clock and second.clock):
        return first, second
    half_of_first = first.part if first.clock.half is None else first.clock.half
    half_of_second = second.part if second.clock.half is None else second.clock.half
    # 9 am to 5, and 9 to 5 pm, cross noon.
    turn = 12 * (second.clock.hour % 12 < first.clock.hour % 12 - 2)
    if half_of_second is None and half_of_first is not None and not second.clock.exact:
        second = second._replace(part=12 if turn and half_of_first < 10 else half_of_first)
    elif half_of_first is None and half_of_second is not None and not first.clock.exact:
        first = first._replace(part=0 if turn and half_of_second == 12 else half_of_second)
    return first._replace(day=first.day or second.day), second._replace(day=second.day or first.day)


def continued(day: Day, earlier: Day) -> Day:
    """After "March 3", "the 5th" is in March. After "next Monday", "Friday" is next week."""
    if day == Day(weekday=day.weekday):
        is_later = (day.weekday or 0) > (earlier.weekday or 7)
        return day._replace(week_shift=earlier.week_shift) if is_later else day
    if day == Day(day=day.day) and (day.day or 0) > (earlier.day or 31):
        return earlier._replace(day=day.day, weekday=None, either_order=0)
    if (
        day == Day(month=day.month, day=day.day)
        and day.month
        and earlier.month
        and day[1:3] >= (earlier.month, earlier.day or 0)
    ):
        return day._replace(year=earlier.year, year_shift=earlier.year_shift)
    return day
