"""What every part of a map's schema shares."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, WithJsonSchema, model_validator

from lingbot_map.mapfile.tree import Listed, Unquoted, natural


class Spec(BaseModel):
    """Frozen, and an unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, data: Any) -> Any:
        """A key with nothing after it is the same as no key."""
        if isinstance(data, Mapping) and None in data.values():
            known = cls.model_fields
            return {key: item for key, item in data.items() if item is not None or key not in known}
        return {} if data is None else data


def _listed(value: Any) -> Any:
    if isinstance(value, str | int | float):
        return (value,)
    return () if value is None else value


def separated(value: Any) -> Any:
    """A Chinese keyboard types [天气，气温], which YAML takes for one item that never matches."""
    items = _listed(value)
    if isinstance(items, Listed) and items.has_dashes:
        return items
    for item in items if isinstance(items, list | tuple) else ():
        if isinstance(item, Unquoted) and ("，" in item or "、" in item):
            raise ValueError(
                f"{item!r:.60} is read as one item; separate items with an ASCII comma "
                "inside [brackets], or put quotes around this one"
            )
    return items


# An editor reads 0123 and `true` as a number and a boolean; the loader takes them as text.
SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}
TEXTS_SCHEMA = {"anyOf": [{"type": "array", "items": SCALAR_SCHEMA}, SCALAR_SCHEMA]}

# A list of texts, or one text alone.
Texts = Annotated[tuple[str, ...], BeforeValidator(_listed), WithJsonSchema(TEXTS_SCHEMA)]
# The same for words and short phrases, which seldom have a comma in them.
Phrases = Annotated[tuple[str, ...], BeforeValidator(separated), WithJsonSchema(TEXTS_SCHEMA)]
# Free-form data, in which 3 and true are a number and a boolean.
FreeForm = Annotated[dict[str, Any], BeforeValidator(natural)]
