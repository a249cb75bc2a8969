"""The part of `tools.benchmark.interfaces` that runs inside a router's process.

Each task gives {what was measured: its figure}. No sentence is routed twice unless its row says so.
"""

import json
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean
from time import perf_counter

from lingbot_map import Router
from lingbot_map.dispatch import Dispatcher
from tools.benchmark.interface_commands import peak_megabytes
from tools.local_servers import Redis, Server, exchange

Figures = dict[str, float]


def _seconds(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    return perf_counter() - start


def _mean_micro(take: Callable, items: Iterable) -> float:
    return 1e6 * fmean(_seconds(partial(take, item)) for item in items)


def cold(job: dict) -> Figures:
    """The cache holds the model, and none of the map's vectors."""
    return {
        "cold load, ms": 1000 * _seconds(lambda: Router.load(job["map"]).close()),
        "cold load, peak MB": peak_megabytes(),
    }


def warm(job: dict) -> Figures:
    start = perf_counter()
    with Router.load(job["map"]) as router:
        router.route(job["unseen"][0])
        figures = {"warm load and first answer, ms": 1000 * (perf_counter() - start)}
        figures["warm load, peak MB"] = peak_megabytes()
        shutil.copytree(job["edited"], job["map"], dirs_exist_ok=True)
        before = router.compiled.version
        figures["one-skill reload, ms"] = 1000 * _seconds(router.reload)
        assert router.compiled.version != before, router.last_error
    return figures | {"reload, peak MB": peak_megabytes()}


def turns(job: dict) -> Figures:
    unseen = iter(job["unseen"])
    with Router.load(job["map"]) as router:
        for text in (job["longest"].pop(), job["form"], *islice(unseen, 10)):
            router.route(text)
        figures = _single_turns(router, job, unseen) | _form_turns(router, job)
        batch = list(islice(unseen, job["count"]))
        figures["`match_many`, each text"] = _mean_micro(router.match_many, [batch]) / len(batch)
        handlers = dict.fromkeys(router.skills, lambda call, context: None)
        with Dispatcher(router, handlers) as dispatcher:
            figures["dispatch, whole alias"] = _mean_micro(
                partial(dispatcher.handle, session="dispatched"), job["aliases"]
            )
        figures = {f"{label}, µs": figure for label, figure in figures.items()}
        figures["two threads, in times one"] = _thread_gain(router, unseen, job["count"])
    return figures | {"turns, peak MB": peak_megabytes()}


def _single_turns(router: Router, job: dict, unseen: Iterator[str]) -> Figures:
    sentences = list(islice(unseen, job["count"]))
    batches = {
        "whole alias": job["aliases"],
        "unseen sentence": sentences,
        "repeated message": sentences,
        "two requests": job["pairs"],
        "out of scope": job["strays"],
        "4,000 characters": job["longest"],
    }
    return {kind: _mean_micro(router.route, texts) for kind, texts in batches.items()}


def _form_turns(router: Router, job: dict) -> Figures:
    answer = partial(router.step, router.step(None, job["form"]).state)
    figures = {"slot answer": _mean_micro(answer, job["answers"])}
    filled = [answer(text).state for text in job["answers"]]
    approve = partial(router.step, text=job["approval"])
    assert approve(filled[0]).calls, "the form did not run"
    return figures | {"confirmation": _mean_micro(approve, filled)}


def _thread_gain(router: Router, unseen: Iterator[str], count: int) -> float:
    seconds = {1: 0.0, 2: 0.0}
    for threads in (1, 2, 2, 1):  # in this order, a drift in the machine's speed cancels out
        texts = list(islice(unseen, count // 2))
        with ThreadPoolExecutor(threads) as pool:
            start = perf_counter()
            list(pool.map(router.route, texts))
            seconds[threads] += perf_counter() - start
    return seconds[1] / seconds[2]


def stores(job: dict) -> Figures:
    """A form's question and its answer, in a new session each time, so that each turn writes."""
    scratch = Path(job["map"]).parent
    with Redis(scratch) as redis:
        urls = {"memory": None, "SQLite": f"sqlite:///{scratch / 'states.db'}", "Redis": redis.url}
        return {f"{name} store, µs": _stored_turn(job, url) for name, url in urls.items()}


def _stored_turn(job: dict, store: str | None) -> float:
    with Router.load(job["map"], store=store) as router:

        def converse(answer: str) -> None:
            router.route(job["form"], session=answer)
            router.route(answer, session=answer)

        converse(job["answers"][0])
        return _mean_micro(converse, job["answers"][1:]) / 2


def http(job: dict) -> Figures:
    start = perf_counter()
    with Server(Path(job["map"]).with_name("server.log"), job["map"]) as server:
        figures = {"`serve` until it is healthy, ms": 1000 * (perf_counter() - start)}
        with closing(server.connect()) as connection:

            def post(text: str) -> None:
                status, reply = exchange(connection, "POST", "/v1/route", {"text": text})
                assert status == 200, reply

            post(job["unseen"][-1])
            figures["HTTP, whole alias, µs"] = _mean_micro(post, job["aliases"])
            figures["HTTP, unseen sentence, µs"] = _mean_micro(post, job["unseen"][: job["count"]])
    return figures


if __name__ == "__main__":
    task = {each.__name__: each for each in (cold, warm, turns, stores, http)}[sys.argv[1]]
    print(json.dumps(task(json.loads(Path(sys.argv[2]).read_bytes()))))
