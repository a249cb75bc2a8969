"""算了 and "never mind": dropping what is pending, and what the same message asked for."""

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.dialogue.turn import Prompt
from lingbot_map.mapfile.names import CHOICE, ENTRY
from lingbot_map.slots.base import spans_of
from lingbot_map.text.clauses import quoted_spans
from lingbot_map.text.cues import CANCELS, Gist
from lingbot_map.text.folding import Text, blank, words_of


def after_cancel(scene: Scene, text: Text) -> Text | None:
    """Act on the message's last cancel. What follows it is left to read, if anything does."""
    if not scene.compiled.cues.may_cancel(text.folded):
        return text
    start = _start_after_cancel(scene, text)
    if start is None:
        return text
    rest = text.slice(start, len(text.folded))
    goes_on = bool(scene.compiled.cues.gist(rest.folded).rest)
    is_request = goes_on and any(map(scene.compiled.is_likely, scene.requests(rest)))
    if goes_on and not is_request and _is_second_thought(scene, text, rest):
        return text
    if not scene.forms and scene.compiled.cues.gist(text.folded).cancels:
        # It must not sound as if the last call were undone.
        scene.notices.append(Prompt("cancelled", prompts.say(scene, "nothing_pending")))
        return None
    cancel_all(scene, silently=is_request)
    return rest if is_request else None


def cancel_all(scene: Scene, *, silently: bool = False) -> None:
    skill = scene.forms[0].skill if scene.forms else None
    for form in scene.forms:
        cancel_form(scene, form, "cancelled")
    scene.listening = False
    if not silently:
        scene.notices.append(Prompt("cancelled", prompts.say(scene, "cancelled"), skill or None))


def cancel_form(scene: Scene, form: Form, why: str, *, silently: bool = True) -> None:
    scene.drop(form)
    scene.last = None  # nothing is "right after" it any more
    if form.waiting:
        scene.step("return", form.skill or CHOICE, ENTRY, why)
    if not silently:
        guessed = form.waiting in ("confirm", "choice") and not scene.forms
        text = prompts.say(scene, "misheard" if guessed else "cancelled")
        scene.notices.append(Prompt("cancelled", text, form.skill or None))


def _start_after_cancel(scene: Scene, text: Text) -> int | None:
    """Where the message goes on after its last cancel. None if it holds no cancel."""
    cues, length = scene.compiled.cues, len(text.folded)
    quotes = quoted_spans(text.folded)
    gist = cues.gist(text.folded, quotes)
    if gist.cancels and not quotes:
        return None if _means_something_else(scene, text, gist) else length
    if _ends_in_retraction(text, gist):
        return length
    start = length
    for piece in reversed(scene.compiled.parter.pieces(text, scene.filler)):
        own = cues.gist(text.folded[piece.start : piece.end])
        if own.cancels and (piece.start == 0 or "stop" in piece.joints):
            if piece.start == 0:
                # 不用了，明天送 answers the open question.
                return None if scene.listening and _is_answer(scene, text, own) else start
            return None if _is_the_request(scene, text, piece.start, own) else start
        start = piece.start
    return None


def _is_second_thought(scene: Scene, text: Text, rest: Text) -> bool:
    """What follows is a new value for the same request: "never mind, make it Friday"."""
    if "change" in scene.compiled.cues.gist(rest.folded).kinds:
        return True
    skill = scene.forms[0].skill if scene.listening else scene.requests(text)[-1].skill
    mentions = scene.filler.read(skill, rest) if skill in scene.compiled.skills else []
    values = spans_of(mentions)
    return bool(values) and len(scene.compiled.cues.gist(rest.folded, values).rest) <= 1


def _means_something_else(scene: Scene, text: Text, gist: Gist) -> bool:
    if scene.listening:
        return _is_answer(scene, text, gist)
    # A map may have a skill for "stop" itself.
    request = scene.requests(text)[0]
    return scene.compiled.is_clear(request) and scene.compiled.is_for_cue_words(request.skill)


def _is_answer(scene: Scene, text: Text, gist: Gist) -> bool:
    """不用了 says no to 要发票吗, and "yes, cancel it" says yes to "Cancel the booking?"."""
    form = scene.forms[0]
    cancels = [hit for hit in gist.hits if not CANCELS.isdisjoint(hit.values)]
    says_no = all("no" in hit.values for hit in cancels)
    if form.waiting == "slot":
        return says_no and form.types[form.slot or ""] == "boolean"
    if form.waiting == "choice":
        return False
    verbs = [words_of(text.folded[hit.start : hit.end])[0] for hit in cancels]
    return says_no or (gist.stance == "yes" and scene.skill(form).asking_words.issuperset(verbs))


def _ends_in_retraction(text: Text, gist: Gist) -> bool:
    """These need no comma before them, unless they are what someone is to do or say."""
    spans = gist.spans(frozenset({"retraction"}))
    if not spans:
        return False
    start, end = spans[-1]
    reported = words_of(text.folded[:start])[-1:] in (["to"], ["say"], ["said"], ["don't"], ["not"])
    others = blank(text.folded, [(hit.start, hit.end) for hit in gist.hits])
    return not reported and not words_of(others[end:])


def _is_the_request(scene: Scene, text: Text, start: int, cancel: Gist) -> bool:
    """In "I booked the wrong day, cancel it", the cancel takes nothing back."""
    grammar = scene.compiled.grammar
    if "retraction" in cancel.kinds or not grammar.shape(text.folded[start:]).undoing:
        return False
    if text.folded.endswith("?"):
        return True
    if grammar.shape(text.folded[:start]).leads_with_verb:
        return False
    return scene.compiled.rules.undoes(scene.requests(text)[-1].skill)
