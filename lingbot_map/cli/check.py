"""`lingbot-map check`: a map's errors and likely mistakes."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from lingbot_map.cli.common import (
    FINDINGS,
    Command,
    Item,
    json_option,
    map_argument,
    print_json,
    progress,
    safe,
)

_KINDS = (
    *("unreachable", "unused-node", "unused-entity", "unused-namespace"),
    *("taken-example", "too-alike", "self-blocked", "common-keyword"),
)


@click.command("check", cls=Command)
@map_argument
@click.option(
    "--ignore",
    multiple=True,
    type=click.Choice(_KINDS),
    metavar="KIND",
    help=f"Leave out this kind of finding: {', '.join(_KINDS)}.",
)
@json_option
def command(map_path: Path, ignore: tuple[str, ...], as_json: bool) -> None:
    """Find a map's errors and likely mistakes."""
    from lingbot_map.review.findings import check_path
    from lingbot_map.review.replay import plural

    findings = [found for found in check_path(map_path, _tracked) if found.kind not in ignore]
    if as_json:
        print_json({"findings": [finding.to_dict() for finding in findings]})
    else:
        for kind, problem in findings:
            colour = "red" if kind == "error" else "yellow"
            click.echo(f"{safe(problem)} {click.style(f'[{kind}]', fg=colour)}")
        summary = plural(len(findings), "finding") if findings else "No findings"
        click.secho(summary, fg="red" if findings else "green", bold=True)
    if findings:
        sys.exit(FINDINGS)


def _tracked(examples: Iterable[Item]) -> list[Item]:
    with progress(examples, "Checking examples") as tracked:
        return list(tracked)
