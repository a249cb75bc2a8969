"""The words of one map: its languages' built-in lists, and its own additions."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from lingbot_map.text.folding import bare, fold, has_han
from lingbot_map.text.phrases import PhraseIndex

LANGUAGES = ("zh", "en")
_MAX_COURTESIES = 12  # at one end: nobody is politer, and the pairs would grow with the square
_LONGEST_VERB = 2  # characters
_FOLDER = Path(__file__).parent / "languages"


@cache
def language_data(language: str, part: str) -> dict[str, Any]:
    """The file languages/<language>/<part>.yaml. Every scalar in it is a string."""
    content = (_FOLDER / language / f"{part}.yaml").read_bytes()
    data: dict[str, Any] = yaml.load(content, Loader=yaml.CBaseLoader)
    return data


def word_kinds() -> tuple[str, ...]:
    """The lists that `settings.words` can extend."""
    return tuple(language_data(LANGUAGES[0], "words"))


def language_of(text: str) -> str | None:
    """None for text such as a number, which shows no language."""
    if has_han(text):
        return "zh"
    return "en" if any(word.isalpha() for word in text.split()) else None


class Lexicon:
    def __init__(
        self, language: str | None = None, extra: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.languages: tuple[str, ...] = (language,) if language else LANGUAGES
        self._extra = extra or {}

    def words(self, *kinds: str) -> tuple[str, ...]:
        """The folded words of these kinds, each also without its apostrophes."""
        sources = [*(language_data(language, "words") for language in self.languages), self._extra]
        folded = [fold(word) for kind in kinds for data in sources for word in data.get(kind, ())]
        return tuple(dict.fromkeys([*folded, *(word.replace("'", "") for word in folded)]))

    def index(self, *kinds: str) -> PhraseIndex[str]:
        """Finds the words of these kinds in folded text; a hit's values are its kinds."""
        return PhraseIndex((word, kind) for kind in kinds for word in self.words(kind))

    @cached_property
    def _courtesies(self) -> PhraseIndex[str]:
        kinds = ("polite_before", "polite_inside", "polite_after")
        return PhraseIndex((bare(word), kind) for kind in kinds for word in self.words(kind))

    def cores(self, folded: str) -> list[str]:
        """The bare text, then all that it becomes as politeness is peeled off, longest first."""
        text = bare(folded)
        hits = self._courtesies.find(text)
        if not hits:
            return [text]
        starts, ends = [0], [len(text)]
        for hit in hits:
            if "polite_before" in hit.values and hit.start in starts[-_MAX_COURTESIES:]:
                starts.append(hit.end + text.startswith(" ", hit.end))
        for hit in reversed(hits):
            if "polite_after" in hit.values and hit.end in ends[-_MAX_COURTESIES:]:
                ends.append(hit.start - text.endswith(" ", 0, hit.start))
        cores = {
            text[start:end]: None
            for start in starts[:_MAX_COURTESIES]
            for end in ends[:_MAX_COURTESIES]
            if start < end
        }
        cores |= {
            text[start : hit.start] + text[hit.end : end]: None
            for hit in [hit for hit in hits if "polite_inside" in hit.values][:4]
            for start in starts[:_MAX_COURTESIES]
            for end in ends[:_MAX_COURTESIES]
            if 0 < hit.start - start <= _LONGEST_VERB and hit.end < end
        }
        return sorted(cores, key=len, reverse=True)
