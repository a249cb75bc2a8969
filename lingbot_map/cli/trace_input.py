"""Where `map-trace` gets its messages."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import click

from lingbot_map.errors import InputError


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
    for number, line in enumerate(sys.stdin.buffer, 1):
        place = f"standard input:{number}"
        try:
            text = line.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            raise InputError(f"{place}: not UTF-8; --file reads other encodings") from None
        if text:
            yield Message(place, text, {})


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
