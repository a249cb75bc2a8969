"""Who a call is for, and what its handler is given besides the call."""

from collections.abc import Collection, Coroutine, Iterable, Mapping
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any

from lingbot_map.dialogue.options import Options
from lingbot_map.dispatch.jobs import Loop
from lingbot_map.dispatch.results import Result, Tokens
from lingbot_map.dispatch.waiting import Awaiting, Blocking, Waiter
from lingbot_map.errors import InputError
from lingbot_map.runtime.sessions import Id, checked_id

if TYPE_CHECKING:
    from lingbot_map.dispatch.plan import Way
    from lingbot_map.dispatch.runner import Runner

Slots = Mapping[str, Any]


def check_list(name: str, given: object) -> None:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a list, not {type(given).__name__}")


@dataclass(frozen=True, slots=True, init=False)
class User:
    """Whom the host has authenticated. Nothing in a message can change it."""

    id: str
    labels: frozenset[str]

    def __init__(self, id: Id, labels: Collection[str] = ()) -> None:
        check_list("labels", labels)
        object.__setattr__(self, "id", checked_id("the user's id", id))
        object.__setattr__(self, "labels", frozenset(labels))


@dataclass(slots=True, repr=False)
class Trace:
    """What all the calls that stem from one message, or from one `call`, share."""

    id: str
    user: User | None
    session: str | None
    data: Any
    pins: Mapping[str, str]
    options: Options  # its `allowed` is a frozenset, if anything
    loop: Loop | None
    variables: list[str] = field(default_factory=list)  # the environment's values in play
    sensitive: list[str] = field(default_factory=list)  # and the slots'
    started: bool = False  # a handler has
    depth: int = 0  # of a trace that a handler began through the dispatcher itself
    tokens: list[Tokens] = field(default_factory=list)
    posted: dict[str, Any] = field(default_factory=dict)  # on the blackboard

    @property
    def secrets(self) -> list[str]:
        return self.variables + self.sensitive

    @property
    def owner(self) -> str | None:
        return self.user.id if self.user else None


class Context:
    """A handler's second argument."""

    deadline = inf  # by time.monotonic(); set when the handler starts

    def __init__(self, runner: "Runner", trace: Trace, way: "Way", depth: int) -> None:
        self.user = trace.user
        self.data = trace.data
        self.session = trace.session
        self.trace_id = trace.id
        self.version = way.version
        self.depth = depth
        self.trace = trace
        self.runner = runner
        self._way = way

    def __repr__(self) -> str:
        return f"Context(user={self.user!r}, trace_id={self.trace_id!r})"

    @cached_property
    def params(self) -> dict[str, Any]:
        """This call's own copy of the skill's `params`."""
        return deepcopy(self._way.params)

    @property
    def time_left(self) -> float:
        """Seconds until the dispatcher stops waiting for this handler."""
        return max(0.0, self.deadline - monotonic())

    def call(self, skill: str, slots: Slots | None = None) -> Result:
        """Run another skill for the same user, under the same checks and trace id."""
        waiter = Blocking(self.trace.loop)
        return waiter.drive(self._call(waiter, skill, slots))

    async def acall(self, skill: str, slots: Slots | None = None) -> Result:
        """`call` for async handlers. `asyncio.gather` runs several together."""
        return await self._call(Awaiting(), skill, slots)

    def gather(self, *calls: tuple[str, Slots]) -> list[Result]:
        """Run (skill, slots) pairs together. The results are in the same order."""
        waiter = Blocking(self.trace.loop)

        async def run_all() -> list[Result]:
            return await waiter.together([self._call(waiter, *call) for call in calls])

        return waiter.drive(run_all())

    def _call(self, waiter: Waiter, skill: str, slots: Slots | None) -> Coroutine[Any, Any, Result]:
        return self.runner.run_by_name(waiter, self.trace, skill, slots, parent=self)


# The handler that this code runs in, if any.
current: ContextVar[Context | None] = ContextVar("lingbot_map_context", default=None)
