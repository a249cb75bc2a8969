"""Reloads a map once its content has changed and come to rest."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from lingbot_map.errors import MapError
from lingbot_map.mapfile.loader import Sources, content_hash, read_sources
from lingbot_map.mapfile.sources import read_bounded
from lingbot_map.runtime.background import Ticker, follow_forks
from lingbot_map.runtime.file_events import FileEvents
from lingbot_map.runtime.live import LiveMap

# All in seconds.
CHECK_INTERVAL = 1.0
REST = 0.1
REST_AFTER_LOSS = 1.0  # a file cut short or gone is what a copy or a checkout looks like midway
MAX_RETRY_GAP = 30.0
_PAUSE = 0.02
_LOOK_INTERVAL = 0.1

_ENDING = 64  # bytes


class Snapshot(NamedTuple):
    sources: Sources | None  # None: they cannot be read
    hashes: dict[Path, str]
    endings: dict[Path, tuple[int, bytes]]  # each file's size and its last bytes


class Watcher:
    def __init__(self, path: Path, live: LiveMap) -> None:
        self._path = path
        self._live = live
        self._hinted = False
        self._failed: dict[Path, str] | None = None  # the content that did not load
        self._retry_gap = self._retry_at = 0.0
        self._events = FileEvents(path, self._hint)
        follow_forks(self)  # before the ticker, so a child drops the observer before it checks
        self._endings = self._look().endings
        self._ticker = Ticker(self._check, CHECK_INTERVAL, "lingbot-map watch")
        self._events.follow()

    def stop(self) -> None:
        self._ticker.stop()
        self._events.stop()

    def before_fork(self) -> None:
        pass

    def after_fork(self, *, in_child: bool) -> None:
        if in_child:
            self._events.forget()

    def _hint(self) -> None:
        self._hinted = True
        self._ticker.wake()

    def _check(self) -> None:
        time.sleep(_PAUSE)  # a storm of hints gives one look
        hinted, self._hinted = self._hinted, False
        self._events.follow()
        seen = self._look()
        if self._live.last_error is None:
            self._failed = None
            due = seen.hashes != self._live.compiled.loaded.files
        else:
            # The same content may load now: a file that it names has come, or a model is in reach.
            due = seen.hashes != self._failed or hinted or time.monotonic() > self._retry_at
        if not due:
            return
        lost = any(_is_cut(seen.endings.get(file), old) for file, old in self._endings.items())
        if self._rests(seen, time.monotonic() + (REST_AFTER_LOSS if lost else 0)):
            self._reload(seen)

    def _reload(self, seen: Snapshot) -> None:
        rested = time.monotonic() + REST  # the build runs meanwhile
        self._live.reload(seen.sources, unless=lambda: not self._rests(seen, rested))
        if self._live.last_error is not None:
            gap = 2 * self._retry_gap if seen.hashes == self._failed else CHECK_INTERVAL
            self._failed, self._retry_gap = seen.hashes, min(gap, MAX_RETRY_GAP)
            self._retry_at = time.monotonic() + self._retry_gap
        elif (after := self._look()).hashes == self._live.compiled.loaded.files:
            self._endings = after.endings

    def _rests(self, seen: Snapshot, until: float) -> bool:
        """Whether the files stay as they were seen, and nobody is still writing one."""
        while not self._ticker.stopped and self._look() == seen:
            left = until - time.monotonic()
            if left <= 0:
                return not self._events.being_written()
            time.sleep(min(left, _LOOK_INTERVAL))
        self._ticker.wake()
        return False

    def _look(self) -> Snapshot:
        try:
            sources = read_sources(self._path)
        except MapError:
            return Snapshot(None, {}, {})
        contents = dict(sources.contents)
        for file in self._live.compiled.loaded.files.keys() - contents.keys():
            try:
                contents[file] = read_bounded(file)
            except (OSError, MapError):
                continue  # the reload says why
        self._events.files = set(map(os.path.realpath, contents))
        return Snapshot(
            sources,
            {file: content_hash(content) for file, content in contents.items()},
            {file: (len(content), content[-_ENDING:]) for file, content in contents.items()},
        )


def _is_cut(now: tuple[int, bytes] | None, before: tuple[int, bytes]) -> bool:
    """A file that is shorter but ends as it did was written to its end."""
    return now is None or (now[0] < before[0] and now[1] != before[1])
