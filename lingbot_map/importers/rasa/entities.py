"""Rasa's entities as slot types."""

import re
from collections.abc import Sequence

from lingbot_map.importers.draft import Draft, Entity
from lingbot_map.importers.naming import entity_name, in_words, mentions
from lingbot_map.importers.rasa.nlu import Nlu
from lingbot_map.importers.slot_types import can_read, moment_type, patterned, type_of_all
from lingbot_map.text.folding import fold

# What Duckling and spaCy find without training data.
_PRETRAINED = {
    **dict.fromkeys(
        ("number", "CARDINAL", "distance", "temperature", "volume", "quantity"), "number"
    ),
    **dict.fromkeys(("amount-of-money", "MONEY"), "money"),
    **dict.fromkeys(("ordinal", "ORDINAL"), "integer"),
    "duration": "duration",
    "PERCENT": "percent",
    "DATE": "date",
    "TIME": "time",
}
_PATTERNED = {"email": "email", "phone number": "phone_number", "url": "url"}
_LOOKS_LIKE_A_CODE = re.compile(r"0\d|\d{5}")


class Entities:
    def __init__(self, nlu: Nlu, draft: Draft) -> None:
        self._nlu, self._draft = nlu, draft
        self._meanings = {fold(w): value for value, words in nlu.synonyms.items() for w in words}
        self._meanings |= {fold(value): value for value in nlu.synonyms}
        self._used_synonyms: set[str] = set()
        self._used: set[str] = set()

    def is_listed(self, entity: str) -> bool:
        """Whether more is known of it than a few marked values."""
        nlu = self._nlu
        marked = nlu.marked.get(entity, ())
        return (
            entity in nlu.lookups
            or entity in nlu.regexes
            or any(fold(w) in self._meanings for w in marked)
        )

    def standard(self, entity: str, slot: str, questions: Sequence[str]) -> str | None:
        """The built-in type or well-known pattern that reads it, if there is one."""
        marked = self._nlu.marked.get(entity, [])
        if entity in self._nlu.lookups:
            return None
        if in_words(entity) in _PATTERNED and entity not in self._nlu.regexes:
            return patterned(self._draft, _PATTERNED[in_words(entity)])
        kind = _PRETRAINED.get(entity)
        if entity == "time" or mentions(entity, "date") or mentions(entity, "time"):
            kind = moment_type(slot, questions, marked)
        # A project may use one of these names for something of its own.
        readable = sum(can_read(kind, words) for words in marked) if kind else 0
        coded = any(map(_LOOKS_LIKE_A_CODE.match, marked))
        if kind == "number" and coded:
            return None
        if kind and (entity == "amount-of-money" or 2 * readable >= len(marked)):
            return kind
        if coded or entity in self._nlu.regexes:
            return None
        return type_of_all(marked, ("number", "money", "duration"))

    def listed(self, name: str, entities: Sequence[str], values: dict[str, list[str]]) -> str:
        """One of the map's entities, from these of Rasa's and from further values."""
        name = entity_name(name)
        nlu = self._nlu
        entity = self._draft.entities.setdefault(name, Entity())
        for value, synonyms in values.items():
            self._add(entity, value, synonyms)
        for source in entities:
            self._used.add(source)
            entity.patterns += nlu.regexes.get(source, ())
            for words in dict.fromkeys((*nlu.marked.get(source, ()), *nlu.lookups.get(source, ()))):
                self._add(entity, words, [])
        return name

    def _add(self, entity: Entity, words: str, synonyms: list[str]) -> None:
        value = self._meanings.get(fold(words), words)
        if value not in entity.values:
            entity.add(value, *self._nlu.synonyms.get(value, ()))
            self._used_synonyms.add(value)
        entity.add(value, *synonyms)

    def note_unused(self) -> None:
        nlu = self._nlu
        for kind, names, used in (
            ("synonyms", nlu.synonyms, self._used_synonyms),
            ("lookup tables", nlu.lookups, self._used),
            ("regexes", nlu.regexes, self._used),
        ):
            unused = (name for name in names if name not in used)
            self._draft.note_each(kind, "left out, as no slot's entity has them", unused)
