"""Two servers on one Redis take interleaved conversations while the map is rewritten, broken and
mended, and one of them is killed. Run it as `python -m tools.soak`. It exits 1 on any fault.

The map has no encoder, so the figures are those of the server and the stores.
"""

import http.client
import itertools
import random
import signal
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from lingbot_map import Router
from lingbot_map.mapfile.loader import load_map
from tools.local_servers import Redis, Server, exchange, wait_until

MAP = """\
settings: {name: soak, language: en, encoder: none}
entities:
  account: {pattern: 'AC[0-9]{6}'}
skills:
  pay:
    aliases: [pay a bill]
    slots:
      account: {type: account, required: true}
      amount: {type: integer, required: true}
    confirm_text: Pay {amount} to {account}?
  news:
    aliases: [news, edition EDITION]
"""
STEPS = 4  # turns in one payment
RETRY_SECONDS = 30
REPEAT_SHARE = 0.05
MEMORY_SLACK = 1.10

Json = dict[str, Any]


@dataclass
class Conversation:
    """One user who pays bills for ever. Each value says whose it is, and from which round."""

    number: int
    turns: int = 0
    call_ids: list[str] = field(default_factory=list)
    recent: list[tuple[Json, Json]] = field(default_factory=list)  # requests with their turns

    @property
    def slots(self) -> Json:
        return {
            "account": f"AC{self.number:06}",
            "amount": self.number * 100_000 + self.turns // STEPS + 1,
        }

    def request(self) -> Json:
        texts = ("pay a bill", *map(str, self.slots.values()), "yes")
        return {
            "text": texts[self.turns % STEPS],
            "session": f"user-{self.number}",
            "message_id": f"m{self.turns}",
        }

    def fault_in(self, turn: Json) -> str | None:
        step = self.turns % STEPS
        calls, prompt = turn["calls"], turn["prompt"] or {}
        if len(calls) != (step == STEPS - 1):
            return "doubled calls" if calls else "lost calls"
        if calls:
            return None if calls[0]["slots"] == self.slots else "calls with wrong slots"
        expected = [("ask", "account"), ("ask", "amount"), ("confirm", None)][step]
        return None if (prompt.get("kind"), prompt.get("slot")) == expected else "wrong prompts"


class Client:
    """A thread's conversations. Each message goes to either server, and again until answered."""

    def __init__(self, servers: list[Server], conversations: list[Conversation]) -> None:
        self.conversations = conversations
        self.faults: Counter[str] = Counter()
        self.turns = self.retries = self.repeats = 0
        self._connections = [server.connect() for server in servers]
        self._random = random.Random(conversations[0].number)

    def run(self, finished: Callable[[], bool]) -> None:
        try:
            for conversation in itertools.cycle(self.conversations):
                if finished():
                    return
                self._take_turn(conversation)
        finally:
            for connection in self._connections:
                connection.close()

    def _take_turn(self, conversation: Conversation) -> None:
        request = conversation.request()
        turn = self._send(request)
        if fault := conversation.fault_in(turn):
            self.faults[fault] += 1
        conversation.call_ids += [call["id"] for call in turn["calls"]]
        conversation.recent = [*conversation.recent[-2:], (request, turn)]
        conversation.turns += 1
        self.turns += 1
        if self._random.random() < REPEAT_SHARE:
            request, turn = self._random.choice(conversation.recent)
            self.repeats += 1
            if self._send(request) != turn:
                self.faults["repeats that differed"] += 1

    def _send(self, request: Json) -> Json:
        deadline = time.monotonic() + RETRY_SECONDS
        while time.monotonic() < deadline:
            connection = self._random.choice(self._connections)
            try:
                status, body = exchange(connection, "POST", "/v1/route", request)
            except (OSError, http.client.HTTPException):
                connection.close()
            else:
                if status == 200:
                    return dict(body)
                if status != 503:
                    raise RuntimeError(f"status {status}: {body}")
            self.retries += 1
        raise TimeoutError(f"no server answered in {RETRY_SECONDS} seconds")


def edition(number: int) -> str:
    return MAP.replace("EDITION", f"{number:05}")


def rewrite(path: Path, number: int, servers: list[Server]) -> None:
    """Write the next edition, and wait until each server has taken it, or refused a broken one."""
    text, status = edition(number), "ok"
    version = load_map(path).version if number % 3 == 2 else None
    if version:
        damaged = ["", text[: text.index("pay a") + 3], text + "    after: [nothing]\n"]
        text, status = damaged[number // 3 % 3], "stale"
    if number % 2:
        path.write_text(text)
    else:
        draft = path.with_suffix(".tmp")
        draft.write_text(text)
        draft.replace(path)
    expected = (status, version or load_map(path).version)
    for server in servers:
        wait_until(partial(_reports, server, expected))


def _reports(server: Server, expected: tuple[str, str]) -> bool:
    health = server.ask("GET", "/health")[1]
    return (health["status"], health["map_version"]) == expected


def megabytes(server: Server) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) / 1024


def soak(
    path: Path, servers: list[Server], clients: list[Client], turns: int, rewrites: int
) -> tuple[float, list[float]]:
    """The seconds that it took, and the first server's memory after each rewrite and at the end."""
    memory, finished = [], False
    start = time.perf_counter()
    with ThreadPoolExecutor(len(clients)) as pool:
        runs = [pool.submit(client.run, lambda: finished) for client in clients]

        def reached(count: float) -> bool:
            return sum(client.turns for client in clients) >= count or any(r.done() for r in runs)

        try:
            for number in range(1, rewrites + 1):
                wait_until(partial(reached, turns * (number - 1) / rewrites), 600)
                rewrite(path, number, servers)
                memory.append(megabytes(servers[0]))
                if number == rewrites // 6 * 3 + 1:  # a good edition: a server cannot start on less
                    servers[1].stop(signal.SIGKILL)
                    servers[1].start()
            wait_until(partial(reached, turns), 600)
        finally:
            finished = True
        for run in runs:
            run.result()
    return time.perf_counter() - start, [*memory, megabytes(servers[0])]


def median_microseconds(take: Callable[[Json], object], number: int, turns: int) -> float:
    conversation, times = Conversation(number), []
    while conversation.turns < turns:
        request = conversation.request()
        start = time.perf_counter()
        take(request)
        times.append(time.perf_counter() - start)
        conversation.turns += 1
    return statistics.median(times) * 1e6


def costs(folder: Path, redis: Redis, server: Server, turns: int) -> Iterator[str]:
    """One client and no other load: what each part adds to the median turn."""
    path, users = folder / "costs.yaml", itertools.count(900_000)
    path.write_text(edition(0))

    def measure(take: Callable[[Json], object]) -> float:
        return median_microseconds(take, next(users), turns)

    with Router.load(path) as router:
        state = None

        def step(request: Json) -> None:
            nonlocal state
            state = router.step(state, request["text"]).state

        measure(step)  # warms up
        bare = measure(step)
    yield f"a turn with no store: {bare:.0f} µs"
    stores = {"memory": None, "SQLite": f"sqlite:///{folder}/costs.db", "Redis": redis.url}
    for name, url in stores.items():
        with Router.load(path, store=url) as router:
            plain = measure(
                lambda request: router.route(request["text"], session=request["session"])
            )
            full = measure(lambda request: router.route(**request))
        yield f"{name} adds {plain - bare:.0f} µs, or {full - bare:.0f} µs with message_id"
    with closing(server.connect()) as connection:
        served = measure(partial(exchange, connection, "POST", "/v1/route"))
    yield f"HTTP adds {served - full:.0f} µs, the client's share included"


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--turns", default=100_000, help="At least: turns go on until the rewrites are done.")
@click.option("--conversations", type=click.IntRange(1, 100_000), default=1000)
@click.option("--rewrites", type=click.IntRange(1), default=200, help="Every third one is broken.")
@click.option("--threads", type=click.IntRange(1), default=8, help="Clients that send at once.")
def main(turns: int, conversations: int, rewrites: int, threads: int) -> None:
    users = [Conversation(number) for number in range(conversations)]
    with TemporaryDirectory() as name, Redis(folder := Path(name)) as redis:
        (folder / "map").mkdir()
        path = folder / "map" / "soak.yaml"
        path.write_text(edition(0))
        servers = [Server(folder / f"{n}.log", path, "--store", redis.url) for n in range(2)]
        with servers[0], servers[1]:
            threads = min(threads, conversations)
            clients = [Client(servers, users[start::threads]) for start in range(threads)]
            seconds, memory = soak(path, servers, clients, turns, rewrites)
            lines = list(costs(folder, redis, servers[0], min(turns, 2000)))

    taken = sum(client.turns for client in clients)
    retries, repeats = sum(c.retries for c in clients), sum(c.repeats for c in clients)
    ids = [call_id for user in users for call_id in user.call_ids]
    warm = memory[len(memory) // 4]
    faults = sum((client.faults for client in clients), Counter[str]())
    faults["call ids used twice"] = len(ids) - len(set(ids))
    faults["memory that grew"] = int(memory[-1] > warm * MEMORY_SLACK)
    click.echo(f"{taken} turns and {len(ids)} calls in {conversations} conversations")
    click.echo(f"{rewrites} rewrites, {(rewrites + 1) // 3} of them broken; 1 server killed")
    click.echo(f"{retries} retries, {repeats} repeats of an answered message")
    click.echo(f"memory of one server: {warm:.1f} MB a quarter in, {memory[-1]:.1f} MB at the end")
    click.echo(f"throughput: {taken / seconds:.0f} turns a second")
    click.echo("\n".join(lines))
    click.echo(f"faults: {dict(+faults) or 'none'}")
    sys.exit(1 if +faults else 0)


if __name__ == "__main__":
    main()
