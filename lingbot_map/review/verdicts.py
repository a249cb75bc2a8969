"""Why each candidate of a turn won or lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lingbot_map.dialogue.turn import Clause, Turn
    from lingbot_map.mapfile.specs import MapSpec
    from lingbot_map.matching.ranking import Candidate


def verdict(candidate: Candidate, clause: Clause, turn: Turn, spec: MapSpec) -> str:
    """What became of a candidate, in a few words."""
    if candidate in clause.ranking.removed:
        return "removed by a rule"
    best = clause.ranking.candidates[0]
    reached = any(step.target == candidate.skill and step.edge != "return" for step in turn.trace)
    winners = {first.skill for other in turn.clauses for first in other.ranking.candidates[:1]}
    if reached and (candidate is best or candidate.skill not in winners):  # not by another clause
        return "taken"
    if turn.prompt and candidate.skill in turn.prompt.options:
        return "offered"
    if candidate is best and any(form.skill == best.skill for form in turn.state.forms[1:]):
        return "waits its turn"
    if candidate is not best:
        return f"{best.confidence - candidate.confidence:.2f} behind {best.skill}"
    confirm = spec.thresholds(candidate.skill if candidate.skill in spec.skills else None)[1]
    if candidate.confidence < confirm:
        return f"below confirm, {confirm:.2f}"
    return "the best match, but the conversation read the message otherwise"
