"""Turning requests into forms."""

from collections.abc import Sequence

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.cancelling import cancel_form
from lingbot_map.dialogue.deciding import Decision, decide, namespace_in_view
from lingbot_map.dialogue.defaults import question_defaults
from lingbot_map.dialogue.filling import fill, put
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.secrets import shown
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.state import Form
from lingbot_map.dialogue.turn import Prompt
from lingbot_map.mapfile.names import ENTRY, namespace_fallback
from lingbot_map.matching.ranking import Candidate

MAX_PENDING = 50
# The 26 of an air conditioner is not the volume too, as a city or a day would be.
_QUANTITIES = frozenset({"integer", "number", "percent", "money", "duration", "boolean", "string"})


def new_form(scene: Scene, skill: Skill, confidence: float, why: str) -> Form:
    return Form(skill.id, "", confidence, scene.stamp, skill.revision, skill.types, why=why)


def open_requests(scene: Scene, requests: Sequence[Request], place: int = 0) -> None:
    """Queue a form for each request, at this place among the pending ones."""
    opened: list[tuple[Request, Form]] = []
    refusals = []
    for request in requests:
        decision = decide(scene, request)
        unwanted = request.skill if request.negation else ""
        if unwanted and decision.candidates:
            opened = [(r, form) for r, form in opened if not _takes_back(scene, request, r)]
            if _withdraw(scene, unwanted):
                continue
        if decision.course == "negated":
            refusals.append(decision)
            _trace_refusal(scene, decision)
        else:
            opened.append((request, _form_for(scene, request, decision)))
    if len(opened) > 1:
        _share_values(scene, opened)
    for request, form in opened:
        for each in (form, *form.offers):
            each.text = shown(scene, request.text.typed)
        # Asked for anew, a skill starts afresh, and its old form is not asked about again.
        scene.forms = [
            old
            for old in scene.forms
            if old.skill != form.skill or old.waiting not in ("slot", "confirm")
        ]
    if refusals and not opened:
        skill = next((c.skill for c in refusals[0].candidates if scene.permits(c.skill)), None)
        scene.notices.append(Prompt("cancelled", prompts.say(scene, "negated"), skill))
    scene.forms[place:place] = [form for _, form in opened]
    if len(scene.forms) > MAX_PENDING:
        del scene.forms[MAX_PENDING:]
        scene.notices.append(Prompt("cancelled", prompts.say(scene, "gone")))


def _trace_refusal(scene: Scene, decision: Decision) -> None:
    for name in [candidate.skill for candidate in decision.candidates]:
        if scene.permits(name) and not scene.compiled.skills[name].spec.after:
            scene.step("intent", ENTRY, name, decision.why)
            scene.step("return", name, ENTRY, "it is not wanted")


def _takes_back(scene: Scene, negated: Request, earlier: Request) -> bool:
    """Not with another value: "add eggs, and don't add milk" still wants the eggs."""
    if earlier.skill != negated.skill or earlier.negation:
        return False
    wanted, unwanted = (r.values(scene.filler) for r in (earlier, negated))
    return all(wanted.get(slot, value) == value for slot, value in unwanted.items())


def _withdraw(scene: Scene, skill: str) -> bool:
    """End the booking that is under way, on "I don't want to book after all"."""
    pending = [form for form in scene.forms if form.skill == skill]
    for form in pending:
        cancel_form(scene, form, "cancelled", silently=False)
    return bool(pending)


def _form_for(scene: Scene, request: Request, decision: Decision) -> Form:
    if decision.course in ("go", "confirm"):
        form = _filled_form(scene, request, decision.candidates[0], decision.why)
        form.sure = decision.course == "go"
        form.opposite = decision.opposite
        return form
    form = Form("", "", request.confidence, scene.stamp, why=decision.why)
    if decision.course == "choose":
        heard = len(scene.heard)
        form.offers = [_filled_form(scene, request, c, "chosen") for c in decision.candidates]
        del scene.heard[heard:]
    elif decision.course == "unsupported":
        form.node, form.reason = decision.candidates[0].skill, "unsupported"
    else:
        form.node = namespace_fallback(scene.compiled.spec, namespace_in_view(scene, request))
        form.reason = "denied" if decision.course == "denied" else "unmatched"
    return form


def _filled_form(scene: Scene, request: Request, candidate: Candidate, why: str) -> Form:
    skill = scene.compiled.skills[candidate.skill]
    form = new_form(scene, skill, candidate.confidence, why)
    if skill.slots:
        mentions = request.mentions(skill.id, scene.filler)
        fill(scene, form, request.text, mentions)
        question_defaults(scene, form, request.text, mentions)
    return form


def _share_values(scene: Scene, opened: Sequence[tuple[Request, Form]]) -> None:
    """查1001的物流和发票 gives the order to both requests."""
    said = [(request, form, form.values.copy()) for request, form in opened if form.skill]
    for place, (request, form, _) in enumerate(said):
        nearest_first = [*reversed(said[:place]), *said[place + 1 :]]
        for slot, kind in form.types.items():
            for other_request, other, values in nearest_first:
                if slot in form.values or slot in form.doubts:
                    break
                if kind in _QUANTITIES and not (request.elided or other_request.elided):
                    continue
                if source := _counterpart(form, slot, other, list(values)):
                    inherit(scene, form, slot, other, source)


def _counterpart(form: Form, slot: str, other: Form, filled: list[str]) -> str | None:
    """The other's slot of the same name, or else its only value of a type that this has once."""
    kind = form.types[slot]
    alike = [name for name in filled if other.types[name] == kind]
    if slot in alike:
        return slot
    alone = list(form.types.values()).count(kind) == 1 and slot not in other.types
    return alike[0] if alone and len(alike) == 1 else None


def inherit(scene: Scene, form: Form, slot: str, other: Form, source: str) -> None:
    """Copy another form's value, if this slot can hold it."""
    theirs, ours = scene.skill(other).slots[source], scene.skill(form).slots[slot]
    if theirs.sensitive or (theirs.type, theirs.multiple) != (ours.type, ours.multiple):
        return
    if fits(scene, form, slot, other.values[source]):
        put(scene, form, slot, other.values[source], f"from {other.skill}")


def fits(scene: Scene, form: Form, slot: str, data: object) -> bool:
    kind, context = scene.kind(form, slot), scene.context(form, slot)
    items = data if isinstance(data, list) and scene.skill(form).slots[slot].multiple else [data]
    return all(kind.in_range(kind.from_json(item), context) for item in items)
