"""Every text of a map that says what a skill is for, as rows to compare a message with."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec, SkillSpec
from lingbot_map.matching.words import Words, words_of
from lingbot_map.text.folding import bare, fold
from lingbot_map.text.lexicon import language_data

# A skill with more string slots is filling in names, which do show what a request is about.
_MAX_FREE_TEXT_SLOTS = 2
_ID_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\x00-\x7f]+")


class Row(NamedTuple):
    # example, alias, keyword, description or name. An example with free text gives three rows:
    # a `frame` without that text, the `filled` whole, and the text alone as `background`.
    kind: str
    written: str  # as the map has it
    text: str  # as the encoder gets it
    words: Words
    example: int = -1  # its place among its target's examples


class Corpus:
    """The rows of each target: an enabled skill, or a node that has examples."""

    def __init__(
        self, spec: MapSpec, generalise: Callable[[str], str], previous: "Corpus | None" = None
    ) -> None:
        self.targets = spec.enabled_skills() | {
            NODE_PREFIX + name: SkillSpec(examples=node.examples)
            for name, node in spec.nodes.items()
            if node.examples
        }
        types = {slot.type for skill in spec.skills.values() for slot in skill.slots.values()}
        self._reading = (spec.entities, types, spec.settings)  # all that `generalise` rests on
        self._generalise = generalise
        self._values = {
            fold(name)
            for entity in spec.entities.values()
            for value, synonyms in entity.values.items()
            for name in (value, *synonyms)
        }
        reusable = previous if previous and previous._reading == self._reading else None
        self.rows: dict[str, tuple[Row, ...]] = {
            name: reusable.rows[name]
            if reusable and reusable.targets.get(name) == skill
            else self._rows(name, skill)
            for name, skill in self.targets.items()
        }

    def _rows(self, name: str, skill: SkillSpec) -> tuple[Row, ...]:
        rows: dict[str, Row] = {}
        for row in (*self._example_rows(skill), *self._label_rows(name, skill)):
            if row.text:
                rows.setdefault(bare(row.text), row)
        return tuple(rows.values())

    def _example_rows(self, skill: SkillSpec) -> Iterator[Row]:
        free = {name for name, slot in skill.slots.items() if slot.type == "string"}
        for place, example in enumerate(skill.parsed_examples()):
            frame, values = _cut(example, free)
            if values and len(free) <= _MAX_FREE_TEXT_SLOTS and any(map(str.isalnum, frame)):
                yield self._row("frame", example.text, frame, place)
                yield self._row("filled", example.text, example.text, place)
                yield from (self._row("background", value, value, place) for value in values)
            else:
                yield self._row("example", example.text, example.text, place)

    def _label_rows(self, name: str, skill: SkillSpec) -> Iterator[Row]:
        id_words = "" if name.startswith(NODE_PREFIX) else " ".join(_ID_WORD.findall(name))
        labels = {
            "alias": skill.aliases,
            "description": (skill.description,),
            "name": (skill.title, id_words if len(id_words) > 2 else None),
            "keyword": skill.positive_keywords,
        }
        for kind, texts in labels.items():
            for text in filter(None, texts):
                # An alias that is one city must not come to stand for every city.
                if fold(text) not in self._values:
                    yield self._row(kind, text, text)

    def _row(self, kind: str, written: str, text: str, example: int = -1) -> Row:
        general = self._generalise(fold(text)).strip()
        return Row(kind, written, general, words_of(general), example)


def _cut(example: Example, slots: set[str]) -> tuple[str, list[str]]:
    """The example without the values of these slots, and those values."""
    marks = [mark for mark in example.marks if mark.slot in slots]
    frame = example.text
    for mark in reversed(marks):
        frame = frame[: mark.start] + frame[mark.end :]
    return frame, [example.text[mark.start : mark.end] for mark in marks]


@cache
def background_rows(language: str) -> tuple[Row, ...]:
    texts = language_data(language, "matching")["background"]
    return tuple(Row("background", text, text, words_of(text)) for text in texts)
