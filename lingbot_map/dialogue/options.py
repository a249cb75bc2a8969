"""What a host can say about one turn."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, TypedDict
from zoneinfo import ZoneInfo

from lingbot_map.errors import InputError

MAX_MESSAGE_LENGTH = 4000
_FIRST_YEAR, _LAST_YEAR = 1900, 2999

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


def check_text(text: object) -> None:
    if not isinstance(text, str):
        raise InputError(f"a message must be text, not {type(text).__name__}")
    if len(text) > MAX_MESSAGE_LENGTH:
        raise InputError(
            f"the message has {len(text):,} characters; the limit is {MAX_MESSAGE_LENGTH:,}"
        )


def skill_ids(name: str, given: Collection[str] | None) -> frozenset[str] | None:
    """An id that the map lacks is no error: a host's list may lag behind a reload."""
    if given is None:
        return None
    try:
        if not isinstance(given, str):
            return frozenset(given)
    except TypeError:
        pass
    raise InputError(f"{name} must be a list of skill ids, not {given!r:.60}")


def check_known(known: object) -> None:
    if not (isinstance(known, Mapping) and all(isinstance(v, Mapping) for v in known.values())):
        raise InputError("known must map each skill's id to its slots' values")


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError, TypeError):
        raise InputError(f"timezone {name!r} is no IANA zone, such as Asia/Shanghai") from None


def check_now(now: object) -> None:
    if not isinstance(now, datetime):
        raise InputError(f"now must be a datetime, not {type(now).__name__}")
    if not _FIRST_YEAR <= now.year <= _LAST_YEAR:
        raise InputError(f"now must lie in the years {_FIRST_YEAR} to {_LAST_YEAR}")
