"""Runs a turn on a stored conversation: read, walk, and save only if nobody else has since."""

import json
import random
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from uuid import UUID

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.state import State
from lingbot_map.dialogue.turn import Turn
from lingbot_map.errors import InputError, StoreError
from lingbot_map.runtime.stores import Change, MemoryStore, Store

MAX_ID_LENGTH = 512
MAX_ATTEMPTS = 100

Id = str | int | UUID


def checked_id(option: str, value: object) -> str:
    """Platforms and databases number their users and messages, so a number serves as its text."""
    if type(value) is int or isinstance(value, UUID):
        value = str(value)
    if not isinstance(value, str):
        raise InputError(f"{option} must be text, an int or a UUID, not {type(value).__name__}")
    if not value.strip():
        raise InputError(f"{option} is empty")
    if len(value) > MAX_ID_LENGTH:
        raise InputError(f"{option} has {len(value)} characters; the limit is {MAX_ID_LENGTH}")
    return value


def store_key(map_name: str | None, kind: str, *parts: str) -> str:
    """A key that no other map, kind or list of parts can give."""
    return _prefix(map_name, kind) + ":".join(map(_escaped, parts))


@lru_cache(maxsize=64)
def _prefix(map_name: str | None, kind: str) -> str:
    return f"lingbot:{_escaped(map_name or '')}:{kind}:"


def _escaped(part: str) -> str:
    return part.replace("%", "%25").replace(":", "%3A")


class Sessions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._keeps_objects = isinstance(store, MemoryStore)

    def advance(
        self,
        compiled: CompiledMap,
        session: str,
        message_id: str | None,
        move: Callable[[State | None], Turn],
    ) -> tuple[Turn, bool]:
        """The saved turn, and whether it is new. `move` runs again if another turn got in first."""
        store, settings = self._store, compiled.spec.settings
        key = store_key(settings.name, "session", session)
        reply_key = message_id and store_key(settings.name, "reply", session, message_id)
        lifetime = max(settings.session_ttl, settings.context_ttl)
        for attempt in range(MAX_ATTEMPTS):
            held = store.get(key)
            if reply_key and (reply := store.get(reply_key)) is not None:
                return _read_reply(reply, compiled), False
            turn = move(held if held is None or self._keeps_objects else _read_state(held))
            state = turn.state if self._keeps_objects else turn.state.to_json()
            changes = [Change(key, held, state, lifetime)]
            if reply_key:
                # As JSON in every store, so that a host which edits its turn leaves the copy alone.
                record = json.dumps(turn.to_record(), separators=(",", ":"))
                changes.append(Change(reply_key, None, record, settings.context_ttl))
            if store.swap(changes):
                return turn, True
            _back_off(attempt)
        raise StoreError(f"other turns changed the session {MAX_ATTEMPTS} times during this one")


def _back_off(attempt: int) -> None:
    time.sleep(random.uniform(0, 0.001 * min(attempt, 20)))


def _read_state(text: str) -> State:
    try:
        return State.from_json(text)
    except InputError as error:
        raise StoreError(f"the stored session was left as it is: {error}") from None


def _read_reply(text: Any, compiled: CompiledMap) -> Turn:
    try:
        return Turn.from_record(json.loads(text), compiled.types)
    except (ValueError, KeyError, TypeError):
        raise StoreError("the stored reply to this message_id cannot be read") from None
