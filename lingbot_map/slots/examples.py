"""A skill's marked-up examples, as tokens."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.specs import SkillSpec
from lingbot_map.slots.sentence import Sentence
from lingbot_map.text.folding import Text, fold


class Value(NamedTuple):
    """The tokens of a slot's value."""

    first: int
    last: int  # not included
    slot: str


class Marked(NamedTuple):
    sentence: Sentence
    values: list[Value]


def tokens_of(values: Iterable[Value]) -> set[int]:
    return {token for first, last, _ in values for token in range(first, last)}


def marked(example: Example) -> Marked:
    sentence = Sentence(Text.of(example.text))
    values = []
    for mark in example.marks:
        start, end = (len(fold(example.text[:place])) for place in (mark.start, mark.end))
        first, last = sentence.tokens(start, end)
        if first < last:
            values.append(Value(first, last, mark.slot))
    return Marked(sentence, values)


def wordings(skill: SkillSpec) -> Iterator[Marked]:
    """Its examples, and its aliases and keywords, which show words that are no values."""
    yield from map(marked, skill.parsed_examples())
    for phrase in (*skill.aliases, *skill.positive_keywords):
        yield marked(Example(phrase))
