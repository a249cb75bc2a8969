"""What a message's words say of each target: its aliases and keywords, and how much it covers."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from lingbot_map.matching.corpus import Corpus, Row
from lingbot_map.matching.ranking import Evidence
from lingbot_map.matching.typos import Typos
from lingbot_map.matching.words import Words, stemmed, words_of
from lingbot_map.text.folding import fold
from lingbot_map.text.lexicon import language_data
from lingbot_map.text.phrases import PhraseIndex

_FEW_EXAMPLES = 7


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
    terms: list[tuple[str, float, int]]  # with weights that sum to one, and their uses in the map
    sides: frozenset[int]  # of pairs of opposites; side ^ 1 is the other
    asks: bool
    tells: bool


class Profile(NamedTuple):
    """The same of all of a target's texts together."""

    terms: Mapping[str, int]  # in how many of those texts each is
    examples: int
    has_phrases: bool  # and rests on them, so that it counts against it when none is found
    contrary: frozenset[int]  # the sides that it never has, though it has their opposites
    tells: bool  # whether its examples often tell rather than ask
    checks: bool  # whether they often ask what state something is in


class _Manner:
    """Whether a text asks or tells, and on which sides of the pairs of opposites it stands."""

    def __init__(self, languages: tuple[str, ...]) -> None:
        parts = [language_data(language, "matching") for language in languages]
        sides = [side for part in parts for pair in part["opposites"] for side in pair]
        numbered = [*enumerate(sides), *((-1, part["not_opposites"]) for part in parts)]
        self._sides = PhraseIndex((stemmed(p), n) for n, phrases in numbered for p in phrases)
        self._asking = re.compile("|".join(part["asking"] for part in parts))
        self._telling = re.compile("|".join(part["telling"] for part in parts))
        self._checking = re.compile("|".join(part["checking"] for part in parts))

    def sides(self, stems: str) -> frozenset[int]:
        return frozenset(hit.values[0] for hit in self._sides.longest(f"{stems} $")) - {-1}

    def asks(self, folded: str) -> bool:
        return self._asking.search(folded.replace("'", "")) is not None

    def tells(self, folded: str) -> bool:
        return not self.asks(folded) and self._telling.search(folded.replace("'", "")) is not None

    def checks(self, folded: str) -> bool:
        return self._checking.search(folded.replace("'", "")) is not None


_manner = cache(_Manner)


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
        self._frequency = frequency = Counter(chain.from_iterable(row.words.terms for row in rows))
        self._size = len(rows) + 1
        self._typos = Typos(
            [text for text, phrase in phrases if phrase.kind != "rule"],
            (row.text for row in rows if row.kind != "background"),
            lambda word: stemmed(word) in frequency or is_word(word),
        )
        self._manner = _manner(languages)
        self._with_phrases = {phrase.target for _, phrase in phrases if phrase.kind != "rule"}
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
        uses = [self._frequency.get(term, 0) for term in words.terms]
        rarity = [math.log(self._size / (1 + count)) for count in uses]
        total = sum(rarity) or 1.0
        terms = list(zip(words.terms, [rare / total for rare in rarity], uses, strict=True))
        asks = self._manner.asks(mended)
        tells = not asks and self._manner.tells(mended)
        return Reading(text, words, found, vetoes, terms, self._manner.sides(stems), asks, tells)

    def profile(self, target: int) -> Profile:
        if target not in self._profiles:
            rows = [row for row in self._rows[target] if row.kind not in ("background", "filled")]
            examples = [row.text for row in rows if row.example >= 0]
            sides = self._manner.sides(" $ ".join(row.words.stemmed for row in rows))
            self._profiles[target] = Profile(
                Counter(chain.from_iterable(row.words.terms for row in rows)),
                len(examples),
                target in self._with_phrases and len(examples) <= _FEW_EXAMPLES,
                frozenset(side ^ 1 for side in sides) - sides,
                10 * sum(map(self._manner.tells, examples)) > len(examples),
                3 * sum(map(self._manner.checks, examples)) > len(examples),
            )
        return self._profiles[target]

    def is_opposed(self, reading: Reading, profile: Profile) -> bool:
        """Whether the message says "off" to a target that only ever says "on", or the like."""
        contrary = reading.sides & profile.contrary
        if not contrary or all(side ^ 1 in reading.sides for side in contrary):
            return False
        # To ask whether something is off is to ask whether it is on.
        return not (profile.checks and self._manner.checks(reading.text))
