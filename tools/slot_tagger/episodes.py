"""Small trials for the tagger: some of a skill's sentences as examples, and the rest to tag."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from lingbot_map.mapfile.markup import parse_example
from lingbot_map.slots.examples import Marked, Value, marked
from lingbot_map.slots.features import Floats, FreeSlot, Message
from lingbot_map.slots.tagger import Tagger, whole_lists
from lingbot_map.text.folding import fold
from tools.benchmark.datasets import read_rows
from tools.benchmark.slot_data import mark_up

_HOME_ASSISTANT_TEXTS = {"name", "area", "item", "message", "search_query", "conversation_command"}


class Source(NamedTuple):
    """One skill's sentences."""

    group: str
    examples: list[str]
    aliases: list[str]
    typed: set[str]  # slots that take no free text
    open: set[str] | None  # None: any slot may be an open entity
    lists: set[str]
    more: dict[str, list[str]]  # other values for its slots
    shared: set[tuple[str, str]]  # slots and values that other skills add to the map's entities


class Trial(NamedTuple):
    group: str
    features: tuple[Floats, Floats, Floats]
    answer: list[tuple[int, int, int]]  # first token, last token and slot


def written_sources() -> Iterator[Source]:
    for file in sorted(Path(__file__).parent.glob("*.yaml")):
        data = yaml.safe_load(file.read_bytes())
        pools = data["values"]
        for skill in data["skills"]:
            kinds = (set(skill.get(kind, ())) for kind in ("typed", "open", "lists"))
            more = {slot: pools[pool] for slot, pool in skill.get("like", {}).items()}
            yield Source(file.stem, skill["examples"], skill["aliases"], *kinds, more, set())


def public_sources(folder: Path) -> Iterator[Source]:
    """From training splits only."""
    for name in ("snips", "home-assistant-en", "home-assistant-zh-CN"):
        rows = read_rows(folder / name / "train.jsonl")
        for intent in sorted({row["intent"] for row in rows}):
            own = [row for row in rows if row["intent"] == intent]
            slots = {slot for row in own for slot in row["slots"]}
            typed = set() if name == "snips" else slots - _HOME_ASSISTANT_TEXTS
            if len(own) >= 6 and slots - typed:
                examples = [mark_up(row["text"], row["slots"]) for row in own]
                others = [row for row in rows if row["intent"] != intent]
                shared = {
                    (s, fold(v)) for row in others for s, v in row["slots"].items() if s in slots
                }
                yield Source(name, examples, [], typed, None, set(), {}, shared)


def trials(source: Source, shots: int, most: int, chance: random.Random) -> Iterator[Trial]:
    """With `shots` examples, at most so many sentences to tag."""
    sentences = chance.sample(source.examples, len(source.examples))
    shown = _read(sentences[:shots], lower=chance.random() < 0.1)
    hidden = _read(
        [_varied(s, source, chance) for s in sentences[shots : shots + most]],
        lower=chance.random() < 0.3,
    )
    names = sorted({value.slot for example in shown + hidden for value in example.values})
    entities = source.open
    if entities is None:
        entities = set(names) if chance.random() < 0.5 else set()
    slots = [
        FreeSlot(name, name not in entities, name in source.lists)
        for name in names
        if name not in source.typed
    ]
    if not slots:
        return
    tagger = Tagger(slots, shown + _read(source.aliases, lower=False))
    # A map lists more names than its examples show.
    listed = (
        _values(shown)
        | source.shared
        | {value for value in sorted(_values(hidden)) if source.open and chance.random() < 0.3}
    )
    listed = {(slot, words) for slot, words in listed if slot in entities - source.typed}
    columns = {slot.name: column for column, slot in enumerate(slots)}
    for example in hidden:
        sentence, values = whole_lists(example, source.lists)
        taken = [value for value in values if value.slot in source.typed]
        known = [
            Value(*sentence.tokens(*match.span()), slot)
            for slot, words in sorted(listed)
            if words in sentence.text.folded
            for match in re.finditer(
                rf"(?<![a-z0-9]){re.escape(words)}(?![a-z0-9])", sentence.text.folded
            )
        ]
        features = tagger.statistics.features(Message(sentence, taken, known))
        answer = [(first, last, columns[slot]) for first, last, slot in values if slot in columns]
        paired, by_token, by_slot = (table.astype(np.float16) for table in features)
        yield Trial(source.group, (paired, by_token, by_slot), answer)


def _varied(sentence: str, source: Source, chance: random.Random) -> str:
    """With other values, so that the tagger trusts a frame more than the look of a value."""

    def swap(mark: re.Match[str]) -> str:
        others = source.more.get(mark[1])
        return (
            f"[{chance.choice(others)}]({mark[1]})" if others and chance.random() < 0.6 else mark[0]
        )

    return re.sub(r"\[[^\]]+\]\((\w+)\)", swap, sentence)


def _read(sources: list[str], *, lower: bool) -> list[Marked]:
    examples = map(parse_example, sources)
    return [marked(e._replace(text=e.text.lower()) if lower else e) for e in examples]


def _values(examples: list[Marked]) -> set[tuple[str, str]]:
    return {
        (slot, sentence.folded(first, last))
        for sentence, values in examples
        for first, last, slot in values
    }
