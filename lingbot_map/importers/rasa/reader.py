"""Each intent becomes a skill, with the form and the actions that its rules and stories lead to."""

from lingbot_map.importers.draft import Draft, Node, Skill
from lingbot_map.importers.naming import is_named, mentions, opens_with, unused_name
from lingbot_map.importers.rasa.nlu import read_nlu
from lingbot_map.importers.rasa.project import Project, read_project
from lingbot_map.importers.rasa.slots import Slots
from lingbot_map.importers.rasa.stories import DEACTIVATIONS, Stories, Turn, does_work
from lingbot_map.importers.shapes import as_dict, as_dicts, as_texts
from lingbot_map.importers.source import Source
from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.specs import NODE_PREFIX

_Reply = tuple[str, ...]

_FALLBACK = "nlu_fallback"
_RICH = ("buttons", "image", "attachment", "custom", "elements", "condition", "channel")


def read(source: Source) -> Draft | None:
    draft = Draft("rasa")
    project = read_project(source, draft)
    if project is None:
        return None
    _Reader(project, draft).read()
    return draft


class _Reader:
    def __init__(self, project: Project, draft: Draft) -> None:
        self._project, self._draft = project, draft
        self._nlu = read_nlu(project.nlu, draft)
        self._slots = Slots(project, self._nlu, draft)
        self._stories = Stories(project.stories, project.forms)
        self._answering = self._slots.answering_intents()
        self._skills_of: dict[Turn, list[str]] = {}
        self._follow_ups: dict[str, tuple[str, list[Turn]]] = {}  # with their intent
        self._actions: set[str] = set()

    def read(self) -> None:
        for intent in self._nlu.intents:
            self._add_intent(intent)
        self._place_follow_ups()
        for form in self._project.forms:
            if form not in self._actions:
                name = unused_name(form, self._draft.skills)
                self._add_skill(name, form, self._stories.submission(form), []).enabled = False
                self._draft.note(name, "switched off, as no intent starts this form; add examples")
        self._add_fallback()
        self._note_the_rest()

    def _add_intent(self, intent: str) -> None:
        turns = self._stories.of(intent)
        free = [turn for turn in turns if not turn.form]
        starts_form = any(turn.opening and self._forms(self._stories.reply(turn)) for turn in free)
        if is_named(intent.partition("/")[0], "out_of_scope") and not starts_form:
            examples = list(map(Example, self._nlu.texts(intent)))
            self._draft.nodes[intent] = Node(self._text(intent), examples)
        elif not starts_form and self._only_answers(intent, free):
            self._add_answer(intent, free)
        elif turns and self._stops_forms(intent, turns):
            self._add_stop(intent, turns)
        else:
            reply = self._main_reply(intent, free or turns)
            self._add_skill(intent, intent, reply, free)

    def _only_answers(self, intent: str, free: list[Turn]) -> bool:
        """As a skill that is always within reach, it would take the answers to forms' questions."""
        answers = self._nlu.is_yes_or_no(intent) or is_named(intent, "answer_intents")
        if any(turn.opening for turn in free):
            return answers and (bool(self._project.forms) or not all(t.opening for t in free))
        if answers:
            return True
        # A request may fill a slot too, and stories may show it only after a greeting.
        if not self._project.forms or any(self._forms(turn.actions) for turn in free):
            return False
        if intent in self._answering or opens_with(intent, "answer_intents"):
            return True
        # Values for a form, in an intent that the bot never replies to outside one.
        phrases = self._nlu.intents[intent]
        asked = self._slots.asked_entities()
        valued = sum(any(label and label.entity in asked for _, label in each) for each in phrases)
        return not free and 2 * valued > len(phrases) and not self._triggers(intent)

    def _add_answer(self, intent: str, free: list[Turn]) -> None:
        """Where stories reply to it, it is a follow-up: one skill for each reply."""
        replies: dict[_Reply, list[Turn]] = {}
        for turn in free:
            if self._stories.before(turn) and turn.actions:
                replies.setdefault(self._stories.reply(turn), []).append(turn)
        lost = {self._stories.reply(turn): None for turn in free if turn.actions}
        unplaced = (", ".join(reply) for reply in lost if reply not in replies)
        self._draft.note_each(intent, "replies left out, as they follow no single skill", unplaced)
        for reply, turns in replies.items():
            name = intent
            if name in self._draft.skills:
                taken = [*self._draft.skills, *self._nlu.intents]
                name = unused_name(f"{intent}_then_{reply[0]}", taken)
            self._add_skill(name, intent, reply, turns)
            self._follow_ups[name] = intent, turns
        if replies:
            self._draft.note(
                intent, "it only answers, so it is matched only `after` certain skills"
            )
        else:
            self._add_skill(intent, intent, (), []).enabled = False
            self._draft.note(intent, "switched off: answers to questions are read without it")

    def _place_follow_ups(self) -> None:
        """After any one skill, an answer has one meaning."""
        taken: set[tuple[str, str]] = set()
        for name, (intent, turns) in self._follow_ups.items():
            earlier = (each for turn in turns for each in self._stories.before(turn))
            parents = {parent: None for turn in earlier for parent in self._skills_of.get(turn, ())}
            skill = self._draft.skills[name]
            skill.after = [parent for parent in parents if (intent, parent) not in taken]
            what = f"not matched after these, where {intent} has another reply"
            self._draft.note_each(name, what, (each for each in parents if each not in skill.after))
            taken.update((intent, parent) for parent in parents)
            if not set(skill.after) - {name}:
                skill.enabled = False
                self._draft.note(name, "switched off, as it follows no skill")

    def _stops_forms(self, intent: str, turns: list[Turn]) -> bool:
        """It comes only in the middle of a form, which ends with it or with the next message.

        One that may come at any time must be named for it, and do nothing else.
        """
        if any(turn.opening for turn in turns):
            actions = {action for turn in turns for action in turn.actions}
            only_ends = bool(DEACTIVATIONS & actions) and not any(map(does_work, actions))
            return only_ends and mentions(intent, "stopping")
        ending = [turn for turn in self._stories.turns if DEACTIVATIONS & set(turn.actions)]
        near = {each for turn in ending for each in (turn, *turn.previous)}
        asked = (turn for turn in turns if not self._forms(turn.actions))
        return all(turn.form for turn in turns) and not near.isdisjoint(asked)

    def _add_stop(self, intent: str, turns: list[Turn]) -> None:
        self._add_skill(intent, intent, (), []).enabled = False
        if any(DEACTIVATIONS & set(turn.actions) for turn in turns):
            words = self._draft.settings.setdefault("words", {}).setdefault("cancel", [])
            words += self._nlu.texts(intent)
            self._draft.note(intent, "its examples became `settings.words.cancel`")
        else:
            what = "switched off: it offers to leave a form; see `settings.words.cancel`"
            self._draft.note(intent, what)

    def _triggers(self, intent: str) -> _Reply:
        return tuple(as_texts(as_dict(self._project.intents.get(intent)).get("triggers")))

    def _main_reply(self, intent: str, turns: list[Turn]) -> _Reply:
        """A form's before any other, then a rule's before a story's."""
        ranked = sorted((turn for turn in turns if turn.actions), key=lambda turn: not turn.opening)
        replies = [self._triggers(intent)] if self._triggers(intent) else []
        for turn in ranked:
            # After a digression the story goes back to the form, as the router does unasked.
            back = turn.actions.index(turn.form) if turn.form in turn.actions else None
            replies.append(tuple(turn.actions[:back]) if turn.form else self._stories.reply(turn))
        reply = max(replies, key=lambda each: bool(self._forms(each)), default=())
        others = (", ".join(other) for other in replies if other and other[:1] != reply[:1])
        self._draft.note_each(intent, "its other replies in stories are left out", others)
        return reply

    def _forms(self, actions: _Reply | list[str]) -> list[str]:
        return [action for action in actions if action in self._project.forms]

    def _add_skill(self, name: str, intent: str, reply: _Reply, turns: list[Turn]) -> Skill:
        group, slash, _ = intent.partition("/")
        skill = self._draft.skills[name] = Skill(namespace=group if slash else None)
        forms = self._forms(reply)
        for form in forms:
            self._slots.add_form(skill, intent, form)
        self._slots.add_examples(skill, intent, forms)
        actions = [each for each in self._retrieved(intent, reply) if each not in DEACTIVATIONS]
        self._actions.update(actions)
        outcome = actions[actions.index(forms[-1]) + 1 :] if forms else actions
        code = (action for action in outcome if not action.startswith("utter_"))
        own = filter(does_work, code) if forms else code
        skill.handler = next(own, next(iter(outcome or forms), None))
        if len(actions) > 1:
            skill.metadata["actions"] = actions
        if responses := {each: texts for each in actions if (texts := self._project.texts(each))}:
            skill.metadata["responses"] = responses
        for turn in turns:
            self._skills_of.setdefault(turn, []).append(name)
        return skill

    def _retrieved(self, intent: str, reply: _Reply) -> list[str]:
        """For faq/prices, utter_faq says utter_faq/prices."""
        group, slash, _ = intent.partition("/")
        own = f"utter_{intent}"
        if slash and not reply and own in self._project.responses:
            return [own]
        return [
            own if each in (f"utter_{group}", f"respond_{group}") and slash else each
            for each in reply
        ]

    def _text(self, intent: str) -> str:
        reply = self._retrieved(intent, self._main_reply(intent, self._stories.of(intent)))
        said = [each for each in reply or [f"utter_{intent}"] if self._project.texts(each)]
        self._actions.update(said)
        return " ".join(self._project.texts(response)[0] for response in said)

    def _add_fallback(self) -> None:
        if text := self._text(_FALLBACK) or next(iter(self._project.texts("utter_default")), ""):
            self._draft.nodes.setdefault(_FALLBACK, Node()).text = text
            self._draft.settings["fallback"] = NODE_PREFIX + _FALLBACK
            self._actions.add("utter_default")

    def _note_the_rest(self) -> None:
        project, draft = self._project, self._draft
        known = {
            _FALLBACK,
            *self._nlu.intents,
            *(name.partition("/")[0] for name in self._nlu.intents),
        }
        unknown = (name for name in project.intents if name not in known)
        draft.note_each("intents", "left out, as they have no examples", unknown)
        idle = (name for name, skill in draft.skills.items() if skill.enabled and not skill.handler)
        draft.note_each(
            "intents", "no rule or story replies to these, so they have no handler", idle
        )
        code = (action for action in project.actions if not action.startswith("utter_"))
        draft.note_each("actions", "their code is not read; validation goes in your handlers", code)
        kept = {name for skill in draft.skills.values() for name in skill.slots}
        unused = (name for name in project.slots if name not in {*kept, "requested_slot"})
        draft.note_each("slots", "left out, as no form or example fills them", unused)
        said = self._actions | self._slots.questions
        unsaid = (name for name in project.responses if name not in said)
        draft.note_each("responses", "left out, as no skill leads to them", unsaid)
        rich = (
            name
            for name, variants in project.responses.items()
            if name in said and any(each.keys() & _RICH for each in as_dicts(variants))
        )
        draft.note_each("responses", "only their text is kept, without buttons or conditions", rich)
        if any("story" in story for story in project.stories):
            draft.note(
                "stories", "they link intents to actions; their order of turns is not enforced"
            )
        self._slots.entities.note_unused()
