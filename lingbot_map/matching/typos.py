"""One slip of the finger in a longer alias or keyword, or in a longer word of an example."""

import re
from collections.abc import Callable, Iterable

_MIN_PHRASE = 6  # letters; shorter words are one letter from too many others
_MIN_WORD = 4
_WORD = re.compile(rf"(?<![a-z0-9'])[a-z]{{{_MIN_WORD - 1},}}(?![a-z0-9'])")


class Typos:
    def __init__(
        self, phrases: Iterable[str], texts: Iterable[str], is_word: Callable[[str], bool]
    ) -> None:
        self._is_word = is_word
        # A slip rarely hits the first letter, while rain and train differ just there.
        self._by_initial: dict[str, dict[str, list[str]]] = {}
        for phrase in dict.fromkeys([*phrases, *_WORD.findall(" ".join(texts))]):
            for word in _WORD.findall(phrase) if len(phrase) >= _MIN_PHRASE else ():
                if len(word) >= _MIN_WORD:
                    self._by_initial.setdefault(word[0], {}).setdefault(word, []).append(phrase)

    def mend(self, folded: str) -> str:
        """The text, with each unknown word respelt if that completes a phrase."""
        return _WORD.sub(self._respell, folded) if self._by_initial else folded

    def _respell(self, found: re.Match[str]) -> str:
        word = found[0]
        phrases = self._by_initial.get(word[0])
        if not phrases or word in phrases or self._is_word(word):
            return word
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        before, after = found.string[: found.start()], found.string[found.end() :]
        for known, _, _ in process.extract_iter(
            word, phrases.keys(), scorer=OSA.distance, score_cutoff=1
        ):
            # A letter added at the end makes another word (freezer), unless it is doubled.
            is_longer_word = word[:-1] == known and word[-1] != known[-1]
            mended = before + known + after
            if not is_longer_word and any(phrase in mended for phrase in phrases[known]):
                return known
        return word
