"""An entity's listed values, under every spelling that still means them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from lingbot_map.slots.base import Found
from lingbot_map.slots.words import common_words, group_index, listed
from lingbot_map.text.folding import Text, bare, fold, is_word_character
from lingbot_map.text.phrases import PhraseIndex

_WORD = re.compile(r"[a-z]+")
_CONTRACTION = re.compile(r"'(?!s\b)[a-z]")
_SHORTEST_MISSPELT = 6  # letters in the listed name; shorter ones are too like each other
_SHORTEST_SAFE = 10
_MOST_WORDS = 3
_LONGEST_COUNT = 24  # characters

# How a spelling stands to its value. The lowest that a spelling has wins.
_VALUE, _SYNONYM, _VARIANT, _DOUBTFUL, _COUNTED = range(5)


class Rivals(tuple[str, ...]):
    """The values that share a synonym."""


class NameIndex:
    def __init__(self, values: Mapping[str, Sequence[str]]) -> None:
        common = common_words()
        best: dict[str, tuple[int, str | Rivals]] = {}
        # US is a name, and "us" is one only where a name is expected.
        self._capitals: dict[str, str] = {}
        for value, synonyms in values.items():
            for position, name in enumerate((value, *synonyms)):
                for spelling, rank in _spellings(name, _SYNONYM if position else _VALUE):
                    _keep_best(best, spelling, rank, value)
                    if spelling in common and not name.islower() and name.isascii():
                        self._capitals[spelling] = name
        self._spellings = best
        self._index = PhraseIndex((spelling, None) for spelling in best)

    def find(self, text: Text) -> list[Found]:
        """Every listed name, overlapping ones too."""
        folded = text.folded
        found = []
        for start, end, _ in self._index.find(folded):
            if end - start < len(folded) and not _stands_alone(folded, start, end):
                continue
            spelling = folded[start:end]
            rank, value = self._spellings[spelling]
            if rank >= _DOUBTFUL and _follows_a_number(folded, start):
                rank = _VARIANT
            elif rank == _COUNTED:
                continue
            capitals = self._capitals.get(spelling)
            miscased = capitals and (not start or text.slice(start, end).typed != capitals)
            found.append(Found(start, end, value, rank == _DOUBTFUL or bool(miscased)))
        return found

    def near_misses(self, folded: str) -> Iterator[Found]:
        """Words that are one slip away from a single listed name."""
        if not self._by_ends:
            return
        words = [word.span() for word in _WORD.finditer(folded)]
        for first, (start, _) in enumerate(words):
            if folded[start] not in self._initials:
                continue
            for _, end in words[first : first + _MOST_WORDS]:
                typed = folded[start:end]
                if (value := self._meant(typed)) and _is_whole(folded, start, end):
                    yield Found(start, end, value, weak=len(typed) < _SHORTEST_SAFE)

    @cached_property
    def _by_ends(self) -> dict[tuple[str, str, int], list[str]]:
        """One slip leaves the start or the end of a name alone, and nearly its length."""
        groups: dict[tuple[str, str, int], list[str]] = {}
        for spelling, (rank, _) in self._spellings.items():
            if rank <= _SYNONYM and len(spelling) >= _SHORTEST_MISSPELT and spelling.isascii():
                for length in range(len(spelling) - 1, len(spelling) + 2):
                    groups.setdefault((spelling[:3], "", length), []).append(spelling)
                    groups.setdefault((spelling[0], spelling[-2:], length), []).append(spelling)
        return groups

    @cached_property
    def _initials(self) -> frozenset[str]:
        return frozenset(start[0] for start, _, _ in self._by_ends)

    def _meant(self, typed: str) -> str | Rivals | None:
        groups, length = self._by_ends, len(typed)
        near = groups.get((typed[:3], "", length), []) + groups.get(
            (typed[0], typed[-2:], length), []
        )
        if not near or typed in self._spellings or _is_real(typed):
            return None
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        close = process.extract(typed, near, scorer=OSA.distance, score_cutoff=1, limit=None)
        values = {self._spellings[name][1] for name, _, _ in close}
        if len(values) == 1 and any(_is_slip(typed, name) for name, _, _ in close):
            return values.pop()
        return None


def _keep_best(
    best: dict[str, tuple[int, str | Rivals]], spelling: str, rank: int, value: str
) -> None:
    held = best.get(spelling)
    if held is None or rank < held[0]:
        best[spelling] = rank, value
    elif rank == held[0]:
        others = held[1] if isinstance(held[1], Rivals) else (held[1],)
        if value not in others:
            best[spelling] = rank, Rivals((*others, value))


def _spellings(name: str, rank: int) -> Iterator[tuple[str, int]]:
    folded = fold(name).strip()
    yield folded, rank
    if folded[:1].isalnum() and not folded.replace(" ", "").isalnum():
        yield bare(folded), _VARIANT
        yield folded.replace("-", ""), _VARIANT
    if not folded.isascii():
        yield folded.replace(" ", ""), _VARIANT
    elif len(folded) > 2 and folded[-2:].isalpha():
        # Capitals suggest a proper name, and Carlos is not several of Carlo.
        least = _VARIANT if name.islower() else _DOUBTFUL if " " in folded else _COUNTED
        yield from ((form, max(least, rank)) for form, rank in _other_number(folded))


def _other_number(noun: str) -> Iterator[tuple[str, int]]:
    if noun.endswith(("ss", "x", "ch", "sh", "o", "us")):
        yield noun + "es", _VARIANT
    if noun.endswith("y") and noun[-2] not in "aeiou":
        yield noun[:-1] + "ies", _VARIANT
    elif not noun.endswith("s"):
        yield noun + "s", _VARIANT
    elif not noun.endswith("ss"):  # "news" has no singular, so these are doubtful
        yield noun[:-1], _DOUBTFUL
        if noun.endswith(("ies", "oes", "xes", "hes")):
            yield noun[:-3] + noun[-3].replace("i", "y"), _DOUBTFUL


def _stands_alone(folded: str, start: int, end: int) -> bool:
    """C is not in C++, nor .NET in ASP.NET, nor Don in "don't"."""
    if start and folded[start].isascii():
        if is_word_character(folded[start - 1]):
            return False
        if start > 1 and folded[start - 1] == "'" and is_word_character(folded[start - 2]):
            return False
    if not folded[end - 1].isascii():
        return True
    after = folded[end : end + 2]
    marked = after[:1] in ("#", "+") and not after[1:].isalnum()
    return not marked and not _CONTRACTION.match(folded, end)


def _follows_a_number(folded: str, start: int) -> bool:
    """As in "2 Lattes" and "two large Lattes", but not in "20 to Carlos"."""
    for word in folded[max(0, start - _LONGEST_COUNT) : start].split()[:-3:-1]:
        kinds = [kind for hit in group_index("kinds").find(word) for kind in hit.values]
        if kinds or word.isdigit():
            return word.isdigit() or "number" in kinds
    return False


def _is_real(words: str) -> bool:
    """Whether this is a known word or name as it stands, as Austria is beside Australia."""
    hits = (*group_index("kinds").find(words), *group_index("families").find(words))
    return words in listed("everyday") or any(hit.end - hit.start == len(words) for hit in hits)


def _is_whole(folded: str, start: int, end: int) -> bool:
    return not any(map(is_word_character, folded[start - 1 : start] + folded[end : end + 1]))


def _is_slip(typed: str, name: str) -> bool:
    """Whether a difference of one edit is the kind that fingers make, and other names do not."""
    if sorted(typed) == sorted(name):
        return True
    pairs = enumerate(zip(typed, name, strict=False))
    place = next((i for i, (one, other) in pairs if one != other), min(len(typed), len(name)))
    changed = typed[place : place + 1] + name[place : place + 1]
    word_start = name.rfind(" ", 0, place) + 1
    word = name[word_start:].partition(" ")[0]
    if len(typed) != len(name) and " " in changed:
        return True
    if len(word) < 4 or place == word_start or any(map(str.isdigit, changed)):
        return False  # Room A and Room B
    longer = max(typed, name, key=len)
    if len(typed) != len(name) and longer[place] == longer[place - 1]:
        return True
    if place - word_start >= len(word) - 1:  # Daniel and Daniela
        return len(typed) < len(name) and len(word) >= _SHORTEST_SAFE
    if len(typed) == len(name):  # Boston and Bolton
        return len(word) >= _SHORTEST_SAFE or (len(word) > 6 and set(changed) <= set("aeiouy"))
    return len(typed) < len(name) or len(word) > 6
