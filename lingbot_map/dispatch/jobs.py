"""A host's function, run where its caller can stop waiting for it: on a thread or on a loop.

`concurrent.futures` would not do: it joins its threads at exit, so a handler that hangs would keep
the process alive, and its futures cost more than all the rest of a dispatch.
"""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from contextvars import copy_context
from inspect import isawaitable, iscoroutinefunction
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar

_IDLE_SECONDS = 60

Loop = asyncio.AbstractEventLoop
T = TypeVar("T")


class Function(NamedTuple):
    run: Callable[..., Any]
    is_async: bool = False

    @classmethod
    def of(cls, run: Callable[..., Any]) -> "Function":
        return cls(run, iscoroutinefunction(run) or iscoroutinefunction(type(run).__call__))


class _Shared:
    """The process's worker threads, and its loop for async handlers of sync callers."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.loop: Loop | None = None
        self.tasks: set[object] = set()  # a loop holds its tasks only weakly
        self._idle: list[SimpleQueue[Callable[[], None]]] = []
        self._lock = threading.Lock()

    def running_loop(self) -> Loop:
        with self._lock:
            if self.loop is None:
                loop = asyncio.new_event_loop()
                threading.Thread(
                    target=loop.run_forever, name="lingbot-map loop", daemon=True
                ).start()
                self.loop = loop
            return self.loop

    def submit(self, work: Callable[[], None]) -> None:
        try:
            inbox = self._idle.pop()
        except IndexError:
            inbox = SimpleQueue()
            threading.Thread(
                target=self._serve, args=(inbox,), name="lingbot-map handler", daemon=True
            ).start()
        inbox.put(work)

    def _serve(self, inbox: "SimpleQueue[Callable[[], None]]") -> None:
        while True:
            try:
                inbox.get(timeout=_IDLE_SECONDS)()
                self._idle.append(inbox)
            except Empty:
                with suppress(ValueError):  # it has just been given work
                    self._idle.remove(inbox)
                    return


shared = _Shared()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=shared.reset)


def running_loop() -> Loop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def spawn(coroutine: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
    """A task that lives until it is done, whoever waits for it."""
    task = asyncio.create_task(coroutine)
    shared.tasks.add(task)
    task.add_done_callback(shared.tasks.discard)
    return task


class Job:
    """One run of a function. `on_end` is called when it has really ended, abandoned or not."""

    done = False
    value: Any = None
    error: BaseException | None = None
    _abandoned = False
    _task: "asyncio.Task[Any] | None" = None

    def __init__(
        self,
        function: Function,
        *arguments: Any,
        timeout: float | None = None,
        on_end: Callable[[], object] | None = None,
    ) -> None:
        self.function = function
        self.timeout = timeout
        self._arguments = arguments
        self._on_end = on_end
        self.variables = copy_context()

    def start(self, loop: Loop | None, wake: Callable[[], object]) -> None:
        """Async work goes to `loop`, or else to the shared one."""
        self._loop, self._wake = loop, wake
        try:
            if self.function.is_async:
                self._on_loop(lambda: self.function.run(*self._arguments))
            else:
                shared.submit(self._work)
        except RuntimeError as error:  # no more threads, or the loop has closed
            self._end(error)

    def run_here(self) -> None:
        """For a sync function whose caller would wait for it however long it took."""
        try:
            self.value = self.function.run(*self._arguments)
        except Exception as error:
            self.error = error
        self.done = True

    def abandon(self) -> None:
        """Async work is cancelled. A thread cannot be stopped, and runs on."""
        self._abandoned = True
        if self._task:
            with suppress(RuntimeError):  # the loop has closed
                self._task.get_loop().call_soon_threadsafe(self._task.cancel)

    def _work(self) -> None:
        try:
            value = self.variables.run(self.function.run, *self._arguments)
            if isawaitable(value):  # as from a lambda around an async function
                self._on_loop(lambda: value)
                return
        except BaseException as error:
            self._end(error)
        else:
            self.value = value
            self._end()

    def _on_loop(self, begin: Callable[[], Awaitable[Any]]) -> None:
        loop = self._loop or shared.running_loop()
        if loop is running_loop():
            loop.create_task(self._await(begin), context=self.variables)
        else:
            loop.call_soon_threadsafe(
                lambda: loop.create_task(self._await(begin)), context=self.variables
            )

    async def _await(self, begin: Callable[[], Awaitable[Any]]) -> None:
        # As `spawn` does, but without its further pass through the loop.
        self._task = task = asyncio.current_task()
        shared.tasks.add(task)
        try:
            if not self._abandoned:
                self.value = await begin()
        except BaseException as error:
            self._end(error)
        else:
            self._end()
        shared.tasks.discard(task)

    def _end(self, error: BaseException | None = None) -> None:
        self.error, self.done = error, not self._abandoned
        if self._on_end:
            self._on_end()
        self._wake()
