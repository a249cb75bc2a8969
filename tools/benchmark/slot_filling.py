"""python -m tools.benchmark.slot_filling DATA_FOLDER: slots and roles, end to end, as Markdown."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import click

from lingbot_map import Router
from lingbot_map.dialogue.turn import Call
from tools.benchmark.datasets import read_rows, skill_id
from tools.benchmark.slot_dialogues import score_answers
from tools.benchmark.slot_homes import home_assistant_map, home_assistant_values
from tools.benchmark.slot_maps import Row, sgd_map, snips_map

_DECLARED = {False: "strings", True: "open entities"}


def first_call(router: Router, text: str, *, agree: bool, **options: Any) -> Call | None:
    """What the message runs. With `agree`, a confirmation gets a yes."""
    turn = router.step(None, text, **options)
    if agree and not turn.calls and turn.prompt and turn.prompt.kind == "confirm":
        turn = router.step(turn.state, "yes", **options)
    return turn.calls[0] if turn.calls else None


def comparable(values: dict[str, Any]) -> dict[str, str]:
    return {slot: str(value).strip().casefold() for slot, value in values.items()}


def score_snips(router: Router, rows: list[Row]) -> tuple[float, float, float]:
    """The mean F1 over each intent's slots; precision and recall over all values."""
    given: Counter[tuple[str, str]] = Counter()
    wanted, right = given.copy(), given.copy()
    for row in rows:
        intent = row["intent"]
        call = first_call(router, row["text"], agree=True, candidates=[intent])
        found, expected = comparable(call.slots if call else {}), comparable(row["slots"])
        given.update((intent, slot) for slot in found)
        wanted.update((intent, slot) for slot in expected)
        right.update((intent, slot) for slot, _ in found.items() & expected.items())
    f1 = mean(2 * right[key] / (given[key] + wanted[key]) for key in wanted)
    return f1, right.total() / max(given.total(), 1), right.total() / wanted.total()


def snips_rows(folder: Path) -> Iterator[Sequence[str]]:
    rows = read_rows(folder / "snips" / "test.jsonl")
    for shots, entities in ((50, False), (50, True), (10, False)):
        with Router.from_dict(snips_map(folder / "snips", shots, entities=entities)) as router:
            figures = score_snips(router, rows)
        yield str(shots), _DECLARED[entities], *(f"{figure:.3f}" for figure in figures)


def home_assistant_verdicts(router: Router, row: Row) -> dict[str, bool]:
    skill, said = skill_id(row["intent"]), comparable({s: row["values"][s] for s in row["slots"]})
    unsaid = row["values"].keys() - said.keys()

    def values_of(call: Call) -> dict[str, str]:
        return comparable(home_assistant_values(call.slots))

    def has_what_was_said(call: Call | None) -> bool:
        if call is None or call.skill != skill:
            return False
        return {s: v for s, v in values_of(call).items() if s not in unsaid} == said

    call = first_call(router, row["text"], agree=False)
    runs = call is not None and call.skill == skill
    return {
        "skill": runs,
        "said": has_what_was_said(call),
        "all": bool(call and runs and values_of(call) == comparable(row["values"])),
        "agreed": has_what_was_said(first_call(router, row["text"], agree=True)),
        "given": has_what_was_said(first_call(router, row["text"], agree=True, candidates=[skill])),
    }


def home_assistant_rows(folder: Path) -> Iterator[Sequence[str]]:
    for place in sorted(folder.glob("home-assistant-*")):
        with Router.from_dict(home_assistant_map(place)) as router:
            verdicts = [
                home_assistant_verdicts(router, row) for row in read_rows(place / "test.jsonl")
            ]
        yield place.name, *(f"{mean(each[key] for each in verdicts):.1%}" for key in verdicts[0])


def sgd_rows(folder: Path) -> Iterator[Sequence[str]]:
    place = folder / "sgd"
    dialogues = read_rows(place / "dialogues.jsonl")
    for entities, declared in _DECLARED.items():
        counts: Counter[str] = Counter()
        for service in json.loads((place / "schema.json").read_bytes()):
            own = [each for each in dialogues if each["service"] == service["service_name"]]
            counts.update(score_answers(sgd_map(place, service, entities=entities), own))
        total = counts.total()
        shares = (counts[key] / total for key in ("right", "wrong", "asked again", "other skill"))
        yield declared, str(total), *(f"{share:.1%}" for share in shares)


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (heading, ["---"] * len(heading), *rows)
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


TABLES = {
    "snips": (("examples", "slots are", "mean F1 per slot", "precision", "recall"), snips_rows),
    "home-assistant": (
        (
            *("set", "runs the skill", "with all spoken values", "and all implied values"),
            *("spoken values, after a yes", "spoken values, skill given"),
        ),
        home_assistant_rows,
    ),
    "sgd": (
        ("names are", "answers", "right value", "wrong value", "asked again", "another skill"),
        sgd_rows,
    ),
}


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(list(TABLES)), multiple=True, help="Just this data set.")
def main(folder: Path, only: tuple[str, ...]) -> None:
    for name in only or TABLES:
        heading, rows = TABLES[name]
        click.echo(f"### {name}\n\n{table(heading, rows(folder))}")


if __name__ == "__main__":
    main()
