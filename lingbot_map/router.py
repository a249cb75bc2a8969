"""The way in for programs: a live map, a store of sessions, and the walker between them."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack, cast

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.lookup import best_matches, explain
from lingbot_map.dialogue.options import Options
from lingbot_map.dialogue.state import State
from lingbot_map.dialogue.turn import Call, Turn
from lingbot_map.dialogue.walker import walk, walk_failure
from lingbot_map.errors import InputError, LingbotError, MapError, Problem, StoreError
from lingbot_map.mapfile.loader import LoadedMap
from lingbot_map.mapfile.specs import MapSpec, SkillSpec
from lingbot_map.matching.ranking import Candidate, Layer, Ranking
from lingbot_map.runtime.live import Check, LiveMap
from lingbot_map.runtime.metrics import Metrics
from lingbot_map.runtime.sessions import Id, Sessions, checked_id, store_key
from lingbot_map.runtime.stores import Change, Store, delete, is_redis, open_store
from lingbot_map.runtime.turnlog import TurnLog
from lingbot_map.slots.base import SlotType

if TYPE_CHECKING:
    from networkx import MultiDiGraph

    from lingbot_map.runtime.watcher import Watcher


class Setup(TypedDict, total=False):
    """What a host can give to `Router.load` and `Router.from_dict`."""

    store: str | Store | None  # a store given as an object stays the host's to close
    encoder: object | None
    slot_types: Mapping[str, SlotType] | None
    layers: Mapping[str, Layer] | None
    on_error: Callable[[LingbotError], object] | None  # told once of each reload that fails
    turn_log: str | os.PathLike[str] | None


_OPTIONS = frozenset(Options.__annotations__)


class Router:
    """Says what to run and what to ask. Safe to share between threads and across a fork."""

    def __init__(self, source: Path | Mapping[str, Any], **setup: Unpack[Setup]) -> None:
        """Use `load` or `from_dict`."""
        refuse_unknown(setup, Setup.__annotations__)
        store, turn_log = setup.get("store"), setup.get("turn_log")
        self._turn_log = None if turn_log is None else TurnLog(turn_log)
        self._watcher: Watcher | None = None
        self._graph: tuple[MapSpec, MultiDiGraph[str]] | None = None
        self.metrics = Metrics()
        self._live = LiveMap(
            source,
            encoder=setup.get("encoder"),
            slot_types=setup.get("slot_types") or {},
            layers=setup.get("layers") or {},
            metrics=self.metrics,
            on_error=setup.get("on_error"),
        )
        if is_redis(store):
            self.add_check(_require_name)
        self._owns_store = not hasattr(store, "swap")
        self.store = open_store(store) if self._owns_store else cast(Store, store)
        self._sessions = Sessions(self.store)

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], *, watch: bool = False, **setup: Unpack[Setup]
    ) -> Self:
        """Load a map file or folder. With `watch`, a good change to it goes live by itself."""
        if not isinstance(path, str | os.PathLike):
            raise InputError(f"load takes a path, not {type(path).__name__}; see from_dict")
        router = cls(Path(path), **setup)
        if watch:
            from lingbot_map.runtime.watcher import Watcher

            router._watcher = Watcher(Path(path).absolute(), router._live)
        return router

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], **setup: Unpack[Setup]) -> Self:
        if not isinstance(data, Mapping):
            raise InputError(f"from_dict takes a mapping, not {type(data).__name__}; see load")
        return cls(deepcopy(data), **setup)

    def close(self) -> None:
        """Stop watching, and close the store if the router opened it."""
        if self._watcher:
            self._watcher.stop()
        if self._owns_store:
            self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def route(
        self,
        text: str,
        *,
        session: Id | None = None,
        message_id: Id | None = None,
        **options: Unpack[Options],
    ) -> Turn:
        """Take one turn. It is returned only after the session's new state is saved."""
        return self._take(text, _checked(options), session=session, message_id=message_id)

    async def aroute(
        self,
        text: str,
        *,
        session: Id | None = None,
        message_id: Id | None = None,
        **options: Unpack[Options],
    ) -> Turn:
        """`route` on a worker thread."""
        from asyncio import to_thread

        return await to_thread(self.route, text, session=session, message_id=message_id, **options)

    def step(
        self, state: State | Mapping[str, Any] | str | None, text: str, **options: Unpack[Options]
    ) -> Turn:
        """A turn with no store: pass None, then `turn.state` or its dict or JSON form."""
        if isinstance(state, str | bytes):
            state = State.from_json(state)
        elif state is not None and not isinstance(state, State):
            state = State.from_dict(state)
        return self._take(text, _checked(options), state=state)

    def report_failure(
        self,
        call: Call,
        *,
        session: Id | None = None,
        slot: str | None = None,
        **options: Unpack[Options],
    ) -> Turn:
        """Close what depended on a call that failed. With `slot`, ask for that slot again."""
        compiled, options = self._live.compiled, _checked(options)

        def move(state: State | None) -> Turn:
            return walk_failure(compiled, state, call, slot, options)

        if session is None:
            return move(None)
        return self._sessions.advance(compiled, checked_id("session", session), None, move)[0]

    def end_session(self, session: Id) -> bool:
        """Forget a conversation. True if there was one."""
        return delete(self.store, self.store_key("session", checked_id("session", session)))

    def check_store(self) -> None:
        """Raise StoreError unless the store takes a write."""
        self.store.swap([Change(self.store_key("probe"), None, None)])

    def store_key(self, kind: str, *parts: str) -> str:
        """A key for a host's own values in `store`, apart from other maps and other kinds."""
        return store_key(self.spec.settings.name, kind, *parts)

    def match(self, text: str, *, limit: int = 3, **options: Unpack[Options]) -> list[Candidate]:
        """The best skills, best first, with no threshold and no state."""
        return self.match_many([text], limit=limit, **options)[0]

    def match_many(
        self, texts: Iterable[str], *, limit: int = 3, **options: Unpack[Options]
    ) -> list[list[Candidate]]:
        if isinstance(texts, str) or not isinstance(texts, Iterable):
            raise InputError("match_many takes a list of texts; for one text, use match")
        if type(limit) is not int or limit < 1:
            raise InputError(f"limit must be a whole number from 1 up, not {limit!r}")
        compiled, options = self._live.compiled, _checked(options)
        return [best_matches(compiled, text, limit, options) for text in texts]

    def explain(self, text: str, **options: Unpack[Options]) -> Ranking:
        """Every candidate with each layer's evidence, and those that a rule removed."""
        return explain(self._live.compiled, text, _checked(options))

    def add_skill(self, id: str, spec: Mapping[str, Any]) -> None:
        """Add or replace a skill, given as in a map. It outlasts reloads."""
        self.add_skills({id: spec})

    def add_skills(self, skills: Mapping[str, Mapping[str, Any]]) -> None:
        """The same for several in one build, all or none. They may name each other."""
        self._live.add_skills(skills)

    def remove_skill(self, id: str) -> None:
        """Take a skill out of the map. It stays out after reloads."""
        self._live.remove_skill(id)

    def add_check(self, check: Check) -> Callable[[], object]:
        """Run `check` on the map now, and on each new one until the returned function is called.

        It refuses a map by raising MapError.
        """
        return self._live.add_check(check)

    def reload(self) -> bool:
        """Read the map again. True if a new version went live; a bad one sets `last_error`."""
        return self._live.reload()

    def stats(self) -> dict[str, Any]:
        """What this router has done in this process, as JSON data."""
        return self.metrics.snapshot() | {"map_version": self._live.compiled.version}

    @property
    def last_error(self) -> LingbotError | None:
        """Why the map on disk is not the one in use. None once a reload succeeds."""
        return self._live.last_error

    @property
    def compiled(self) -> CompiledMap:
        return self._live.compiled

    @property
    def map(self) -> LoadedMap:
        return self._live.compiled.loaded

    @property
    def spec(self) -> MapSpec:
        return self._live.compiled.spec

    @property
    def skills(self) -> dict[str, SkillSpec]:
        """The skills that are switched on, by id."""
        return self.spec.enabled_skills()

    @property
    def graph(self) -> "MultiDiGraph[str]":
        from lingbot_map.graph import build_graph

        spec, built = self.spec, self._graph
        if built is None or built[0] is not spec:
            built = self._graph = (spec, build_graph(spec))
        return built[1]

    def _take(
        self,
        text: str,
        options: Options,
        *,
        state: State | None = None,
        session: Id | None = None,
        message_id: Id | None = None,
    ) -> Turn:
        compiled = self._live.compiled  # read once: a turn sees one map from start to end
        seconds = 0.0

        def timed(state: State | None) -> Turn:
            nonlocal seconds
            start = perf_counter()
            turn = walk(compiled, state, text, options)
            seconds = perf_counter() - start
            return turn

        if session is None:
            if message_id is not None:
                raise InputError("message_id needs a session, in which to remember it")
            turn = timed(state)
        else:
            session = checked_id("session", session)
            message_id = None if message_id is None else checked_id("message_id", message_id)
            try:
                turn, is_new = self._sessions.advance(compiled, session, message_id, timed)
            except StoreError:
                self.metrics.record([("store_errors", "")])
                raise
            if not is_new:
                self.metrics.record([("repeats", "")])
                return turn
        self.metrics.record_turn(turn, seconds)
        if self._turn_log:
            self._turn_log.write(turn, session, options, compiled.spec)
        return turn


def _checked(options: Options) -> Options:
    if not options:
        return options
    refuse_unknown(options, _OPTIONS)
    # Options are read again for each text, and for each fresh start of a turn.
    lasting = {k: list(v) if isinstance(v, Iterator) else v for k, v in options.items()}
    return cast(Options, lasting)


def refuse_unknown(given: Iterable[str], known: Iterable[str]) -> None:
    for name in given:
        if name not in known:
            raise InputError(f"unknown option {name!r}; the options are {', '.join(sorted(known))}")


def _require_name(loaded: LoadedMap) -> None:
    if not loaded.spec.settings.name:
        message = "is required with Redis, to keep this map's sessions apart from other maps'"
        raise MapError([Problem(message, path="settings.name")])
