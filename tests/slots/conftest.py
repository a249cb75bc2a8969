import re

import pytest
import yaml

from lingbot_map.mapfile.markup import parse_example
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.slots.filler import Filler
from lingbot_map.text.folding import Text
from lingbot_map.text.lexicon import Lexicon


def _filler(data, **options):
    for entity in data.get("entities", {}).values():
        if isinstance(entity.get("values"), list):
            entity["values"] = dict.fromkeys(entity["values"], ())
    return Filler(MapSpec.model_validate(data), Lexicon(), **options)


@pytest.fixture(scope="session")
def make_filler():
    """From a map's YAML text."""
    return lambda source, **options: _filler(yaml.safe_load(source), **options)


@pytest.fixture(scope="session")
def reread():
    """Strips a case's markup, reads it as the walker would, and marks up what was found.

    "slot> text" is the answer to that slot's question. Where the words leave a value's slot open,
    it takes the likeliest that is still empty.
    """

    def reread(filler, skill, case):
        question, asked, source = re.fullmatch(r"((\w+)> )?(.*)", case).groups()
        text = Text.of(parse_example(source).text)
        mentions = filler.read(skill, text, asked)
        if asked and not mentions:
            mentions = filler.free_answers(skill, asked, text)
        marked, place, used = question or "", 0, set()
        for start, end, readings, *_ in mentions:
            slot = next((slot for slot in readings if slot not in used), next(iter(readings)))
            used.add(slot)
            before = text.slice(place, start).typed if place < start else ""
            marked += f"{before}[{text.slice(start, end).typed}]({slot})"
            place = end
        return marked + text.slice(place, len(text.folded)).typed * (place < len(text.folded))

    return reread
