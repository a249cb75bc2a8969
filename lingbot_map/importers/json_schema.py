"""A function's parameters, in JSON Schema, as slots."""

import math
from decimal import Decimal
from typing import Any

from lingbot_map.importers.draft import Draft, Entity
from lingbot_map.importers.naming import entity_name, unused_name
from lingbot_map.importers.shapes import as_dict, as_dicts, as_list, as_text, as_texts
from lingbot_map.importers.slot_types import patterned
from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.text.folding import fold

MAX_NESTING = 3  # of objects, whose members become slots
MAX_SLOTS = 200
_MAX_REFERENCES = 10
_FORMATS = {"date": "date", "time": "time", "date-time": "datetime", "duration": "duration"}
_PATTERNED_FORMATS = {"email": "email", "uri": "url", "url": "url"}
_UNCHECKED = ("minLength", "maxLength", "minItems", "maxItems", "multipleOf", "not")

Schema = dict[str, Any]


class Parameters:
    def __init__(self, draft: Draft, skill: str, root: Schema) -> None:
        self._draft, self._name, self._root = draft, skill, root
        self._skill = draft.skills[skill]
        self._room = MAX_SLOTS

    def add_all(self) -> None:
        self._add_members(self._plain(self._root), (), required=True)
        if self._room < 0:
            self._draft.note(self._name, f"parameters past the first {MAX_SLOTS} are left out")

    def _add_members(self, schema: Schema, path: tuple[str, ...], *, required: bool) -> None:
        needed = as_texts(schema.get("required")) if required else []
        for name, member in as_dict(schema.get("properties")).items():
            self._room -= 1
            if self._room < 0:
                return
            plain = self._plain(as_dict(member))
            # OpenAI's strict mode requires every parameter, and lets optional ones be null.
            self._add(plain, (*path, name), required=name in needed and not plain.get("nullable"))

    def _add(self, schema: Schema, path: tuple[str, ...], *, required: bool) -> None:
        name = ".".join(path)
        if schema.get("properties") and len(path) <= MAX_NESTING:
            self._draft.note(self._name, f"the object {name} is spread over slots named {name}.*")
            self._add_members(schema, path, required=required)
            return
        multiple = schema.get("type") == "array"
        item = self._plain(as_dict(schema.get("items"))) if multiple else schema
        if item.get("type") in ("object", "array") or item.get("properties"):
            outcome = "its slot takes plain text" if required else "it is left out"
            self._draft.note(self._name, f"the parameter {name} is too nested: {outcome}")
            if required:
                self._skill.slots[name] = SlotSpec(required=True, multiple=multiple)
            return
        kind = self._type(path[-1], item)
        self._skill.slots[name] = SlotSpec(
            type=kind,
            required=required,
            multiple=multiple,
            default=", ".join(as_texts(schema.get("default"))) or None,
            min=self._bound(name, item, "minimum", "exclusiveMinimum", 1),
            max=self._bound(name, item, "maximum", "exclusiveMaximum", -1),
            sensitive=item.get("format") == "password" or schema.get("writeOnly") is True,
        )
        if described := " ".join(as_text(schema.get("description")).split()):
            parameters = as_dict(self._skill.metadata.get("parameters"))
            self._skill.metadata["parameters"] = parameters | {name: described}
        unchecked = (key for key in _UNCHECKED if key in schema or key in item)
        self._draft.note_each(self._name, f"not checked for the slot {name}", unchecked)

    def _plain(self, schema: Schema) -> Schema:
        """With references followed, and one type picked where several are allowed."""
        for _ in range(_MAX_REFERENCES):
            schema = dict(schema)
            if "$ref" in schema:
                schema = self._target(as_text(schema.pop("$ref"))) | schema
            elif key := next((key for key in ("allOf", "anyOf", "oneOf") if key in schema), None):
                schema = self._combined(key, as_dicts(schema.pop(key))) | schema
            else:
                break
        kinds = [fold(kind) for kind in as_texts(schema.get("type"))]  # Gemini writes INTEGER
        kind = next((kind for kind in kinds if kind != "null"), None)
        return schema | {"type": kind, "nullable": "null" in kinds or schema.get("nullable")}

    def _combined(self, key: str, options: list[Schema]) -> Schema:
        real = [option for option in options if option.get("type") != "null"]
        nullable = {"nullable": len(real) < len(options)}
        if real and all("const" in option or "enum" in option for option in real):
            values = (as_list(option.get("enum", option.get("const"))) for option in real)
            return nullable | {"enum": [value for each in values for value in each]}
        if len(real) > 1:
            self._draft.note(self._name, f"of each {key}, only the first schema is used")
        return nullable | (real[0] if real else {})

    def _target(self, reference: str) -> Schema:
        target = self._root if reference.startswith("#") else {}
        for step in reference.split("/")[1:]:
            target = as_dict(target.get(step))
        if not target:
            self._draft.note(self._name, f"the reference {reference} is not followed")
        return target

    def _type(self, name: str, schema: Schema) -> str:
        kind, form = schema["type"], as_text(schema.get("format"))
        values = as_texts(schema.get("enum", schema.get("const")))
        if values and kind != "boolean":
            if kind in ("integer", "number"):
                self._draft.note(self._name, f"the slot {name} gives its listed number as text")
            return self._entity(name, Entity({value: [] for value in values}))
        if kind in ("integer", "number", "boolean"):
            return str(kind)
        if kind not in (None, "string"):
            self._draft.note(self._name, f"{kind} is no JSON Schema type, so {name} takes text")
        if form in _PATTERNED_FORMATS:
            return patterned(self._draft, _PATTERNED_FORMATS[form])
        if (pattern := as_text(schema.get("pattern"))) and form not in _FORMATS:
            return self._entity(name, Entity(patterns=[pattern]))
        return _FORMATS.get(form, "string")

    def _entity(self, name: str, entity: Entity) -> str:
        """Tools that have the same parameter share its entity."""
        entities = self._draft.entities
        name = entity_name(name)
        if entities.get(name, entity) != entity:
            name = unused_name(f"{self._name}_{name}", entities)
        entities[name] = entity
        return name

    def _bound(self, name: str, schema: Schema, key: str, exclusive: str, step: int) -> str | None:
        """Zod gives every integer the bounds of a double, which are no bounds."""
        written = as_text(schema.get(key, schema.get(exclusive))).strip()
        if schema["type"] not in ("integer", "number") or not written:
            return None
        try:
            bound = float(written)
        except ValueError:
            self._draft.note(self._name, f"the {key} of the slot {name} is no number: {written}")
            return None
        if not abs(bound) < 2**53 - 1:
            return None
        if key not in schema and schema["type"] == "integer":
            bound = (math.floor(bound) if step > 0 else math.ceil(bound)) + step
        elif key not in schema:
            self._draft.note(self._name, f"the slot {name} also takes its bound, {written}")
        return f"{Decimal(str(bound)).normalize():f}"
