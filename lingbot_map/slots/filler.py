"""Which words of a message may fill which slots. It knows no clock and keeps no conversation."""

import copy
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial
from types import MappingProxyType

from lingbot_map.errors import InputError
from lingbot_map.mapfile.specs import MapSpec, SkillSpec
from lingbot_map.slots.base import Found, Mention, SlotType
from lingbot_map.slots.entities import EntityType, StringType, longest
from lingbot_map.slots.frames import FrameIndex, anchors
from lingbot_map.slots.reader import SkillReader
from lingbot_map.slots.scan import Scan
from lingbot_map.slots.types import built_in_types
from lingbot_map.slots.words import typical
from lingbot_map.text.folding import Span, Text
from lingbot_map.text.lexicon import Lexicon

_REMEMBERED_TEXTS = 32


class Filler:
    """It never changes, and threads may share it."""

    def __init__(
        self,
        spec: MapSpec,
        lexicon: Lexicon,
        host_types: Mapping[str, SlotType] = MappingProxyType({}),
        *,
        previous: "Filler | None" = None,
    ) -> None:
        types: dict[str, SlotType] = {**built_in_types(lexicon), "string": StringType()}
        for name, entity in spec.entities.items():
            old = previous.types.get(name) if previous else None
            unchanged = isinstance(old, EntityType) and old.spec == entity
            types[name] = old if old and unchanged else EntityType(entity)
        self._use({**types, **host_types})
        self._readers: dict[str, SkillReader] = {}
        self._anchors: dict[str, frozenset[str]] = {}
        for name, skill in spec.enabled_skills().items():
            if skill.slots:
                self._add_skill(name, skill, previous)
        self._frames = FrameIndex(self._anchors)
        used = {slot.type for each in self._readers.values() for slot in each.skill.slots.values()}
        # Yes and no are the dialogue's words too.
        self._value_types = sorted(used - {"string", "boolean"})

    def _use(self, types: Mapping[str, SlotType]) -> None:
        self.types: Mapping[str, SlotType] = types
        self._scan = lru_cache(_REMEMBERED_TEXTS)(partial(Scan, types))

    def _add_skill(self, name: str, skill: SkillSpec, previous: "Filler | None") -> None:
        free = tuple(n for n, slot in skill.slots.items() if _takes_text(self.types[slot.type]))
        old = previous._readers.get(name) if previous else None
        if previous and old and (old.skill, old.free) == (skill, free):
            self._readers[name], self._anchors[name] = old, previous._anchors[name]
        else:
            self._readers[name], self._anchors[name] = SkillReader(skill, free), anchors(skill)

    def with_entities(
        self, extra: Mapping[str, Collection[str] | Mapping[str, Sequence[str]]]
    ) -> "Filler":
        """With more values for some entities, such as one user's payees."""
        if not isinstance(extra, Mapping):
            raise InputError("entities: give a mapping from an entity's name to its values")
        types = dict(self.types)
        for name, values in extra.items():
            entity = types.get(name)
            if not isinstance(entity, EntityType):
                raise InputError(f"entities: the map has no entity named {name!r}")
            types[name] = entity.extended(_checked_values(name, values))
        other = copy.copy(self)
        other._use(types)
        return other

    def read(self, skill_id: str, text: Text, asked: str | None = None) -> list[Mention]:
        """The skill's values in a request or, if a slot was asked for, in the answer."""
        reader = self._readers.get(skill_id)
        return reader.read(self._scan(text), asked) if reader else []

    def loose(self, skill_id: str, text: Text) -> list[Mention]:
        """The values in a correction or a fragment, where a bare number needs no cue."""
        reader = self._readers.get(skill_id)
        return reader.read(self._scan(text), None, loose=True) if reader else []

    def free_answers(self, skill_id: str, slot: str, text: Text) -> list[Mention]:
        """A message that is taken as a free slot's answer: its value, or a list's items."""
        return self._readers[skill_id].free_answers(self._scan(text), slot)

    def value_spans(self, text: Text) -> list[Span]:
        """Where the sure values of all the map's types stand."""
        return [(found.start, found.end) for found in self._values(text)]

    def framed(self, text: Text) -> list[tuple[str, int, int]]:
        """(skill, start, end) of strings, for the skills whose examples' frames occur."""
        return [
            (skill, mention.start, mention.end)
            for skill in self._frames.skills(text.folded)
            for mention in self.read(skill, text)
            if self._readers[skill].skill.slots[next(iter(mention.readings))].type == "string"
        ]

    def generalise(self, folded: str) -> str:
        """With one typical value of its type in place of each value."""
        pieces, place = [], 0
        for start, end, name, _ in self._values(Text(folded, folded)):
            kind = self.types[name]
            words = folded[start:end]
            stand_in = (
                kind.stand_in(words) if isinstance(kind, EntityType) else typical(name, folded)
            )
            if stand_in:
                pieces += [folded[place:start], stand_in]
                place = end
        return "".join(pieces) + folded[place:]

    def _values(self, text: Text) -> list[Found]:
        """Each span's value is the name of its type."""
        if not self._value_types:
            return []
        scan = self._scan(text)
        return longest(
            [
                Found(found.start, found.end, name)
                for name in self._value_types
                for found in scan.found(name)
                if not found.weak
            ]
        )


def _takes_text(kind: SlotType) -> bool:
    return isinstance(kind, StringType) or (isinstance(kind, EntityType) and kind.spec.open)


def _checked_values(entity: str, values: object) -> dict[str, list[str]]:
    synonyms = values if isinstance(values, Mapping) else {}
    return {name: _strings(entity, synonyms.get(name) or ()) for name in _strings(entity, values)}


def _strings(entity: str, items: object) -> list[str]:
    if isinstance(items, Collection) and not isinstance(items, str):
        strings = [item for item in items if isinstance(item, str)]
        if len(strings) == len(items):
            return strings
    raise InputError(
        f"entities: give {entity!r} a list of strings, or a mapping from each value to a list of "
        "its synonyms"
    )
