"""An entity's pattern, matched in linear time against whole words and whole numbers."""

import re
import unicodedata
from collections.abc import Iterator

from lingbot_map.slots.base import Found
from lingbot_map.text.folding import Text, is_word_character

_ANCHORS = re.compile(r"^\^|(?<!\\)\$$")
_NUMBER_GOES_ON = re.compile(r"\d[-./:]\d|\d,\d{3}(?!\d)")
_GROUPED = re.compile(r"(?:[a-z]{1,4}[ -]?)?(?P<digits>\d+(?:[ -]\d+)*)")
_GAPS = re.compile("[ -]")


class Pattern:
    def __init__(self, source: str) -> None:
        import re2

        # People anchor a pattern to mean the whole value, not the whole message.
        source = _ANCHORS.sub("", source)
        options = re2.Options()
        options.case_sensitive = False
        options.longest_match = True
        self._any_case = re2.compile(source, options)
        self._exact = re2.compile(source)

    def find(self, text: Text) -> Iterator[Found]:
        folded = text.folded
        matched = False
        for match in self._any_case.finditer(folded):
            start, end = match.span()
            if start < end and not _joined(folded, start) and not _joined(folded, end):
                matched = True
                yield Found(start, end, self._spelt(text.slice(start, end)))
        if not matched:
            yield from self._in_groups(folded)

    def _in_groups(self, folded: str) -> Iterator[Found]:
        """Codes as people read them out: BK 1234, or 138 0013 8000."""
        for group in _GROUPED.finditer(folded):
            # The letters may be a word, as in "is 138 0013 8000".
            for start in (group.start(), group.start("digits")):
                words = folded[start : group.end()]
                codes = dict.fromkeys(_GAPS.sub(gap, words) for gap in ("", "-", " "))
                code = next((c for c in codes if c != words and self._any_case.fullmatch(c)), None)
                if code and not _joined(folded, start) and not _joined(folded, group.end()):
                    yield Found(start, group.end(), self._spelt(Text.of(code)), weak=True)
                    break

    def _spelt(self, match: Text) -> str:
        """In the letter case that the pattern asks for."""
        if match.folded.isdigit():
            return match.folded
        typed = unicodedata.normalize("NFKC", match.typed)
        spellings = (typed, match.folded.upper(), match.folded, match.folded.capitalize())
        return next((spelling for spelling in spellings if self._exact.fullmatch(spelling)), typed)


def _joined(folded: str, place: int) -> bool:
    """Whether this place is inside a word or a number."""
    if place in (0, len(folded)):
        return False
    if is_word_character(folded[place - 1]) and is_word_character(folded[place]):
        return True
    return any(_NUMBER_GOES_ON.match(folded, at) for at in (place - 1, place - 2) if at >= 0)
