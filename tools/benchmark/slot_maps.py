"""The maps that a bot's author would write for the slot data sets, from their training rows."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tools.benchmark.datasets import read_rows, skill_id
from tools.benchmark.slot_data import mark_up

Row = dict[str, Any]

# Model-written synonyms, for the lists that the fixtures lack.
_HOME_WORDS = {
    "domain": {
        "light": "lights 灯",
        "fan": "fans 风扇",
        "switch": "switches 开关",
        "lock": "doors 门",
    },
    "device_class": {"window": "windows 窗户", "curtain": "curtains 窗帘", "blind": "blinds"},
    "color": {"red": "红色", "blue": "蓝色"},
    "state": {
        "on": "开着",
        "off": "关着",
        "open": "打开",
        "closed": "关闭",
        "locked": "锁着",
        "unlocked": "解锁",
        "home": "",
        "家": "",
    },
}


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


def home_assistant_map(folder: Path) -> dict[str, Any]:
    """Areas, floors and devices are the fixtures'. Other lists hold the training rows' values.

    An author knows which slots a skill has, so their names and types come from all of its rows.
    """
    train = read_rows(folder / "train.jsonl")
    every = by_skill(train + read_rows(folder / "test.jsonl"))
    descriptions = json.loads((folder / "intents.json").read_bytes())
    lists = _home_lists(json.loads((folder / "fixtures.json").read_bytes()), train)
    skills = {}
    for skill, rows in by_skill(train).items():
        slots = {slot: None for row in every[skill] for slot in row["values"]}
        skills[skill] = {
            "description": descriptions[skill]["description"],
            "examples": [mark_up(row["text"], _said(row)) for row in rows],
            "slots": {slot: {"type": _home_type(slot, every[skill], lists)} for slot in slots},
        }
    entities = {slot: {"values": values} for slot, values in lists.items()}
    language = "zh" if "zh" in folder.name else "en"
    return {"settings": {"language": language}, "entities": entities, "skills": skills}


def _home_lists(fixtures: dict[str, Any], train: list[Row]) -> dict[str, dict[str, list[str]]]:
    lists = {
        slot: {thing["name"]: [] for thing in fixtures[key]}
        for slot, key in (("area", "areas"), ("floor", "floors"), ("name", "entities"))
    }
    for slot, values in _HOME_WORDS.items():
        lists[slot] = {value: words.split() for value, words in values.items()}
    lists["media_class"] = {row["values"].get("media_class", "track"): [] for row in train}
    return lists


def _said(row: Row) -> dict[str, str]:
    """The words of each value, also where they are not the value itself."""
    said = dict(row["slots"])
    for slot in sorted((row["values"].keys() & _HOME_WORDS.keys()) - said.keys()):
        words = _HOME_WORDS[slot].get(row["values"][slot], "").split()
        if spoken := [word for word in words if word in row["text"]]:
            said[slot] = spoken[0]
    return said


def _home_type(slot: str, rows: list[Row], lists: dict[str, dict[str, list[str]]]) -> str:
    said = [row["values"][slot] for row in rows if slot in row["values"]]
    if 2 * sum(not isinstance(value, str) for value in said) > len(said):
        return "number"
    return slot if any(value in lists.get(slot, ()) for value in said) else "string"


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
    name, choices = slot["name"], slot["possible_values"]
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
