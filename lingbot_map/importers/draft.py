"""A map in the making. Readers put in what they find, and need not keep it loadable."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lingbot_map.importers.naming import in_words
from lingbot_map.mapfile.markup import Example, Mark
from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.text.folding import has_han
from lingbot_map.text.lexicon import language_data


class Note(NamedTuple):
    """Something that was left behind or changed."""

    where: str
    what: str
    items: tuple[str, ...] = ()


@dataclass
class Entity:
    values: dict[str, list[str]] = field(default_factory=dict)
    patterns: list[str] = field(default_factory=list)
    open: bool = False

    def add(self, value: str, *synonyms: str) -> None:
        self.values.setdefault(value, []).extend(synonyms)


@dataclass
class Node:
    text: str = ""  # blank: the built-in words for a message that was not understood
    examples: list[Example] = field(default_factory=list)


@dataclass
class Skill:
    """Its fields have a skill's keys, in the order in which they are written."""

    enabled: bool = True
    namespace: str | None = None
    title: str | None = None
    description: str | None = None
    aliases: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    priority: int = 0
    handler: str | None = None
    dispatch: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, SlotSpec] = field(default_factory=dict)
    confirm_text: str | None = None
    repeatable: bool = False
    fallback: str | None = None
    examples: list[Example] = field(default_factory=list)
    metadata: dict[str, Any] = field(default_factory=dict)


@dataclass
class Draft:
    format: str
    languages: list[str] = field(default_factory=list)  # as the source declares them
    settings: dict[str, Any] = field(default_factory=dict)
    entities: dict[str, Entity] = field(default_factory=dict)
    nodes: dict[str, Node] = field(default_factory=dict)
    skills: dict[str, Skill] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)  # by their path in the map's folder
    notes: list[Note] = field(default_factory=list)

    def note(self, where: str, what: str) -> None:
        self.notes.append(Note(where, what))

    def note_each(self, where: str, what: str, items: Iterable[str]) -> None:
        """One note for all the items, or none if there are none."""
        if distinct := tuple(dict.fromkeys(items)):
            self.notes.append(Note(where, what, distinct))


def confirmation(name: str, skill: Skill, slots: Iterable[str]) -> str:
    """The built-in confirmation, with the values that the call would carry."""
    texts = (name, skill.description or "", *(q for s in skill.slots.values() for q in s.ask_text))
    prompts = language_data("zh" if any(map(has_han, texts)) else "en", "prompts")
    values = prompts["comma"].join(f"{in_words(slot)}: {{{slot}}}" for slot in slots)
    wording: str = prompts["confirm_values" if values else "confirm"]
    return wording.format(title=in_words(name), values=values)


def joined(parts: Iterable[tuple[str, str | None]]) -> Example:
    """An example from its pieces of text, each with the slot that it fills, if any."""
    text, marks = "", []
    for words, slot in parts:
        if slot and words.strip():
            start = len(text) + len(words) - len(words.lstrip())
            marks.append(Mark(start, start + len(words.strip()), slot))
        text += words
    return Example(text, tuple(marks))
