"""Slot values that come from code, checked as the router checks a user's."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.turn import Call, Filled, python_values
from lingbot_map.dialogue.values import context_for, default_values, host_values
from lingbot_map.dispatch.results import fault
from lingbot_map.slots.base import DateRange, Money

_LARGEST_NUMBER = 1e308


def with_slots(
    scene: Scene, call: Call, given: Mapping[str, Any], known: Mapping[str, Any]
) -> Call:
    """The call with the given values in its slots. `known` values and defaults fill the rest."""
    skill = scene.compiled.skills[call.skill]
    for name in given.keys() - skill.slots.keys():
        raise fault("bad_slot", f"{call.skill} has no slot {name!r:.60}")
    filled = {}
    for name, slot in skill.slots.items():
        if given.get(name) is not None:
            value = slot_value(scene, skill, name, given[name])
            if value is None:
                raise fault("bad_slot", f"the value for {name} is no {slot.type} in range", name)
        elif name in call.filled:
            value = call.filled[name].value
        else:
            value = slot_value(scene, skill, name, known[name]) if name in known else None
            if value is None and slot.default is not None:
                value = slot_value(scene, skill, name, None)
        if value is not None:
            filled[name] = Filled(slot.type, value, slot.multiple, slot.sensitive)
        elif slot.required:
            raise fault("bad_slot", f"{name} is required", name)
    return replace(call, slots=python_values(filled, scene.filler.types), filled=filled)


def slot_value(scene: Scene, skill: Skill, name: str, given: Any) -> Any:
    """The JSON form of a value, or of the default if it is None. None if it does not fit."""
    slot, is_open = skill.slots[name], skill.takes_free_text(name)
    kind = scene.filler.types[slot.type]
    context = context_for(kind, slot, scene.now)
    if given is None:
        values = default_values(kind, slot, context, is_open)
    else:
        items = given if isinstance(given, list | tuple) else [given]
        readings = [
            _as_number(slot.type, item) or host_values(kind, item, context, is_open)
            for item in items
        ]
        values = [reading[0] for reading in readings] if all(readings) else []
    data = [kind.to_json(value) for value in values if kind.in_range(value, context)]
    if len(data) < len(values) or not data:
        return None
    return data if slot.multiple else data[0] if len(data) == 1 else None


def _as_number(kind: str, value: Any) -> list[Any]:
    """As words, 1e-07 would be no number, and 90 no duration."""
    if type(value) not in (int, float) or not abs(value) < _LARGEST_NUMBER:
        return []
    if kind == "duration" and 0 <= value < timedelta.max.total_seconds():
        return [timedelta(seconds=value)]
    return [value] if kind in ("number", "percent") else []


def as_answer(value: Any) -> Any:
    """A Python default, as a map would write it."""
    match value:
        case timedelta():
            return f"{value.total_seconds():.0f}s"
        case Money(amount, currency):
            return f"{amount} {currency or ''}".strip()
        case DateRange(start, end):
            return f"{start} - {end}"
    return value
