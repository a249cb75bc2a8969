"""A skill's strings and open entities: free text beside listed values, in requests and answers."""

from collections.abc import Iterator, Mapping, Sequence

from lingbot_map.mapfile.specs import BUILT_IN_TYPES, SlotSpec
from lingbot_map.slots import answers, words
from lingbot_map.slots.cues import Cues, surroundings
from lingbot_map.slots.examples import Marked, Value
from lingbot_map.slots.features import FreeSlot, Message
from lingbot_map.slots.freetext import FreeText
from lingbot_map.slots.habits import WELL_SHOWN, has_substance
from lingbot_map.slots.replies import Replies
from lingbot_map.slots.roles import NUMERIC_TYPES, Candidate, apart
from lingbot_map.slots.sentence import Sentence
from lingbot_map.text.folding import Span


class Unlisted:
    def __init__(
        self,
        slots: Mapping[str, SlotSpec],
        free: Sequence[str],
        examples: list[Marked],
        cues: Cues,
    ) -> None:
        self._slots = slots
        self._free = free
        self._cues = cues
        kinds = [
            FreeSlot(n, slots[n].type == "string", slots[n].multiple, len(self._kin(n)) > 1)
            for n in free
        ]
        self._text = FreeText(kinds, examples, cues)
        self._names = [slot for slot, habits in self._text.habits.items() if habits.holds_names]
        self.replies = Replies(slots, self._names, cues, self._text.is_own_word)

    def in_request(self, sentence: Sentence, listed: list[Candidate]) -> list[Candidate]:
        """The free values, and the listed ones that are not part of them."""
        listed = self._reread(sentence, listed, None)
        message, reserved = self._message(sentence, listed)
        return self._merged(message, self._text.find(message, reserved), listed)

    def in_reply(
        self, sentence: Sentence, listed: list[Candidate], asked: str | None
    ) -> list[Candidate]:
        """The same for an answer or a fragment, where free text needs a plain sign."""
        listed = self._reread(sentence, listed, asked)
        message, reserved = self._message(sentence, listed)
        runs = self._capitalised(message, asked)
        values = [
            value
            for value in self._text.find(message, reserved)
            if not (runs and value.slot in self._names) and self._is_plain(message, value, asked)
        ]
        kept = self._merged(message, values, listed)
        texts = [candidate for candidate in kept if candidate.free]
        return apart([*texts, *self._named(message, runs, asked, kept), *kept])

    def _message(self, sentence: Sentence, listed: list[Candidate]) -> tuple[Message, list[Span]]:
        known = [
            Value(*sentence.tokens(candidate.start, candidate.end), slot)
            for candidate in listed
            for slot in candidate.readings
            if slot in self._free
        ]
        closed = [each for each in apart(listed) if not any(s in self._free for s in each.readings)]
        taken = list(self._taken(sentence, closed))
        reserved = [value[:2] for value in taken if self._slots[value.slot].type in BUILT_IN_TYPES]
        return Message(sentence, taken, known), reserved

    def _taken(self, sentence: Sentence, closed: list[Candidate]) -> Iterator[Value]:
        """The values that are the skill's. The others may be words of its free text."""
        spans = [sentence.tokens(candidate.start, candidate.end) for candidate in closed]
        quoted = {token for first, last in sentence.quotes for token in range(first, last)}
        filled: set[str] = set()
        previous = 0
        for place, (candidate, (first, last)) in enumerate(zip(closed, spans, strict=True)):
            # The 7 of "at 7" is a time before it is a count.
            empty = (name for name in candidate.readings if name not in filled)
            slot = min(empty, key=lambda name: self._slots[name].type in NUMERIC_TYPES, default="")
            type_name = self._slots[slot or next(iter(candidate.readings))].type
            if first in quoted:
                continue
            if type_name in BUILT_IN_TYPES and type_name not in NUMERIC_TYPES:
                if self._describes_text(sentence, last):
                    continue
            elif not slot and not sentence.joins(previous, first):
                continue
            elif type_name in ("integer", "number"):
                around = surroundings(sentence, spans[place : place + 1])[0]
                if not any(self._cues.strength(name, around) for name in candidate.readings):
                    continue
            filled.add(slot)
            previous = last
            yield Value(first, last, slot or next(iter(candidate.readings)))

    def _describes_text(self, sentence: Sentence, last: int) -> bool:
        """As the day does in "prepare tomorrow's talk"."""
        thing = last + (sentence.words[last : last + 1] == ["的"])
        if thing == len(sentence.words) or len(self._names) == len(self._free):
            return False
        if sentence.words[thing - 1] not in ("'s", "的") or not sentence.is_content(thing):
            return False
        return not self._text.is_own_word(sentence.words[thing])

    def _merged(
        self, message: Message, values: list[Value], listed: list[Candidate]
    ) -> list[Candidate]:
        sentence = message.sentence
        by_span = {(candidate.start, candidate.end): candidate for candidate in listed}
        chosen = []
        for value in values:
            span = sentence.span(value.first, value.last)
            kin = self._kin(value.slot)
            same = by_span.get(span)
            if same and value.slot in same.readings:
                readings = {slot: same.readings[slot] for slot in kin if slot in same.readings}
                chosen.append(Candidate(*span, readings, same.free))
            elif not self._only_pads_a_name(message, value):
                typed = sentence.text.slice(*span).typed
                chosen.append(Candidate(*span, dict.fromkeys(kin, typed), True, len(kin) == 1))
        covered = {place for each in chosen for place in range(each.start, each.end)}
        others = [each for each in listed if covered.isdisjoint(range(each.start, each.end))]
        settled = {v.slot for v in values if self._cues.marks[v.slot] >= WELL_SHOWN}
        others = [
            each
            for each in others
            if not settled.issuperset(each.readings) or _is_item(sentence, each)
        ]
        return apart([*chosen, *others])

    def _kin(self, slot: str) -> list[str]:
        """The slots that an open entity's value could fill as well."""
        type_name = self._slots[slot].type
        if type_name == "string":
            return [slot]
        return [name for name in self._free if self._slots[name].type == type_name]

    def _only_pads_a_name(self, message: Message, value: Value) -> bool:
        """Whether it is "rainy Boston" rather than South Boston."""
        sentence = message.sentence
        inner = [
            known
            for known in message.known_within(value.first, value.last)
            if known.slot == value.slot
            and any(has_substance(sentence, token) for token in range(known.first, known.last))
        ]
        if not inner or self._cues.marks[value.slot] >= WELL_SHOWN:
            return False
        edges = (value.first, value.last - 1)
        return len(inner) > 1 or not all(map(sentence.is_capitalised, edges))

    def _is_plain(self, message: Message, value: Value, asked: str | None) -> bool:
        if value in message.known:
            return True
        if value[:2] in message.sentence.quotes:
            return asked not in self._free
        directed = value.slot in self._names or bool(words.hinted_kind(value.slot))
        writing = asked in self._free and asked not in self._names
        if writing and value.slot != asked:
            return False
        return self._text.is_announced(message, value, by_direction=directed)

    def _reread(
        self, sentence: Sentence, listed: list[Candidate], asked: str | None
    ) -> list[Candidate]:
        """The listed values, where some are only a part of an unlisted name."""
        return [
            self._with_prefix(sentence, candidate)
            for candidate in listed
            if not self._is_house_number(sentence, candidate, asked)
        ]

    def _with_prefix(self, sentence: Sentence, candidate: Candidate) -> Candidate:
        """New York is not York."""
        first, last = sentence.tokens(candidate.start, candidate.end)
        slots = [slot for slot in candidate.readings if slot in self._free]
        if not first or sentence.words[first - 1] not in words.listed("name_prefixes"):
            return candidate
        # A lower-case word before capitals is no part of the name: "the new Boston route".
        if not slots or sentence.shapes[first - 1] == "lower":
            return candidate
        span = sentence.span(first - 1, last)
        return Candidate(*span, dict.fromkeys(slots, sentence.text.slice(*span).typed), free=True)

    def _is_house_number(self, sentence: Sentence, candidate: Candidate, asked: str | None) -> bool:
        """The 5 in "at 5 Oak Road" is no time."""
        first, last = sentence.tokens(candidate.start, candidate.end)
        is_bare = last < len(sentence.words) and sentence.folded(first, last).isdigit()
        if not self._names or not is_bare:
            return False
        counts = any(self._slots[slot].type in NUMERIC_TYPES for slot in candidate.readings)
        named = sentence.shapes[last] == "title" and not sentence.kinds[last]
        return named and (asked in self._names or not counts)

    def _capitalised(self, message: Message, asked: str | None) -> list[Span]:
        """The names in capitals, unless the answer is a text that may well hold some."""
        if not self._names or (asked in self._free and asked not in self._names):
            return []
        sentence = message.sentence
        starts = {value.first for value in message.taken}
        return [
            # "Mia's savings"
            (first, last - (last in starts and sentence.words[last - 1] == "'s"))
            for piece in answers.between(sentence, [value[:2] for value in message.taken])
            for first, last in answers.capitalised(sentence, *piece, self._text.is_own_word)
        ]

    def _named(
        self, message: Message, runs: list[Span], asked: str | None, others: list[Candidate]
    ) -> list[Candidate]:
        """The names that cues give to slots and, beside other values, the one asked for."""
        sentence = message.sentence
        slots_of: dict[Span, list[str]] = {}
        unclaimed = []
        for run, around in zip(runs, surroundings(sentence, runs), strict=True):
            if inner := message.known_within(*run):
                longer = Value(*run, inner[0].slot)
                if longer not in inner and not self._only_pads_a_name(message, longer):
                    slots_of[run] = self._kin(longer.slot)
            elif slots := self.replies.cued_slots(sentence, run, around, asked):
                slots_of[run] = slots
            else:
                unclaimed.append(run)
        claimed = [*slots_of.values(), *(list(each.readings) for each in others)]
        if asked in self._names and claimed and not any(asked in slots for slots in claimed):
            slots_of |= {run: [asked] for run in self.replies.likeliest(sentence, unclaimed, asked)}
        spans = {sentence.span(*run): slots for run, slots in slots_of.items()}
        return [
            Candidate(*span, dict.fromkeys(slots, sentence.text.slice(*span).typed), free=True)
            for span, slots in spans.items()
        ]


def _is_item(sentence: Sentence, candidate: Candidate) -> bool:
    """Whether it stands in a list, as either city of "Boston or Reno" does."""
    first, last = sentence.tokens(candidate.start, candidate.end)
    return any(sentence.separates(at) for at in (first - 1, last) if 0 <= at < len(sentence.words))
