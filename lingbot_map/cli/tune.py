"""`lingbot-map tune`: choose a map's thresholds from labelled messages."""

from __future__ import annotations

import sys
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
)
from lingbot_map.cli.measuring import parse_share, print_notes, print_table, reading

if TYPE_CHECKING:
    from lingbot_map.review.tuning import Pair, Tuned


@click.command("tune", cls=Command)
@map_argument
@click.argument("data", type=PATH)
@click.option(
    "--max-wrong",
    type=parse_share,
    metavar="SHARE",
    default="1%",
    show_default=True,
    help="The share of all messages that may run a wrong skill.",
)
@click.option("--dry-run", is_flag=True, help="Show the figures, and write nothing.")
@json_option
def command(map_path: Path, data: Path, max_wrong: float, dry_run: bool, as_json: bool) -> None:
    """Choose thresholds from labelled messages.

    They are saved as tuning.yaml in a map's folder, or as x.tuning.yaml beside x.yaml.
    """
    from lingbot_map.dialogue.compiled import CompiledMap
    from lingbot_map.review.labels import read_labelled
    from lingbot_map.review.tuning import load_for_tuning, save_tuning, tune

    if not max_wrong:
        message = "no amount of data can show a rate of zero; try 0.1%"
        raise click.BadParameter(message, param_hint="--max-wrong")
    compiled = CompiledMap(load_for_tuning(map_path))
    with reading(data, partial(read_labelled, spec=compiled.spec), "Tuning") as records:
        tuned = tune(compiled, records, max_wrong)
    file = save_tuning(map_path, tuned.encoder, tuned.new) if tuned.new and not dry_run else None
    if as_json:
        print_json(tuned.to_dict() | {"file": file and str(file)})
    else:
        if tuned.new:
            _print(tuned, tuned.new)
        print_notes(tuned.notes)
        click.secho(safe(f"Wrote {file}") if file else "Nothing was written.", bold=True)
    if not tuned.new:
        sys.exit(FINDINGS)


def _print(tuned: Tuned, new: Pair) -> None:
    from lingbot_map.review.evaluation import FIGURES
    from lingbot_map.review.scoring import percent
    from lingbot_map.review.tuning import FOLDS

    before, after = tuned.before.rates(), tuned.after.rates()
    thresholds = zip(("execute", "confirm"), tuned.old, new, strict=True)
    print_table(
        [
            ("", "Before", "After"),
            *((name, *(f"{v:.3f}".removesuffix("0") for v in pair)) for name, *pair in thresholds),
            *((FIGURES[name][0], percent(before[name]), percent(after[name])) for name in before),
        ]
    )
    click.echo(
        f"\n{tuned.before.total:,} messages; the target is {percent(tuned.max_wrong)} wrong runs. "
        f"The figures after are cross-validated in {FOLDS} folds."
    )
