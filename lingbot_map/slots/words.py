"""The words that stand around values, from each language's roles.yaml."""

import re
from functools import cache

from lingbot_map.text.folding import fold, has_han
from lingbot_map.text.lexicon import LANGUAGES, language_data
from lingbot_map.text.phrases import PhraseIndex

SOURCE, TARGET = "source", "target"
# Kinds of words that can be the substance of a value. All others only hold a sentence together.
CONTENT_KINDS = frozenset({"", "verb", "time", "number", "praise"})

_NAME_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W_a-zA-Z\d]+")


@cache
def listed(part: str) -> frozenset[str]:
    """One list of words. Every language is in it, as people mix them and the scripts differ."""
    return frozenset(
        fold(word) for language in LANGUAGES for word in language_data(language, "roles")[part]
    )


@cache
def phrases(*parts: str) -> PhraseIndex[str]:
    return PhraseIndex((word, part) for part in parts for word in listed(part))


def _grouped(part: str) -> list[tuple[str, str]]:
    return [
        (fold(word), kind)
        for language in LANGUAGES
        for kind, words in language_data(language, "roles")[part].items()
        for word in words
    ]


@cache
def group_index(part: str) -> PhraseIndex[str]:
    """Finds the words of `kinds` or `families`. A hit's values are the groups that list it."""
    return PhraseIndex(_grouped(part))


@cache
def common_words() -> frozenset[str]:
    return frozenset(word for word, kind in _grouped("kinds") if kind not in CONTENT_KINDS)


@cache
def _name_hints() -> dict[str, str]:
    return dict(_grouped("slot_names"))


def name_parts(slot: str) -> list[str]:
    """The words of `pickupCity` or `pickup_city`."""
    return [fold(part) for part in _NAME_PART.findall(slot)]


def hinted_kind(slot: str) -> str:
    """The kind of cue that a slot's name suggests, if any."""
    hints = _name_hints()
    if has_han(slot):
        return next((kind for word, kind in hints.items() if has_han(word) and word in slot), "")
    return next((hints[part] for part in name_parts(slot) if part in hints), "")


def suggests_a_name(slot: str) -> bool:
    words = listed("name_slots")
    if hinted_kind(slot) in (SOURCE, TARGET):
        return True
    if has_han(slot):
        return any(has_han(word) and word in slot for word in words)
    return not words.isdisjoint(name_parts(slot))


def typical(type_name: str, folded: str) -> str | None:
    """A value of a built-in type, in the language of this text."""
    values: dict[str, str] = language_data("zh" if has_han(folded) else "en", "roles")["typical"]
    return values.get(type_name)
