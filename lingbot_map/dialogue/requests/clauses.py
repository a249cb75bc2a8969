"""Reading each part of a message beside its neighbours, which may lend it a verb or own it."""

from dataclasses import dataclass, replace

from lingbot_map.dialogue.requests.parts import Part, Parter, with_borrowed_verb
from lingbot_map.dialogue.requests.ranker import Ranker
from lingbot_map.dialogue.requests.request import Request, Scope, short_of_certain
from lingbot_map.dialogue.requests.rules import Rules
from lingbot_map.text.clauses import quoted_spans
from lingbot_map.text.folding import Text, words_of
from lingbot_map.text.grammar import Grammar


@dataclass(slots=True, eq=False)
class Clause:
    part: Part
    request: Request
    joints: set[str]  # to the part before it, or for the first part, to the second


@dataclass(frozen=True, slots=True)
class ClauseReader:
    parter: Parter
    ranker: Ranker
    rules: Rules
    grammar: Grammar
    execute: float

    def read(self, text: Text, parts: list[Part], scope: Scope) -> list[Clause]:
        clauses: list[Clause] = []
        for place, part in enumerate(parts):
            before = clauses[-1] if clauses else None
            if before and self._continues_free_text(before, part):
                before.part = self.parter.part(text, before.part.piece._replace(end=part.piece.end))
                before.request = self.rules.read(before.part.text, scope)
            elif before and (request := self._with_free_part(text, before, part, scope)):
                before.part = self.parter.part(text, before.part.piece._replace(end=part.piece.end))
                before.request = request
            elif before and _takes_back(part, before.part):
                before.request = replace(before.request, negation="negated by the next clause")
            else:
                if before:
                    scope = self._after(before.request.skill, scope)
                joints = parts[min(max(place, 1), len(parts) - 1)].piece.joints
                clauses.append(Clause(part, self._request(parts, place, scope), joints))
        return clauses

    def _after(self, parent: str, scope: Scope) -> Scope:
        """An `after` skill may follow its parent within one message."""
        followers = self.ranker.followers.get(parent)
        return scope._replace(excluded=scope.excluded - followers) if followers else scope

    def _continues_free_text(self, before: Clause, part: Part) -> bool:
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

    def _with_free_part(
        self, text: Text, before: Clause, part: Part, scope: Scope
    ) -> Request | None:
        """The request before, if this part is its free text and says so: 转800元，备注交电费."""
        skill = self.ranker.skills.get(before.request.skill)
        if skill is None or not skill.free_texts or "sequence" in part.piece.joints:
            return None
        joined = text.slice(before.part.piece.start, part.piece.end)
        start = part.piece.start - before.part.piece.start
        for mention in scope.filler.read(skill.id, joined):
            cue = words_of(joined.folded[start : mention.start])
            if mention.free and cue and skill.words.issuperset(cue):
                free_text = [*before.request.free_text, (mention.start, mention.end)]
                candidates = short_of_certain(before.request.candidates)
                return replace(
                    before.request, text=joined, candidates=candidates, free_text=free_text
                )
        return None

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


def _takes_back(part: Part, before: Part) -> bool:
    """空调，别开了 and "freeze it. No, don't" negate the clause before. Another verb does not."""
    if not (part.shape.negator and part.shape.hollow):
        return False
    verbs = [p.text.folded[slice(*p.shape.verb)] for p in (part, before) if p.shape.verb]
    return len(verbs) < 2 or verbs[0] in verbs[1] or verbs[1] in verbs[0]
