"""A message that asks for something else, in place of an answer."""

from lingbot_map.dialogue.answers.base import Answer
from lingbot_map.dialogue.cancelling import cancel_form
from lingbot_map.dialogue.fragments import repeat_last
from lingbot_map.dialogue.opening import open_requests
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.scene import Scene
from lingbot_map.text.cues import CORRECTIONS
from lingbot_map.text.folding import Text


def interrupts(scene: Scene, answer: Answer, adds: bool) -> bool:
    """A clear new request goes first, or with "instead" takes the form's place."""
    text = answer.text
    markers = replacing_words(scene, text)
    unmarked = text.without(scene.compiled.cues.gist(text.folded).spans(CORRECTIONS))
    for reading in [unmarked, text] if markers else [text]:
        requests = scene.requests(reading)
        new = [r for r in requests if is_clear(scene, r) and (adds or answer.yields_to(r))]
        if not new:
            continue
        # The 换 of 换套餐 is that skill's own verb, and replaces nothing.
        skill = scene.compiled.skills.get(new[0].skill)
        phrases = " | ".join(skill.phrases) if skill else ""
        if any(marker not in phrases for marker in markers):
            cancel_form(scene, answer.form, "replaced")
        if len(scene.compiled.parter.pieces(text, scene.filler)) == 1:
            scene.all_secret = False  # it is a request and nothing else
        open_requests(scene, requests)
        return True
    return False


def digresses_unsurely(scene: Scene, answer: Answer) -> bool:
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
        if asks and scene.compiled.is_likely(request) and answer.yields_to(request):
            open_requests(scene, requests)
            return True
    return False


def adds_a_request(scene: Scene, text: Text) -> bool:
    """Whether it asks for more, and corrects nothing: "yes, and send $30 to Alice"."""
    compiled = scene.compiled
    gist = compiled.cues.gist(text.folded)
    if not gist.rest or not gist.kinds.isdisjoint(CORRECTIONS | {"no", "rejection"}):
        return False
    last = compiled.parter.pieces(text, scene.filler)[-1:]
    joined = any(piece.joints & {"conjunction", "sequence"} for piece in last)
    verb = any(compiled.grammar.shape(text.folded[p.start : p.end]).verb for p in last)
    return verb and (joined or "addition" in gist.opening)


def replacing_words(scene: Scene, text: Text) -> list[str]:
    """改成 and "instead", but not a request's own verb, as in 门铃调成4 or "switch it off"."""
    spans = scene.compiled.cues.gist(text.folded).spans(frozenset({"change"}))
    verb = scene.compiled.grammar.shape(text.folded).verb if spans else None
    return [text.folded[slice(*span)] for span in spans if span != verb]


def is_clear(scene: Scene, request: Request) -> bool:
    compiled = scene.compiled
    if request.negation:
        skill = compiled.skills.get(request.skill)
        pending = [form.skill for form in scene.forms]
        acts = skill is not None and (skill.id in pending or skill.spec.negated is not None)
        return acts and compiled.is_likely(request)
    return compiled.is_clear(request)
