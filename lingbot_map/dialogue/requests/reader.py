"""Parting a message into its requests."""

from dataclasses import replace
from itertools import pairwise

from lingbot_map.dialogue.requests.clauses import Clause, ClauseReader
from lingbot_map.dialogue.requests.heads import HeadFinder
from lingbot_map.dialogue.requests.parts import Part, Parter, may_hold_several
from lingbot_map.dialogue.requests.ranker import Ranker
from lingbot_map.dialogue.requests.request import Request, Scope, short_of_certain
from lingbot_map.dialogue.requests.rules import Rules
from lingbot_map.text.folding import Text
from lingbot_map.text.grammar import Grammar

MAX_CLAUSES = 24  # past it, the message is read as one request, and confirmed


class RequestReader:
    def __init__(
        self, parter: Parter, ranker: Ranker, rules: Rules, grammar: Grammar, execute: float
    ) -> None:
        self.parter, self.ranker, self.rules, self.execute = parter, ranker, rules, execute
        self._clauses = ClauseReader(parter, ranker, rules, grammar, execute)
        self._heads = HeadFinder(ranker, grammar, execute)

    def read(self, text: Text, scope: Scope) -> list[Request]:
        if alias := self.ranker.whole_alias(text, scope):
            return [alias]
        pieces = self.parter.pieces(text, scope.filler)
        if len(pieces) > MAX_CLAUSES:
            return [replace(self.rules.read(text, scope), doubtful=True)]
        joined = len(pieces) > 1 or any(piece.joints for piece in pieces)
        parts = self.parter.parts(text, pieces, scope.filler) if joined else []
        if not may_hold_several(parts) or self._is_all_about_one_skill(text, parts, scope):
            return [self.rules.read(text, scope)]
        clauses = self._clauses.read(text, parts, scope)
        heads = self._heads.find(clauses, scope)
        if not heads or self._reads_better_whole(text, heads, scope):
            return [self.rules.read(text, scope)]
        bounds = [0, *map(clauses.index, heads[1:]), len(clauses)]
        return [
            self._gather(text, clauses[start:end], head, scope)
            for head, (start, end) in zip(heads, pairwise(bounds), strict=True)
            if not (end < len(clauses) and clauses[end].part.corrects)
        ]

    def _is_all_about_one_skill(self, text: Text, parts: list[Part], scope: Scope) -> bool:
        """Where nothing marks a second request, each part may be in the words of the first."""
        if any(part.is_marked or part.valued or part.shape.condition for part in parts):
            return False
        whole = self.ranker.rank(text, scope)
        if whole.confidence < self.execute or whole.skill not in self.ranker.skills:
            return False
        known = self.ranker.skills[whole.skill].words
        contents = (self.ranker.cues.gist(part.text.folded).rest for part in parts)
        return all(2 * sum(word in known for word in words) > len(words) for words in contents)

    def _reads_better_whole(self, text: Text, heads: list[Clause], scope: Scope) -> bool:
        """In "can I swap butter and oil", a borrowed verb makes a request that nobody meant."""
        if not any(head.request.elided and not head.part.landmark for head in heads):
            return False
        whole = self.ranker.rank(text, scope)
        meant = {head.request.skill for head in heads if head.request.confidence >= self.execute}
        return whole.confidence >= self.execute and whole.skill not in meant

    def _gather(self, text: Text, group: list[Clause], head: Clause, scope: Scope) -> Request:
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
