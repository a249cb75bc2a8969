"""算了 and "never mind": dropping what is pending, and what the same message asked for."""

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.dialogue.turn import Prompt
from lingbot_map.mapfile.names import CHOICE, ENTRY
from lingbot_map.text.clauses import quoted_spans
from lingbot_map.text.cues import CANCELS, Gist
from lingbot_map.text.folding import Text, words_of


def after_cancel(scene: Scene, text: Text) -> Text | None:
    """Act on the message's last cancel. What follows it is left to read, if anything does."""
    cues = scene.compiled.cues
    if not cues.may_cancel(text.folded):
        return text
    gist = cues.gist(text.folded, quoted_spans(text.folded))
    if gist.cancels and not quoted_spans(text.folded):
        return text if _means_something_else(scene, text, gist) else _cancel_all(scene)
    if _ends_in_retraction(text, gist):
        return _cancel_all(scene)
    pieces = scene.compiled.reader.pieces(text, scene.filler)
    for place in reversed(range(len(pieces))):
        piece = pieces[place]
        own = cues.gist(text.folded[piece.start : piece.end])
        if not own.cancels or (place and "stop" not in piece.joints):
            continue
        before, after = text.slice(0, piece.start), text.slice(piece.end, len(text.folded))
        if "retraction" not in own.kinds and _is_about_undoing(scene, text, before, own):
            return text
        if not cues.gist(after.folded).rest:
            return _cancel_all(scene)
        return _start_over(scene, text.slice(pieces[place + 1].start, len(text.folded)), text)
    return text


def declines(scene: Scene, text: Text) -> bool:
    """不订了 or "I don't want to anymore" says no to the whole of the open form."""
    shape = scene.compiled.grammar.shape(text.folded)
    return bool(shape.negator and shape.hollow and shape.verb)


def cancel_form(scene: Scene, form: Form, why: str) -> None:
    scene.drop(form)
    if form.waiting:
        scene.step("return", form.skill or CHOICE, ENTRY, why)


def _cancel_all(scene: Scene, *, silently: bool = False) -> None:
    skill = scene.forms[0].skill if scene.forms else None
    for form in scene.forms:
        cancel_form(scene, form, "cancelled")
    scene.listening = False
    if not silently:
        scene.notices.append(Prompt("cancelled", prompts.say(scene, "cancelled"), skill or None))


def _start_over(scene: Scene, rest: Text, whole: Text) -> Text:
    """ "Never mind, check my balance" drops the form. "Never mind, make it Friday" corrects it."""
    if any(request.confidence >= scene.compiled.execute for request in scene.requests(rest)):
        _cancel_all(scene, silently=True)
        return rest
    form = scene.forms[0] if scene.forms else None
    if form is None or (form.skill and scene.filler.loose(form.skill, rest)):
        changes = "change" in scene.compiled.cues.gist(rest.folded).kinds
        if form or changes:
            return whole
    _cancel_all(scene, silently=form is None)
    return rest


def _means_something_else(scene: Scene, text: Text, gist: Gist) -> bool:
    form = scene.forms[0] if scene.listening else None
    if form is None:
        # A map may have a skill for "stop" itself.
        request = scene.requests(text)[0]
        return request.confidence >= scene.compiled.execute and is_small_talk(scene, request.skill)
    cancels = [hit for hit in gist.hits if not CANCELS.isdisjoint(hit.values)]
    if form.waiting == "slot":
        # 不用了 answers 要发票吗.
        return form.types[form.slot or ""] == "boolean" and all("no" in h.values for h in cancels)
    if form.waiting == "choice":
        return False
    if all("no" in hit.values for hit in cancels):
        return True
    # "Yes, cancel it" approves "Cancel the booking?"
    verbs = [words_of(text.folded[hit.start : hit.end])[0] for hit in cancels]
    return gist.stance == "yes" and scene.skill(form).name_words.issuperset(verbs)


def is_small_talk(scene: Scene, name: str) -> bool:
    """Whether the skill is itself for words such as "yes" or "stop"."""
    skill = scene.compiled.skills.get(name)
    gists = map(scene.compiled.cues.gist, skill.phrases if skill else ())
    return any(gist.kinds and not gist.rest for gist in gists)


def _ends_in_retraction(text: Text, gist: Gist) -> bool:
    """These need no comma before them."""
    spans = gist.spans(frozenset({"retraction"}))
    if not spans:
        return False
    start, end = spans[-1]
    reported = words_of(text.folded[:start])[-1:] in (["to"], ["say"], ["said"])
    covered = sum(len(words_of(text.folded[h.start : h.end])) for h in gist.hits if h.start >= end)
    return (
        not reported
        and covered == len(words_of(text.folded[end:]))
        and "|" not in text.folded[end:]
    )


def _is_about_undoing(scene: Scene, text: Text, before: Text, cancel: Gist) -> bool:
    """In "I booked the wrong day, cancel it", the cancel is the request."""
    if "no" in cancel.kinds and not words_of(before.folded) and scene.listening:
        return True  # 不用了，明天送 answers the open question
    if not words_of(before.folded):
        return False
    earlier = scene.compiled.grammar.shape(before.folded)
    if (
        earlier.leads_with_verb
        or not scene.compiled.grammar.shape(text.folded[len(before.folded) :]).undoing
    ):
        return False
    skill = scene.compiled.skills.get(scene.requests(text)[-1].skill)
    return skill is not None and scene.compiled.rules.undoes(skill)
