"""How often a typed slot takes the right value, a wrong one, or asks again.

DATA is a folder that holds slot-values/cases.jsonl, or a file of such cases. Each case goes
through a router whose only skill has one required slot of the case's type: once as the answer to
its question, and once inside a request. Where a text holds no value, asking is right.
"""

import math
from collections import Counter, defaultdict
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import click

from lingbot_map import Router
from lingbot_map.text.folding import has_han
from tools.benchmark.datasets import read_rows
from tools.benchmark.scoring import print_table

OUTCOMES = ("right", "wrong", "asked")
WAYS = ("answer", "request")
_ALIASES = {"zh": "登记", "en": "log entry"}
_ANY_MOMENT = "2027-01-06T10:00:00"


@cache
def _router(language: str, type_name: str) -> Router:
    # The thresholds let the alias run in any sentence: matching is measured elsewhere.
    settings = {
        "language": language,
        "timezone": "UTC",
        "encoder": "none",
        "thresholds": {"execute": 0.001, "confirm": 0.001},
    }
    skill = {
        "aliases": [_ALIASES[language]],
        "slots": {"value": {"type": type_name, "required": True}},
    }
    return Router.from_dict({"settings": settings, "skills": {"record": skill}})


def _taken(case: dict[str, Any], language: str, way: str) -> Any:
    router, alias = _router(language, case["type"]), _ALIASES[language]
    now = datetime.fromisoformat(case["now"] or _ANY_MOMENT)
    if way == "answer":
        turn = router.step(router.step(None, alias, now=now).state, case["text"], now=now)
    else:
        turn = router.step(None, f"{alias} {case['text']}", now=now)
    calls = turn.to_dict()["calls"]
    return calls[0]["slots"]["value"] if calls else None


def _is_same(taken: Any, expected: Any) -> bool:
    if isinstance(expected, str):
        return str(taken).startswith(expected)  # the cases leave out the seconds and the zone
    number = float(taken["amount"]) if isinstance(taken, dict) else taken
    return expected is not None and math.isclose(number, expected, rel_tol=1e-6)


def outcome(case: dict[str, Any], language: str, way: str) -> str:
    taken = _taken(case, language, way)
    if taken is None:
        return "right" if case["value"] is None else "asked"
    accepted = [case["value"], *case.get("also", ())]
    return "right" if any(_is_same(taken, value) for value in accepted) else "wrong"


def _shares(counts: Counter[tuple[str, str]]) -> list[object]:
    cases = counts.total() // len(WAYS)
    return [cases, *(100 * counts[way, name] / cases for way in WAYS for name in OUTCOMES)]


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--misses", is_flag=True, help="List the cases that were not right.")
def main(data: Path, misses: bool) -> None:
    groups: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for case in read_rows(data / "slot-values" / "cases.jsonl" if data.is_dir() else data):
        language = case.get("language") or ("zh" if has_han(case["text"]) else "en")
        for way in WAYS:
            result = outcome(case, language, way)
            groups[f"{language} {case['type']}"][way, result] += 1
            if misses and result != "right":
                print(f"{result} as {way}: {case['type']}: {case['text']}")
    rows = [*sorted(groups.items()), ("all", sum(groups.values(), Counter[tuple[str, str]]()))]
    print_table(
        "Slot values, in percent",
        ["", "cases", *(f"{way}: {name}" for way in WAYS for name in OUTCOMES)],
        ([name, *_shares(counts)] for name, counts in rows),
    )


if __name__ == "__main__":
    main()
