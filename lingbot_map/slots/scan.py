"""What the slot types find in one message, worked out once for all who ask."""

from collections.abc import Mapping

from lingbot_map.slots.base import Found, SlotType
from lingbot_map.slots.sentence import Sentence
from lingbot_map.text.folding import Text


class Scan:
    __slots__ = ("_found", "_sentence", "_types", "text")

    def __init__(self, types: Mapping[str, SlotType], text: Text) -> None:
        self.text = text
        self._types = types
        self._found: dict[str, list[Found]] = {}
        self._sentence: Sentence | None = None

    def found(self, type_name: str) -> list[Found]:
        found = self._found.get(type_name)
        if found is None:
            found = self._found[type_name] = list(self._types[type_name].find(self.text))
        return found

    @property
    def sentence(self) -> Sentence:
        if self._sentence is None:
            self._sentence = Sentence(self.text)
        return self._sentence
