"""Values from a host or a default. Read as words, they meet the same checks as a user's."""

from datetime import date, time, timedelta
from typing import Any

from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.values import context_for, default_values, read_values
from lingbot_map.slots.base import DateRange, Money

_LARGEST_NUMBER = 1e308


def slot_value(scene: Scene, skill: Skill, name: str, given: Any) -> Any:
    """The JSON form of a value, or of the default if it is None. None if it does not fit."""
    slot, is_open = skill.slots[name], skill.takes_free_text(name)
    kind = scene.filler.types[slot.type]
    context = context_for(kind, slot, scene.now)
    if given is None:
        values = default_values(kind, slot, context, is_open)
    else:
        values = []
        for item in given if isinstance(given, list | tuple) else [given]:
            words = as_words(item)
            found = _as_number(slot.type, item) or read_values(kind, words, context)
            if len(found) != 1 and not is_open:
                return None
            values.append(found[0] if len(found) == 1 else words)
    data = [kind.to_json(value) for value in values if kind.in_range(value, context)]
    if len(data) < len(values) or not data:
        return None
    return data if slot.multiple else data[0] if len(data) == 1 else None


def as_words(value: Any) -> str:
    """A Python or JSON value, as a map would write it."""
    match value:
        case {"amount": amount, "currency": currency} | Money(amount, currency):
            return f"{amount} {currency or ''}".strip()
        case {"start": start, "end": end} | DateRange(start, end):
            return f"{start} - {end}"
        case timedelta():
            return f"{value.total_seconds():.0f}s"
        case date() | time():
            return value.isoformat()
    return str(value)


def _as_number(kind: str, value: Any) -> list[Any]:
    """As words, 1e-07 would be no number, and 90 no duration."""
    if type(value) not in (int, float) or not abs(value) < _LARGEST_NUMBER:
        return []
    if kind == "duration" and 0 <= value < timedelta.max.total_seconds():
        return [timedelta(seconds=value)]
    return [value] if kind in ("number", "percent") else []
