"""Time and memory of every interface, on maps of growing size. Run it on a quiet machine.

Each part of each size runs in a process of its own. A figure in µs is a mean over distinct
messages; the others come from one run. The stores need `redis-server` on the PATH.
With --log, only the parts that are named run beside it.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import click

from lingbot_map.mapfile.loader import load_map
from tools.benchmark.datasets import load_sets
from tools.benchmark.jobs import run_job
from tools.benchmark.scaled_maps import ScaledMap
from tools.benchmark.scoring import print_table

Figures = dict[str, float]

_LONGEST_MESSAGES = 10
_COMMAND_LOG_LINES = 300


@dataclass
class _Bench:
    """One map, written into a scratch folder with all that its measurements read."""

    scaled: ScaledMap
    folder: Path
    count: int

    def map(self, name: str = "map", *, edited: bool = False) -> Path:
        self.scaled.write(self.folder / name, edited=edited)
        return self.folder / name

    def log(self, lines: int) -> Path:
        file = self.folder / "log.jsonl"
        self.scaled.write_log(file, lines)
        return file

    @cached_property
    def job(self) -> dict:
        words, texts = self.scaled.words, [text for text, _ in self.scaled.messages()]
        count = min(self.count, (len(texts) - 10) // 5)  # the turns use four batches, and pairs one
        unseen, spare = texts[:-count], texts[-count:]
        skills = load_map(self.map()).spec.skills.values()
        aliases = [alias for skill in skills if not skill.slots for alias in skill.aliases]
        return {
            "map": str(self.map()),
            "edited": str(self.map("edited", edited=True)),
            "count": count,
            "unseen": unseen[: 10 + 4 * count],
            "aliases": aliases[:count],
            "pairs": [words["joint"].join(spare[at : at + 2]) for at in range(0, count - 1, 2)],
            "strays": self.scaled.strays()[:count],
            "longest": [self.scaled.longest(spare[at:]) for at in range(_LONGEST_MESSAGES + 1)],
            "answers": [words["count"].format(number + 2) for number in range(count)],
            "form": words["form"],
            "approval": words["approval"],
        }

    def task(self, name: str, **changes: str) -> Figures:
        return run_job(sys.executable, "interface_turns", name, self.job | changes)["result"]


def _commands(commands: Mapping[str, tuple]) -> Figures:
    figures = {}
    for label, (program, *arguments) in commands.items():
        job = {"arguments": list(map(str, arguments))}
        measured = run_job(sys.executable, "interface_commands", program, job)["result"]
        figures |= {f"{label}, {unit}": figure for unit, figure in measured.items()}
    return figures


def _loading(bench: _Bench, cold: Figures) -> Figures:
    figures = cold | bench.task("warm", map=str(bench.map("reloaded")))
    share = 100 * figures["one-skill reload, ms"] / figures["cold load, ms"]
    return figures | {"reload, % of the cold load": share}


def _log_commands(bench: _Bench, lines: int) -> dict[str, tuple]:
    old, new, log = bench.job["map"], bench.job["edited"], bench.log(lines)
    return {
        f"`eval`, {lines:,} lines": ("lingbot-map", "eval", old, log),
        f"`suggest`, {lines:,} lines": ("lingbot-map", "suggest", old, log),
        f"`diff`, {lines:,} lines": ("lingbot-map", "diff", old, new, log),
    }


def _map_commands(bench: _Bench) -> Figures:
    source, out, log = bench.job["map"], bench.folder, bench.log(_COMMAND_LOG_LINES)
    commands = {
        "`map-trace`, one message": ("map-trace", source, bench.job["unseen"][0]),
        "`check`": ("lingbot-map", "check", source),
        "`test`, one conversation": ("lingbot-map", "test", source),
        "`export` to SVG": ("lingbot-map", "export", source, "-o", out / "map.svg"),
        "`export` to tools": ("lingbot-map", "export", source, "-o", out / "tools.json"),
        "`import` of them": ("lingbot-map", "import", out / "tools.json", "-o", out / "imported"),
        f"`tune`, {_COMMAND_LOG_LINES} lines": ("lingbot-map", "tune", source, log, "--dry-run"),
    }
    return _commands(commands | _log_commands(bench, _COMMAND_LOG_LINES))


def _start_up(folder: Path) -> Figures:
    return _commands(
        {
            "`import lingbot_map`": ("import",),
            "`lingbot-map --help`": ("lingbot-map", "--help"),
            "`map-trace --help`": ("map-trace", "--help"),
            "`init`": ("lingbot-map", "init", folder / "starter"),
            "`schema`": ("lingbot-map", "schema"),
        }
    )


_PARTS: dict[str, Callable[[_Bench], Figures]] = {
    "turns": lambda bench: bench.task("turns"),
    "stores": lambda bench: bench.task("stores"),
    "http": lambda bench: bench.task("http"),
    "commands": _map_commands,
}


def _measure(bench: _Bench, parts: tuple[str, ...], log_lines: int | None) -> dict[str, Figures]:
    tables = {}
    if "loading" in parts:
        cache = Path(os.environ["LINGBOT_MAP_CACHE"])
        _Bench(ScaledMap(bench.scaled.sets, 2), bench.folder / "tiny", 2).task("cold")  # the model
        for file in cache.glob("vectors/*"):
            file.unlink()
        tables["loading"] = _loading(bench, bench.task("cold"))
    else:
        bench.task("cold")  # the other parts are timed warm
    tables |= {name: measure(bench) for name, measure in _PARTS.items() if name in parts}
    if log_lines:
        tables["a long log"] = _commands(_log_commands(bench, log_lines))
    return tables


def _shown(figure: float) -> str:
    return f"{figure:,.{0 if figure >= 100 else 1 if figure >= 10 else 2}f}"


def _print(title: str, by_size: Mapping[int, Figures]) -> None:
    sizes = list(by_size)
    header = ["", *(f"{size:,} skills" for size in sizes)]
    rows = [[label, *(by_size[size][label] for size in sizes)] for label in by_size[sizes[0]]]
    if len(sizes) > 1:
        header.append(f"growth from {sizes[-2]:,} to {sizes[-1]:,}")
        rows = [[*row, row[-1] / row[-2]] for row in rows]
    print_table(title, header, ([label, *map(_shown, figures)] for label, *figures in rows))


_ALL_PARTS = ("start-up", "loading", *_PARTS)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--set", "names", multiple=True, default=("clinc150", "banking77"))
@click.option("--size", "sizes", type=click.IntRange(10), multiple=True, default=(30, 300, 3000))
@click.option(
    "--part", "parts", type=click.Choice(_ALL_PARTS), multiple=True, help="[default: all]"
)
@click.option("--messages", "count", type=click.IntRange(20), default=300, help="For each figure.")
@click.option("--log", "log_lines", type=click.IntRange(1), help="Lines of a long log to time.")
def main(
    data: Path,
    names: tuple[str, ...],
    sizes: tuple[int, ...],
    parts: tuple[str, ...],
    count: int,
    log_lines: int | None,
) -> None:
    sets = load_sets(data, names)
    if len(sets) < len(set(names)) or len({each.language for each in sets}) > 1:
        raise click.UsageError(f"--set takes intent sets in {data}, all of one language")
    parts = parts or (() if log_lines else _ALL_PARTS)
    tables: dict[str, dict[int, Figures]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        if "loading" in parts:  # it empties the cache, so it gets one of its own
            os.environ["LINGBOT_MAP_CACHE"] = str(Path(scratch, "cache"))
        if "start-up" in parts:
            rows = [(label, _shown(figure)) for label, figure in _start_up(Path(scratch)).items()]
            print_table("start-up", ("", "with no map"), rows)
        for size in sorted(set(sizes)) if log_lines or set(parts) - {"start-up"} else ():
            click.echo(f"Measuring {size:,} skills", err=True)
            bench = _Bench(ScaledMap(sets, size), Path(scratch, str(size)), count)
            for title, figures in _measure(bench, parts, log_lines).items():
                tables.setdefault(title, {})[size] = figures
    for title, by_size in tables.items():
        _print(title, by_size)


if __name__ == "__main__":
    main()
