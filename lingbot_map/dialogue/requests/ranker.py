"""Ranking one clause. Quoted text and a free-text slot's value take no part."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from lingbot_map.dialogue.requests.request import Request, Scope, short_of_certain
from lingbot_map.dialogue.skill import Skill
from lingbot_map.matching.matcher import Matcher
from lingbot_map.matching.ranking import Ranking
from lingbot_map.text.clauses import quoted_spans
from lingbot_map.text.cues import Cues
from lingbot_map.text.folding import Span, Text, blank, words_of

_REMEMBERED_RANKINGS = 1024
_MAX_FRAMES = 2  # each costs a pass of the encoder
_SURE = 0.95


class Ranker:
    def __init__(
        self, skills: Mapping[str, Skill], matcher: Matcher, cues: Cues, confirm: float
    ) -> None:
        self.skills = skills
        self.cues = cues
        self.confirm = confirm
        self.followers: dict[str, set[str]] = {}  # by parent: the skills that come `after` it
        for skill in skills.values():
            for parent in skill.spec.after:
                self.followers.setdefault(parent, set()).add(skill.id)
        self._matcher = matcher
        self._rank = lru_cache(_REMEMBERED_RANKINGS)(matcher.rank)

    def whole_alias(self, text: Text, scope: Scope) -> Request | None:
        found = tuple(
            c for c in self._matcher.whole_alias(text.folded) if c.skill not in scope.excluded
        )
        return Request(text, Ranking(found, "alias"), found) if found else None

    def without(self, folded: str, spans: Sequence[Span], scope: Scope) -> Ranking:
        folded = _cut(folded, spans)
        if scope.has_own_entities and not self._matcher.whole_alias(folded):
            folded = scope.filler.generalise(folded)
        return self._rank(folded, scope.excluded)

    def rank(self, text: Text, scope: Scope) -> Request:
        quotes = quoted_spans(text.folded)
        if quotes and not words_of(blank(text.folded, quotes)):
            quotes = []  # a message that is all in quotes is no quotation
        ranking = self.without(text.folded, quotes, scope)
        candidates = short_of_certain(ranking.candidates) if quotes else ranking.candidates
        whole = Request(text, ranking, candidates, free_text=quotes)
        frames = [frame for frame in scope.filler.framed(text) if frame[0] not in scope.excluded]
        for span in list(dict.fromkeys(frame[1:] for frame in frames))[:_MAX_FRAMES]:
            free_text = [*quotes, span]
            if whole.confidence >= _SURE and (whole.skill, *span) in frames:
                return Request(text, ranking, candidates, free_text=free_text)
            bare = self.without(text.folded, free_text, scope)
            framed = Request(text, bare, short_of_certain(bare.candidates), free_text=free_text)
            if (framed.skill, *span) not in frames or framed.confidence < self.confirm:
                continue
            if whole.skill == framed.skill and whole.confidence > framed.confidence:
                return Request(text, ranking, candidates, free_text=free_text)
            if whole.skill == framed.skill or not self._explains(whole, free_text):
                return framed
        return whole

    def _explains(self, rival: Request, free_text: Sequence[Span]) -> bool:
        """Whether the words around the text are this skill's too: "play the news" is no song."""
        if rival.likelihood < self.confirm or rival.skill not in self.skills:
            return False
        words = self.cues.gist(rival.text.folded, free_text).rest
        known = self.skills[rival.skill].words
        return 2 * sum(word in known for word in words) >= len(words)


def _cut(folded: str, spans: Sequence[Span]) -> str:
    if spans:
        folded = blank(folded, spans, "\0").replace("\0", "")
    return " ".join(folded.split())
