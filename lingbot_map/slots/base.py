"""The interface that every slot type shares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any, NamedTuple

from lingbot_map.text.folding import Span, Text


@dataclass(frozen=True, slots=True)
class Money:
    amount: Decimal
    currency: str | None = None


@dataclass(frozen=True, slots=True)
class DateRange:
    """Both days are included."""

    start: date
    end: date


class Found(NamedTuple):
    """A span of folded text, and what it says before the clock and the slot are known."""

    start: int
    end: int
    value: Any
    # A value only where one is expected, as the answer to its question or beside the words that
    # examples put there: a bare 7 for a time, a bare 40 for money, a near miss in spelling.
    weak: bool = False


class Context(NamedTuple):
    now: datetime  # aware, in the user's zone
    prefer: str = "future"
    minimum: Any = None
    maximum: Any = None
    memo: Any = None  # from the slot's last Resolved, which this value completes or corrects


class Resolved(NamedTuple):
    """One value is an answer, several are rivals, and none means that something is missing."""

    values: tuple[Any, ...]
    memo: Any = None  # JSON data, such as the day that still lacks its time


class SlotType(ABC):
    """A host's own type needs only `find`, if its values are JSON data."""

    @abstractmethod
    def find(self, text: Text) -> Iterable[Found]:
        """Spans that do not overlap, from left to right. The same text gives the same spans."""

    def resolve(self, value: Any, context: Context) -> Resolved:
        """Settle what was found. Values out of range are returned too."""
        return Resolved((value,))

    def in_range(self, value: Any, context: Context) -> bool:
        return (context.minimum is None or value >= context.minimum) and (
            context.maximum is None or value <= context.maximum
        )

    def bound(self, source: str, context: Context) -> Any:
        """Read a slot's `min` or `max`, for the context. None if it is no such value."""
        for found in self.find(Text.of(source)):
            return next(iter(self.resolve(found.value, context).values), None)
        return None

    def to_json(self, value: Any) -> Any:
        return value

    def from_json(self, data: Any) -> Any:
        return data

    def show(self, value: Any, language: str, now: datetime) -> str:
        """The value, or a bound, as people write it."""
        return str(value)


class Mention(NamedTuple):
    """A span of a message, and the slots of one skill that it may fill."""

    start: int
    end: int
    # slot -> Found.value, likeliest first. There are several only if the words leave it open.
    readings: dict[str, Any]
    cued: bool = False  # the words around it name its slot: 从 X, "to X"
    free: bool = False  # its bounds come from the words around it, not from a list or a grammar


def spans_of(mentions: Iterable[Mention]) -> list[Span]:
    return [(mention.start, mention.end) for mention in mentions]
