"""The answer to a slot's question."""

from collections.abc import Sequence

from lingbot_map.dialogue.answers.base import Answer
from lingbot_map.dialogue.answers.corrections import (
    Correction,
    free_mentions,
    read_correction,
    read_free_correction,
)
from lingbot_map.dialogue.filling import fill, put
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.mapfile.names import question_node
from lingbot_map.slots.base import Mention, spans_of
from lingbot_map.text.cues import CORRECTIONS, Gist
from lingbot_map.text.folding import Text, fold, words_of

_MOMENTS = frozenset({"date", "time", "datetime", "date_range"})
_NO_ANSWERS = frozenset({"yes", "assent", "no", "unsure", "filler", "skip", "correction"})
_REJECTIONS = frozenset({"rejection", "rejection_after"})
_OUTWEIGHS_A_VALUE = 0.95


class SlotAnswer(Answer):
    def __init__(self, scene: Scene, form: Form, text: Text) -> None:
        super().__init__(scene, form, text)
        self.slot = form.slot or ""
        self.skill = scene.skill(form)
        self.mentions = scene.filler.read(form.skill, text, self.slot)

    def plainly(self) -> bool | None:
        scene, form, text, mentions = self.scene, self.form, self.text, self.mentions
        # Between the rivals 3 and 2, "two" is the value and not the position.
        is_value = bool(mentions) and mentions[0].end - mentions[0].start == len(text.folded)
        is_count = is_value and len(words_of(text.folded)) == 1
        if form.doubts and not is_count and (picked := self._by_position()) is not None:
            return picked
        if is_value:
            return self._fill(mentions)
        cues = scene.compiled.cues
        if correction := self._correction(cues.gist(text.folded)):
            return (
                self._done(correction.apply(scene, form))
                if correction.is_plain(scene, form)
                else None
            )
        gist = cues.gist(text.folded, spans_of(mentions))
        if mentions:
            # One more word may be its unit, as the skill's examples have it: 3桶.
            unit = text.folded[mentions[-1].end :].strip()
            is_unit = gist.rest == [unit] and unit in self.skill.words
            echoes = is_unit or self.skill.slot_words[self.slot].issuperset(gist.rest)
            return self._fill(mentions) if echoes and "unsure" not in gist.kinds else None
        if form.types[self.slot] == "boolean" and (said := self._yes_or_no(gist)) is not None:
            put(scene, form, self.slot, said, text.typed)
            return self._done(True)
        return None if gist.rest else self._without_value(gist)

    def loosely(self) -> bool | None:
        scene, form, text = self.scene, self.form, self.text
        gist = scene.compiled.cues.gist(text.folded)
        wants_text = form.types[self.slot] == "string"
        if not wants_text and (correction := self._correction(gist)):
            return self._done(correction.apply(scene, form))
        if any(self.slot in mention.readings for mention in self.mentions):
            return self._fill(self.mentions)
        corrects_text = not wants_text or not {"no", "correction"}.isdisjoint(gist.opening)
        if corrects_text and (correction := read_free_correction(scene, form, text, gist)):
            return self._done(correction.apply(scene, form))
        # A value for another slot counts in a longer message only if that slot is empty.
        others = [m for m in self.mentions if any(slot not in form.values for slot in m.readings)]
        if self.skill.takes_free_text(self.slot) and (wants_text or self._may_be_name(gist)):
            others = self._with_free_text(others)
        return self._fill(others) if others else self._unmarked_correction()

    def yields_to(self, request: Request) -> bool:
        """A value for the open question comes first, unless the other skill is named."""
        if not any(self.slot in mention.readings for mention in self.mentions):
            return super().yields_to(request)
        if request.skill == self.form.skill or request.negation:
            return False
        values = [self.text.folded[slice(*span)] for span in spans_of(self.mentions)]
        if names := [fold(name) for name in request.evidence("alias", "keyword")]:
            return any(all(name not in value for value in values) for name in names)
        compiled = self.scene.compiled
        rival = compiled.skills.get(request.skill)
        # A skill with this very slot shares the form's words, and needs more to be meant.
        sibling = rival and rival.types.get(self.slot) == self.form.types[self.slot]
        shape = compiled.grammar.shape(request.text.folded)
        if shape.verb or shape.question:
            return request.confidence >= _OUTWEIGHS_A_VALUE or not sibling
        words = compiled.cues.gist(self.text.folded, spans_of(self.mentions)).rest
        theirs = rival is not None and not sibling and rival.words.issuperset(words)
        return theirs and not self.skill.words.issuperset(words)  # "volume to 8"

    def _correction(self, gist: Gist) -> Correction | None:
        marked = not CORRECTIONS.isdisjoint(gist.kinds)
        if not marked and "no" not in gist.opening and _REJECTIONS.isdisjoint(gist.kinds):
            return None
        correction = read_correction(self.scene, self.form, self.text, gist)
        if correction is None or marked:
            return correction
        # A bare "no" corrects only if what follows is for a slot that has a value.
        taken = any(slot in self.form.values for m in correction.mentions for slot in m.readings)
        return correction if taken else None

    def _may_be_name(self, gist: Gist) -> bool:
        """What matches another skill, even unsurely or negated, is no unlisted name."""
        confirm = self.scene.compiled.confirm
        rivals = (r for r in self.scene.matched if r.skill != self.form.skill)
        return gist.stance != "unsure" and all(r.confidence < confirm for r in rivals)

    def _unmarked_correction(self) -> bool | None:
        """Another value for a filled slot, after words that are in no list, is never ignored."""
        scene, form, text = self.scene, self.form, self.text
        mentions = [mention for mention in self.mentions if not mention.free]
        if not mentions:
            return None
        clause = scene.compiled.parter.pieces(text, scene.filler)[-1]
        words = scene.compiled.cues.gist(text.folded, [(0, clause.start), *spans_of(mentions)]).rest
        before = dict(form.values)
        if not fill(scene, form, text, mentions, correcting=True):
            return None
        if words or mentions[0].start < clause.start:  # it may be only a remark
            for slot in before.keys() & form.values.keys():
                if form.values[slot] != before[slot] and not self.skill.slots[slot].multiple:
                    form.doubts[slot] = [before[slot], form.values.pop(slot)]
        return self._done(True)

    def _by_position(self) -> bool | None:
        rivals = self.form.doubts.get(self.slot, [])
        place = self.scene.compiled.cues.position(self.text.folded, len(rivals))
        if place is None:
            return None
        put(self.scene, self.form, self.slot, rivals[place], "chosen")
        return self._done(True)

    def _yes_or_no(self, gist: Gist) -> bool | None:
        """Also in the question's own words: 装 or 不装 for 要装电视吗."""
        echoes = self.skill.slot_words[self.slot].issuperset(gist.rest)
        if not echoes or "?" in self.text.folded or "unsure" in gist.kinds:
            return None
        if gist.stance == "no" or "no" in gist.kinds:
            return False if gist.stance != "unsure" else None
        is_verb = bool(gist.rest and self.scene.compiled.grammar.shape(self.text.folded).hollow)
        return True if "yes" in gist.kinds or is_verb else None

    def _without_value(self, gist: Gist) -> bool | None:
        slot = self.skill.slots[self.slot]
        if (not slot.required or slot.default) and ("skip" in gist.kinds or gist.stance == "no"):
            self.form.doubts.pop(self.slot, None)
            return self._done(True)
        is_opinion = slot.type == "string" and (
            "opinion" in gist.kinds or (gist.stance in ("yes", "no") and self._is_polar())
        )
        if is_opinion or (gist.kinds and gist.kinds.isdisjoint(_NO_ANSWERS)):
            return None  # "me" or "all" may be the free text, and "again" a request
        return (
            None if self.scene.compiled.ranker.whole_alias(self.text, self.scene.scope) else False
        )

    def _is_polar(self) -> bool:
        """Whether the question is one such as "Anything else?", which "no" answers."""
        compiled = self.scene.compiled
        question = fold(" ".join(self.skill.slots[self.slot].ask_text[:1]))
        shape = compiled.grammar.shape(question)
        return not shape.inquiry and (
            shape.question or "skip" in compiled.cues.gist(question).opening
        )

    def _with_free_text(self, others: Sequence[Mention]) -> list[Mention]:
        """The free text, and the values around it. 221 Baker Street holds no quantity."""
        folded = self.text.folded
        start, end = 0, len(folded.rstrip(" .!?。"))
        beside = []
        for mention in others:
            apart = mention.cued or any(self.form.types[s] in _MOMENTS for s in mention.readings)
            apart = apart or "," in folded[max(mention.start - 2, 0) : mention.end + 1]
            if not apart or self.slot in mention.readings:
                continue
            beside.append(mention)
            if mention.start - start < end - mention.end:
                start = mention.end
            else:
                end = min(end, mention.start)
        if not beside:
            end = len(folded)
        elif end < len(folded):
            gist = self.scene.compiled.cues.gist(folded[:end].rstrip())
            for hit in reversed(gist.hits):
                if "carrier" in hit.values and not folded[hit.end : end].strip(" ,"):
                    end = hit.start
        if beside and not self.scene.compiled.cues.gist(folded[start:end]).rest:
            return list(others)
        free = free_mentions(self.scene, self.form, self.slot, self.text, (start, end))
        return sorted([*beside, *free], key=lambda m: m.start) if free else list(others)

    def _fill(self, mentions: Sequence[Mention]) -> bool:
        return self._done(fill(self.scene, self.form, self.text, mentions))

    def _done(self, usable: bool) -> bool:
        if usable:
            node = question_node(self.form.skill, self.slot)
            self.scene.step("return", node, self.form.skill, "answered")
        return usable
