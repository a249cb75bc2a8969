"""A message that says no to the whole form, in place of an answer."""

from lingbot_map.dialogue.cancelling import cancel_all, cancel_form
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.slots.base import spans_of
from lingbot_map.text.cues import CORRECTIONS
from lingbot_map.text.folding import Text, words_of


def refuses(scene: Scene, form: Form, text: Text) -> bool:
    """Whether it is one clause that negates the form's own verb: "don't send it to Alice"."""
    compiled = scene.compiled
    if not form.skill or compiled.grammar.is_plain(text.folded):
        return False
    if form.waiting == "slot" and form.types[form.slot or ""] in ("boolean", "string"):
        return False
    shape = compiled.grammar.shape(text.folded)
    if not (shape.negator and shape.verb) or len(compiled.parter.pieces(text, scene.filler)) > 1:
        return False
    gist = compiled.cues.gist(text.folded, spans_of(scene.filler.read(form.skill, text)))
    own = scene.skill(form).words | set(words_of(text.folded[slice(*shape.negator)]))
    return own.issuperset(gist.rest) and CORRECTIONS.isdisjoint(gist.kinds)


def declines(scene: Scene, form: Form, text: Text) -> bool:
    """不订了 or "don't book it" says no to the whole form."""
    shape = scene.compiled.grammar.shape(text.folded)
    if not (shape.negator and shape.hollow):
        return refuses(scene, form, text)
    verb = words_of(text.folded[slice(*shape.verb)]) if shape.verb else []
    return any(scene.skill(each).words.issuperset(verb) for each in form.offers or [form])


def decline(scene: Scene, form: Form, text: Text) -> None:
    # The 都 of 都不查了 is lost in 都不 unless it is read alone.
    gists = map(scene.compiled.cues.gist, (words_of(text.folded)[0], text.folded))
    if any("everything" in gist.kinds for gist in gists):
        cancel_all(scene)
    else:
        cancel_form(scene, form, "cancelled", silently=False)
