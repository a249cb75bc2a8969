"""Numbers that are spelled out, in Han characters or in English words."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from lingbot_map.slots.types.grammar import Token
from lingbot_map.slots.types.vocabulary import value_data

_SHORT_FIGURE = re.compile("[0-9]{1,3}")


class Numeral(NamedTuple):
    value: Decimal
    digits: str = ""  # if it was given digit by digit: "07", 二零二七
    ordinal: bool = False


def _table(language: str, name: str) -> dict[str, int]:
    pairs = (pair.split("=") for pair in value_data(language)["numerals"][name].split())
    return {word: int(value) for word, value in pairs}


def tidy(number: Decimal) -> Decimal:
    """Without the zeros that arithmetic leaves behind."""
    return Decimal(int(number)) if number == int(number) else number.normalize()


class HanNumerals:
    def __init__(self) -> None:
        self._digits = _table("zh", "digits")
        self._scales = _table("zh", "scales")
        words = value_data("zh")["numerals"]
        digits, scales = "".join(self._digits), "".join(self._scales)
        self.characters = frozenset([*digits, *scales, *words["vague"], *words["contractions"]])
        self._plain = str.maketrans({**words["contractions"], ",": "", " ": ""})
        self._pair = words["pair"]
        figure = r"[0-9]{1,12}(?:,[0-9]{3}){0,4}(?:\.[0-9]{1,12})?"
        # Figures go with scales only: 3万5, but not 周三3点.
        self.run = re.compile(
            rf"(?:[{digits}{scales}] ){{2,}}[{digits}{scales}]|"  # spaced out by a recogniser
            rf"(?:{figure} ?(?=[{scales}])(?!{words['not_scales']})|"
            rf"(?!(?<=.)(?:{words['not_scales']}))[{''.join(self.characters)}])+"
            rf"(?:(?<=[{scales}零])[0-9]{{1,12}}(?![0-9:.点]))?"
        )
        plain = digits.replace(self._pair, "")
        self.decimals = re.compile(
            f"{words['point']}([{plain}]{{1,12}}|[0-9](?![0-9]))([万亿]{{0,2}})"
        )
        self._piece = re.compile(rf"{figure}|\S")

    def read(self, run: str) -> Numeral | None:
        """None for a run that is vague (十几, 三四十) or no number (万一)."""
        run = run.translate(self._plain)
        if all(character in self._digits for character in run):
            if len(run) > 1 and self._pair in run:
                return None
            digits = self._spell(run)
            return Numeral(Decimal(digits), digits)
        value = self._amount(self._piece.findall(run))
        return None if value is None else Numeral(tidy(value))

    def is_list(self, run: str) -> bool:
        """Whether it ends in two digits with no scale between them."""
        return run[-1] in self._digits and bool(self._digits.get(run[-2]))

    def with_decimals(self, whole: Numeral, decimals: re.Match[str]) -> Numeral:
        value = Decimal(f"{int(whole.value)}.{self._spell(decimals[1])}")
        for scale in decimals[2]:
            value = tidy(value * self._scales[scale])
        return Numeral(value)

    def _spell(self, run: str) -> str:
        return "".join(str(self._digits.get(character, character)) for character in run)

    def _amount(self, pieces: Sequence[str]) -> Decimal | None:
        """What stands before the largest scale multiplies it, and what follows is added."""
        scale, place = max((self._scales.get(piece, 0), at) for at, piece in enumerate(pieces))
        if not scale:
            return self._digit(pieces[0]) if len(pieces) == 1 else None
        before, after = pieces[:place], pieces[place + 1 :]
        if len(before) == 1 and before[0] in self._scales:  # 百万
            count: Decimal | None = Decimal(self._scales[before[0]])
        elif before:
            count = self._amount(before) or None
        else:
            count = Decimal(1) if scale < 100 or (scale == 100 and len(after) > 1) else None
        rest = self._rest(after, scale)
        if count is None or rest is None or rest >= scale or (scale == 10 and count > 9):
            return None
        if scale < 10_000 and any(self._scales.get(piece, 0) >= scale for piece in before):
            return None
        return count * scale + rest

    def _rest(self, pieces: Sequence[str], scale: int) -> Decimal | None:
        if not pieces:
            return Decimal(0)
        if len(pieces) > 1 and self._digits.get(pieces[0]) == 0:
            return self._amount(pieces[1:])
        rest = self._amount(pieces)
        is_clipped = len(pieces) == 1 and rest is not None and rest < 10  # 一百八 is 180
        return rest * (scale // 10 if scale % 10 == 0 else 1) if rest and is_clipped else rest

    def _digit(self, piece: str) -> Decimal | None:
        if piece in self._digits:
            return Decimal(self._digits[piece])
        return Decimal(piece) if piece[0].isascii() else None


class EnglishNumerals:
    def __init__(self) -> None:
        self._ordinals = _table("en", "ordinals")
        self._values = _table("en", "cardinals") | self._ordinals
        words = value_data("en")["numerals"]
        self._joiners, self._point = words["joiners"].split(), words["point"]
        self._fractions = words["fractions"].split()
        self._article = words["articles"]
        self._digits = {
            word: str(value) for word, value in _table("en", "cardinals").items() if value < 10
        }
        self._digits |= dict.fromkeys(words["zeros"].split(), "0")
        self.scales = frozenset(word for word, value in self._values.items() if value >= 100)
        self.words = frozenset({*self._values, self._point, self._article})

    def read(self, tokens: Sequence[Token], first: int) -> list[tuple[int, Numeral]]:
        """The longest numeral with its last token, after its other reading if it has one."""
        if tokens[first][2] == self._article:  # "a hundred"
            first += 1
            word = tokens[first][2] if first < len(tokens) else ""
            if self._values.get(word, 0) < 100 or word in self._ordinals:
                return []
        spelled = list(
            takewhile(self._digits.get, (word for _, _, word in tokens[first : first + 20]))
        )
        if len(spelled) > 2:  # "nine one one"
            digits = "".join(map(self._digits.__getitem__, spelled))
            return [(first + len(digits) - 1, Numeral(Decimal(digits), digits))]
        readings = self._whole(tokens, first)
        last, whole = readings[-1] if readings else (first - 1, Numeral(Decimal(0)))
        words = [word for _, _, word in tokens[last + 1 : last + 14]]
        if words and words[0] in self._fractions and last - first > 1:  # "a hundred and one half"
            return self._whole(tokens, first, last)
        if words[:1] == [self._point]:
            digits = "".join(self._digits[word] for word in takewhile(self._digits.get, words[1:]))
            if not digits and (tens := self._whole(tokens, last + 2)):  # "point seventy-five"
                return [(tens[-1][0], Numeral(Decimal(f"{whole.value}.{tens[-1][1].value}")))]
            if digits:
                return [(last + 1 + len(digits), Numeral(Decimal(f"{whole.value}.{digits}")))]
        return readings

    def _whole(
        self, tokens: Sequence[Token], first: int, stop: int | None = None
    ) -> list[tuple[int, Numeral]]:
        readings: list[tuple[int, Numeral]] = []
        total = group = 0
        room = largest = 10**18  # a word is added if below `room`; a scale must be below `largest`
        for place in range(first, stop or len(tokens)):
            word = tokens[place][2]
            if self._joins(word, room) and readings[-1][0] == place - 1:
                continue
            value = int(word) if _SHORT_FIGURE.fullmatch(word) else self._values.get(word)
            if value is None or (readings and not value):
                break
            if word.isdigit():  # "4 thousand 3 hundred and 21"
                if room < 100 or value >= room:
                    break
                group, room = group + value, 0
            elif value < min(room, 100):
                group, room = group + value, 10 if value >= 20 else 0
            elif value == 100 and group < 100:
                group, room = (group or 1) * 100, 100
            elif 100 < value < largest:
                total, group, room, largest = total + (group or 1) * value, 0, value, value
            else:
                # In "one hundred and two hundred", the "two" begins another number.
                del readings[max(1, len(readings) - (value >= 100)) :]
                break
            amount = total + group
            digits = str(amount) if amount < 10 else ""
            readings.append((place, Numeral(Decimal(amount), digits, word in self._ordinals)))
            if word in self._ordinals:
                return readings[-2:]  # "twenty second" is also a length of time
        return readings[-2:] if room > 100 else readings[-1:]  # "two million and a half"

    def _joins(self, word: str, room: int) -> bool:
        return room > 0 if word == "-" else room >= 100 and word in self._joiners
