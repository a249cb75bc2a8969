"""From what a reader found to what the loader takes. Whatever has to go is noted."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import takewhile

from lingbot_map.dialogue.values import check_slot
from lingbot_map.importers.draft import Draft, Skill
from lingbot_map.importers.naming import in_words, mentions, shown_language, unused_name
from lingbot_map.importers.repair_entities import is_blank, one_line, one_pattern, repair_entities
from lingbot_map.mapfile import names
from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.specs import NODE_PREFIX, EntitySpec, SlotSpec
from lingbot_map.slots.base import SlotType
from lingbot_map.slots.entities import EntityType, StringType
from lingbot_map.slots.types import built_in_types
from lingbot_map.text.folding import bare, fold, has_han, printable
from lingbot_map.text.lexicon import Lexicon, language_data

_FIELD = re.compile(r"\{([^{}]+)\}")
_SIGNED_FIELD = re.compile(f"([$€£¥]?){_FIELD.pattern}")
_SENTENCE_END = re.compile(r"(?<=[.!] )|(?<=[。！])(?=.)")
_BRACKET = re.compile(r"[\[\]]")


def repair(draft: Draft) -> None:
    language = _settle_language(draft)
    repair_entities(draft)
    _rename_reserved(draft)
    for name, node in draft.nodes.items():
        node.examples = _distinct(draft, name, node.examples, {})
        if is_blank(node.text):
            chinese = language == "zh" or any(has_han(each.text) for each in node.examples)
            node.text = language_data("zh" if chinese else "en", "prompts")["unmatched"]
    types = _Types(draft, language)
    aliases: dict[str, str] = {}
    for name, skill in draft.skills.items():
        skill.slots = {
            slot: _repair_slot(draft, name, slot, types)
            for slot in skill.slots
            if not is_blank(slot)
        }
        if skill.confirm_text is not None:
            skill.confirm_text = _with_fields(draft, name, skill.confirm_text, skill.slots)
        skill.examples = _distinct(draft, name, skill.examples, skill.slots)
        _claim_aliases(draft, name, skill, aliases)
        _make_presentable(draft, name, skill)
    _note_stranded(draft)


def _settle_language(draft: Draft) -> str | None:
    texts = [
        text
        for skill in draft.skills.values()
        for text in (*(example.text for example in skill.examples), skill.description)
        if text
    ]
    others = [tag for tag in draft.languages if not tag.lower().startswith(("en", "zh"))]
    what = "examples kept, but yes, no, numbers and dates are read in English and Chinese only"
    draft.note_each("languages", what, others)
    if language := shown_language(texts, draft.languages):
        draft.settings = {"language": language} | draft.settings
    return language


def _rename_reserved(draft: Draft) -> None:
    reserved = {names.ENTRY, names.CHOICE, names.BUILT_IN_FALLBACK}
    for name, skill in draft.skills.items():
        reserved.add(names.confirmation_node(name))
        reserved.update(names.question_node(name, slot) for slot in skill.slots)
    renamed: dict[str, str] = {}
    for name in draft.skills:
        taken = name in reserved or f"{name}.".startswith(NODE_PREFIX)
        if taken or is_blank(name) or printable(name) != name:
            wanted = "skill_" + printable(name).replace(".", "_").strip()
            renamed[name] = unused_name(wanted, [*draft.skills, *renamed.values()])
            draft.note(name, f"renamed to {renamed[name]}, as a skill cannot have this id")
    draft.skills = {renamed.get(name, name): skill for name, skill in draft.skills.items()}
    for skill in draft.skills.values():
        parents = dict.fromkeys(renamed.get(parent, parent) for parent in skill.after)
        skill.after = list(parents)


class _Types(dict[str, SlotType]):
    """An entity's index is built only if a default has to be read with it."""

    def __init__(self, draft: Draft, language: str | None) -> None:
        super().__init__(built_in_types(Lexicon(language)), string=StringType())
        self._entities = draft.entities

    def __missing__(self, name: str) -> SlotType:
        entity = self._entities[name]
        pattern = one_pattern(entity.patterns) or None
        spec = EntitySpec.model_validate({"values": entity.values, "pattern": pattern})
        return self.setdefault(name, EntityType(spec))


def _repair_slot(draft: Draft, skill: str, name: str, types: _Types) -> SlotSpec:
    slots = draft.skills[skill].slots
    slot = slots[name]
    # A question can only repeat what is sure to be known by then.
    earlier = takewhile(lambda other: other != name, slots)
    known = {other: slots[other] for other in earlier if slots[other].required}
    questions = [text for text in dict.fromkeys(slot.ask_text) if not is_blank(text)]
    fitting = [text for text in questions if set(_FIELD.findall(text)) <= set(known)]
    if fitting:
        unfit = (text for text in questions if text not in fitting)
        draft.note_each(skill, "questions left out, as they repeat a value not yet known", unfit)
    texts = [_with_fields(draft, skill, text, known) for text in fitting or questions[:1]]
    changes: dict[str, object] = {
        "ask_text": tuple(filter(None, texts)),
        "sensitive": slot.sensitive or mentions(name, "secret"),
    }
    if (slot.default, slot.min, slot.max) != (None, None, None):
        entity = draft.entities.get(slot.type)
        is_open = entity.open if entity else slot.type == "string"
        for key, problem in check_slot(types[slot.type], slot, datetime.now(UTC), is_open):
            draft.note(skill, f"the {key} of the slot {name} is left out: {problem}")
            changes[key] = None
    return slot.model_copy(update=changes)


def _with_fields(draft: Draft, where: str, text: str, slots: Mapping[str, SlotSpec]) -> str | None:
    """{date_formatted} stands for {date}. Other fields that name no slot are cut."""

    def meant(name: str) -> str | None:
        stems = (slot for slot in slots if name.startswith(f"{slot}_"))
        return name if name in slots else next(stems, None)

    def field(found: re.Match[str]) -> str:
        sign, slot = found[1], meant(found[2])
        # Money is shown with its own sign.
        return f"{sign * (slots[slot].type != 'money')}{{{slot}}}" if slot else ""

    cut = [name for name in _FIELD.findall(text) if not meant(name)]
    draft.note_each(where, "cut from a question, as they have no value there", cut)
    # A remark that leads up to the question makes no sense without its value.
    *remarks, question = _SENTENCE_END.split(text.strip())
    text = "".join(each for each in remarks if all(map(meant, _FIELD.findall(each)))) + question
    text = _SIGNED_FIELD.sub(field, text)
    if set(_FIELD.findall(text)) - set(slots):  # braces within braces
        text = re.sub("[{}]", "", text)
    return None if is_blank(text) else re.sub(" {2,}", " ", text).strip()


def _distinct(
    draft: Draft, where: str, examples: list[Example], slots: Mapping[str, SlotSpec]
) -> list[Example]:
    """Each text once, on one line, with the marks that the markup can write."""
    distinct: dict[str, Example] = {}
    spaced = []
    for example in examples:
        text = one_line(example.text)
        marks = [
            mark
            for mark in example.marks
            if mark.slot in slots
            and not re.search(r"[()\[\]]|^\s|\s$", mark.slot)
            and not _BRACKET.search(text, mark.start, mark.end)
        ]
        if "](" in text:
            spaced.append(text)
            text, marks = text.replace("](", "] ("), []
        key = text.strip()
        if not is_blank(key) and (key not in distinct or len(marks) > len(distinct[key].marks)):
            distinct[key] = Example(text, tuple(marks))
    draft.note_each(where, "a space added, or these would be read as [text](slot)", spaced)
    return list(distinct.values())


def _claim_aliases(draft: Draft, name: str, skill: Skill, owners: dict[str, str]) -> None:
    spellings = {
        bare(fold(alias)): alias for alias in reversed(skill.aliases) if not is_blank(alias)
    }
    own = {alias for form, alias in spellings.items() if owners.setdefault(form, name) == name}
    shared = (alias for alias in spellings.values() if alias not in own)
    draft.note_each(name, "aliases left out, as another skill has them", shared)
    skill.aliases = [alias for alias in dict.fromkeys(skill.aliases) if alias in own]


def _make_presentable(draft: Draft, name: str, skill: Skill) -> None:
    if not (skill.title or skill.aliases) and in_words(name) not in (name, ""):
        skill.title = in_words(name)
    if skill.enabled and not (skill.examples or skill.aliases or (skill.description or "").strip()):
        skill.enabled = False
        draft.note(name, "switched off, as it has no examples for a message to match")


def _note_stranded(draft: Draft) -> None:
    for name, skill in draft.skills.items():
        others = [draft.skills[parent] for parent in skill.after if parent != name]
        if skill.enabled and skill.after and not any(other.enabled for other in others):
            draft.note(name, "cannot be reached until a skill under its `after` is switched on")
