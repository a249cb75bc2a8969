"""What a message's words say of each target: its aliases and keywords, and how much it covers."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from lingbot_map.matching.corpus import Corpus, Row
from lingbot_map.matching.ranking import Evidence
from lingbot_map.matching.typos import Typos
from lingbot_map.matching.words import Words, stemmed, words_of
from lingbot_map.text.folding import fold
from lingbot_map.text.lexicon import language_data
from lingbot_map.text.phrases import PhraseIndex


class Phrase(NamedTuple):
    target: int
    kind: str  # alias, keyword, or rule for a negative keyword
    written: str


class Reading(NamedTuple):
    """All that the words of one message show."""

    text: str  # with its typos mended and its values generalised
    words: Words
    found: Mapping[int, Mapping[Evidence, float]]  # by target: a phrase's share of the message
    vetoes: Mapping[int, Evidence]
    weights: Mapping[str, float]  # of its terms, summing to one
    sides: frozenset[int]  # of pairs of opposites; side ^ 1 is the other
    asks: bool
    tells: bool


class Profile(NamedTuple):
    """The same of all of a target's texts together."""

    terms: Mapping[str, int]  # in how many examples and other texts
    examples: int
    sides: frozenset[int]
    tells: float  # the share of its examples that tell rather than ask


class Patterns(NamedTuple):
    opposites: re.Pattern[str]
    asking: re.Pattern[str]
    telling: re.Pattern[str]

    def sides(self, folded: str) -> frozenset[int]:
        return frozenset(int(str(hit.lastgroup)[1:]) for hit in self.opposites.finditer(folded))


@cache
def _patterns(languages: tuple[str, ...]) -> Patterns:
    parts = [language_data(language, "matching") for language in languages]
    sides = [side for part in parts for pair in part["opposites"] for side in pair]
    return Patterns(
        re.compile("|".join(f"(?P<s{place}>{side})" for place, side in enumerate(sides)), re.M),
        *(re.compile("|".join(part[kind] for part in parts)) for kind in ("asking", "telling")),
    )


class Clues:
    def __init__(
        self,
        corpus: Corpus,
        rows: Sequence[Row],
        languages: tuple[str, ...],
        is_word: Callable[[str], bool],
    ) -> None:
        phrases = [
            (fold(written), Phrase(target, kind, written))
            for target, skill in enumerate(corpus.targets.values())
            for kind, texts in (
                ("alias", skill.aliases),
                ("keyword", skill.positive_keywords),
                ("rule", skill.negative_keywords),
            )
            for written in texts
        ]
        self._phrases = PhraseIndex((stemmed(text), phrase) for text, phrase in phrases)
        self._frequency = Counter(term for row in rows for term in row.words.terms)
        self._size = len(rows) + 1
        self._typos = Typos(
            [text for text, phrase in phrases if phrase.kind != "rule"],
            lambda word: stemmed(word) in self._frequency or is_word(word),
        )
        self._patterns = _patterns(languages)
        self._rows = list(corpus.rows.values())
        self._profiles: dict[int, Profile] = {}  # each is made when first needed

    def read(self, folded: str, generalise: Callable[[str], str]) -> Reading:
        mended = self._typos.mend(folded)
        text = generalise(mended).strip()
        words = words_of(text)
        stems = words.stemmed if text == mended else stemmed(mended)
        found: dict[int, dict[Evidence, float]] = {}
        vetoes: dict[int, Evidence] = {}
        for start, end, phrases in self._phrases.find(stems):
            for target, kind, written in phrases:
                if kind == "rule":
                    vetoes.setdefault(target, Evidence(kind, written))
                else:
                    share = (end - start) / len(stems)
                    found.setdefault(target, {})[Evidence(kind, written)] = share
        rarity = [math.log(self._size / (1 + self._frequency[term])) for term in words.terms]
        total = sum(rarity) or 1.0
        weights = {term: rare / total for term, rare in zip(words.terms, rarity, strict=True)}
        plain = mended.replace("'", "")
        asks = self._patterns.asking.search(plain) is not None
        tells = not asks and self._patterns.telling.search(plain) is not None
        sides = self._patterns.sides(plain.rstrip(" .!?"))
        return Reading(text, words, found, vetoes, weights, sides, asks, tells)

    def known_share(self, reading: Reading, own: int) -> float:
        """How much of the message the map has words for, apart from `own` uses of each."""
        return sum(w for term, w in reading.weights.items() if self._frequency[term] > own)

    def profile(self, target: int) -> Profile:
        if target not in self._profiles:
            rows = [row for row in self._rows[target] if row.kind not in ("background", "filled")]
            examples = [row.text.replace("'", "") for row in rows if row.example >= 0]
            asking, telling = self._patterns.asking.search, self._patterns.telling.search
            tells = sum(bool(telling(text)) and not asking(text) for text in examples)
            self._profiles[target] = Profile(
                Counter(term for row in rows for term in row.words.terms),
                len(examples),
                self._patterns.sides("\n".join(row.text for row in rows)),
                tells / (len(examples) or 1),
            )
        return self._profiles[target]


def is_opposed(reading: Reading, profile: Profile) -> bool:
    """Whether the message says "off" to a target that only ever says "on", or the like."""
    return any(
        side ^ 1 in profile.sides and side not in profile.sides and side ^ 1 not in reading.sides
        for side in reading.sides
    )
