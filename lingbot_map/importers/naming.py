"""What the names in another project say about the things that bear them."""

import re
from collections.abc import Iterable
from functools import cache

from lingbot_map.mapfile.specs import BUILT_IN_TYPES
from lingbot_map.text.folding import bare, fold, has_han, words_of
from lingbot_map.text.lexicon import LANGUAGES, language_data

_BREAK = re.compile(r"[\s_./:-]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_MOST = 0.95


@cache
def listed(kind: str) -> tuple[str, ...]:
    return tuple(w for lang in LANGUAGES for w in language_data(lang, "importing").get(kind, ()))


def in_words(name: str) -> str:
    """getOrder_status is "get order status"."""
    return " ".join(_BREAK.sub(" ", name).lower().split())


def is_named(name: str, kind: str) -> bool:
    return in_words(name) in listed(kind)


def mentions(text: str, kind: str) -> bool:
    words = f" {bare(fold(in_words(text)))} "
    return any((word if has_han(word) else f" {word} ") in words for word in listed(kind))


def opens_with(text: str, kind: str) -> bool:
    words = bare(fold(in_words(text))) + " "
    return words.startswith(tuple(word if has_han(word) else f"{word} " for word in listed(kind)))


def entity_name(name: str) -> str:
    """One that no built-in type has."""
    return f"{name}_value" if name in BUILT_IN_TYPES else name


def file_name(name: str) -> str:
    """Safe on any file system. Two names may give the same one."""
    return re.sub(r"[^\w-]+", "_", name).strip("_-")[:50].lower() or "unnamed"


def unused_name(name: str, taken: Iterable[str]) -> str:
    taken = set(taken)
    candidates = (f"{name}_{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate not in taken)


def shown_language(texts: list[str], declared: Iterable[str]) -> str | None:
    """The one language of a project. Its texts outrank a setting left at its default."""
    tags = {re.split("[-_]", tag)[0].lower() for tag in declared}
    chinese = sum(map(has_han, texts))
    if chinese:
        return "zh" if tags == {"zh"} or chinese >= _MOST * len(texts) else None
    if tags:
        return "en" if tags == {"en"} else None
    english = sum(not set(words_of(fold(text))).isdisjoint(listed("common")) for text in texts)
    return "en" if 3 * english > len(texts) else None
