"""A message reworded on the guess that a part of it is a name or free text that no list holds.

"Pay Zelda back" is far from "pay [Bob](payee) back" only by a word that the map cannot know.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.specs import MapSpec, SkillSpec
from lingbot_map.matching.clues import Reading
from lingbot_map.matching.words import words_of
from lingbot_map.text.folding import HAN, fold, token_spans

_LETTER = f"[^\\W\\d_{HAN}]"
_NAME = f"([{HAN}]{{2,4}}?|(?<!{_LETTER}){_LETTER}+(?: {_LETTER}+)??(?!{_LETTER}))"
_MIN_LEAD_IN = 2  # tokens of an example that must come before free text
# Any words can follow a lead-in, so this guess is enough to ask about and never to run.
_MOST_SURE_OF_TEXT = 0.7
_TRUST = 0.75  # in the guess, against the message as it stands


class Guess(NamedTuple):
    text: str
    is_name: bool

    def chance(self, as_written: float, reworded: float) -> float:
        if self.is_name:
            return as_written + _TRUST * (reworded - as_written)
        return min(reworded, _MOST_SURE_OF_TEXT)


class _Gaps(NamedTuple):
    names: dict[re.Pattern[str], str]  # a name between an example's words: the example's name
    texts: dict[str, str]  # the words before an example's free text: the whole example


class Guesses:
    """Each skill's gaps are found when they are first needed."""

    def __init__(self, spec: MapSpec, generalise: Callable[[str], str]) -> None:
        self._spec, self._generalise = spec, generalise
        self._open = {name for name, entity in spec.entities.items() if entity.open}
        self._gaps: dict[str, _Gaps] = {}

    def for_skill(self, name: str, reading: Reading) -> Guess | None:
        if name not in self._gaps:
            self._gaps[name] = self._read(self._spec.skills.get(name) or SkillSpec())
        names, texts = self._gaps[name]
        text = reading.text
        for pattern, sample in names.items():
            if (found := pattern.search(text)) and _is_new(found[1], reading):
                text = text[: found.start(1)] + sample + text[found.end(1) :]
        if text != reading.text:
            return Guess(text, is_name=True)
        for lead_in, example in texts.items():
            if text.startswith(lead_in):
                return Guess(example, is_name=False)
        return None

    def _read(self, skill: SkillSpec) -> _Gaps:
        gaps = _Gaps({}, {})
        strings = {name for name, slot in skill.slots.items() if slot.type == "string"}
        names = {name for name, slot in skill.slots.items() if slot.type in self._open}
        for example in skill.parsed_examples() if strings or names else ():
            pieces = list(_between_marks(example))
            for place, (start, end, slot) in enumerate(example.marks):
                if slot in names or (slot in strings and place == 0):
                    before, after = (self._generalise(fold(p)) for p in pieces[place : place + 2])
                    if slot in names and token_spans(before):
                        pattern = _name_between(before, after, place + 1 == len(example.marks))
                        gaps.names.setdefault(pattern, fold(example.text[start:end]))
                    elif len(token_spans(before)) >= _MIN_LEAD_IN:
                        gaps.texts.setdefault(before, fold(example.text))
        return gaps


def _between_marks(example: Example) -> Iterator[str]:
    place = 0
    for mark in example.marks:
        yield example.text[place : mark.start]
        place = mark.end
    yield example.text[place:]


def _name_between(before: str, after: str, is_last: bool) -> re.Pattern[str]:
    """A name between the nearest token on each side."""
    left = re.escape(before[token_spans(before)[-1][0] :])
    if following := token_spans(after):
        right = re.escape(after[: following[0][1]])
    else:
        right = r"\W*$" if is_last else ""
    return re.compile(f"(?<![a-z]){left}{_NAME}{right}")


def _is_new(name: str, reading: Reading) -> bool:
    """Whether the map has none of its words. A single Han character is not counted as one."""
    known = {term for term, _, uses in reading.terms if uses and (term.isascii() or len(term) > 1)}
    return known.isdisjoint(words_of(name).terms)
