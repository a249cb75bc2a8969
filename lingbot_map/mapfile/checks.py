"""What a schema cannot say: references, clashes and blanks."""

import re
from collections.abc import Collection, Iterator, Mapping
from zoneinfo import ZoneInfo, available_timezones

from lingbot_map.mapfile import names
from lingbot_map.mapfile.specs import (
    BUILT_IN_TYPES,
    DEFAULT_EXECUTE,
    NODE_PREFIX,
    EntitySpec,
    MapSpec,
    SkillSpec,
    Thresholds,
)
from lingbot_map.mapfile.tree import KeyPath
from lingbot_map.mapfile.validation import Flaw, did_you_mean
from lingbot_map.text.folding import bare, fold
from lingbot_map.text.lexicon import word_kinds

Flaws = Iterator[Flaw]

_FIELD = re.compile(r"(?<!\{)\{([^{}]+)\}(?!\})")
_PHRASE_KEYS = ("aliases", "positive_keywords", "negative_keywords", "block_prefixes", "examples")


def check_map(spec: MapSpec, slot_types: Collection[str]) -> Flaws:
    if not spec.skills:
        yield Flaw(("skills",), "the map is empty: it needs at least one skill")
    yield from _settings(spec)
    for name, namespace in spec.namespaces.items():
        yield from _fallback(spec, ("namespaces", name), namespace.fallback)
    for name, entity in spec.entities.items():
        yield from _entity(name, entity)
    for name, node in spec.nodes.items():
        yield from _blanks(("nodes", name, "examples"), node.examples)
        if _is_blank(node.text):
            yield Flaw(("nodes", name, "text"), "must not be blank")
    types = {*BUILT_IN_TYPES, *spec.entities, *slot_types}
    for name, skill in spec.skills.items():
        yield from _skill(spec, name, skill)
        yield from _slots(("skills", name), skill, types)
    yield from _unmatchable(spec)
    yield from _shared_aliases(spec)
    yield from _reserved_ids(spec)


def _dangling(path: KeyPath, kind: str, name: str, known: Collection[str]) -> Flaws:
    if name not in known:
        message = f"there is no {kind} {name!r}{did_you_mean(name, known)}"
        elsewhere = kind in ("skill", "node", "type or entity")
        yield Flaw(path, message, missing=name.removeprefix(NODE_PREFIX) if elsewhere else None)


def _is_blank(text: str) -> bool:
    # Folding is slow on thousands of examples, and most texts begin with a plain letter.
    plain = text[:1].isalnum() and text[0] not in "\u115f\u1160\u3164\uffa0"
    return not plain and not fold(text).strip()


def _blanks(path: KeyPath, texts: Collection[str]) -> Flaws:
    for index, text in enumerate(texts):
        if _is_blank(text):
            yield Flaw((*path, index), "must not be blank")


def _settings(spec: MapSpec) -> Flaws:
    settings = spec.settings
    yield from _fallback(spec, ("settings",), settings.fallback)
    yield from _order(("settings",), settings.thresholds, DEFAULT_EXECUTE)
    if spec.tuning:
        yield from _order(("tuning",), spec.tuning.thresholds, spec.thresholds()[0])
    for kind, words in settings.words.items():
        yield from _dangling(("settings", "words", kind), "word list", kind, word_kinds())
        yield from _blanks(("settings", "words", kind), words)
    if settings.timezone is not None:
        try:
            ZoneInfo(settings.timezone)
        except (KeyError, ValueError, OSError):
            zones = sorted(available_timezones())
            yield from _dangling(("settings", "timezone"), "time zone", settings.timezone, zones)


def _order(path: KeyPath, thresholds: Thresholds, inherited: float) -> Flaws:
    execute = inherited if thresholds.execute is None else thresholds.execute
    if thresholds.confirm is not None and thresholds.confirm > execute:
        yield Flaw((*path, "thresholds", "confirm"), f"must not be above execute, {execute:g}")


def _fallback(
    spec: MapSpec, path: KeyPath, target: str | None, slots: Collection[str] = ()
) -> Flaws:
    if target and target.removeprefix(NODE_PREFIX) not in spec.nodes:
        known = [NODE_PREFIX + name for name in (*spec.nodes, *(f"ask_{slot}" for slot in slots))]
        yield from _dangling((*path, "fallback"), "node", target, known)


def _entity(name: str, entity: EntitySpec) -> Flaws:
    path = ("entities", name)
    if name in BUILT_IN_TYPES:
        yield Flaw(path, "this is the name of a built-in slot type; choose another")
    if entity.pattern is not None:
        yield from _pattern((*path, "pattern"), entity.pattern)
    for value, synonyms in entity.values.items():
        if _is_blank(value) or any(map(_is_blank, synonyms)):
            yield Flaw((*path, "values", value), "a value or synonym must not be blank")
    if any(entity.values.values()):
        yield from _shared_synonyms((*path, "values"), entity.values)


def _pattern(path: KeyPath, pattern: str) -> Flaws:
    import re2

    options = re2.Options()
    options.log_errors = False
    if not pattern.strip():
        yield Flaw(path, "must not be blank")
    try:
        re2.compile(pattern, options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace")
        yield Flaw(path, f"bad pattern: {reason} (RE2 has no look-around and no back-references)")


def _shared_synonyms(path: KeyPath, values: Mapping[str, Collection[str]]) -> Flaws:
    owners = {fold(value).strip(): value for value in values}
    for value, synonyms in values.items():
        for synonym in synonyms:
            owner = owners.setdefault(fold(synonym).strip(), value)
            if owner != value and not _is_blank(synonym):
                message = f"{synonym!r} already means {owner!r}, at"
                yield Flaw((*path, value), message, (*path, owner))


def _skill(spec: MapSpec, name: str, skill: SkillSpec) -> Flaws:
    path = ("skills", name)
    if skill.id not in (None, name):
        yield Flaw((*path, "id"), f"must equal the skill's key, {name!r}")
    for key in _PHRASE_KEYS:
        yield from _blanks((*path, key), getattr(skill, key))
    for index, parent in enumerate(skill.after):
        yield from _dangling((*path, "after", index), "skill", parent, spec.skills)
    if skill.negated == name:
        yield Flaw((*path, "negated"), "a skill cannot be its own opposite")
    elif skill.negated is not None:
        yield from _dangling((*path, "negated"), "skill", skill.negated, spec.skills)
    if skill.confirm_text is not None and _is_blank(skill.confirm_text):
        yield Flaw((*path, "confirm_text"), "must not be blank")
    yield from _fallback(spec, path, skill.fallback, skill.slots)
    if skill.thresholds.confirm is not None:
        # Tuning may lower `execute`, and that must not break a map which was sound.
        untuned = spec.settings.thresholds.execute or DEFAULT_EXECUTE
        yield from _order(path, skill.thresholds, max(untuned, spec.thresholds()[0]))


def _slots(path: KeyPath, skill: SkillSpec, types: Collection[str]) -> Flaws:
    for name, slot in skill.slots.items():
        if _is_blank(name):
            yield Flaw((*path, "slots", name), "a slot's name must not be blank")
        yield from _dangling((*path, "slots", name, "type"), "type or entity", slot.type, types)
        yield from _blanks((*path, "slots", name, "ask_text"), slot.ask_text)
    for index, example in enumerate(skill.parsed_examples()):
        for mark in example.marks:
            yield from _dangling((*path, "examples", index), "slot", mark.slot, skill.slots)
    for name in _FIELD.findall(skill.confirm_text or ""):
        yield from _dangling((*path, "confirm_text"), "slot", name, skill.slots)


def _unmatchable(spec: MapSpec) -> Flaws:
    opposites = {skill.negated for skill in spec.skills.values()}
    for name, skill in spec.enabled_skills().items():
        described = (skill.description or "").strip()
        ways = skill.aliases or skill.examples or skill.positive_keywords or described
        if not ways and name not in opposites:
            advice = "give it aliases, examples, positive_keywords or a description"
            yield Flaw(("skills", name), f"nothing can match this skill; {advice}")


def _shared_aliases(spec: MapSpec) -> Flaws:
    owners: dict[object, KeyPath] = {}
    for name, skill in spec.enabled_skills().items():
        context = skill.namespace, frozenset(skill.after)
        for index, alias in enumerate(skill.aliases):
            path = ("skills", name, "aliases", index)
            form = bare(fold(alias))
            first = owners.setdefault((context, form), path)
            if form and first[1] != name:
                message = f"{alias!r} is also an alias of {first[1]}, in the same namespace, at"
                yield Flaw(path, message, first)


def _reserved_ids(spec: MapSpec) -> Flaws:
    taken = {names.ENTRY, names.CHOICE, names.BUILT_IN_FALLBACK}
    for name, skill in spec.skills.items():
        taken.add(names.confirmation_node(name))
        taken.update(names.question_node(name, slot) for slot in skill.slots)
    for name in spec.skills:
        if _is_blank(name):
            yield Flaw(("skills", name), "a skill's id must not be blank")
        elif name in taken or f"{name}.".startswith(NODE_PREFIX):
            yield Flaw(("skills", name), "the graph uses this id for a node; choose another")
