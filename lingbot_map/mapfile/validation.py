"""Pydantic's errors in plain words, and what is left of the data without the faulty keys."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from lingbot_map.mapfile.tree import KeyPath

Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "string": "text",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "tuple": "a list",
    "list": "a list",
    "dict": "keys and values",
    "model": "keys and values",
}


class Flaw(NamedTuple):
    """A problem that has not been given its file and line yet."""

    path: KeyPath
    message: str
    other: KeyPath | None = None  # a second place, which the message leads up to
    missing: str | None = None  # the id that a dangling reference names


def did_you_mean(word: str, choices: Collection[str]) -> str:
    """The end of a message, or nothing if no choice is near."""
    from rapidfuzz import fuzz, process

    near = process.extractOne(word, list(choices), processor=str.lower, scorer=fuzz.ratio)
    if near and near[1] >= 70:
        return f"; did you mean {near[0]}?"
    # "keywords" for positive_keywords, "Shanghai" for Asia/Shanghai
    whole = (choice for choice in choices if len(word) > 2 and word.lower() in choice.lower())
    return next((f"; did you mean {choice}?" for choice in whole), "")


def validate(model: type[Model], data: Any) -> tuple[Model | None, list[Flaw]]:
    try:
        return model.model_validate(data), []
    except ValidationError as error:
        return None, [Flaw(found["loc"], _explain(model, found)) for found in error.errors()]


def salvage(model: type[Model], data: Any, flaws: list[Flaw]) -> Model | None:
    """The data without its flawed keys, so that the rest can be checked in the same run."""
    spec = None
    while flaws and all(flaw.path for flaw in flaws):
        data = _without(data, [flaw.path for flaw in flaws])
        spec, flaws = validate(model, data)
    return spec


def _without(data: Mapping[Any, Any], paths: list[KeyPath]) -> dict[Any, Any]:
    """A key goes if it is flawed itself, holds a flawed list, or lacks a key that it needs."""
    inside: dict[Any, list[KeyPath]] = {}
    for path in paths:
        inside.setdefault(path[0], []).append(path[1:])
    if not inside.keys() <= data.keys():  # a key that is no text, which pydantic renames
        return {}
    kept = dict(data)
    for key, rests in inside.items():
        item = kept[key]
        if isinstance(item, Mapping) and all(rest and rest[0] in item for rest in rests):
            kept[key] = _without(item, rests)
        else:
            del kept[key]
    return kept


def _explain(model: type[BaseModel], error: ErrorDetails) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return _unknown_key(str(error["loc"][-1]), given, _keys_at(model, error["loc"][:-1]))
    if kind == "missing":
        return "this key is required"
    if kind == "value_error":
        return error["msg"].removeprefix("Value error, ")
    expected = _EXPECTED.get(kind.partition("_")[0]) if "_pattern_" not in kind else None
    message = f"expected {expected}" if expected else error["msg"].replace("Input should", "must")
    if isinstance(given, Mapping | list):
        message += ", not a list" if isinstance(given, list) else ", not keys and values"
        quote = "; put quotes around text that has a colon or brackets in it"
        return message + quote * (kind == "string_type")
    message += f", not {given!r:.60}"
    if isinstance(given, str) and expected == "keys and values" and {":", "："} & set(given):
        message += "; write an ASCII colon and a space after each key"
    return message


def _unknown_key(key: str, value: object, known: Collection[str]) -> str:
    if ":" in key and key.partition(":")[0] in known:
        return "unknown key; write a space after the colon"
    if key == "conversations" and "skills" in known:
        return "unknown key; a file of tests needs a name that ends in .test.yaml"
    if hint := did_you_mean(key, known):
        return f"unknown key{hint}"
    if value is None:
        return "unknown key; inside {braces}, put quotes around text that has a comma in it"
    return f"unknown key; the keys here are {', '.join(known)}"


def _keys_at(model: type[BaseModel], path: KeyPath) -> Collection[str]:
    """The fields of the model that the path leads to. Ids and positions on it are passed over."""
    keys = iter(path)
    for key in keys:
        annotation = getattr(model.model_fields.get(str(key)), "annotation", None)
        while not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
            arguments = get_args(annotation)
            origin = getattr(annotation, "__origin__", None)
            if origin in (dict, list, tuple):
                next(keys)
            if not arguments:
                return ()
            annotation = arguments[1 if origin is dict else 0]
        model = annotation
    return model.model_fields
