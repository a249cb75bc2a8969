"""`lingbot-map eval`: measure a map on labelled messages."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lingbot_map.cli.common import (
    FINDINGS,
    PATH,
    Command,
    json_option,
    map_argument,
    print_json,
    safe,
    write_file,
)
from lingbot_map.cli.measuring import (
    LISTED,
    parse_share,
    print_notes,
    print_rest,
    print_table,
    reading,
)
from lingbot_map.errors import InputError

if TYPE_CHECKING:
    from lingbot_map.review.evaluation import Evaluation

_QUOTED = 3


@click.command("eval", cls=Command)
@map_argument
@click.argument("data", type=PATH)
@click.option("--html", type=PATH, help="Write a report with plots to this file.")
@click.option(
    "--min-accuracy",
    type=parse_share,
    metavar="SHARE",
    help="Exit with 1 below this accuracy, such as 90%.",
)
@click.option(
    "--max-wrong",
    type=parse_share,
    metavar="SHARE",
    help="Exit with 1 above this share of wrong runs.",
)
@click.option("-v", "--verbose", is_flag=True, help="List every skill and confusion.")
@json_option
def command(
    map_path: Path,
    data: Path,
    html: Path | None,
    min_accuracy: float | None,
    max_wrong: float | None,
    verbose: bool,
    as_json: bool,
) -> None:
    """Measure a map on labelled messages.

    DATA is JSON Lines, CSV or TSV with a text and an intent. An empty intent is out of scope.
    """
    from lingbot_map.review.evaluation import Evaluation
    from lingbot_map.review.labels import read_labelled
    from lingbot_map.router import Router

    if html and html.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{html}: the report's name must end in .html")
    with Router.load(map_path) as router:
        compiled = router.compiled
    with reading(data, partial(read_labelled, spec=compiled.spec), "Evaluating") as records:
        evaluation = Evaluation(compiled, records, sweep=html is not None)
    failures = list(_failures(evaluation.rates(), min_accuracy, max_wrong))
    if as_json:
        print_json(evaluation.to_dict() | {"failures": failures})
    else:
        _print(evaluation, None if verbose else LISTED)
        for failure in failures:
            click.secho(f"FAIL {failure}", fg="red", bold=True)
    if html:
        from lingbot_map.review.evaluation_page import report_page

        write_file(html, report_page(evaluation, map_path.resolve().name, data.name))
    if failures:
        sys.exit(FINDINGS)


def _failures(
    rates: dict[str, float | None], min_accuracy: float | None, max_wrong: float | None
) -> Iterator[str]:
    accuracy, wrong = rates["accuracy"], rates["wrong_runs"]
    if min_accuracy is not None and accuracy is None:
        yield "there is no accuracy, since no message is labelled with a skill"
    elif min_accuracy is not None and accuracy is not None and accuracy < min_accuracy:
        yield f"accuracy is {accuracy:.2%}, below {min_accuracy:.2%}"
    if max_wrong is not None and wrong is not None and wrong > max_wrong:
        yield f"wrong runs are {wrong:.2%}, above {max_wrong:.2%}"


def _print(evaluation: Evaluation, limit: int | None) -> None:
    from lingbot_map.review.evaluation import FIGURES, OUT_OF_SCOPE, SKILL_COLUMNS
    from lingbot_map.review.scoring import percent, share

    rows = [
        (FIGURES[name][0], percent(share(part, whole)), f"{part:,} of {whole:,}", FIGURES[name][1])
        for name, (part, whole) in evaluation.fractions().items()
    ]
    print_table(rows, header=False, left=(0, 3))
    skills, confusions = evaluation.weakest_skills(), evaluation.confusions()
    click.echo()
    print_table([SKILL_COLUMNS, *([name, *skill.cells()] for name, skill in skills[:limit])])
    print_rest(len(skills), limit)
    if confusions:
        click.secho("\nWorst confusions (expected → got)", bold=True)
    for expected, got, count, wrong_runs, messages in confusions[:limit]:
        click.echo(safe(f"{expected or OUT_OF_SCOPE} → {got}: {count:,}, {wrong_runs:,} ran"))
        for message in messages[: limit and _QUOTED]:
            click.echo(f"    {safe(message)}")
    print_rest(len(confusions), limit)
    print_notes(evaluation.notes())
