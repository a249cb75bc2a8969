"""A skill's strings and open entities: free text beside listed values, in requests and answers."""

from collections.abc import Iterator, Mapping, Sequence

from lingbot_map.mapfile.specs import BUILT_IN_TYPES, SlotSpec
from lingbot_map.slots import answers
from lingbot_map.slots.cues import Cues, Strength, surroundings
from lingbot_map.slots.examples import Marked, Value
from lingbot_map.slots.features import FreeSlot, Message
from lingbot_map.slots.freetext import FreeText
from lingbot_map.slots.habits import WELL_SHOWN
from lingbot_map.slots.roles import NUMERIC_TYPES, Candidate, apart
from lingbot_map.slots.sentence import Sentence
from lingbot_map.slots.words import hinted_kind, suggests_a_name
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
        kinds = [FreeSlot(n, slots[n].type == "string", slots[n].multiple) for n in free]
        self._text = FreeText(kinds, examples, cues)
        self._names = [slot.name for slot in kinds if _holds_names(slot, examples)]

    def in_request(self, sentence: Sentence, listed: list[Candidate]) -> list[Candidate]:
        """The free values, and the listed ones that are not part of them."""
        message, reserved = self._message(sentence, listed)
        return self._merged(message, self._text.find(message, reserved), listed)

    def in_reply(
        self, sentence: Sentence, listed: list[Candidate], asked: str | None
    ) -> list[Candidate]:
        """The same for an answer or a fragment, where free text needs a plain sign."""
        message, reserved = self._message(sentence, listed)
        names = self._capitalised(message, listed, asked)
        values = [
            value
            for value in self._text.find(message, reserved)
            if not (names and value.slot in self._names) and self._is_plain(message, value, asked)
        ]
        kept = self._merged(message, values, listed)
        texts = [candidate for candidate in kept if candidate.free]
        return apart([*texts, *names, *kept]) if names else kept

    def answer(self, sentence: Sentence, slot: str) -> list[Span]:
        """The tokens of the slot's value, or values, in a message that is its answer."""
        size = len(sentence.words)
        if answers.is_no_answer(sentence):
            return []
        is_string = self._slots[slot].type == "string"
        whole = answers.text_in(sentence, 0, size)
        if len(sentence.quotes) == 1:
            quote = sentence.quotes[0]
            if slot in self._names or (quote[0] - 1, quote[1] + 1) == whole:
                return [quote]
        if slot in self._names and not answers.is_title(sentence, *whole):
            if not is_string and answers.asks(sentence):
                return []
            names = answers.names_in(sentence, 0, size, self._text.is_own_word)
            if names or not is_string:
                return self._likeliest(sentence, names, slot)
        if whole[0] >= whole[1]:
            return []
        return list(sentence.items(*whole)) if self._slots[slot].multiple else [whole]

    def _likeliest(self, sentence: Sentence, names: list[Span], slot: str) -> list[Span]:
        if len(names) < 2 or self._slots[slot].multiple:
            return names
        leads = []
        for name, around in zip(names, surroundings(sentence, names), strict=True):
            scores = self._cues.scores(self._names, around)
            own = scores.pop(slot)
            leads.append((own - max(scores.values(), default=0), -name[0], name))
        return [max(leads)[2]]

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
            slot = next((name for name in candidate.readings if name not in filled), "")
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
                chosen.append(
                    Candidate(*span, {n: same.readings[n] for n in kin if n in same.readings})
                )
            elif not self._only_pads_a_name(message, value):
                typed = sentence.text.slice(*span).typed
                chosen.append(Candidate(*span, dict.fromkeys(kin, typed), True, len(kin) == 1))
        covered = {place for each in chosen for place in range(each.start, each.end)}
        others = [each for each in listed if covered.isdisjoint(range(each.start, each.end))]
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
            for known in message.known
            if known.slot == value.slot and known.first < value.last and value.first < known.last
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
        directed = value.slot in self._names or bool(hinted_kind(value.slot))
        writing = asked in self._free and asked not in self._names
        if writing and value.slot != asked:
            return False
        return self._text.is_announced(message, value, by_direction=directed)

    def _capitalised(
        self, message: Message, listed: list[Candidate], asked: str | None
    ) -> list[Candidate]:
        """Names in capitals that a cue gives a slot, or that stand beside other values."""
        sentence = message.sentence
        if not self._names or (asked in self._free and asked not in self._names):
            return []
        runs = [
            run
            for piece in answers.between(sentence, [value[:2] for value in message.taken])
            for run in answers.capitalised(sentence, *piece, self._text.is_own_word)
        ]
        names = []
        for run, around in zip(runs, surroundings(sentence, runs), strict=True):
            start, end = sentence.span(*run)
            inner = [known for known in message.known if run[0] <= known.first < run[1]]
            slots = [n for n in self._names if self._cues.strength(n, around) >= Strength.PLAIN]
            if inner:
                longer = Value(*run, inner[0].slot)
                if any(k[:2] == run for k in inner) or self._only_pads_a_name(message, longer):
                    continue
                slots = self._kin(inner[0].slot)
            elif asked is None:
                slots = slots or [n for n in self._names if self._slots[n].type != "string"]
            elif asked in self._names and self._cues.strength(asked, around) and slots:
                slots = list(dict.fromkeys([*slots, asked]))
            if slots:
                typed = sentence.text.slice(start, end).typed
                names.append(Candidate(start, end, dict.fromkeys(slots, typed), free=True))
        return names


def _holds_names(slot: FreeSlot, examples: Sequence[Marked]) -> bool:
    """Whether its values are names, which a sentence may carry, rather than sentences."""
    if not slot.is_string or suggests_a_name(slot.name):
        return True
    capitals = [
        sentence.is_capitalised(first) and sentence.is_capitalised(last - 1)
        for sentence, values in examples
        for first, last, name in values
        if name == slot.name
    ]
    return 2 * sum(capitals) > len(capitals)
