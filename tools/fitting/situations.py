"""Maps of every size and style, each with labelled messages, for the confidence to learn from."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lingbot_map.text.folding import bare, fold, has_han
from tools.benchmark.datasets import DataSet, Message

_AUTHORED = Path(__file__).with_name("maps")
_IN_SCOPE, _OUT_OF_SCOPE = 150, 45  # messages drawn for one map


class Situation(NamedTuple):
    source: str  # the data set, which is left out whole when the fit is tested
    kind: str
    map: dict[str, Any]
    messages: list[Message]


def _draw(rng: random.Random, items: list, count: int) -> list:
    return rng.sample(items, min(count, len(items)))


def _messages(rng: random.Random, pool: list[Message], skills: dict) -> list[Message]:
    """Requests for these skills, and some for others or for none, which are out of scope here."""
    inside = _draw(rng, [message for message in pool if message.skill in skills], _IN_SCOPE)
    outside = [Message(text, None) for text, skill in pool if skill not in skills]
    return inside + _draw(rng, outside, min(_OUT_OF_SCOPE, 2 + len(inside) // 3))


def _words(text: str) -> set[str]:
    plain = bare(fold(text))
    return {plain[i : i + 2] for i in range(len(plain) - 1)} if has_han(plain) else {*plain.split()}


def _as_authored(rng: random.Random, data: DataSet, skills: list[str]) -> dict[str, Any]:
    """As an author might write it: short aliases, telling keywords, and few examples or none."""
    counts = {s: Counter(w for t in data.examples[s] for w in sorted(_words(t))) for s in skills}
    everywhere = Counter(w for texts in data.examples.values() for t in texts for w in _words(t))
    spec = data.map({skill: rng.choice((0, 0, 3, 5, 5, 7)) for skill in skills})
    for name, skill in spec["skills"].items():
        own = counts[name]
        telling = sorted(own, key=lambda word, own=own: -(own[word] ** 2) / everywhere[word])
        skill["positive_keywords"] = telling[: rng.randint(0, 3)]
        skill["aliases"] = sorted(data.examples[name], key=len)[: rng.randint(1, 2)]
        skill["description"] = data.descriptions.get(name)
    return spec


def _with_free_text(data: DataSet, spec: dict[str, Any]) -> dict[str, Any]:
    """Each example's longest value is marked as free text."""

    def marked(text: str) -> str:
        value = max(map(str, data.values[text]), key=len, default="")
        return text.replace(value, f"[{value}](text)", 1) if value else text

    for skill in spec["skills"].values():
        skill |= {"examples": [*map(marked, skill["examples"])], "slots": {"text": {}}}
    return spec


def from_data_set(data: DataSet) -> Iterator[Situation]:
    rng = random.Random(data.name)
    names = list(data.examples)
    yield Situation(data.name, "standard", data.map(data.standard_shots), data.test)
    for size in (len(names), len(names), 20, 8, 3, 3, 1, 1):
        for shots in (0, 1, 3, 5, 10, 50, "mixed", "authored", "authored", "marked"):
            if shots == "marked" and not any(data.values.values()):
                continue
            if shots == 50 and size > 30:
                size = 30
            skills = _draw(rng, names, size)
            if shots == "authored":
                spec = _as_authored(rng, data, skills)
            elif shots == "marked":
                spec = _with_free_text(data, data.map(dict.fromkeys(skills, rng.choice((5, 20)))))
            elif shots == "mixed":
                spec = data.map({skill: rng.choice((0, 1, 5, 50)) for skill in skills})
            else:
                spec = data.map(dict.fromkeys(skills, shots))
            messages = _messages(rng, data.test, spec["skills"])
            # Users also say just what the author wrote.
            written = [(data.examples[s][0], s) for s in skills if "examples" in spec["skills"][s]]
            messages += [Message(*pair) for pair in _draw(rng, written, 3)]
            yield Situation(data.name, f"{shots} examples", spec, messages)


def authored_maps() -> Iterator[Situation]:
    """The model-written maps beside this file, whole."""
    for file in sorted(_AUTHORED.glob("*.yaml")):
        content = yaml.load(file.read_bytes(), Loader=yaml.BaseLoader)
        skills = content["skills"]
        messages = [Message(t, name) for name in skills for t in skills[name].pop("requests")]
        messages += [Message(text, None) for text in content["others"]]
        spec = {"settings": {"language": content["language"]}, "skills": skills}
        yield Situation(file.stem, "standard", spec, messages)


def from_authored_map(whole: Situation) -> Iterator[Situation]:
    """The map, parts of it, and the same with less written in each skill."""
    rng = random.Random(whole.source)
    yield whole
    names = list(whole.map["skills"])
    thinnings = ((), ("examples",), ("positive_keywords",), ("description", "title"))
    for size in (len(names), len(names), 8, 8, 3, 3, 1, 1, 1):
        for dropped in thinnings:
            skills = {
                name: {
                    key: value
                    for key, value in whole.map["skills"][name].items()
                    if key not in dropped or rng.random() < 0.3
                }
                for name in _draw(rng, names, size)
            }
            unrelated = [message for message in whole.messages if message.skill is None]
            messages = _messages(rng, whole.messages, skills) + _draw(rng, unrelated, size)
            yield Situation(whole.source, "thinned", whole.map | {"skills": skills}, messages)
