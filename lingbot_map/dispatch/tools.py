"""Skills as a language model's tools. The model chooses among values; it cannot make one up."""

import json
import re
from collections.abc import Sequence
from typing import Any

from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.supplied import slot_value
from lingbot_map.dialogue.turn import Call
from lingbot_map.dialogue.values import context_for, read_values
from lingbot_map.dispatch.context import Context
from lingbot_map.dispatch.results import Result, SkillError
from lingbot_map.mapfile.policy import schema_validator
from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.text.folding import fold

_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9_-]")
_LONGEST_NAME = 64
_JSON_TYPES = {"integer": "integer", "number": "number", "percent": "number", "boolean": "boolean"}


class Toolbox:
    """The tools of one call: those that its skill lists and its user may run."""

    def __init__(self, names: Sequence[str], call: Call, context: Context) -> None:
        self._call = call
        self._context = context
        compiled, plan = context.runner.live()
        self._scene = Scene(compiled, context.trace.options)
        permitted = [n for n in names if n in plan.skills and plan.skills[n].permits(context.trace)]
        self._skills: dict[str, Skill] = {}
        for number, name in enumerate(permitted):
            # The API takes few characters in a name, and a skill's id may be Chinese.
            safe = _NOT_IN_A_NAME.sub("_", name)[: _LONGEST_NAME - 4]
            self._skills[safe if safe == name else f"{safe}-{number}"] = compiled.skills[name]
        self.definitions = [_definition(name, skill) for name, skill in self._skills.items()]
        self._results: dict[str, Result] = {}

    def run(self, name: str, arguments: str) -> Any:
        """The tool's data. A SkillError tells the model what was wrong."""
        skill = self._skills.get(name)
        if skill is None:
            raise SkillError("there is no such tool", code="unknown_tool")
        slots = {
            slot: self._grounded(skill, slot, value)
            for slot, value in _parsed(skill, arguments).items()
        }
        # A model that repeats itself must not repeat the tool's effect.
        key = json.dumps([name, slots], sort_keys=True)
        if key not in self._results:
            self._results[key] = self._context.call(skill.id, slots)
        return self._results[key].unwrap()

    def _grounded(self, skill: Skill, name: str, given: Any) -> Any:
        data = slot_value(self._scene, skill, name, given)
        if data is None:
            raise SkillError(f"{name} is no valid value for the tool", code="bad_arguments")
        slot = skill.slots[name]
        kind = self._scene.filler.types[slot.type]
        text = self._call.text
        said = read_values(kind, text, context_for(kind, slot, self._scene.now))
        sources = [kind.to_json(value) for value in said]
        for filled in self._call.filled.values():
            if not filled.sensitive:
                sources += filled.value if filled.multiple else [filled.value]
        items = data if slot.multiple else [data]
        for item in items:
            is_quoted = skill.takes_free_text(name) and _occurs(str(item), text)
            # With the types compared, since True == 1.
            if not is_quoted and (item, type(item) is bool) not in (
                (source, type(source) is bool) for source in sources
            ):
                raise SkillError(f"the user did not give this {name}; ask them", code="ungrounded")
        return data


def _occurs(value: str, text: str) -> bool:
    """As whole words or numbers: 123 is not in 41234."""
    words = re.escape(fold(value).strip())
    return bool(words and re.search(rf"(?<![a-z0-9]){words}(?![a-z0-9])", fold(text)))


def _parsed(skill: Skill, arguments: str) -> dict[str, Any]:
    try:
        data = json.loads(arguments or "{}")
        if isinstance(data, dict):  # models write null for "not given"
            data = {name: value for name, value in data.items() if value is not None}
        schema_validator(_parameters(skill)).validate(data)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "message", "they are not JSON")
        raise SkillError(f"bad arguments: {reason}", code="bad_arguments") from None
    return dict(data)


def _definition(name: str, skill: Skill) -> dict[str, Any]:
    description = skill.spec.description or skill.title
    function = {"name": name, "description": description, "parameters": _parameters(skill)}
    return {"type": "function", "function": function}


def _parameters(skill: Skill) -> dict[str, Any]:
    slots = skill.slots
    return {
        "type": "object",
        "properties": {name: _property(slot) for name, slot in slots.items()},
        "required": [name for name, slot in slots.items() if slot.required and not slot.default],
        "additionalProperties": False,
    }


def _property(slot: SlotSpec) -> dict[str, Any]:
    """Any other value is text, which the slot's type reads as it would a user's."""
    schema = {"type": _JSON_TYPES.get(slot.type, "string"), "description": slot.type}
    return {"type": "array", "items": schema} if slot.multiple else schema
