"""Counting what a log of any length holds, in bounded memory."""

from collections.abc import Hashable
from typing import Generic, TypeVar
from zlib import crc32

Key = TypeVar("Key", bound=Hashable)

_SAMPLES = 5
SAMPLE_LENGTH = 200


class Tally(Generic[Key]):
    """Counts by key, each with a few of its messages. Exact up to twice `room` keys.

    Past that it keeps the most frequent, and an even sample of the others.
    """

    def __init__(self, room: int = 5000) -> None:
        self.total = 0
        self.counts: dict[Key, int] = {}
        self.samples: dict[Key, list[str]] = {}
        self._room = room

    def add(self, key: Key, message: str) -> None:
        self.total += 1
        if key not in self.counts and len(self.counts) >= 2 * self._room:
            self.counts = {kept: self.counts[kept] for kept in self.top()}
            self.samples = {kept: self.samples[kept] for kept in self.counts}
        self.counts[key] = self.counts.get(key, 0) + 1
        samples = self.samples.setdefault(key, [])
        if len(message) > SAMPLE_LENGTH:
            message = message[:SAMPLE_LENGTH] + "…"
        if len(samples) < _SAMPLES and message not in samples:
            samples.append(message)

    def top(self, limit: int | None = None) -> list[Key]:
        """Most frequent first. Among equals, a key's place in the log gives it no edge."""
        ranked = sorted(self.counts, key=lambda key: (-self.counts[key], crc32(b"%a" % (key,))))
        return ranked[: limit or self._room]
