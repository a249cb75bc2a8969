"""The user's cache folder: compiled models, and the vectors of maps' own texts."""

import hashlib
import json
import logging
import os
import sqlite3
import tempfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lingbot_map.encoders.base import Encoder, unit

Halves = NDArray[np.float16]

_MANIFEST = "manifest.json"
_TEXTS_PER_QUERY = 900  # under SQLite's oldest limit on parameters
_log = logging.getLogger("lingbot_map")


def cache_folder() -> Path:
    if chosen := os.environ.get("LINGBOT_MAP_CACHE"):
        return Path(chosen).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("lingbot-map", appauthor=False)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def publish(folder: Path, write: Callable[[Path], None]) -> None:
    """Fill a folder with what `write` makes, file by file and atomically, the manifest last."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        write(scratch)
        files = sorted(scratch.iterdir())
        stamps = {file.name: [_stamp(file), _checksum(file)] for file in files}
        (scratch / _MANIFEST).write_text(json.dumps(stamps), encoding="utf-8")
        for file in (*files, scratch / _MANIFEST):
            file.replace(folder / file.name)


def is_intact(folder: Path) -> bool:
    """Whether a folder is as published. Only a file that has been touched since is read."""
    try:
        stamps = json.loads((folder / _MANIFEST).read_bytes())
        return bool(stamps) and all(
            _stamp(folder / name) == stamp or _checksum(folder / name) == checksum
            for name, (stamp, checksum) in stamps.items()
        )
    except (OSError, ValueError, TypeError, AttributeError):
        return False


def _stamp(file: Path) -> str:
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def _checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def map_vectors(
    encoder: Encoder, texts: Sequence[str], known: Mapping[str, Halves]
) -> dict[str, Halves]:
    """The views of a map's texts: those already known, else those on disk, else new ones.

    All are rounded as they are on disk, so that a cold and a warm start agree exactly.
    """
    vectors = {text: known[text] for text in texts if text in known}
    missing = [text for text in dict.fromkeys(texts) if text not in vectors]
    shelf = _Shelf(encoder.fingerprint) if encoder.fingerprint else None
    for start in range(0, len(missing), _TEXTS_PER_QUERY):
        batch = missing[start : start + _TEXTS_PER_QUERY]
        vectors |= shelf.read(batch) if shelf else {}
        if new := [text for text in batch if text not in vectors]:
            encoded = dict(zip(new, unit(encoder.encode_views(new)).astype("f2"), strict=True))
            vectors |= encoded
            if shelf:
                shelf.write(encoded)
    return vectors


class _Shelf:
    """One encoder's vectors by the hash of their text. A fault here only costs time."""

    def __init__(self, fingerprint: str) -> None:
        self._file = cache_folder() / "vectors" / f"{digest(fingerprint)}.sqlite"

    def read(self, texts: Sequence[str]) -> dict[str, Halves]:
        by_key = {digest(text): text for text in texts}
        query = f"SELECT * FROM vectors WHERE key IN ({','.join('?' * len(by_key))})"
        return {
            by_key[key]: np.frombuffer(data, np.float16).reshape(views, -1)
            for key, views, data, checksum in self._run(
                lambda database: database.execute(query, list(by_key))
            )
            if isinstance(data, bytes) and _row_checksum(key, views, data) == checksum
        }

    def write(self, vectors: Mapping[str, Halves]) -> None:
        rows = [(digest(text), len(views), views.tobytes()) for text, views in vectors.items()]
        checked = [(*row, _row_checksum(*row)) for row in rows]
        self._run(lambda db: db.executemany("REPLACE INTO vectors VALUES (?, ?, ?, ?)", checked))

    def _run(self, action: Callable[[sqlite3.Connection], sqlite3.Cursor]) -> list[sqlite3.Row]:
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._file)) as database, database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, views, data, crc)"
                )
                return action(database).fetchall()
        except (OSError, sqlite3.OperationalError) as error:
            _log.warning("Cannot use the vector cache %s: %s", self._file, error)
        except sqlite3.DatabaseError:  # damaged: the next write starts it afresh
            with suppress(OSError):
                self._file.unlink()
        return []


def _row_checksum(key: str, views: int, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(f"{key} {views}".encode()))
