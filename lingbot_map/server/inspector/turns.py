"""What the page shows of a turn. No sensitive value gets past this module."""

from collections.abc import Mapping
from typing import Any

from lingbot_map.dialogue.state import Form
from lingbot_map.dialogue.turn import HIDDEN, Clause, Turn
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.matching.ranking import Candidate
from lingbot_map.review.picture import edge_id
from lingbot_map.review.verdicts import verdict
from lingbot_map.server.inspector.maps import describe_slot

_YES_AND_NO = {"en": ["Yes", "No"], "zh": ["是的", "不是"]}


def describe_turn(turn: Turn, spec: MapSpec) -> dict[str, Any]:
    data = turn.to_dict(hide_sensitive=True)
    for step in data["trace"]:
        step["id"] = edge_id(step["from"], step["to"], step["edge"])
    for call in data["calls"]:
        call["slots"] = _slots(call["skill"], call["slots"], {}, turn, spec)
    return data | {
        "replies": _replies(turn, spec),
        "clauses": [_clause(clause, turn, spec) for clause in turn.clauses],
        "forms": [_form(form, turn, spec) for form in turn.state.forms],
    }


def _replies(turn: Turn, spec: MapSpec) -> list[str]:
    """The buttons under the prompt."""
    prompt = turn.prompt
    if prompt is None or prompt.labels:
        return prompt.labels if prompt else []
    skill = spec.skills.get(prompt.skill or "")
    slot = skill.slots.get(prompt.slot or "") if skill and prompt.kind == "ask" else None
    # A button that is pressed shows its value.
    if prompt.kind == "confirm" or (slot and slot.type == "boolean" and not slot.sensitive):
        return _YES_AND_NO[turn.state.language or "en"]
    return []


def _clause(clause: Clause, turn: Turn, spec: MapSpec) -> dict[str, Any]:
    ranking = clause.ranking
    ranked = (*ranking.candidates, *ranking.removed)
    return {
        "text": clause.text,
        "layer": ranking.layer,
        "candidates": [_candidate(candidate, clause, turn, spec) for candidate in ranked],
    }


def _candidate(candidate: Candidate, clause: Clause, turn: Turn, spec: MapSpec) -> dict[str, Any]:
    execute, confirm = spec.thresholds(candidate.skill if candidate.skill in spec.skills else None)
    return {
        "skill": candidate.skill,
        "confidence": candidate.confidence,
        "thresholds": {"confirm": confirm, "execute": execute},
        "verdict": verdict(candidate, clause, turn, spec),
        "evidence": [evidence._asdict() for evidence in candidate.evidence],
    }


def _form(form: Form, turn: Turn, spec: MapSpec) -> dict[str, Any]:
    skill = spec.skills.get(form.skill)
    return {
        "skill": form.skill or form.node,
        "offers": [offer.skill for offer in form.offers],
        "waiting": form.waiting,
        "slot": form.slot if form.waiting == "slot" else None,
        "failures": form.failures,
        "max_attempts": (skill and skill.max_attempts) or spec.settings.max_attempts,
        "slots": _slots(form.skill, form.values, form.doubts, turn, spec),
    }


def _slots(
    skill: str,
    values: Mapping[str, Any],
    rivals: Mapping[str, list[Any]],
    turn: Turn,
    spec: MapSpec,
) -> list[dict[str, Any]]:
    """Only slots that the map has now: of any other, nothing says whether it is sensitive."""
    # By value too, as one message can ask for a skill twice.
    words = {
        h.slot: h.words for h in turn.heard if (h.skill, h.value) == (skill, values.get(h.slot))
    }
    rows = []
    for name, slot in spec.skills[skill].slots.items() if skill in spec.skills else ():
        content = {
            "value": values.get(name),
            "words": words.get(name),
            "rivals": rivals.get(name, []),
        }
        if slot.sensitive:
            content = {"value": HIDDEN if name in values else None, "words": None, "rivals": []}
        rows.append(describe_slot(name, slot) | content)
    return rows
