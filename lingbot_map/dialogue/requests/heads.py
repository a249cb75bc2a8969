"""Which clauses of a message are requests of their own.

A comma or an "and" parts two requests only if both sides ask for something. Any other clause is a
remark or a detail, and stays with its neighbour.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from lingbot_map.dialogue.requests.clauses import Clause
from lingbot_map.dialogue.requests.ranker import Ranker
from lingbot_map.dialogue.requests.request import Scope
from lingbot_map.slots.base import spans_of
from lingbot_map.text.folding import fold
from lingbot_map.text.grammar import Grammar


@dataclass(frozen=True, slots=True)
class HeadFinder:
    ranker: Ranker
    grammar: Grammar
    execute: float

    def find(self, clauses: list[Clause], scope: Scope) -> list[Clause]:
        named = any(clause.part.landmark for clause in clauses)
        matched = [
            clause
            for before, clause in pairwise([None, *clauses])
            if clause and self._stands(clause, before, named)
        ]
        if all(clause.request.negation for clause in matched):
            # With no request for them to be remarks on, statements speak for themselves.
            matched = [
                c
                for c in clauses
                if c in matched
                or ((c.part.landmark or c.part.valued) and c.request.confidence >= self.execute)
            ]
        heads: list[Clause] = []
        for clause in matched:
            if not heads or self._is_another_request(heads[-1], clause, scope):
                heads.append(clause)
        return [
            clause
            for clause in clauses
            if clause in heads
            or (heads and clause not in matched and self._is_lost(clause, heads, scope))
        ]

    def _stands(self, clause: Clause, before: Clause | None, any_named: bool) -> bool:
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
        if part.valued and "conjunction" in clause.joints and not part.shape.anaphor:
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

    def _is_another_request(self, first: Clause, second: Clause, scope: Scope) -> bool:
        """The same skill twice is one request, unless each has its own value for a slot."""
        one, other = first.request, second.request
        if one.skill != other.skill or bool(one.negation) != bool(other.negation):
            return True
        if not (second.part.asks or second.part.landmark) or second.part.corrects:
            return False
        earlier, later = one.values(scope.filler), other.values(scope.filler)
        return any(earlier.get(slot, value) != value for slot, value in later.items())

    def _is_lost(self, clause: Clause, heads: Sequence[Clause], scope: Scope) -> bool:
        """Whether this part asks for something that no skill does, which the user must be told."""
        part, shape = clause.part, clause.part.shape
        if shape.anaphor or shape.negator or shape.hollow or shape.condition:
            return False
        ordered = "sequence" in part.piece.joints or ("sequence" in clause.joints and part.asks)
        asks = shape.leads_with_verb or (shape.question and part.piece.start > 0)
        listed = len(heads) > 1 and shape.leads_with_verb
        if not (ordered or listed or (asks and clause.joints & {"conjunction", "contrast"})):
            return False
        for head in heads:
            skill = self.ranker.skills.get(head.request.skill)
            if skill and clause.request.skill == skill.id and part.landmark:
                return False
            if skill and (mentions := scope.filler.read(skill.id, part.text)):
                values = spans_of(mentions)
                if skill.words.issuperset(self.ranker.cues.gist(part.text.folded, values).rest):
                    return False
        return True
