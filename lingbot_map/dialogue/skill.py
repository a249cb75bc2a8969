"""What the walker needs to know of one skill, worked out once for each map."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.text.folding import fold, words_of


def spoken(name: str) -> str:
    """An id as words: order_id is "order id"."""
    return name.replace("_", " ").replace(".", " ").replace("-", " ")


def vocabulary(phrases: Iterable[str]) -> frozenset[str]:
    return frozenset(word for phrase in phrases for word in words_of(fold(phrase)))


class Skill:
    def __init__(self, name: str, map_spec: MapSpec, entity_digests: Mapping[str, str]) -> None:
        self.id = name
        self.spec = spec = map_spec.skills[name]
        self.slots = spec.slots
        self.title = map_spec.title(name)
        self.execute, self.confirm = map_spec.thresholds(name)
        self.max_attempts = spec.max_attempts or map_spec.settings.max_attempts
        self.types = {slot_name: slot.type for slot_name, slot in spec.slots.items()}
        self.secrets = frozenset(name for name, slot in spec.slots.items() if slot.sensitive)
        self._entities = map_spec.entities
        self._entity_digests = entity_digests

    @cached_property
    def revision(self) -> str:
        """Changes with the skill, and with the entities of its slots."""
        digests = [self._entity_digests.get(kind, "") for kind in self.types.values()]
        # Not model_dump_json, which would build its serialiser during some user's turn.
        fields = [(key, value) for key, value in vars(self.spec).items() if key != "metadata"]
        return digest([repr(fields), *digests])

    @cached_property
    def phrases(self) -> list[str]:
        """All that the map says of this skill, folded."""
        spec = self.spec
        examples = [example.text for example in spec.parsed_examples()]
        names = [spoken(self.id), spec.title or "", spec.description or ""]
        return [fold(text) for text in (*spec.aliases, *examples, *spec.positive_keywords, *names)]

    @cached_property
    def free_texts(self) -> list[str]:
        """What the examples put into its string slots, folded."""
        return [
            fold(example.text[mark.start : mark.end])
            for example in self.spec.parsed_examples()
            for mark in example.marks
            if self.types[mark.slot] == "string"
        ]

    @cached_property
    def words(self) -> frozenset[str]:
        return vocabulary([*self.phrases, self.spec.confirm_text or ""])

    @cached_property
    def name_words(self) -> frozenset[str]:
        return vocabulary([self.title, *self.spec.aliases, spoken(self.id)])

    @cached_property
    def asking_words(self) -> frozenset[str]:
        """The words with which a confirmation speaks of this skill."""
        return self.name_words | vocabulary([self.spec.confirm_text or ""])

    @cached_property
    def slot_words(self) -> dict[str, frozenset[str]]:
        """The words of each slot's name and question, which an answer may repeat."""
        return {
            name: vocabulary([spoken(name), *slot.ask_text]) for name, slot in self.slots.items()
        }

    @cached_property
    def defaults_by_cue(self) -> dict[str, re.Pattern[str]]:
        """For each entity slot with a default: finds a word where the examples have its value."""
        cues: dict[str, set[str]] = {}
        for text, marks in self.spec.parsed_examples():
            for start, _, name in marks:
                if self.slots[name].default and self.types[name] in self._entities:
                    cues.setdefault(name, set()).update(words_of(fold(text[:start]))[-1:])
        return {
            name: re.compile(rf"\b(?:{'|'.join(sorted(words))}) ([a-z]{{2,}})")
            for name, words in cues.items()
            if words
        }

    def takes_free_text(self, slot: str) -> bool:
        kind = self.types[slot]
        return kind == "string" or (kind in self._entities and self._entities[kind].open)


def digest(parts: Iterable[str]) -> str:
    content = "\n".join(parts).encode(errors="replace")
    return hashlib.blake2b(content, digest_size=6).hexdigest()
