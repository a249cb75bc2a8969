"""The words that mark one group of messages off from all others."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.matching.words import stemmed
from lingbot_map.text.folding import HAN, Text, blank, fold, has_han
from lingbot_map.text.lexicon import Lexicon, language_data

_LATIN = rf"[^\W\d_{HAN}]+(?:'[a-z]+)?"
_RUN = re.compile(rf"[{HAN}]+|{_LATIN}(?: {_LATIN})*")
_GRAMMAR = (
    *("carrier", "filler", "anaphor", "question", "lead_in", "conjunction", "sequence"),
    *("polite_before", "polite_after", "negator", "condition", "contrast"),
)
# jieba's tags for places, numbers, measures, times, pronouns, adverbs and grammar words.
_NO_KEYWORD = ("ns", "m", "q", "t", "r", "d", "c", "p", "f", "u", "y", "e", "o")
_FEWEST_USES = 3
_MAX_KEYWORDS = 3
_THEME_PRECISION, _THEME_SHARE = 0.15, 0.25


class Keywords:
    """`everything` is the log's messages and the map's texts, folded."""

    def __init__(self, compiled: CompiledMap, everything: Iterable[str]) -> None:
        lexicon = Lexicon(compiled.settings.language, compiled.settings.words)
        self._common = {*lexicon.words(*_GRAMMAR)}
        for language in lexicon.languages:
            self._common.update(language_data(language, "keywords")["common"])
        self._filler = compiled.filler
        self._uses = self._count({*everything})

    def marking(
        self, messages: Iterable[str], precision: float, own: Iterable[str] = ()
    ) -> list[str]:
        """The best first. `own` are the map's texts for their skill, which speak against none."""
        texts = {*map(fold, messages)}
        # A fifth of a small group, where a name can recur by chance. Less of a large one.
        fewest = min(0.2 * len(texts), 4 + 0.03 * len(texts))
        return self._cover(texts, precision, fewest, {*own})

    def theme(self, messages: Iterable[str]) -> list[str]:
        """The word or two that a good part of the messages share, though others may too."""
        texts = {*map(fold, messages)}
        return self._cover(texts, _THEME_PRECISION, _THEME_SHARE * len(texts), set())[:2]

    def _cover(self, texts: set[str], precision: float, fewest: float, own: set[str]) -> list[str]:
        """Each time, the term that covers the most of what the earlier ones do not."""
        holders: defaultdict[str, set[str]] = defaultdict(set)
        spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for text in sorted(texts):
            for term in self._terms(blank(text, self._filler.value_spans(Text(text, text)))):
                holders[stemmed(term)].add(text)
                spellings[stemmed(term)][term] += 1
        at_home = self._count(own - texts)
        purity = {
            key: (len(found) + at_home[key]) / max(self._uses[key], len(found))
            for key, found in holders.items()
            if len(found) >= _FEWEST_USES
        }
        left = {key: holders[key] for key in purity if purity[key] >= precision}
        chosen: list[str] = []
        while left and len(chosen) < _MAX_KEYWORDS:
            best = max(left, key=lambda key: (len(left[key]) * purity[key] ** 0.5, len(key), key))
            covered = left.pop(best)
            if len(covered) < max(2, fewest):
                break
            chosen.append(spellings[best].most_common(1)[0][0])
            left = {key: found - covered for key, found in left.items()}
        return chosen

    def _count(self, texts: Collection[str]) -> Counter[str]:
        """In how many texts each term stands, by its stem, as the matcher would find it."""
        return Counter(key for text in texts for key in {*map(stemmed, self._terms(text))})

    def _terms(self, folded: str) -> Iterator[str]:
        for run in _RUN.findall(folded):
            if has_han(run):
                terms = list(_chinese_words(run))
            else:
                terms = run.split()
                terms += [" ".join(two) for two in pairwise(terms) if self._common.isdisjoint(two)]
            yield from (term for term in terms if len(term) > 1 and term not in self._common)


def _chinese_words(run: str) -> Iterator[str]:
    """With the words inside them: 发短信 holds 短信."""
    import rjieba

    for word, tag in rjieba.tag(run):
        if not tag.startswith(_NO_KEYWORD):
            yield from rjieba.cut_for_search(word)
