"""Sessions in Redis, shared by many machines."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from lingbot_map.errors import InputError, StoreError
from lingbot_map.runtime.stores.base import TIMEOUT, Change, as_bytes

# Three arguments for each key: the expected value, the new one, and its life in milliseconds.
# A value is marked with a leading "=", so that "" can stand for none.
_SWAP = """
for i, key in ipairs(KEYS) do
    local held = redis.call('GET', key)
    if (held and '=' .. held or '') ~= ARGV[3 * i - 2] then return 0 end
end
for i, key in ipairs(KEYS) do
    local value = ARGV[3 * i - 1]
    if value == '' then
        redis.call('DEL', key)
    else
        redis.call('SET', key, string.sub(value, 2), 'PX', ARGV[3 * i])
    end
end
return 1
"""


class RedisStore:
    """It connects on first use, so a server may start before Redis does."""

    def __init__(self, url: str) -> None:
        try:
            self._client = redis.Redis.from_url(
                url,
                socket_timeout=TIMEOUT,
                socket_connect_timeout=TIMEOUT,
                max_connections=1000,
                decode_responses=True,
                encoding_errors="replace",
                # A write whose answer was lost must not be sent again: it would look like
                # another turn's, and the message would be taken twice.
                retry=Retry(NoBackoff(), 0),
            )
            pool = self._client.connection_pool
            pool.connection_class(**pool.connection_kwargs)  # fails now on an unknown parameter
        except (ValueError, TypeError):
            # The library's words may quote a part of the password.
            raise InputError(
                "the Redis address cannot be read; its form is redis://USER:PASSWORD@HOST:PORT/DB, "
                "with the password percent-encoded"
            ) from None
        self._swap = self._client.register_script(_SWAP)

    def get(self, key: str) -> Any:
        with _as_store_error():
            return self._client.get(as_bytes(key))

    def swap(self, changes: Sequence[Change]) -> bool:
        arguments: list[str | int] = []
        for _, expected, value, ttl in changes:
            arguments += [_marked(expected), _marked(value), max(1, ceil(ttl * 1000))]
        with _as_store_error():
            return bool(self._swap([as_bytes(change.key) for change in changes], arguments))

    def close(self) -> None:
        self._client.close()


def _marked(value: str | None) -> str:
    return "" if value is None else "=" + value


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        # A refused command is quoted with its arguments, which hold the state.
        cause = str(error).partition(", with args")[0]
        raise StoreError(f"cannot use Redis: {cause}") from None
