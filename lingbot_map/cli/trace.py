"""`map-trace`: replay messages, or chat, and see the path that each turn takes."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingbot_map.cli import trace_input, trace_view
from lingbot_map.cli.common import (
    PATH,
    UNUSABLE,
    Command,
    map_argument,
    print_json,
    quiet_graphviz,
    report,
    write_file,
)
from lingbot_map.cli.handlers import Running, handlers_option
from lingbot_map.errors import InputError

if TYPE_CHECKING:
    from lingbot_map.dialogue.turn import Turn
    from lingbot_map.dispatch import Reply
    from lingbot_map.graph import Edge
    from lingbot_map.review.conversations_record import Recorder
    from lingbot_map.router import Router


@click.command("map-trace", cls=Command)
@map_argument
@click.argument("messages", metavar="[MESSAGE]...", nargs=-1)
@click.option("--file", "log", type=PATH, help="Replay a log: text, JSON Lines, CSV or TSV.")
@click.option("--separate", is_flag=True, help="Route each message alone, remembering nothing.")
@click.option("--now", metavar="ISO", help="The time of the conversation.")
@click.option("--json", "as_json", is_flag=True, help="Print one turn per line, as JSON.")
@click.option("-v", "--verbose", is_flag=True, help="Show every candidate and its evidence.")
@click.option("--svg", type=PATH, help="Draw the path that was taken into this file.")
@click.option("--record", type=PATH, help="Add the conversation to this test file.")
@click.option("--run", is_flag=True, help="Really run each call, with --handlers.")
@handlers_option
@click.option("--user", metavar="ID", help="With --run: whom the handlers act for.")
@click.option("--label", "labels", multiple=True, help="With --user: a permission that they have.")
@click.version_option(package_name="lingbot-map")
def command(
    map_path: Path,
    messages: tuple[str, ...],
    log: Path | None,
    now: str | None,
    svg: Path | None,
    record: Path | None,
    **flags: Any,
) -> None:
    """Route the messages through MAP as one conversation, and show each turn's path.

    With no messages and no --file, read standard input; on a terminal, that is a chat which
    follows your edits to the map.
    """
    from lingbot_map.graph import edges_of
    from lingbot_map.mapfile.moments import parse_moment
    from lingbot_map.router import Router

    running = Running(*map(flags.pop, Running._fields))
    running.check(recording=record is not None)
    if svg and svg.suffix.lower() != ".svg":
        raise InputError(f"{svg}: --svg takes a name that ends in .svg")
    moment = parse_moment(now) if now else None
    recorder = _recorder(record, map_path) if record else None
    chat = not messages and not log and sys.stdin.isatty()
    if messages or log:
        source = trace_input.given(messages, log)
    else:
        source = trace_input.typed() if chat else trace_input.piped()
    path: set[Edge] = set()
    with Router.load(map_path, watch=chat) as router, running.start(router) as handle:
        # A recorded chat runs on a stopped clock, as its test will.
        moment = moment or (_local_time(router) if recorder else None)
        replay = _Replay(router, handle, moment, chat, **flags)
        try:
            for turn, options in replay.turns(source):
                if svg:
                    path |= edges_of(turn.trace)
                if recorder:
                    recorder.add(turn, options)
        finally:
            if recorder and recorder.save():
                click.echo(f"Recorded in {record}", err=True)
        if svg:
            _draw(router, path, svg)
    if replay.refused and not chat:
        sys.exit(UNUSABLE)


@dataclass
class _Replay:
    router: Router
    handle: Callable[..., Reply] | None  # with --run
    now: datetime | None
    chat: bool
    separate: bool
    as_json: bool
    verbose: bool
    refused: int = 0

    def turns(
        self, messages: Iterable[trace_input.Message]
    ) -> Iterator[tuple[Turn, dict[str, Any]]]:
        """Shows each turn. A message that is refused is reported, and the rest go on."""
        for message in messages:
            options: dict[str, Any] = {"session": "map-trace", "now": self.now, **message.options}
            if self.separate:
                options["session"] = None
            start = time.perf_counter()
            try:
                reply = self.handle(message.text, **options) if self.handle else None
                turn = reply.turn if reply else self.router.route(message.text, **options)
            except InputError as error:
                self.refused += 1
                report(f"{message.place}: {error}")
                continue
            self._show(turn, reply, time.perf_counter() - start, message.options.get("session"))
            yield turn, options

    def _show(self, turn: Turn, reply: Reply | None, seconds: float, session: str | None) -> None:
        if self.as_json:
            data = (reply or turn).to_dict()
            print_json(data | ({"session": session} if session else {}), indent=None)
            return
        lines = [] if self.chat else [trace_view.input_line(turn, session)]
        if self.verbose:
            lines += trace_view.candidate_lines(turn, self.router.spec)
        lines += trace_view.turn_lines(turn, reply.results if reply else ())
        lines.append(click.style(f"TIME: {seconds * 1000:.1f} ms", dim=True))
        click.echo("\n".join(lines) + "\n")


def _recorder(file: Path, map_path: Path) -> Recorder:
    from lingbot_map.mapfile.sources import would_join
    from lingbot_map.review.conversations_record import Recorder

    if would_join(file, map_path):
        raise InputError(
            f"{file} would be read as part of the map; record to {file.with_suffix('.test.yaml')}"
        )
    return Recorder(file)


def _local_time(router: Router) -> datetime:
    from zoneinfo import ZoneInfo

    zone = router.spec.settings.timezone
    return datetime.now(ZoneInfo(zone) if zone else None).replace(microsecond=0)


def _draw(router: Router, path: set[Edge], file: Path) -> None:
    from lingbot_map.review.picture import extract_diagram
    from lingbot_map.review.picture_dot import to_svg

    with quiet_graphviz():
        write_file(file, to_svg(extract_diagram(router.spec, path=path)))
