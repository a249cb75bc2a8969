"""One slip of the finger in a longer alias or keyword, or in a longer word of an example."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

_MIN_PHRASE = 6  # letters; shorter words are one letter from too many others
_MIN_WORD = 4
_WORD = re.compile(rf"(?<![a-z0-9'])[a-z]{{{_MIN_WORD - 1},}}(?![a-z0-9'])")


class Typos:
    def __init__(
        self, phrases: Iterable[str], texts: Iterable[str], is_word: Callable[[str], bool]
    ) -> None:
        # A slip rarely hits the first letter, while rain and train differ just there.
        self._by_initial: dict[str, dict[str, list[str]]] = {}
        for phrase in dict.fromkeys([*phrases, *_WORD.findall(" ".join(texts))]):
            for word in _WORD.findall(phrase) if len(phrase) >= _MIN_PHRASE else ():
                if len(word) >= _MIN_WORD:
                    self._by_initial.setdefault(word[0], {}).setdefault(word, []).append(phrase)
        self._near_words = lru_cache(4096)(partial(_near_words, self._by_initial, is_word))

    def mend(self, folded: str) -> str:
        """The text, with each unknown word respelt if that completes a phrase."""
        return _WORD.sub(self._respell, folded) if self._by_initial else folded

    def _respell(self, found: re.Match[str]) -> str:
        for known in self._near_words(found[0]):
            mended = found.string[: found.start()] + known + found.string[found.end() :]
            if any(phrase in mended for phrase in self._by_initial[known[0]][known]):
                return known
        return found[0]


def _near_words(
    by_initial: Mapping[str, Mapping[str, object]], is_word: Callable[[str], bool], word: str
) -> list[str]:
    known = by_initial.get(word[0])
    if not known or word in known:
        return []
    hits = process.extract(word, known.keys(), scorer=OSA.distance, score_cutoff=1)
    # A letter added at the end makes another word (freezer), unless it is doubled.
    near = [hit for hit, _, _ in hits if word[:-1] != hit or word[-1] == hit[-1]]
    return near if near and not is_word(word) else []
