"""The type duration."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from lingbot_map.slots.base import Context, Found, Resolved
from lingbot_map.slots.types.grammar import Fields
from lingbot_map.slots.types.quantities import is_figure
from lingbot_map.slots.types.reading import NO_VALUE, GrammarType, Reading
from lingbot_map.slots.types.showing import show_duration
from lingbot_map.text.folding import Text

SECONDS = {
    "years": 365 * 86_400,
    "months": 30 * 86_400,
    "weeks": 7 * 86_400,
    "workdays": 86_400,
    "days": 86_400,
    "hours": 3600,
    "minutes": 60,
    "seconds": 1,
}
_LONGEST = 1000 * SECONDS["years"]
_WANTED = frozenset({"DURATION", "BARE"})
_HIDING = NO_VALUE | {"NUMBERED", "MEASURE", "MONEY", "PERCENT"}


class Length(NamedTuple):
    """So many of a unit. A bare number or a bare unit lacks the other."""

    number: Decimal | None
    unit: str | None


def _length(fields: Fields) -> Length:
    units = [unit for unit in SECONDS if unit in fields]
    if not units:
        return Length(fields.get("number"), fields.get("unit"))
    seconds = sum(fields[unit] * SECONDS[unit] for unit in units)
    return Length(Decimal(seconds) / SECONDS[units[-1]], units[-1])


class DurationType(GrammarType):
    def find(self, text: Text) -> Iterable[Found]:
        if is_figure(text.folded):
            return [Found(0, len(text.folded), Length(Decimal(text.folded), None), weak=True)]
        return super().find(text)

    def _find(self, reading: Reading) -> Iterable[Found]:
        return [
            Found(phrase.start, phrase.end, _length(phrase.fields), phrase.weak)
            for phrase in reading.pick(_WANTED, _HIDING)
        ]

    def resolve(self, value: Any, context: Context) -> Resolved:
        memo = context.memo or {}
        unit = value.unit or memo.get("unit")
        number = memo.get("number") if value.number is None else value.number
        if unit is None:
            return Resolved((), {"number": str(number)})
        seconds = -1 if number is None else float(Decimal(number) * SECONDS[unit])
        values = (timedelta(seconds=seconds),) if 0 <= seconds <= _LONGEST else ()
        return Resolved(values, {"unit": unit})

    def bound(self, source: str, context: Context) -> Any:
        return super().bound(source, context._replace(memo={"unit": "seconds"}))

    def to_json(self, value: Any) -> Any:
        seconds = value.total_seconds()
        return int(seconds) if seconds.is_integer() else seconds

    def from_json(self, data: Any) -> Any:
        return timedelta(seconds=data)

    def show(self, value: Any, language: str, now: datetime) -> str:
        return show_duration(value, language)
