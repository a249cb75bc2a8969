"""不对，改成上海 and "make it 50": a new value for a slot that has one."""

from collections.abc import Sequence
from typing import NamedTuple

from lingbot_map.dialogue.filling import fill
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.slots.base import Mention, spans_of
from lingbot_map.text.cues import CORRECTIONS, Gist
from lingbot_map.text.folding import Span, Text

_CHANGE = frozenset({"change"})


class Correction(NamedTuple):
    text: Text
    mentions: Sequence[Mention]
    gist: Gist  # of the words around the values

    def is_plain(self, scene: Scene, form: Form) -> bool:
        """It has no words but the skill's own, as "make it 3 tickets" has."""
        skill = scene.skill(form)
        own = skill.words.union(*skill.slot_words.values())
        return own.issuperset(self.gist.rest) and "unsure" not in self.gist.kinds

    def apply(self, scene: Scene, form: Form) -> bool:
        return fill(scene, form, self.text, self.mentions, correcting=True)


def read_correction(scene: Scene, form: Form, text: Text, gist: Gist) -> Correction | None:
    """The values in a message, if it is taken to correct the form."""
    # The "to" of "change it to Denver" is not that of a destination.
    unmarked = text.without(gist.spans(CORRECTIONS))
    mentions = scene.filler.loose(form.skill, unmarked)
    others = [m for m in mentions if any(form.types[slot] != "boolean" for slot in m.readings)]
    # The "no" of "no, Friday" answers nothing, and the "yes" of "yes, but…" fills nothing.
    mentions = others or (mentions if "change" in gist.kinds else [])
    if not mentions:
        return None
    return Correction(text, mentions, scene.compiled.cues.gist(text.folded, spans_of(mentions)))


def read_free_correction(scene: Scene, form: Form, text: Text, gist: Gist) -> Correction | None:
    """改成开会 or "I meant Santa Fe", for the latest slot that holds free text."""
    skill = scene.skill(form)
    slot = next((name for name in reversed(form.values) if skill.takes_free_text(name)), None)
    markers = gist.spans(_CHANGE)
    if slot is None or not markers or not gist.rest or "change" not in gist.opening:
        return None
    mentions = free_mentions(scene, form, slot, text, (markers[0][1], len(text.folded)))
    return Correction(text, mentions, gist) if mentions else None


def free_mentions(scene: Scene, form: Form, slot: str, text: Text, span: Span) -> list[Mention]:
    """The free text in this stretch of the message: one value, or the items of a list."""
    start, end = span
    stretch = text.folded[start:end]
    start += len(stretch) - len(stretch.lstrip(" ,:;"))
    end -= len(stretch) - len(stretch.rstrip(" ,:;"))
    if start >= end:
        return []
    found = scene.filler.free_answers(form.skill, slot, text.slice(start, end))
    return [item._replace(start=item.start + start, end=item.end + start) for item in found]
