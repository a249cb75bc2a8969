"""Strings and unlisted names in a sentence: the tagger's spans, held to rules that never bend."""

from collections.abc import Iterator, Sequence

from lingbot_map.slots.contexts import CLOSES, INSIDE, OPENS
from lingbot_map.slots.cues import Cues, Strength, surroundings
from lingbot_map.slots.examples import Marked, Value, tokens_of
from lingbot_map.slots.features import Floats, FreeSlot, Message
from lingbot_map.slots.habits import WELL_SHOWN, Habits, has_substance, openings
from lingbot_map.slots.sentence import PUNCTUATION, Sentence, stem
from lingbot_map.slots.tagger import NEVER, Tagger, gain
from lingbot_map.slots.tails import Tails
from lingbot_map.slots.words import SOURCE, TARGET, listed, name_parts
from lingbot_map.text.folding import Span

_GAIN_WITHOUT_A_CUE = 3.0
_FRAME_BONUS = 2.5
_WHOLE_KINDS = ("saying", "naming", "particle")  # no value starts inside "that says"
_LEADING_KINDS = {SOURCE, TARGET, "place", "preposition", "conjunction"}


class FreeText:
    def __init__(self, slots: Sequence[FreeSlot], examples: list[Marked], cues: Cues) -> None:
        self._tagger = Tagger(slots, examples)
        self._cues = cues
        self.habits = {slot.name: Habits(slot, examples) for slot in slots}
        self._reads_anything = any(
            habits.takes_small_words or habits.marks >= WELL_SHOWN
            for habits in self.habits.values()
        )
        self._tails = Tails(self.habits, cues, self.is_own_word)
        self._columns = {slot.name: column for column, slot in enumerate(slots)}
        self._openings: dict[tuple[str, str], list[int]] = {}
        for column, habits in enumerate(self.habits.values()):
            if habits.slot.is_string and habits.marks < WELL_SHOWN:
                for opening in habits.openings:
                    self._openings.setdefault(opening, []).append(column)
        self._own_words = {stem(part) for slot in slots for part in name_parts(slot.name)}
        for sentence, values in examples:
            marked = tokens_of(values)
            self._own_words.update(
                stem(word)
                for token, word in enumerate(sentence.words)
                if token not in marked and not sentence.is_capitalised(token)
            )

    def find(self, message: Message, reserved: Sequence[Span]) -> list[Value]:
        """Values in order. None starts or ends within the tokens of a reserved span."""
        if not self._may_hold_text(message):
            return self._tails.completed(message, [])
        sentence = message.sentence
        scores = self._tagger.scores(message)
        _forbid_edges(scores, message, reserved)
        self._favour_frames(scores, message)
        self._forbid_unshown(scores, sentence)
        best = self._tagger.best(scores)
        values = [
            value
            for before, value in zip([None, *best], best, strict=False)
            if value in message.known or self._is_credible(message, value, scores, before)
        ]
        values = self._tails.completed(message, values)
        for quote in sentence.quotes:
            values = self._with_quote(sentence, values, quote, scores)
        return [item for value in sorted(values) for item in self._items(sentence, value)]

    def is_announced(self, message: Message, value: Value, *, by_direction: bool) -> bool:
        """Whether a frame or a cue word stands before it, and not only a likely small word."""
        sentence = message.sentence
        lead, _ = sentence.frame(value.first, value.last, message.taken_tokens)
        if lead in self.habits[value.slot].leads:
            return True
        if direction := sentence.direction(value.first, value.last):
            return by_direction and direction == self._cues.directions[value.slot]
        return self._cues.announces(value.slot, sentence.cue_kind(value.first))

    def is_own_word(self, word: str) -> bool:
        """Whether the skill's wordings have it outside their values."""
        return stem(word) in self._own_words

    def _favour_frames(self, scores: Floats, message: Message) -> None:
        """Right after an example's very words, even small words begin a string."""
        if self._openings:
            for token, opening in openings(message.sentence, message.taken_tokens).items():
                for column in self._openings.get(opening, ()):
                    scores[token, column, OPENS] += _FRAME_BONUS

    def _forbid_unshown(self, scores: Floats, sentence: Sentence) -> None:
        """A slot that no example marks takes only what a cue announces for its name."""
        for column, (slot, habits) in enumerate(self.habits.items()):
            if not habits.marks:
                for token in range(len(sentence.words)):
                    if not self._cues.announces(slot, sentence.cue_kind(token)):
                        scores[token, column, OPENS] = NEVER

    def _is_credible(
        self, message: Message, value: Value, scores: Floats, before: Value | None
    ) -> bool:
        sentence, (first, last, slot) = message.sentence, value
        habits = self.habits[slot]
        if habits.is_familiar(sentence, first, last):
            return True
        is_new = any(self._is_new_word(sentence, token) for token in range(first, last))
        if habits.rules_out(sentence, first, last) or not (is_new or habits.takes_small_words):
            return False
        if habits.marks >= WELL_SHOWN or self.is_announced(message, value, by_direction=True):
            return True
        if any(map(sentence.is_capitalised, range(first, last))):
            return True
        if before and before.slot in habits.follows and first - before.last == 1:
            return True  # 周杰伦的稻香
        around = surroundings(sentence, [(first, last)])[0]
        if habits.is_proper:  # no letter case tells 出门 from 厦门
            leads = {key: level for key, level in around.cues.items() if key[0] != "unit"}
            return bool(self._cues.strength(slot, around._replace(cues=leads)))
        _, trail = sentence.frame(first, last, message.taken_tokens)
        if trail in habits.trails or self._cues.strength(slot, around) > Strength.NONE:
            return True
        return first > 0 and gain(scores, first, last, self._columns[slot]) >= _GAIN_WITHOUT_A_CUE

    def _is_new_word(self, sentence: Sentence, token: int) -> bool:
        """Words such as "some music", and the skill's own words, are not."""
        is_own = sentence.stems[token] in self._own_words
        return sentence.is_capitalised(token) or (has_substance(sentence, token) and not is_own)

    def _may_hold_text(self, message: Message) -> bool:
        """Many requests are nothing but listed values and the words of examples."""
        sentence = message.sentence
        if self._reads_anything or sentence.quotes or self._tagger.statistics.seen_values(sentence):
            return True
        explained = message.taken_tokens | tokens_of(message.known)
        tokens = range(len(sentence.words))
        return any(
            token not in explained and self._is_new_word(sentence, token) for token in tokens
        )

    def _with_quote(
        self, sentence: Sentence, values: list[Value], quote: Span, scores: Floats
    ) -> list[Value]:
        """A quotation is a value, unless it is only part of a longer text."""
        first, last = quote
        holder = next((v for v in values if v.first < last and first < v.last), None)
        others = [value for value in values if value is not holder]
        if holder and holder.first < first - 1 and self._reads_on(sentence, holder, first):
            return [*others, holder._replace(last=max(holder.last, last + 1))]
        if holder:
            return [*others, Value(first, last, holder.slot)]
        quoted = {value.slot for value in values if value[:2] in sentence.quotes}
        slot = max(
            self._columns,
            key=lambda name: (
                name not in quoted,
                self.habits[name].is_quoted,
                gain(scores, first, last, self._columns[name]),
            ),
        )
        return [*(v for v in others if v.slot != slot or slot in quoted), Value(first, last, slot)]

    def _reads_on(self, sentence: Sentence, holder: Value, quote: int) -> bool:
        """买《三体》 is a thing to do, and 周杰伦的《晴天》 is a song."""
        introduced = sentence.kinds[quote - 2] in ("possessive", "generic", "naming", "determiner")
        habits = self.habits[holder.slot]
        return habits.slot.is_string and not habits.is_quoted and not introduced

    def _items(self, sentence: Sentence, value: Value) -> Iterator[Value]:
        if self.habits[value.slot].slot.multiple and value[:2] not in sentence.quotes:
            for first, last in sentence.items(value.first, value.last):
                yield Value(first, last, value.slot)
        else:
            yield value


def _forbid_edges(scores: Floats, message: Message, reserved: Sequence[Span]) -> None:
    sentence, links = message.sentence, listed("links")
    for token, word in enumerate(sentence.words):
        if sentence.kinds[token] in PUNCTUATION and word not in "#$@+%)(":
            scores[token, :, OPENS] = NEVER
            if sentence.kinds[token] != "stop" or sentence.ends_sentence(token):
                scores[token, :, CLOSES] = NEVER
        elif sentence.splits_word(token):
            scores[token, :, OPENS] = scores[token - 1, :, CLOSES] = NEVER
        is_link = word in links and not sentence.is_capitalised(token)
        if is_link or (sentence.continues[token] and sentence.kinds[token] in _WHOLE_KINDS):
            scores[token, :, OPENS] = NEVER
    for first, last in reserved:
        scores[first:last, :, OPENS] = scores[first:last, :, CLOSES] = NEVER
    for first, _, _ in message.taken:  # the "at" of "at 5pm" is the time's
        leads = first > 0 and sentence.kinds[first - 1] in _LEADING_KINDS
        if leads and sentence.words[first - 1].isascii():
            scores[first - 1, :, CLOSES] = NEVER
    for first, last in sentence.quotes:
        scores[first + 1 : last, :, OPENS] = scores[first : last - 1, :, CLOSES] = NEVER
        scores[first:last, :, INSIDE] = scores[first:last, :, INSIDE].clip(min=0)
