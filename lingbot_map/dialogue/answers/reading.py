"""The order in which a message is read while a question is open."""

from collections.abc import Sequence

from lingbot_map.dialogue.advancing import fail, is_ready
from lingbot_map.dialogue.answers.base import Answer
from lingbot_map.dialogue.answers.choice import ChoiceAnswer
from lingbot_map.dialogue.answers.confirmation import ConfirmationAnswer
from lingbot_map.dialogue.answers.slot import SlotAnswer
from lingbot_map.dialogue.cancelling import cancel_form
from lingbot_map.dialogue.opening import open_requests
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.text.folding import Text

_KINDS: dict[str | None, type[Answer]] = {
    "slot": SlotAnswer,
    "confirm": ConfirmationAnswer,
    "approve": ConfirmationAnswer,
    "choice": ChoiceAnswer,
}


def read_answer(scene: Scene, form: Form, text: Text) -> None:
    answer = _KINDS[form.waiting](scene, form, text)
    secret = scene.wants_secret
    usable = answer.plainly()
    if usable is None and _declines(scene, text):
        cancel_form(scene, form, "cancelled", silently=False)
        return
    if usable is None:
        usable = _answer_and_requests(scene, form, text)
    if usable is None:
        if _interrupts(scene, answer):
            return
        usable = answer.loosely()
    # A mistyped secret is nearly the secret.
    scene.all_secret = secret
    if not usable:
        fail(scene, form)


def _declines(scene: Scene, text: Text) -> bool:
    """不订了 or "don't book it" says no to the whole form."""
    shape = scene.compiled.grammar.shape(text.folded)
    return bool(shape.negator and shape.hollow)


def _answer_and_requests(scene: Scene, form: Form, text: Text) -> bool | None:
    """北京，顺便把灯关了, or "yes, and check my balance"."""
    pieces = scene.compiled.parter.pieces(text, scene.filler)
    if len(pieces) < 2 or (form.waiting == "slot" and form.types[form.slot or ""] == "string"):
        return None
    cues = scene.compiled.cues
    worded = [p for p in pieces[1:] if cues.gist(text.folded[p.start : p.end]).rest]
    for cut in worded[:2]:
        head = text.slice(0, pieces[pieces.index(cut) - 1].end)
        tail = text.slice(cut.start, len(text.folded))
        gist = cues.gist(head.folded)
        if not gist.rest and not gist.stance:
            continue  # "hmm," answers nothing
        whole = _KINDS[form.waiting](scene, form, tail)
        requests = [] if _replaces(scene, text) else scene.requests(tail)
        if not any(_is_clear(scene, r) and whole.yields_to(r) for r in requests):
            continue
        usable = _KINDS[form.waiting](scene, form, head).plainly()
        if usable:
            # The answer came first, so its form runs first if it can.
            open_requests(scene, requests, place=int(is_ready(scene)))
            return usable
    return None


def _interrupts(scene: Scene, answer: Answer) -> bool:
    """A clear new request goes first, or with "instead" takes the form's place."""
    text = answer.text
    replaces = _replaces(scene, text)
    if replaces:
        text = _without_markers(scene, text)
    requests = scene.requests(text)
    new = [r for r in requests if _is_clear(scene, r) and answer.yields_to(r)]
    if replaces and not new:
        # "change my address" is a request with no "instead" in it.
        requests, replaces = scene.requests(answer.text), False
        new = [r for r in requests if _is_clear(scene, r) and answer.yields_to(r)]
    if not new:
        return False
    if replaces:
        cancel_form(scene, answer.form, "replaced")
    open_requests(scene, requests)
    return True


def _replaces(scene: Scene, text: Text) -> bool:
    return "change" in scene.compiled.cues.gist(text.folded).kinds


def _without_markers(scene: Scene, text: Text) -> Text:
    gist = scene.compiled.cues.gist(text.folded)
    markers = gist.spans(frozenset({"change", "correction"}))
    return Text(text.typed, text.without(markers).folded)


def _is_clear(scene: Scene, request: Request) -> bool:
    compiled = scene.compiled
    if request.negation:
        skill = compiled.skills.get(request.skill)
        pending: Sequence[str] = [form.skill for form in scene.forms]
        acts = skill is not None and (skill.id in pending or skill.spec.negated is not None)
        return acts and request.confidence >= compiled.confirm
    return request.confidence >= compiled.execute
