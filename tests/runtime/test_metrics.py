import json

import pytest

from lingbot_map import Router
from lingbot_map.runtime.metrics import Metrics
from tests.runtime.support import in_threads


def test_stats_count_nodes_fallbacks_and_layers(shop):
    router = Router.load(shop)
    assert router.stats()["fallback_rate"] == router.stats()["match_time_ms"]["p99"] == 0
    for text in ("opening hours", "opening hours", "pay a bill", "zebra quartz"):
        router.route(text)
    stats = json.loads(json.dumps(router.stats()))
    assert (stats["turns"], stats["calls"], stats["fallback_rate"]) == (4, {"hours": 2}, 0.25)
    assert (stats["nodes"]["hours"], stats["nodes"]["pay"]) == (2, 1)
    assert stats["fallbacks"] == {"unmatched": 1}
    assert stats["layer_share"] == {"alias": 0.75, "words": 0.25}
    assert stats["match_time_ms"]["mean"] > 0


def test_percentiles_are_the_upper_bounds_of_their_buckets():
    metrics = Metrics()
    for seconds in [0.0009] * 90 + [0.004] * 8 + [100] * 2:
        metrics.record([], seconds)
    expected = {"mean": 2001.13, "p50": 1, "p95": 5, "p99": 8000}
    assert metrics.snapshot()["match_time_ms"] == pytest.approx(expected)


def test_threads_lose_no_count(shop):
    router = Router.load(shop)
    in_threads(*[lambda: [router.route("opening hours") for _ in range(200)]] * 4)
    assert router.stats()["calls"] == {"hours": 800}
