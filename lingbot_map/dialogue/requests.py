"""Parting a message into its requests.

A comma or an "and" parts two requests only if both sides ask for something. Any other piece is a
remark or a detail, and stays with its neighbour.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from lingbot_map.dialogue.rules import NEAR_CERTAIN, Request, Rules
from lingbot_map.mapfile.specs import NODE_PREFIX
from lingbot_map.slots.filler import Filler
from lingbot_map.text.clauses import Piece, Splitter, quoted_spans
from lingbot_map.text.folding import Text, fold, words_of
from lingbot_map.text.grammar import Shape
from lingbot_map.text.lexicon import Lexicon
from lingbot_map.text.phrases import PhraseIndex

MAX_CLAUSES = 24  # past it, the message is read as one request, and confirmed


@dataclass(slots=True, eq=False)
class _Part:
    piece: Piece
    text: Text
    shape: Shape
    landmark: bool  # it holds an alias or a keyword
    request: Request | None = None

    @property
    def asks(self) -> bool:
        return bool(self.shape.verb or self.shape.question or self.shape.negator)


class RequestReader:
    def __init__(self, rules: Rules, lexicon: Lexicon, execute: float) -> None:
        self._rules = rules
        self._execute = execute
        self._splitter = Splitter(lexicon)

    @cached_property
    def _landmarks(self) -> PhraseIndex[None]:
        specs = [skill.spec for skill in self._rules.skills.values()]
        return PhraseIndex(
            (fold(phrase), None)
            for spec in specs
            for phrase in (*spec.aliases, *spec.positive_keywords, *spec.block_prefixes)
        )

    def pieces(self, text: Text, filler: Filler) -> list[Piece]:
        """No cut falls inside a quotation, an alias or a value, or between two listed values."""
        pieces = self._splitter.pieces(text.folded, quoted_spans(text.folded))
        if len(pieces) < 2:
            return pieces
        values = filler.value_spans(text)
        protected = [*quoted_spans(text.folded), *values]
        protected += [(hit.start, hit.end) for hit in self._landmarks.find(text.folded)]
        pieces = self._splitter.pieces(text.folded, protected)
        starts, ends = {start for start, _ in values}, {end for _, end in values}
        joined = pieces[:1]
        for piece in pieces[1:]:
            listed = piece.joints == {"conjunction"} and piece.start in starts
            if listed and joined[-1].end in ends:
                joined[-1] = joined[-1]._replace(end=piece.end)
            else:
                joined.append(piece)
        return joined

    def read(self, text: Text, excluded: frozenset[str], filler: Filler) -> list[Request]:
        rules = self._rules
        if alias := rules.whole_alias(text, excluded):
            return [alias]
        pieces = self.pieces(text, filler)
        if len(pieces) > MAX_CLAUSES:
            return [replace(rules.read(text, excluded, filler), doubtful=True)]
        parts = [self._part(text, piece) for piece in pieces] if len(pieces) > 1 else []
        parts = [part for part in parts if not self._is_courtesy(part)]
        if not _may_hold_several(parts):
            return [rules.read(text, excluded, filler)]
        parts = self._read_parts(text, parts, excluded, filler)
        heads = self._heads(parts, filler)
        if not heads:
            return [rules.read(text, excluded, filler)]
        bounds = [0, *(parts.index(head) for head in heads[1:]), len(parts)]
        return [
            self._gather(text, parts[start:end], head, excluded, filler)
            for head, (start, end) in zip(heads, pairwise(bounds), strict=True)
        ]

    def _part(self, text: Text, piece: Piece) -> _Part:
        own = text.slice(piece.start, piece.end)
        landmark = bool(self._landmarks.find(own.folded))
        return _Part(piece, own, self._rules.grammar.shape(own.folded), landmark)

    def _is_courtesy(self, part: _Part) -> bool:
        if part.landmark or part.shape.negator:
            return False
        gist = self._rules.cues.gist(part.text.folded)
        return not gist.rest and not part.shape.verb

    def _read_parts(
        self, text: Text, parts: list[_Part], excluded: frozenset[str], filler: Filler
    ) -> list[_Part]:
        read: list[_Part] = []
        for place, part in enumerate(parts):
            before = read[-1] if read else None
            previous = before.request if before else None
            if before and previous and self._continues_free_text(previous, before, part):
                read[-1] = part = self._part(text, before.piece._replace(end=part.piece.end))
            elif before and previous and part.shape.negator and part.shape.hollow:
                # 空调，别开了
                before.request = replace(previous, negation="negated by the next clause")
                continue
            else:
                read.append(part)
            if previous:
                # An `after` skill may follow its parent within one message.
                skills = self._rules.skills
                excluded -= {
                    n for n in excluded if n in skills and previous.skill in skills[n].spec.after
                }
            part.request = self._read_part(parts, place, part, excluded, filler)
        return read

    def _continues_free_text(self, request: Request, before: _Part, part: _Part) -> bool:
        """A reminder's text may hold clauses of its own. Only ", then" ends it."""
        skill = self._rules.skills.get(request.skill)
        if not skill or {"stop", "sequence"} <= part.piece.joints:
            return False
        quotes = quoted_spans(before.text.folded)
        spans = [span for span in request.free_text if span not in quotes]
        if not any(end >= len(before.text.folded) for _, end in spans):
            return False
        values = [before.text.folded[start:end] for start, end in spans]
        values += [
            fold(example.text[mark.start : mark.end])
            for example in skill.spec.parsed_examples()
            for mark in example.marks
            if skill.types[mark.slot] == "string"
        ]
        return 3 * sum(bool(self._rules.grammar.shape(v).verb) for v in values) >= len(values)

    def _read_part(
        self, parts: list[_Part], place: int, part: _Part, excluded: frozenset[str], filler: Filler
    ) -> Request:
        alone = self._rules.read(part.text, excluded, filler)
        completed = None if part.shape.question else _with_borrowed_verb(parts, place, part)
        if completed is None:
            return alone
        request = self._rules.read(Text.of(completed), excluded, filler)
        same = request.skill == alone.skill and not request.negation
        if same and alone.confidence >= request.confidence:
            return replace(alone, elided=True)
        if alone.confidence == 1 and not request.negation and request.confidence < self._execute:
            return alone
        return replace(request, text=part.text, free_text=[], elided=True)

    def _heads(self, parts: list[_Part], filler: Filler) -> list[_Part]:
        """The parts that are requests of their own."""
        matched = [part for place, part in enumerate(parts) if self._stands(parts, place)]
        if not matched:
            # With no request for them to be remarks on, statements speak for themselves.
            matched = [p for p in parts if p.landmark and _confidence(p) >= self._execute]
        heads: list[_Part] = []
        for part in matched:
            if not heads or _is_another_request(heads[-1], part, filler):
                heads.append(part)
        if not heads:
            return []
        lost = [
            part
            for place, part in enumerate(parts)
            if part not in matched and self._is_lost_request(parts, place, heads, filler)
        ]
        return [part for part in parts if part in heads or part in lost]

    def _stands(self, parts: list[_Part], place: int) -> bool:
        part = parts[place]
        request = part.request
        if request is None or _likelihood(request) < self._rules.confirm:
            return False
        joints = _joints_around(parts, place)
        if request.confidence == 1 or request.negation or "sequence" in joints:
            return True
        if part.landmark:
            return part.asks or request.elided or "conjunction" in joints
        if request.confidence < self._execute or (place and part.shape.anaphor):
            return False
        named_beside = "conjunction" in joints and any(other.landmark for other in parts)
        return part.asks or request.elided or named_beside

    def _is_lost_request(
        self, parts: list[_Part], place: int, heads: list[_Part], filler: Filler
    ) -> bool:
        """Whether this part asks for something that no skill does, which the user must be told."""
        part = parts[place]
        if part.shape.anaphor or part.shape.negator or part.shape.hollow or part.shape.condition:
            return False
        joints = _joints_around(parts, place)
        ordered = "sequence" in part.piece.joints or ("sequence" in joints and part.asks)
        if not (ordered or (part.shape.leads_with_verb and "conjunction" in joints)):
            return False
        for head in heads:
            skill = self._rules.skills.get(head.request.skill if head.request else "")
            if skill and part.request and part.request.skill == skill.id and part.landmark:
                return False
            if skill and (mentions := filler.read(skill.id, part.text)):
                values = [(mention.start, mention.end) for mention in mentions]
                if skill.words.issuperset(self._rules.cues.gist(part.text.folded, values).rest):
                    return False
        return True

    def _gather(
        self, text: Text, group: list[_Part], head: _Part, excluded: frozenset[str], filler: Filler
    ) -> Request:
        """A request with the remarks and details around it."""
        request = head.request
        assert request is not None
        if len(group) == 1 or request.negation or _likelihood(request) < self._rules.confirm:
            return request
        start = group[0].piece.start
        whole = text.slice(start, group[-1].piece.end)
        doubtful = request.doubtful or any(p.shape.condition for p in group if p is not head)
        if not head.landmark or request.confidence < self._execute:
            # With no name to go by, the other clauses may know better what this one means.
            together = self._rules.rank(whole, excluded, filler)
            if together.confidence > request.confidence or not head.landmark:
                return replace(together, doubtful=doubtful)
        shift = head.piece.start - start
        return replace(
            request,
            text=whole,
            candidates=[
                replace(c, confidence=min(c.confidence, NEAR_CERTAIN)) for c in request.candidates
            ],
            free_text=[(left + shift, right + shift) for left, right in request.free_text],
            doubtful=doubtful,
        )


def _may_hold_several(parts: Sequence[_Part]) -> bool:
    """Ranking each part costs a pass of the encoder, which most messages can be spared."""
    if len(parts) < 2:
        return False
    if any(p.landmark or p.shape.negator or "sequence" in p.piece.joints for p in parts):
        return True
    lends_verb = any(
        "conjunction" in right.piece.joints and (left.shape.verb or right.shape.verb)
        for left, right in pairwise(parts)
    )
    return lends_verb or sum(part.asks and not part.shape.anaphor for part in parts) > 1


def _with_borrowed_verb(parts: list[_Part], place: int, part: _Part) -> str | None:
    """关掉灯和空调 turns the 空调 off too, and so does 把空调和灯关掉."""
    if part.shape.verb or part.shape.negator or len(words_of(part.text.folded)) > 8:
        return None
    for lender, borrower in reversed(list(pairwise(parts[: place + 1]))):
        if "conjunction" not in borrower.piece.joints:
            break
        if verb := lender.shape.verb:
            end = verb[1] + lender.text.folded.startswith(" ", verb[1])
            return lender.text.folded[:end] + part.text.folded
    for lender in parts[place + 1 :]:
        if "conjunction" not in lender.piece.joints:
            break
        if (verb := lender.shape.verb) and not lender.shape.leads_with_verb:
            start = min(verb, lender.shape.negator or verb)[0]
            return part.text.folded + lender.text.folded[start:]
    return None


def _is_another_request(first: _Part, second: _Part, filler: Filler) -> bool:
    """The same skill twice is one request, unless each has its own value for a slot."""
    one, other = first.request, second.request
    assert one is not None and other is not None
    if one.skill != other.skill or bool(one.negation) != bool(other.negation):
        return True
    if not second.asks or other.elided:
        return False
    earlier = _values(one, filler)
    return any(earlier.get(slot, value) != value for slot, value in _values(other, filler).items())


def _values(request: Request, filler: Filler) -> dict[str, object]:
    if request.skill.startswith(NODE_PREFIX):
        return {}
    return {
        slot: value
        for mention in request.mentions(request.skill, filler)
        for slot, value in mention.readings.items()
    }


def _joints_around(parts: list[_Part], place: int) -> set[str]:
    """What joins a part to the one before it, or the first part to the second."""
    return parts[max(place, 1)].piece.joints if len(parts) > 1 else set()


def _confidence(part: _Part) -> float:
    return part.request.confidence if part.request else 0.0


def _likelihood(request: Request) -> float:
    """Of the best two skills together: enough for a choice between them."""
    return sum(candidate.confidence for candidate in request.candidates[:2])
