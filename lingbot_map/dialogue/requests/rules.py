"""A block prefix, a negation or an undoing verb says that a skill is not wanted."""

from collections.abc import Sequence
from dataclasses import replace

from lingbot_map.dialogue.requests.manner import Manner, manner_of
from lingbot_map.dialogue.requests.ranker import Ranker
from lingbot_map.dialogue.requests.request import NEAR_CERTAIN, Request, Scope, evidence_of
from lingbot_map.dialogue.skill import Skill
from lingbot_map.matching.ranking import Candidate, Ranking
from lingbot_map.text.folding import Span, Text, blank, fold, words_of
from lingbot_map.text.grammar import Grammar
from lingbot_map.text.lexicon import Lexicon
from lingbot_map.text.phrases import PhraseIndex

_BLOCKED_DOUBT = 0.3  # a block prefix leaves this share of the doubt about its skill
_PLAUSIBLE = 0.25
_NAMES = ("alias", "keyword")


class Rules:
    def __init__(self, ranker: Ranker, grammar: Grammar, lexicon: Lexicon) -> None:
        self._ranker = ranker
        self._skills = ranker.skills
        self._grammar = grammar
        self._courtesies = lexicon.index("polite_before", "filler")
        self._block_prefixes = PhraseIndex(
            (variant, skill.id)
            for skill in ranker.skills.values()
            for prefix in map(fold, skill.spec.block_prefixes)
            for variant in {prefix, prefix.replace("'", "")}
        )
        self._manners: dict[str, Manner] = {}

    def read(self, text: Text, scope: Scope) -> Request:
        """One clause, through every layer."""
        if alias := self._ranker.whole_alias(text, scope):
            return alias
        request = self._ranker.rank(text, scope)
        spoken = blank(text.folded, request.free_text, " ")
        skill = self._skills.get(request.skill)
        is_named = bool(skill and (skill.spec.aliases or skill.spec.positive_keywords))
        if self._grammar.is_plain(spoken) and not is_named:
            return self._blocked(request, spoken, scope) or self._reversed(request, spoken)
        shape = self._grammar.shape(spoken)
        if shape.negator or shape.undoing:
            # "Stop & Shop" as a payee negates nothing.
            shape = self._grammar.shape(blank(spoken, scope.filler.value_spans(text)))
        if blocked := self._blocked(request, spoken, scope):
            return blocked
        if shape.negator:
            return self._negated(request, spoken, shape.negator, scope)
        if shape.undoing:
            return self._undone(request, spoken, shape.undoing, scope)
        if shape.negative and self._is_no_and_alias(text, shape.negative, scope):
            return self._negated(request, spoken, (0, shape.negative), scope)
        aliases = map(fold, request.evidence("alias")) if shape.negative else ()
        if any(spoken.find(alias) >= (shape.negative or 0) for alias in aliases):
            return replace(request, doubtful=True)
        # A name or a value makes a match sure, though the sentence may only be about the thing.
        talks_about = shape.report or (shape.inquiry and is_named)
        if talks_about and self._manner(request.skill).is_unlike(shape, spoken):
            return replace(request, doubtful=True)
        return self._reversed(request, spoken)

    def undoes(self, name: str) -> bool:
        return self._manner(name).undoes

    def _manner(self, name: str) -> Manner:
        if name not in self._manners:
            self._manners[name] = manner_of(self._skills.get(name), self._grammar)
        return self._manners[name]

    def _is_no_and_alias(self, text: Text, end: int, scope: Scope) -> bool:
        """Whether it is "no substitutions", and not "no check my balance" with its comma lost."""
        rest = text.slice(end, len(text.folded))
        if self._ranker.cues.gist(text.folded[:end]).rest or not rest.folded.startswith(" "):
            return False
        return (
            bool(self._ranker.whole_alias(rest, scope))
            and not self._grammar.shape(rest.folded).verb
        )

    def _blocked(self, request: Request, spoken: str, scope: Scope) -> Request | None:
        hits = self._block_prefixes.longest(spoken)
        if not hits:
            return None
        start, end, owners = hits[0]
        courtesies = [(hit.start, hit.end) for hit in self._courtesies.find(spoken[:start])]
        if words_of(blank(spoken[:start], courtesies)):
            return None
        # A prefix of a verb and its object names its skill, unless the rest names another.
        names = not self._grammar.shape(spoken[start:end]).hollow
        unrivalled = names and request.confidence < _PLAUSIBLE
        alone = len(owners) == 1 and (unrivalled or not self._ranker.cues.gist(spoken[end:]).rest)
        rankings = [request.ranking, self._ranker.without(spoken, [(0, end)], scope)]
        # Several skills may have the same prefix, so the rest must point to this one.
        for name in owners:
            chance = self._chance_of_topic(name, rankings)
            pair = (name, self._skills[name].spec.negated)
            leads = any(c.skill in pair for ranking in rankings for c in ranking.candidates[:1])
            if name not in scope.excluded and (alone or (leads and chance >= _PLAUSIBLE)):
                doubt = 0 if alone else (1 - chance) * _BLOCKED_DOUBT
                return replace(
                    request,
                    text=request.text.without([(start, end)]),
                    candidates=[Candidate(name, min(1 - doubt, NEAR_CERTAIN))],
                    negation=f"block prefix {spoken[start:end]}",
                )
        return None

    def _negated(self, request: Request, spoken: str, negator: Span, scope: Scope) -> Request:
        rest = self._ranker.without(spoken, [negator], scope)
        named = Request(request.text, rest, rest.candidates)
        skill = self._skills.get(named.skill)
        # "I don't want this account" is a request where the skill's nearest example reads so too.
        phrases = map(fold, request.evidence("vector", *_NAMES))
        if any(self._grammar.shape(phrase).negator for phrase in phrases):
            if named.skill == request.skill and named.confidence < 1:
                return replace(request, text=request.text.without([negator]))
            if named.skill != request.skill and not (skill and skill.spec.negated == request.skill):
                return replace(request, doubtful=named.confidence >= self._ranker.confirm)
        if named.confidence < min(self._ranker.confirm, request.confidence):
            named = request
        candidates = self._pooled(named.candidates, [rest, request.ranking])
        undoing = self._grammar.shape(blank(spoken, [negator], " ")).undoing
        if candidates and not undoing:
            candidates[0] = self._switched_on(candidates[0])
        return replace(
            request,
            text=request.text.without([negator]),
            candidates=candidates,
            negation=f"negated by {spoken[slice(*negator)]}",
            twice=bool(undoing and candidates and not self.undoes(candidates[0].skill)),
        )

    def _undone(self, request: Request, spoken: str, undoing: Span, scope: Scope) -> Request:
        skill = self._skills.get(request.skill)
        if skill is None:
            return request
        verb = spoken[slice(*undoing)]
        candidates = list(request.candidates)
        if self._has_verb(skill, verb):
            # 把暖气关了 names the heater, however much it sounds like turning off something else.
            named = [c for c in candidates[1:] if evidence_of(c, *_NAMES)]
            own = request.evidence(*_NAMES) or self._knows_the_thing(
                skill, blank(spoken, [undoing])
            )
            if not named or own or self.undoes(named[0].skill):
                return self._among_undoers(request)
            candidates = named
        elif not skill.spec.negated and (rival := self._undoing_rival(request)):
            return replace(request, candidates=[rival], doubtful=True)
        rest = self._ranker.without(spoken, [undoing], scope)
        pooled = self._pooled(candidates, [rest, request.ranking])
        if candidates[0].skill != skill.id and pooled[0].confidence < self._ranker.confirm:
            return request
        return replace(request, candidates=pooled, negation=f"undone by {verb}")

    def _reversed(self, request: Request, spoken: str) -> Request:
        """A prefix can undo a verb too, as that of "unfreeze" does."""
        if skill := self._skills.get(request.skill):
            for word, undone in self._grammar.opposites(spoken):
                if undone in skill.words and word not in skill.words:
                    asks = self._grammar.shape(spoken).question  # "is it unlocked?"
                    return request if asks else replace(request, negation=f"undone by {word}")
        return request

    def _has_verb(self, skill: Skill, verb: str) -> bool:
        return self.undoes(skill.id) or any(verb in phrase for phrase in skill.phrases)

    def _among_undoers(self, request: Request) -> Request:
        """The verb rules out the skill that switches the same thing on, whose share it inherits."""
        best, *others = request.candidates
        names = set(evidence_of(best, *_NAMES))
        twins = [
            other
            for other in others
            if self._is_opposite(other.skill, best.skill)
            or (names.intersection(evidence_of(other, *_NAMES)) and not self.undoes(other.skill))
        ]
        if not twins:
            return request
        chance = min(best.confidence + sum(twin.confidence for twin in twins), NEAR_CERTAIN)
        rest = [other for other in others if other not in twins]
        return replace(request, candidates=[replace(best, confidence=chance), *rest])

    def _knows_the_thing(self, skill: Skill, rest: str) -> bool:
        """Whether its phrases have most of these words, as "cancel an order" has "my order"."""
        words = self._ranker.cues.gist(rest).rest
        return 3 * sum(word in skill.words for word in words) >= 2 * len(words)

    def _undoing_rival(self, request: Request) -> Candidate | None:
        names = set(request.evidence(*_NAMES))
        for other in request.candidates[1:]:
            same_thing = not names or names.intersection(evidence_of(other, *_NAMES))
            if other.confidence >= _PLAUSIBLE and same_thing and self.undoes(other.skill):
                chance = min(request.confidence + other.confidence, NEAR_CERTAIN)
                return replace(other, confidence=chance)
        return None

    def _is_opposite(self, name: str, other: str) -> bool:
        return name in self._skills and self._skills[name].spec.negated == other

    def _switched_on(self, candidate: Candidate) -> Candidate:
        """With no undoing verb, "no more alerts" negates the alerts and not their `negated`."""
        if self.undoes(candidate.skill):
            for name in self._skills:
                if self._is_opposite(name, candidate.skill) and not self.undoes(name):
                    return replace(candidate, skill=name)
        return candidate

    def _pooled(
        self, candidates: Sequence[Candidate], rankings: Sequence[Ranking]
    ) -> list[Candidate]:
        return [
            replace(c, confidence=min(self._chance_of_topic(c.skill, rankings), NEAR_CERTAIN))
            for c in candidates
        ]

    def _chance_of_topic(self, name: str, rankings: Sequence[Ranking]) -> float:
        """A skill and its `negated` rival each other, but both are about the same thing."""
        return max(
            sum(
                c.confidence
                for c in ranking.candidates
                if c.skill == name
                or self._is_opposite(name, c.skill)
                or self._is_opposite(c.skill, name)
            )
            for ranking in rankings
        )
