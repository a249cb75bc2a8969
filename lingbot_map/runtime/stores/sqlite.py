"""Sessions in one file, shared by the processes of one machine."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from lingbot_map.errors import InputError, StoreError
from lingbot_map.runtime.background import Guarded, Ticker
from lingbot_map.runtime.stores.base import SWEEP_INTERVAL, TIMEOUT, Change, as_bytes

_SETUP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS lingbot_values (
    key BLOB PRIMARY KEY, value TEXT NOT NULL, expires REAL NOT NULL
);
CREATE INDEX IF NOT EXISTS lingbot_expiry ON lingbot_values (expires);
"""


class SQLiteStore(Guarded):
    def __init__(self, path: str | Path) -> None:
        if str(path) in ("", ":memory:"):
            raise InputError("the SQLite store needs a file, as in sqlite:///sessions.db")
        self._path = Path(path).expanduser().absolute()
        self._db: sqlite3.Connection | None = None
        self._unswept = False  # whether this process has written since it emptied the log
        self._closed = False
        super().__init__()
        self.sweep()
        self._sweeper = Ticker(self._sweep_quietly, SWEEP_INTERVAL, "lingbot-map sweep")

    def get(self, key: str) -> str | None:
        with self._connection() as db:
            return _held(db, key)

    def swap(self, changes: Sequence[Change]) -> bool:
        with self._connection() as db, db:
            db.execute("BEGIN IMMEDIATE")
            if any(_held(db, change.key) != change.expected for change in changes):
                return False
            self._unswept = True
            for key, _, value, ttl in changes:
                if value is None:
                    db.execute("DELETE FROM lingbot_values WHERE key = ?", (as_bytes(key),))
                else:
                    row = (as_bytes(key), value, time.time() + ttl)
                    db.execute("REPLACE INTO lingbot_values VALUES (?, ?, ?)", row)
        return True

    def sweep(self) -> None:
        """Erase what has expired, and the old copies of values in the write-ahead log."""
        with self._connection() as db:
            expired = "FROM lingbot_values WHERE expires <= ?"
            if db.execute(f"SELECT 1 {expired} LIMIT 1", (time.time(),)).fetchall():
                db.execute(f"DELETE {expired}", (time.time(),))
                self._unswept = True
            if self._unswept:
                # A long reader, such as a backup, must not hold up the turns behind this lock.
                db.execute("PRAGMA busy_timeout = 50")
                try:
                    [(busy, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                finally:
                    db.execute(f"PRAGMA busy_timeout = {TIMEOUT * 1000:.0f}")
                self._unswept = bool(busy)

    def close(self) -> None:
        self._sweeper.stop()
        self._sweep_quietly()
        with self._lock:
            self._closed = True
            self._disconnect()

    def before_fork(self) -> None:
        super().before_fork()
        self._disconnect()  # a connection that crosses a fork can corrupt the file

    def _sweep_quietly(self) -> None:
        with suppress(StoreError):  # turns report the trouble, and the next sweep tries again
            self.sweep()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        if not self._lock.acquire(timeout=TIMEOUT):
            raise StoreError(f"{self._path}: the store is busy")
        try:
            if self._closed:
                raise StoreError(f"{self._path}: the store is closed")
            yield self._db or self._connect()
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            raise StoreError(f"{self._path}: cannot use the store: {error}") from None
        finally:
            self._lock.release()

    def _connect(self) -> sqlite3.Connection:
        with suppress(FileExistsError):
            self._path.touch(0o600, exist_ok=False)  # SQLite gives its log the same mode
        db = self._db = sqlite3.connect(
            self._path, timeout=TIMEOUT, isolation_level=None, check_same_thread=False
        )
        deadline = time.monotonic() + TIMEOUT
        while True:
            try:
                db.executescript(_SETUP)
            except sqlite3.OperationalError as error:
                # The switch to WAL does not wait for another process that is making it too.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
            else:
                return db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None


def _held(db: sqlite3.Connection, key: str) -> str | None:
    query = "SELECT value FROM lingbot_values WHERE key = ? AND expires > ?"
    rows = db.execute(query, (as_bytes(key), time.time())).fetchall()
    return rows[0][0] if rows else None
