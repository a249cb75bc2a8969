"""Moving the pending forms on, in order, until one of them needs the user."""

from os import urandom

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.filling import put
from lingbot_map.dialogue.opening import inherit
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.state import Form
from lingbot_map.dialogue.supplied import slot_value
from lingbot_map.dialogue.turn import Call, Filled, Prompt, python_values
from lingbot_map.mapfile.names import (
    CHOICE,
    ENTRY,
    confirmation_node,
    fallback_slot,
    namespace_fallback,
    question_node,
    skill_fallback,
)


def advance(scene: Scene) -> None:
    while scene.forms and scene.question is None:
        form = scene.forms[0]
        if form.node and form.reason:
            scene.step("fallback", ENTRY, form.node, form.why)
            scene.notices.append(prompts.fallback(scene, form.node, form.reason))
            del scene.forms[0]
        elif form.offers:
            form.waiting = "choice"
            scene.step("confirm", ENTRY, CHOICE, form.why)
            scene.question = prompts.choose(scene, form)
        elif form.waiting or _begin(scene, form):
            _proceed(scene, form, scene.skill(form))
        else:
            del scene.forms[0]
            scene.notices.append(Prompt("cancelled", prompts.say(scene, "gone"), form.skill))


def is_ready(scene: Scene) -> bool:
    """Whether the first form can run without another question."""
    form = scene.forms[0] if scene.forms else None
    if form is None or not form.skill or not form.sure:
        return False
    skill = scene.skill(form)
    approved = skill.spec.confirm_text is None or scene.approved is form
    return approved and _next_question(scene, form, skill) is None


def fail(scene: Scene, form: Form) -> None:
    """Count an unusable answer. The last one allowed takes the fallback edge."""
    form.failures += 1
    form.slot_failures += 1
    spec = scene.compiled.spec
    limit = scene.skill(form).max_attempts if form.skill else spec.settings.max_attempts
    if form.failures < limit:
        return
    scene.drop(form)
    scene.last = None
    why = f"{form.failures} of {limit} attempts failed"
    if not form.skill:
        node = namespace_fallback(spec, scene.namespace)
        scene.step("return", CHOICE, ENTRY, why)
        scene.step("fallback", ENTRY, node, why)
        scene.notices.append(prompts.fallback(scene, node, "attempts"))
        return
    node = skill_fallback(spec, form.skill)
    scene.step("fallback", form.skill, node, why)
    notice = prompts.fallback(scene, node, "attempts", form.skill)
    if slot := fallback_slot(spec, form.skill):
        notice.text, notice.slot = prompts.question_text(scene, form, slot), slot
    scene.notices.append(notice)


def _begin(scene: Scene, form: Form) -> bool:
    """Take the intent edge. False if the skill that it had to follow has not run after all."""
    first = scene.compiled.skills.get(form.opposite or "") or scene.skill(form)
    last = scene.last
    if first.spec.after and not form.parent:
        if last is None or last.skill not in first.spec.after:
            return False
        form.parent = last.skill
        for slot in form.types.keys() & last.values.keys():
            if slot not in form.values and slot not in form.doubts:
                inherit(scene, form, slot, last, slot)
    scene.step("intent", form.parent or ENTRY, first.id, form.why)
    if first.id != form.skill:
        scene.step("intent", first.id, form.skill, "negated")
    return True


def _proceed(scene: Scene, form: Form, skill: Skill) -> None:
    slot = _next_question(scene, form, skill) if skill.slots else None
    approval = slot is None and skill.spec.confirm_text is not None
    # One confirmation serves for both an unsure match and `confirm_text`.
    if not form.sure and not approval:
        form.waiting = "confirm"
        scene.step("confirm", skill.id, confirmation_node(skill.id), "the match is unsure")
        scene.question = prompts.confirm(scene, form)
    elif slot is not None:
        if form.waiting != "slot" or form.slot != slot:
            form.waiting, form.slot, form.slot_failures = "slot", slot, 0
        why = "has rival values" if form.doubts.get(slot) else "is empty"
        why += f"; {form.failures} of {skill.max_attempts} attempts failed" if form.failures else ""
        scene.step("slot", skill.id, question_node(skill.id, slot), f"{slot} {why}")
        scene.question = prompts.ask(scene, form, slot)
    elif approval and scene.approved is not form:
        form.waiting = "approve"
        scene.step("confirm", skill.id, confirmation_node(skill.id), "confirm_text")
        scene.question = prompts.confirm(scene, form)
    else:
        _call(scene, form, skill)


def _next_question(scene: Scene, form: Form, skill: Skill) -> str | None:
    """Once there is none, the empty slots take their defaults."""
    known = (scene.options.get("known") or {}).get(skill.id, {})
    defaults = {}
    for name, slot in skill.slots.items():
        if name in form.doubts:
            return name
        if name in form.values:
            continue
        # What the user approved must be all that runs.
        if scene.approved is form:
            continue
        if name in known and (data := slot_value(scene, skill, name, known[name])) is not None:
            put(scene, form, name, data, "known")
        elif (
            slot.default is not None and (data := slot_value(scene, skill, name, None)) is not None
        ):
            defaults[name] = data
        elif slot.required:
            return name
    if form.sure or skill.spec.confirm_text:
        for name, data in defaults.items():
            put(scene, form, name, data, "default")
            # A correction means what the user said, before what the map did.
            form.values = {name: data} | form.values
    return None


def _call(scene: Scene, form: Form, skill: Skill) -> None:
    filled = {
        name: Filled(slot.type, form.values[name], slot.multiple, slot.sensitive)
        for name, slot in skill.slots.items()
        if name in form.values
    }
    slots = python_values(filled, scene.filler.types) if filled else {}
    call_id = urandom(12).hex()
    scene.calls.append(
        Call(call_id, skill.id, skill.spec.handler, slots, form.confidence, form.text, filled)
    )
    for name in skill.secrets:
        form.values.pop(name, None)
        form.memos.pop(name, None)
    scene.last, scene.last_at = form, scene.stamp
    del scene.forms[0]
    if scene.forms:
        scene.step("return", skill.id, ENTRY, "it has run")
