"""`lingbot-map test`: run a map's conversation tests."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lingbot_map.cli import trace_view
from lingbot_map.cli.common import (
    FINDINGS,
    PATH,
    Command,
    json_option,
    map_argument,
    print_json,
    progress,
    safe,
    write_file,
)
from lingbot_map.errors import InputError

if TYPE_CHECKING:
    from lingbot_map.mapfile.specs import MapSpec
    from lingbot_map.review.conversations import ConversationFile
    from lingbot_map.review.conversations_report import Coverage
    from lingbot_map.review.conversations_run import Outcome

_LISTED = 10


@click.command("test", cls=Command)
@map_argument
@click.argument("files", metavar="[FILE]...", nargs=-1, type=PATH)
@click.option("-k", "only", metavar="TEXT", help="Only conversations with this in their name.")
@click.option("--junit", type=PATH, help="Write JUnit XML to this file.")
@click.option("-v", "--verbose", is_flag=True, help="Show candidates, and all that is uncovered.")
@json_option
def command(
    map_path: Path,
    files: tuple[Path, ...],
    only: str | None,
    junit: Path | None,
    verbose: bool,
    as_json: bool,
) -> None:
    """Run conversation tests: by default, the map's own *.test.yaml."""
    from lingbot_map.review.conversations_report import coverage, junit_xml
    from lingbot_map.review.conversations_run import run_conversations
    from lingbot_map.router import Router

    with Router.load(map_path) as router:
        spec = router.spec
        suites = _suites(map_path, files)
        total = None if only else sum(len(suite.spec.conversations) for suite in suites)
        with progress(run_conversations(router, suites, only or ""), "Testing", total) as running:
            outcomes = list(running)
    if not outcomes:
        named = f" with {only!r} in their name" if only else ""
        raise InputError(f"{map_path}: no conversations{named}; map-trace --record writes one")
    if junit:
        write_file(junit, junit_xml(outcomes, lambda one: click.unstyle(_failure(one, None))))
    counts = Counter({"passed": 0, "failed": 0, "skipped": 0})
    counts.update(outcome.status for outcome in outcomes)
    covered = coverage(spec, outcomes)
    if as_json:
        conversations = [outcome.to_dict() for outcome in outcomes]
        print_json({**counts, "conversations": conversations, "coverage": covered.to_dict()})
    else:
        # Failures come last, and most gaps in a failing run only follow from them.
        if not only and (verbose or not counts["failed"]):
            click.echo("\n".join(_coverage_lines(covered, None if verbose else _LISTED)) + "\n")
        _print_outcomes(outcomes, spec if verbose else None)
        summary = ", ".join(f"{count} {status}" for status, count in counts.items() if count)
        click.secho(summary, fg="red" if counts["failed"] else "green", bold=True)
    if counts["failed"]:
        sys.exit(FINDINGS)


def _suites(map_path: Path, files: tuple[Path, ...]) -> list[ConversationFile]:
    from lingbot_map.mapfile.sources import conversation_files
    from lingbot_map.review.conversations import load_conversations

    paths = [] if files else conversation_files(map_path)
    for file in files:
        paths += conversation_files(file) if file.is_dir() else [file]
    return load_conversations(paths)


def _print_outcomes(outcomes: list[Outcome], candidates_of: MapSpec | None) -> None:
    for outcome in outcomes:
        title = safe(f"{outcome.file}:{outcome.line}: {outcome.name}")
        if outcome.skipped:
            click.echo(f"{click.style('SKIP', fg='yellow')} {title}: {safe(outcome.skipped)}\n")
        elif outcome.differences:
            click.secho(f"FAIL {title}", fg="red", bold=True)
            click.echo(_failure(outcome, candidates_of) + "\n")


def _failure(outcome: Outcome, candidates_of: MapSpec | None) -> str:
    """The conversation up to its wrong turn, then what was expected beside what happened."""
    from rich.cells import cell_len

    lines = []
    for turn in outcome.turns:
        lines.append(trace_view.input_line(turn))
        if candidates_of and turn is outcome.turns[-1]:
            lines += trace_view.candidate_lines(turn, candidates_of)
        lines += trace_view.turn_lines(turn)
    rows = [["", "expected", "actual"], *([*map(safe, row)] for row in outcome.differences)]
    widths = [max(map(cell_len, column)) + 3 for column in zip(*rows, strict=True)]
    lines.append("")
    for row in rows:
        name, expected = (row[at] + " " * (widths[at] - cell_len(row[at])) for at in (0, 1))
        lines.append(name + click.style(expected, fg="green") + click.style(row[2], fg="red"))
    return "\n".join(f"  {line}".rstrip() for line in lines)


def _coverage_lines(covered: Coverage, limit: int | None) -> Iterator[str]:
    skills, edges = covered.uncovered_skills, covered.uncovered_edges
    yield (
        f"Covered: {covered.skills - len(skills)} of {covered.skills} skills, "
        f"{covered.edges - len(edges)} of {covered.edges} edges"
    )
    for name in skills[:limit]:
        yield f"  no passing test calls {safe(name)}"
    for edge in edges[:limit]:
        yield safe(f"  no passing test takes {edge.type:<8} {edge.source} → {edge.target}")
    if more := len(skills) + len(edges) - len(skills[:limit]) - len(edges[:limit]):
        yield f"  and {more} more, which --verbose lists"
