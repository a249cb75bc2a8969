"""What keeps one failing or slow handler from harming the rest."""

from collections import deque

from circuitbreaker import CircuitBreaker

from lingbot_map.mapfile.policy import BreakerSpec


class Breaker:
    """The library's breaker, told of outcomes: the call itself runs on another thread or task."""

    def __init__(self, spec: BreakerSpec) -> None:
        self._circuit = CircuitBreaker(spec.failures, spec.recovery)

    @property
    def is_open(self) -> bool:
        return bool(self._circuit.opened)

    def record(self, *, failed: bool) -> None:
        self._circuit.__exit__(Exception if failed else None, None, None)


class Seats:
    """A cap on calls at once. A deque's ends are atomic, so it takes no lock to survive a fork."""

    def __init__(self, count: int) -> None:
        self._free = deque([None] * count)

    def take(self) -> bool:
        try:
            self._free.pop()
        except IndexError:
            return False
        return True

    def give_back(self) -> None:
        self._free.append(None)
