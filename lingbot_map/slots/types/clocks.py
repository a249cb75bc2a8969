"""A time of day as a message gives it, and the instants that it can mean."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from lingbot_map.slots.types.grammar import Fields

HOUR = 3600
DAY = 24 * HOUR
DAWN = 5
_EVENING = 13  # a part of the day from this hour on runs past midnight
_HINT_HOURS = 8
_NEARBY = 3 * HOUR


class Clock(NamedTuple):
    hour: int
    past: int = 0  # seconds after the hour, or before it if negative
    half: int | None = None  # am is 0 and pm is 12
    exact: bool = False  # by the 24-hour clock
    zone: str | int | None = None  # a name, or minutes east of Greenwich


def clock_of(fields: Fields) -> Clock | None:
    if "hour" not in fields:
        return None
    minute, second = int(fields.get("minute", 0)), int(fields.get("second", 0))
    possible = minute < 60 and second < 60
    past = -minute * 60 if "before" in fields else minute * 60 + second
    zone = fields.get("zone")
    if isinstance(zone, dict):
        zone = zone.get("direction", 1) * (zone["hour"] * 60 + zone.get("minute", 0))
    hour = fields["hour"] if possible else 99
    return Clock(hour, past, fields.get("half"), "exact" in fields, zone)


def readings(clock: Clock, part: int | None) -> list[int]:
    """Seconds from the start of the named day: two if the half is open, none if impossible.

    A part of the day is the first of the twelve hours in which it puts a clock time.
    """
    hour, since = clock.hour, part if clock.half is None else clock.half
    if hour > 24 or (hour > 12 and clock.half == 0):
        return []
    if hour > 12 or hour == 0:
        hours = [hour]
    elif since is not None:
        hours = [since + (hour - since) % 12]
    else:
        hours = [hour] if clock.exact else [hour % 12, hour % 12 + 12]
    if part is not None and part >= _EVENING and hours[0] < DAWN:
        hours = [hours[0] + 24]  # "tonight at 1 am"
    return [hour * HOUR + clock.past for hour in hours]


def hinted(rivals: list[int], hint: int | None) -> list[int]:
    """Those in the hours that a word such as "dinner" suggests, if there are any."""
    if hint is None:
        return rivals
    return [rival for rival in rivals if (rival - hint * HOUR) % DAY < _HINT_HOURS * HOUR] or rivals


def like(rivals: list[int], earlier: int | None) -> list[int]:
    """A correction keeps the half of the day, unless it is a short step across noon or midnight."""
    if earlier is None or len(rivals) < 2:
        return rivals
    nearby = [rival for rival in (*rivals, rivals[0] + DAY) if abs(rival - earlier) <= _NEARBY]
    return nearby or [rivals[earlier % DAY >= 12 * HOUR]]


def time_of(seconds: int) -> time:
    return time(seconds // HOUR % 24, seconds // 60 % 60, seconds % 60)


def seconds_of(clock: time | datetime) -> int:
    return clock.hour * HOUR + clock.minute * 60 + clock.second


def zone_of(clock: Clock) -> tzinfo | None:
    if isinstance(clock.zone, int):
        return timezone(timedelta(minutes=max(-1439, min(clock.zone, 1439))))
    return ZoneInfo(clock.zone) if clock.zone else None


def fixed(moment: datetime, zone: tzinfo | None) -> datetime:
    """On this zone's clock, but with a plain offset, so that a repeated hour compares rightly."""
    local = moment.astimezone(UTC).astimezone(zone)
    return local.replace(tzinfo=timezone(local.utcoffset() or timedelta()), fold=0)


def instants(day: date, seconds: int, zone: tzinfo | None) -> list[datetime]:
    """None in the hour that daylight saving skips, and two in the hour that it repeats."""
    wall = datetime.combine(day, time()) + timedelta(seconds=seconds)
    moments = {fixed(wall.replace(tzinfo=zone, fold=fold), zone) for fold in (0, 1)}
    return sorted(moment for moment in moments if moment.replace(tzinfo=None) == wall)
