"""Strings and unlisted names in a sentence: the tagger's spans, held to rules that never bend."""

from collections.abc import Iterator, Sequence

from lingbot_map.slots.cues import Cues
from lingbot_map.slots.examples import Marked, Value
from lingbot_map.slots.features import CLOSES, INSIDE, OPENS, Floats, FreeSlot, Message
from lingbot_map.slots.sentence import PUNCTUATION, Sentence, stem
from lingbot_map.slots.tagger import NEVER, Tagger, gain
from lingbot_map.slots.words import name_parts
from lingbot_map.text.folding import Span

_EMPTY_KINDS = ("praise", "time", "number")


class FreeText:
    def __init__(self, slots: Sequence[FreeSlot], examples: Sequence[Marked], cues: Cues) -> None:
        self.tagger = Tagger(slots, examples)
        self._slots = {slot.name: slot for slot in slots}
        self._cues = cues
        self._values: set[tuple[str, str]] = set()
        self._value_kinds: set[tuple[str, str]] = set()
        self._quoted: set[str] = set()
        self._leads: set[tuple[str, str]] = set()
        self._outside = {stem(part) for slot in slots for part in name_parts(slot.name)}
        for example in examples:
            self._learn(example)

    def _learn(self, example: Marked) -> None:
        sentence, values = example
        outside = [
            "" if sentence.is_capitalised(token) else stem(word)
            for token, word in enumerate(sentence.words)
        ]
        for first, last, slot in values:
            outside[first:last] = [""] * (last - first)
            self._values.add((slot, sentence.folded(first, last)))
            self._value_kinds.update((slot, kind) for kind in sentence.kinds[first:last])
            self._leads.add((slot, sentence.lead(first, values)))
            if (first, last) in sentence.quotes:
                self._quoted.add(slot)
        self._outside.update(outside)

    def find(self, message: Message, reserved: Sequence[Span]) -> list[Value]:
        """Values in order. None starts or ends within the tokens of a reserved span."""
        sentence = message.sentence
        scores = self.tagger.scores(message)
        quotes = sentence.quotes
        _forbid(scores, sentence, reserved, quotes)
        values = self._with_quotes(sentence, self.tagger.best(scores), quotes, scores)
        quoted = set(quotes)
        return [
            item
            for value in values
            for item in ([value] if value[:2] in quoted else self._items(sentence, value))
            if item[:2] in quoted or self._names_something(message, item)
        ]

    def is_announced(self, message: Message, value: Value, *, by_direction: bool) -> bool:
        """Whether a frame or a cue word stands before it, and not only a likely small word."""
        sentence = message.sentence
        lead = sentence.lead(value.first, message.taken)
        if lead and (value.slot, lead) in self._leads:
            return True
        if direction := sentence.direction(value.first, value.last):
            return by_direction and direction == self._cues.directions[value.slot]
        return self._cues.announces(value.slot, sentence.cue_kind(value.first))

    def is_own_word(self, word: str) -> bool:
        """Whether the skill's wordings have it outside their values."""
        return stem(word) in self._outside

    def _with_quotes(
        self, sentence: Sentence, values: list[Value], quotes: list[Span], scores: Floats
    ) -> list[Value]:
        """A quotation is a value, unless it is only part of a longer text."""
        names = list(self._slots)
        for first, last in quotes:
            holder = next((v for v in values if v.first < last and first < v.last), None)
            if holder and holder.first < first - 1 and self._reads_on(sentence, holder, first):
                whole = holder._replace(last=max(holder.last, last + 1))
                values = [whole if value is holder else value for value in values]
                continue
            values = [value for value in values if value is not holder]
            if holder is None:
                filled = {value.slot for value in values if value[:2] in quotes}
                gains = [
                    (name not in filled, gain(scores, first, last, column), name)
                    for column, name in enumerate(names)
                ]
                slot = max(gains)[2]
                values = [v for v in values if v.slot != slot or v[:2] in quotes]
            values.append(Value(first, last, holder.slot if holder else slot))
        return sorted(values)

    def _reads_on(self, sentence: Sentence, holder: Value, quote: int) -> bool:
        """买《三体》 is a thing to do, and 周杰伦的《晴天》 is a song."""
        introduced = sentence.kinds[quote - 2] in ("possessive", "generic", "naming", "determiner")
        is_string = self._slots[holder.slot].is_string
        return is_string and holder.slot not in self._quoted and not introduced

    def _items(self, sentence: Sentence, value: Value) -> Iterator[Value]:
        if self._slots[value.slot].multiple:
            for first, last in sentence.items(value.first, value.last):
                yield Value(first, last, value.slot)
        else:
            yield value

    def _names_something(self, message: Message, value: Value) -> bool:
        """Words such as "some music", and the skill's own words, are no value."""
        sentence = message.sentence
        first, last, slot = value
        if (slot, sentence.folded(first, last)) in self._values or value in message.known:
            return True
        for token in range(first, last):
            kind = sentence.kinds[token]
            if sentence.is_capitalised(token):
                return True
            if kind in _EMPTY_KINDS or not sentence.is_content(token):
                if kind in _EMPTY_KINDS[1:] and (slot, kind) in self._value_kinds:
                    return True
            elif not self.is_own_word(sentence.words[token]):
                return True
        return False


def _forbid(
    scores: Floats, sentence: Sentence, reserved: Sequence[Span], quotes: list[Span]
) -> None:
    for token, word in enumerate(sentence.words):
        if sentence.kinds[token] in PUNCTUATION and word not in "#$@+%)(":
            scores[token, :, OPENS] = NEVER
            if sentence.kinds[token] != "stop":
                scores[token, :, CLOSES] = NEVER
        elif sentence.splits_word(token):
            scores[token, :, OPENS] = scores[token - 1, :, CLOSES] = NEVER
    for first, last in reserved:
        scores[first:last, :, OPENS] = scores[first:last, :, CLOSES] = NEVER
    for first, last in quotes:
        scores[first + 1 : last, :, OPENS] = scores[first : last - 1, :, CLOSES] = NEVER
        scores[first - 1, :, OPENS] = NEVER
        scores[first:last, :, INSIDE] = scores[first:last, :, INSIDE].clip(min=0)
