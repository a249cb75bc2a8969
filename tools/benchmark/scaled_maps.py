"""Maps of any size, and messages for them, composed from intent data sets.

A skill is one intent at one branch, such as "at the north shop". The branch is its namespace, and
is said in each of its examples and messages, so no two skills share a sentence. The same intent at
another branch is a close rival, as skills in large maps are.
"""

import json
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice, product
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lingbot_map.dialogue.options import MAX_MESSAGE_LENGTH
from lingbot_map.mapfile.writer import dump_yaml
from tools.benchmark.datasets import DataSet, Message

EXAMPLES = 10
FORM = "form"  # the one skill that asks for a number, and then for a confirmation

_FREQUENT = 500  # messages that a log repeats
_UNIQUE_EVERY = 25  # lines; the messages that it never repeats show whether memory is bounded

_WORDS = yaml.safe_load("""
en:
  areas: north south east west harbor river airport campus station market
  sites: shop clinic hotel depot studio garage library school gym bakery
  branch: "{} {}"
  at: "{text} at the {branch}"
  with_slots: "{text} [tomorrow](day) in [Lisbon](city)"
  cities: [Lisbon, Oslo, Cairo, Lima, New York]
  joint: ", and also "
  stop: ". "
  form: order paper towels
  count: "{} please"
  confirm_text: "Order {count} rolls?"
  approval: "yes"
zh:
  areas: 城北 城南 城东 城西 港口 江边 机场 校园 车站 市场
  sites: 门店 诊所 酒店 仓库 影棚 车行 书馆 学堂 球馆 饼屋
  branch: "{}{}"
  at: "在{branch}{text}"
  with_slots: "[明天](day)[杭州](city){text}"
  cities: [杭州, 成都, 西安, 青岛, 乌鲁木齐]
  joint: ，然后
  stop: 。
  form: 订购纸巾
  count: "{}卷"
  confirm_text: "订{count}卷，对吗？"
  approval: 好的
""")


class _Skill(NamedTuple):
    id: str
    intent: str
    branch: str
    round: int  # how many skills have this intent before it


@dataclass(frozen=True)
class ScaledMap:
    sets: list[DataSet]
    size: int

    @property
    def words(self) -> dict[str, Any]:
        return _WORDS[self.sets[0].language]

    def write(self, folder: Path, *, edited: bool = False) -> None:
        """One file for each namespace. An edited map has one more example in its first skill."""
        words = self.words
        examples = {intent: texts for data in self.sets for intent, texts in data.examples.items()}
        files: dict[int, dict[str, Any]] = {}
        for number, skill in enumerate(self._skills()):
            spec = self._spec(skill, examples[skill.intent], number)
            if edited and not number:
                spec["examples"].append(spec["examples"][0] + words["stop"] + skill.branch)
            files.setdefault(skill.round, {})[skill.id] = spec
        form = {
            "aliases": [words["form"]],
            "slots": {"count": {"type": "integer", "required": True}},
            "confirm_text": words["confirm_text"],
        }
        head = {
            "settings": {"name": "scaled", "language": self.sets[0].language},
            "entities": {"city": {"values": words["cities"]}},
            "skills": {FORM: form},
        }
        turns = [{"user": words["form"], "prompt": {"kind": "ask"}}]
        documents = {f"branch{n}.yaml": {"skills": skills} for n, skills in files.items()}
        documents |= {"map.yaml": head, "map.test.yaml": {"conversations": [{"turns": turns}]}}
        folder.mkdir(parents=True, exist_ok=True)
        for name, document in documents.items():
            (folder / name).write_text(dump_yaml(document), encoding="utf-8")

    def messages(self) -> list[Message]:
        """Sentences that the map does not hold, each once, in a fixed and mixed order."""
        by_intent: dict[str | None, list[str]] = {}
        for data in self.sets:
            for text, intent in data.test:
                by_intent.setdefault(intent, []).append(text)
        messages = {
            self._at(text, skill): skill.id
            for skill in self._skills()
            for text in by_intent.get(skill.intent, ())
        }
        mixed = [Message(*pair) for pair in messages.items()]
        random.Random(0).shuffle(mixed)
        return mixed

    def strays(self) -> list[str]:
        """Messages that are out of scope."""
        texts = (text for data in self.sets for text, skill in data.test if skill is None)
        return list(dict.fromkeys(texts))

    def longest(self, texts: Iterable[str]) -> str:
        """As many of the texts as the longest message holds."""
        return self.words["stop"].join(islice(cycle(texts), 1000))[:MAX_MESSAGE_LENGTH]

    def write_log(self, file: Path, lines: int) -> None:
        """Labelled messages, a tenth of them out of scope. In a long log most are frequent."""
        inside, outside = cycle(self.messages()[:_FREQUENT]), cycle(self.strays())
        with file.open("w", encoding="utf-8") as stream:
            for number in range(lines):
                text, skill = next(inside) if number % 10 else (next(outside), None)
                if number > _FREQUENT and number % _UNIQUE_EVERY == 0:
                    text += f" #{number}"
                print(json.dumps({"text": text, "intent": skill}, ensure_ascii=False), file=stream)

    def _skills(self) -> Iterator[_Skill]:
        words = self.words
        intents = dict.fromkeys(
            intent
            for data in self.sets
            for intent, texts in data.examples.items()
            if len(set(texts)) >= EXAMPLES
        )
        # Each round changes both words of the branch.
        areas, sites = words["areas"].split(), words["sites"].split()
        rounds = range(len(areas) * len(sites))
        if self.size - 1 > len(rounds) * len(intents):
            raise SystemExit(f"{len(intents)} intents are too few for {self.size} skills")
        for number, intent in islice(product(rounds, intents), self.size - 1):
            shift, area = divmod(number, len(areas))
            branch = words["branch"].format(areas[area], sites[(area + shift) % len(sites)])
            yield _Skill(f"{intent}_{number}", intent, branch, number)

    def _spec(self, skill: _Skill, texts: list[str], number: int) -> dict[str, Any]:
        start = skill.round * EXAMPLES
        chosen = islice(cycle(dict.fromkeys(texts)), start, start + EXAMPLES)
        examples = [self._at(text, skill) for text in chosen]
        spec: dict[str, Any] = {"namespace": f"branch{skill.round}", "examples": examples}
        name = skill.intent.replace("_", " ")
        if number % 2 == 0:
            spec["aliases"] = [f"{skill.branch} {name}"]
        if number % 5 == 0:
            spec["positive_keywords"] = [max(name.split(), key=len)]
        if number % 4 == 1:
            spec["slots"] = {"day": {"type": "date"}, "city": {"type": "city"}}
            examples[-1] = self.words["with_slots"].format(text=examples[-1])
        return spec

    def _at(self, text: str, skill: _Skill) -> str:
        return self.words["at"].format(text=text.strip(" .?!。？！"), branch=skill.branch)
