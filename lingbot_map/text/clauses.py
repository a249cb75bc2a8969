"""Where a message may part into clauses. Whether it does is for the matcher's evidence to say."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lingbot_map.text.folding import HAN, Span, blank, has_han, words_of
from lingbot_map.text.lexicon import Lexicon

_QUOTED = re.compile(
    r"《[^《》]*》|「[^「」]*」|『[^『』]*』|“[^“”]*”|\"[^\"]*\"|(?<![a-z0-9])'[^']+'(?![a-z0-9])"
)
# A point or comma inside 1,200.50 or example.com ends nothing, and nor does that of "a.m." or "Dr."
_STOP = re.compile(
    r"[;!?。\n…—]+|(?<!\d),|,(?!\d)"
    r"|\.(?<!\.[a-z]\.)(?<!\b(?:dr|mr|ms|st)\.)(?<!\bmrs\.)\.*(?![a-z0-9])"
)
_SPACE = re.compile(f"(?<=[{HAN}0-9|]) (?=[{HAN}|])")  # Chinese chat often has it for a comma


class Piece(NamedTuple):
    start: int
    end: int
    joints: set[
        str
    ]  # what parts it from the piece before: stop, sequence, conjunction, contrast, space


def quoted_spans(folded: str) -> list[Span]:
    return [quote.span() for quote in _QUOTED.finditer(folded)]


class Splitter:
    def __init__(self, lexicon: Lexicon) -> None:
        # 别再 and 不要再 hold a conjunction, and part nothing.
        self._joints = lexicon.index("sequence", "conjunction", "contrast", "exclusion", "negator")

    def pieces(self, folded: str, protected: Sequence[Span] = ()) -> list[Piece]:
        """The stretches of words between stops and joining words. None parts a protected span."""
        open_text = blank(folded, protected)
        is_chinese = has_han(folded)
        cuts = [(*stop.span(), "stop") for stop in _STOP.finditer(open_text)]
        cuts += [(*gap.span(), "space") for gap in _SPACE.finditer(open_text) if is_chinese]
        for start, end, (kind, *_) in self._joints.longest(open_text):
            if kind == "exclusion":  # it stays with its clause, to negate it
                cuts.append((start, start, "contrast"))
            elif kind != "negator":
                cuts.append((start, end, kind))
        pieces = []
        position = 0
        joints: set[str] = set()
        for start, end, kind in [*sorted(cuts), (len(folded), len(folded), "stop")]:
            stretch = folded[position:start]
            if words_of(stretch):
                left = position + len(stretch) - len(stretch.lstrip())
                pieces.append(Piece(left, position + len(stretch.rstrip()), joints))
                joints = set()
            joints.add(kind)
            position = end
        return pieces
