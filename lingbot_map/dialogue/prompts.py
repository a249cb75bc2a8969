"""The words of every question and notice."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.skill import spoken
from lingbot_map.dialogue.state import Form, Reason, copied
from lingbot_map.dialogue.turn import HIDDEN, Prompt
from lingbot_map.mapfile.specs import NODE_PREFIX
from lingbot_map.slots.base import Context
from lingbot_map.text.lexicon import language_data

_FIELD = re.compile(r"\{([^{}]+)\}")
_OFFERED_SKILLS = 5


def say(scene: Scene, key: str, **fields: str) -> str:
    template: str = language_data(scene.language, "prompts")[key]
    return template.format(**fields) if fields else template


def ask(scene: Scene, form: Form, slot: str) -> Prompt:
    spec = scene.skill(form).slots[slot]
    rivals = form.doubts.get(slot)
    if rivals and not spec.sensitive:
        labels = [_show(scene, form, slot, value) for value in rivals]
        text = say(scene, "rivals", options=_listed(scene, labels, "or"))
        return Prompt("ask", text, form.skill, slot, copied(rivals), labels)
    text = question_text(scene, form, slot)
    # An author who words each attempt has said what is needed.
    if (hint := scene.hints.get(slot)) and len(spec.ask_text) < 2:
        text += say(scene, "space") + hint
    return Prompt("ask", text, form.skill, slot)


def question_text(scene: Scene, form: Form, slot: str) -> str:
    spec = scene.skill(form).slots[slot]
    if spec.ask_text:
        wording = spec.ask_text[min(form.slot_failures, len(spec.ask_text) - 1)]
        return _with_values(scene, form, wording)
    return say(scene, "ask_boolean" if spec.type == "boolean" else "ask", slot=spoken(slot))


def range_hint(scene: Scene, form: Form, slot: str, context: Context) -> str:
    kind = scene.kind(form, slot)
    bounds = {
        name: kind.show(bound, scene.language, scene.now)
        for name, bound in (("minimum", context.minimum), ("maximum", context.maximum))
        if bound is not None
    }
    key = "between" if len(bounds) == 2 else "at_least" if "minimum" in bounds else "at_most"
    return say(scene, key, **bounds) if bounds else ""


def confirm(scene: Scene, form: Form) -> Prompt:
    skill = scene.skill(form)
    if form.waiting == "approve":
        text = _with_values(scene, form, skill.spec.confirm_text or "")
    elif values := [_show_slot(scene, form, slot) for slot in skill.slots if slot in form.values]:
        listed = say(scene, "comma").join(values)
        text = say(scene, "confirm_values", title=skill.title, values=listed)
    else:
        text = say(scene, "confirm", title=skill.title)
    if form.waiting == "confirm" and form.failures:
        text += say(scene, "space") + say(scene, "yes_or_no")
    return Prompt("confirm", text, form.skill)


def choose(scene: Scene, form: Form) -> Prompt:
    skills = [scene.skill(offer) for offer in form.offers]
    titles = [skill.title for skill in skills]
    labels = [
        f"{skill.title} ({spoken(skill.spec.namespace or skill.id)})"
        if titles.count(skill.title) > 1
        else skill.title
        for skill in skills
    ]
    text = say(scene, "choose", options=_listed(scene, [f"“{x}”" for x in labels], "or"))
    if form.failures:
        text += say(scene, "space") + say(scene, "name_or_place")
    return Prompt("clarify", text, options=[skill.id for skill in skills], labels=labels)


def fallback(scene: Scene, node: str, reason: Reason, skill: str | None = None) -> Prompt:
    if spec := scene.compiled.spec.nodes.get(node.removeprefix(NODE_PREFIX)):
        return Prompt("fallback", spec.text, skill, node=node, reason=reason)
    text = say(scene, "unmatched" if reason == "unsupported" else reason)
    excluded = scene.excluded
    skills = scene.compiled.skills.values()
    offers = (skill for skill in skills if skill.id not in excluded and scene.permits(skill.id))
    titles = [skill.title for skill in islice(offers, _OFFERED_SKILLS)]
    if titles and reason != "attempts":
        text += say(scene, "space") + say(scene, "offer", titles=_listed(scene, titles, "and"))
    return Prompt("fallback", text, skill, node=node, reason=reason)


def final_prompt(scene: Scene) -> Prompt | None:
    """A turn has one prompt. Notices go before its question, which is what the user must answer."""
    if not scene.notices:
        return scene.question
    prompts = [*scene.notices, scene.question] if scene.question else scene.notices
    main = scene.question or next((p for p in prompts if p.kind == "fallback"), prompts[0])
    main.text = say(scene, "space").join(dict.fromkeys(prompt.text for prompt in prompts))
    return main


def _with_values(scene: Scene, form: Form, template: str) -> str:
    # One pass, so that braces in a user's value stay text.
    return _FIELD.sub(
        lambda field: _show_slot(scene, form, field[1]) if field[1] in form.types else field[0],
        template,
    )


def _show_slot(scene: Scene, form: Form, slot: str) -> str:
    spec = scene.skill(form).slots[slot]
    if slot not in form.values:
        return say(scene, "unset")
    if spec.sensitive:
        return HIDDEN
    values = form.values[slot] if spec.multiple else [form.values[slot]]
    return _listed(scene, [_show(scene, form, slot, value) for value in values], "and")


def _show(scene: Scene, form: Form, slot: str, data: Any) -> str:
    kind = scene.kind(form, slot)
    return kind.show(kind.from_json(data), scene.language, scene.now)


def _listed(scene: Scene, items: Sequence[str], conjunction: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return say(scene, "comma").join(items[:-1]) + say(scene, conjunction) + items[-1]
