"""A map's skills as tool definitions. Each parameter has the JSON form that a call's slot has."""

import hashlib
import json
import re
from contextlib import suppress
from typing import Any, Literal

from lingbot_map.importers.shapes import as_dict, as_text
from lingbot_map.mapfile.specs import EntitySpec, MapSpec, SlotSpec

Style = Literal["openai", "mcp"]
Schema = dict[str, Any]

MOST_LISTED_VALUES = 200
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_DAY = {"type": "string", "format": "date"}


def _object(properties: Schema, required: list[str]) -> Schema:
    schema = {"type": "object", "properties": properties, "required": required}
    return schema | {"additionalProperties": False}


_BUILT_IN: dict[str, Schema] = {
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "percent": {"type": "number", "description": "30 for 30%"},
    "boolean": {"type": "boolean"},
    "date": _DAY,
    # The format "time" would ask for an offset from UTC.
    "time": {"type": "string", "description": "HH:MM:SS"},
    "datetime": {"type": "string", "format": "date-time"},
    "duration": {"type": "number", "description": "In seconds"},
    "date_range": _object({"start": _DAY, "end": _DAY}, ["start", "end"]),
    "money": _object(
        {
            "amount": {"type": "string", "description": "A decimal number, such as 200.50"},
            "currency": {"type": ["string", "null"], "description": "An ISO 4217 code"},
        },
        ["amount"],
    ),
}


def tool_definitions(spec: MapSpec, style: Style = "openai") -> list[dict[str, Any]]:
    """One for each enabled skill: the `tools` of a chat request, or of an MCP tools/list result."""
    return [_tool(spec, name, style) for name in spec.enabled_skills()]


def tool_name(skill_id: str) -> str:
    """The id if both protocols allow it, else what is left of it and a short hash."""
    if _NAME.fullmatch(skill_id):
        return skill_id
    stem = "_".join(_NAME.findall(skill_id))[:55] or "skill"
    return f"{stem}_{hashlib.sha256(skill_id.encode()).hexdigest()[:8]}"


def _tool(spec: MapSpec, name: str, style: Style) -> dict[str, Any]:
    skill = spec.skills[name]
    described = as_dict(skill.metadata.get("parameters"))
    properties = {
        slot_name: _parameter(spec, slot, as_text(described.get(slot_name)))
        for slot_name, slot in skill.slots.items()
    }
    required = [key for key, slot in skill.slots.items() if slot.required and slot.default is None]
    samples = " / ".join(example.text for example in skill.parsed_examples()[:3])
    description = skill.description or ": ".join(filter(None, (spec.title(name), samples)))
    tool = {"name": tool_name(name), "description": description}
    schema = _object(properties, required)
    if style == "openai":
        return {"type": "function", "function": tool | {"parameters": schema}}
    # A map that has no `confirm_text` for a skill does not say that the skill is harmless.
    hints = {"destructiveHint": skill.confirm_text, "idempotentHint": skill.repeatable}
    annotations = {hint: True for hint, applies in hints.items() if applies}
    if skill.repeatable and not skill.confirm_text:
        annotations["destructiveHint"] = False
    return {**tool, "title": spec.title(name), "inputSchema": schema, "annotations": annotations}


def _parameter(spec: MapSpec, slot: SlotSpec, described: str) -> Schema:
    entity = spec.entities.get(slot.type)
    item = _entity(entity) if entity else dict(_BUILT_IN.get(slot.type, {"type": "string"}))
    remarks = [described or next(iter(slot.ask_text), ""), item.pop("description", "")]
    numeric = slot.type in ("integer", "number", "percent")
    limits = {"minimum": slot.min, "maximum": slot.max}
    limits["default"] = None if slot.sensitive else slot.default
    for key, words in limits.items():
        if words is None:
            continue
        if numeric and re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?", words) and not slot.multiple:
            item[key] = json.loads(words)
        else:  # in a user's words, such as "tomorrow"
            remarks.append(f"{key}: {words}")
    schema = {"type": "array", "items": item} if slot.multiple else item
    description = " ".join([remarks[0], *(f"({remark})" for remark in remarks[1:] if remark)])
    return schema | {"description": description.strip()} if description.strip() else schema


def _entity(entity: EntitySpec) -> Schema:
    values = list(entity.values)
    if not entity.open and not entity.pattern and 0 < len(values) <= MOST_LISTED_VALUES:
        return {"type": "string", "enum": values}
    if not entity.open and entity.pattern and not values:
        with suppress(re.error):  # what only RE2 reads, a client could not
            re.compile(entity.pattern)
            return {"type": "string", "pattern": f"^(?:{entity.pattern})$"}
    return {"type": "string"} | (
        {"description": f"such as {', '.join(values[:5])}"} if values else {}
    )
