"""Ranks a map's skills for one clause."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from lingbot_map.encoders.base import Encoder, Floats
from lingbot_map.encoders.cache import Halves, map_vectors
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.matching.chances import Chances, narrowed, pooled, shown
from lingbot_map.matching.clues import Clues, Reading
from lingbot_map.matching.confidence import BACKGROUND, Contest, contest, networks
from lingbot_map.matching.corpus import Corpus, background_rows
from lingbot_map.matching.guesses import Guesses
from lingbot_map.matching.index import (
    STATIC,
    WORDS,
    Index,
    Mask,
    Neighbourhood,
    Query,
    Tier,
    joined,
)
from lingbot_map.matching.ranking import Candidate, Evidence, Layer, Ranking
from lingbot_map.matching.values import Rewording
from lingbot_map.matching.words import spellings, words_of
from lingbot_map.text.folding import bare, blank, fold
from lingbot_map.text.lexicon import Lexicon, language_data
from lingbot_map.text.phrases import PhraseIndex

_SURE_WITHOUT_TRANSFORMER = 0.96
_PROMISING_LEAD = 0.08  # with less, the static tier is hardly ever that sure
_SURE_ENOUGH = 0.9  # to need no second look
_OPEN_CONTEST = 0.35  # a leader with less leaves the runner-up a guess too
_FAINT_SPELLING, _MOST_SURE_IF_FAINT = 0.4, 0.7
_MOST_BEHIND = 0.25  # in the ridge score
_PADDING = ("polite_before", "polite_after", "filler", "lead_in", "inform_verb")
_TOO_ALIKE = 0.9
_EXPLAINED_CANDIDATES = 8
_EXPLAINED_EXAMPLES = 3
_TARGETS_AT_ONCE = 512


class _Verdict(NamedTuple):
    chances: Chances
    contest: Contest
    tier: Tier


class Matcher:
    """Covers the enabled skills, and as "nodes.<id>" the nodes that have examples.

    `generalise` replaces slot values by a typical one. `previous` is the matcher before a reload,
    whose work on unchanged texts is kept.
    """

    def __init__(
        self,
        spec: MapSpec,
        lexicon: Lexicon,
        encoder: Encoder | None,
        *,
        layers: Mapping[str, Layer] = MappingProxyType({}),
        generalise: Callable[[str], str] | None = None,
        previous: "Matcher | None" = None,
    ) -> None:
        self._lexicon, self._encoder, self._layers = lexicon, encoder, dict(layers)
        self._generalise = generalise or str
        self._corpus: Corpus = Corpus(
            spec, self._generalise, previous._corpus if previous else None
        )
        self._names = list(self._corpus.targets)
        self._numbers = {name: number for number, name in enumerate(self._names)}
        self._aliases = _alias_table(spec)
        padding = [
            w for lang in lexicon.languages for w in language_data(lang, "matching")["padding"]
        ]
        self._padding = PhraseIndex((word, None) for word in (*padding, *lexicon.words(*_PADDING)))
        self._rewording = Rewording(spec, self._generalise)
        self._guesses = Guesses(spec, self._generalise)
        background = len(self._names)
        owned = [
            (background if row.kind == "background" else number, row, number)
            for number, rows in enumerate(self._corpus.rows.values())
            for row in rows
        ]
        owned += [(background, r, -1) for lang in lexicon.languages for r in background_rows(lang)]
        owned.sort(key=lambda entry: entry[0])
        self._rows = [row for _, row, _ in owned]
        self._sources = [source for _, _, source in owned]
        self._views: dict[str, Halves] = {}
        if encoder:
            known = previous._views if previous and previous._encoder == encoder else {}
            self._views = map_vectors(encoder, [row.text for row in self._rows], known)
        self._index = Index(self._rows, [owner for owner, _, _ in owned], background, self._views)
        is_word = encoder.is_word if encoder else lambda word: False
        self._clues = Clues(self._corpus, self._rows, lexicon.languages, is_word)

    def whole_alias(self, folded: str) -> tuple[Candidate, ...]:
        """All skills that have the message as an alias, politeness and punctuation aside."""
        for core in self._lexicon.cores(folded) if self._aliases else ():
            if core in self._aliases:
                return self._aliases[core]
        return ()

    def rank(self, folded: str, excluded: frozenset[str] = frozenset(), limit: int = 5) -> Ranking:
        """The best targets, each with the chance that it is the one meant."""
        return self._rank(folded, excluded, limit, examples=1)

    def explain(self, folded: str, excluded: frozenset[str] = frozenset()) -> Ranking:
        """The same chances, for more candidates and with more of their nearest examples."""
        return self._rank(folded, excluded, _EXPLAINED_CANDIDATES, _EXPLAINED_EXAMPLES)

    def _rank(self, folded: str, excluded: frozenset[str], limit: int, examples: int) -> Ranking:
        whole = self.whole_alias(folded)
        if reachable := tuple(candidate for candidate in whole if candidate.skill not in excluded):
            return Ranking(reachable, "alias")
        reading = self._clues.read(folded, self._generalise)
        verdict = self._judge(reading, self._queries(reading), excluded)
        verdict = self._second_look(verdict, reading, excluded)
        chances = verdict.chances
        if whole:  # it is the very name of a skill that is out of reach
            chances = {target: chance / 2 for target, chance in chances.items()}
        votes = self._votes(folded, reading, excluded)
        if votes:
            chances = pooled(chances, votes)
        best = sorted(chances, key=chances.__getitem__, reverse=True)[:limit]
        nearest = self._nearest_texts(verdict.contest.near, best, examples)
        candidates = [
            Candidate(
                self._names[target],
                shown(chances[target]),
                (*votes.get(target, ()), *reading.found.get(target, ()), *nearest[target]),
            )
            for target in best
        ]
        removed = tuple(
            Candidate(self._names[target], 0.0, (rule,))
            for target, rule in reading.vetoes.items()
            if self._names[target] not in excluded
        )
        return Ranking(tuple(candidates), verdict.tier.name, removed)

    def _queries(self, reading: Reading) -> Iterator[tuple[Tier, Query]]:
        """The message at each depth in turn. The encoder runs only as far as is asked."""
        query = Query([spellings([reading.words])[0]], [None] * (1 + self._index.views))
        views = self._encoder.views(reading.text) if self._encoder else iter(())
        for tier in self._index.tiers:
            while (view := len(query.blocks) - 1) < len(tier.weights) - 1:
                query.blocks.append(self._index.place(view, next(views)))
            yield tier, query

    def contests(self, folded: str) -> Iterator[tuple[str, list[str], Contest]]:
        """For fitting the confidence: each tier's name, its targets' names and their contest."""
        reading = self._clues.read(folded, self._generalise)
        for tier, query in self._queries(reading):
            found = self._contest(reading, query, tier, reading.vetoes)
            yield tier.name, [self._names[target] for target in found.targets], found

    def _contest(
        self,
        reading: Reading,
        query: Query,
        tier: Tier,
        absent: Iterable[int],
        hidden: Sequence[int] = (),
    ) -> Contest:
        mask: Mask | None = None
        if numbers := list(absent):
            mask = np.zeros(len(self._names) + 1, bool)
            mask[numbers] = True
        near = self._index.neighbourhood(query, tier, mask, hidden)
        return contest(near, reading, self._clues, len(self._names), own=bool(hidden))

    def _judge(
        self, reading: Reading, queries: Iterator[tuple[Tier, Query]], excluded: frozenset[str]
    ) -> _Verdict:
        for tier, query in queries:
            if tier is STATIC and self._index.lead(query, tier) < _PROMISING_LEAD:
                continue
            verdict = _verdict(self._contest(reading, query, tier, reading.vetoes), tier)
            if max(verdict.chances.values(), default=0) >= _SURE_WITHOUT_TRANSFORMER:
                break
        lost = {t: p for t, p in verdict.chances.items() if self._names[t] in excluded}
        if sum(lost.values()) < 0.02 and len(lost) < len(verdict.chances):
            kept = {t: p for t, p in verdict.chances.items() if t not in lost}
            return verdict._replace(chances=kept)
        absent = [*reading.vetoes, *(self._numbers[n] for n in excluded if n in self._numbers)]
        narrow = _verdict(self._contest(reading, query, tier, absent), tier)
        return narrow._replace(chances=narrowed(verdict.chances, lost, narrow.chances))

    def _second_look(
        self, verdict: _Verdict, reading: Reading, excluded: frozenset[str]
    ) -> _Verdict:
        """An unsure leader may be held back only by a preamble, or by values its examples lack."""
        leader, chance = max(verdict.chances.items(), key=lambda pair: pair[1], default=(0, 1.0))
        if chance >= _SURE_ENOUGH:
            return verdict
        name = self._names[leader]
        text = self._padded_alias(name, reading) or self._rewording.for_skill(name, reading.text)
        if text == reading.text:
            return self._guessed(verdict, reading, excluded)
        second = self._reworded(text, reading, excluded)
        return second if second.chances.get(leader, 0) > max(chance, 0.5) else verdict

    def _guessed(self, verdict: _Verdict, reading: Reading, excluded: frozenset[str]) -> _Verdict:
        first, *rest = sorted(verdict.chances.items(), key=lambda pair: -pair[1])
        for target, chance in (first, *rest[: first[1] < _OPEN_CONTEST]):
            guess = self._guesses.for_skill(self._names[target], reading)
            if guess and guess.chance(chance, 1.0) > first[1]:
                second = self._reworded(guess.text, reading, excluded)
                raised = guess.chance(chance, second.chances.get(target, 0))
                if raised > max(first[1], 0.5):
                    return second._replace(chances=second.chances | {target: raised})
        return verdict

    def _reworded(self, text: str, reading: Reading, excluded: frozenset[str]) -> _Verdict:
        again = self._clues.read(text, self._generalise)
        again = again._replace(found=reading.found, vetoes=reading.vetoes, sides=reading.sides)
        return self._judge(again, self._queries(again), excluded)

    def _padded_alias(self, name: str, reading: Reading) -> str | None:
        """The skill's alias, if the rest is only courtesies, fillers and words for "show me"."""
        for kind, written, _ in reading.found.get(self._numbers[name], ()):
            before, alias, after = reading.text.partition(fold(written))
            if kind == "alias" and alias:
                rest = f"{before} {after}"
                padding = [(hit.start, hit.end) for hit in self._padding.find(rest)]
                if not any(map(str.isalnum, blank(rest, padding))):
                    return alias
        return None

    def _votes(
        self, folded: str, reading: Reading, excluded: frozenset[str]
    ) -> dict[int, list[Evidence]]:
        """What the host's own layers say of the targets that are still in reach."""
        votes: dict[int, list[Evidence]] = {}
        for layer_name, layer in self._layers.items():
            for name, chance in layer(folded).items():
                target = self._numbers.get(name, -1)
                if chance > 0 and not (target < 0 or name in excluded or target in reading.vetoes):
                    votes.setdefault(target, []).append(Evidence(layer_name, name, float(chance)))
        return votes

    def _nearest_texts(
        self, near: Neighbourhood, targets: list[int], count: int
    ) -> dict[int, list[Evidence]]:
        """For each of these targets, so many of its texts that are nearest."""
        order = (-near.similarities[0]).argsort(kind="stable").tolist()
        owners = near.owners.tolist()
        texts: dict[int, list[Evidence]] = {target: [] for target in targets}
        for place in order:
            kept = texts.get(owners[place])
            if kept is not None and len(kept) < count:
                written = self._rows[near.rows[place]].written
                if all(written != other.detail for other in kept):
                    score = round(float(near.similarities[0, place]), 3)
                    kept.append(Evidence("vector", written, score))
        return texts

    def vectors(self, folded_texts: Sequence[str]) -> Floats:
        """Unit rows, whose products are the similarity that matching uses."""
        texts = [self._generalise(text).strip() for text in folded_texts]
        if not texts:
            return joined(
                [block[None] for block in self._index.blocks_of(0)], self._index.tiers[-1]
            )[:0]
        blocks = [spellings([words_of(text) for text in texts])]
        if self._encoder:
            views = self._encoder.encode_views(texts)
            blocks += [self._index.place(v, views[:, v]) for v in range(self._index.views)]
        return joined(blocks, self._index.tiers[-1])

    def held_out(self) -> Iterator[tuple[str, int, str, float]]:
        """Each example ranked as if the map lacked it: target, place, winner and its chance."""
        by_example: dict[tuple[int, int], list[int]] = {}
        for place, (row, source) in enumerate(zip(self._rows, self._sources, strict=True)):
            if row.example >= 0:
                by_example.setdefault((source, row.example), []).append(place)
        tier = self._index.tiers[-1]
        for (source, example), places in by_example.items():
            reading = self._clues.read(self._rows[places[0]].text, str)
            query = Query(self._index.blocks_of(places[0]), [None] * len(tier.weights))
            found = self._contest(reading, query, tier, reading.vetoes, places)
            if chances := _verdict(found, tier).chances:
                winner = max(chances, key=chances.__getitem__)
                chance = shown(chances[winner])
                yield self._names[source], example, self._names[winner], chance

    def alike(self) -> Iterator[tuple[str, str, float]]:
        """Pairs of targets whose texts are too alike to tell apart, with their similarity."""
        centres = self._index.target_vectors(self._index.tiers[-1])
        for start in range(0, len(centres), _TARGETS_AT_ONCE):
            similar = np.triu(centres[start : start + _TARGETS_AT_ONCE] @ centres[start:].T, 1)
            for first, second in np.argwhere(similar >= _TOO_ALIKE):
                one, other = (self._clues.profile(start + n).contrary for n in (first, second))
                if not any(side ^ 1 in other for side in one):  # "on" and "off" are told apart
                    score = round(float(similar[first, second]), 3)
                    yield self._names[start + first], self._names[start + second], score


def _alias_table(spec: MapSpec) -> dict[str, tuple[Candidate, ...]]:
    table: dict[str, dict[str, Candidate]] = {}
    for name, skill in spec.enabled_skills().items():
        for alias in skill.aliases:
            candidate = Candidate(name, 1.0, (Evidence("alias", alias),))
            table.setdefault(bare(fold(alias)), {}).setdefault(name, candidate)
    return {alias: tuple(owners.values()) for alias, owners in table.items()}


def _verdict(found: Contest, tier: Tier) -> _Verdict:
    chances = networks()[tier.name].chances(found.features, found.context)
    if tier is WORDS:  # with no model, a word or two in common is no reason to run a skill
        # A target with no rival must also hold its own against the background.
        least = found.context[BACKGROUND] - _MOST_BEHIND if len(chances) == 1 else -np.inf
        chances = [
            min(chance, _MOST_SURE_IF_FAINT)
            if nearest < _FAINT_SPELLING or ridge < least
            else chance
            for chance, (ridge, nearest, *_) in zip(chances, found.features.tolist(), strict=True)
        ]
    return _Verdict(dict(zip_longest(found.targets, chances, fillvalue=0)), found, tier)
