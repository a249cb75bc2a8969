"""Which slot each value of a message is for, where its own words leave that open."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lingbot_map.dialogue.requests.reader import MAX_CLAUSES
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.slots.base import Mention, spans_of
from lingbot_map.text.cues import CANCELS, CORRECTIONS, Gist
from lingbot_map.text.folding import Span, Text, blank

_LEVELS = frozenset({"integer", "number", "percent"})


@dataclass(slots=True)
class Assignment:
    by_slot: dict[str, list[Mention]] = field(default_factory=dict)
    refused: list[tuple[str, Mention]] = field(default_factory=list)  # "not Boston"
    unclear: list[str] = field(default_factory=list)  # slots that need a question after all


def assign(
    scene: Scene, form: Form, text: Text, mentions: Sequence[Mention], gist: Gist, correcting: bool
) -> Assignment:
    result = Assignment()
    wanted = _sift(scene, form, text, mentions, gist, result)
    markers = gist.spans(CORRECTIONS | CANCELS)
    neighbours = _Neighbours(text, gist)
    vacated = [slot for slot, _ in result.refused]
    previous: tuple[str, Mention] | None = None
    for mention in sorted(wanted, key=lambda m: len(m.readings) > 1 and not markers):
        corrects = correcting or any(end <= mention.start for _, end in markers[:1])
        freed = [slot for slot in vacated if form.types[slot] in _kinds(form, mention)]
        if freed:
            slot: str | None = freed[0]
        elif (
            previous
            and previous[0] in mention.readings
            and neighbours.list_together(previous[1], mention)
        ):
            slot = previous[0]
        else:
            slot = _slot_for(scene, form, mention, gist, result, corrects, wanted)
        if slot is None:
            continue
        if slot not in mention.readings:
            mention = mention._replace(readings={slot: _value_as(form, mention, slot)})
        earlier = result.by_slot.setdefault(slot, [])
        earlier.append(mention)
        previous = slot, mention
    return result


def _sift(
    scene: Scene,
    form: Form,
    text: Text,
    mentions: Sequence[Mention],
    gist: Gist,
    result: Assignment,
) -> list[Mention]:
    """The values that are wanted. The others are noted in the result."""
    is_marked = not gist.kinds.isdisjoint(CORRECTIONS | CANCELS)
    neighbours = _Neighbours(text, gist)
    unwanted = _negated_spans(scene, text, mentions)
    wanted = []
    for place, mention in enumerate(mentions):
        step = neighbours.before(mention, "step")
        if step and _is_step(scene, form, text.folded[slice(*step)], mention):
            result.unclear.append(next(iter(mention.readings)))
            continue
        negated = not mention.free and any(start <= mention.start < end for start, end in unwanted)
        rejected = negated or neighbours.reject(mention)
        # 把北京改成上海 names the old value before the new one.
        replaced = is_marked and any(
            _kinds(form, mention) & _kinds(form, later) for later in mentions[place + 1 : place + 3]
        )
        holder = _holder(scene, form, mention) if rejected or replaced else None
        if holder:
            result.refused.append((holder, mention))
        elif not rejected:
            wanted.append(mention)
        else:  # the default may be the very value that is not wanted
            result.unclear += [s for s in mention.readings if scene.skill(form).slots[s].default]
    return wanted


def _negated_spans(scene: Scene, text: Text, mentions: Sequence[Mention]) -> list[Span]:
    """From each negator to the end of its clause: "I don't want to go to Boston"."""
    compiled = scene.compiled
    spoken = blank(text.folded, spans_of(mentions))
    if compiled.grammar.is_plain(spoken):
        return []
    spans = []
    for start, end, _ in compiled.parter.pieces(text, scene.filler)[:MAX_CLAUSES]:
        if negator := compiled.grammar.shape(spoken[start:end]).negator:
            spans.append((start + negator[1], end))
    return spans


class _Neighbours:
    """The cue words right beside a value."""

    def __init__(self, text: Text, gist: Gist) -> None:
        self._folded = text.folded
        self._by_start = {hit.start: hit for hit in gist.hits}
        self._by_end = {hit.end: hit for hit in gist.hits}

    def before(self, mention: Mention, *kinds: str) -> Span | None:
        hit = self._by_end.get(mention.start - self._folded.endswith(" ", 0, mention.start))
        return (hit.start, hit.end) if hit and not set(kinds).isdisjoint(hit.values) else None

    def reject(self, mention: Mention) -> bool:
        hit = self._by_start.get(mention.end + self._folded.startswith(" ", mention.end))
        ends_clause = hit is not None and not self._folded[hit.end : hit.end + 1].isalnum()
        after = hit is not None and ends_clause and "rejection_after" in hit.values
        return after or self.before(mention, "rejection") is not None

    def list_together(self, first: Mention, second: Mention) -> bool:
        """Whether the second follows the first as "or Chicago" follows "Boston"."""
        joint = None if second.cued else self.before(second, "conjunction", "alternative")
        return joint is not None and self._folded[first.end : joint[0]] in ("", " ", ",", ", ")


def _is_step(scene: Scene, form: Form, word: str, mention: Mention) -> bool:
    """The 20 of "down by 20" is no level, unless the skill's own phrases speak of steps."""
    is_level = _kinds(form, mention) <= _LEVELS
    return is_level and not any(word in phrase for phrase in scene.skill(form).phrases)


def _slot_for(
    scene: Scene,
    form: Form,
    mention: Mention,
    gist: Gist,
    so_far: Assignment,
    corrects: bool,
    all_mentions: Sequence[Mention],
) -> str | None:
    options = list(mention.readings)
    if corrects:
        alike = [slot for slot, kind in form.types.items() if kind in _kinds(form, mention)]
        if named := _named_slot(scene, form, alike, gist):
            return named
        latest_first = [*reversed(so_far.by_slot), *reversed(form.values)]
        earlier = [slot for slot in latest_first if slot in options]
        # A bare number that two types can read corrects the slot of neither unless asked for.
        if earlier and not (
            form.slot in options and form.types[form.slot] != form.types[earlier[0]]
        ):
            return earlier[0]
    if len(options) == 1:
        return options[0]
    free = [slot for slot in options if slot not in so_far.by_slot]
    if form.waiting == "slot" and form.slot in free:
        return form.slot
    empty = [slot for slot in free if slot not in form.values]
    if len(empty) > 1 and all(scene.skill(form).slots[slot].required for slot in empty):
        to_come = sum(
            m.start >= mention.start and set(empty) <= set(m.readings) for m in all_mentions
        )
        # One city for an origin and a destination: both will be asked for, so nothing is guessed.
        return min(empty, key=list(form.types).index) if to_come >= len(empty) else None
    if empty:
        return empty[0]
    return (
        options[0]
        if not form.values
        else next((s for s in reversed(form.values) if s in free), None)
    )


def _named_slot(scene: Scene, form: Form, slots: Sequence[str], gist: Gist) -> str | None:
    """The slot that 出发地改成上海 or "change the origin to Boston" speaks of."""
    words = scene.skill(form).slot_words
    shared = frozenset.intersection(*(words[slot] for slot in slots)) if slots else frozenset()
    named = [slot for slot in slots if not (words[slot] - shared).isdisjoint(gist.rest)]
    return named[0] if len(named) == 1 else None


def _holder(scene: Scene, form: Form, mention: Mention) -> str | None:
    """The slot that holds this value already."""
    for slot in reversed(form.values):
        if form.types[slot] in _kinds(form, mention):
            kind = scene.kind(form, slot)
            context = scene.context(form, slot, form.memos.get(slot))
            held = (
                form.values[slot] if scene.skill(form).slots[slot].multiple else [form.values[slot]]
            )
            values = kind.resolve(_value_as(form, mention, slot), context).values
            if any(kind.to_json(value) in held for value in values):
                return slot
    return None


def _kinds(form: Form, mention: Mention) -> set[str]:
    return {form.types[slot] for slot in mention.readings}


def _value_as(form: Form, mention: Mention, slot: str) -> object:
    kind = form.types[slot]
    return next(value for name, value in mention.readings.items() if form.types[name] == kind)
