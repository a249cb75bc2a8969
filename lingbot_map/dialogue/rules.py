"""Ranking one clause under the rules: free text is not matched, and a negation runs nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from lingbot_map.dialogue.skill import Skill
from lingbot_map.matching.matcher import Matcher
from lingbot_map.matching.ranking import Candidate, Ranking
from lingbot_map.slots.base import Mention
from lingbot_map.slots.filler import Filler
from lingbot_map.text.clauses import quoted_spans
from lingbot_map.text.cues import Cues
from lingbot_map.text.folding import Span, Text, blank, fold, words_of
from lingbot_map.text.grammar import Grammar, Shape
from lingbot_map.text.lexicon import Lexicon
from lingbot_map.text.phrases import PhraseIndex

NEAR_CERTAIN = 0.99  # only a whole alias reaches 1.0
USUAL_LIMIT = 5  # candidates in a ranking
_REMEMBERED_RANKINGS = 1024
_MAX_FRAMES = 2
_BLOCKED_DOUBT = 0.3  # a block prefix leaves this share of the doubt about its skill
_PLAUSIBLE = 0.25


@dataclass(slots=True)
class Request:
    """A clause and what it asks for. Requests are cached, so nothing changes one."""

    text: Text
    ranking: Ranking
    candidates: Sequence[Candidate]
    negation: str | None = None  # the rule that says that the best candidate is not wanted
    twice: bool = False  # "don't stop the alerts" is no request to stop them either
    doubtful: bool = False  # to be confirmed, however well it matches
    free_text: list[Span] = field(default_factory=list)
    elided: bool = False  # it borrowed its verb from a neighbour
    _mentions: dict[str, list[Mention]] = field(default_factory=dict, init=False)

    def mentions(self, skill: str, filler: Filler) -> list[Mention]:
        """The clause's values for this skill's slots, by the filler that it was read with."""
        if skill not in self._mentions:
            self._mentions[skill] = filler.read(skill, self.text)
        return self._mentions[skill]

    @property
    def skill(self) -> str:
        return self.candidates[0].skill if self.candidates else ""

    @property
    def confidence(self) -> float:
        return self.candidates[0].confidence if self.candidates else 0.0


class Rules:
    def __init__(
        self,
        skills: Mapping[str, Skill],
        matcher: Matcher,
        grammar: Grammar,
        cues: Cues,
        lexicon: Lexicon,
        confirm: float,
    ) -> None:
        self.skills = skills
        self.grammar = grammar
        self.cues = cues
        self.confirm = confirm
        self._matcher = matcher
        self._rank = lru_cache(_REMEMBERED_RANKINGS)(matcher.rank)
        self._courtesies = lexicon.index("polite_before", "filler")
        self._block_prefixes = PhraseIndex(
            (variant, skill.id)
            for skill in skills.values()
            for prefix in map(fold, skill.spec.block_prefixes)
            for variant in {prefix, prefix.replace("'", "")}
        )

    def whole_alias(self, text: Text, excluded: frozenset[str]) -> Request | None:
        found = tuple(c for c in self._matcher.whole_alias(text.folded) if c.skill not in excluded)
        return Request(text, Ranking(found, "alias"), found) if found else None

    def read(self, text: Text, excluded: frozenset[str], filler: Filler) -> Request:
        """The whole of layers 1 to 4."""
        if alias := self.whole_alias(text, excluded):
            return alias
        request = self.rank(text, excluded, filler)
        spoken = blank(text.folded, request.free_text, " ")
        shape = self.grammar.shape(spoken)
        if shape.negator or shape.undoing:
            # 别克 as a brand and "Stop & Shop" as a payee negate nothing.
            shape = self.grammar.shape(blank(spoken, filler.value_spans(text)))
        return (
            self._blocked(request, spoken, excluded)
            or (shape.negator and self._negated(request, spoken, shape.negator, excluded))
            or self._undone(request, spoken, shape, excluded)
            or request
        )

    def rank(self, text: Text, excluded: frozenset[str], filler: Filler) -> Request:
        """Rank the clause without its quoted text, and without its free text if it has any."""
        quotes = quoted_spans(text.folded)
        unquoted = _cut(text.folded, quotes)
        if not words_of(unquoted):  # a message that is all in quotes is no quotation
            quotes, unquoted = [], text.folded
        whole = self._rank(unquoted, excluded)
        frames = [frame for frame in filler.framed(text) if frame[0] not in excluded]
        for span in list(dict.fromkeys(frame[1:] for frame in frames))[:_MAX_FRAMES]:
            frame = _cut(text.folded, [*quotes, span])
            framed = _short_of_certain(self._rank(frame, excluded))
            best = framed.candidates[0] if framed.candidates else None
            if not best or (best.skill, *span) not in frames or best.confidence < self.confirm:
                continue
            rival = whole.candidates[0] if whole.candidates else best
            if rival.skill == best.skill:
                framed = framed if best.confidence >= rival.confidence else whole
            elif rival.confidence >= self.confirm and self._explains(rival.skill, frame):
                continue  # "play the news" is no song
            return Request(text, framed, framed.candidates, free_text=[*quotes, span])
        whole = _short_of_certain(whole) if quotes else whole
        return Request(text, whole, whole.candidates, free_text=quotes)

    def undoes(self, skill: Skill) -> bool:
        """Whether stopping or removing something is what this skill is for."""
        return any(self.grammar.shape(phrase).undoing for phrase in skill.phrases)

    def _explains(self, name: str, frame: str) -> bool:
        words = self.cues.gist(frame).rest
        known = self.skills[name].words if name in self.skills else frozenset()
        return 2 * sum(word in known for word in words) >= len(words)

    def _blocked(self, request: Request, spoken: str, excluded: frozenset[str]) -> Request | None:
        for start, end, owners in self._block_prefixes.longest(spoken)[:1]:
            courtesies = [(hit.start, hit.end) for hit in self._courtesies.find(spoken[:start])]
            if words_of(blank(spoken[:start], courtesies)):
                continue
            rest = _cut(spoken, [(0, end)])
            alone = len(owners) == 1 and not self.cues.gist(rest).rest
            rankings = [request.ranking] if alone else [request.ranking, self._rank(rest, excluded)]
            for name in owners:
                pair = (name, self.skills[name].spec.negated)
                chance = max(_share(ranking, pair) for ranking in rankings)
                leads = any(c.skill in pair for r in rankings for c in r.candidates[:1])
                if name not in excluded and (alone or (leads and chance >= _PLAUSIBLE)):
                    sure = NEAR_CERTAIN if alone else 1 - (1 - chance) * _BLOCKED_DOUBT
                    return replace(
                        request,
                        text=request.text.without([(start, end)]),
                        candidates=[Candidate(name, min(sure, NEAR_CERTAIN))],
                        negation=f"block prefix {spoken[start:end]}",
                    )
        return None

    def _negated(
        self, request: Request, spoken: str, negator: Span, excluded: frozenset[str]
    ) -> Request | None:
        rest = _cut(spoken, [negator])
        unwanted = self._rank(rest, excluded)
        named = unwanted.candidates[0] if unwanted.candidates else Candidate("", 0.0)
        skill = self.skills.get(named.skill)
        if self._is_worded_negatively(request) and not (
            skill and skill.spec.negated == request.skill
        ):
            if named.skill == request.skill and unwanted.layer != "alias":
                return request
            if named.skill != request.skill:
                return replace(request, doubtful=named.confidence >= self.confirm)
        candidates = list(self._as_turned_off(unwanted, request.ranking))
        skill = self.skills.get(candidates[0].skill) if candidates else None
        return replace(
            request,
            text=request.text.without([negator]),
            candidates=candidates,
            negation=f"negated by {spoken[slice(*negator)]}",
            twice=bool(skill and self.grammar.shape(rest).undoing and not self.undoes(skill)),
        )

    def _is_worded_negatively(self, request: Request) -> bool:
        """Whether its skill's nearest phrase is negated too, as "I don't want this account" is."""
        evidence = request.candidates[0].evidence if request.candidates else ()
        return any(self.grammar.shape(fold(reason.detail)).negator for reason in evidence)

    def _as_turned_off(self, unwanted: Ranking, literal: Ranking) -> Iterator[Candidate]:
        """A skill and its `negated` rival each other, but both point to the same wish."""
        ranking = max(unwanted, literal, key=lambda r: sum(c.confidence for c in r.candidates[:1]))
        candidates = (unwanted if _share(unwanted) >= self.confirm else ranking).candidates
        for candidate in candidates:
            skill = self.skills.get(candidate.skill)
            pair = (candidate.skill, skill and skill.spec.negated)
            chance = max(_share(unwanted, pair), _share(literal, pair))
            yield replace(candidate, confidence=min(chance, NEAR_CERTAIN))

    def _undone(
        self, request: Request, spoken: str, shape: Shape, excluded: frozenset[str]
    ) -> Request | None:
        skill = self.skills.get(request.skill)
        if skill is None:
            return None
        if not shape.undoing:
            for word, undone in self.grammar.opposites(spoken):
                if undone in skill.words and word not in skill.words:
                    return replace(request, negation=f"undone by {word}")
            return None
        verb = spoken[slice(*shape.undoing)]
        if self.undoes(skill) or any(verb in phrase for phrase in skill.phrases):
            return None
        if not skill.spec.negated:
            for other in request.candidates[1:]:
                rival = self.skills.get(other.skill)
                if rival and other.confidence >= _PLAUSIBLE and self.undoes(rival):
                    chance = min(request.confidence + other.confidence, NEAR_CERTAIN)
                    offer = replace(other, confidence=chance)
                    return replace(request, candidates=[offer], doubtful=True)
        unwanted = self._rank(_cut(spoken, [shape.undoing]), excluded)
        candidates = list(self._as_turned_off(unwanted, request.ranking))
        agreed = candidates and candidates[0].skill == skill.id
        return replace(
            request,
            candidates=candidates if agreed else request.candidates,
            negation=f"undone by {verb}",
        )


def _cut(folded: str, spans: Sequence[Span]) -> str:
    return " ".join(blank(folded, spans, "\0").replace("\0", "").split())


def _share(ranking: Ranking, skills: Sequence[object] | None = None) -> float:
    """The chance of these skills together, or of the best one."""
    if skills is None:
        return sum(candidate.confidence for candidate in ranking.candidates[:1])
    return sum(c.confidence for c in ranking.candidates if c.skill in skills)


def _short_of_certain(ranking: Ranking) -> Ranking:
    """What is left of a message may be an alias, but the message is not."""
    if ranking.layer != "alias":
        return ranking
    capped = tuple(replace(c, confidence=NEAR_CERTAIN) for c in ranking.candidates)
    return ranking._replace(candidates=capped)
