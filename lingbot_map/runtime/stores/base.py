"""The one interface of every store: expiring values, changed by compare-and-set."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

# Seconds that a store waits for a connection, a lock or an answer before it raises StoreError.
TIMEOUT = 2.0
# Seconds between the sweeps that erase expired values.
SWEEP_INTERVAL = 1.0


class Change(NamedTuple):
    key: str
    expected: Any  # what `get` gave; None means that the key must be absent
    value: Any  # text; None deletes the key
    ttl: float = 0.0  # seconds


class Store(Protocol):
    """Values are text, except that the memory store takes any object and keeps it as it is."""

    def get(self, key: str) -> Any:
        """The value, or None if there is none. A store that cannot tell raises StoreError."""

    def swap(self, changes: Sequence[Change]) -> bool:
        """Make all of the changes if each key holds what is expected, else none of them."""

    def close(self) -> None: ...


def delete(store: Store, key: str) -> bool:
    """Whatever the key holds. True if it held anything."""
    while (held := store.get(key)) is not None:
        if store.swap([Change(key, held, None)]):
            return True
    return False


def as_bytes(key: str) -> bytes:
    """Keys hold ids from outside, which may hold lone surrogates."""
    return key.encode(errors="surrogatepass")
