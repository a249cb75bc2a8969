"""The types integer, number, percent and money."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from typing import Any

from lingbot_map.slots.base import Context, Found, Money, Resolved
from lingbot_map.slots.types.lexing import MAX_NUMERAL_LENGTH
from lingbot_map.slots.types.reading import NO_VALUE, GrammarType, Reading
from lingbot_map.slots.types.showing import show_money, show_number
from lingbot_map.text.folding import Text

_NOT_NUMBERS = NO_VALUE | {"NUMBERED"}
_NOT_AMOUNTS = _NOT_NUMBERS | {"MEASURE", "MOMENT", "DURATION"}


def is_figure(folded: str) -> bool:
    """The commonest answer, which needs no grammar."""
    return folded.isdigit() and folded.isascii() and len(folded) <= MAX_NUMERAL_LENGTH


def _plain(number: Decimal) -> int | float:
    return int(number) if number == int(number) else float(number)


class NumberType(GrammarType):
    _wanted = frozenset({"QUANTITY"})
    _hiding = _NOT_NUMBERS

    def find(self, text: Text) -> Iterable[Found]:
        if is_figure(text.folded):
            return [Found(0, len(text.folded), int(text.folded), "BARE" in self._wanted)]
        return super().find(text)

    def _find(self, reading: Reading) -> Iterable[Found]:
        return [
            Found(phrase.start, phrase.end, _plain(phrase.fields["number"]), phrase.weak)
            for phrase in reading.pick(self._wanted, self._hiding)
        ]

    def show(self, value: Any, language: str, now: datetime) -> str:
        return show_number(value)


class IntegerType(NumberType):
    def resolve(self, value: Any, context: Context) -> Resolved:
        return Resolved((value,) if isinstance(value, int) else ())


class PercentType(NumberType):
    _wanted = frozenset({"PERCENT", "BARE"})
    _hiding = _NOT_AMOUNTS | {"MONEY"}

    def show(self, value: Any, language: str, now: datetime) -> str:
        return f"{show_number(value)}%"


class MoneyType(GrammarType):
    _wanted = frozenset({"MONEY", "BARE"})
    _hiding = _NOT_AMOUNTS | {"PERCENT"}

    def find(self, text: Text) -> Iterable[Found]:
        if is_figure(text.folded):
            return [Found(0, len(text.folded), Money(Decimal(text.folded)), weak=True)]
        return super().find(text)

    def _find(self, reading: Reading) -> Iterable[Found]:
        return [
            Found(start, end, Money(Decimal(fields["number"]), fields.get("currency")), phrase.weak)
            for phrase in reading.pick(self._wanted, self._hiding)
            for start, end, _, fields in [phrase]
        ]

    def resolve(self, value: Any, context: Context) -> Resolved:
        if value.currency is None and context.memo:
            value = Money(value.amount, context.memo)
        return Resolved((value,), value.currency)

    def in_range(self, value: Any, context: Context) -> bool:
        return (context.minimum is None or value.amount >= context.minimum.amount) and (
            context.maximum is None or value.amount <= context.maximum.amount
        )

    def to_json(self, value: Any) -> Any:
        return {"amount": f"{value.amount:f}", "currency": value.currency}

    def from_json(self, data: Any) -> Any:
        return Money(Decimal(data["amount"]), data["currency"])

    def show(self, value: Any, language: str, now: datetime) -> str:
        return show_money(value, language)
