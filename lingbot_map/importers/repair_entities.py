"""Entities that the loader takes: one owner for each name, and patterns in RE2's syntax."""

import re
from collections.abc import Iterable
from typing import Any

import re2

from lingbot_map.importers.draft import Draft, Entity
from lingbot_map.importers.naming import listed
from lingbot_map.text.folding import fold, printable

_CONTROLS = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029]")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")
# A pattern never takes part of a word or number here, which is all that these ask.
_BOUNDS = re.compile(r"^(?:\^|\\A|\(\?<!\\[dwS]\))|(?:(?<!\\)\$|\\z|\(\?!\\[dwS]\))$")


def one_line(text: str) -> str:
    """Of the same length, so that marks stay where they are."""
    return _CONTROLS.sub(" ", printable(text))


def is_blank(text: str) -> bool:
    return not fold(text).strip()


def repair_entities(draft: Draft) -> None:
    slots = [slot for skill in draft.skills.values() for slot in skill.slots.values()]
    unused = draft.entities.keys() - {slot.type for slot in slots}
    draft.note_each("entities", "left out, as no slot takes them", sorted(unused))
    draft.entities = {name: entity for name, entity in draft.entities.items() if name not in unused}
    for name, entity in draft.entities.items():
        _repair_patterns(draft, name, entity)
        _repair_values(draft, name, entity)
        entity.open |= not entity.values and not entity.patterns


def _repair_patterns(draft: Draft, name: str, entity: Entity) -> None:
    patterns = dict.fromkeys(_in_re2(pattern) for pattern in entity.patterns)
    compiled = {pattern: _compiled(pattern) for pattern in patterns if pattern.strip()}
    refused = [pattern for pattern, regex in compiled.items() if regex is None]
    loose = [
        pattern
        for pattern, regex in compiled.items()
        if regex and any(map(regex.fullmatch, listed("common")))
    ]
    kept = [pattern for pattern in compiled if pattern not in refused and pattern not in loose]
    whole = _compiled(one_pattern(kept)) if kept else None
    if kept and whole is None:
        refused, kept = refused + kept, []
    where = f"entity {name}"
    draft.note_each(where, "patterns left out, as RE2 cannot run them", refused)
    draft.note_each(where, "patterns left out, as they match ordinary words", loose)
    entity.patterns = kept
    entity.open |= bool(refused or loose)
    if whole:
        values = entity.values.items()
        entity.values = {
            v: names for v, names in values if names or not whole.fullmatch(one_line(v))
        }


def one_pattern(patterns: list[str]) -> str:
    return patterns[0] if len(patterns) == 1 else "|".join(f"(?:{each})" for each in patterns)


def _in_re2(pattern: str) -> str:
    def escape(found: re.Match[str]) -> str:
        return f"\\x{{{found[1]}}}" if found[1] else r"\z" if found[2] == "Z" else found[0]

    return _BOUNDS.sub("", _ESCAPE.sub(escape, printable(pattern).strip()))


def _compiled(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error:
        return None


def _repair_values(draft: Draft, name: str, entity: Entity) -> None:
    """A synonym of two values means neither: the user is asked, where a pick would be a guess."""
    values: dict[str, str] = {}  # by folded form
    claims: dict[str, dict[str, str]] = {}  # folded synonym -> value -> spelling
    for written, synonyms in entity.values.items():
        for key, value in _names([written]):
            value = values.setdefault(key, value)
            for folded, synonym in _names(synonyms):
                claims.setdefault(folded, {}).setdefault(value, synonym)
    entity.values = {value: [] for value in values.values()}
    dropped = []
    for folded, owners in claims.items():
        meanings = dict.fromkeys([*([values[folded]] if folded in values else []), *owners])
        value, synonym = next(iter(owners.items()))
        if len(meanings) > 1:
            dropped.append(f"{synonym} ({', '.join(meanings)})")
        elif folded not in values:
            entity.add(value, synonym)
    draft.note_each(f"entity {name}", "synonyms left out, as each names several values", dropped)


def _names(texts: Iterable[str]) -> list[tuple[str, str]]:
    tidy = [" ".join(one_line(text).split()) for text in texts]
    return [(key, text) for text in tidy if (key := fold(text).strip())]
