"""A graph-based dialogue router: given a message, it says what to run and what to ask."""

from importlib import import_module
from typing import TYPE_CHECKING

from lingbot_map.errors import EncoderError, InputError, LingbotError, MapError, StoreError

if TYPE_CHECKING:
    from lingbot_map.dialogue.state import State
    from lingbot_map.dialogue.turn import Call, Prompt, Turn
    from lingbot_map.matching.ranking import Candidate
    from lingbot_map.router import Router
    from lingbot_map.slots.base import DateRange, Found, Money, SlotType

# Loaded on first use, so that importing the package costs nothing.
_HOMES = {
    "Call": "dialogue.turn",
    "Candidate": "matching.ranking",
    "DateRange": "slots.base",
    "Found": "slots.base",
    "Money": "slots.base",
    "Prompt": "dialogue.turn",
    "Router": "router",
    "SlotType": "slots.base",
    "State": "dialogue.state",
    "Turn": "dialogue.turn",
}

__all__ = [
    "Call",
    "Candidate",
    "DateRange",
    "EncoderError",
    "Found",
    "InputError",
    "LingbotError",
    "MapError",
    "Money",
    "Prompt",
    "Router",
    "SlotType",
    "State",
    "StoreError",
    "Turn",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
