"""YAML as dicts, lists and strings that remember their lines. The schema decides the types."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from lingbot_map.errors import Problem

KeyPath = tuple[str | int, ...]

NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_BOOLEANS = {"true": True, "True": True, "TRUE": True}
_BOOLEANS |= {"false": False, "False": False, "FALSE": False}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,300})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")


class Place(NamedTuple):
    file: str | None = None
    line: int | None = None


class Unquoted(str):
    """A scalar without quotes: text, unless the schema wants something else."""

    __slots__ = ()


class Keyed(dict[str, Any]):
    __slots__ = ("places",)

    def __init__(self) -> None:
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place


class Listed(list[Any]):
    __slots__ = ("has_dashes", "places")

    def __init__(self, *, has_dashes: bool = False) -> None:
        self.has_dashes = has_dashes  # one item to a line, and no [brackets]
        self.places: list[Place] = []


def natural(value: Any) -> Any:
    """Free-form data with its numbers, booleans and nulls. `no`, 0123 and 12:30 stay text."""
    if isinstance(value, Keyed):
        return {str(key): natural(item) for key, item in value.items()}
    if isinstance(value, Listed):
        return [natural(item) for item in value]
    if not isinstance(value, Unquoted):
        return value
    if number := _NUMBER.fullmatch(value):
        return float(value) if number.lastindex else int(value)
    return None if value in NULLS else _BOOLEANS.get(value, str(value))


def path_text(path: Sequence[str | int]) -> str:
    parts = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in path)
    return "".join(parts).removeprefix(".")


def problem_at(root: object, path: KeyPath, message: str, file: str | None = None) -> Problem:
    """A problem at the key's line, or else at that of its nearest parent which is written."""
    node: Any = root
    place = Place(file)
    for key in path:
        try:
            node, place = node[key], node.places[key]
        except (LookupError, TypeError, AttributeError):  # not written, or given in code
            break
    return Problem(message, *place, path_text(path))
