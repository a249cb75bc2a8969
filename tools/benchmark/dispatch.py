"""What dispatch adds to a mean turn, under the default policy. Run it on a quiet machine.

Each message is new to its router, and has a session. The router alone and the dispatcher each get
their own copy of the map, and take turns to go first. The handlers return at once.
"""

import asyncio
from collections.abc import Callable
from inspect import isawaitable
from pathlib import Path
from statistics import fmean
from time import perf_counter

import click

from lingbot_map import Router
from lingbot_map.dispatch import Dispatcher
from tools.benchmark.datasets import DataSet, load_sets
from tools.benchmark.scoring import print_table

_HEADER = ("", "calls per 100 turns", "router alone, µs", "dispatched, µs", "added, %")
_WARM_UP = 20


def _sync_handler(call, context):
    return call.slots


async def _async_handler(call, context):
    return call.slots


# The router's method, the dispatcher's, the handler, and whether messages have ids.
_CASES = {
    "handle, sync handler": ("route", "handle", _sync_handler, False),
    "handle, async handler": ("route", "handle", _async_handler, False),
    "handle, sync handler, with message_id": ("route", "handle", _sync_handler, True),
    "ahandle, async handler": ("aroute", "ahandle", _async_handler, False),
    "ahandle, sync handler": ("aroute", "ahandle", _sync_handler, False),
}


async def _compare(alone: Callable, dispatched: Callable, messages: list[str], ids: bool) -> tuple:
    seconds: dict[Callable, list[float]] = {alone: [], dispatched: []}
    calls = []
    for number, text in enumerate(messages):
        for take in (alone, dispatched) if number % 2 else (dispatched, alone):
            start = perf_counter()
            answer = take(text, session=number, message_id=number if ids else None)
            answer = await answer if isawaitable(answer) else answer
            seconds[take].append(perf_counter() - start)
            if take is dispatched:
                assert all(result.status == "ok" for result in answer.results)
                calls.append(len(answer.results))
    before, after = (1e6 * fmean(times[_WARM_UP:]) for times in seconds.values())
    return round(100 * fmean(calls)), round(before), round(after), 100 * (after / before - 1)


def rows(data: DataSet, limit: int) -> list[tuple]:
    spec = data.map(data.standard_shots)
    distinct = list(dict.fromkeys(message.text for message in data.test))
    messages = distinct[:: -(-len(distinct) // limit)]
    table = []
    for label, (route, handle, handler, ids) in _CASES.items():
        with Router.from_dict(spec) as alone, Router.from_dict(spec) as inner:
            dispatcher = Dispatcher(inner, dict.fromkeys(spec["skills"], handler))
            ways = getattr(alone, route), getattr(dispatcher, handle)
            table.append((label, *asyncio.run(_compare(*ways, messages, ids))))
    return table


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--set", "names", multiple=True, default=("clinc150", "smp2017"), show_default=True)
@click.option("--messages", "limit", type=click.IntRange(50), default=1600, help="At most so many.")
def main(data: Path, names: tuple[str, ...], limit: int) -> None:
    for data_set in load_sets(data, names):
        title = f"{data_set.name}: {len(data_set.examples)} skills"
        print_table(title, _HEADER, rows(data_set, limit))


if __name__ == "__main__":
    main()
