"""Choosing thresholds from labelled history, and keeping them beside the map."""

import math
import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.encoders.loading import encoder_name
from lingbot_map.errors import InputError, MapError
from lingbot_map.mapfile.loader import LoadedMap, load_map
from lingbot_map.mapfile.parser import parse_yaml
from lingbot_map.mapfile.records import Record
from lingbot_map.mapfile.sources import read_sources, tuning_file
from lingbot_map.mapfile.writer import dump_yaml
from lingbot_map.review.labels import gist, own_examples
from lingbot_map.review.replay import Refusals, plural
from lingbot_map.review.scoring import STEPS, Curve, Figures, Judge, percent, verdict_of

FOLDS = 5
_CAUTION = 1.2816  # standard deviations: the true rate is within the target nine times in ten
_LOWEST_EXECUTE = 0.5  # below it, a run is more likely wrong than right
_FEWEST_MESSAGES = 50
_HEADER = "# Written by `lingbot-map tune`, which replaces this file. Delete it to undo.\n"

Pair = tuple[float, float]  # execute, confirm


@dataclass
class Tuned:
    max_wrong: float
    encoder: str
    old: Pair
    new: Pair | None  # None: no thresholds meet the target
    before: Figures
    after: Figures  # each message under thresholds that were chosen without it
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        def side(pair: Pair, figures: Figures) -> dict[str, Any]:
            return {"thresholds": {"execute": pair[0], "confirm": pair[1]}, **figures.rates()}

        return {
            "met": self.new is not None,
            "max_wrong": self.max_wrong,
            "encoder": self.encoder,
            "messages": self.before.total,
            "before": side(self.old, self.before),
            "after": self.new and side(self.new, self.after),
            "notes": self.notes,
        }


def load_for_tuning(path: Path) -> LoadedMap:
    """The map, without its old tuning if that is broken or was made for another encoder."""
    sources, file = read_sources(path), tuning_file(path)
    if file in sources.contents:
        old = parse_yaml(sources.contents[file], str(file)).root
        if isinstance(old, dict) and old.keys() - {"tuning"}:
            raise InputError(f"{file}: tune would replace this file; move its other keys elsewhere")
    contents = {name: content for name, content in sources.contents.items() if name != file}
    loaded = None
    with suppress(MapError):
        loaded = load_map(sources)
    if not (loaded and (not loaded.spec.tuning or loaded.spec.tuning.encoder == _encoder(loaded))):
        loaded = load_map(sources._replace(contents=contents))
    stray = loaded.problem(("tuning",), f"delete this block: tune keeps it in {file}")
    if loaded.spec.tuning and stray.file != str(file):
        raise MapError([stray])
    return loaded


def _encoder(loaded: LoadedMap) -> str:
    return encoder_name(loaded.spec.settings.encoder, loaded.spec.settings.language)


def tune(compiled: CompiledMap, records: Iterable[Record], max_wrong: float) -> Tuned:
    """Raises InputError if the messages are too few to show so low a rate."""
    before, folds, notes = _measure(compiled, records)
    needed = max(_FEWEST_MESSAGES, math.ceil(_CAUTION**2 * (1 - max_wrong) / max_wrong))
    if before.total < needed:
        shortfall = (
            f"too few messages: it takes at least {needed:,} to show that wrong runs stay within "
            f"{percent(max_wrong)}, and there are {before.total:,}; label more, "
            "or raise --max-wrong"
        )
        raise InputError("\n".join([shortfall, *notes]))
    if not before.inside:
        raise InputError("every message is labelled as out of scope; some must name a skill")
    old = compiled.execute, compiled.confirm
    floor = _LOWEST_EXECUTE, 0.0
    if not before.outside:
        floor = compiled.spec.model_copy(update={"tuning": None}).thresholds()
        notes.append(
            "No message is out of scope, so the thresholds stay at or above the map's own. "
            "Add such messages, with an empty label."
        )
    everything = _joined(folds)
    new = _choose(everything, max_wrong, old, floor)
    after = Figures()
    for fold in folds:
        others = _joined(other for other in folds if other is not fold)
        # Fewer messages prove less. That must not make a fold stricter than the whole is.
        chosen = _choose(others, max_wrong, old, floor, before.total) or (STEPS[-1], STEPS[-1])
        held_out = fold.at(*chosen)
        after.inside += held_out.inside
        after.outside += held_out.outside
    if new is None:
        notes.append(_why_not(everything, max_wrong))
    elif after.count("wrong") > max_wrong * after.total:
        notes.append(
            "The thresholds meet the target on these messages, but not under cross-validation, "
            "so new messages may miss it. Label more, or mend the confusions that `eval` lists."
        )
    return Tuned(max_wrong, _encoder(compiled.loaded), old, new, before, after, notes)


def _measure(
    compiled: CompiledMap, records: Iterable[Record]
) -> tuple[Figures, list[Curve], list[str]]:
    judge, examples = Judge(compiled, sweep=True), own_examples(compiled.spec)
    before, folds, refusals = Figures(), [Curve() for _ in range(FOLDS)], Refusals()
    own = 0
    for record in records:
        text, in_scope = gist(record.text), record.intent is not None
        if text in examples:
            own += 1
            continue
        try:
            judged = judge.judge(record)
        except InputError as error:
            refusals.add(record, error)
            continue
        before.add(verdict_of(judged.outcome, record.intent), in_scope)
        # By its text, so that no message is tested under thresholds which its twin chose.
        folds[crc32(text.encode(errors="replace")) % FOLDS].add(judged.sweep, in_scope)
    notes = [f"Left out {plural(own, 'message')} that the map has as examples."] if own else []
    return before, folds, [*notes, *refusals.notes()]


def _joined(curves: Iterable[Curve]) -> Curve:
    return Curve(sum((curve.sweeps for curve in curves), Counter()))


def _choose(
    curve: Curve, max_wrong: float, old: Pair, floor: Pair, size: int | None = None
) -> Pair | None:
    """The most right runs within the target, then the most use from questions.

    Where the data cannot tell thresholds apart, the one nearest to the old is taken.
    """
    right_runs = {}
    for step in STEPS:
        figures = curve.at(step, step)
        if step >= floor[0] and figures.count("right"):
            wrong = figures.count("wrong") / figures.total
            if _upper_bound(wrong, size or figures.total) <= max_wrong:
                right_runs[step] = figures.count("right")
    if not right_runs:
        return None
    execute = max(right_runs, key=lambda step: (right_runs[step], -abs(step - old[0])))

    def merit(confirm: float) -> tuple[int, float]:
        figures = curve.at(execute, confirm)
        return figures.count("offered") - figures.count("misoffered"), -abs(confirm - old[1])

    return execute, max((step for step in STEPS if floor[1] <= step <= execute), key=merit)


def _upper_bound(rate: float, size: int) -> float:
    """Of Wilson's interval for a rate that was seen in so many messages."""
    weight = _CAUTION**2 / size
    spread = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    return (rate + weight / 2 + spread) / (1 + weight)


def _why_not(curve: Curve, max_wrong: float) -> str:
    useful = [f for step in STEPS if (f := curve.at(step, step)).count("right")]
    advice = "`lingbot-map eval` lists the messages; mend those skills or labels"
    if not useful:
        return f"No threshold gives a right run. {advice}."
    wrong, total = useful[-1].count("wrong"), useful[-1].total
    return (
        f"No threshold keeps wrong runs within {percent(max_wrong)}. At the strictest, {wrong:,} "
        f"of {total:,} messages still run wrongly, so the true rate may be "
        f"{percent(_upper_bound(wrong / total, total))}. {advice}, or raise --max-wrong."
    )


def save_tuning(path: Path, encoder: str, pair: Pair) -> Path:
    """A router that watches the map never sees half of the file."""
    file = tuning_file(path)
    tuning = {"encoder": encoder, "thresholds": {"execute": pair[0], "confirm": pair[1]}}
    scratch = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        with scratch.open("wb") as stream:
            stream.write((_HEADER + dump_yaml({"tuning": tuning})).encode())
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(file)
    except OSError as error:
        scratch.unlink(missing_ok=True)
        raise InputError(f"{file}: cannot be written: {error.strerror}") from None
    return file
