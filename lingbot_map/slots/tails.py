"""Text that runs to the end of its clause, found by plain signs where the tagger has too few."""

from collections.abc import Iterator, Mapping

from lingbot_map.slots.answers import IsOwn, text_end
from lingbot_map.slots.cues import Cues
from lingbot_map.slots.examples import Value, tokens_of
from lingbot_map.slots.features import Message
from lingbot_map.slots.habits import PADDING, WELL_SHOWN, Habits, has_substance, openings
from lingbot_map.slots.sentence import PUNCTUATION, Sentence
from lingbot_map.slots.words import TARGET, hinted_kind, listed

_CLAUSE_KINDS = frozenset({"pronoun", "auxiliary", "negation"})
_TITLE_OPENERS = _CLAUSE_KINDS - {"pronoun"}  # "play it again" names no song
# After an addressee, these go on with the request: "text Tom when you can".
_REQUEST_KINDS = ("preposition", "place", "conjunction", "linker", "courtesy", "question")
_NO_TEXT = (*PADDING, "end")
_SHORTEST_CLAUSE = 3


class Tails:
    def __init__(self, habits: Mapping[str, Habits], cues: Cues, is_own: IsOwn) -> None:
        self._habits = habits
        self._cues = cues
        self._is_own = is_own
        self._strings = [s for s, each in habits.items() if each.runs_on and each.slot.is_string]
        self._texts = [slot for slot in self._strings if not habits[slot].holds_names]

    def completed(self, message: Message, values: list[Value]) -> list[Value]:
        """The tagger's values, with a text that it missed or cut short."""
        values = self._with_announced(message, sorted(values)) or self._framed(message)
        if not values:
            return []
        *others, (first, last, slot) = values
        first += self._is_copula(message.sentence, first) and last - first > 1
        if slot in self._texts:
            last = max(last, _clause_end(message, first, last))
            if first > 1 and message.sentence.words[first - 1] == "to":
                first -= 2 * (message.sentence.kinds[first - 2] == "negation")  # "not to be late"
        return [*others, self._trimmed(message.sentence, Value(first, last, slot))]

    def _with_announced(self, message: Message, values: list[Value]) -> list[Value]:
        """With what follows "saying" or an addressee, and without the names that are in it."""
        for slot in self._texts:
            if self._habits[slot].marks < WELL_SHOWN and self._cues.announces(slot, "saying"):
                first = next(self._starts(message, values, slot), None)
                if first and not any(v.slot == slot and v.first <= first for v in values):
                    names = [value for value in message.known if value.last <= first]
                    before = [value for value in values if value.last <= first]
                    return [*(before or names), Value(first, first + 1, slot)]
        return values

    def _starts(self, message: Message, values: list[Value], slot: str) -> Iterator[int]:
        sentence = message.sentence
        others = [v for v in (*message.taken, *message.known, *values) if v.slot != slot]
        explained = tokens_of(others)
        addressed = min((v.last for v in others if v.slot in self._habits[slot].follows), default=0)
        for token, word in enumerate(sentence.words):
            if token == addressed > 0 and _names_the_subject(message, values, token, slot):
                yield token
            if token in explained:
                continue
            says = sentence.kinds[token] == "saying" and not sentence.splits_word(token)
            if word in listed("causes"):
                return
            if says or token == addressed > 0:
                first = _past_links(sentence, token)
                is_plain = says and word != "that" and sentence.kind_at(first) not in _NO_TEXT
                is_errand = word == "to" and sentence.kind_at(first) == "verb"
                if is_plain or is_errand or self._opens_a_clause(message, first):
                    yield first
            if says or (sentence.is_content(token) and not self._is_own(word)):
                return

    def _opens_a_clause(self, message: Message, first: int) -> bool:
        sentence = message.sentence
        if sentence.kind_at(first) in (*_NO_TEXT, *_REQUEST_KINDS):
            return False
        tokens = range(first, _clause_end(message, first, first + 1))
        head = next((token for token in tokens if has_substance(sentence, token)), None)
        is_request = head is not None and self._is_own(sentence.words[head])
        return not is_request and _is_clause(sentence, tokens)

    def _framed(self, message: Message) -> list[Value]:
        """All of "I love her" is small words, but it follows an example's frame."""
        sentence = message.sentence
        for first, opening in openings(sentence, message.taken_tokens).items():
            for slot in self._strings:
                openers = _CLAUSE_KINDS if slot in self._texts else _TITLE_OPENERS
                if opening in self._habits[slot].openings and sentence.kinds[first] in openers:
                    last = _clause_end(message, first, first + 1)
                    is_clause = _is_clause(sentence, range(first, last))
                    return [Value(first, last, slot)] if is_clause else []
        return []

    def _is_copula(self, sentence: Sentence, token: int) -> bool:
        """Whether it only links one of the skill's nouns to the value."""
        if not token or sentence.words[token] not in listed("copulas"):
            return False
        joined = token + 1 < len(sentence.words) and sentence.continues[token + 1]
        return not (joined or sentence.kinds[token - 1]) and self._is_own(sentence.words[token - 1])

    def _trimmed(self, sentence: Sentence, value: Value) -> Value:
        """Without the request's last words: the "for me" of a search, the 的提醒 of a reminder."""
        first, last, slot = value
        if self._habits[slot].marks >= WELL_SHOWN or sentence.is_capitalised(last - 1):
            return value
        if hinted_kind(slot) != "saying" and sentence.kinds[first] not in ("verb", "pronoun"):
            last = text_end(sentence, first, last, "request_after")
        head = last
        while head > first + 2 and self._is_own(sentence.words[head - 1]):
            head -= 1
            if sentence.words[head - 1] == "的" and last - head > 1:
                return Value(first, head - 1, slot)
        return Value(first, last, slot)


def _names_the_subject(message: Message, values: list[Value], token: int, slot: str) -> bool:
    """Whether a second name stands here with the text right after it: "tell Anna Tom is ill"."""
    ends = {name.last for name in message.known_within(token, token + 1)}
    return any(value.slot == slot and value.first in ends for value in values)


def _past_links(sentence: Sentence, token: int) -> int:
    """Past the words between an addressee and the text: "that", "to", "know", 说一声."""
    token += sentence.words[token] in listed("links")
    if sentence.kind_at(token) in ("saying", TARGET):
        token += 1
    while token < len(sentence.words) and (
        sentence.continues[token]
        or sentence.kinds[token] in ("comma", "particle")
        or sentence.words[token] == ":"
    ):
        token += 1
    return token


def _is_clause(sentence: Sentence, tokens: range) -> bool:
    kinds = [sentence.kinds[token] for token in tokens if sentence.kinds[token] != "particle"]
    is_long = len(kinds) >= _SHORTEST_CLAUSE
    return is_long and "generic" not in kinds and not _CLAUSE_KINDS.isdisjoint(kinds)


def _clause_end(message: Message, first: int, last: int) -> int:
    """Where a text that has come this far must stop: at a pause, or the words of another value."""
    sentence = message.sentence
    while last < len(sentence.words) and sentence.kinds[last] not in PUNCTUATION:
        if last in message.taken_tokens:
            while last > first + 1 and not sentence.is_content(last - 1):
                last -= 1
            break
        last += 1
    return text_end(sentence, first, last, "answer_after")
