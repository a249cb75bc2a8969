"""Hints from the operating system that a map's files are changing. They may be late or missing."""

import logging
import os
import time
from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

logger = logging.getLogger("lingbot_map")

# Seconds after its last write for which a file that is still open counts as half written.
WRITER_PATIENCE = 30.0


class FileEvents(FileSystemEventHandler):
    def __init__(self, source: Path, on_hint: Callable[[], None]) -> None:
        self.files: Collection[str] = ()  # the real paths of the map's files
        self._source = source
        self._on_hint = on_hint
        self._warned = False
        self.forget()

    def forget(self) -> None:
        """Let go of the observer without stopping it, as a child must: it is the parent's too."""
        self._observer: BaseObserver | None = None
        self._watched: tuple[Path, int] | None = None
        self._opened: Counter[str] = Counter()
        self._written: dict[str, float] = {}

    def follow(self) -> None:
        """Watch the folder that the path leads to now, which may have been replaced."""
        real = Path(os.path.realpath(self._source))
        try:
            whole_tree = real.is_dir()
            folder = real if whole_tree else real.parent
            watched = (folder, folder.stat().st_ino)
        except OSError:
            return
        emitters = self._observer.emitters if self._observer else ()
        if watched == self._watched and all(emitter.is_alive() for emitter in emitters):
            return
        self.stop()
        self._watched = watched
        observer = Observer()
        try:
            observer.schedule(self, str(folder), recursive=whole_tree)
            observer.start()
        except OSError as error:
            if not self._warned:
                logger.warning("%s: checking at intervals only: %s", self._source, error)
            self._warned = True
        else:
            self._observer = observer

    def stop(self) -> None:
        if self._observer:
            self._observer.stop()
            self._observer.join()
        self.forget()

    def being_written(self) -> bool:
        """Whether a writer still has one of the files open. Only Linux tells."""
        since = time.monotonic() - WRITER_PATIENCE
        return any(self._written.get(file, since) > since for file in self.files)

    def on_any_event(self, event: FileSystemEvent) -> None:
        path, kind = os.fsdecode(event.src_path), event.event_type
        if kind == "opened":
            self._opened[path] += 1
        elif kind == "closed_no_write" and self._opened[path] > 1:
            self._opened[path] -= 1
        elif kind == "modified":
            if self._opened[path]:  # else it was only a change of mode or time
                self._written[path] = time.monotonic()
        elif kind != "created":
            del self._opened[path]
            self._written.pop(path, None)
        # Reads are no hint, and nor are writes to a log or a database beside the map.
        written = kind in ("modified", "closed") and path in self.files
        if written or kind in ("created", "moved", "deleted"):
            self._on_hint()
