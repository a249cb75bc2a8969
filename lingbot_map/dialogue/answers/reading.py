"""The order in which a message is read while a question is open."""

from lingbot_map.dialogue.advancing import fail, is_ready
from lingbot_map.dialogue.answers.base import Answer
from lingbot_map.dialogue.answers.choice import ChoiceAnswer
from lingbot_map.dialogue.answers.confirmation import ConfirmationAnswer
from lingbot_map.dialogue.answers.slot import SlotAnswer
from lingbot_map.dialogue.cancelling import cancel_form
from lingbot_map.dialogue.fragments import repeat_last
from lingbot_map.dialogue.opening import open_requests
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.text.cues import CORRECTIONS, Gist
from lingbot_map.text.folding import Text, words_of

_KINDS: dict[str | None, type[Answer]] = {
    "slot": SlotAnswer,
    "confirm": ConfirmationAnswer,
    "approve": ConfirmationAnswer,
    "choice": ChoiceAnswer,
}


def read_answer(scene: Scene, form: Form, text: Text) -> None:
    answer = _KINDS[form.waiting](scene, form, text)
    usable = answer.plainly()
    if usable is None and _declines(scene, form, text):
        cancel_form(scene, form, "cancelled", silently=False)
        return
    if usable is None:
        usable = _answer_and_requests(scene, form, text)
    if usable is None:
        if _interrupts(scene, answer):
            return
        usable = answer.loosely()
    # A mistyped secret is nearly the secret.
    scene.all_secret = scene.wants_secret
    if not usable and not (usable is None and _digresses_unsurely(scene, answer)):
        fail(scene, form)


def _digresses_unsurely(scene: Scene, answer: Answer) -> bool:
    """Before an answer counts as failed: it may be a request that needs a confirmation."""
    if scene.wants_secret:
        return False
    # 那北京呢 may go on with the digression that has just run.
    if scene.last_at >= answer.form.since and repeat_last(scene, answer.text):
        return True
    requests = scene.requests(answer.text)
    for request in requests:
        shape = scene.compiled.grammar.shape(request.text.folded)
        asks = (shape.verb or shape.question) and not request.negation
        if asks and request.confidence >= scene.compiled.confirm and answer.yields_to(request):
            open_requests(scene, requests)
            return True
    return False


def _declines(scene: Scene, form: Form, text: Text) -> bool:
    """不订了 or "don't book it" says no to the whole form."""
    shape = scene.compiled.grammar.shape(text.folded)
    if not (shape.negator and shape.hollow):
        return False
    verb = words_of(text.folded[slice(*shape.verb)]) if shape.verb else []
    return any(scene.skill(each).words.issuperset(verb) for each in form.offers or [form])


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
        if _only_opens(cues.gist(head.folded), cut.joints):
            continue
        whole = _KINDS[form.waiting](scene, form, tail)
        requests = [] if _replacing_words(scene, text) else scene.requests(tail)
        if not any(_is_clear(scene, r) and whole.yields_to(r) for r in requests):
            continue
        usable = _KINDS[form.waiting](scene, form, head).plainly()
        if usable:
            # The answer came first, so its form runs first if it can.
            open_requests(scene, requests, place=int(is_ready(scene)))
            return usable
    return None


def _only_opens(head: Gist, joints: set[str]) -> bool:
    """A filler answers nothing, and nor do the "ok," and 对了 that only change the subject."""
    if head.rest:
        return False
    openers = {"filler"} if joints - {"stop"} else {"filler", "polite_before"}
    answers = [hit for hit in head.hits if not {"yes", "assent", "no"}.isdisjoint(hit.values)]
    return all(not openers.isdisjoint(hit.values) for hit in answers)


def _interrupts(scene: Scene, answer: Answer) -> bool:
    """A clear new request goes first, or with "instead" takes the form's place."""
    text = answer.text
    markers = _replacing_words(scene, text)
    unmarked = text.without(scene.compiled.cues.gist(text.folded).spans(CORRECTIONS))
    for reading in [unmarked, text] if markers else [text]:
        requests = scene.requests(reading)
        new = [r for r in requests if _is_clear(scene, r) and answer.yields_to(r)]
        if not new:
            continue
        # The 换 of 换套餐 is that skill's own verb, and replaces nothing.
        skill = scene.compiled.skills.get(new[0].skill)
        phrases = " | ".join(skill.phrases) if skill else ""
        if any(marker not in phrases for marker in markers):
            cancel_form(scene, answer.form, "replaced")
        open_requests(scene, requests)
        return True
    return False


def _replacing_words(scene: Scene, text: Text) -> list[str]:
    spans = scene.compiled.cues.gist(text.folded).spans(frozenset({"change"}))
    return [text.folded[start:end] for start, end in spans]


def _is_clear(scene: Scene, request: Request) -> bool:
    compiled = scene.compiled
    if request.negation:
        skill = compiled.skills.get(request.skill)
        pending = [form.skill for form in scene.forms]
        acts = skill is not None and (skill.id in pending or skill.spec.negated is not None)
        return acts and request.confidence >= compiled.confirm
    return request.confidence >= compiled.execute
