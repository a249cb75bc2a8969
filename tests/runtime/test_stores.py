import gc
import signal
import sqlite3
import sys
import time
import weakref
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import InputError, StoreError
from lingbot_map.errors import MissingExtraError
from lingbot_map.runtime.stores import Change, MemoryStore, open_store, sqlite
from lingbot_map.runtime.stores.base import TIMEOUT
from tests.runtime.support import PIN, forks, in_processes, in_threads
from tools.local_servers import wait_until

shared_stores = pytest.mark.parametrize("store_url", ["sqlite", "redis"], indirect=True)

KEYS = ["a", "A", "会话", "a\0b", "half \ud83d"]
values = st.sampled_from([None, "", "=", "x", "北京"])
batches = st.dictionaries(st.sampled_from(KEYS), st.tuples(values, values), min_size=1, max_size=2)


def count_up(store, times=40):
    for _ in range(times):
        while not store.swap([Change("n", held := store.get("n"), str(int(held or 0) + 1), 60)]):
            pass


@given(st.lists(batches, max_size=8))
def test_a_store_acts_like_a_dict_with_all_or_nothing_changes(store, script):
    model = {key: store.get(key) for key in KEYS}
    for batch in script:
        fits = all(model[key] == expected for key, (expected, _) in batch.items())
        assert store.swap([Change(key, *pair, 60) for key, pair in batch.items()]) == fits
        if fits:
            model |= {key: value for key, (_, value) in batch.items()}
        assert {key: store.get(key) for key in KEYS} == model


def test_an_expired_value_is_absent(store):
    assert store.swap([Change("short", None, "x", 0.05), Change("long", None, "y", 60)])
    time.sleep(0.06)
    assert (store.get("short"), store.get("long")) == (None, "y")
    assert not store.swap([Change("short", "x", "z", 60)])
    assert store.swap([Change("short", None, "z", 60)])


def test_threads_lose_no_update(store):
    in_threads(*[lambda: count_up(store)] * 4)
    assert store.get("n") == "160"


@forks
@shared_stores
def test_forked_processes_lose_no_update(store):
    count_up(store)  # so that they inherit a connection
    in_processes(*[lambda: count_up(store)] * 3)
    assert store.get("n") == "160"


@forks
def test_processes_may_create_one_sqlite_file_at_once(tmp_path):
    url = f"sqlite:///{tmp_path}/new.db"
    in_processes(*[lambda: count_up(open_store(url), 1)] * 6)
    with closing(open_store(url)) as store:
        assert store.get("n") == "6"


def test_memory_drops_the_oldest_of_the_most_common_kind():
    with closing(MemoryStore(max_entries=4)) as store:
        store.swap([Change("session", None, "kept", 1800)])
        for number in range(10):
            store.swap([Change(f"reply{number}", None, "x", 300)])
        assert len(store) == 4
        assert [store.get(key) for key in ("session", "reply6", "reply7")] == ["kept", None, "x"]
    with pytest.raises(InputError, match="at least 2"):
        MemoryStore(max_entries=1)


def test_memory_erases_expired_values_while_idle():
    with closing(MemoryStore()) as store:
        store.swap([Change("a", None, PIN, 0.01), Change("b", None, "x", 60)])
        wait_until(lambda: len(store) == 1)
        assert store.get("b") == "x"


def test_a_store_that_was_never_closed_is_collected():
    store = MemoryStore()
    store.swap([Change("a", None, "x", 60)])
    reference = weakref.ref(store)
    del store
    gc.collect()
    assert reference() is None


def test_sqlite_leaves_no_trace_of_expired_or_replaced_values(tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    with closing(open_store(f"sqlite:///{tmp_path}/s.db")) as store:
        store.swap([Change("reply", None, PIN * 2000, 0.5), Change("state", None, PIN, 60)])
        store.sweep()
        assert PIN.encode() in on_disk()
        assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}
        store.swap([Change("state", PIN, "x", 60)])
        wait_until(lambda: PIN.encode() not in on_disk())
        assert store.get("state") == "x"


def test_sqlite_gives_up_on_a_locked_file_and_recovers(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "TIMEOUT", 0.1)
    path = tmp_path / "s.db"
    with closing(open_store(f"sqlite:///{path}")) as store:
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            with pytest.raises(StoreError, match="locked"):
                store.swap([Change("a", None, "x", 60)])
        assert store.swap([Change("a", None, "x", 60)])
    with pytest.raises(StoreError, match="closed"):
        store.get("a")


def test_sqlite_names_a_file_that_it_cannot_use(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database " * 100)
    for path in (notes, tmp_path / "missing" / "s.db"):
        with pytest.raises(StoreError, match=path.name):
            open_store(f"sqlite:///{path}")
    assert notes.read_text() == "not a database " * 100


def test_redis_that_is_down_is_an_error_until_it_is_back(redis_server):
    with closing(open_store(redis_server.url)) as store:
        store.swap([Change("a", None, "x", 60)])
        redis_server.stop(signal.SIGKILL)
        with pytest.raises(StoreError):
            store.get("a")
        redis_server.start()
        assert store.swap([Change("a", None, "y", 60)])


def test_redis_that_hangs_is_an_error_within_the_stated_time(redis_server):
    with closing(open_store(redis_server.url)) as store:
        store.get("a")
        redis_server.process.send_signal(signal.SIGSTOP)
        try:
            start = time.monotonic()
            with pytest.raises(StoreError, match="Timeout"):
                store.swap([Change("a", None, "x", 60)])
            assert time.monotonic() - start < 2 * TIMEOUT
        finally:
            redis_server.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize(
    "url",
    [
        "postgres://me:hunter2@127.0.0.1/db",
        "redis://me:hunter2/@127.0.0.1",
        "redis://me:hunter2@127.0.0.1?colour=red",
        "sqlite:///",
        "sqlite:///:memory:",
        "",
    ],
)
def test_a_bad_address_is_refused_without_its_password(url):
    pytest.importorskip("redis")
    with pytest.raises(InputError) as caught:
        open_store(url)
    assert "hunter2" not in str(caught.value)


def test_redis_names_its_extra(monkeypatch):
    monkeypatch.delitem(sys.modules, "lingbot_map.runtime.stores.redis", raising=False)
    monkeypatch.setitem(sys.modules, "redis", None)
    with pytest.raises(MissingExtraError, match=r"\[redis\]"):
        open_store("redis://127.0.0.1")
