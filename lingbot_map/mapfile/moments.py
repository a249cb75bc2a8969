"""A timestamp, as logs, spreadsheets and people write it."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from lingbot_map.errors import InputError

_YEAR_LAST = re.compile(r"(?<![\d./:-])(\d\d?)([-/.])(\d\d?)\2(?:\d\d){1,2}\b")
_EPOCH = re.compile(r"(\d{10}|\d{13})(\.\d+)?")
_SPREADSHEET_DAYS = re.compile(r"\d{5}([.,]\d+)?")
_CHINESE = str.maketrans({"年": "-", "月": "-", "日": " ", "时": "h", "分": "m", "秒": "s"})
_CHINESE_HALF = re.compile(r"([上下])午\s*(.*)")
# A date that comes out the same from both of these left nothing to them.
_PROBES = datetime(2000, 1, 1), datetime(2004, 3, 3)


def day_comes_first(text: str) -> bool | None:
    """What a date such as 25/01/2027 shows about the order. None if it shows nothing."""
    found = _YEAR_LAST.search(text)
    if found and (found[2] == "." or int(found[1]) > 12):
        return True
    return False if found and int(found[3]) > 12 else None


def parse_moment(text: str, day_first: Callable[[], bool | None] = lambda: None) -> datetime:
    """`day_first` is asked only about a date such as 01/02/2027."""
    text = text.strip()
    if epoch := _EPOCH.fullmatch(text):
        return datetime.fromtimestamp(float(text) / (1000 if len(epoch[1]) == 13 else 1), UTC)
    if _SPREADSHEET_DAYS.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86400)
        return datetime(1899, 12, 30) + timedelta(seconds=seconds)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    order = day_comes_first(text)
    if order is None and (found := _YEAR_LAST.search(text)) and int(found[1]) != int(found[3]):
        order = day_first()
        if order is None:
            raise InputError(f"{text!r:.60} may be day first or month first; write 2027-01-06")
    return _spelled_out(text, bool(order))


def _spelled_out(text: str, day_first: bool) -> datetime:
    from dateutil import parser

    plain = _CHINESE_HALF.sub(lambda half: f" {half[2]} {'AP'[half[1] == '下']}M", text[:100])
    with suppress(ValueError, ArithmeticError):
        first, second = (
            parser.parse(
                plain.translate(_CHINESE), default=probe, dayfirst=day_first, tzinfos=_zone
            )
            for probe in _PROBES
        )
        first.utcoffset()  # raises if no zone can have it
        if first == second:
            return first
    raise InputError(f"{text!r:.60} is not a date and time, such as 2027-01-06T10:00:00+08:00")


def _zone(name: str | None, offset: int | None) -> int | None:
    if name and offset is None:  # CST is China's zone, and Chicago's
        raise ValueError(name)
    return offset
