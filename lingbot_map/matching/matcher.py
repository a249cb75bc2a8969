"""Ranks a map's skills for one clause."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from zlib import crc32

import numpy as np

from lingbot_map.encoders.base import Encoder, Floats, unit
from lingbot_map.encoders.cache import map_vectors
from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec
from lingbot_map.matching.ranking import Candidate, Evidence, Layer, Ranking
from lingbot_map.text.folding import bare, fold, has_han
from lingbot_map.text.lexicon import Lexicon
from lingbot_map.text.phrases import PhraseIndex


def _grams(text: str) -> Floats:
    vector = np.zeros(2048, np.float32)
    for word in bare(text).split():
        sizes, word = ((1, 2), word) if has_han(word) else ((3, 4), f" {word} ")
        for gram in Counter(word[i : i + n] for n in sizes for i in range(len(word) - n + 1)):
            vector[crc32(gram.encode()) % 2048] += 1
    return unit(vector)


class Matcher:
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
        self._lexicon, self._encoder, self._layers = lexicon, encoder, layers
        self._generalise = generalise or str
        skills = spec.enabled_skills()
        self._aliases: dict[str, dict[str, str]] = {}
        self._rows: list[tuple[str, str, int | None]] = []
        for name, skill in skills.items():
            for alias in skill.aliases:
                self._aliases.setdefault(bare(fold(alias)), {})[name] = alias
            self._rows += [(name, e.text, i) for i, e in enumerate(skill.parsed_examples())]
            texts = (*skill.aliases, *skill.positive_keywords, skill.description)
            self._rows += [(name, text, None) for text in texts if text]
        for name, node in spec.nodes.items():
            self._rows += [(NODE_PREFIX + name, text, i) for i, text in enumerate(node.examples)]
        self._vetoes = PhraseIndex(
            (fold(word), (name, word)) for name, s in skills.items() for word in s.negative_keywords
        )
        texts = tuple(self._generalise(fold(text)) for _, text, _ in self._rows)
        self._matrix = np.array([_grams(text) for text in texts])
        if encoder:
            known = map_vectors(encoder, texts, {})
            dense = np.array([known[text][-1] for text in texts], np.float32)
            self._matrix = np.hstack([self._matrix * 0.6, dense * 0.8])

    def whole_alias(self, folded: str) -> tuple[Candidate, ...]:
        for core in self._lexicon.cores(folded):
            if owners := self._aliases.get(core):
                return tuple(Candidate(n, 1.0, (Evidence("alias", a),)) for n, a in owners.items())
        return ()

    def rank(self, folded: str, excluded: frozenset[str] = frozenset(), limit: int = 5) -> Ranking:
        if whole := tuple(c for c in self.whole_alias(folded) if c.skill not in excluded):
            return Ranking(whole, "alias")
        vetoes = dict(value for hit in self._vetoes.find(folded) for value in hit.values)
        ranked = self._score(self.vectors([folded])[0], vetoes)
        removed = tuple(Candidate(n, 0.0, (Evidence("rule", w),)) for n, w in vetoes.items())
        kept = tuple(c for c in ranked if c.skill not in excluded)[:limit]
        return Ranking(kept, "vector" if self._encoder else "words", removed)

    def _score(self, vector: Floats, vetoes: Mapping[str, str], skip: int = -1) -> list[Candidate]:
        similar = self._matrix @ vector
        best: dict[str, int] = {}
        for row in np.argsort(-similar)[:64]:
            if row != skip and self._rows[row][0] not in vetoes:
                best.setdefault(self._rows[row][0], row)
        odds = np.exp(25 * (similar[list(best.values())] - (0.5 if self._encoder else 0.33)))
        chances = np.minimum(odds / (1 + odds.sum()), 0.99).tolist()
        return [
            Candidate(name, chance, (Evidence("vector", self._rows[row][1], float(similar[row])),))
            for (name, row), chance in zip(best.items(), chances, strict=True)
        ]

    def explain(self, folded: str, excluded: frozenset[str] = frozenset()) -> Ranking:
        return self.rank(folded, excluded, 10)

    def vectors(self, folded_texts: Sequence[str]) -> Floats:
        texts = [self._generalise(text) for text in folded_texts]
        grams = np.array([_grams(text) for text in texts])
        if not self._encoder:
            return grams
        return np.hstack([grams * 0.6, self._encoder.encode(texts) * 0.8])

    def held_out(self) -> Iterator[tuple[str, int, str | None, float]]:
        for row, (name, _, index) in enumerate(self._rows):
            if index is not None and (ranked := self._score(self._matrix[row], {}, row)):
                yield name, index, ranked[0].skill, ranked[0].confidence

    def alike(self) -> Iterator[tuple[str, str, float]]:
        names = np.array([name for name, _, _ in self._rows])
        targets = list(dict.fromkeys(names.tolist()))
        centres = unit(np.array([self._matrix[names == name].sum(0) for name in targets]))
        similar = np.triu(centres @ centres.T, 1)
        for first, second in np.argwhere(similar > 0.93):
            yield targets[first], targets[second], float(similar[first, second])
