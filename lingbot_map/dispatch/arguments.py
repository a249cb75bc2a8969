"""Slot values that come from code, checked as the router checks a user's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.supplied import slot_value
from lingbot_map.dialogue.turn import Call, Filled, python_values
from lingbot_map.dispatch.results import fault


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
