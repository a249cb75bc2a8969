"""Judging outcomes against labels, at the map's thresholds and at others."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.lookup import best_matches
from lingbot_map.dialogue.options import Options
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.walker import walk
from lingbot_map.mapfile.records import Record
from lingbot_map.mapfile.specs import MapSpec, Thresholds, Tuning
from lingbot_map.review.replay import Outcome, opening_state, turn_options

# "offered": a question names the right skill. "misoffered": it names only others.
Verdict = Literal["right", "wrong", "offered", "misoffered", "fallback"]
Sweep = tuple[Verdict, ...]  # a message's verdict at each of the STEPS

STEPS = (*(hundredths / 100 for hundredths in range(30, 100)), 0.995)
_REMEMBERED_MESSAGES = 10_000
_LONGEST_REMEMBERED = 200


def verdict_of(outcome: Outcome, label: str | None) -> Verdict:
    """Running the right skill together with another is a wrong run."""
    if outcome.ran:
        return "right" if set(outcome.ran) == {label} else "wrong"
    if outcome.offered:
        return "offered" if label in outcome.offered else "misoffered"
    return "fallback"


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def percent(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.2%}" if 0 < value < 0.001 else f"{value:.1%}"


@dataclass
class Figures:
    """How many messages had each verdict."""

    inside: Counter[Verdict] = field(default_factory=Counter)  # those that have a skill
    outside: Counter[Verdict] = field(default_factory=Counter)

    def add(self, verdict: Verdict, in_scope: bool, count: int = 1) -> None:
        (self.inside if in_scope else self.outside)[verdict] += count

    def count(self, *verdicts: Verdict) -> int:
        return sum(self.inside[verdict] + self.outside[verdict] for verdict in verdicts)

    @property
    def total(self) -> int:
        return self.inside.total() + self.outside.total()

    def fractions(self) -> dict[str, tuple[int, int]]:
        """Each figure's count, and what that is a part of."""
        return {
            "right_runs": (self.inside["right"], self.inside.total()),
            "wrong_runs": (self.count("wrong"), self.total),
            "confirmations": (self.count("offered", "misoffered"), self.total),
            "fallbacks": (self.inside["fallback"], self.inside.total()),
            "out_of_scope_recall": (self.outside["fallback"], self.outside.total()),
        }

    def rates(self) -> dict[str, float | None]:
        return {name: share(*fraction) for name, fraction in self.fractions().items()}


class Judged(NamedTuple):
    text: str  # with sensitive values hidden
    outcome: Outcome
    best: str | None  # the best match, whatever its confidence
    sweep: Sweep


class Judge:
    """Takes each labelled message as the first of a conversation."""

    def __init__(self, compiled: CompiledMap, *, sweep: bool) -> None:
        self._compiled = compiled
        self._variants = [_with_threshold(compiled, step) for step in STEPS] if sweep else []
        self._remembered = lru_cache(_REMEMBERED_MESSAGES)(self._judge)

    def judge(self, record: Record) -> Judged:
        options = turn_options(record.options)
        # The clock changes slots' values, but not which skill goes ahead.
        if options.keys() <= {"now", "timezone"} and len(record.text) <= _LONGEST_REMEMBERED:
            return self._remembered(record.text, record.intent)
        return self._judge(record.text, record.intent, options)

    def _judge(self, text: str, label: str | None, options: Options | None = None) -> Judged:
        options = options or {}
        state = opening_state(self._compiled, label, options)
        turn = walk(self._compiled, state, text, options)
        if state:  # `match` knows no state, and so no `after` skill
            best = [c.skill for clause in turn.clauses for c in clause.ranking.candidates]
            best = [*Outcome.of(turn).ran, *best]
        else:
            best = [c.skill for c in best_matches(self._compiled, text, 1, options)]

        def verdict_at(step: int) -> Verdict:
            return verdict_of(Outcome.of(walk(self._variants[step], state, text, options)), label)

        sweep = _by_halving(verdict_at) if self._variants else ()
        return Judged(turn.text, Outcome.of(turn), next(iter(best), None), sweep)


def _by_halving(verdict_at: Callable[[int], Verdict]) -> Sweep:
    """A rising threshold changes a verdict only a few times, and never back."""

    def between(low: int, first: Verdict, high: int, last: Verdict) -> Sweep:
        if first == last or high - low == 1:
            return (first,) * (high - low)
        middle = (low + high) // 2
        found = verdict_at(middle)
        return between(low, first, middle, found) + between(middle, found, high, last)

    top = len(STEPS) - 1
    strictest = verdict_at(top)
    return (*between(0, verdict_at(0), top, strictest), strictest)


@dataclass
class Curve:
    """The figures that any pair of thresholds would give. Like messages share one entry."""

    sweeps: Counter[tuple[bool, str]] = field(default_factory=Counter)

    def add(self, sweep: Sweep, in_scope: bool) -> None:
        self.sweeps[in_scope, "".join(verdict[0] for verdict in sweep)] += 1

    def at(self, execute: float, confirm: float) -> Figures:
        high, low = STEPS.index(execute), STEPS.index(min(confirm, execute))
        figures = Figures()
        for (in_scope, sweep), count in self.sweeps.items():
            figures.add(_RUNS.get(sweep[high]) or _UNSURE[sweep[low]], in_scope, count)
        return figures


_RUNS: dict[str, Verdict] = {"r": "right", "w": "wrong"}
# What clears `confirm` but not `execute` is asked about in place of being run.
_UNSURE: dict[str, Verdict] = {
    "r": "offered",
    "o": "offered",
    "w": "misoffered",
    "m": "misoffered",
    "f": "fallback",
}


def _with_threshold(compiled: CompiledMap, threshold: float) -> CompiledMap:
    """The map as if tuned to this for both thresholds. It shares the reading of each message."""
    thresholds = Thresholds(execute=threshold, confirm=threshold)
    tuning = Tuning(encoder=compiled.settings.encoder, thresholds=thresholds)
    variant = copy(compiled)
    variant.spec = compiled.spec.model_copy(update={"tuning": tuning})
    variant.execute, variant.confirm = variant.spec.thresholds()
    vars(variant)["skills"] = _Retuned(compiled.skills, variant.spec)
    return variant


class _Retuned(Mapping[str, Skill]):
    """Skills are copied as they are needed: a large map has thousands, at each of the steps."""

    def __init__(self, skills: Mapping[str, Skill], spec: MapSpec) -> None:
        self._skills, self._spec = skills, spec
        self._recent = lru_cache(256)(self._retune)

    def _retune(self, name: str) -> Skill:
        skill = copy(self._skills[name])
        skill.execute, skill.confirm = self._spec.thresholds(name)
        return skill

    def __getitem__(self, name: str) -> Skill:
        return self._recent(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._skills)

    def __len__(self) -> int:
        return len(self._skills)
