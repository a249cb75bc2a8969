"""Keeps numpy's linear algebra on the calling thread while a message is ranked.

Its worker threads spin as they wait for each other. On products this small they gain nothing, and
on a busy machine they make a turn many times slower. The host's setting is put back afterwards.
"""

import os
import threading

import numpy  # noqa: F401  (its library must be loaded before it can be found)
from threadpoolctl import ThreadpoolController


class _OneThread:
    def __init__(self) -> None:
        self._libraries = ThreadpoolController().select(user_api="blas").lib_controllers
        # From threadpoolctl 3.8, the public setter heeds only the first thread that calls it.
        self._setters = [
            getattr(library, "_real_set_num_threads", library.set_num_threads)
            for library in self._libraries
        ]
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._inside = 0

    def __enter__(self) -> None:
        with self._lock:
            self._inside += 1
            if self._inside == 1:
                self._usual = [library.get_num_threads() for library in self._libraries]
                for set_threads in self._setters:
                    set_threads(1)

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                for set_threads, count in zip(self._setters, self._usual, strict=True):
                    set_threads(count)


one_thread = _OneThread()
