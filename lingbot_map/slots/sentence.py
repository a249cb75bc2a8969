"""A message as tokens, with the kind and the look of each."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from functools import cached_property

from lingbot_map.slots.words import CONTENT_KINDS, SOURCE, TARGET, group_index, listed, phrases
from lingbot_map.text.clauses import quoted_spans
from lingbot_map.text.folding import HAN, Span, Text, has_han, is_word_character

_TOKEN = re.compile(rf"[{HAN}]|\d+|[^\W\d_{HAN}]+(?:'(?!s\b)[a-z]+)?|'s\b|\S")
_MARK_KINDS = dict.fromkeys(".!?;。", "stop") | {",": "comma", ":": "saying", "→": TARGET}
_JOINED = re.compile(r"\d[.:,/]\d|[a-z0-9][-_@][a-z0-9]")
_LONGEST_GLUE = 3
_MOST_QUOTES = 50
_LONGEST_LEAD = 12
_LONGEST_JOINT = 4
_ARTICLES = ("determiner", "possessive")

PUNCTUATION = frozenset({"stop", "comma", "mark"})


class Sentence:
    """Positions count in tokens, unless they are called start and end."""

    def __init__(self, text: Text) -> None:
        self.text = text
        tokens = list(_TOKEN.finditer(text.folded))
        self.words = words = [token[0] for token in tokens]
        self.stems = [stem(word) for word in words]
        self.starts = [token.start() for token in tokens]
        self.ends = [token.end() for token in tokens]
        self.kinds = ["" if word[-1].isalnum() else _MARK_KINDS.get(word, "mark") for word in words]
        self.continues = [False] * len(words)  # a later token of a known phrase
        for hit in group_index("kinds").longest(text.folded):
            first, last = self.tokens(hit.start, hit.end)
            if self.starts[first] == hit.start and self.ends[last - 1] == hit.end:
                self.kinds[first:last] = hit.values[:1] * (last - first)
                self.continues[first + 1 : last] = [True] * (last - first - 1)

    def tokens(self, start: int, end: int) -> Span:
        """The tokens that these characters touch."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def span(self, first: int, last: int) -> Span:
        return self.starts[first], self.ends[last - 1]

    def folded(self, first: int, last: int) -> str:
        return self.text.folded[self.starts[first] : self.ends[last - 1]] if first < last else ""

    def kind_at(self, token: int) -> str:
        return self.kinds[token] if token < len(self.kinds) else "end"

    def is_content(self, token: int) -> bool:
        return self.kinds[token] in CONTENT_KINDS

    def touches_previous(self, token: int) -> bool:
        return 0 < token < len(self.words) and self.starts[token] == self.ends[token - 1]

    @cached_property
    def quotes(self) -> list[Span]:
        """The tokens between quotation marks."""
        spans = (self.tokens(start + 1, end - 1) for start, end in quoted_spans(self.text.folded))
        return [(first, last) for first, last in spans if first < last][:_MOST_QUOTES]

    @cached_property
    def families(self) -> list[str]:
        """For each token, the family of names that it is in, such as "country", or nothing."""
        families = [""] * len(self.words)
        for hit in group_index("families").longest(self.text.folded):
            first, last = self.tokens(hit.start, hit.end)
            families[first:last] = hit.values[:1] * (last - first)
        return families

    @cached_property
    def everyday(self) -> list[bool]:
        """For each token, whether it is in an ordinary word."""
        known = listed("everyday")
        everyday = [word in known for word in self.stems]
        for hit in phrases("everyday").find(self.text.folded):
            first, last = self.tokens(hit.start, hit.end)
            everyday[first:last] = [True] * (last - first)
        return everyday

    @cached_property
    def shapes(self) -> list[str]:
        """han, digit, mark, or the letter case, which says nothing at the start of a sentence."""
        typed = self.text.typed
        starts = self.starts
        if len(typed) != len(self.text.folded):
            origins = self.text.origins()
            starts = [origins[start] for start in starts]
        shapes = []
        for token, word in enumerate(self.words):
            if not word[-1].isalpha():
                shapes.append("digit" if word.isdigit() else "mark")
            elif has_han(word):
                shapes.append("han")
            elif not typed[starts[token]].isupper() or word.partition("'")[0] == "i":
                shapes.append("lower")
            elif len(word) > 1 and typed[starts[token] : starts[token] + len(word)].isupper():
                shapes.append("upper")
            else:
                opens = not token or self.ends_sentence(token - 1)
                shapes.append("opening" if opens else "title")
        if (typed.isupper() and typed.isascii()) or not {"title", "upper"}.intersection(shapes):
            return ["caseless" if shape in ("lower", "upper") else shape for shape in shapes]
        return shapes

    def is_capitalised(self, token: int) -> bool:
        return self.shapes[token] in ("title", "upper")

    def before_glue(self, first: int) -> int:
        """The nearest token to the left that is more than glue, or -1."""
        glue = listed("glue")
        token = first - 1
        while token >= max(0, first - _LONGEST_GLUE) and self.words[token] in glue:
            if self.kinds[token] in (SOURCE, TARGET, "change"):
                break
            token -= 1
        return token

    def cue_kind(self, first: int) -> str:
        """The kind of word that leads up to this token."""
        token = self.before_glue(first)
        if token < 0:
            return "start"
        # The "to" of "has to be in Reno" is no direction.
        verbal = self.words[token] == "to" and "auxiliary" in self.kinds[token:first]
        return self.kinds[first - 1] if verbal else self.kinds[token]

    def direction(self, first: int, last: int) -> str:
        """Whether the words around these tokens say from, to, or neither."""
        kind = self.cue_kind(first)
        return kind if kind in (SOURCE, TARGET) else self.directions_after.get(last, "")

    @cached_property
    def directions_after(self) -> dict[int, str]:
        hits = phrases("source_after", "target_after").longest(self.text.folded)
        return {
            self.tokens(hit.start, hit.end)[0]: hit.values[0].removesuffix("_after") for hit in hits
        }

    def splits_word(self, token: int) -> bool:
        """Whether a cut before this token would fall inside Q1, 3.5 or wi-fi."""
        if not self.touches_previous(token):
            return False
        start = self.starts[token]
        folded = self.text.folded
        if is_word_character(folded[start - 1]) and is_word_character(folded[start]):
            return True
        return any(_JOINED.match(folded, at) for at in (start - 1, start - 2) if at >= 0)

    def ends_sentence(self, token: int) -> bool:
        """The full stop in "Dr. No" does not."""
        if self.kinds[token] != "stop" or self.splits_word(token):
            return False
        word = self.words[token - 1]
        shortened = word in listed("abbreviations") or (len(word) == 1 and word.isascii())
        return self.words[token] != "." or not shortened or word.isdigit()

    def frame(self, first: int, last: int, skipped: Container[int]) -> tuple[str, str]:
        """The nearest content word on each side of these tokens, if one is near."""
        left = range(first - 1, max(first - _LONGEST_LEAD, 0) - 1, -1)
        right = range(last, min(last + _LONGEST_LEAD, len(self.words)))
        before, after = (
            next((self.stems[t] for t in side if self.is_content(t) and t not in skipped), "")
            for side in (left, right)
        )
        return before, after

    def items(self, first: int, last: int) -> Iterator[Span]:
        """The items of a list."""
        for token in range(first, last + 1):
            if token == last or self.separates(token):
                if first < token:
                    yield first, token
                first = token + 1

    def separates(self, token: int) -> bool:
        """Whether this token stands between the items of a list."""
        return self.kinds[token] in ("conjunction", "comma") or self.words[token] == "/"

    def joins(self, first: int, last: int) -> bool:
        """Whether the tokens between two values make them items of one list."""
        between = range(first, last)
        return (
            len(between) <= _LONGEST_JOINT
            and any(map(self.separates, between))
            and all(self.separates(at) or self.kinds[at] in _ARTICLES for at in between)
        )


def stem(word: str) -> str:
    """Enough of a word that "hours" is "hour", and every number is alike."""
    if word.isdigit():
        return "0"
    return word[:-1] if len(word) > 3 and word[-1] == "s" else word
