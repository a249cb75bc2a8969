"""Where `map-trace` gets its messages."""

import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import click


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
    with suppress(ImportError):  # it gives `input` a history and editing keys, except on Windows
        import readline  # noqa: F401
    click.echo("Type a message. Ctrl-D or Ctrl-C ends the chat.", err=True)
    # When the output is redirected, `input` would write its prompt there.
    prompt = "> " if sys.stdout.isatty() else ""
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            if text := input(prompt).strip():
                yield Message("the message", text, {})
    click.echo(err=True)
