"""The one reader of logs and labelled data: text, JSON Lines, CSV and TSV, a row at a time."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from lingbot_map.errors import InputError
from lingbot_map.mapfile.moments import day_comes_first, parse_moment
from lingbot_map.mapfile.rows import read_rows

_NO_INTENT = ("", "null", "none", "n/a")
_CLOCK_ONLY = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[AP]M)?", re.IGNORECASE)


class Record(NamedTuple):
    text: str
    intent: str | None  # None in a labelled row: out of scope
    labelled: bool
    line: int
    options: dict[str, Any]  # for `route`: session, now and whichever others the row has


def read_records(path: str | Path) -> Iterator[Record]:
    """Rows without text are passed over. Raises InputError at the first that cannot be read."""
    path = Path(path)
    day_first = cache(partial(_date_order, path))
    for line, row in read_rows(path):
        try:
            labelled = "intent" in row
            text, intent = _text(row.pop("text"), "text"), _text(row.pop("intent", None), "intent")
            if not text.strip():
                continue
            options = _options(row, day_first)
        except InputError as error:
            raise InputError(f"{path}:{line}: {error}") from None
        intent = intent.strip()
        yield Record(
            text, None if intent.lower() in _NO_INTENT else intent, labelled, line, options
        )


def _text(value: object, column: str) -> str:
    if isinstance(value, list | dict):
        raise InputError(f"{column} must be text")
    return "" if value is None else str(value)


def _options(row: dict[str, Any], day_first: Callable[[], bool | None]) -> dict[str, Any]:
    # In a log that has sessions, a row without one belongs to no conversation.
    options: dict[str, Any] = {"session": None} if "session" in row else {}
    for name, value in row.items():
        if value is None or value == "":
            continue
        if name == "now":
            moment = _text(value, name)
            if not _CLOCK_ONLY.fullmatch(moment):  # it has no day, so it sets no clock
                options[name] = parse_moment(moment, day_first)
        elif name in ("candidates", "allowed"):
            ids = value if isinstance(value, list) else re.findall(r"[^\s,;|]+", _text(value, name))
            options[name] = [_text(item, name) for item in ids]
        elif name in ("entities", "known"):
            # Labelled data often has an `entities` of another shape: the spans in its text.
            if isinstance(value, dict) and all(isinstance(v, dict | list) for v in value.values()):
                options[name] = value
        else:
            options[name] = _text(value, name)
    return options


def _date_order(path: Path) -> bool | None:
    """Whether the file's dates put the day first, if any of them shows it."""
    rows = read_rows(path) if path.is_file() else ()
    orders = (day_comes_first(str(row.get("now"))) for _, row in rows)
    return next((order for order in orders if order is not None), None)
