"""Where sessions are kept: in memory, in SQLite or in Redis."""

from typing import TypeGuard

from lingbot_map.errors import InputError
from lingbot_map.extras import needs_extra
from lingbot_map.runtime.stores.base import Change, Store, delete
from lingbot_map.runtime.stores.memory import MemoryStore

__all__ = ["Change", "MemoryStore", "Store", "delete", "is_memory", "is_redis", "open_store"]

SQLITE_PREFIX = "sqlite:///"


def is_memory(url: object) -> bool:
    return url in (None, "memory", "memory://")


def is_redis(url: object) -> TypeGuard[str]:
    return isinstance(url, str) and url.startswith(("redis://", "rediss://", "unix://"))


def open_store(url: object) -> Store:
    if is_memory(url):
        return MemoryStore()
    if isinstance(url, str) and url.startswith(SQLITE_PREFIX):
        from lingbot_map.runtime.stores.sqlite import SQLiteStore

        return SQLiteStore(url.removeprefix(SQLITE_PREFIX))
    if is_redis(url):
        with needs_extra("redis"):
            from lingbot_map.runtime.stores.redis import RedisStore

        return RedisStore(url)
    # The address is not quoted: it may hold a password.
    raise InputError("the store must be memory://, sqlite:///PATH or redis://HOST:PORT/DB")
