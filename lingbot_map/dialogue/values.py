"""A slot's bounds and default, which a map writes as a user would say them."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.slots.base import Context, SlotType
from lingbot_map.text.folding import Text


def context_for(kind: SlotType, slot: SlotSpec, now: datetime, memo: Any = None) -> Context:
    if slot.min is None and slot.max is None:
        return Context(now, slot.prefer, None, None, memo)
    plain = Context(now, slot.prefer)
    low, high = (source and kind.bound(source, plain) for source in (slot.min, slot.max))
    return Context(now, slot.prefer, low, high, memo)


def read_values(kind: SlotType, source: str, context: Context) -> list[Any]:
    founds = kind.find(Text.of(source))
    return [value for found in founds for value in kind.resolve(found.value, context).values]


def default_values(kind: SlotType, slot: SlotSpec, context: Context, is_open: bool) -> list[Any]:
    source = slot.default or ""
    return read_values(kind, source, context) or ([source] if is_open else [])


def check_slot(
    kind: SlotType, slot: SlotSpec, now: datetime, is_open: bool
) -> Iterator[tuple[str, str]]:
    """(key, what is wrong with it)"""
    context = context_for(kind, slot, now)
    bounds = {"min": (slot.min, context.minimum), "max": (slot.max, context.maximum)}
    for key, (source, bound) in bounds.items():
        if source is not None and bound is None:
            yield key, f"{source!r} cannot be read as a bound of the type {slot.type}"
    if slot.default is None:
        return
    values = default_values(kind, slot, context, is_open)
    if not values or (len(values) > 1 and not slot.multiple):
        yield "default", f"{slot.default!r} cannot be read as one value of the type {slot.type}"
    elif not all(kind.in_range(value, context) for value in values):
        yield "default", f"{slot.default!r} lies outside the slot's min and max"
