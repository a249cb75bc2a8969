"""The type boolean."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

from lingbot_map.slots.base import Found, SlotType
from lingbot_map.slots.types.vocabulary import value_data
from lingbot_map.text.folding import Text
from lingbot_map.text.lexicon import LANGUAGES, Lexicon
from lingbot_map.text.phrases import Hit, PhraseIndex

_CLAUSE = re.compile(r"[^,.;!?。、\n]+\??")
_ANSWERS = {"yes": True, "no": False}
_STATEMENTS = {"wanted": True, "unwanted": False}


class BooleanType(SlotType):
    """An answer ("sure", 好) must open its clause. A statement ("with", 不要) need not."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    @cached_property
    def _index(self) -> PhraseIndex[str]:
        entries = [
            (word, kind) for kind in ("yes", "no", "unsure") for word in self._lexicon.words(kind)
        ]
        entries += [(word, "neutral") for word in self._lexicon.words("polite_after")]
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
    opens = True  # only known words have come so far
    negator: int | None = None
    for place, hit in enumerate(hits):
        is_joined = not clause[hits[place - 1].end if place else 0 : hit.start].strip()
        opens, negator = opens and is_joined, negator if is_joined else None
        following = _following(clause, hits, place)
        is_answer = opens and (following is not None or "firm" in hit.values)
        kinds = _STATEMENTS | _ANSWERS if is_answer else _STATEMENTS
        value = next((kinds[kind] for kind in kinds if kind in hit.values), None)
        if following and "request" in following:
            return []
        if value is not None and negator is not None:
            values = [earlier for earlier in values if earlier[0] < negator]
            values.append((negator, hit.end, False))
        elif value is not None and not (value and values and not values[-1][2] and is_joined):
            values.append((hit.start, hit.end, value))  # but not the "need it" of "no need it"
        if "negator" in hit.values:
            negator = hit.start
    return values


def _following(clause: str, hits: list[Hit[str]], place: int) -> tuple[str, ...] | None:
    """The kinds of the next word. None if it is unknown, as in "right now I", 好像 or 对面."""
    later = hits[place + 1] if place + 1 < len(hits) else None
    if any(map(str.isalnum, clause[hits[place].end : later.start if later else None])):
        return None
    return later.values if later else ()
