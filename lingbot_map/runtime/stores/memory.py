"""Sessions in the memory of one process."""

from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from time import monotonic
from typing import Any

from lingbot_map.errors import InputError
from lingbot_map.runtime.background import Guarded, Ticker
from lingbot_map.runtime.stores.base import SWEEP_INTERVAL, Change


class MemoryStore(Guarded):
    def __init__(self, max_entries: int = 100_000) -> None:
        if max_entries < 2:  # a turn writes a state and a reply
            raise InputError("max_entries must be at least 2")
        super().__init__()
        self._max_entries = max_entries
        self._entries: dict[str, tuple[Any, float, float]] = {}  # value, expiry, ttl
        # Keys with one lifetime expire in the order in which they were written.
        self._queues: defaultdict[float, OrderedDict[str, None]] = defaultdict(OrderedDict)
        self._sweeper: Ticker | None = None

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: str) -> Any:
        with self._lock:
            entry = self._entries.get(key)
        return entry[0] if entry and entry[1] > monotonic() else None

    def swap(self, changes: Sequence[Change]) -> bool:
        entries, queues = self._entries, self._queues
        with self._lock:
            now = monotonic()
            for key, expected, _, _ in changes:
                entry = entries.get(key)
                held = entry[0] if entry and entry[1] > now else None
                if held is not expected and held != expected:
                    return False
            for key, _, value, ttl in changes:
                if entry := entries.pop(key, None):
                    del queues[entry[2]][key]
                if value is not None:
                    entries[key] = (value, now + ttl, ttl)
                    queues[ttl][key] = None
            while len(entries) > self._max_entries:
                # From the longest queue, so that a flood of replies cannot push out the sessions.
                del entries[max(queues.values(), key=len).popitem(last=False)[0]]
            if self._sweeper is None:
                self._sweeper = Ticker(self.sweep, SWEEP_INTERVAL, "lingbot-map sweep")
        return True

    def sweep(self) -> None:
        """Erase what has expired."""
        with self._lock:
            now = monotonic()
            for ttl, queue in list(self._queues.items()):
                while queue and self._entries[next(iter(queue))][1] <= now:
                    del self._entries[queue.popitem(last=False)[0]]
                if not queue:
                    del self._queues[ttl]

    def close(self) -> None:
        with self._lock:
            sweeper, self._sweeper = self._sweeper, None
            self._entries.clear()
            self._queues.clear()
        if sweeper:
            sweeper.stop()
