"""The map that a bot's author would write for Home Assistant's intents, from the training rows."""

import json
import re
from pathlib import Path
from typing import Any

from tools.benchmark.datasets import read_rows
from tools.benchmark.slot_data import mark_up
from tools.benchmark.slot_maps import Row, by_skill

Lists = dict[str, dict[str, list[str]]]

# A number that can also be said in a word, such as "maximum", has a second slot for the word.
_NAMED = "_word"
# The lists that the fixtures lack, with the words that the training rows use. Model-written.
_WORDS = {
    "domain": {
        "light": "lights|灯",
        "fan": "fans|风扇",
        "switch": "switches|开关",
        "lock": "doors|门",
    },
    "device_class": {"window": "windows|窗户", "curtain": "curtains|窗帘", "blind": "blinds"},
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
    "brightness_word": {"100": "maximum|max|highest|最大", "1": "minimum|最小"},
    "temperature_word": {"1900": "candle light|蜡烛光", "2700": "warm white", "4000": "冷白"},
    "volume_step_word": {
        "up": "increase|调高|调大|提高",
        "down": "decrease|调低|调小|降低",
    },
}


def home_assistant_map(folder: Path) -> dict[str, Any]:
    """Areas, floors and devices are the fixtures'. Other lists hold the training rows' values.

    An author knows which slots a skill has, so their names and types come from all of its rows.
    """
    train = read_rows(folder / "train.jsonl")
    every = by_skill(train + read_rows(folder / "test.jsonl"))
    descriptions = json.loads((folder / "intents.json").read_bytes())
    fixtures = json.loads((folder / "fixtures.json").read_bytes())
    lists = _lists(fixtures, train)
    kind_of = {thing["name"]: thing["domain"] for thing in fixtures["entities"]}
    skills = {}
    for skill, rows in by_skill(train).items():
        marks = [_said(row, lists) for row in rows]
        types = {s: _type(s, every[skill], lists) for row in every[skill] for s in row["values"]}
        kinds = {kind_of.get(row["values"]["name"]) for row in rows if "name" in row["values"]}
        if len(kinds) == 1 and types["name"] == "name":  # a mower's skill takes only mowers
            types["name"] = f"device_{kinds.pop()}"
        types |= {slot: slot for said in marks for slot in said if slot.endswith(_NAMED)}
        skills[skill] = {
            "description": descriptions[skill]["description"],
            "examples": [mark_up(row["text"], said) for row, said in zip(rows, marks, strict=True)],
            "slots": {slot: {"type": name} for slot, name in types.items()},
        }
    entities = {name: {"values": values, "open": name == "timer"} for name, values in lists.items()}
    language = "zh" if "zh" in folder.name else "en"
    return {"settings": {"language": language}, "entities": entities, "skills": skills}


def home_assistant_values(slots: dict[str, Any]) -> dict[str, Any]:
    """Joins each number and its word, as a handler would: "down" and 20 are a step of -20."""
    values = {slot: value for slot, value in slots.items() if not slot.endswith(_NAMED)}
    for slot in slots.keys() - values.keys():
        number = slot.removesuffix(_NAMED)
        if number not in values:
            values[number] = slots[slot]
        elif slots[slot] == "down":
            values[number] = -values[number]
    return values


def _lists(fixtures: dict[str, Any], train: list[Row]) -> Lists:
    lists: Lists = {
        slot: {thing["name"]: [] for thing in fixtures[key]}
        for slot, key in (("area", "areas"), ("floor", "floors"), ("name", "entities"))
    }
    for thing in fixtures["entities"]:
        if thing["domain"] == "light":  # "the desk light" is the light named Desk
            lists["name"][thing["name"]] = [f"{thing['name']} {n}" for n in ("lights", "light")]
        devices = lists.setdefault(f"device_{thing['domain']}", {})
        devices[thing["name"]] = lists["name"][thing["name"]]
    for slot, values in _WORDS.items():
        lists[slot] = {value: re.findall("[^|]+", words) for value, words in values.items()}
    lists["media_class"] = {row["values"].get("media_class", "track"): [] for row in train}
    timers = (row["values"].get("name") for row in train if "Timer" in row["intent"])
    lists["timer"] = {name: [] for name in timers if name}
    return lists


def _said(row: Row, lists: Lists) -> dict[str, str]:
    """The words of each value, also where they are not the value itself."""
    said = dict(row["slots"])
    for slot, value in row["values"].items():
        if slot in ("name", *_WORDS.keys() - said.keys()):
            said |= _spoken(row, slot, lists[slot].get(value, []))
        for named, words in lists.get(slot + _NAMED, {}).items():
            if word := _spoken(row, slot + _NAMED, words if named.isdigit() else [*words, named]):
                said = {s: text for s, text in said.items() if text not in word.values()} | word
        if isinstance(value, int) and value < 0:
            said |= _spoken(row, slot, [str(-value)])
    return said


def _spoken(row: Row, slot: str, words: list[str]) -> dict[str, str]:
    return next(({slot: word} for word in map(str.lower, words) if word in row["text"]), {})


def _type(slot: str, rows: list[Row], lists: Lists) -> str:
    said = [row["values"][slot] for row in rows if slot in row["values"]]
    if slot + _NAMED in lists or 2 * sum(not isinstance(value, str) for value in said) > len(said):
        return "number"
    listing = (name for name in (slot, "timer") if not lists.get(name, {}).keys().isdisjoint(said))
    return next(listing, "string")
