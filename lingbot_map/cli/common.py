"""What the commands share: errors as exit codes, safe output and progress bars."""

from __future__ import annotations

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from lingbot_map.errors import LingbotError

if TYPE_CHECKING:
    from rich.console import Console

Item = TypeVar("Item")

FINDINGS = 1
UNUSABLE = 2
PATH = click.Path(path_type=Path)

# Controls, lone surrogates, and the marks that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")

map_argument = click.argument("map_path", metavar="MAP", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class Command(click.Command):
    """A program's entry point: what a user can mend becomes a message and exit code 2."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.context_settings.setdefault("help_option_names", ["-h", "--help"])

    def main(self, *args: Any, **options: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A pipe or file gets UTF-8 under any locale.
                encoding = None if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly, as `| head` expects
        except (LingbotError, OSError) as error:
            report(error)
            ctx.exit(UNUSABLE)


def report(error: Exception | str) -> None:
    if isinstance(error, OSError) and error.filename:
        error = f"{error.filename}: {error.strerror}"
    for line in str(error).split("\n"):
        click.echo(click.style("error: ", fg="red", bold=True) + safe(line), err=True)


def safe(text: object) -> str:
    """Text on one line, with whatever a terminal would act on written as an escape."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(text))


def json_text(data: object, indent: int | None = None) -> str:
    text = json.dumps(data, ensure_ascii=False, indent=indent)
    return _UNSAFE.sub(lambda found: "\n" if found[0] == "\n" else json.dumps(found[0])[1:-1], text)


def print_json(data: object, indent: int | None = 2) -> None:
    click.echo(json_text(data, indent))


def console(*, stderr: bool = False) -> Console:
    """For tables. It reads no markup; pass users' text through `safe` first."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


@contextmanager
def progress(
    items: Iterable[Item], description: str, total: int | None = None
) -> Iterator[Iterable[Item]]:
    """The same items, with a bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield items
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns, console=console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        yield bar.track(items, total=total, description=description)


def write_file(path: Path, content: str | bytes) -> None:
    """Text is UTF-8 under any locale, and the folder is made if it is missing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def quiet_graphviz() -> Iterator[None]:
    """Its font library complains about the system's settings, straight to standard error."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
