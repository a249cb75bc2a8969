"""The words that mark one group of messages off from all others."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.matching.words import stemmed
from lingbot_map.text.folding import HAN, Text, blank, fold
from lingbot_map.text.lexicon import Lexicon, language_data

_RUN = re.compile(rf"[{HAN}]+|[^\W\d_{HAN}]+(?:'[a-z]+)?(?: [^\W\d_{HAN}]+(?:'[a-z]+)?)*")
_HAN_RUN = re.compile(f"[{HAN}]")
_GRAMMAR = ("carrier", "filler", "anaphor", "question", "lead_in", "conjunction", "sequence")
_GRAMMAR += ("polite_before", "polite_after", "negator", "condition", "contrast")
_LONGEST_CHINESE_WORD = 4
_LONGEST_READ = 200
_FEWEST_USES = 3
_LEAST_SHARE = 0.12  # of the group's messages, that a keyword must add to those covered
_BOUND = 0.85  # a term with one neighbour this often is only a part of a word
_MAX_KEYWORDS = 3


class Term(NamedTuple):
    key: str  # stemmed, as the matcher finds it
    written: str
    left: str  # the character beside a Chinese term
    right: str


class Keywords:
    """`everything` is all of the log's messages and the map's texts, folded."""

    def __init__(self, compiled: CompiledMap, everything: Iterable[str]) -> None:
        settings = compiled.settings
        lexicon = Lexicon(settings.language, settings.words)
        words = {*lexicon.words(*_GRAMMAR)}
        for language in lexicon.languages:
            words.update(language_data(language, "keywords")["common"])
        self._common = words
        self._breaks = re.compile(
            "|".join(sorted(filter(_is_chinese_word, words), key=len, reverse=True)) or "$^"
        )
        self._filler = compiled.filler
        self._everything = dict.fromkeys(everything)
        self._uses = Counter(key for text in self._everything for key in self._keys(text))

    def marking(
        self, messages: Sequence[str], precision: float, own: Iterable[str] = ()
    ) -> list[str]:
        """The best first. `own` are the map's texts for the skill, which speak against none."""
        holders: dict[str, set[int]] = {}
        seen: dict[str, list[Term]] = {}
        texts = list(dict.fromkeys(map(fold, messages)))
        for place, text in enumerate(texts):
            values = self._filler.value_spans(Text(text, text))
            for term in self._terms(blank(text, values)):
                holders.setdefault(term.key, set()).add(place)
                seen.setdefault(term.key, []).append(term)
        at_home = Counter(key for text in {*own} - {*texts} for key in self._keys(text))
        purity = {
            key: (len(places) + at_home[key]) / self._uses[key]
            for key, places in holders.items()
            if len(places) >= _FEWEST_USES and self._uses[key] and _stands_alone(seen[key])
        }
        left = {key: holders[key] for key in purity if purity[key] >= precision}
        chosen: list[str] = []
        while left and len(chosen) < _MAX_KEYWORDS:
            best = max(left, key=lambda key: (len(left[key]) * purity[key], len(key), key))
            covered = left.pop(best)
            if len(covered) < max(2, _LEAST_SHARE * len(texts)):
                break
            chosen.append(Counter(term.written for term in seen[best]).most_common(1)[0][0])
            left = {key: places - covered for key, places in left.items()}
        return chosen

    def _keys(self, folded: str) -> set[str]:
        return {term.key for term in self._terms(folded)}

    def _terms(self, folded: str) -> Iterator[Term]:
        """English words and pairs of them. Chinese has no spaces, so any few characters."""
        for run in _RUN.findall(folded[:_LONGEST_READ]):
            if _HAN_RUN.match(run):
                for piece in self._breaks.split(run):
                    yield from self._chinese_terms(piece)
                continue
            words = [word if word not in self._common else "" for word in run.split()]
            for word, following in zip(words, [*words[1:], ""], strict=True):
                if len(word) > 1:
                    yield Term(stemmed(word), word, "", "")
                if word and following:
                    yield Term(stemmed(f"{word} {following}"), f"{word} {following}", "", "")

    def _chinese_terms(self, run: str) -> Iterator[Term]:
        for start in range(len(run) - 1):
            for end in range(start + 2, min(start + _LONGEST_CHINESE_WORD, len(run)) + 1):
                term = run[start:end]
                if term[0] not in self._common and term[-1] not in self._common:
                    yield Term(term, term, *map(self._bond, (run[:start][-1:], run[end:][:1])))

    def _bond(self, neighbour: str) -> str:
        return "" if neighbour in self._common else neighbour


def _is_chinese_word(word: str) -> bool:
    return len(word) > 1 and word.isalpha() and _HAN_RUN.match(word) is not None


def _stands_alone(uses: Sequence[Term]) -> bool:
    """A word has varied neighbours. 电视 in 电视台 alone would always have 台 beside it."""
    for side in ([term.left for term in uses], [term.right for term in uses]):
        if max(Counter(filter(None, side)).values(), default=0) >= _BOUND * len(uses):
            return False
    return True
