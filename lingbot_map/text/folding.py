"""One spelling for text that differs only in case, width, accents, script or invisible marks."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

# The inside of a character class: the scripts that are written without spaces.
HAN = "\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"

Span = tuple[int, int]

_HAN = re.compile(f"[{HAN}]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SPACE_RUN = re.compile(r"[ \n]{2,}")
_SPACE_BY_HAN = re.compile(f"(?<=[{HAN}]) | (?=[{HAN}])")
_TOKEN = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:'[a-z]+)?|\S")
_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:'[a-z]+)?")
# Accents, variation selectors and blank fillers, which Unicode does not class as invisible.
_UNSEEN = re.compile("[\u0300-\u036f\ufe00-\ufe0f\u115f\u1160\u3164\uffa0\U000e0100-\U000e01ef]")
_VARIANTS = {"‘": "'", "’": "'", "ʼ": "'", "`": "'", "´": "'", "−": "-", "‐": "-", "‑": "-"}
_VARIANTS |= {"著": "着", "妳": "你"}  # Taiwanese usage that OpenCC's plain table leaves alone
_LONGEST_FOLD = 4  # one Arabic ligature spells a whole sentence
_MAX_REMEMBERED_CHARACTERS = 50_000


class _Table(dict[int, str]):
    """A table for str.translate that works out each character when it first meets it."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        result = self._rule(chr(code))
        if len(self) < _MAX_REMEMBERED_CHARACTERS:
            self[code] = result
        return result


@cache
def _simplifier() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert


def _fold_character(character: str) -> str:
    if character in _VARIANTS:
        return _VARIANTS[character]
    if character.isspace():
        return "\n" if character in "\n\r\u2028\u2029" else " "
    if unicodedata.category(character) in ("Cc", "Cf", "Cs"):
        return ""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", character).casefold())
    plain = unicodedata.normalize("NFC", plain)
    if len(plain) > _LONGEST_FOLD:
        return character
    return _simplifier()(plain) if _HAN.match(plain) else plain


def _bare_character(character: str) -> str:
    if character == "'":
        return ""
    # C#, C++, 5% and $5 are not C and 5.
    meaningful = character in "#+%" or unicodedata.category(character) == "Sc"
    return character if meaningful or unicodedata.category(character)[0] in "LMN" else " "


_FOLD = _Table(_fold_character)
_BARE = _Table(_bare_character)


def fold(text: str) -> str:
    """The form in which all text is compared. A run of white space keeps its first character."""
    return _SPACE_RUN.sub(lambda run: run[0][0], text.translate(_FOLD))


def bare(folded: str) -> str:
    """Folded text without its punctuation, unless punctuation or emoji is all that it has."""
    words = " ".join(folded.translate(_BARE).split())
    if not words:
        return folded.strip()
    return words if words.isascii() else _SPACE_BY_HAN.sub("", words)


def has_han(text: str) -> bool:
    return not text.isascii() and _HAN.search(text) is not None


def is_word_character(character: str) -> bool:
    """Whether this joins its neighbours into one word, as letters do and Han characters do not."""
    return character.isalnum() and (character < "\u3007" or not _HAN.match(character))


def token_spans(folded: str) -> list[tuple[int, int]]:
    """Words, single Han characters and single marks."""
    return [token.span() for token in _TOKEN.finditer(folded)]


def words_of(folded: str) -> list[str]:
    """Words and single Han characters."""
    return _WORD.findall(folded)


def blank(folded: str, spans: Iterable[Span], filling: str = "|") -> str:
    """The text with these spans struck out and every other character where it was."""
    parts = []
    position = 0
    for start, end in sorted(spans):
        if end > position:
            start = max(start, position)
            parts += [folded[position:start], filling * (end - start)]
            position = end
    return "".join(parts) + folded[position:] if parts else folded


def printable(text: str) -> str:
    """Text that can be encoded: a lone surrogate becomes the replacement character."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


class Text(NamedTuple):
    """What the user typed, beside its folded form. Spans everywhere count in `folded`."""

    typed: str
    folded: str

    @classmethod
    def of(cls, typed: str) -> "Text":
        return cls(typed, fold(typed))

    def origins(self) -> list[int]:
        """For each folded character, and for the end, its place in the typed text."""
        places: list[int] = []
        after_space = False
        for place, character in enumerate(self.typed):
            for piece in _FOLD[ord(character)]:
                is_space = piece in " \n"
                if not (is_space and after_space):
                    places.append(place)
                after_space = is_space
        return [*places, len(self.typed)]

    def slice(self, start: int, end: int) -> "Text":
        """The part with these folded bounds, in the user's own characters too."""
        if start == 0 and end >= len(self.folded):
            return self
        origins = _origins(self)
        return Text(self.typed[origins[start] : origins[end]], self.folded[start:end])

    def without(self, spans: Iterable[Span]) -> "Text":
        """The same text, in which nothing can be found inside these spans."""
        return Text(self.typed, blank(self.folded, spans, " "))


# A message is sliced many times within its turn.
_origins = lru_cache(maxsize=16)(Text.origins)
