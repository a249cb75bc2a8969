"""Matching accuracy, beside semantic-router and logistic regression on the same model."""

import json
import random
from pathlib import Path

import click
import numpy as np

from lingbot_map import Router
from tools.benchmark.datasets import DataSet, Message, load_sets
from tools.benchmark.jobs import peer_job, run_job
from tools.benchmark.scoring import Answers, print_table

_EXECUTE = 0.80
_SMALL_MAPS = 8  # drawn from each set, of each size
_FOREIGN_MESSAGES = 40  # for other skills or for none, put to each small map


def scored(choices: list, messages: list[Message]) -> Answers:
    """From the best skill and its score for each message."""
    right = [
        skill is not None and c[0] == skill for c, (_, skill) in zip(choices, messages, strict=True)
    ]
    in_scope = [message.skill is not None for message in messages]
    return Answers(np.array(right), np.array([c[1] or 0.0 for c in choices]), np.array(in_scope))


def matched(router: Router, messages: list[Message]) -> Answers:
    rankings = (router.match(message.text, limit=1) for message in messages)
    return scored([(r[0].skill, r[0].confidence) if r else (None, 0) for r in rankings], messages)


def unruled(router: Router, messages: list[Message]) -> Answers:
    """The matcher on each whole message, with no clauses and no negation."""
    rankings = (router.explain(message.text).candidates for message in messages)
    return scored([(r[0].skill, r[0].confidence) if r else (None, 0) for r in rankings], messages)


def routed(router: Router, messages: list[Message]) -> tuple[float, float]:
    """Per cent of in-scope messages that run just their skill, and of all that run another."""
    right = wrong = 0
    for text, skill in messages:
        ran = {call.skill for call in router.route(text).calls}
        right += ran == {skill}
        wrong += bool(ran - {skill})
    return 100 * right / sum(m.skill is not None for m in messages), 100 * wrong / len(messages)


def peer_answers(data: DataSet, python: str | None, saved: Path | None) -> dict[str, Answers]:
    file = saved / f"{data.name}.json" if saved else None
    if file and file.exists():
        results = json.loads(file.read_bytes())
    elif python:
        job = peer_job(data, [message.text for message in data.test])
        results = run_job(python, "peer", "accuracy", job)["result"]
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(results), encoding="utf-8")
    else:
        results = {}
    return {name: scored(choices, data.test) for name, choices in results.items()}


def print_comparison(sets: list[DataSet], python: str | None, saved: Path | None) -> None:
    systems: dict[str, dict[str, Answers]] = {"lingbot-map": {}}
    runs = []
    for data in sets:
        with Router.from_dict(data.map(data.standard_shots)) as router:
            ours = systems["lingbot-map"][data.name] = matched(router, data.test)
            plain = unruled(router, data.test).runs(_EXECUTE)
            runs.append((*routed(router, data.test), ours.calibration_error(), *plain))
        for name, answers in peer_answers(data, python, saved).items():
            label = name if name.startswith("logistic") else f"semantic-router, {name}"
            systems.setdefault(label, {})[data.name] = answers
    header = ["", *(data.name for data in sets)]
    labels = ("in scope, run rightly, %", "all, run wrongly, %", "calibration error, points")
    labels += ("rightly, with no clauses or negation", "wrongly, with no clauses or negation")
    print_table("What `route` runs", header, zip(labels, *runs, strict=True))
    for title, figure in (
        ("In-scope top choice, %", Answers.accuracy),
        ("Wrong runs when half of the in-scope messages run rightly", Answers.wrong_at_half),
    ):
        rows = (
            [name, *(figure(by_set[d.name]) if d.name in by_set else None for d in sets)]
            for name, by_set in systems.items()
        )
        print_table(title, header, rows)


def _cell(answers: Answers) -> str:
    figures = (answers.accuracy(), *answers.runs(_EXECUTE), answers.calibration_error())
    return " / ".join(f"{figure:.1f}" for figure in figures)


def _whole(data: DataSet, shots: int | dict[str, int], encoder: str = "auto") -> str:
    with Router.from_dict(data.map(shots, encoder)) as router:
        return _cell(matched(router, data.test))


def _small(data: DataSet, size: int) -> str:
    """Requests for the skills that were left out are out of scope, however near they are."""
    rng = random.Random(size)
    parts = []
    for _ in range(_SMALL_MAPS):
        skills = rng.sample(list(data.examples), min(size, len(data.examples)))
        foreign = [Message(text, None) for text, skill in data.test if skill not in skills]
        messages = [message for message in data.test if message.skill in skills]
        messages += rng.sample(foreign, min(_FOREIGN_MESSAGES, len(foreign)))
        with Router.from_dict(data.map(dict.fromkeys(skills, 10))) as router:
            parts.append(matched(router, messages))
    return _cell(Answers(*map(np.concatenate, zip(*parts, strict=True))))


def print_other_maps(sets: list[DataSet]) -> None:
    styles = {
        "a description alone, else the id": lambda d: _whole(d, 0),
        **{f"examples: {n}": lambda d, n=n: _whole(d, n) for n in (1, 3, 5, 50)},
        "50 examples and none, in turn": lambda d: _whole(
            d, {skill: 50 * (place % 2) for place, skill in enumerate(d.examples)}
        ),
        "`encoder: none`": lambda d: _whole(d, d.standard_shots, "none"),
        **{f"skills: {n}": lambda d, n=n: _small(d, n) for n in (1, 3, 20)},
    }
    print_table(
        f"Other maps, %: top choice / right and wrong at {_EXECUTE} / calibration error",
        ["", *(data.name for data in sets)],
        ([style, *map(measure, sets)] for style, measure in styles.items()),
    )


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--set", "names", multiple=True, help="Only this data set; may be repeated.")
@click.option("--peer-python", help="The Python of an environment that has semantic-router.")
@click.option("--peer-results", type=Path, help="A folder to keep and reuse the peer's answers in.")
@click.option("--quick", is_flag=True, help="Leave out the other sizes and styles of map.")
def main(
    data: Path,
    names: tuple[str, ...],
    peer_python: str | None,
    peer_results: Path | None,
    quick: bool,
) -> None:
    sets = load_sets(data, names)
    print_comparison(sets, peer_python, peer_results)
    if not quick:
        print_other_maps(sets)


if __name__ == "__main__":
    main()
