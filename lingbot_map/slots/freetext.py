"""Strings and unlisted names in a sentence: the tagger's spans, held to rules that never bend."""

from collections.abc import Iterator, Sequence

from lingbot_map.slots.cues import Cues, Strength, surroundings
from lingbot_map.slots.examples import Marked, Value, tokens_of
from lingbot_map.slots.features import CLOSES, INSIDE, OPENS, Floats, FreeSlot, Message
from lingbot_map.slots.habits import WELL_SHOWN, Habits, has_substance, openings
from lingbot_map.slots.sentence import PUNCTUATION, Sentence, stem
from lingbot_map.slots.tagger import NEVER, Tagger, gain
from lingbot_map.slots.words import SOURCE, TARGET, listed, name_parts
from lingbot_map.text.folding import Span

_GAIN_WITHOUT_A_CUE = 3.0
_FRAME_BONUS = 2.5
_ENDING_KINDS = ("stop", "comma", "courtesy")
_LEADING_KINDS = {SOURCE, TARGET, "place", "preposition", "conjunction"}


class FreeText:
    def __init__(self, slots: Sequence[FreeSlot], examples: list[Marked], cues: Cues) -> None:
        self._tagger = Tagger(slots, examples)
        self._cues = cues
        self.habits = {slot.name: Habits(slot, examples) for slot in slots}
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
        sentence = message.sentence
        scores = self._tagger.scores(message)
        _forbid_edges(scores, message, reserved)
        self._favour_frames(scores, message)
        self._forbid_unshown(scores, sentence)
        values = [
            self._with_tail(message, value)
            for value in self._tagger.best(scores)
            if value in message.known or self._is_credible(message, value, scores)
        ]
        for quote in sentence.quotes:
            values = self._with_quote(sentence, values, quote, scores)
        return [item for value in sorted(values) for item in self._items(sentence, value)]

    def is_announced(self, message: Message, value: Value, *, by_direction: bool) -> bool:
        """Whether a frame or a cue word stands before it, and not only a likely small word."""
        sentence = message.sentence
        lead, _ = sentence.frame(value.first, value.last, tokens_of(message.taken))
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
            for token, opening in openings(message.sentence, tokens_of(message.taken)).items():
                for column in self._openings.get(opening, ()):
                    scores[token, column, OPENS] += _FRAME_BONUS

    def _forbid_unshown(self, scores: Floats, sentence: Sentence) -> None:
        """A slot that no example marks takes only what a cue announces for its name."""
        for column, (slot, habits) in enumerate(self.habits.items()):
            if not habits.marks:
                for token in range(len(sentence.words)):
                    if not self._cues.announces(slot, sentence.cue_kind(token)):
                        scores[token, column, OPENS] = NEVER

    def _is_credible(self, message: Message, value: Value, scores: Floats) -> bool:
        sentence, (first, last, slot) = message.sentence, value
        habits = self.habits[slot]
        if habits.is_familiar(sentence, first, last):
            return True
        if habits.rules_out(sentence, first, last) or not self._says_something(message, value):
            return False
        if habits.marks >= WELL_SHOWN or self.is_announced(message, value, by_direction=True):
            return True
        if any(map(sentence.is_capitalised, range(first, last))):
            return True
        around = surroundings(sentence, [(first, last)])[0]
        if habits.is_proper:  # no letter case tells 出门 from 厦门
            before = {key: level for key, level in around.cues.items() if key[0] != "unit"}
            return bool(self._cues.strength(slot, around._replace(cues=before)))
        _, trail = sentence.frame(first, last, tokens_of(message.taken))
        if trail in habits.trails or self._cues.strength(slot, around) > Strength.NONE:
            return True
        return first > 0 and gain(scores, first, last, self._columns[slot]) >= _GAIN_WITHOUT_A_CUE

    def _says_something(self, message: Message, value: Value) -> bool:
        """Words such as "some music", and the skill's own words, do not."""
        sentence, tokens = message.sentence, range(value.first, value.last)
        if self.habits[value.slot].takes_small_words:
            return True
        if any(
            has_substance(sentence, t) and not self.is_own_word(sentence.words[t]) for t in tokens
        ):
            return True
        # Let It Be, in whatever case, is a title if its frame is plain.
        vague = any(
            sentence.is_content(token) or sentence.kinds[token] in ("generic", "determiner")
            for token in tokens
        )
        return any(map(sentence.is_capitalised, tokens)) or (len(tokens) > 2 and not vague)

    def _with_tail(self, message: Message, value: Value) -> Value:
        """A text keeps its last small word: "turn the heating on", 把衣服收了."""
        sentence, last = message.sentence, value.last
        if self.habits[value.slot].holds_names or last == len(sentence.words):
            return value
        word = sentence.words[last]
        ends_clause = last + 1 == len(sentence.words) or sentence.kinds[last + 1] in _ENDING_KINDS
        belongs = word in listed("text_endings") and not self.is_own_word(word)
        return value._replace(last=last + 1) if belongs and ends_clause else value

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
    sentence = message.sentence
    for token, word in enumerate(sentence.words):
        if sentence.kinds[token] in PUNCTUATION and word not in "#$@+%)(":
            scores[token, :, OPENS] = NEVER
            if sentence.kinds[token] != "stop" or sentence.ends_sentence(token):
                scores[token, :, CLOSES] = NEVER
        elif sentence.splits_word(token):
            scores[token, :, OPENS] = scores[token - 1, :, CLOSES] = NEVER
    for first, last in reserved:
        scores[first:last, :, OPENS] = scores[first:last, :, CLOSES] = NEVER
    for first, _, _ in message.taken:  # the "at" of "at 5pm" is the time's
        if (
            first
            and sentence.kinds[first - 1] in _LEADING_KINDS
            and sentence.words[first - 1].isascii()
        ):
            scores[first - 1, :, CLOSES] = NEVER
    for first, last in sentence.quotes:
        scores[first + 1 : last, :, OPENS] = scores[first : last - 1, :, CLOSES] = NEVER
        scores[first:last, :, INSIDE] = scores[first:last, :, INSIDE].clip(min=0)
