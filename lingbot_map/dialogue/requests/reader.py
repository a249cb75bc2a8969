"""Parting a message into its requests.

A comma or an "and" parts two requests only if both sides ask for something. Any other part is a
remark or a detail, and stays with its neighbour.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from lingbot_map.dialogue.requests.parts import Part, Parter, may_hold_several, with_borrowed_verb
from lingbot_map.dialogue.requests.ranker import Ranker
from lingbot_map.dialogue.requests.request import Request, Scope, short_of_certain
from lingbot_map.dialogue.requests.rules import Rules
from lingbot_map.text.clauses import quoted_spans
from lingbot_map.text.folding import Text, fold
from lingbot_map.text.grammar import Grammar

MAX_CLAUSES = 24  # past it, the message is read as one request, and confirmed


@dataclass(slots=True, eq=False)
class _Clause:
    part: Part
    request: Request
    joints: set[str]  # to the part before it, or for the first part, to the second


@dataclass(frozen=True, slots=True)
class RequestReader:
    parter: Parter
    ranker: Ranker
    rules: Rules
    grammar: Grammar
    execute: float

    def read(self, text: Text, scope: Scope) -> list[Request]:
        if alias := self.ranker.whole_alias(text, scope):
            return [alias]
        pieces = self.parter.pieces(text, scope.filler)
        if len(pieces) > MAX_CLAUSES:
            return [replace(self.rules.read(text, scope), doubtful=True)]
        joined = len(pieces) > 1 or any(piece.joints for piece in pieces)
        parts = self.parter.parts(text, pieces) if joined else []
        clauses = self._clauses(text, parts, scope) if may_hold_several(parts) else []
        heads = self._heads(clauses, scope)
        if not heads:
            return [self.rules.read(text, scope)]
        bounds = [0, *map(clauses.index, heads[1:]), len(clauses)]
        return [
            self._gather(text, clauses[start:end], head, scope)
            for head, (start, end) in zip(heads, pairwise(bounds), strict=True)
            if not (end < len(clauses) and clauses[end].part.corrects)
        ]

    def _clauses(self, text: Text, parts: list[Part], scope: Scope) -> list[_Clause]:
        clauses: list[_Clause] = []
        for place, part in enumerate(parts):
            before = clauses[-1] if clauses else None
            if before and self._continues_free_text(before, part):
                before.part = self.parter.part(text, before.part.piece._replace(end=part.piece.end))
                before.request = self.rules.read(before.part.text, scope)
            elif before and _takes_back(part, before.part):
                before.request = replace(before.request, negation="negated by the next clause")
            else:
                if before:
                    scope = self._after(before.request.skill, scope)
                joints = parts[min(max(place, 1), len(parts) - 1)].piece.joints
                clauses.append(_Clause(part, self._request(parts, place, scope), joints))
        return clauses

    def _after(self, parent: str, scope: Scope) -> Scope:
        """An `after` skill may follow its parent within one message."""
        skills = self.ranker.skills
        followers = {name for name in scope.excluded if parent in skills[name].spec.after}
        return scope._replace(excluded=scope.excluded - followers) if followers else scope

    def _continues_free_text(self, before: _Clause, part: Part) -> bool:
        """A reminder's text may hold clauses of its own. Only ", then" ends it."""
        skill = self.ranker.skills.get(before.request.skill)
        if not skill or {"stop", "sequence"} <= part.piece.joints:
            return False
        folded = before.part.text.folded
        spans = [span for span in before.request.free_text if span not in quoted_spans(folded)]
        if not any(end >= len(folded) for _, end in spans):
            return False
        if not (
            part.shape.leads_with_verb or part.shape.question or "sequence" in part.piece.joints
        ):
            return not part.shape.verb or not part.landmark
        texts = [*(folded[start:end] for start, end in spans), *skill.free_texts]
        return 3 * sum(bool(self.grammar.shape(text).verb) for text in texts) >= len(texts)

    def _request(self, parts: list[Part], place: int, scope: Scope) -> Request:
        text = parts[place].text
        alone = self.rules.read(text, scope)
        completed = with_borrowed_verb(parts, place)
        if completed is None:
            return alone
        request = self.rules.read(Text.of(completed), scope)
        if not request.negation:
            if request.skill == alone.skill and alone.confidence >= request.confidence:
                return replace(alone, elided=True)
            if alone.confidence == 1 and request.confidence < self.execute:
                return alone
        return replace(request, text=text, free_text=(), elided=True)

    def _heads(self, clauses: list[_Clause], scope: Scope) -> list[_Clause]:
        """The clauses that are requests of their own."""
        named = any(clause.part.landmark for clause in clauses)
        matched = [
            clause
            for before, clause in pairwise([None, *clauses])
            if clause and self._stands(clause, before, named)
        ]
        if not matched:
            # With no request for them to be remarks on, statements speak for themselves.
            sure = (c for c in clauses if c.request.confidence >= self.execute)
            matched = [clause for clause in sure if clause.part.landmark]
        heads: list[_Clause] = []
        for clause in matched:
            if not heads or self._is_another_request(heads[-1], clause, scope):
                heads.append(clause)
        return [
            clause
            for clause in clauses
            if clause in heads
            or (heads and clause not in matched and self._is_lost(clause, heads, scope))
        ]

    def _stands(self, clause: _Clause, before: _Clause | None, any_named: bool) -> bool:
        part, request = clause.part, clause.request
        if request.likelihood < self.ranker.confirm:
            return False
        if part.shape.condition and not (part.shape.verb or part.shape.negator):
            return False  # "if it rains" asks for no forecast
        if request.negation:
            # The "not salt" of "pepper and not salt" is a detail.
            opening = self.ranker.cues.gist(part.text.folded).opening
            return before is None or part.landmark or "rejection" not in opening
        if request.confidence == 1 or "sequence" in clause.joints:
            return True
        if part.landmark and (part.asks or request.elided or "conjunction" in clause.joints):
            return True
        leans = part.shape.anaphor and before is not None and not before.request.negation
        if leans or (request.confidence < self.execute and not (any_named and part.asks)):
            return False
        if part.asks or request.elided:
            return True
        # "My card was stolen" is a request if the skill's own examples are statements too.
        examples = [self.grammar.shape(fold(example)) for example in request.evidence("vector")]
        states = any(not (example.verb or example.question) for example in examples)
        return any_named and (states or "conjunction" in clause.joints)

    def _is_another_request(self, first: _Clause, second: _Clause, scope: Scope) -> bool:
        """The same skill twice is one request, unless each has its own value for a slot."""
        one, other = first.request, second.request
        if one.skill != other.skill or bool(one.negation) != bool(other.negation):
            return True
        if not second.part.asks or second.part.corrects or one.skill not in self.ranker.skills:
            return False
        earlier, later = (
            {s: v for m in r.mentions(r.skill, scope.filler) for s, v in m.readings.items()}
            for r in (one, other)
        )
        return any(earlier.get(slot, value) != value for slot, value in later.items())

    def _is_lost(self, clause: _Clause, heads: Sequence[_Clause], scope: Scope) -> bool:
        """Whether this part asks for something that no skill does, which the user must be told."""
        part, shape = clause.part, clause.part.shape
        if shape.anaphor or shape.negator or shape.hollow or shape.condition:
            return False
        ordered = "sequence" in part.piece.joints or ("sequence" in clause.joints and part.asks)
        asks = shape.leads_with_verb or (shape.question and part.piece.start > 0)
        listed = len(heads) > 1 and shape.leads_with_verb
        if not (ordered or listed or (asks and "conjunction" in clause.joints)):
            return False
        for head in heads:
            skill = self.ranker.skills.get(head.request.skill)
            if skill and clause.request.skill == skill.id and part.landmark:
                return False
            if skill and (mentions := scope.filler.read(skill.id, part.text)):
                values = [(mention.start, mention.end) for mention in mentions]
                if skill.words.issuperset(self.ranker.cues.gist(part.text.folded, values).rest):
                    return False
        return True

    def _gather(self, text: Text, group: list[_Clause], head: _Clause, scope: Scope) -> Request:
        """A request with the remarks and details around it."""
        request = head.request
        if len(group) == 1 or request.negation or request.likelihood < self.ranker.confirm:
            return request
        start = group[0].part.piece.start
        whole = text.slice(start, group[-1].part.piece.end)
        conditional = any(clause.part.shape.condition for clause in group if clause is not head)
        doubtful = request.doubtful or conditional
        if not head.part.landmark or request.confidence < self.execute:
            # With no name to go by, the other clauses may know better what this one means.
            together = self.ranker.rank(whole, scope)
            named = any(clause.part.landmark for clause in group)
            if not named or (
                together.skill == request.skill and together.confidence > request.confidence
            ):
                return replace(together, doubtful=doubtful)
        shift = head.part.piece.start - start
        return replace(
            request,
            text=whole,
            candidates=short_of_certain(request.candidates),
            free_text=[(left + shift, right + shift) for left, right in request.free_text],
            doubtful=doubtful,
        )


def _takes_back(part: Part, before: Part) -> bool:
    """空调，别开了 and "freeze it. No, don't" negate the clause before. Another verb does not."""
    if not (part.shape.negator and part.shape.hollow):
        return False
    verbs = [p.text.folded[slice(*p.shape.verb)] for p in (part, before) if p.shape.verb]
    return len(verbs) < 2 or verbs[0] in verbs[1] or verbs[1] in verbs[0]
