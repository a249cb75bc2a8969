"""Taking up a conversation: what has expired, what a reload changed, what is no longer allowed."""

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.opening import fits
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form, State
from lingbot_map.dialogue.turn import Prompt
from lingbot_map.dialogue.values import read_values
from lingbot_map.mapfile.names import ENTRY, namespace_fallback
from lingbot_map.mapfile.specs import NODE_PREFIX


def resume(scene: Scene, state: State) -> None:
    compiled = scene.compiled
    settings = compiled.settings
    # A clock that has gone far back shows no more that a question is fresh.
    if state.last and abs(scene.stamp - state.last_at) <= settings.context_ttl:
        is_current = _is_current(scene, state, state.last)
        scene.last = state.last if is_current else _rechecked(scene, state.last.copy())
        scene.last_at = state.last_at
    if not state.forms:
        return
    forms = [form.copy() for form in state.forms]
    first, revision = forms[0], forms[0].revision
    # The answer is a secret even if its question turns out to have expired or been withdrawn.
    scene.wants_secret = _wants_secret(scene, first)
    idle = abs(scene.stamp - state.at)
    if idle > settings.session_ttl:
        return
    if idle > settings.context_ttl and first.waiting != "slot":
        # What waited behind the confirmation goes with it. What it interrupted does not.
        forms = [form for form in forms if form.waiting == "slot"]
        if forms and forms[0].types.get(forms[0].slot or "") not in ("boolean", "string"):
            first, revision = forms[0], forms[0].revision  # a late "yes" cannot fill it
    if not all(_is_current(scene, state, form) for form in forms):
        forms = _without_gone(scene, forms)
    if scene.allowed is not None:
        forms = _without_denied(scene, forms)
    scene.forms = forms
    # An answer to a question that has gone must not land on the next form's.
    scene.listening = bool(forms) and forms[0] is first and first.waiting is not None
    scene.changed = first if first.revision != revision else None


def _is_current(scene: Scene, state: State, form: Form) -> bool:
    is_known = not form.skill or form.skill in scene.compiled.skills
    return is_known and state.map_version == scene.compiled.version


def _wants_secret(scene: Scene, form: Form) -> bool:
    skill = scene.compiled.skills.get(form.skill)
    if skill is None or not skill.secrets:
        return False
    if form.waiting == "slot":
        return form.slot in skill.secrets
    # At a confirmation, a free-text secret may be said again, and nothing can spot it.
    return any(skill.types[slot] == "string" for slot in skill.secrets)


def _without_gone(scene: Scene, forms: list[Form]) -> list[Form]:
    kept = [form for form in forms if _rechecked(scene, form)]
    if len(kept) < len(forms):
        node = namespace_fallback(scene.compiled.spec, None)
        scene.step("fallback", ENTRY, node, "a pending skill has left the map")
        text = prompts.say(scene, "gone")
        scene.notices.append(Prompt("fallback", text, node=node, reason="unsupported"))
    return kept


def _without_denied(scene: Scene, forms: list[Form]) -> list[Form]:
    kept = []
    for form in forms:
        offers = [offer for offer in form.offers if scene.permits(offer.skill)]
        if scene.permits(form.skill) if form.skill else offers or not form.offers:
            kept.append(_narrowed(form, offers))
    if len(kept) < len(forms):
        node = namespace_fallback(scene.compiled.spec, None)
        scene.step("fallback", ENTRY, node, "a pending skill is not allowed")
        scene.notices.append(prompts.fallback(scene, node, "denied"))
    return kept


def _narrowed(form: Form, offers: list[Form]) -> Form:
    """A choice that lost an offer is asked afresh, since "the second" now means another."""
    if len(offers) == len(form.offers):
        return form
    if len(offers) == 1:
        only = offers[0].copy()
        only.sure = False
        return only
    form.offers, form.waiting = offers, None
    return form


def _rechecked(scene: Scene, form: Form) -> Form | None:
    """The form as the new map sees it, or None if its skill has gone."""
    compiled = scene.compiled
    if form.node:
        if (
            form.node.removeprefix(NODE_PREFIX) not in compiled.spec.nodes
            or form.reason != "unsupported"
        ):
            form.node = namespace_fallback(compiled.spec, None)
        return form
    if form.offers:
        offers = [offer for offer in map(Form.copy, form.offers) if _rechecked(scene, offer)]
        whole, form.offers = len(offers) == len(form.offers), offers
        return form if whole else None
    skill = compiled.skills.get(form.skill)
    if skill is None:
        return None
    source = compiled.skills.get(form.opposite or "")
    if source is None or source.spec.negated != skill.id:
        form.opposite, source = None, skill
    if form.parent not in source.spec.after or form.parent not in compiled.skills:
        form.parent = None
    if skill.revision != form.revision:
        _refit(scene, form)
    return form


def _refit(scene: Scene, form: Form) -> None:
    skill = scene.skill(form)
    same = {slot for slot, kind in skill.types.items() if form.types.get(slot) == kind}
    form.revision, form.types = skill.revision, skill.types
    values, form.values = form.values, {}
    form.doubts = {slot: [] for slot in form.doubts if slot in same}
    form.memos = {slot: memo for slot, memo in form.memos.items() if slot in same}
    for slot, data in values.items():
        if slot in same and _still_holds(scene, form, slot, data):
            form.values[slot] = data
        elif slot in skill.slots:
            form.doubts[slot] = []
    if form.waiting == "slot" and form.slot not in skill.slots:
        # Nothing can answer a question that has gone, and the form must not run by itself.
        form.waiting, form.sure = "confirm", False


def _still_holds(scene: Scene, form: Form, slot: str, data: object) -> bool:
    skill = scene.skill(form)
    if isinstance(data, list) != skill.slots[slot].multiple:
        return False
    if form.types[slot] in scene.compiled.spec.entities and not skill.takes_free_text(slot):
        kind, context = scene.kind(form, slot), scene.context(form, slot)
        items = data if isinstance(data, list) else [data]
        return all(item in read_values(kind, str(item), context) for item in items)
    return fits(scene, form, slot, data)
