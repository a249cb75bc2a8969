"""The two ways to wait. All dispatch logic is written once, as coroutines that wait through these.

With `Blocking` such a coroutine never suspends, so it runs to its end without an event loop.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from lingbot_map.dispatch.jobs import Function, Job, Loop, running_loop, shared
from lingbot_map.errors import InputError

T = TypeVar("T")


class Waiter(Protocol):
    loop: Loop | None  # where async handlers run; None is the shared loop

    async def finish(self, job: Job) -> None:
        """Run the job until it is done or its time is up."""

    async def offload(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call one of our own functions that may block, such as a turn or a store."""

    async def sleep(self, seconds: float) -> None: ...


class Blocking:
    def __init__(self, loop: Loop | None = None) -> None:
        self.loop = loop

    def drive(self, coroutine: Coroutine[Any, Any, T]) -> T:
        here = running_loop()
        if here is not None and here is (self.loop or shared.loop):
            coroutine.close()
            raise InputError("this would block the event loop; in async code, await acall")
        try:
            coroutine.send(None)
        except StopIteration as stop:
            value: T = stop.value
            return value
        raise AssertionError("dispatch logic may wait only through its waiter")

    async def finish(self, job: Job) -> None:
        if job.timeout is None and not job.function.is_async:
            job.run_here()
        else:
            self.finish_all([job])

    def finish_all(self, jobs: Sequence[Job]) -> None:
        signals = [threading.Lock() for _ in jobs]
        for job, signal in zip(jobs, signals, strict=True):
            signal.acquire()
            job.start(self.loop, signal.release)
        for job, signal in zip(jobs, signals, strict=True):
            if not signal.acquire(timeout=-1 if job.timeout is None else job.timeout):
                job.abandon()

    async def together(self, coroutines: Sequence[Coroutine[Any, Any, T]]) -> list[T]:
        jobs = [Job(Function(self.drive), coroutine) for coroutine in coroutines]
        self.finish_all(jobs)
        for job in jobs:
            if job.error:
                raise job.error
        return [job.value for job in jobs]

    async def offload(self, function: Callable[..., T], *arguments: Any) -> T:
        return function(*arguments)

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class Awaiting:
    def __init__(self) -> None:
        self.loop: Loop | None = asyncio.get_running_loop()

    async def finish(self, job: Job) -> None:
        loop = asyncio.get_running_loop()
        signal = loop.create_future()

        def settle() -> None:
            if not signal.done():
                signal.set_result(None)

        def wake() -> None:
            if running_loop() is loop:
                settle()
                return
            with suppress(RuntimeError):  # it outlived the loop
                loop.call_soon_threadsafe(settle)

        timer = None if job.timeout is None else loop.call_later(job.timeout, settle)
        job.start(loop, wake)
        try:
            await signal
        finally:
            if timer:
                timer.cancel()
            if not job.done:
                job.abandon()

    async def offload(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.to_thread(function, *arguments)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
