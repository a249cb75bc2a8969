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
_CLOCK_TYPES = ("time", "datetime")
_LONGEST_PLAIN_WORD = 3  # tokens


class Sifted(NamedTuple):
    meant: list[Candidate]  # they may overlap
    spare: list[Candidate]  # bare numbers, for slots that nothing else fills


class Sieve:
    def __init__(
        self, slots: Mapping[str, SlotSpec], examples: Sequence[Marked], cues: Cues
    ) -> None:
        self._slots = slots
        self._cues = cues
        self._plain_words = _plain_words(examples)

    def sift(self, scan: Scan, asked: str | None, *, loose: bool) -> Sifted:
        finds: dict[Span, dict[str, Found]] = {}
        for name, slot in self._slots.items():
            for found in scan.found(slot.type):
                finds.setdefault((found.start, found.end), {})[name] = found
        sifted = Sifted([], [])
        context = _Context(scan, list(finds))
        for span, readings in finds.items():
            meant, spare = {}, {}
            for slot, found in readings.items():
                needed = self._cue_needed(context, slot, found, slot == asked or loose)
                if needed is None:
                    continue
                if not needed or self._cues.strength(slot, context.around(span)) >= needed:
                    meant[slot] = found.value
                elif self._is_at_a_clock_time(context, slot, span):
                    meant[slot] = found.value
                elif asked is None and self._may_be_spare(context, slot, found):
                    spare[slot] = found.value
            if meant:
                sifted.meant.append(Candidate(*span, meant))
            elif spare:
                sifted.spare.append(Candidate(*span, spare))
        return sifted

    def _cue_needed(
        self, context: "_Context", slot: str, found: Found, expected: bool
    ) -> Strength | None:
        """None if no cue would make it a value."""
        type_name = self._slots[slot].type
        words = context.scan.text.folded[found.start : found.end]
        if type_name in NUMERIC_TYPES or (type_name not in BUILT_IN_TYPES and words.isdigit()):
            if any(context.is_part_of(other, found) for other in _CALENDAR_TYPES):
                return None
            if not expected and self._cues.marks[slot] and context.is_part_of("duration", found):
                return Strength.UNIT
        if expected:
            return Strength.NONE
        if type_name == "boolean":
            return Strength.PLAIN
        plain = (
            type_name not in BUILT_IN_TYPES
            and self._cues.marks[slot]
            and words in self._plain_words
        )
        return Strength.FAINT if found.weak or plain else Strength.NONE

    def _is_at_a_clock_time(self, context: "_Context", slot: str, span: Span) -> bool:
        if self._slots[slot].type not in _CLOCK_TYPES:
            return False
        sentence = context.scan.sentence
        first, last = sentence.tokens(*span)
        return first > 0 and sentence.kinds[first - 1] == "place" and _ends_phrase(sentence, last)

    def _may_be_spare(self, context: "_Context", slot: str, found: Found) -> bool:
        """A number that counts nothing, as the one in "pay Bob 40" does not."""
        if not found.weak or self._slots[slot].type not in (*NUMERIC_TYPES, *_CLOCK_TYPES):
            return False
        sentence = context.scan.sentence
        first, last = sentence.tokens(found.start, found.end)
        is_number = sentence.shapes[first] == "digit" or sentence.kinds[first] == "number"
        return is_number and sentence.folded(first, last) != "一" and _ends_phrase(sentence, last)


class _Context:
    """What is only worked out if some value is in doubt."""

    def __init__(self, scan: Scan, spans: list[Span]) -> None:
        self.scan = scan
        self._spans = spans
        self._around: dict[Span, Surroundings] = {}
        self._covers: dict[str, dict[int, Found]] = {}

    def around(self, span: Span) -> Surroundings:
        sentence = self.scan.sentence
        if not self._around:
            apart = [found[:2] for found in longest([Found(*each, None) for each in self._spans])]
            tokens = [sentence.tokens(*each) for each in apart]
            self._around = dict(zip(apart, surroundings(sentence, tokens), strict=True))
        return self._around.get(span) or surroundings(sentence, [sentence.tokens(*span)])[0]

    def is_part_of(self, type_name: str, found: Found) -> bool:
        if type_name not in self._covers:
            self._covers[type_name] = {
                place: whole
                for whole in self.scan.found(type_name)
                if not whole.weak
                for place in range(whole.start, whole.end)
            }
        whole = self._covers[type_name].get(found.start)
        return whole is not None and whole.end - whole.start > found.end - found.start


def _ends_phrase(sentence: Sentence, last: int) -> bool:
    return last == len(sentence.words) or sentence.kinds[last] not in ("", "praise", "generic")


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
