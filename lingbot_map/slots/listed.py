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
_BARE_NUMBER_TYPES = NUMERIC_TYPES | {"time", "datetime"}
_ENDING_KINDS = ("stop", "comma", "courtesy", "conjunction", "particle")
_COUNTED_KINDS = ("", "praise", "generic")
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
        self._shown = {
            (v.slot, sentence.words[v.first]) for sentence, values in examples for v in values
        }
        self._own_words = {word for sentence, _ in examples for word in sentence.words}

    def sift(self, scan: Scan, asked: str | None, *, loose: bool) -> Sifted:
        finds: dict[Span, dict[str, Found]] = {}
        for name, slot in self._slots.items():
            for found in scan.found(slot.type):
                finds.setdefault((found.start, found.end), {})[name] = found
        sifted = Sifted([], [])
        context = _Context(scan, list(finds))
        for span, readings in self._without_guesses(finds).items():
            possible = [
                (slot, found)
                for slot, found in readings.items()
                if not self._is_in_a_date(context, slot, found)
                and not self._is_just_an_article(context, slot, found, slot == asked or loose)
            ]
            meant = {
                slot: found.value
                for slot, found in possible
                if slot == asked or loose or self._is_meant(context, slot, found)
            }
            if meant:
                sifted.meant.append(Candidate(*span, meant))
            elif asked is None:
                spare = {s: f.value for s, f in possible if self._may_be_spare(scan.sentence, s, f)}
                sifted.spare.extend([Candidate(*span, spare)] if spare else [])
        return sifted

    def _without_guesses(self, finds: dict[Span, dict[str, Found]]) -> dict[Span, dict[str, Found]]:
        """A name that is only nearly there gives way to the names that are."""
        names = [
            (span, all(found.weak for found in readings.values()))
            for span, readings in finds.items()
            if all(self._slots[slot].type not in BUILT_IN_TYPES for slot in readings)
        ]
        exact = {place for span, weak in names if not weak for place in range(*span)}
        guesses = {span for span, weak in names if weak and not exact.isdisjoint(range(*span))}
        return {span: readings for span, readings in finds.items() if span not in guesses}

    def _is_number(self, scan: Scan, slot: str, found: Found) -> bool:
        type_name = self._slots[slot].type
        if type_name in BUILT_IN_TYPES:
            return type_name in NUMERIC_TYPES
        return scan.text.folded[found.start : found.end].isdigit()

    def _is_in_a_date(self, context: "_Context", slot: str, found: Found) -> bool:
        if not self._is_number(context.scan, slot, found):
            return False
        if not any(context.is_part_of(other, found) for other in _CALENDAR_TYPES):
            return False
        # "In 5 minutes" is a time, but a slot may count just those minutes.
        counts = (
            self._cues.strength(slot, context.around((found.start, found.end))) == Strength.UNIT
        )
        return not (counts and self._slots[slot].type in NUMERIC_TYPES)

    def _is_just_an_article(
        self, context: "_Context", slot: str, found: Found, expected: bool
    ) -> bool:
        """An "a" or 一个 counts only where a count is expected or shown, and none other is given."""
        scan, type_name = context.scan, self._slots[slot].type
        if not found.weak or type_name not in NUMERIC_TYPES or _is_numeral(scan.sentence, found):
            return False
        sentence = scan.sentence
        first, last = sentence.tokens(found.start, found.end)
        if context.has_firm(type_name) or not (
            expected or (slot, sentence.words[first]) in self._shown
        ):
            return True
        counts = (
            self._cues.strength(slot, context.around((found.start, found.end))) == Strength.UNIT
        )
        return not counts and any(
            map(sentence.is_content, range(last, min(last + 2, len(sentence.words))))
        )

    def _is_meant(self, context: "_Context", slot: str, found: Found) -> bool:
        """Whether it is a value for a slot that nobody has just asked about."""
        needed = self._cue_needed(context, slot, found)
        if not needed:
            return True
        span = found.start, found.end
        if self._cues.strength(slot, context.around(span)) >= needed:
            return True
        sentence = context.scan.sentence
        first, _ = sentence.tokens(*span)
        return self._slots[slot].multiple and first > 0 and sentence.separates(first - 1)

    def _cue_needed(self, context: "_Context", slot: str, found: Found) -> Strength:
        type_name, scan = self._slots[slot].type, context.scan
        if (
            type_name == "boolean"
        ):  # "no insurance" and "subtitles on", but not "insurance on May 1"
            _, last = scan.sentence.tokens(found.start, found.end)
            ends_clause = all(
                kind in _ENDING_KINDS for kind in scan.sentence.kinds[last : last + 1]
            )
            return Strength.PLAIN if ends_clause else Strength.UNIT
        is_shown = self._cues.marks[slot] > 0
        if self._is_number(scan, slot, found):
            if (is_shown or found.weak) and context.is_part_of("duration", found):
                return Strength.NEVER if found.weak else Strength.UNIT  # "half an hour"
        elif type_name not in BUILT_IN_TYPES:
            if _is_grammar(scan.sentence, found):
                return Strength.UNIT
            if is_shown and self._is_plain_word(scan.sentence, found):
                return Strength.FAINT
        return Strength.FAINT if found.weak else Strength.NONE

    def _is_plain_word(self, sentence: Sentence, found: Found) -> bool:
        """Whether it is a small word, such as "my" or "book", that the examples leave unmarked."""
        first, last = sentence.tokens(found.start, found.end)
        return all(sentence.kinds[first:last]) and sentence.folded(first, last) in self._plain_words

    def _may_be_spare(self, sentence: Sentence, slot: str, found: Found) -> bool:
        """A number that counts nothing, as the one in "pay Bob 40" does not."""
        if not found.weak or self._slots[slot].type not in _BARE_NUMBER_TYPES:
            return False
        _, last = sentence.tokens(found.start, found.end)
        if not _is_numeral(sentence, found):
            return False
        if last == len(sentence.words) or sentence.kinds[last] not in _COUNTED_KINDS:
            return True
        return sentence.shapes[last] == "han" and sentence.words[last] in self._own_words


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

    def has_firm(self, type_name: str) -> bool:
        return any(not found.weak for found in self.scan.found(type_name))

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


def _is_numeral(sentence: Sentence, found: Found) -> bool:
    """Not an article or a pronoun that can also count, as "a", "one" and 一个 can."""
    first, last = sentence.tokens(found.start, found.end)
    return any(
        sentence.words[token].isdigit()
        or (sentence.kinds[token] == "number" and sentence.words[token] != "一")
        for token in range(first, last)
    )


def _is_grammar(sentence: Sentence, found: Found) -> bool:
    """Whether a listed word is here only the "on" of "on the roof", or the 家 of 大家."""
    first, last = sentence.tokens(found.start, found.end)
    if last - first > 1:
        return False
    if not sentence.words[first].isascii():
        return any(sentence.continues[first : last + 1])
    article = sentence.kinds[last : last + 1] in (["determiner"], ["possessive"])
    return article and sentence.kinds[first] in ("place", "preposition")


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
