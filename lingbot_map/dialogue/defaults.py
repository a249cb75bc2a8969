"""A slot's default must not stand in for something that the user said."""

from collections.abc import Sequence

from lingbot_map.dialogue.filling import fill
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.state import Form
from lingbot_map.slots.base import Mention, spans_of
from lingbot_map.text.folding import Text, blank, words_of

_SHORT_WORD = 5  # letters


def question_defaults(scene: Scene, form: Form, text: Text, mentions: Sequence[Mention]) -> None:
    """Have a question asked where the request speaks of a slot and gives no usable value."""
    skill = scene.skill(form)
    fill(scene, form, text, _vague_days(scene, form, text, mentions))
    for slot in skill.defaults_by_cue:
        if slot not in form.values and _names_a_stranger(skill, slot, text, mentions):
            form.doubts.setdefault(slot, [])


def _vague_days(scene: Scene, form: Form, text: Text, mentions: Sequence[Mention]) -> list[Mention]:
    """A stretch such as "this weekend" gets a question, and not the default of today."""
    slots = {
        name
        for name, slot in scene.skill(form).slots.items()
        if slot.default and slot.type in ("date", "datetime") and name not in form.values
    }
    if not slots:
        return []
    rest = text.without(spans_of(mentions))
    return [
        mention
        for mention in scene.filler.loose(form.skill, rest)
        if slots.issuperset(mention.readings)
        and _is_a_period(text.folded[mention.start : mention.end])
    ]


def _is_a_period(words: str) -> bool:
    """A number, or a short word such as "may" or "sun", is more often something else."""
    is_short = len(words_of(words)) == 1 and len(words) <= _SHORT_WORD
    return not is_short and not any(map(str.isdigit, words))


def _names_a_stranger(skill: Skill, slot: str, text: Text, mentions: Sequence[Mention]) -> bool:
    """In "the weather in Paris", an unlisted Paris must not give way to the default city."""
    spoken = blank(text.folded, spans_of(mentions))
    return any(
        word[1] not in skill.words and text.slice(*word.span(1)).typed.istitle()
        for word in skill.defaults_by_cue[slot].finditer(spoken)
    )
