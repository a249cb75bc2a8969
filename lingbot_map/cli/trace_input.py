"""Where `map-trace` gets its messages."""

import io
import logging
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import click

from lingbot_map.cli.common import report, safe


class Message(NamedTuple):
    place: str  # for an error about it
    text: str
    options: dict[str, Any]


def given(texts: Sequence[str], log: Path | None) -> Iterator[Message]:
    for number, text in enumerate(texts, 1):
        yield Message(f"message {number}", text, {})
    if log:
        from lingbot_map.mapfile.records import read_records

        for record in read_records(log):
            yield Message(f"{log}:{record.line}", record.text, record.options)


def piped() -> Iterator[Message]:
    """A line at a time, so that another program can hold a conversation through a pipe."""
    from lingbot_map.mapfile.rows import checked_lines

    stream = io.TextIOWrapper(sys.stdin.buffer, "utf-8", "surrogateescape")
    try:
        for number, line in enumerate(checked_lines(stream, "standard input"), 1):
            if text := line.strip():
                yield Message(f"standard input:{number}", text, {})
    finally:
        stream.detach()  # or it would close standard input


def typed() -> Iterator[Message]:
    unsent: Callable[[], str] = str
    with suppress(ImportError):  # it gives `input` a history and editing keys, except on Windows
        from readline import get_line_buffer as unsent
    click.echo("Type a message. Ctrl-D or Ctrl-C ends the chat.", err=True)
    # When the output is redirected, `input` would write its prompt there.
    prompt = "> " if sys.stdout.isatty() else ""
    notices = _Notices(lambda: prompt and prompt + unsent())
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            with notices.shown():
                text = input(prompt).strip()
            if text:
                yield Message("the message", text, {})
    click.echo(err=True)


class _Notices(logging.Handler):
    """Tells of each reload as it happens, and then repeats the line that was being typed."""

    def __init__(self, line: Callable[[], str]) -> None:
        super().__init__()
        self._line = line

    def emit(self, record: logging.LogRecord) -> None:
        click.echo(err=True)
        if record.levelno >= logging.ERROR:
            report(self.format(record))
        else:
            click.secho(safe(self.format(record)), dim=True, err=True)
        click.echo(self._line(), nl=False)

    @contextmanager
    def shown(self) -> Iterator[None]:
        logger = logging.getLogger("lingbot_map")
        level = logger.level
        logger.setLevel(logging.INFO)
        logger.addHandler(self)
        try:
            yield
        finally:
            logger.removeHandler(self)
            logger.setLevel(level)
