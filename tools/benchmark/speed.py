"""Time and memory per message, beside semantic-router. Run it on a quiet machine."""

import sys
import tempfile
from pathlib import Path

import click
import numpy as np
import yaml

from tools.benchmark.datasets import DataSet, load_sets
from tools.benchmark.jobs import peer_job, run_job
from tools.benchmark.scoring import print_table

_HEADER = ("", "mean, µs", "99th percentile, µs", "start to first answer, ms", "peak memory, MB")
_REPEATED = 200


def _time_ours(spec: dict, batches: dict, form: str = "", answers: tuple[str, ...] = ()) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "map.yaml")
        file.write_text(yaml.safe_dump(spec, allow_unicode=True), encoding="utf-8")
        job = {"map": str(file), "batches": {}, "form": form, "answers": []}
        run_job(sys.executable, "routing", "speed", job)  # fills the caches
        return run_job(
            sys.executable, "routing", "speed", job | {"batches": batches, "answers": answers}
        )


def _time_shortcuts(data: DataSet) -> dict:
    """The same map, with each skill's first example as its alias, and a skill that asks."""
    spec = data.map(data.standard_shots)
    aliases = {skill["examples"][0]: skill for skill in spec["skills"].values()}
    for alias, skill in aliases.items():
        skill["aliases"] = [alias]
    slots = {"count": {"type": "integer", "required": True}}
    spec["skills"]["form"] = {"aliases": ["start the form"], "slots": slots}
    return _time_ours(spec, {"alias": list(aliases)}, "start the form", (*map(str, range(200)),))


def _row(label: str, run: dict, kind: str = "unseen") -> tuple:
    result = run["result"]
    micro = np.array(result["seconds"][kind]) * 1e6
    start = round(1000 * (result["first_answer"] - run["started"]))
    process = (start, round(result["megabytes"])) if kind == "unseen" else (None, None)
    return label, round(micro.mean()), round(np.percentile(micro, 99)), *process


def rows(data: DataSet, peer_python: str | None, limit: int) -> list[tuple]:
    distinct = list(dict.fromkeys(message.text for message in data.test))
    messages = distinct[:: -(-len(distinct) // limit)]
    batches = {"unseen": messages, "repeated": messages[-_REPEATED:]}
    ours, shortcuts = _time_ours(data.map(data.standard_shots), batches), _time_shortcuts(data)
    table = [
        _row("lingbot-map", ours),
        _row("lingbot-map, a repeated message", ours, "repeated"),
        _row("lingbot-map, a whole alias", shortcuts, "alias"),
        _row("lingbot-map, a slot's answer", shortcuts, "answer"),
    ]
    encoders = ("sentence-transformers", "FastEmbed")[: 1 + (data.language == "en")]
    for encoder in encoders if peer_python else ():
        job = peer_job(data, messages) | {"fastembed": encoder == "FastEmbed"}
        run_job(peer_python, "peer", "speed", job | {"messages": []})  # fills the caches
        row = _row(f"semantic-router, {encoder}", run_job(peer_python, "peer", "speed", job))
        ratios = [theirs / own for theirs, own in zip(row[1:], table[0][1:], strict=True)]
        table += [row, ("the same, in times ours", *ratios)]
    return table


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--set", "names", multiple=True, default=("clinc150", "smp2017"), show_default=True)
@click.option("--peer-python", help="The Python of an environment that has semantic-router.")
@click.option("--messages", "limit", type=click.IntRange(1), default=1600, help="At most so many.")
def main(data: Path, names: tuple[str, ...], peer_python: str | None, limit: int) -> None:
    for data_set in load_sets(data, names):
        title = f"{data_set.name}: {len(data_set.examples)} skills"
        print_table(title, _HEADER, rows(data_set, peer_python, limit))


if __name__ == "__main__":
    main()
