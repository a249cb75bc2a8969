"""A message reworded with the slot values that a skill's own examples use.

"Order two fish and chips" is far from "order two burritos" only by its value. Values that may tell
skills apart are not generalised for the first ranking, so the leading skill gets a second look.
"""

from collections.abc import Callable
from typing import NamedTuple

from lingbot_map.mapfile.specs import EntitySpec, MapSpec, SkillSpec
from lingbot_map.text.folding import fold, token_spans
from lingbot_map.text.phrases import PhraseIndex

_MIN_LEAD_IN = 3  # tokens of an example that must come before an unlisted value
_MAX_UNLISTED = 3  # tokens


class _Samples(NamedTuple):
    values: dict[str, str]  # by entity: its first value in the examples
    lead_ins: dict[str, str]  # the start of an example: the value that ends it


class Rewording:
    """Each part is built when it is first needed."""

    def __init__(self, spec: MapSpec, generalise: Callable[[str], str]) -> None:
        self._spec, self._generalise = spec, generalise
        self._samples: dict[str, _Samples] = {}
        self._lists: dict[str, PhraseIndex[None]] = {}

    def for_skill(self, name: str, text: str) -> str:
        """`text` is generalised already. It comes back unchanged if it shows no value."""
        if name not in self._spec.skills:
            return text
        if name not in self._samples:
            self._samples[name] = self._read(self._spec.skills[name])
        values, lead_ins = self._samples[name]
        for entity, sample in values.items():
            if entity not in self._lists:
                self._lists[entity] = _listed(self._spec.entities[entity])
            for hit in reversed(self._lists[entity].longest(text)):
                text = text[: hit.start] + sample + text[hit.end :]
        for lead_in, sample in lead_ins.items():
            if text.startswith(lead_in) and len(token_spans(text[len(lead_in) :])) <= _MAX_UNLISTED:
                return lead_in + sample
        return text

    def _read(self, skill: SkillSpec) -> _Samples:
        samples = _Samples({}, {})
        for text, marks in skill.parsed_examples():
            for start, end, slot_name in marks:
                slot = skill.slots.get(slot_name)
                if not slot or not (entity := self._spec.entities.get(slot.type)):
                    continue
                samples.values.setdefault(slot.type, fold(text[start:end]))
                lead_in = self._generalise(fold(text[:start]))
                # An unlisted value is safe to assume only where it will be asked for again.
                is_asked = slot.required and entity.values and not entity.open
                if is_asked and end == len(text) and len(token_spans(lead_in)) >= _MIN_LEAD_IN:
                    samples.lead_ins.setdefault(lead_in, fold(text[start:]))
        return samples


def _listed(entity: EntitySpec) -> PhraseIndex[None]:
    names = (name for value, synonyms in entity.values.items() for name in (value, *synonyms))
    return PhraseIndex((fold(name), None) for name in names)
