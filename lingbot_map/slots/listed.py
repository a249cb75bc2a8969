"""Which of the values that lists, patterns and grammars find are meant for a skill's slots."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lingbot_map.mapfile.specs import BUILT_IN_TYPES, SlotSpec
from lingbot_map.slots.base import Found
from lingbot_map.slots.cues import Cues, Strength, Surroundings, surroundings
from lingbot_map.slots.entities import longest
from lingbot_map.slots.examples import Marked
from lingbot_map.slots.roles import NUMERIC_TYPES, Candidate
from lingbot_map.slots.scan import Scan
from lingbot_map.slots.sentence import Sentence
from lingbot_map.text.folding import Span

_CALENDAR_TYPES = ("date", "time", "date_range")
_MEASURE_TYPES = ("duration", "money", "percent")
_BARE_NUMBER_TYPES = NUMERIC_TYPES | {"time", "datetime"}
_ENDING_KINDS = ("end", "stop", "comma", "courtesy", "conjunction", "particle")
_COUNTED_KINDS = ("", "praise", "generic")
_LONGEST_PLAIN_WORD = 3  # tokens


class Sifted(NamedTuple):
    meant: list[Candidate]  # they may overlap
    spare: list[Candidate]  # bare numbers, for slots that nothing else fills


class _Reading(NamedTuple):
    """A span as the value of one slot."""

    slot: str
    type: str
    found: Found
    first: int
    last: int


class _Message:
    """A message's readings. Their surroundings are only worked out if one is in doubt."""

    def __init__(self, scan: Scan, slots: Mapping[str, SlotSpec]) -> None:
        self.scan = scan
        self.readings: dict[Span, list[_Reading]] = {}
        self.firm_types: set[str] = set()
        for name, slot in slots.items():
            for found in scan.found(slot.type):
                span = found.start, found.end
                reading = _Reading(name, slot.type, found, *scan.sentence.tokens(*span))
                self.readings.setdefault(span, []).append(reading)
                if not found.weak:
                    self.firm_types.add(slot.type)
        self._around: dict[Span, Surroundings] = {}
        self._wholes: dict[str, dict[int, Found]] = {}

    def around(self, reading: _Reading) -> Surroundings:
        sentence, tokens = self.scan.sentence, (reading.first, reading.last)
        if not self._around:
            apart = longest([readings[0].found for readings in self.readings.values()])
            spans = [sentence.tokens(found.start, found.end) for found in apart]
            self._around = dict(zip(spans, surroundings(sentence, spans), strict=True))
        return self._around.get(tokens) or surroundings(sentence, [tokens])[0]

    def is_part_of(self, type_names: Sequence[str], found: Found) -> bool:
        """Whether it lies in a longer value of one of these types."""
        for name in type_names:
            if name not in self._wholes:
                firm = (whole for whole in self.scan.found(name) if not whole.weak)
                self._wholes[name] = {at: whole for whole in firm for at in range(*whole[:2])}
            whole = self._wholes[name].get(found.start, found)
            if whole.end - whole.start > found.end - found.start:
                return True
        return False

    def guesses(self) -> set[Span]:
        """The names that are only nearly there, where other names are there exactly."""
        names = {
            span: all(reading.found.weak for reading in readings)
            for span, readings in self.readings.items()
            if all(reading.type not in BUILT_IN_TYPES for reading in readings)
        }
        exact = {place for span, weak in names.items() if not weak for place in range(*span)}
        return {span for span, weak in names.items() if weak and exact.intersection(range(*span))}


class Sieve:
    def __init__(
        self, slots: Mapping[str, SlotSpec], examples: Sequence[Marked], cues: Cues
    ) -> None:
        self._slots = slots
        self._cues = cues
        self._plain_words = _plain_words(examples)
        self._own_words = {word for sentence, _ in examples for word in sentence.words}
        self._first_words = {
            (slot, sentence.words[first])
            for sentence, values in examples
            for first, _, slot in values
        }

    def sift(self, scan: Scan, asked: str | None, *, loose: bool) -> Sifted:
        message = _Message(scan, self._slots)
        guesses = message.guesses() if len(message.readings) > 1 else ()
        sifted = Sifted([], [])
        for span, readings in message.readings.items():
            meant, spare = {}, {}
            for reading in () if span in guesses else readings:
                expected = loose or reading.slot == asked
                if self._is_no_value(message, reading, expected):
                    continue
                if expected or self._is_meant(message, reading):
                    meant[reading.slot] = reading.found.value
                elif asked is None and self._may_be_spare(scan.sentence, reading):
                    spare[reading.slot] = reading.found.value
            if meant or spare:
                (sifted.meant if meant else sifted.spare).append(Candidate(*span, meant or spare))
        return sifted

    def _strength(self, message: _Message, reading: _Reading) -> Strength:
        return self._cues.strength(reading.slot, message.around(reading))

    def _is_no_value(self, message: _Message, reading: _Reading, expected: bool) -> bool:
        """Whether it is part of something else, or an article, whatever was asked for."""
        sentence, found = message.scan.sentence, reading.found
        if reading.type not in NUMERIC_TYPES:
            is_code = sentence.folded(reading.first, reading.last).isdigit()
            if reading.type in BUILT_IN_TYPES or not is_code:
                return False
            if message.is_part_of(_CALENDAR_TYPES, found):
                return True
            is_measure = not expected and message.is_part_of(_MEASURE_TYPES, found)
            return is_measure and self._strength(message, reading) < Strength.UNIT
        if found.weak and not _is_numeral(sentence, reading):
            return not self._article_counts(message, reading, expected)
        # "In 5 minutes" is a time, but a slot may count just those minutes.
        is_dated = message.is_part_of(_CALENDAR_TYPES, found)
        return is_dated and self._strength(message, reading) < Strength.UNIT

    def _article_counts(self, message: _Message, reading: _Reading, expected: bool) -> bool:
        """An "a" or 一个 is a 1 only where a count is asked for or shown, and no other is given."""
        sentence = message.scan.sentence
        is_shown = (reading.slot, sentence.words[reading.first]) in self._first_words
        if not (expected or is_shown) or reading.type in message.firm_types:
            return False
        if message.is_part_of(["duration"], reading.found):  # "half an hour"
            return False
        following = range(len(sentence.words))[reading.last : reading.last + 2]
        counts_a_thing = any(map(sentence.is_content, following))
        return not counts_a_thing or self._strength(message, reading) == Strength.UNIT

    def _is_meant(self, message: _Message, reading: _Reading) -> bool:
        """Whether it is a value for a slot that nobody has just asked about."""
        needed = self._cue_needed(message, reading)
        if not needed or self._strength(message, reading) >= needed:
            return True
        is_item = reading.first > 0 and message.scan.sentence.separates(reading.first - 1)
        return is_item and self._slots[reading.slot].multiple

    def _cue_needed(self, message: _Message, reading: _Reading) -> Strength:
        sentence = message.scan.sentence
        is_shown = self._cues.marks[reading.slot] > 0
        if reading.type == "boolean":
            # "No insurance" and "subtitles on", but not "insurance on May 1".
            ends_clause = sentence.kind_at(reading.last) in _ENDING_KINDS
            return Strength.PLAIN if ends_clause else Strength.UNIT
        if reading.type in NUMERIC_TYPES:
            if is_shown and message.is_part_of(["duration"], reading.found):
                return Strength.UNIT
        elif reading.type not in BUILT_IN_TYPES:
            if _is_grammar(sentence, reading):
                return Strength.UNIT
            if is_shown and self._is_plain_word(sentence, reading):
                return Strength.FAINT
        return Strength.FAINT if reading.found.weak else Strength.NONE

    def _is_plain_word(self, sentence: Sentence, reading: _Reading) -> bool:
        """Whether it is a small word, such as "my" or "book", that the examples leave unmarked."""
        first, last = reading.first, reading.last
        return all(sentence.kinds[first:last]) and sentence.folded(first, last) in self._plain_words

    def _may_be_spare(self, sentence: Sentence, reading: _Reading) -> bool:
        """Whether it is a number that counts nothing, as in "pay Bob 40" and 把200转过去."""
        if not reading.found.weak or reading.type not in _BARE_NUMBER_TYPES:
            return False
        if not _is_numeral(sentence, reading):
            return False
        if sentence.kind_at(reading.last) not in _COUNTED_KINDS:
            return True
        following = sentence.words[reading.last]
        return not following.isascii() and following in self._own_words


def _is_numeral(sentence: Sentence, reading: _Reading) -> bool:
    """Not an article or a pronoun that can also count, as "a", "one" and 一个 can."""
    tokens = slice(reading.first, reading.last)
    return any(
        word.isdigit() or (kind == "number" and word != "一")
        for word, kind in zip(sentence.words[tokens], sentence.kinds[tokens], strict=True)
    )


def _is_grammar(sentence: Sentence, reading: _Reading) -> bool:
    """Whether a listed word is here only the "on" of "on the roof", or the 家 of 大家."""
    first, last = reading.first, reading.last
    if last - first != 1:
        return False
    if not sentence.words[first].isascii():
        return any(sentence.continues[first : last + 1])
    before_article = sentence.kind_at(last) in ("determiner", "possessive")
    return before_article and sentence.kinds[first] in ("place", "preposition")


def _plain_words(examples: Sequence[Marked]) -> set[str]:
    """Phrases that marked-up examples leave unmarked more often than not, and more than once."""
    balance: Counter[str] = Counter()
    for sentence, values in examples:
        if values:
            balance.update(_unmarked_phrases(sentence, values))
            balance.subtract(sentence.folded(first, last) for first, last, _ in values)
    return {phrase for phrase, count in balance.items() if count > 1}


def _unmarked_phrases(sentence: Sentence, values: Sequence[tuple[int, int, str]]) -> Iterator[str]:
    starts = [0, *(value[1] for value in values)]
    ends = [*(value[0] for value in values), len(sentence.words)]
    for start, end in zip(starts, ends, strict=True):
        for first in range(start, end):
            for last in range(first + 1, min(first + _LONGEST_PLAIN_WORD, end) + 1):
                yield sentence.folded(first, last)
