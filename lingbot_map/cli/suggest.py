"""`lingbot-map suggest`: propose additions to a map from a log."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lingbot_map.cli.common import PATH, Command, json_option, map_argument, print_json, safe
from lingbot_map.cli.measuring import reading

if TYPE_CHECKING:
    from lingbot_map.review.suggestions import Suggestions

_LOOSE_GROUPS = 20


@click.command("suggest", cls=Command)
@map_argument
@click.argument("log", type=PATH)
@json_option
def command(map_path: Path, log: Path, as_json: bool) -> None:
    """Propose examples, aliases, keywords and skills.

    It prints YAML to review, from the messages of LOG that fell back or have a label. It never
    edits the map.
    """
    from lingbot_map.mapfile.records import read_records
    from lingbot_map.review.suggestions import Suggestions
    from lingbot_map.router import Router

    with Router.load(map_path) as router, reading(log, read_records, "Reading") as records:
        suggestions = Suggestions(router.compiled, records)
    if as_json:
        print_json(suggestions.to_dict())
    else:
        click.echo("\n".join(_lines(suggestions)))


def _lines(suggestions: Suggestions) -> Iterator[str]:
    from lingbot_map.mapfile.writer import dump_yaml
    from lingbot_map.review.replay import plural

    def comment(text: str) -> str:
        return click.style(f"# {safe(text)}", dim=True)

    proposals = suggestions.proposals()
    advice = (
        "Review these, and copy what fits into the map." if proposals else "Nothing to propose."
    )
    read = plural(suggestions.read, "message")
    yield comment(f"{read}, of which {suggestions.fell_back:,} fell back. {advice}")
    yield from map(comment, suggestions.notes())
    yield "skills:" if proposals else "skills: {}"
    for proposal in proposals:
        kind = "New skill" if proposal.new else "Add to this skill"
        yield "\n  " + comment(f"{kind}: {'; '.join(proposal.reasons)}.")
        for line in dump_yaml({proposal.skill: proposal.keys()}).splitlines():
            yield f"  {line}"
    if suggestions.loose:
        yield "\n" + comment("Looser groups that fell back, with no one request in common:")
    for count, examples in suggestions.loose[:_LOOSE_GROUPS]:
        yield comment(f"{count:>5,}  {' | '.join(examples)}")
