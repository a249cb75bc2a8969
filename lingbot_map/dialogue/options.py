"""What a host can say about one turn."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, TypedDict

MAX_MESSAGE_LENGTH = 4000

# (text, the skills on offer) -> [the one that it picks], [] for none of them, None for no opinion.
Judge = Callable[[str, Sequence[str]], Sequence[str] | None]


class Options(TypedDict, total=False):
    now: datetime | None
    timezone: str | None
    namespace: str | None
    candidates: Collection[str] | None
    allowed: Collection[str] | None
    # entity -> more values, as a list or as value: synonyms
    entities: Mapping[str, Collection[str] | Mapping[str, Sequence[str]]] | None
    # skill -> slot -> a value, as Python or JSON, for when the user gives none
    known: Mapping[str, Mapping[str, Any]] | None
    # Asked before the user is, when a match is unsure. It never sees a sensitive value.
    judge: Judge | None
