"""Which part of an answer is a free slot's value, and which names in it are for other slots."""

from collections.abc import Mapping, Sequence

from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.slots import answers, words
from lingbot_map.slots.cues import Cues, Strength, Surroundings, surroundings
from lingbot_map.slots.sentence import Sentence
from lingbot_map.text.folding import Span

_CLEAR_LEAD = 1.5  # by this much, the words around a name outweigh the question


class Replies:
    def __init__(
        self, slots: Mapping[str, SlotSpec], names: Sequence[str], cues: Cues, is_own: answers.IsOwn
    ) -> None:
        self._slots = slots
        self._names = names  # the free slots that hold names, not texts
        self._cues = cues
        self._is_own = is_own

    def answer(self, sentence: Sentence, slot: str) -> list[Span]:
        """The tokens of the slot's value, or values, in a message that is its answer."""
        if answers.is_no_answer(sentence):
            return []
        whole = answers.text_in(sentence, verbatim=words.hinted_kind(slot) == "saying")
        if len(sentence.quotes) == 1:
            quote = sentence.quotes[0]
            if slot in self._names or (quote[0] - 1, quote[1] + 1) == whole:
                return [quote]
        if slot in self._names and not answers.is_title(sentence, *whole):
            is_string = self._slots[slot].type == "string"
            names = (
                self._names_for(sentence, slot) if is_string or not answers.asks(sentence) else []
            )
            if not is_string or not self._is_one_name(sentence, whole, names, slot):
                return self.likeliest(sentence, names, slot)
        if whole[0] >= whole[1]:
            return []
        return list(sentence.items(*whole)) if self._slots[slot].multiple else [whole]

    def _is_one_name(self, sentence: Sentence, whole: Span, names: list[Span], slot: str) -> bool:
        """Whether a string is better taken whole than as one of these names."""
        if not names:
            return not answers.is_remark(sentence, *whole)
        if sentence.shapes[whole[0]] == "han":
            return len(names) > 1  # 北京市，朝阳区
        is_label = words.hinted_kind(slot) == "naming" and len(names) == 1
        return is_label and answers.is_phrase(sentence, *whole, self._is_own)

    def _names_for(self, sentence: Sentence, slot: str) -> list[Span]:
        """The names in an answer, but for those that a cue gives to another slot."""
        runs = list(answers.capitalised(sentence, 0, len(sentence.words), self._is_own))
        foreign = [
            run
            for run, around in zip(runs, surroundings(sentence, runs), strict=True)
            if slot not in (self.cued_slots(sentence, run, around, slot) or [slot])
            or self._is_misplaced(sentence, run, slot)
        ]
        return sorted(set(runs).difference(foreign)) or [
            name
            for piece in answers.between(sentence, foreign)
            for name in answers.names_in(sentence, *piece, self._is_own)
        ]

    def _is_misplaced(self, sentence: Sentence, run: Span, slot: str) -> bool:
        """Whether "in" or "by" leads up to a name, as it does for another slot and never this."""
        if not run[0] or sentence.kinds[run[0] - 1] not in ("place", "preposition"):
            return False
        word = sentence.words[run[0] - 1]
        takers = [name for name in self._names if self._cues.follows(name, word)]
        return bool(takers) and slot not in takers and not words.hinted_kind(slot)

    def likeliest(self, sentence: Sentence, names: list[Span], slot: str) -> list[Span]:
        if len(names) < 2 or self._slots[slot].multiple:
            return names
        leads = []
        for name, around in zip(names, surroundings(sentence, names), strict=True):
            scores = self._cues.scores(self._names, around)
            own = scores.pop(slot)
            leads.append((own - max(scores.values(), default=0), -name[0], name))
        return [max(leads)[2]]

    def cued_slots(
        self, sentence: Sentence, run: Span, around: Surroundings, asked: str | None
    ) -> list[str]:
        slots = [
            slot
            for slot in self._names
            if self._cues.strength(slot, around) >= Strength.PLAIN
            or self._cues.announces(slot, sentence.cue_kind(run[0]))
            or (self._cues.places(slot, around) and words.hinted_kind(asked or "") != "place")
        ]
        if asked is None:
            return slots or [slot for slot in self._names if self._slots[slot].type != "string"]
        if not slots or asked not in self._names or not self._cues.strength(asked, around):
            return slots
        scores = self._cues.scores(list(dict.fromkeys([*slots, asked])), around)
        return list(scores) if scores[asked] > max(scores.values()) - _CLEAR_LEAD else slots
