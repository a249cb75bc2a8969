"""The maps that a bot's author would write for SNIPS and SGD, from their training rows."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tools.benchmark.datasets import read_rows, skill_id
from tools.benchmark.slot_data import mark_up

Row = dict[str, Any]


def by_skill(rows: Iterable[Row]) -> dict[str, list[Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[skill_id(row["intent"])].append(row)
    return grouped


def snips_map(folder: Path, shots: int, *, entities: bool) -> dict[str, Any]:
    """Every slot is a string, or else an open entity that lists its values in the examples."""
    values: dict[str, dict[str, str]] = defaultdict(dict)
    skills = {}
    for skill, rows in by_skill(read_rows(folder / "train.jsonl")).items():
        slots = {}
        for row in rows[:shots]:
            for slot, words in row["slots"].items():
                values[slot].setdefault(words.strip().lower(), words.strip())
                slots[slot] = {"type": slot if entities else "string"}
        examples = [mark_up(row["text"], row["slots"]) for row in rows[:shots]]
        skills[skill] = {"examples": examples, "slots": slots}
    listed = {
        slot: {"values": list(words.values()), "open": True} for slot, words in values.items()
    }
    return {
        "settings": {"language": "en"},
        "entities": listed if entities else {},
        "skills": skills,
    }


def sgd_map(folder: Path, service: dict[str, Any], *, entities: bool) -> dict[str, Any]:
    """One service. Names are strings, or else open entities that list the training values."""
    rows = by_skill(read_rows(folder / "train.jsonl"))
    described = {slot["name"]: slot for slot in service["slots"]}
    listed: dict[str, dict[str, Any]] = {}
    skills = {}
    for intent in service["intents"]:
        skill = skill_id(f"{service['service_name']}.{intent['name']}")
        slots = {}
        for slot in (*intent["required_slots"], *intent["optional_slots"]):
            slots[slot] = {
                "type": _sgd_type(described[slot], rows[skill], listed, entities=entities),
                "required": slot in intent["required_slots"],
            }
        examples = [
            mark_up(row["text"], {k: v for k, v in row["slots"].items() if k in slots})
            for row in rows[skill]
        ]
        skills[skill] = {
            "description": intent["description"],
            "aliases": [skill],
            "examples": examples,
            "slots": slots,
        }
    return {"settings": {"language": "en", "timezone": "UTC"}, "entities": listed, "skills": skills}


def _sgd_type(
    slot: dict[str, Any], rows: list[Row], listed: dict[str, dict[str, Any]], *, entities: bool
) -> str:
    name: str = slot["name"]
    choices = slot["possible_values"]
    ending = name.rpartition("_")[2]
    if slot["is_categorical"]:
        if choices[0].isdigit():
            return "integer"
        if "True" in choices:
            return "boolean"
        listed[ending] = {"values": choices}
        return ending
    if ending in ("date", "time", "amount"):
        return "money" if ending == "amount" else ending
    if not entities:
        return "string"
    entity = ending if ending == "location" else name
    values = listed.setdefault(entity, {"values": [], "open": True})["values"]
    for words in (row["slots"][name] for row in rows if name in row["slots"]):
        if words.lower() not in map(str.lower, values):
            values.append(words)
    return entity
