"""A router's metrics for Prometheus. Several workers add theirs up through a shared folder."""

import os
from collections.abc import Iterator, Sequence

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from lingbot_map.router import Router
from lingbot_map.runtime.metrics import BUCKETS, Event

# prometheus_client reads it on import, so it must be set before a worker starts.
SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_FAMILIES = {
    "turns": (None, "Turns taken, repeats aside."),
    "nodes": ("node", "Turns that reached a node of the graph."),
    "calls": ("skill", "Calls given out."),
    "fallbacks": ("reason", "Turns that ended in a fallback."),
    "layers": ("layer", "Clauses matched, by the deepest layer that ran."),
    "reloads": ("result", "Reloads, counted in each worker."),
    "repeats": (None, "Turns given again for a repeated message_id."),
    "store_errors": (None, "Turns that the store made fail."),
}


class Exporter(Collector):
    def __init__(self, router: Router) -> None:
        self._router = router
        self._registry = CollectorRegistry()
        self._registry.register(self)
        shared = SHARED_FOLDER_VARIABLE in os.environ
        if shared:
            MultiProcessCollector(self._registry)
        own = None if shared else self._registry
        self._counters = {
            family: Counter(f"lingbot_{family}", about, [label] if label else [], registry=own)
            for family, (label, about) in _FAMILIES.items()
        }
        for result in ("ok", "failed"):  # an alert on a rise needs the zero before it
            self._counters["reloads"].labels(result)
        self._seconds = Histogram(
            "lingbot_match_seconds",
            "Time of a turn, the store aside.",
            buckets=BUCKETS,
            registry=own,
        )
        router.metrics.listeners.append(self._record)

    def render(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[GaugeMetricFamily]:
        """What is so now, in the worker that answers."""
        info = GaugeMetricFamily("lingbot_map_info", "The map in use.", labels=["version"])
        info.add_metric([self._router.map.version], 1)
        yield info
        stale = self._router.last_error is not None
        yield GaugeMetricFamily("lingbot_map_stale", "1 if the latest edit did not load.", stale)

    def _record(self, events: Sequence[Event], seconds: float | None) -> None:
        for family, label in events:
            counter = self._counters[family]
            (counter.labels(label) if _FAMILIES[family][0] else counter).inc()
        if seconds is not None:
            self._counters["turns"].inc()
            self._seconds.observe(seconds)
