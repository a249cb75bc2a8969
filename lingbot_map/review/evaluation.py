"""How a map fares on labelled messages."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.errors import InputError
from lingbot_map.mapfile.records import Record
from lingbot_map.review.labels import gist, own_examples
from lingbot_map.review.replay import Refusals, plural
from lingbot_map.review.scoring import Curve, Figures, Judge, Judged, percent, share, verdict_of
from lingbot_map.review.tally import Tally

OUT_OF_SCOPE = "(out of scope)"
# Each figure's title, and what it counts.
FIGURES = {
    "accuracy": ("Accuracy", "in-scope messages whose best match is right"),
    "right_runs": ("Right runs", "in-scope messages that go ahead with their skill"),
    "wrong_runs": ("Wrong runs", "messages that go ahead with a wrong skill"),
    "confirmations": ("Confirmations", "messages that get a confirmation or a choice"),
    "fallbacks": ("Fallbacks", "in-scope messages that reach no skill"),
    "out_of_scope_recall": ("Out-of-scope recall", "out-of-scope messages that reach no skill"),
}
SKILL_COLUMNS = ("Skill", "Messages", "Accuracy", "Right", "Wrong", "Asked", "Fell back", "Took")
_MAX_CONFUSIONS = 100


@dataclass(slots=True)
class SkillFigures:
    messages: int = 0
    matched: int = 0  # it was their best match
    right_runs: int = 0
    wrong_runs: int = 0
    confirmations: int = 0
    fallbacks: int = 0
    took: int = 0  # other messages that it ran for

    @property
    def accuracy(self) -> float | None:
        return share(self.matched, self.messages)

    def counts(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in self.__slots__[2:]}

    def cells(self) -> list[str]:
        counts = [f"{count:,}" for count in self.counts().values()]
        return [f"{self.messages:,}", percent(self.accuracy), *counts]


class Confusion(NamedTuple):
    expected: str | None
    got: str
    count: int  # type: ignore[assignment]
    wrong_runs: int
    messages: list[str]


class Evaluation:
    """With `sweep`, it also has the figures at every other threshold."""

    def __init__(
        self, compiled: CompiledMap, records: Iterable[Record], *, sweep: bool = False
    ) -> None:
        self.compiled = compiled
        self.figures = Figures()
        self.curve = Curve()
        self.skills: defaultdict[str, SkillFigures] = defaultdict(SkillFigures)
        # By label, the skill that was preferred, and whether that ran.
        self._confused: Tally[tuple[str | None, str, bool]] = Tally(20_000)
        self._refusals = Refusals()
        self._own = 0
        judge, examples = Judge(compiled, sweep=sweep), own_examples(compiled.spec)
        for record in records:
            try:
                self._add(judge.judge(record), record.intent)
            except InputError as error:
                self._refusals.add(record, error)
            else:
                self._own += gist(record.text) in examples
        if not self.figures.total:
            raise InputError(" ".join(["No message could be judged.", *self._refusals.notes()]))

    def _add(self, judged: Judged, label: str | None) -> None:
        verdict = verdict_of(judged.outcome, label)
        self.figures.add(verdict, label is not None)
        if judged.sweep:
            self.curve.add(judged.sweep, label is not None)
        mistaken = [name for name in dict.fromkeys(judged.outcome.ran) if name != label]
        for name in mistaken:
            self.skills[name].took += 1
            self._confused.add((label, name, True), judged.text)
        near_miss = verdict == "misoffered" or (label and verdict in ("offered", "fallback"))
        if near_miss and judged.best and judged.best != label:
            self._confused.add((label, judged.best, False), judged.text)
        if label is not None:
            skill = self.skills[label]
            skill.messages += 1
            skill.matched += judged.best == label
            skill.right_runs += verdict == "right"
            skill.wrong_runs += verdict == "wrong"
            skill.confirmations += verdict in ("offered", "misoffered")
            skill.fallbacks += verdict == "fallback"

    def fractions(self) -> dict[str, tuple[int, int]]:
        matched = sum(skill.matched for skill in self.skills.values())
        return {"accuracy": (matched, self.figures.inside.total()), **self.figures.fractions()}

    def rates(self) -> dict[str, float | None]:
        return {name: share(*fraction) for name, fraction in self.fractions().items()}

    def weakest_skills(self) -> list[tuple[str, SkillFigures]]:
        """By their part in wrong runs, then by the messages that they miss."""
        return sorted(
            self.skills.items(),
            key=lambda s: (-s[1].wrong_runs - s[1].took, s[1].right_runs - s[1].messages, s[0]),
        )

    def confusions(self) -> list[Confusion]:
        """The worst first: wrong runs count before near misses, and so do their messages."""
        counts, samples = self._confused.counts, self._confused.samples
        totals: Counter[tuple[str | None, str]] = Counter()
        for (label, got, _), count in counts.items():
            totals[label, got] += count
        confusions = [
            Confusion(
                *pair,
                total,
                counts.get((*pair, True), 0),
                [*samples.get((*pair, True), ()), *samples.get((*pair, False), ())],
            )
            for pair, total in totals.items()
        ]
        confusions.sort(key=lambda c: (-c.wrong_runs, -c.count, c.expected or "", c.got))
        return confusions

    def notes(self) -> list[str]:
        notes = self._refusals.notes()
        if self._own:
            own = plural(self._own, "message")
            notes.append(f"The map has {own} among its examples, which flatters the figures.")
        if not self.figures.outside:
            notes.append("No message is out of scope, so real traffic will give more wrong runs.")
        if untested := sum(not self.skills.get(n, _UNSEEN).messages for n in self.compiled.skills):
            notes.append(f"No message is labelled with {untested:,} of the map's skills.")
        return notes

    def to_dict(self) -> dict[str, Any]:
        return {
            "map_version": self.compiled.version,
            "thresholds": {"execute": self.compiled.execute, "confirm": self.compiled.confirm},
            "messages": self.figures.total,
            "in_scope": self.figures.inside.total(),
            "out_of_scope": self.figures.outside.total(),
            **self.rates(),
            "counts": {name: count for name, (count, _) in self.fractions().items()},
            "skills": {
                name: {"messages": skill.messages, "accuracy": skill.accuracy, **skill.counts()}
                for name, skill in self.weakest_skills()
            },
            "confusions": [c._asdict() for c in self.confusions()[:_MAX_CONFUSIONS]],
            "notes": self.notes(),
        }


_UNSEEN = SkillFigures()
