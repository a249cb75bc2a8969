"""Values as people write them, from the patterns under `shown` in each language's values.yaml."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from lingbot_map.slots.base import DateRange, Money
from lingbot_map.slots.types.vocabulary import value_data

_UNITS = (("days", 86_400), ("hours", 3600), ("minutes", 60), ("seconds", 1))


def _shown(language: str) -> dict[str, Any]:
    patterns: dict[str, Any] = value_data(language)["shown"]
    return patterns


def show_number(value: float) -> str:
    """With no separators, since it may be a year or a code."""
    return f"{Decimal(str(value if isinstance(value, int) else round(value, 10))):f}"


def show_money(value: Money, language: str) -> str:
    shown = _shown(language)
    size = value.amount.copy_abs()
    amount = format(size, shown["cents" if size.as_tuple().exponent == -1 else "amount"])
    pattern = shown["currencies"].get(value.currency, f"{{}} {value.currency or ''}")
    return "-" * (value.amount < 0) + str(pattern).format(amount).strip()


def show_duration(value: timedelta, language: str) -> str:
    shown = _shown(language)
    rest = Decimal(str(value.total_seconds()))
    if "and_a_half_hours" in shown and 3600 < rest < 86_400 and rest % 3600 == 1800:
        return str(shown["and_a_half_hours"]).format(rest // 3600)
    parts: list[str] = []
    for unit, seconds in _UNITS:
        count, rest = divmod(rest, seconds) if seconds > 1 else (rest, Decimal(0))
        if count or (seconds == 1 and not parts):
            parts.append(shown[unit][count != 1].format(f"{count.normalize():f}"))
    return str(shown["gap"]).join(parts)


def _calendar_date(value: date, language: str, today: date, pattern: str) -> str:
    shown = _shown(language)
    text = shown[pattern].format(
        month=shown["months"][value.month - 1],
        day=value.day,
        weekday=shown["weekdays"][value.weekday()],
    )
    return str(text if value.year == today.year else shown["with_year"].format(text, value.year))


def show_date(value: date, language: str, today: date) -> str:
    near = _shown(language)["near_days"].get(str((value - today).days))
    return near or _calendar_date(value, language, today, "date")


def show_range(value: DateRange, language: str, today: date) -> str:
    if value.start == value.end:
        return show_date(value.start, language, today)
    ends = (_calendar_date(day, language, today, "short_date") for day in (value.start, value.end))
    return str(_shown(language)["range"]).format(*ends)


def show_time(value: time, language: str) -> str:
    shown = _shown(language)
    part = [name for hour, name in shown["day_parts"].items() if int(hour) <= value.hour][-1]
    patterns = shown["times"]
    pattern = (
        patterns["second"] if value.second else patterns.get(str(value.minute), patterns["minute"])
    )
    hour = value.hour % 12 or (12 if value.hour else shown["midnight_hour"])
    return str(pattern).format(part=part, hour=hour, minute=value.minute, second=value.second)


def show_datetime(value: datetime, language: str, now: datetime) -> str:
    local = value.astimezone(now.tzinfo)
    day, clock = show_date(local.date(), language, now.date()), show_time(local.time(), language)
    text = str(_shown(language)["datetime"]).format(day, clock)
    is_repeated = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return f"{text} {local.tzname()}" if is_repeated else text
