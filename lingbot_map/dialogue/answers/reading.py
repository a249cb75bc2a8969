"""The order in which a message is read while a question is open."""

from itertools import pairwise

from lingbot_map.dialogue.advancing import fail, is_ready
from lingbot_map.dialogue.answers.base import Answer
from lingbot_map.dialogue.answers.choice import ChoiceAnswer
from lingbot_map.dialogue.answers.confirmation import ConfirmationAnswer
from lingbot_map.dialogue.answers.declining import decline, declines, refuses
from lingbot_map.dialogue.answers.digressing import (
    adds_a_request,
    digresses_unsurely,
    interrupts,
    is_clear,
    replacing_words,
)
from lingbot_map.dialogue.answers.slot import SlotAnswer
from lingbot_map.dialogue.opening import open_requests
from lingbot_map.dialogue.requests.reader import MAX_CLAUSES
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.text.cues import Gist
from lingbot_map.text.folding import Text

_KINDS: dict[str | None, type[Answer]] = {
    "slot": SlotAnswer,
    "confirm": ConfirmationAnswer,
    "approve": ConfirmationAnswer,
    "choice": ChoiceAnswer,
}


def read_answer(scene: Scene, form: Form, text: Text) -> None:
    answer = _KINDS[form.waiting](scene, form, text)
    # A mistyped secret is nearly the secret.
    scene.all_secret = scene.wants_secret and (
        form.waiting == "slot" or bool(scene.compiled.cues.gist(text.folded).rest)
    )
    adds = form.waiting == "approve" and adds_a_request(scene, text)
    usable = None if adds or refuses(scene, form, text) else answer.plainly()
    if usable is None and declines(scene, form, text):
        decline(scene, form, text)
        return
    if usable is None:
        usable = _answer_and_requests(scene, form, text, adds)
    if usable is None:
        if interrupts(scene, answer, adds):
            return
        usable = answer.loosely()
    if not usable and not (usable is None and digresses_unsurely(scene, answer)):
        fail(scene, form)


def _answer_and_requests(scene: Scene, form: Form, text: Text, adds: bool) -> bool | None:
    """北京，顺便把灯关了, or "yes, and check my balance"."""
    pieces = scene.compiled.parter.pieces(text, scene.filler)
    cues = scene.compiled.cues
    is_text = form.waiting == "slot" and form.types[form.slot or ""] == "string"
    cuts = [
        (before.end, piece)
        for before, piece in pairwise(pieces[:MAX_CLAUSES])
        if cues.gist(text.folded[piece.start : piece.end]).rest
        and (not is_text or {"stop", "sequence"} <= piece.joints)
    ]
    for end, cut in [] if replacing_words(scene, text) else cuts[:2]:
        head, tail = text.slice(0, end), text.slice(cut.start, len(text.folded))
        if _only_opens(cues.gist(head.folded), cut.joints):
            continue
        if not _is_new(scene, _KINDS[form.waiting](scene, form, tail), cut.joints, adds):
            continue
        answer = _KINDS[form.waiting](scene, form, head)
        if answer.plainly() or (is_text and answer.loosely()):
            # The answer came first, so its form runs first if it can.
            open_requests(scene, scene.requests(tail), place=int(is_ready(scene)))
            return True
    return None


def _is_new(scene: Scene, tail: Answer, joints: set[str], adds: bool) -> bool:
    """Whether what follows an answer is a request: a clear one, or one that no skill serves."""
    requests = scene.requests(tail.text)
    if any(is_clear(scene, r) and (adds or tail.yields_to(r)) for r in requests):
        return True
    shape = scene.compiled.grammar.shape(tail.text.folded)
    asks = shape.leads_with_verb and not (shape.anaphor or shape.hollow or shape.negator)
    is_own = tail.form.skill and (
        any(
            request.skill == tail.form.skill
            for request in requests
            if scene.compiled.is_likely(request)
        )
        or scene.filler.read(tail.form.skill, tail.text)
    )
    return asks and not is_own and bool(joints & {"conjunction", "sequence"})


def _only_opens(head: Gist, joints: set[str]) -> bool:
    """A filler answers nothing, and nor do the "ok," and 对了 that only change the subject."""
    if head.rest:
        return False
    openers = {"filler"} if joints - {"stop"} else {"filler", "polite_before"}
    answers = [hit for hit in head.hits if not {"yes", "assent", "no"}.isdisjoint(hit.values)]
    return all(not openers.isdisjoint(hit.values) for hit in answers)
