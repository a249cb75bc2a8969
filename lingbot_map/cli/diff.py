"""`lingbot-map diff`: what changed between two maps, and which messages go elsewhere."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lingbot_map.cli.common import FINDINGS, PATH, Command, json_option, print_json, progress, safe
from lingbot_map.cli.measuring import LISTED, print_notes, print_rest, reading

if TYPE_CHECKING:
    from lingbot_map.review.comparison import Comparison

_SIGNS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


@click.command("diff", cls=Command)
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@click.argument("log", type=PATH, required=False)
@click.option("--markdown", "as_markdown", is_flag=True, help="Print Markdown for a pull request.")
@click.option("-v", "--verbose", is_flag=True, help="List everything.")
@json_option
def command(
    old: Path, new: Path, log: Path | None, as_markdown: bool, verbose: bool, as_json: bool
) -> None:
    """Compare two maps, and where they send messages.

    The messages are those of LOG, or else the maps' own aliases, examples and tests. It exits
    with 1 if any of them goes elsewhere.
    """
    from lingbot_map.mapfile.records import read_records
    from lingbot_map.review.comparison import Comparison, own_messages
    from lingbot_map.review.comparison_markdown import markdown
    from lingbot_map.router import Router

    if as_markdown and as_json:
        raise click.UsageError("choose one of --markdown and --json")
    with Router.load(old) as first, Router.load(new) as second:
        if log:
            messages = reading(log, read_records, "Comparing")
        else:
            own = own_messages([(old, first.spec), (new, second.spec)])
            messages = progress(own, "Comparing", len(own))
        with messages as records:
            comparison = Comparison(first.compiled, second.compiled, records)
    if as_json:
        print_json(comparison.to_dict())
    elif as_markdown:
        click.echo(markdown(comparison))
    else:
        _print(comparison, None if verbose else 3 * LISTED)
    if comparison.moved:
        sys.exit(FINDINGS)


def _print(comparison: Comparison, limit: int | None) -> None:
    moves = comparison.moves()
    edges = [
        (kind, f"{edge.type:<8} {edge.source} → {edge.target}", ())
        for kind, edge in comparison.edges
    ]
    changes = [(change.kind, change.path, change.details) for change in comparison.changes]
    for title, entries in (("Changes", changes), ("Edges", edges)):
        if entries:
            click.secho(title, bold=True)
            for kind, name, details in entries[:limit]:
                click.secho(safe(f"{_SIGNS[kind][0]} {name}"), fg=_SIGNS[kind][1])
                for detail in details:
                    click.echo(f"    {safe(detail)}")
            print_rest(len(entries), limit)
            click.echo()
    if moves:
        click.secho("Messages that go elsewhere", bold=True)
        for move in moves[:limit]:
            click.secho(safe(f"{move.total:,} × {move.old} → {move.new}"), fg="yellow")
            for message in move.messages:
                click.echo(f"    {safe(message)}")
        print_rest(len(moves), limit)
        click.echo()
    click.secho(comparison.summary(), bold=True)
    print_notes(comparison.notes())
