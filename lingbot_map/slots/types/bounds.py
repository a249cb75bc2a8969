"""The `min` and `max` of times and datetimes."""

from datetime import datetime, time
from typing import Any

from lingbot_map.slots.base import Context
from lingbot_map.slots.types import clocks
from lingbot_map.slots.types.mentions import Moment


def bound_time(moment: Moment) -> time | None:
    """Authors write bounds by the 24-hour clock, and 24:00 is the end of the day."""
    if moment.clock is None:
        return None
    for seconds in clocks.readings(moment.clock._replace(exact=True), moment.part):
        return time(23, 59, 59) if seconds == clocks.DAY else clocks.time_of(seconds)
    return None


def is_between(value: time, low: time | None, high: time | None) -> bool:
    if low is not None and high is not None and low > high:  # open overnight
        return value >= low or value <= high
    return (low is None or value >= low) and (high is None or value <= high)


def is_within(value: datetime, context: Context) -> bool:
    low, high = context.minimum, context.maximum
    if isinstance(low, time) and isinstance(high, time):
        return is_between(value.time(), low, high)

    def as_bound(bound: Any) -> Any:
        if isinstance(bound, datetime):
            return value
        return value.time() if isinstance(bound, time) else value.date()

    return (low is None or as_bound(low) >= low) and (high is None or as_bound(high) <= high)
