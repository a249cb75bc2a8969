"""Intent data sets, and the maps that are made from them.

A set is a folder with intents.json ({intent: {"description": ...}}), train.jsonl and test.jsonl.
A row has `text` and `intent`, which is null for a message that is out of scope. The first k rows
of an intent are its k-shot split. In place of test.jsonl, dialogues.jsonl gives its first turns.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from lingbot_map.text.folding import has_han


class Message(NamedTuple):
    text: str
    skill: str | None


@dataclass(frozen=True)
class DataSet:
    name: str
    language: str
    examples: dict[str, list[str]]
    descriptions: dict[str, str]
    test: list[Message]
    values: dict[str, list[str]]  # the slot values in each example, where the set has them

    @property
    def standard_shots(self) -> int:
        """Ten examples per intent, but all of them for HINT3, whose results are published so."""
        return 50 if self.name.startswith("hint3") else 10

    def map(self, shots: int | Mapping[str, int], encoder: str = "auto") -> dict[str, Any]:
        """A map with so many examples for each skill. A skill with none gets its description."""
        counts = dict.fromkeys(self.examples, shots) if isinstance(shots, int) else shots
        skills = {
            skill: {"examples": self.examples[skill][:count]}
            if count
            else {"description": self.descriptions.get(skill) or skill.replace("_", " ")}
            for skill, count in counts.items()
        }
        return {"settings": {"language": self.language, "encoder": encoder}, "skills": skills}


def read_rows(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_bytes().splitlines() if line.strip()]


def skill_id(intent: str) -> str:
    return re.sub(r"\W+", "_", intent).strip("_")


def load_set(folder: Path) -> DataSet:
    examples: dict[str, list[str]] = {}
    train = read_rows(folder / "train.jsonl")
    for row in train:
        examples.setdefault(skill_id(row["intent"]), []).append(row["text"])
    if (folder / "test.jsonl").exists():
        test = read_rows(folder / "test.jsonl")
    else:
        test = [dialogue["turns"][0] for dialogue in read_rows(folder / "dialogues.jsonl")]
    intents = json.loads((folder / "intents.json").read_bytes())
    return DataSet(
        name=folder.name,
        language="zh" if sum(has_han(row["text"]) for row in train) > len(train) / 2 else "en",
        examples=examples,
        descriptions={
            skill_id(k): v["description"] for k, v in intents.items() if v["description"]
        },
        test=[Message(row["text"], row["intent"] and skill_id(row["intent"])) for row in test],
        values={row["text"]: list(row.get("slots", {}).values()) for row in train},
    )


def load_sets(folder: Path, names: tuple[str, ...] = ()) -> list[DataSet]:
    """The named intent sets in a folder, or else all of them."""
    found = sorted(file.parent for file in folder.glob("*/intents.json"))
    return [load_set(place) for place in found if not names or place.name in names]
