"""What the commands that read logs and labelled data share."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lingbot_map.cli.common import progress, safe

if TYPE_CHECKING:
    from lingbot_map.mapfile.records import Record

LISTED = 10


def parse_share(typed: str) -> float:
    """An option's type: 5% or 0.05."""
    text = typed.strip().replace("％", "%")
    try:
        number = float(text[:-1] + "e-2" if text.endswith("%") else text)
    except ValueError:
        number = math.nan
    # A bare 1 could mean 1% as well as 100%.
    if not 0 <= number <= 1 or text == "1":
        raise click.BadParameter(f"{typed!r} is no clear share; write it as 5% or as 0.05")
    return number


@contextmanager
def reading(
    path: Path, read: Callable[[Path], Iterable[Record]], description: str
) -> Iterator[Iterable[Record]]:
    """A file is read through first, so that a bad row stops the run before the slow part."""
    total = sum(1 for _ in read(path)) if path.is_file() else None
    with progress(read(path), description, total) as records:
        yield records


def print_table(
    rows: Iterable[Sequence[str]], *, header: bool = True, left: Sequence[int] = (0,)
) -> None:
    """Columns are set to the right, but for those in `left`. Nothing is cut or wrapped."""
    from rich.cells import cell_len

    table = [[safe(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for number, row in enumerate(table):
        cells = []
        for place, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if place in left else padding + cell)
        click.secho("  ".join(cells).rstrip(), bold=header and not number)


def print_notes(notes: Sequence[str]) -> None:
    if notes:
        click.secho("\n" + "\n".join(map(safe, notes)), fg="yellow")


def print_rest(count: int, limit: int | None) -> None:
    if limit and count > limit:
        click.secho(f"and {count - limit:,} more, which --verbose lists", dim=True)
