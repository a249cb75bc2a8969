"""The type boolean."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

from lingbot_map.slots.base import Found, SlotType
from lingbot_map.slots.types.vocabulary import value_data
from lingbot_map.text.folding import Text, has_han
from lingbot_map.text.lexicon import LANGUAGES, Lexicon
from lingbot_map.text.phrases import Hit, PhraseIndex

_CLAUSE = re.compile(r"[^,.;!?。、\n]+\??")
_ANSWERS = {"yes": True, "no": False}
_STATEMENTS = {"wanted": True, "unwanted": False}


class BooleanType(SlotType):
    """An answer ("sure", 好) counts where it opens a clause, a statement ("with", 不要) anywhere."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    @cached_property
    def _index(self) -> PhraseIndex[str]:
        entries = [
            (word, kind) for kind in ("yes", "no", "unsure") for word in self._lexicon.words(kind)
        ]
        for language in LANGUAGES:
            for kind, words in value_data(language)["booleans"].items():
                entries += [
                    (form, kind) for word in words for form in (word, word.replace("'", ""))
                ]
        return PhraseIndex(entries)

    def find(self, text: Text) -> Iterable[Found]:
        found = []
        for clause in _CLAUSE.finditer(text.folded):
            hits = self._index.longest(clause[0])
            if any("unsure" in hit.values or "question" in hit.values for hit in hits):
                continue
            for start, end, value in _clause_values(clause[0], hits):
                found.append(Found(clause.start() + start, clause.start() + end, value, weak=True))
        return found

    def show(self, value: Any, language: str, now: datetime) -> str:
        shown: str = value_data(language)["shown"]["yes" if value else "no"]
        return shown


def _clause_values(clause: str, hits: list[Hit[str]]) -> list[tuple[int, int, bool]]:
    values: list[tuple[int, int, bool]] = []
    opening = 0  # where the words before the clause's content end
    negator: int | None = None
    for place, hit in enumerate(hits):
        opens = not clause[opening : hit.start].strip()
        opening = hit.end if opens else opening
        is_joined = place > 0 and not clause[hits[place - 1].end : hit.start].strip()
        negator = negator if is_joined else None
        kinds = _STATEMENTS | _ANSWERS if opens and _is_word(clause, hits, place) else _STATEMENTS
        value = next((kinds[kind] for kind in kinds if kind in hit.values), None)
        if value is not None and negator is not None:
            values = [earlier for earlier in values if earlier[0] < negator]
            values.append((negator, hit.end, False))
        elif value is not None and not (value and values and not values[-1][2] and is_joined):
            values.append((hit.start, hit.end, value))  # but not the "need" of "no need"
        if "negator" in hit.values:
            negator = hit.start
    return values


def _is_word(clause: str, hits: list[Hit[str]], place: int) -> bool:
    """One Han character before unknown ones is part of another word: 好像, 对面, 不过."""
    start, end, _ = hits[place]
    if end - start > 1 or not has_han(clause[end : end + 1]):
        return True
    return place + 1 < len(hits) and hits[place + 1].start == end
