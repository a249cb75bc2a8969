"""Fit the confidence weights, and show how they do on sets that the fit has not seen."""

import json
from pathlib import Path

import click
import numpy as np

from lingbot_map.matching.confidence import WEIGHTS_FILE
from tools.benchmark.datasets import load_sets
from tools.benchmark.scoring import print_table
from tools.fitting.network import answers, fit
from tools.fitting.observing import Observations, observe
from tools.fitting.situations import authored_maps, from_authored_map, from_data_set

_HEADER = ("left out", "top choice, %", "right at 0.8, %", "wrong at 0.8, %", "calibration error")


def left_out(seen: Observations, source: str) -> tuple:
    network = fit(seen.where(seen.source != source))
    result = answers(network, seen.where((seen.source == source) & (seen.kind == "standard")))
    return source, result.accuracy(), *result.runs(0.8), result.calibration_error()


def write_weights(by_tier: dict[str, Observations]) -> None:
    weights = {
        tier: {
            name: part.astype(float).round(4).tolist() for name, part in fit(seen)._asdict().items()
        }
        for tier, seen in by_tier.items()
    }
    WEIGHTS_FILE.write_text(json.dumps(weights) + "\n", encoding="utf-8")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--write", is_flag=True, help="Replace the package's weights by a fit on all sets.")
def main(data: Path, write: bool) -> None:
    situations = [part for whole in authored_maps() for part in from_authored_map(whole)]
    situations += [part for data_set in load_sets(data) for part in from_data_set(data_set)]
    by_tier = observe(situations)
    seen = by_tier["vector"]
    rows = (left_out(seen, source) for source in np.unique(seen.source))
    print_table("Each set under weights that were fitted without it", _HEADER, rows)
    if write:
        write_weights(by_tier)


if __name__ == "__main__":
    main()
