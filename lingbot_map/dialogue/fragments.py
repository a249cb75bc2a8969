"""那北京呢 and "and tomorrow?": the last skill again, with a slot changed."""

from lingbot_map.dialogue.answers.corrections import Correction, free_mentions
from lingbot_map.dialogue.opening import new_form
from lingbot_map.dialogue.requests.request import NEAR_CERTAIN
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.secrets import shown
from lingbot_map.dialogue.state import Form
from lingbot_map.slots.base import spans_of
from lingbot_map.text.cues import CORRECTIONS, Gist
from lingbot_map.text.folding import Text

_MARKERS = CORRECTIONS | {"fragment", "addition"}
_MAX_LENGTH = 80


def repeat_last(scene: Scene, text: Text) -> bool:
    """Queue the last skill again if the message is a fragment."""
    last = scene.last
    if last is None or not last.types or len(text.folded) > _MAX_LENGTH:
        return False
    if not scene.permits(last.skill) or not _in_scope(scene, last):
        return False
    gist = scene.compiled.cues.gist(text.folded)
    marked = not _MARKERS.isdisjoint(gist.opening | gist.closing)
    marked = marked or "change" in gist.kinds or "no" in gist.opening
    if not marked and scene.compiled.ranker.whole_alias(text, scene.scope):
        return False
    listed = _listed_values(scene, last, text, gist, marked)
    fragment = listed or (_unlisted_name(scene, last, text, gist) if marked else None)
    if fragment is None or _is_follow_up(scene, last, text):
        return False
    skill = scene.skill(last)
    form = new_form(scene, skill, min(last.confidence, NEAR_CERTAIN), "a fragment repeats it")
    form.parent, form.opposite = last.parent, last.opposite
    form.values, form.memos = last.values.copy(), last.memos.copy()
    # "No milk" may be "no, milk" or its opposite.
    before = text.folded[: fragment.mentions[0].start]
    refuses = "no" in scene.compiled.cues.gist(before).closing and before.rstrip()[-1:].isalnum()
    guessed = refuses or any(mention.free for mention in fragment.mentions)
    form.sure = skill.spec.repeatable and not guessed
    for slot in {slot for mention in fragment.mentions for slot in mention.readings}:
        if skill.slots[slot].multiple:
            form.values.pop(slot, None)  # "and milk too" must not add the eggs again
    heard = len(scene.heard)
    fragment.apply(scene, form)
    if len(scene.heard) == heard and not form.doubts:
        return False  # "not Denver" asks for nothing
    form.text = shown(scene, text.typed)
    scene.forms.insert(0, form)
    return True


def _is_follow_up(scene: Scene, last: Form, text: Text) -> bool:
    """The map may have an `after` skill for these very words."""
    compiled = scene.compiled
    if last.skill not in compiled.ranker.followers:
        return False
    request = scene.requests(text)[0]
    skill = compiled.skills.get(request.skill)
    return skill is not None and bool(skill.spec.after) and request.confidence >= skill.execute


def _in_scope(scene: Scene, last: Form) -> bool:
    namespace = scene.skill(last).spec.namespace
    return scene.namespace in (None, namespace)


def _listed_values(
    scene: Scene, last: Form, text: Text, gist: Gist, marked: bool
) -> Correction | None:
    unmarked = text.without(gist.spans(_MARKERS - {"fragment"}))
    read = scene.filler.loose if marked else scene.filler.read
    mentions = [
        mention
        for mention in read(last.skill, unmarked)
        if any(last.types[slot] not in ("boolean", "string") for slot in mention.readings)
    ]
    # The "now" of "now Friday" is a marker, and no date.
    markers = gist.spans(_MARKERS)
    mentions = [m for m in mentions if (m.start, m.end) not in markers]
    if not mentions:
        return None
    around = scene.compiled.cues.gist(text.folded, spans_of(mentions))
    fragment = Correction(text, mentions, around)
    if not around.rest:
        return fragment if marked or not around.stance else None
    others = text.without([*gist.spans(CORRECTIONS), *spans_of(mentions)])
    shape = scene.compiled.grammar.shape(others.folded)
    if marked and shape.hollow and shape.informs:  # 换明天看看
        return fragment
    whole_request = shape.verb or (shape.question and "fragment" not in around.kinds)
    return fragment if marked and not whole_request and fragment.is_plain(scene, last) else None


def _unlisted_name(scene: Scene, last: Form, text: Text, gist: Gist) -> Correction | None:
    """The name in "what about Santa Fe?". It might be "lunch" too, so it gets a confirmation."""
    skill = scene.skill(last)
    slots = [
        slot
        for slot in last.values
        if skill.takes_free_text(slot) and (last.types[slot] != "string" or "change" in gist.kinds)
    ]
    markers = gist.spans(frozenset({"fragment", "change"}))
    if not slots or not gist.rest or not ("change" in gist.opening or "what_about" in gist.kinds):
        return None
    if any(map(scene.compiled.is_likely, scene.requests(text))):
        return None
    edges = [0, *(edge for span in markers for edge in span), len(text.folded)]
    widest = max(zip(edges[::2], edges[1::2], strict=True), key=lambda gap: gap[1] - gap[0])
    mentions = free_mentions(scene, last, slots[-1], text, widest)
    return Correction(text, mentions, gist) if mentions else None
