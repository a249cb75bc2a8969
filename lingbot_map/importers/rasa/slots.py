"""The domain's slots and forms, with their mappings, as a skill's slots."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from lingbot_map.importers.draft import Draft, Skill, confirmation, joined
from lingbot_map.importers.naming import mentions, opens_with
from lingbot_map.importers.rasa.entities import Entities
from lingbot_map.importers.rasa.nlu import Label, Nlu
from lingbot_map.importers.rasa.project import Project
from lingbot_map.importers.shapes import as_dict, as_dicts, as_list, as_text, as_texts
from lingbot_map.importers.slot_types import can_read
from lingbot_map.mapfile.specs import SlotSpec

_Mappings = list[dict[str, Any]]

_PAYLOAD_VALUE = re.compile(r'"([^"]+)"\s*:\s*"([^"]+)"')
_APPROVED = SlotSpec(type="boolean", required=True, default="yes")
_PLAIN_TYPES = {"bool": "boolean", "boolean": "boolean", "float": "number"}


class Slots:
    def __init__(self, project: Project, nlu: Nlu, draft: Draft) -> None:
        self._project, self._nlu, self._draft = project, nlu, draft
        self.entities = Entities(nlu, draft)
        self.questions: set[str] = set()  # the responses that became `ask_text`
        self._types: dict[tuple[str, str, str], str] = {}
        self.forms = {name: dict(self._required(name)) for name in project.forms}

    def _required(self, form: str) -> Iterator[tuple[str, _Mappings]]:
        """Rasa 2 has the mappings in the form, with or without `required_slots`; 3 in the slot."""
        body = as_dict(self._project.forms[form])
        required = body.get("required_slots", body)
        for item in as_list(required):
            for name, own in (as_dict(item) or dict.fromkeys(as_texts(item))).items():
                if name != "ignored_intents":
                    yield name, as_dicts(own) or self._mappings(name, form)

    def _mappings(self, slot: str, form: str | None) -> _Mappings:
        declared = as_dict(self._project.slots.get(slot))
        if "mappings" not in declared:  # Rasa 2 fills a slot from the entity of its name
            return [{"type": "from_entity", "entity": slot}]
        return [
            mapping
            for mapping in as_dicts(declared["mappings"])
            if not (conditions := as_dicts(mapping.get("conditions")))
            or form in (each.get("active_loop") for each in conditions)
        ]

    def answering_intents(self) -> set[str]:
        """The intents that a mapping reads as the answer to a form's question."""
        mappings = (each for slots in self.forms.values() for own in slots.values() for each in own)
        answers = (each for each in mappings if each.get("type") != "from_trigger_intent")
        return {intent for mapping in answers for intent in as_texts(mapping.get("intent"))}

    def asked_entities(self) -> set[str]:
        mappings = (own for slots in self.forms.values() for own in slots.values())
        return {label.entity for own in mappings for label in _labels(own)}

    def add_form(self, skill: Skill, intent: str, form: str) -> None:
        if not self.forms[form]:
            self._draft.note(form, "the domain lists no slots for it; add those that its code asks")
        for name, mappings in self.forms[form].items():
            asking = [f"utter_ask_{form}_{name}", f"utter_ask_{name}"]
            response = next((each for each in asking if each in self._project.responses), "")
            self.questions.add(response)
            slot = self._slot(name, mappings, response, intent)
            skill.slots.setdefault(name, slot.model_copy(update={"required": True}))
        self._settle_approvals(skill, intent, form)
        mute = (name for name, slot in skill.slots.items() if not (slot.ask_text or slot.default))
        self._draft.note_each(form, "no response asks for these slots; give them `ask_text`", mute)

    def _settle_approvals(self, skill: Skill, intent: str, form: str) -> None:
        """A closing "are you sure?" must stop the call on a no, which a slot would not.

        Such slots stay, always true, for the actions that read them.
        """
        names = list(self.forms[form])
        polar = [name for name in names if skill.slots[name].type == "boolean"]
        if names[:1] == polar[:1] != [] and mentions(names[0], "continuing"):
            name = names.pop(0)
            skill.slots[name] = _APPROVED
            self._draft.note(form, f"{name} is not asked: an interrupted form resumes by itself")
        if names[-1:] == polar[-1:] != [] and mentions(names[-1], "confirming"):
            name = names.pop()
            questions = skill.slots[name].ask_text or [confirmation(intent, skill, names)]
            skill.confirm_text, skill.slots[name] = questions[0], _APPROVED
            self._draft.note(form, f"{name} became `confirm_text`: a no cancels the call")

    def add_examples(self, skill: Skill, intent: str, forms: Collection[str]) -> None:
        """Entities that fill none of the forms' slots become optional slots."""
        asked = {name: own for form in forms for name, own in self.forms[form].items()}
        unread = []
        chosen: dict[Label, tuple[str, SlotSpec] | None] = {}
        for phrase in self._nlu.intents.get(intent, ()):
            parts: list[tuple[str, str | None]] = []
            for words, label in phrase:
                if label and label not in chosen:
                    chosen[label] = self._target(skill, label, asked, intent)
                name, slot = (label and chosen[label]) or (None, SlotSpec())
                if name and can_read(slot.type, words):
                    skill.slots.setdefault(name, slot)
                elif name:
                    unread.append(f"{words} ({name})")
                    name = None
                parts.append((words, name))
            skill.examples.append(joined(parts))
        self._draft.note_each(intent, "marks removed, as the slot's type cannot read them", unread)

    def _target(
        self, skill: Skill, label: Label, asked: dict[str, _Mappings], intent: str
    ) -> tuple[str, SlotSpec] | None:
        others = {name: self._mappings(name, None) for name in self._project.slots}
        for slots in (asked, others):
            for wanted in (label, label._replace(group="")):
                names = [name for name, own in slots.items() if wanted in _labels(own)]
                name = label.entity if label.entity in names else next(iter(names), None)
                if len(names) > 1 and name != label.entity and slots is asked:
                    return None  # only the question tells which is meant, in Rasa too
                if name:
                    return name, skill.slots.get(name) or self._slot(name, slots[name], "", intent)
        name = "_".join(filter(None, label))
        if label.entity in asked and not label.role:
            name = label.entity
        mappings = [{"type": "from_entity", "entity": label.entity}]
        return name, skill.slots.get(name) or self._slot(name, mappings, "", intent)

    def _slot(self, name: str, mappings: _Mappings, response: str, intent: str) -> SlotSpec:
        declared = as_dict(self._project.slots.get(name))
        questions = self._project.texts(response)
        key = name, repr(mappings), response
        if key not in self._types:  # it goes through all of an entity's values
            self._types[key] = self._type(name, mappings, response)
        triggered = (
            as_text(mapping.get("value"))
            for mapping in _of_type(mappings, "from_trigger_intent")
            if intent in (as_texts(mapping.get("intent")) or [intent])
            and intent not in as_texts(mapping.get("not_intent"))
        )
        return SlotSpec(
            type=self._types[key],
            ask_text=tuple(questions),
            default=next(triggered, ", ".join(as_texts(declared.get("initial_value")))) or None,
            multiple=_kind(declared) == "list",
        )

    def _type(self, name: str, mappings: _Mappings, response: str) -> str:
        declared = as_dict(self._project.slots.get(name))
        questions = self._project.texts(response)
        sources = list(dict.fromkeys(label.entity for label in _labels(mappings)))
        by_intent = {
            intent: as_text(mapping.get("value"))
            for mapping in _of_type(mappings, "from_intent")
            for intent in as_texts(mapping.get("intent"))
        }
        polar = list(filter(self._nlu.is_yes_or_no, by_intent))
        kinds = [self.entities.standard(source, name, questions) for source in sources]
        # Money reads a bare number too.
        kind = "money" if "money" in kinds else next(filter(None, kinds), None)
        kind = kind or _PLAIN_TYPES.get(_kind(declared))
        mapped = len(polar) > 1 and (not sources or any(map(_is_polar, questions)))
        if not kind and (mapped or self._offers_yes_or_no(response)):
            kind = "boolean"
        if kind == "boolean":
            marked = (words for source in sources for words in self._nlu.marked.get(source, ()))
            self._draft.note_each(f"slot {name}", "it takes yes or no, and not these", marked)
            return kind
        lost = (f"{intent} ({by_intent[intent]})" for intent in (by_intent if kind else polar))
        self._draft.note_each(f"slot {name}", "these intents no longer fill it", lost)
        if kind:
            return kind
        values = self._values(name, response, sources)
        for intent, value in by_intent.items():
            if intent not in polar:
                values.setdefault(value, []).extend(self._nlu.texts(intent))
        return self._listed(name, mappings, sources, values)

    def _offers_yes_or_no(self, response: str) -> bool:
        """Whatever the mappings say: a validator may be what reads the answer."""
        payloads = (payload for _, payload in self._project.buttons(response))
        intents = {payload.partition("{")[0].strip("/ ") for payload in payloads}
        return len(intents) > 1 and all(map(self._nlu.is_yes_or_no, intents))

    def _values(self, name: str, response: str, sources: list[str]) -> dict[str, list[str]]:
        """Those that the domain names: as a slot's categories, or on its question's buttons."""
        declared = as_dict(self._project.slots.get(name))
        values: dict[str, list[str]] = {value: [] for value in as_texts(declared.get("values"))}
        values.pop("__other__", None)
        for title, payload in self._project.buttons(response):
            for entity, value in _PAYLOAD_VALUE.findall(payload):
                if entity in (name, *sources):
                    # "Small (8 inch)" is answered with either half.
                    values.setdefault(value, []).extend(re.split("[()（）]", title))
        return values

    def _listed(
        self, name: str, mappings: _Mappings, sources: list[str], values: dict[str, list[str]]
    ) -> str:
        texts = _of_type(mappings, "from_text")
        if not values and not any(map(self.entities.is_listed, sources)):
            any_text = any(not mapping.get("intent") for mapping in texts)
            if any_text or not sources:
                return "string"
        kind = self.entities.listed(sources[0] if len(sources) == 1 else name, sources, values)
        entity = self._draft.entities[kind]
        # Rasa's extractor also finds values that it was not shown.
        entity.open |= not entity.patterns and (not values or bool(texts))
        return kind


def _kind(slot: dict[str, Any]) -> str:
    """Rasa X writes `list` as rasa.shared.core.slots.ListSlot."""
    return as_text(slot.get("type")).rpartition(".")[2].removesuffix("Slot").lower()


def _of_type(mappings: _Mappings, kind: str) -> _Mappings:
    return [mapping for mapping in mappings if mapping.get("type") == kind]


def _labels(mappings: _Mappings) -> list[Label]:
    return [
        Label(entity, as_text(mapping.get("role")), as_text(mapping.get("group")))
        for mapping in _of_type(mappings, "from_entity")
        for entity in as_texts(mapping.get("entity"))
    ]


def _is_polar(question: str) -> bool:
    return mentions(question, "polar") or opens_with(question, "polar_opening")
