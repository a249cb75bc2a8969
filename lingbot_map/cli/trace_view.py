"""A turn as lines for a terminal."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING

import click

from lingbot_map.cli.common import safe
from lingbot_map.review.verdicts import verdict

if TYPE_CHECKING:
    from lingbot_map.dialogue.turn import Heard, Turn
    from lingbot_map.dispatch import Result
    from lingbot_map.mapfile.specs import MapSpec
    from lingbot_map.matching.ranking import Evidence

_COLOURS = {
    "intent": "blue",
    "slot": "green",
    "confirm": "yellow",
    "fallback": "red",
    "return": "magenta",
}


def input_line(turn: Turn, session: str | None = None) -> str:
    whose = click.style(f"   session {safe(session)}", dim=True) if session else ""
    return click.style(f"INPUT: {safe(turn.text)}", bold=True) + whose


def turn_lines(turn: Turn, results: Sequence[Result] = ()) -> Iterator[str]:
    for step in turn.trace:
        edge = click.style(f"[edge] {step.edge:<8}", fg=_COLOURS[step.edge])
        why = "   " + click.style(safe(step.why), dim=True) if step.why else ""
        yield f"{edge} {safe(step.source)} → {safe(step.target)}{why}"
    for _, values in groupby(turn.heard, key=lambda heard: heard.skill):
        yield f"{click.style('[slot]', fg='green')} {safe(', '.join(map(_value, values)))}"
    for call, result in zip_longest(turn.calls, results):
        yield click.style(f"[call] {safe(call.handler or call.skill)}", fg="cyan", bold=True)
        if result:
            yield _result_line(result)
    if prompt := turn.prompt:
        line = f"{click.style(f'[{prompt.kind}]', fg='yellow', bold=True)} {safe(prompt.text)}"
        unsaid = any(label not in prompt.text for label in prompt.labels)
        yield line + (f"   ({safe(' | '.join(prompt.labels))})" if unsaid else "")


def _result_line(result: Result) -> str:
    if error := result.error:
        text = f"{error.code} ({error.kind}): {error.message}"
        hint = "   " + click.style(safe(error.hint), dim=True) if error.hint else ""
        return f"{click.style(f'[{result.status}]', fg='red')} {safe(text)}{hint}"
    data = json.dumps(result.to_dict(hide_sensitive=True)["data"], ensure_ascii=False)
    return f"{click.style('[ok]', fg='green')} {safe(data)}"


def _value(heard: Heard) -> str:
    shown = _readable(heard.value)
    words = f" ({heard.words})" if heard.words and heard.words != shown else ""
    return f"{heard.slot} = {shown}{words}"


def _readable(value: object) -> str:
    """From a value's JSON form. That of a host's own type stays JSON."""
    match value:
        case str():
            return value
        case list():
            return f"[{', '.join(map(_readable, value))}]"
        case {"amount": amount, "currency": currency, **rest} if not rest:
            return f"{amount} {currency or ''}".rstrip()
        case {"start": start, "end": end, **rest} if not rest:
            return f"{start} to {end}"
    return json.dumps(value, ensure_ascii=False)


def candidate_lines(turn: Turn, spec: MapSpec) -> Iterator[str]:
    """Every candidate of every clause, with its evidence and why it lost."""
    for clause in turn.clauses:
        ranking = clause.ranking
        yield f"{click.style('[match]', fg='blue')} {safe(clause.text)}   layer: {ranking.layer}"
        for candidate in (*ranking.candidates, *ranking.removed):
            fate = click.style(safe(verdict(candidate, clause, turn, spec)), dim=True)
            yield f"  {candidate.confidence:.2f} {safe(candidate.skill)}   {fate}"
            for evidence in candidate.evidence:
                yield f"         {safe(_evidence(evidence))}"


def _evidence(evidence: Evidence) -> str:
    score = "" if evidence.score is None else f" ({evidence.score:.2f})"
    return f"{evidence.layer:<8} {evidence.detail}".rstrip() + score
