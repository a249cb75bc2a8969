"""A Dialogflow ES export: agent.json, intents/ and entities/."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any
from zoneinfo import available_timezones

from lingbot_map.errors import InputError
from lingbot_map.importers.dialogflow_entities import REFERENCE, add_entities, slot_type
from lingbot_map.importers.draft import Draft, Node, Skill, joined
from lingbot_map.importers.naming import in_words
from lingbot_map.importers.shapes import as_dict, as_dicts, as_list, as_text, as_texts, is_true
from lingbot_map.importers.source import Source
from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.specs import NODE_PREFIX, SlotSpec

_Items = list[dict[str, Any]]

_NORMAL_PRIORITY, _PRIORITY_STEP = 500_000, 250_000
_USUAL_LIFESPAN = 5
_LONGEST_CHAIN = 100
_VALUE = re.compile(r"(?:\$|#[\w-]+\.)([A-Za-z_][A-Za-z0-9_-]*(?<!-))(?:\.original)?")


@dataclass
class _Intent:
    name: str
    data: dict[str, Any]
    examples: list[Example]

    @cached_property
    def response(self) -> dict[str, Any]:
        return next(iter(as_dicts(self.data.get("responses"))), {})

    @cached_property
    def needs(self) -> set[str]:
        return {context.lower() for context in as_texts(self.data.get("contexts"))}

    @cached_property
    def sets(self) -> dict[str, float]:
        """The contexts that it sets, with their lifespans."""
        return {
            as_text(context.get("name")).lower(): _number(context.get("lifespan"), _USUAL_LIFESPAN)
            for context in as_dicts(self.response.get("affectedContexts"))
        }

    @property
    def parameters(self) -> _Items:
        return as_dicts(self.response.get("parameters"))

    @property
    def is_fallback(self) -> bool:
        return is_true(self.data.get("fallbackIntent"))


def read(source: Source) -> Draft | None:
    files = source.ending(".json")
    folders = {file.parent for file in files}
    agents = [f for f in files if f.name == "agent.json" and f.parent / "intents" in folders]
    roots = [agent.parent for agent in agents] or [
        file.parent.parent for file in files if file.match("intents/*_usersays_*.json")
    ]
    if not roots:
        if any(file.match("flows/*/*.json") for file in files):
            raise InputError(f"{source.path}: this is a Dialogflow CX agent; only ES is read")
        return None
    draft = Draft("dialogflow")
    root, *others = sorted(set(roots), key=lambda root: (len(root.parts), root))
    draft.note_each("agents", f"left out; only the one in {root} is read", map(str, others))
    _read_agent(draft, as_dict(source.data(root / "agent.json")) if agents else {})
    add_entities(draft, _definitions(draft, source, root / "entities", "entries"))
    intents = [
        _Intent(name, data, [_example(draft, name, phrase) for phrase in phrases])
        for name, (data, phrases) in _definitions(
            draft, source, root / "intents", "userSays"
        ).items()
    ]
    _add_intents(draft, intents)
    _note_the_rest(draft, intents)
    return draft


def _number(value: object, default: float) -> float:
    return float(as_text(value)) if re.fullmatch(r"-?[0-9]{1,12}", as_text(value)) else default


def _read_agent(draft: Draft, agent: dict[str, Any]) -> None:
    draft.languages = as_texts(agent.get("language")) + as_texts(agent.get("supportedLanguages"))
    if (zone := as_text(agent.get("defaultTimezone"))) in available_timezones():
        draft.settings["timezone"] = zone
    if "mlMinConfidence" in agent:
        draft.note("agent", "its threshold is left out; `lingbot-map tune` sets thresholds")


def _definitions(
    draft: Draft, source: Source, folder: PurePosixPath, part: str
) -> dict[str, tuple[dict[str, Any], _Items]]:
    """Each intent or entity with its phrases or entries, which have a file for each language."""
    main: dict[str, dict[str, Any]] = {}
    parts: dict[str, _Items] = {}
    for file in source.ending(".json"):
        if file.parent != folder:
            continue
        data = source.data(file)
        stem, _, language = file.stem.rpartition(f"_{part.lower()}_")
        if isinstance(data, dict):
            main[file.stem] = data
        elif stem:
            first = language.lower() == next(iter(draft.languages), "").lower()
            held = parts.get(stem, [])
            parts[stem] = as_dicts(data) + held if first else held + as_dicts(data)
        else:
            draft.note(str(file), "left out, as it is neither an intent nor an entity")
    found: dict[str, tuple[dict[str, Any], _Items]] = {}
    for stem in {**main, **parts}:
        data = main.get(stem, {})
        _, items = found.setdefault(as_text(data.get("name")).strip() or stem, (data, []))
        items += as_dicts(data.get(part)) + parts.get(stem, [])
    return found


def _example(draft: Draft, intent: str, phrase: dict[str, Any]) -> Example:
    pieces = [
        (as_text(piece.get("text")), as_text(piece.get("alias")))
        for piece in as_dicts(phrase.get("data"))
    ]
    if not is_true(phrase.get("isTemplate")):
        return joined(pieces)
    text = "".join(words for words, _ in pieces)
    if REFERENCE.search(text):
        draft.note(intent, "in its templates, a parameter's name stands in for @type:parameter")
    return Example(REFERENCE.sub(lambda found: in_words(found[2] or found[1]), text))


def _add_intents(draft: Draft, intents: list[_Intent]) -> None:
    ordinary = [intent for intent in intents if not intent.is_fallback]
    setters: dict[str, list[_Intent]] = {}
    for intent in ordinary:
        for context, lifespan in intent.sets.items():
            if lifespan > 0:
                setters.setdefault(context, []).append(intent)
    kinds = _parameter_types(ordinary)
    for intent in ordinary:
        _add_skill(draft, intent, _parents(intent, setters))
        for parameter in intent.parameters:
            _add_parameter(draft, intent, parameter, kinds)
    for intent in ordinary:
        _inherit_values(draft, intent)
    for intent in intents:
        if intent.is_fallback:
            _add_fallback(draft, intent, _parents(intent, setters))


def _parameter_types(intents: list[_Intent]) -> dict[str, str]:
    """By name. Where intents differ, the first one counts."""
    kinds: dict[str, str] = {}
    for parameter in (each for intent in intents for each in intent.parameters):
        if kind := as_text(parameter.get("dataType")):
            kinds.setdefault(as_text(parameter.get("name")), kind)
    return kinds


def _add_skill(draft: Draft, intent: _Intent, parents: list[_Intent]) -> None:
    priority = _number(intent.data.get("priority"), 0) or _NORMAL_PRIORITY
    skill = draft.skills[intent.name] = Skill(
        enabled=priority > 0,
        priority=round((priority - _NORMAL_PRIORITY) / _PRIORITY_STEP) if priority > 0 else 0,
        handler=as_text(intent.response.get("action")).strip() or None,
        after=[parent.name for parent in parents],
        examples=intent.examples,
    )
    if intent.needs and not set(skill.after) - {intent.name}:
        skill.enabled, skill.after = False, []
        what = "switched off, as no other intent sets the contexts that it needs; give it `after`"
        draft.note_each(intent.name, what, sorted(intent.needs))
    elif len(intent.needs) > 1:
        what = "`after` looks at the last skill only, and not at all of these contexts"
        draft.note_each(intent.name, what, sorted(intent.needs))
    if responses := _speech(draft, intent):
        skill.metadata["responses"] = responses


def _parents(intent: _Intent, setters: dict[str, list[_Intent]]) -> list[_Intent]:
    """Those that set one of its contexts, and leave most of them in force."""
    others = {other.name: other for name in sorted(intent.needs) for other in setters.get(name, ())}
    covered = {
        other.name: sum(other.sets.get(name, name in other.needs) > 0 for name in intent.needs)
        for other in others.values()
    }
    best = max((count for name, count in covered.items() if name != intent.name), default=1)
    return [others[name] for name, count in covered.items() if count >= best]


def _add_parameter(
    draft: Draft, intent: _Intent, parameter: dict[str, Any], kinds: dict[str, str]
) -> None:
    skill = draft.skills[intent.name]
    name, value, default = (
        as_text(parameter.get(key)) for key in ("name", "value", "defaultValue")
    )
    required = is_true(parameter.get("required"))
    if value and not value.startswith(("$", "#")):
        if not required:
            skill.metadata.setdefault("constants", {})[name] = value
            return
        default = value
    if not required and _is_copy(parameter, intent):
        draft.note_each(intent.name, "left out, as they copy another parameter", [name])
        return
    # A value from a context has the type that it had in the intent before.
    kind = as_text(parameter.get("dataType")) or kinds.get(name, "@sys.any")
    questions = _in_main_language(draft, as_list(parameter.get("prompts")), intent.name)
    questions = [_VALUE.sub(r"{\1}", as_text(as_dict(q).get("value", q))) for q in questions]
    samples = [
        example.text[mark.start : mark.end]
        for example in intent.examples
        for mark in example.marks
        if mark.slot == name
    ]
    skill.slots[name] = SlotSpec(
        type=slot_type(draft, kind, name, questions, samples),
        required=required,
        ask_text=tuple(questions),
        default=default if default and not default.startswith(("#", "$")) else None,
        multiple=is_true(parameter.get("isList")),
    )


def _is_copy(parameter: dict[str, Any], intent: _Intent) -> bool:
    """Such as $date.original. As a slot, it would compete with `date` for the same words."""
    name, value = as_text(parameter.get("name")), as_text(parameter.get("value"))
    source = value[1:].partition(".")[0]
    if not value.startswith("$") or source == name:
        return False
    marked = any(mark.slot == name for example in intent.examples for mark in example.marks)
    sibling = any(other.get("name") == source for other in intent.parameters)
    return not parameter.get("dataType") or (sibling and not marked)


def _inherit_values(draft: Draft, intent: _Intent) -> None:
    """A slot inherits from the skill right before, so those in between have to carry the value."""
    for parameter in intent.parameters:
        name = as_text(parameter.get("name"))
        for reference in as_texts([parameter.get("value"), parameter.get("defaultValue")]):
            if not reference.startswith("#"):
                continue
            found = _VALUE.fullmatch(reference)
            if not (found and found[1] == name and _carry(draft, intent.name, name, {intent.name})):
                what = "a slot inherits only from one of the same name, in a skill before"
                draft.note(intent.name, f"{name} is not filled from {reference}: {what}")


def _carry(draft: Draft, skill: str, name: str, seen: set[str]) -> SlotSpec | None:
    """The slot of this name in a skill that leads here. Those on the way get one too."""
    inherited = None
    for parent in draft.skills[skill].after:
        slots = draft.skills[parent].slots
        if name not in slots and parent not in seen and len(seen) < _LONGEST_CHAIN:
            seen.add(parent)
            if slot := _carry(draft, parent, name, seen):
                slots[name] = SlotSpec(type=slot.type, multiple=slot.multiple)
        if parent != skill:
            inherited = inherited or slots.get(name)
    return inherited


def _in_main_language(draft: Draft, items: list[Any], where: str) -> list[Any]:
    """A map has one wording for each prompt."""
    languages = [as_text(as_dict(item).get("lang")).lower() for item in items]
    main = next(iter(draft.languages), "").lower()
    if languages and main not in languages:
        main = languages[0]
    others = sorted(set(languages) - {main, ""})
    draft.note_each(where, "prompts and replies in other languages are left out", others)
    return [item for item, tag in zip(items, languages, strict=True) if tag not in others]


def _speech(draft: Draft, intent: _Intent) -> list[str]:
    messages = _in_main_language(draft, as_dicts(intent.response.get("messages")), intent.name)
    rich = [
        kind for each in messages if (kind := as_text(each.get("type"))) not in ("", "0", "message")
    ]
    draft.note_each(intent.name, "rich messages of these types are left out", rich)
    if intent.data.get("conditionalResponses"):
        draft.note(intent.name, "conditional responses are left out")
    return [text for each in (intent.response, *messages) for text in as_texts(each.get("speech"))]


def _add_fallback(draft: Draft, intent: _Intent, parents: list[_Intent]) -> None:
    """Its training phrases are negative examples, as a node's are."""
    text, *variants = _speech(draft, intent) or [""]
    name = intent.name.removeprefix(NODE_PREFIX)
    draft.nodes[name] = Node(text, intent.examples)
    draft.note_each(name, "other wordings of the reply are left out", variants)
    if not intent.needs:
        draft.settings.setdefault("fallback", NODE_PREFIX + name)
        return
    draft.note(name, "said when its parent's attempts run out, and not on any miss after it")
    for parent in parents:
        draft.skills[parent.name].fallback = NODE_PREFIX + name


def _note_the_rest(draft: Draft, intents: list[_Intent]) -> None:
    events = (
        f"{as_text(as_dict(event).get('name', event))} ({intent.name})"
        for intent in intents
        for event in as_list(intent.data.get("events"))
    )
    draft.note_each("events", "left out, as only messages are routed", events)
    hooked = (intent.name for intent in intents if is_true(intent.data.get("webhookUsed")))
    draft.note_each("fulfillment", "not called; run your handler for these skills", hooked)
    filled = (each.name for each in intents if is_true(each.data.get("webhookForSlotFilling")))
    draft.note_each("fulfillment", "not asked while these skills fill their slots", filled)
    needed = {name for intent in intents for name in intent.needs}
    lasting = (name for each in intents for name in each.sets if each.sets[name] > 1)
    what = "these last for several turns, but `after` holds only until another skill runs"
    draft.note_each("contexts", what, (name for name in lasting if name in needed))
