"""The words that steer a conversation, such as yes, never mind and I meant, apart from the rest."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from lingbot_map.text.folding import Span, blank, words_of
from lingbot_map.text.lexicon import Lexicon
from lingbot_map.text.phrases import Hit

CANCELS = frozenset({"cancel", "retraction"})
CORRECTIONS = frozenset({"correction", "change"})
POSITIONS = ("first", "second", "third", "last")
_KINDS = (
    *("yes", "assent", "no", "unsure", "skip", "cancel", "retraction", "correction", "change"),
    *("rejection", "fragment", "addition", "hesitation", "filler", "carrier", "conjunction"),
    *("alternative", "rejection_after", "step", "opinion", "what_about", "everything"),
    *("polite_before", "polite_after"),
)
_DRAWN_OUT = re.compile(r"\b(?=[a-z]*([a-z])\1\1)[a-z]+\b")
_REPEAT = re.compile(r"(.)\1+")


class Gist(NamedTuple):
    hits: list[Hit[str]]  # the cue words, each with its kinds
    kinds: frozenset[str]
    rest: list[str]  # all other words
    opening: frozenset[str]  # the kinds of the cue words that come before anything else
    closing: frozenset[str]  # those of the cue word that comes last, if nothing follows it

    def spans(self, kinds: frozenset[str]) -> list[Span]:
        return [(hit.start, hit.end) for hit in self.hits if not kinds.isdisjoint(hit.values)]

    @property
    def cancels(self) -> bool:
        return not self.rest and not CANCELS.isdisjoint(self.kinds)

    @property
    def stance(self) -> Literal["yes", "no", "unsure"] | None:
        """Among other words only the opening counts: 银行 holds a 行 and agrees to nothing."""
        kinds = self.opening if self.rest else self.kinds
        agrees = "yes" in kinds or "assent" in kinds
        if "unsure" in kinds or ("yes" in kinds and "no" in kinds and self.rest):
            return "unsure"
        if "no" in kinds:
            return "no"
        return "yes" if agrees else None


class Cues:
    def __init__(self, lexicon: Lexicon) -> None:
        self._index = lexicon.index(*_KINDS)
        self._short_forms = {
            _REPEAT.sub(r"\1", word): word
            for word in sorted(lexicon.words("yes", "no", "filler"), key=len, reverse=True)
        }
        self._cancels = lexicon.index(*CANCELS)
        self._positions = lexicon.index(*POSITIONS)

    def gist(self, folded: str, values: Sequence[Span] = ()) -> Gist:
        """Read the text outside the spans of its values."""
        if values:
            folded = blank(folded, values)
        folded = _DRAWN_OUT.sub(self._shortened, folded)
        hits = [_in_context(folded, hit) for hit in self._index.cover(folded)]
        kinds: set[str] = set()
        rest: list[str] = []
        opening = None
        position = 0
        for start, end, found in hits:
            if start > position:
                gap = folded[position:start]
                rest += words_of(gap)
                if opening is None and (rest or "|" in gap):
                    opening = frozenset(kinds)
            kinds.update(found)
            position = end
        tail = words_of(folded[position:])
        everything = frozenset(kinds)
        closing = frozenset(hits[-1].values if hits and not tail else ())
        return Gist(
            hits, everything, rest + tail, everything if opening is None else opening, closing
        )

    def _shortened(self, word: re.Match[str]) -> str:
        """Read "nooo" and "uhhh" as "no" and "uh", keeping every place in the text."""
        short = self._short_forms.get(_REPEAT.sub(r"\1", word[0]), word[0])
        return short.ljust(len(word[0])) if len(short) <= len(word[0]) else word[0]

    def may_cancel(self, folded: str) -> bool:
        return bool(self._cancels.find(folded))

    def position(self, folded: str, count: int) -> int | None:
        """Which of so many options a message such as "the second one" or 第二个 picks."""
        hits = self._positions.longest(folded)
        if len(hits) != 1:
            return None
        gist = self.gist(folded, [(hits[0].start, hits[0].end)])
        kind = hits[0].values[0]
        place = count - 1 if kind == "last" else POSITIONS.index(kind)
        refused = "rejection" in gist.kinds or "unsure" in gist.kinds
        return None if gist.rest or refused or place >= count else place


def _in_context(folded: str, hit: Hit[str]) -> Hit[str]:
    """还是 corrects at the start of a clause, and is "or" after a word: 海淀还是丰台."""
    if "alternative" not in hit.values or "change" not in hit.values:
        return hit
    before = folded[max(hit.start - 2, 0) : hit.start]
    is_or = len(before) == 2 and all(c.isalnum() or c == "|" for c in before)
    return hit._replace(values=("alternative" if is_or else "change",))
