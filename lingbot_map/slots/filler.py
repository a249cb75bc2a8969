"""Which words of a message may fill which slots. It knows no clock and keeps no conversation."""

import copy
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial
from types import MappingProxyType

from lingbot_map.errors import InputError
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.slots.base import Found, Mention, SlotType
from lingbot_map.slots.entities import EntityType, StringType, longest
from lingbot_map.slots.scan import Scan
from lingbot_map.slots.types import built_in_types
from lingbot_map.text.folding import Text, fold
from lingbot_map.text.lexicon import Lexicon

_REMEMBERED_TEXTS = 32


class Filler:
    def __init__(
        self,
        spec: MapSpec,
        lexicon: Lexicon,
        host_types: Mapping[str, SlotType] = MappingProxyType({}),
        *,
        previous: "Filler | None" = None,
    ) -> None:
        self._spec = spec
        entities = {name: EntityType(entity, frozenset()) for name, entity in spec.entities.items()}
        self.types: Mapping[str, SlotType] = {
            **built_in_types(lexicon),
            "string": StringType(),
            **entities,
            **host_types,
        }
        used = {slot.type for skill in spec.skills.values() for slot in skill.slots.values()}
        self._used = sorted(used - {"string", "boolean"})
        self._scan = lru_cache(_REMEMBERED_TEXTS)(partial(Scan, self.types))

    def with_entities(
        self, extra: Mapping[str, Collection[str] | Mapping[str, Sequence[str]]]
    ) -> "Filler":
        types = dict(self.types)
        for name, values in extra.items():
            entity = types.get(name)
            if not isinstance(entity, EntityType):
                raise InputError(f"entities: the map has no entity {name!r}")
            listed = values if isinstance(values, Mapping) else dict.fromkeys(values, ())
            types[name] = entity.extended(listed)
        other = copy.copy(self)
        other.types = types
        other._scan = lru_cache(_REMEMBERED_TEXTS)(partial(Scan, types))
        return other

    def read(self, skill_id: str, text: Text, asked: str | None = None) -> list[Mention]:
        slots = self._spec.skills[skill_id].slots
        scan = self._scan(text)
        spans: dict[tuple[int, int], dict[str, object]] = {}
        for name, slot in slots.items():
            for found in scan.found(slot.type):
                if not found.weak or name == asked or (asked is None and slot.type != "boolean"):
                    spans.setdefault((found.start, found.end), {})[name] = found.value
        mentions = []
        for start, end, readings, _ in longest([Found(*span, r) for span, r in spans.items()]):
            before = text.folded[:start].rstrip()
            cued = {n: v for n, v in readings.items() if before.endswith(self._cues(skill_id, n))}
            mentions.append(Mention(start, end, cued or readings, cued=bool(cued)))
        return mentions

    def _cues(self, skill_id: str, slot: str) -> tuple[str, ...]:
        examples = self._spec.skills[skill_id].parsed_examples()
        lefts = [
            fold(e.text[: m.start]).split() for e in examples for m in e.marks if m.slot == slot
        ]
        return tuple(left[-1] if left[-1].isascii() else left[-1][-1] for left in lefts if left)

    def loose(self, skill_id: str, text: Text) -> list[Mention]:
        return self.read(skill_id, text)

    def free_answer(self, skill_id: str, slot: str, text: Text) -> Mention | None:
        name = self._spec.skills[skill_id].slots[slot].type
        entity = self._spec.entities.get(name)
        if name != "string" and not (entity and entity.open):
            return None
        return Mention(0, len(text.folded), {slot: text.typed.strip()}, free=True)

    def value_spans(self, text: Text) -> list[tuple[int, int]]:
        scan = self._scan(text)
        found = [span for name in self._used for span in scan.found(name) if not span.weak]
        return [(span.start, span.end) for span in longest(found)]

    def framed(self, text: Text) -> list[tuple[str, int, int]]:
        return []

    def generalise(self, folded: str) -> str:
        return folded
