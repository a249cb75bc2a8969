"""What a slot's free text must have in common with its examples, however the tagger scores it."""

from lingbot_map.slots.examples import Marked, Value, tokens_of
from lingbot_map.slots.features import FreeSlot
from lingbot_map.slots.sentence import PUNCTUATION, Sentence
from lingbot_map.slots.words import CONTENT_KINDS, suggests_a_name

# With this many marks, the tagger knows a slot better than rules of thumb do.
WELL_SHOWN = 10
PADDING = PUNCTUATION | {"courtesy", "particle"}


class Habits:
    """How the examples use one slot."""

    def __init__(self, slot: FreeSlot, examples: list[Marked]) -> None:
        self.slot = slot
        self.marks = 0
        self.values: set[str] = set()
        self.leads: set[str] = set()  # the nearest content words before its values
        self.trails: set[str] = set()
        self.openings: set[tuple[str, str]] = set()
        self.follows: set[str] = set()  # the slots that stand before it, as an addressee does
        self.families: set[str] = set()
        self.is_quoted = False
        self.takes_small_words = False  # such as "now" or "my"
        self.describes = False  # as Adele does in "some Adele music"
        self.runs_on = True  # no example has more to say after it
        self.is_proper = not slot.is_string  # all of its values are proper names
        self._capitalised = 0
        for sentence, values in examples:
            for value in values:
                if value.slot == slot.name:
                    self._learn(sentence, value, tokens_of(values))
                    self.follows.update(v.slot for v in values if 0 <= value.first - v.last <= 1)
        # A sentence may carry a name, but a text is the sentence.
        self.holds_names = (
            not slot.is_string or suggests_a_name(slot.name) or 2 * self._capitalised > self.marks
        )

    def _learn(self, sentence: Sentence, value: Value, marked: set[int]) -> None:
        first, last, _ = value
        self.marks += 1
        self._capitalised += sentence.is_capitalised(first) and sentence.is_capitalised(last - 1)
        self.values.add(sentence.folded(first, last))
        lead, trail = sentence.frame(first, last, marked)
        self.leads.update(filter(None, [lead]))
        self.trails.update(filter(None, [trail]))
        if opening := openings(sentence, marked.difference([first])).get(first):
            self.openings.add(opening)
        self.families.update(filter(None, sentence.families[first:last]))
        self.is_quoted |= (first, last) in sentence.quotes
        self.takes_small_words |= not any(has_substance(sentence, t) for t in range(first, last))
        self.describes |= _describes(sentence, last)
        self.runs_on &= not trail
        self.is_proper &= not is_ordinary(sentence, first, last)

    def is_familiar(self, sentence: Sentence, first: int, last: int) -> bool:
        """Whether an example has this value, or one of its family."""
        families = set(sentence.families[first:last])
        return sentence.folded(first, last) in self.values or families <= self.families

    def rules_out(self, sentence: Sentence, first: int, last: int) -> bool:
        if {"generic", "particle"}.issuperset(sentence.kinds[first:last]):
            return not sentence.is_capitalised(first)
        if self.marks >= WELL_SHOWN or any(map(sentence.is_capitalised, range(first, last))):
            return False
        if last - first == 1 and sentence.shapes[first] == "han" and self.holds_names:
            return True
        if _describes(sentence, last) and not self.describes:
            return True
        return self.is_proper and is_ordinary(sentence, first, last)


def openings(sentence: Sentence, values: set[int]) -> dict[int, tuple[str, str]]:
    """For each token after a content word: that word, and the word just before the token."""
    found = {}
    content = previous = ""
    for token, (word, kind) in enumerate(zip(sentence.words, sentence.kinds, strict=True)):
        if token in values or kind in PADDING:
            continue
        if content:
            found[token] = content, previous
        previous = word
        content = word if kind in CONTENT_KINDS else content
    return found


def has_substance(sentence: Sentence, token: int) -> bool:
    return sentence.kinds[token] in ("", "verb", "number") or sentence.is_capitalised(token)


def is_ordinary(sentence: Sentence, first: int, last: int) -> bool:
    """Whether these are everyday words rather than a proper name."""
    tokens = range(first, last)
    if sentence.shapes[first] == "han":
        # Single characters that are words, such as 都 and 家, are also in names.
        return any(sentence.everyday[token] or sentence.continues[token] for token in tokens)
    if any(sentence.shapes[token] in ("title", "upper", "opening") for token in tokens):
        return False
    if last - first > 1 and sentence.kinds[first] in ("verb", "possessive"):  # "see my parents"
        return True
    return all(sentence.everyday[token] or sentence.kinds[token] for token in tokens)


def _describes(sentence: Sentence, last: int) -> bool:
    """Whether a word such as "music" follows, so that the tokens only say which kind."""
    head = last + (sentence.words[last : last + 1] == ["的"])
    return (
        sentence.kinds[head : head + 1] == ["generic"] and sentence.kinds[last - 1] in CONTENT_KINDS
    )
