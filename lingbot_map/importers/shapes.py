"""Data whose shape varies with the version that wrote it, and the hand that edited it."""

from typing import Any


def as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    """One item alone is a list of one."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_dicts(value: object) -> list[dict[str, Any]]:
    return [item for item in as_list(value) if isinstance(item, dict)]


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int | float) else ""


def as_texts(value: object) -> list[str]:
    return [text for item in as_list(value) if (text := as_text(item).strip())]


def is_true(value: object) -> bool:
    return as_text(value).lower() == "true"
