"""The map that is in use, and every way in which a whole new one takes its place."""

import logging
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.errors import InputError, LingbotError, MapError, Problem
from lingbot_map.mapfile.loader import LoadedMap, Sources, content_hash, load_map, read_sources
from lingbot_map.matching.ranking import Layer
from lingbot_map.runtime.background import Guarded
from lingbot_map.runtime.metrics import Metrics
from lingbot_map.slots.base import SlotType

logger = logging.getLogger("lingbot_map")

Check = Callable[[LoadedMap], object]
Source = Sources | Mapping[str, Any]

_EMPTY = frozenset(
    content_hash(line.encode(encoding))
    for line in ("", "\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16")
)


class LiveMap(Guarded):
    """Builds take the lock. Turns take none: they read `compiled` once."""

    def __init__(
        self,
        source: Path | Mapping[str, Any],
        *,
        encoder: object | None,
        slot_types: Mapping[str, SlotType],
        layers: Mapping[str, Layer],
        metrics: Metrics,
        on_error: Callable[[LingbotError], object] | None,
    ) -> None:
        super().__init__()
        # Not resolved: a symlink may lead elsewhere by the next reload.
        self.path = source.absolute() if isinstance(source, Path) else None
        self.last_error: LingbotError | None = None
        self._parts: dict[str, Any] = {
            "encoder": encoder,
            "slot_types": dict(slot_types),
            "layers": dict(layers),
        }
        self._metrics = metrics
        self._on_error = on_error
        self._checks: dict[object, Check] = {}
        self._added: dict[str, Any] = {}
        self._removed: frozenset[str] = frozenset()
        # The last good content, so that code can edit the map while the files are broken.
        self._source = read_sources(source) if isinstance(source, Path) else source
        self.compiled = CompiledMap(self._load(self._source, {}, frozenset()), **self._parts)

    def add_check(self, check: Check) -> Callable[[], object]:
        key = object()
        with self._lock:
            check(self.compiled.loaded)
            self._checks[key] = check
        # It takes no lock, so that a finaliser may call it on any thread.
        return partial(self._checks.pop, key, None)

    def add_skills(self, skills: Mapping[str, Mapping[str, Any]]) -> None:
        with self._lock:
            self._edit(self._added | deepcopy(dict(skills)), self._removed.difference(skills))

    def remove_skill(self, skill_id: str) -> None:
        with self._lock:
            if skill_id not in self.compiled.spec.skills:
                raise InputError(f"the map has no skill {skill_id!r}")
            added = {name: spec for name, spec in self._added.items() if name != skill_id}
            self._edit(added, self._removed | {skill_id})

    def reload(
        self, sources: Sources | None = None, unless: Callable[[], bool] = lambda: False
    ) -> bool:
        """`sources` were read already, and are dropped if `unless` says that they are outdated."""
        with self._lock:
            before = self.compiled.version
            try:
                source = sources or (read_sources(self.path) if self.path else self._source)
                compiled = self._build(source, self._added, self._removed)
                if unless():
                    return False
                self._swap(compiled)
            except Exception as error:  # a host's encoder or check may raise anything
                if not unless():
                    self._fail(error)
                return False
            if self.last_error or compiled.version != before:
                logger.info("map version %s is live", compiled.version)
            self._source, self.last_error = source, None
            if compiled.version == before:
                return False
            self._metrics.record([("reloads", "ok")])
            return True

    def _edit(self, added: dict[str, Any], removed: frozenset[str]) -> None:
        self._swap(self._build(self._source, added, removed))
        self._added, self._removed = added, removed

    def _load(self, source: Source, added: Mapping[str, Any], removed: frozenset[str]) -> LoadedMap:
        return load_map(source, slot_types=self._parts["slot_types"], added=added, removed=removed)

    def _build(
        self, source: Source, added: Mapping[str, Any], removed: frozenset[str]
    ) -> CompiledMap:
        loaded = self._load(source, added, removed)
        _refuse_emptied(self.compiled.loaded, loaded)
        return CompiledMap(loaded, previous=self.compiled, **self._parts)

    def _swap(self, compiled: CompiledMap) -> None:
        for check in self._checks.copy().values():
            check(compiled.loaded)
        self.compiled = compiled

    def _fail(self, cause: Exception) -> None:
        if isinstance(cause, LingbotError):
            error = cause
        else:
            error = MapError([Problem(f"cannot build the map: {type(cause).__name__}: {cause}")])
            error.__cause__ = cause
        repeated = str(error) == str(self.last_error)
        self.last_error = error
        if repeated:
            return
        logger.error("keeping map version %s:\n%s", self.compiled.version, error)
        self._metrics.record([("reloads", "failed")])
        if self._on_error:
            try:
                self._on_error(error)
            except Exception:
                logger.exception("on_error failed")


def _refuse_emptied(old: LoadedMap, new: LoadedMap) -> None:
    """A full disk or a failed command leaves an empty file, and the other files may still load."""
    for file, digest in new.files.items():
        if digest in _EMPTY and file in old.files and old.files[file] not in _EMPTY:
            message = "has become empty; to drop what it held, delete it"
            raise MapError([Problem(message, str(file))])
