"""Locks and threads that still work in the child of a fork."""

import itertools
import logging
import os
import threading
import weakref
from collections.abc import Callable
from typing import Protocol

logger = logging.getLogger("lingbot_map")


class ForkAware(Protocol):
    def before_fork(self) -> None: ...

    def after_fork(self, *, in_child: bool) -> None: ...


_members: weakref.WeakValueDictionary[int, ForkAware] = weakref.WeakValueDictionary()
_serials = itertools.count()
_forking = threading.local()


def follow_forks(member: ForkAware) -> None:
    _members[next(_serials)] = member


def _before_fork() -> None:
    # Newest first: an object's lock is taken before those of the parts that it was given.
    living = (reference() for reference in reversed(_members.valuerefs()))
    _forking.members = [member for member in living if member is not None]
    for member in _forking.members:
        member.before_fork()


def _after_fork(*, in_child: bool) -> None:
    while _forking.members:
        _forking.members.pop().after_fork(in_child=in_child)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork,
        after_in_parent=lambda: _after_fork(in_child=False),
        after_in_child=lambda: _after_fork(in_child=True),
    )


class Guarded:
    """An object whose lock is held across a fork, so the child never gets it half changed."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        follow_forks(self)

    def before_fork(self) -> None:
        self._lock.acquire()

    def after_fork(self, *, in_child: bool) -> None:
        self._lock.release()


class Ticker:
    """Calls a method at intervals, until it is stopped or the method's object is collected."""

    def __init__(self, method: Callable[[], None], interval: float, name: str) -> None:
        self._method = weakref.WeakMethod(method)
        self._interval = interval
        self._name = name
        self.stopped = False
        self._start()
        follow_forks(self)

    def wake(self) -> None:
        """Make the next call now."""
        self._woken.set()

    def stop(self) -> None:
        self.stopped = True
        self.wake()
        if self._thread is not threading.current_thread():
            self._thread.join()

    def before_fork(self) -> None:
        pass

    def after_fork(self, *, in_child: bool) -> None:
        if in_child and not self.stopped:
            self._start()

    def _start(self) -> None:
        self._woken = threading.Event()
        self._thread = threading.Thread(target=self._run, name=self._name, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        while not self.stopped:
            self._woken.wait(self._interval)
            self._woken.clear()
            method = self._method()
            if method is None or self.stopped:
                return
            try:
                method()
            except Exception:
                logger.exception("%s failed, and will be tried again", self._name)
            del method
