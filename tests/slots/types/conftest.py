from datetime import UTC, datetime

import pytest

from lingbot_map.slots.base import Context
from lingbot_map.slots.types import built_in_types
from lingbot_map.text.folding import Text
from lingbot_map.text.lexicon import Lexicon

WEDNESDAY = datetime(2027, 1, 6, 10, tzinfo=UTC)


@pytest.fixture(scope="session")
def types():
    return built_in_types(Lexicon())


@pytest.fixture(scope="session")
def say(types):
    """The values, as JSON, that a slot holds after these answers to its question."""

    def answer(name, *messages, now=WEDNESDAY, prefer="future", low=None, high=None):
        kind, context = types[name], Context(now, prefer)
        bounds = [source and kind.bound(source, context) for source in (low, high)]
        context = Context(now, prefer, *bounds)
        for message in messages:
            found = list(kind.find(Text.of(message)))
            found = [each for each in found if not each.weak] or found
            results = [kind.resolve(each.value, context) for each in found]
            context = context._replace(memo=results[-1].memo if results else context.memo)
        values = dict.fromkeys(value for result in results for value in result.values)
        return [kind.to_json(value) for value in values if kind.in_range(value, context)]

    return answer
