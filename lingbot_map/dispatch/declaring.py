"""Decorators that name a handler, or declare a whole skill. The function stays as it is."""

import inspect
from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from lingbot_map.dialogue.supplied import as_words
from lingbot_map.dialogue.turn import Call
from lingbot_map.dispatch.context import Context
from lingbot_map.dispatch.jobs import Function
from lingbot_map.errors import InputError
from lingbot_map.slots.base import DateRange, Money

F = TypeVar("F", bound=Callable[..., Any])

_MARK = "__lingbot_map__"
_SLOT_TYPES: dict[Any, str] = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    date: "date",
    time: "time",
    datetime: "datetime",
    timedelta: "duration",
    Money: "money",
    DateRange: "date_range",
}


class Mark(NamedTuple):
    name: str
    keys: Mapping[str, Any] | None = None  # of the skill that it declares


def mark_of(function: object) -> Mark | None:
    mark = getattr(function, _MARK, None)
    return mark if isinstance(mark, Mark) else None


def handler(name: str) -> Callable[[F], F]:
    """Make `function(call, context)` the handler that the map knows by this name."""
    if not isinstance(name, str):
        raise InputError('give the name that the map uses: @handler("orders.status")')
    return _marking(name, None)


def skill(id: str | None = None, /, **keys: Any) -> Callable[[F], F]:
    """Declare a skill with a map's keys. Each parameter is a slot, but for a Context or a Call."""
    if not isinstance(id, str | None):
        raise InputError("@skill needs brackets, as in @skill(aliases=[...])")
    return _marking(id, keys)


def _marking(name: str | None, keys: Mapping[str, Any] | None) -> Callable[[F], F]:
    def mark(function: F) -> F:
        setattr(function, _MARK, Mark(name or function.__name__, keys))
        return function

    return mark


def declared(function: Callable[..., Any], mark: Mark) -> tuple[dict[str, Any], Function]:
    """The skill as a map would have it, and its handler."""
    try:
        hints = get_type_hints(function, include_extras=True)
    except NameError as error:
        raise InputError(f"{mark.name}: a type hint cannot be read: {error}") from None
    keys = dict(mark.keys or {})
    written = dict(keys.get("slots") or {})
    parameters = inspect.signature(function).parameters
    supplied = {name: hints[name] for name in parameters if hints.get(name) in (Call, Context)}
    if "context" in parameters and "context" not in hints:
        supplied["context"] = Context
    slots = {
        name: _slot(mark.name, parameter, hints.get(name, str), written.pop(name, {}))
        for name, parameter in parameters.items()
        if name not in supplied
    }
    if written:
        raise InputError(f"{mark.name}: the function has no parameter {next(iter(written))}")
    empty = {name: None for name in slots if parameters[name].default is inspect.Parameter.empty}

    def run(call: Call, context: Context) -> Any:
        extras = {name: call if kind is Call else context for name, kind in supplied.items()}
        return function(**empty | call.slots, **extras)

    summary = (inspect.getdoc(function) or "").partition("\n\n")[0]
    spec = {"description": " ".join(summary.split()) or None} | keys | {"slots": slots}
    return spec, Function(run, Function.of(function).is_async)


def _slot(
    skill_id: str, parameter: inspect.Parameter, hint: Any, written: Mapping[str, Any]
) -> dict[str, Any]:
    if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
        raise InputError(f"{skill_id}: {parameter} cannot be a slot, which is passed by name")
    slot: dict[str, Any] = {"required": parameter.default is parameter.empty}
    slot |= _from_hint(hint)
    if parameter.default not in (parameter.empty, None, "", (), []):
        values = parameter.default if slot.get("multiple") else [parameter.default]
        slot["default"] = [as_words(value) for value in values]
    slot |= written
    if "type" not in slot:
        raise InputError(
            f"{skill_id}: no slot type fits {parameter}; "
            f'name one, as in Annotated[str, "city"] or slots={{"{parameter.name}": {{"type": …}}}}'
        )
    return slot


def _from_hint(hint: Any) -> dict[str, Any]:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        named = [note for note in inner if isinstance(note, str)]
        return _from_hint(inner[0]) | ({"type": named[0]} if named else {})
    if origin is list:
        return _from_hint(inner[0]) | {"multiple": True}
    if origin in (Union, UnionType) and len(inner) == 2 and NoneType in inner:
        return _from_hint(inner[inner[0] is NoneType]) | {"required": False}
    return {"type": _SLOT_TYPES[hint]} if hint in _SLOT_TYPES else {}
