"""Counts of what a router has done. They hold names from the map, and nothing that a user said."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from lingbot_map.dialogue.turn import Turn
from lingbot_map.runtime.background import Guarded

# Upper bounds in seconds, from 10 microseconds to 8 seconds.
BUCKETS = tuple(float(f"{step}e{power}") for power in range(-5, 1) for step in (1, 1.5, 2, 3, 5, 8))

Event = tuple[str, str]  # a family such as "calls", and a label such as a skill id
Listener = Callable[[Sequence[Event], float | None], None]


class Metrics(Guarded):
    def __init__(self) -> None:
        super().__init__()
        self.listeners: list[Listener] = []  # each is told all that `record` is told
        self._counts: defaultdict[Event, int] = defaultdict(int)
        self._times = [0] * (len(BUCKETS) + 1)
        self._seconds = 0.0

    def record_turn(self, turn: Turn, seconds: float) -> None:
        events = []
        for step in turn.trace:
            if step.target != "entry" and (event := ("nodes", step.target)) not in events:
                events.append(event)
        for call in turn.calls:
            events.append(("calls", call.skill))
        for clause in turn.clauses:
            events.append(("layers", clause.ranking.layer))
        if turn.prompt and turn.prompt.kind == "fallback":
            events.append(("fallbacks", turn.prompt.reason or "unmatched"))
        self.record(events, seconds)

    def record(self, events: Sequence[Event], seconds: float | None = None) -> None:
        """Count the events; with `seconds`, also a turn that took that long."""
        counts = self._counts
        with self._lock:
            for event in events:
                counts[event] += 1
            if seconds is not None:
                self._times[bisect_left(BUCKETS, seconds)] += 1
                self._seconds += seconds
        for listener in self.listeners:
            listener(events, seconds)

    def snapshot(self) -> dict[str, Any]:
        with self._lock:
            counts, times, seconds = dict(self._counts), list(self._times), self._seconds
        families: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for (family, label), count in sorted(counts.items()):
            families[family][label] = count
        turns, layers = sum(times), families["layers"]
        return {
            "turns": turns,
            "nodes": families["nodes"],
            "calls": families["calls"],
            "fallbacks": families["fallbacks"],
            "fallback_rate": sum(families["fallbacks"].values()) / max(turns, 1),
            "match_time_ms": {
                "mean": 1000 * seconds / max(turns, 1),
                **{f"p{rank}": 1000 * _percentile(times, rank) for rank in (50, 95, 99)},
            },
            "layers": layers,
            "layer_share": {name: count / sum(layers.values()) for name, count in layers.items()},
            "reloads": {"ok": 0, "failed": 0} | families["reloads"],
            "repeats": families["repeats"].get("", 0),
            "store_errors": families["store_errors"].get("", 0),
        }


def _percentile(times: list[int], rank: int) -> float:
    """The upper bound of the bucket that holds it."""
    totals = list(accumulate(times))
    if not totals[-1]:
        return 0.0
    return BUCKETS[min(bisect_left(totals, totals[-1] * rank / 100), len(BUCKETS) - 1)]
