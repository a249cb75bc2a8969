"""The stretches of a message between its stops and joining words, and how each is built."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from lingbot_map.dialogue.skill import Skill
from lingbot_map.slots.filler import Filler
from lingbot_map.text.clauses import Piece, Splitter, quoted_spans
from lingbot_map.text.cues import CORRECTIONS, Cues, Gist
from lingbot_map.text.folding import Text, fold, words_of
from lingbot_map.text.grammar import Grammar, Shape
from lingbot_map.text.lexicon import Lexicon
from lingbot_map.text.phrases import PhraseIndex

_SPAN = 40  # characters that are enough to show a clause
_LONGEST_ELLIPSIS = 8  # words


@dataclass(slots=True, eq=False)
class Part:
    piece: Piece
    text: Text
    shape: Shape
    landmark: bool  # it holds an alias or a keyword
    valued: bool = False  # it holds a listed or typed value
    corrects: bool = False  # "no wait," comes before it

    @property
    def asks(self) -> bool:
        return bool(self.shape.verb or self.shape.question or self.shape.negator)

    @property
    def is_marked(self) -> bool:
        """Whether it must be read on its own, whatever the whole message seems to say."""
        follows = self.corrects or "sequence" in self.piece.joints
        return self.landmark or follows or self.shape.negator is not None


class Parter:
    def __init__(
        self, skills: Iterable[Skill], grammar: Grammar, cues: Cues, lexicon: Lexicon
    ) -> None:
        self._skills = skills
        self._grammar = grammar
        self._cues = cues
        self._splitter = Splitter(lexicon)

    @cached_property
    def _landmarks(self) -> PhraseIndex[None]:
        return PhraseIndex(
            (fold(phrase), None)
            for spec in (skill.spec for skill in self._skills)
            for phrase in (*spec.aliases, *spec.positive_keywords, *spec.block_prefixes)
        )

    def pieces(self, text: Text, filler: Filler) -> list[Piece]:
        """No cut falls inside a quotation, an alias or a value, or between two listed values."""
        quotes = quoted_spans(text.folded)
        pieces = self._splitter.pieces(text.folded, quotes)
        if len(pieces) < 2:
            return pieces
        values = filler.value_spans(text)
        names = [(hit.start, hit.end) for hit in self._landmarks.find(text.folded)]
        if values or names:
            pieces = self._splitter.pieces(text.folded, [*quotes, *values, *names])
        starts, ends = {start for start, _ in values}, {end for _, end in values}
        joined = pieces[:1]
        for piece in pieces[1:]:
            listed = piece.joints == {"conjunction"} and piece.start in starts
            spaced = piece.joints == {"space"} and not self._are_clauses(text, joined[-1], piece)
            if spaced or (listed and joined[-1].end in ends):
                joined[-1] = joined[-1]._replace(end=piece.end)
            else:
                joined.append(piece)
        return joined

    def _are_clauses(self, text: Text, *pieces: Piece) -> bool:
        """A space parts 开灯 关窗, but not 不要 开灯 or 打开 空调."""
        shapes = (self._grammar.shape(text.folded[p.start : p.end][-_SPAN:]) for p in pieces)
        return all(shape.verb and not shape.hollow for shape in shapes)

    def parts(self, text: Text, pieces: Sequence[Piece], filler: Filler) -> list[Part]:
        """Those of the pieces that say more than "thanks" or "no wait"."""
        values = filler.value_spans(text)
        parts = []
        kinds: frozenset[str] = frozenset()
        joints: set[str] = set()
        for piece in pieces:
            part = self.part(text, piece._replace(joints=joints | piece.joints))
            gist = self._cues.gist(part.text.folded)
            if not (gist.rest or part.landmark or part.shape.verb or part.shape.negator):
                kinds, joints = kinds | gist.kinds, part.piece.joints
                continue
            part.valued = any(piece.start <= start < piece.end for start, _ in values)
            adds = "addition" in gist.kinds or part.piece.joints & {"sequence", "conjunction"}
            retracts = not kinds.isdisjoint(CORRECTIONS | {"no"}) or self._replaces(part, gist)
            part.corrects = retracts and not adds
            parts.append(part)
            kinds, joints = frozenset(), set()
        return parts

    def _replaces(self, part: Part, gist: Gist) -> bool:
        """改成 opens a correction and "instead" closes one. "Switch it off" is only a request."""
        if not CORRECTIONS.isdisjoint(gist.closing):
            return True
        if CORRECTIONS.isdisjoint(gist.opening):
            return False
        start, end = gist.spans(CORRECTIONS)[0]
        is_verb = part.shape.verb is not None and part.shape.verb[0] == start
        return not is_verb or self._grammar.shape(part.text.folded[end:]).leads_with_verb

    def part(self, text: Text, piece: Piece) -> Part:
        own = text.slice(piece.start, piece.end)
        return Part(
            piece, own, self._grammar.shape(own.folded), bool(self._landmarks.find(own.folded))
        )


def may_hold_several(parts: Sequence[Part]) -> bool:
    """Ranking each part costs a pass of the encoder, which most messages can be spared."""
    if len(parts) < 2:
        return any(part.landmark for part in parts)
    if any(part.is_marked for part in parts):
        return True
    lends_verb = any(
        "conjunction" in right.piece.joints and (left.shape.verb or right.shape.verb)
        for left, right in pairwise(parts)
    )
    return lends_verb or sum(p.valued or (p.asks and not p.shape.anaphor) for p in parts) > 1


def with_borrowed_verb(parts: Sequence[Part], place: int) -> str | None:
    """关掉灯和空调 turns the 空调 off too, and so does 把空调和灯关掉."""
    part = parts[place]
    if part.asks or len(words_of(part.text.folded)) > _LONGEST_ELLIPSIS:
        return None
    for lender, borrower in reversed(list(pairwise(parts[: place + 1]))):
        if "conjunction" not in borrower.piece.joints:
            break
        if verb := lender.shape.verb:
            end = verb[1] + lender.text.folded.startswith(" ", verb[1])
            particle = lender.shape.undoing if lender.shape.undoing != verb else None
            ending = f" {lender.text.folded[slice(*particle)]}" if particle else ""
            return lender.text.folded[:end] + part.text.folded + ending
    for lender in parts[place + 1 :]:
        if "conjunction" not in lender.piece.joints:
            break
        if (verb := lender.shape.verb) and not lender.shape.leads_with_verb:
            start = min(verb, lender.shape.negator or verb)[0]
            return part.text.folded + lender.text.folded[start:]
    return None
