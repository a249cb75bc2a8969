"""Cuts a message into tokens, and marks the numerals and figures that rules build on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from lingbot_map.slots.types.grammar import WORD, Edge, Fields, Token
from lingbot_map.slots.types.numerals import EnglishNumerals, HanNumerals, Numeral
from lingbot_map.slots.types.vocabulary import Vocabulary
from lingbot_map.text.folding import has_han

MAX_NUMERAL_LENGTH = 40

_TOKEN = re.compile(
    rf"""{WORD}
    | [0-9]{{1,9}} (?: \.[0-9]{{3}} ){{0,4}} ,[0-9]{{2}} (?= [ ]? (?: € | eur ) )
    | [0-9]+ (?P<mark>[-/.]) [0-9]+ (?: (?P=mark) [0-9]+ )+
    | [0-9]+ (?: :[0-9]+ )+ (?: \.[0-9]+ )?
    | [0-9]{{1,3}} (?: ,[0-9]{{3}} (?![0-9]) ){{1,12}} (?: \.[0-9]+ )?
    | [1-9][0-9]{{0,2}} (?: (?: [ ][0-9]{{3}} ){{2,12}} | [ ]000 ) (?![0-9]) (?: \.[0-9]+ )?
    | [0-9]{{1,2}} (?: ,[0-9]{{2}} ){{1,6}} ,[0-9]{{3}} (?![0-9])
    | [0-9]+ (?= [0-9]⁄ )
    | [0-9]+ (?: \.[0-9]+ )?
    | (?<![a-z0-9.]) \.[0-9]+
    | [^ ]""",
    re.VERBOSE,
)
_FIGURE = re.compile(r"(?!.*,..$)[0-9, ]*\.?[0-9]+")
_CLOCK = re.compile(r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:\.[0-9]+)?)?")
_DATE = re.compile(r"([0-9]{4}|[0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{4}|[0-9]{1,2})")
_DIGIT = re.compile("[0-9]")
_CODE = re.compile(
    r"(?<![a-z0-9_])(?:[0-9]{3}-[0-9]{4}(?![0-9])|[a-z]++-[0-9]++|(?=[a-z_]*+[0-9])[a-z0-9_]++)"
)
_SIGN = re.compile(r"-[$€£¥]?$")
_JOINED = re.compile(r"(?:[a-z0-9%]|[0-9][^ ,;:])$")
_WORDED = frozenset({"HAN_RUN", "SPELLED", "ORDINAL"})  # no other numeral starts inside these
_LETTERS = re.compile("[a-z_]+")

# The kinds that a whole number can stand for, each with its field and range. The ranges let in
# what is merely impossible, so that February 30 is read as a whole and then refused.
_ROLES = (
    ("HOUR", "hour", 0, 24),
    ("ANY_HOUR", "hour", 0, 99),
    ("MINUTE", "minute", 0, 99),
    ("DAY_NUMBER", "day", 1, 39),
    ("LATE_DAY", "day", 13, 31),
    ("MONTH_NUMBER", "month", 1, 12),
    ("NO_MONTH", "month", 13, 99),
    ("YEAR", "year", 1900, 2199),
)


def _kinds(numeral: Numeral) -> Iterator[tuple[str, Fields]]:
    value, digits, ordinal = numeral
    yield "ORDINAL" if ordinal else "NUMERAL", {"number": value}
    if ordinal:
        if 1 <= value <= 39:
            yield "NTH_DAY", {"day": int(value)}
        if 10 < value <= 31 and digits:  # few things but days are counted so far
            yield "LATE_NTH_DAY", {"day": int(value)}
        return
    if digits:
        yield "DECIMALS", {"plus": Decimal(f"0.{digits}")}
    if value.as_tuple().exponent == 0:
        yield from _whole_kinds(int(value), digits)
    elif value < 25 and value.as_tuple().exponent == -2:
        yield "DOTTED_CLOCK", {"hour": int(value), "minute": int(value % 1 * 100)}
    if 1 < value < 13 and value.as_tuple().exponent in (-1, -2):
        yield "DOTTED_DAY", {"month": int(value), "day": int(str(value).partition(".")[2])}
    if value < 1000:
        yield "MODEST", {"number": value}
    if value <= 10:
        yield "SMALL", {"number": value}


def _whole_kinds(value: int, digits: str) -> Iterator[tuple[str, Fields]]:
    padded = {"exact": 1} if len(digits) > 1 and digits[0] == "0" else {}
    if value < 10:
        yield "TENTHS", {"plus": value * Decimal("0.1")}
    if len(digits) <= 2 or value > 999:
        for kind, name, low, high in _ROLES:
            if low <= value <= high:
                yield kind, {name: value, **padded} if name == "hour" else {name: value}
    if len(digits) == 2 or (not digits and 10 <= value <= 99):
        yield "SHORT_YEAR", {"year": _full_year(value)}
        if value > 24:  # so it is no hour
            yield "LATE_YEAR", {"year": _full_year(value)}
        yield "TWO_DIGITS", {"number": value}
    elif len(digits) in (3, 4) and value < 2400 and value % 100 < 60:
        yield "PACKED_CLOCK", {"hour": value // 100, "minute": value % 100, **padded}
    elif len(digits) == 8 and 1900 <= value // 10_000 < 2200 and 101 <= value % 10_000 <= 1231:
        yield (
            "PACKED_DAY",
            {"year": value // 10_000, "month": value // 100 % 100, "day": value % 100},
        )


def _full_year(short: int) -> int:
    return short + (2000 if short < 70 else 1900)


def _shape(word: str) -> tuple[str, Fields]:
    """What a token such as 10:30 or 2027-01-03 is."""
    if clock := _CLOCK.fullmatch(word):
        fields = {"hour": int(clock[1]), "minute": int(clock[2]), "second": int(clock[3] or 0)}
        return "DIGITAL_CLOCK", {**fields, "exact": 1} if word[0] == "0" else fields
    if day := _DATE.fullmatch(word):
        first, second, third = map(int, day.groups())
        if len(day[1]) == 4 or (first > 31 and len(day[3]) <= 2):
            year = first if len(day[1]) == 4 else _full_year(first)
            return "DIGITAL_DAY", {"year": year, "month": second, "day": third}
        if len(day[3]) > 1:
            year = third if len(day[3]) == 4 else _full_year(third)
            return "DIGITAL_DAY", {"year": year, "month": first, "day": second, "either_order": 1}
    return "VAGUE", {}


class Lexer:
    def __init__(self, vocabulary: Vocabulary, chinese: bool) -> None:
        self._vocabulary = vocabulary
        self._english = EnglishNumerals()
        self._han = HanNumerals() if chinese else None
        self._openers = self._english.words | (self._han.characters if self._han else set())

    def cut(self, text: str) -> tuple[list[Token], dict[int, list[Edge]]]:
        tokens = [(*token.span(), token[0]) for token in _TOKEN.finditer(text)]
        seeds: dict[int, list[Edge]] = defaultdict(list)
        done = 0
        for place, (start, _, word) in enumerate(tokens):
            if start >= done and (word in self._openers or "0" <= word[-1] <= "9"):
                for begin, edge in self._numerals(text, tokens, place):
                    seeds[begin].append(edge)
                    done = max(done, edge[1]) if edge[0] in _WORDED else done
                sign = _SIGN.search(text, max(0, start - 2), start)
                if sign and not _follows_a_figure(text, sign.start()):
                    seeds[sign.start()].append(("MINUS", sign.start() + 1, {}))
        if seeds and _DIGIT.search(text):
            for code in _CODE.finditer(text):
                if self._is_code(code[0]):
                    seeds[code.start()].append(("VAGUE", code.end(), {}))
        return tokens, seeds

    def _numerals(self, text: str, tokens: list[Token], place: int) -> Iterator[tuple[int, Edge]]:
        start, end, word = tokens[place]
        following = tokens[place + 1][2] if place + 1 < len(tokens) else ""
        is_scaled = following in self._english.scales and len(word) <= 3 and word.isdigit()
        if word in self._english.words or is_scaled:
            for last, numeral in self._english.read(tokens, place):
                yield from _edges(
                    start, tokens[last][1], numeral, "" if numeral.ordinal else "SPELLED"
                )
        elif self._han and (run := self._han.run.match(text, start)):
            yield from self._han_numerals(self._han, text, start, run.end())
        elif word in self._openers:
            return
        elif len(word) > MAX_NUMERAL_LENGTH:
            yield start, ("VAGUE", end, {})
        elif _FIGURE.fullmatch(word):
            figure = Numeral(
                Decimal(word.replace(",", "").replace(" ", "")), word if word.isdigit() else ""
            )
            yield from _edges(start, end, figure, "FIGURE")
            if text[end : end + 2] in ("st", "nd", "rd", "th"):
                yield from _edges(start, end + 2, figure._replace(ordinal=True))
            if self._han:
                yield from self._decimals(self._han, text, (start, end), figure)
        else:
            kind, fields = _shape(word)
            yield start, (kind, end, fields)
            if kind == "DIGITAL_CLOCK" and word.count(":") == 2:
                units = {f"{unit}s": fields[unit] for unit in ("hour", "minute", "second")}
                yield start, ("STOPWATCH", end, units)

    def _han_numerals(
        self, han: HanNumerals, text: str, start: int, end: int
    ) -> Iterator[tuple[int, Edge]]:
        yield start, ("HAN_RUN", end, {})
        if end - start > MAX_NUMERAL_LENGTH:
            return
        # The first character may end a word (周五十点), and the last begin one (三块五一斤).
        spans = [(start, end)]
        if end - start > 1 and has_han(text[start]):
            spans += [(start + 1, end), (start, end - 1)][: 1 + (han.is_list(text[start:end]))]
        for span in spans:
            if numeral := han.read(text[span[0] : span[1]]):
                stands = self._stands_alone(text, span, numeral) and span[1] == end
                yield from _edges(*span, numeral, "FIGURE" if stands else "")
                yield from self._decimals(han, text, span, numeral)

    def _decimals(
        self, han: HanNumerals, text: str, span: tuple[int, int], whole: Numeral
    ) -> Iterator[tuple[int, Edge]]:
        """三点五公斤 has decimals, and 七点一起吃饭 has none."""
        decimals = han.decimals.match(text, span[1])
        if decimals and (decimals[2] or self._vocabulary.is_measured(text, 0, decimals.end())):
            fields = {"number": han.with_decimals(whole, decimals).value}
            for kind in ("NUMERAL", "FIGURE", "SMALL")[: 2 + (whole.value < 10)]:
                yield span[0], (kind, decimals.end(), fields)

    def _stands_alone(self, text: str, span: tuple[int, int], numeral: Numeral) -> bool:
        """One character is mostly part of a word or a name, unless it counts something."""
        start, end = span
        if end - start > 1:
            return len(numeral.digits) != 2 or "0" in numeral.digits  # 三四 is "three or four"
        vocabulary, before = self._vocabulary, text[start - 1 : start]
        if vocabulary.comes_next(vocabulary.counted, text, end):
            return True
        is_first = not has_han(before) or before in vocabulary.lead_ins
        return is_first and vocabulary.is_last(text, end)

    def _is_code(self, run: str) -> bool:
        """Whether these letters and digits are a name, such as BK1234, unlike 1h15m or USD20."""
        words = _LETTERS.findall(run)
        if run[0].isalpha() and words.pop(0) not in self._vocabulary.prefixes:
            return True
        return not self._vocabulary.suffixes.issuperset(words) or (run[0].isdigit() and "-" in run)


def _follows_a_figure(text: str, hyphen: int) -> bool:
    """Then the hyphen is no sign, as in A-5, 3-5 and 3点-5点."""
    return _JOINED.search(text, max(0, hyphen - 2), hyphen) is not None


def _edges(start: int, end: int, numeral: Numeral, form: str = "") -> Iterator[tuple[int, Edge]]:
    for kind, fields in _kinds(numeral):
        yield start, (kind, end, fields)
    if form:
        yield start, (form, end, {"number": numeral.value})
