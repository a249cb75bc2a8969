"""A Dialogflow agent's entity types, and our stand-ins for its system entities."""

import re
from collections.abc import Sequence
from typing import Any

from lingbot_map.importers.draft import Draft, Entity
from lingbot_map.importers.naming import entity_name
from lingbot_map.importers.shapes import as_text, as_texts, is_true
from lingbot_map.importers.slot_types import moment_type, patterned

REFERENCE = re.compile(r"(?<![A-Za-z0-9])@([\w.-]*\w)(?::([\w-]+))?")

_BUILT_IN = {
    **dict.fromkeys(("any", "address", "street-address", "location"), "string"),
    **dict.fromkeys(("number-integer", "cardinal", "ordinal"), "integer"),
    "number": "number",
    "percentage": "percent",
    "unit-currency": "money",
    "date": "date",
    "date-period": "date_range",
    "time": "time",
    "duration": "duration",
}
_PATTERNED = {
    "email": "email",
    "phone-number": "phone_number",
    "url": "url",
    "zip-code": "postcode",
    "number-sequence": "digits",
}
_MEASURES = re.compile("age|temperature|unit-(area|information|length|speed|volume|weight)")


def add_entities(
    draft: Draft, types: dict[str, tuple[dict[str, Any], list[dict[str, Any]]]]
) -> None:
    """`types` has each type's settings and entries, by its name."""
    composites: dict[str, list[str]] = {}
    for name, (settings, entries) in types.items():
        entity = draft.entities[entity_name(name)] = Entity()
        entity.open = is_true(settings.get("automatedExpansion"))
        for entry in entries:
            value = as_text(entry.get("value"))
            if is_true(settings.get("isRegexp")):
                entity.patterns.append(value)
            elif any(kind in types or kind[:4] == "sys." for kind, _ in REFERENCE.findall(value)):
                composites.setdefault(name, []).append(value.strip())
            else:
                entity.add(value, *as_texts(entry.get("synonyms")))
    plain = types.keys() - composites.keys()
    for name, values in composites.items():
        entity = draft.entities[entity_name(name)]
        parts = [alone[1] if (alone := REFERENCE.fullmatch(value)) else "" for value in values]
        if not plain.issuperset(parts):
            # With "latte" as a value, "oat latte" would lose its first word.
            entity.open = True
            what = "composite entries left out; the slot takes the words as one text"
            draft.note_each(f"entity {name}", what, values)
            continue
        for inner in (draft.entities[entity_name(part)] for part in parts):
            entity.patterns += inner.patterns
            for word, synonyms in inner.values.items():
                entity.add(word, *synonyms)


def slot_type(
    draft: Draft, kind: str, slot: str, questions: Sequence[str], samples: Sequence[str]
) -> str:
    """`samples` are the values that training phrases mark for the slot."""
    kind = kind.removeprefix("@")
    if not kind.startswith("sys."):
        if entity_name(kind) in draft.entities:
            return entity_name(kind)
        draft.note(f"@{kind}", "this entity is not in the export; its slots take any text")
        return "string"
    kind = kind.removeprefix("sys.")
    if kind == "date-time":
        chosen = moment_type(slot, questions, samples)
        draft.note("@sys.date-time", f"the slot {slot} takes only a {chosen}")
        return chosen
    if kind in _BUILT_IN:
        return _BUILT_IN[kind]
    if kind in _PATTERNED:
        return patterned(draft, _PATTERNED[kind])
    if _MEASURES.fullmatch(kind):
        draft.note(f"@sys.{kind}", "its slots take the number, without the unit")
        return "number"
    name = "sys_" + kind.replace("-", "_")
    entity = draft.entities.setdefault(name, Entity(open=True))
    for sample in samples:
        entity.add(sample)
    draft.note(f"@sys.{kind}", f"Google's list is not exported; {name} is open, with your values")
    return name
