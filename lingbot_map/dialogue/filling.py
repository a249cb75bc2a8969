"""Putting values into a form. Rivals, gaps and values out of range become doubts to ask about."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.assigning import assign
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.dialogue.turn import HIDDEN, Heard
from lingbot_map.slots.base import Mention, Resolved, spans_of
from lingbot_map.text.cues import CANCELS, CORRECTIONS, Gist
from lingbot_map.text.folding import Text

MAX_RIVALS = 8  # more than this are asked for afresh, not read out


def fill(
    scene: Scene, form: Form, text: Text, mentions: Sequence[Mention], *, correcting: bool = False
) -> bool:
    """Take the message's values. True if the form is the better for it."""
    if not mentions:
        return False
    first = mentions[0]
    if len(first.readings) == 1 and first.end - first.start == len(text.folded):
        return _settle(scene, form, next(iter(first.readings)), text, mentions, adding=False)
    gist = scene.compiled.cues.gist(text.folded, spans_of(mentions))
    assignment = assign(scene, form, text, mentions, gist, correcting)
    progress = False
    for slot in assignment.unclear:
        form.doubts[slot] = []
    for slot, mention in assignment.refused:
        _remove(scene, form, slot, mention)
        progress = True
    for slot, own in assignment.by_slot.items():
        own.sort(key=lambda mention: mention.start)
        adding = "addition" in gist.kinds or any(slot == name for name, _ in assignment.refused)
        for batch in _corrected_batches(own, gist):
            progress |= _settle(scene, form, slot, text, batch, adding=adding)
    return progress


def put(scene: Scene, form: Form, slot: str, data: Any, words: str) -> None:
    """Set a slot to a value in its JSON form."""
    form.values.pop(slot, None)  # the latest goes last, where a correction looks first
    form.values[slot] = data
    form.doubts.pop(slot, None)
    if slot in scene.skill(form).secrets:
        data = words = HIDDEN
    scene.heard.append(Heard(form.skill, slot, data, words))


def _corrected_batches(mentions: list[Mention], gist: Gist) -> list[list[Mention]]:
    """In "$20, no wait, $30" the second value replaces the first and is no rival to it."""
    batches = [mentions[:1]]
    markers = [start for start, _ in gist.spans(CORRECTIONS | CANCELS | {"no"})]
    for before, mention in pairwise(mentions):
        if bisect_left(markers, before.end) < bisect_left(markers, mention.start):
            batches.append([])
        batches[-1].append(mention)
    return batches


def _settle(
    scene: Scene, form: Form, slot: str, text: Text, mentions: Sequence[Mention], *, adding: bool
) -> bool:
    spec = scene.skill(form).slots[slot]
    kind = scene.kind(form, slot)
    context = scene.context(form, slot, form.memos.get(slot))
    readings = [kind.resolve(mention.readings[slot], context) for mention in mentions]
    if len(readings) > 1 and any(not r.values and r.memo is not None for r in readings):
        # "tomorrow, remind me at three" gives one value in two halves.
        whole = readings[0]
        for mention in mentions[1:]:
            whole = kind.resolve(mention.readings[slot], context._replace(memo=whole.memo))
        readings = [whole]
    for mention in mentions:
        scene.spoken[text.folded[mention.start : mention.end]] = spec.sensitive

    values = [value for reading in readings for value in reading.values]
    fitting = [kind.to_json(value) for value in values if kind.in_range(value, context)]
    distinct = list({repr(data): data for data in fitting}.values())
    memo = readings[-1].memo
    news = memo != context.memo
    if memo is not None:
        form.memos[slot] = memo
    if _is_settled(readings, len(fitting), len(distinct), spec.multiple):
        held = form.values.get(slot, []) if adding and spec.multiple else []
        data = [*held, *(d for d in distinct if d not in held)] if spec.multiple else distinct[0]
        news = data != form.values.get(slot) or slot in form.doubts
        typed = text.slice(mentions[0].start, mentions[-1].end).typed
        put(scene, form, slot, data, typed)
        return news

    rivals = distinct if 1 < len(distinct) <= MAX_RIVALS and not spec.multiple else []
    new_rivals = bool(rivals) and rivals != form.doubts.get(slot)
    form.values.pop(slot, None)
    form.doubts[slot] = rivals
    if len(fitting) < len(values):
        scene.hints[slot] = prompts.range_hint(scene, form, slot, context)
    elif not values:
        scene.hints[slot] = prompts.say(scene, "incomplete")
        return news and memo is not None
    return new_rivals


def _is_settled(readings: Sequence[Resolved], fitting: int, distinct: int, multiple: bool) -> bool:
    """Each mention must come to exactly one value in range, and one slot takes only one."""
    if not all(reading.values for reading in readings):
        return False
    if multiple:
        return fitting == len(readings) == sum(len(reading.values) for reading in readings)
    return distinct == 1 and fitting >= len(readings)


def _remove(scene: Scene, form: Form, slot: str, mention: Mention) -> None:
    held = form.values.pop(slot, None)
    if held and scene.skill(form).slots[slot].multiple and slot in mention.readings:
        kind = scene.kind(form, slot)
        refused = kind.resolve(mention.readings[slot], scene.context(form, slot)).values
        if kept := [data for data in held if data not in map(kind.to_json, refused)]:
            form.values[slot] = kept
            return
    form.doubts[slot] = []
