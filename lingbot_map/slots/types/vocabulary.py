"""The word lists of values.yaml, and the tests that rules make on a phrase's neighbours."""

import re
from typing import Any

from lingbot_map.slots.types.grammar import WORD, Guard
from lingbot_map.text.lexicon import language_data

_NEXT_WORD = re.compile(rf" ?-?({WORD}|\S|)")
_LAST_WORD = re.compile(r"([a-z]+|\S) ?$")
_LONGEST_HAN_WORD = 3
_LONGEST_PADDING = 16
_SHORT_WORDS = 6


def value_data(language: str) -> dict[str, Any]:
    return language_data(language, "values")


class Vocabulary:
    def __init__(self, languages: tuple[str, ...]) -> None:
        def words(name: str) -> frozenset[str]:
            lists = (value_data(language)["words"].get(name, "") for language in languages)
            return frozenset(" ".join(lists).split())

        self.units = words("units")
        self.counted = self.units | words("counted")
        self.followers = words("followers")
        self.prefixes = words("prefixes")
        self.suffixes = self.units | words("suffixes")
        self.lead_ins = words("lead_ins")
        self.roles = words("roles")
        self.topics = words("topics")
        self.topic_marks = tuple(words("topic_marks"))
        self.padding = words("padding")
        self._determiners = words("determiners")
        self._head_counts, self._at = words("head_counts"), words("at")
        self._weights = words("weights")
        compounds = words("compounds")
        self.guards: dict[str, Guard] = {
            "free": self.is_free,
            "bare": self.is_bare,
            "measured": self.is_measured,
            "last": lambda text, _, end: self.is_last(text, end),
            "short": lambda text, *_: text.count(" ", 0, _LONGEST_PADDING * 4) < _SHORT_WORDS,
            "counting": lambda *place: not self.is_free(*place),
            "inner": lambda text, _, end: not self.is_last(text, end),
            "apart": lambda text, _, end: text[end - 1 : end + 1] not in compounds,
            "unrated": lambda text, start, _: not self._follows_a_measure(text, start),
            "pronoun": self._is_pronoun,
            "uncounted": lambda text, _, end: not self.comes_next(self.counted, text, end),
            "weighed": self._is_weighed,
            "timely": self._is_timely,
            "whole": self.is_whole,
        }

    @staticmethod
    def comes_next(words: frozenset[str], text: str, end: int) -> bool:
        word = _next_word(text, end)
        if word in words or word.isascii():
            return word in words
        start = text.index(word, end)
        return any(text[start : start + size] in words for size in range(2, _LONGEST_HAN_WORD + 1))

    def is_free(self, text: str, start: int, end: int) -> bool:
        """Nothing that is plainly counted or measured follows."""
        word = _next_word(text, end)
        if word.endswith("s") and not word.endswith(("ss", "'s")):
            return word in self.followers
        return not self.comes_next(self.counted, text, end)

    def is_bare(self, text: str, start: int, end: int) -> bool:
        """No word follows that could be counted."""
        word = _next_word(text, end)
        if word.isascii() and word[:1].isalpha():
            return word in self.followers or word.endswith("ly")
        return not self.comes_next(self.counted, text, end)

    def is_last(self, text: str, end: int) -> bool:
        """Only a mark or a word of grammar follows."""
        return not _next_word(text, end)[:1].isalnum() or self.comes_next(self.followers, text, end)

    def is_measured(self, text: str, start: int, end: int) -> bool:
        return self.is_last(text, end) or self.comes_next(self.units, text, end)

    def _follows_a_measure(self, text: str, start: int) -> bool:
        """Then "an hour" is a rate: 60 miles an hour, $15 an hour."""
        word = word_before(text, start)
        return word in self.units or word.isdigit()

    def _is_weighed(self, text: str, start: int, end: int) -> bool:
        """As in "a pound of rice", and unlike "$3 a pound"."""
        is_rate = self._follows_a_measure(text, start)
        return not is_rate and self.comes_next(self._weights, text, end)

    def _is_timely(self, text: str, start: int, end: int) -> bool:
        """The 8 of "8 tonight" is a time, unlike in "we are 8 tonight" and "for 8 tonight at 7"."""
        before = word_before(text, start)
        heads = {before, f"{before}_{_next_word(text, start)}"}
        return self._head_counts.isdisjoint(heads) and _next_word(text, end) not in self._at

    def _is_pronoun(self, text: str, start: int, end: int) -> bool:
        """It ends a noun phrase, as in "a large one" and unlike "a table for one"."""
        for word in text[max(0, start - 2 * _LONGEST_PADDING) : start].split()[:-4:-1]:
            if word in self._determiners or word in self.followers:
                return word in self._determiners and self.is_last(text, end)
        return False

    def is_whole(self, text: str, start: int, end: int) -> bool:
        """The phrase is all that the message says."""
        if len(text) - (end - start) > 2 * _LONGEST_PADDING:
            return False
        return self.padding.issuperset(re.findall(rf"{WORD}|\w", f"{text[:start]} {text[end:]}"))


def word_before(text: str, start: int) -> str:
    match = _LAST_WORD.search(text, max(0, start - _LONGEST_PADDING), start)
    return match[1] if match else ""


def _next_word(text: str, end: int) -> str:
    match = _NEXT_WORD.match(text, end)
    return match[1] if match else ""
