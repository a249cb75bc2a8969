"""Training examples with their entity markup, synonyms, lookup tables and regular expressions."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from lingbot_map.importers.draft import Draft
from lingbot_map.importers.naming import is_named
from lingbot_map.importers.shapes import as_dict, as_dicts, as_list, as_text, as_texts
from lingbot_map.text.cues import Cues
from lingbot_map.text.folding import fold
from lingbot_map.text.lexicon import Lexicon

_MOSTLY = 0.6
# [text](entity), [text](entity:value), [text]{...} and [text][{...}, {...}]
_MARKUP = re.compile(
    r"\[([^\[\]]+)\](?:\(([^:()]+)(?::([^()]+))?\)|(\{[^{}]+\}|\[\s*\{[^\[\]]*\]))"
)


class Label(NamedTuple):
    entity: str
    role: str = ""
    group: str = ""


Phrase = list[tuple[str, Label | None]]


@dataclass
class Nlu:
    intents: dict[str, list[Phrase]] = field(default_factory=dict)
    # The rest are by entity, except `synonyms`, which are by the value that they mean.
    marked: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    lookups: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    regexes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    synonyms: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def texts(self, intent: str) -> list[str]:
        return ["".join(words for words, _ in phrase) for phrase in self.intents.get(intent, ())]

    def is_yes_or_no(self, intent: str) -> bool:
        if is_named(intent, "yes_intents") or is_named(intent, "no_intents"):
            return True
        gists = [self._cues.gist(fold(text)) for text in self.texts(intent)]
        plain = sum(not gist.rest and gist.stance in ("yes", "no") for gist in gists)
        return plain > _MOSTLY * len(gists)

    @cached_property
    def _cues(self) -> Cues:
        return Cues(Lexicon())


def read_nlu(items: list[dict[str, Any]], draft: Draft) -> Nlu:
    nlu = Nlu()
    lists = {"synonym": nlu.synonyms, "lookup": nlu.lookups, "regex": nlu.regexes}
    for item in items:
        kind = next((kind for kind in ("intent", *lists) if as_text(item.get(kind)).strip()), None)
        if kind is None:
            draft.note("nlu", "an item is left out, as it is no intent, synonym, lookup or regex")
            continue
        name = as_text(item[kind]).strip()
        lines = _lines(draft, name, item.get("examples"))
        if kind == "intent":
            nlu.intents.setdefault(name, []).extend(_phrase(nlu, draft, name, x) for x in lines)
        else:
            lists[kind][name] += lines
        if any(part.get("metadata") for part in (item, *as_dicts(item.get("examples")))):
            draft.note(name, "the metadata of its examples is left out")
    return nlu


def _lines(draft: Draft, name: str, examples: object) -> list[str]:
    if not isinstance(examples, str):
        return as_texts([as_dict(item).get("text", item) for item in as_list(examples)])
    lines = [line.strip() for line in examples.splitlines() if line.strip()]
    stray = (line for line in lines if not line.startswith(("-", "#")))
    draft.note_each(name, "lines left out, as they do not begin with a dash", stray)
    return as_texts([line[1:] for line in lines if line.startswith("-")])


def _phrase(nlu: Nlu, draft: Draft, intent: str, example: str) -> Phrase:
    phrase: Phrase = []
    position = 0
    for found in _MARKUP.finditer(example):
        words = found[1]
        labels = _labels(found)
        if len(labels) != 1:
            what = "only the first entity is kept" if labels else "the markup is not valid JSON"
            draft.note_each(intent, what, [found[0]])
        entity, role, group, value = (
            as_text(labels[0].get(key)).strip() if labels else ""
            for key in ("entity", "role", "group", "value")
        )
        label = Label(entity, role, group) if entity else None
        phrase += [(example[position : found.start()], None), (words, label)]
        position = found.end()
        if entity:
            nlu.marked[entity].append(words.strip())
        if value and value != words:
            nlu.synonyms[value].append(words.strip())
    return [*phrase, (example[position:], None)]


def _labels(found: re.Match[str]) -> list[dict[str, Any]]:
    if found[2]:
        return [{"entity": found[2], "value": found[3]}]
    try:
        return as_dicts(json.loads(found[4]))
    except ValueError:
        return []
