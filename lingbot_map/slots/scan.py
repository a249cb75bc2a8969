"""What the slot types find in one message, worked out once for all who ask."""

from collections.abc import Mapping

from lingbot_map.slots.base import Found, SlotType
from lingbot_map.text.folding import Text


class Scan:
    def __init__(self, types: Mapping[str, SlotType], text: Text) -> None:
        self.text = text
        self._types = types
        self._found: dict[str, list[Found]] = {}

    def found(self, type_name: str) -> list[Found]:
        found = self._found.get(type_name)
        if found is None:
            found = self._found[type_name] = list(self._types[type_name].find(self.text))
        return found
