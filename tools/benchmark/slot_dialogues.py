"""Schema-Guided Dialogue: the turns in which the user gives a slot that the system asked for."""

from collections.abc import Iterator
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any, NamedTuple

from lingbot_map import Router, Turn
from tools.benchmark.datasets import skill_id

# The day from which the data set counts "tomorrow".
_NOW = datetime(2019, 3, 1, 9, tzinfo=UTC)


class Question(NamedTuple):
    skill: str
    slot: str
    answer: str
    accepted: set[str]  # as said, and in its canonical form


def questions(dialogues: list[dict[str, Any]], skills: dict[str, Any]) -> Iterator[Question]:
    for turn in (turn for dialogue in dialogues for turn in dialogue["turns"] if turn["intent"]):
        skill = skill_id(turn["intent"])
        asked = {act["slot"] for act in turn["system_acts"] if act["act"] == "REQUEST"}
        for act in turn["acts"]:
            if act["act"] == "INFORM" and act["slot"] in asked.intersection(skills[skill]["slots"]):
                accepted = {value.casefold() for value in act["values"] + act["canonical_values"]}
                yield Question(skill, act["slot"], turn["text"], accepted)


def reply(router: Router, question: Question) -> Turn:
    """Opens the skill's form with no slot filled, at the question that the system asked."""
    state = router.step(None, question.skill, now=_NOW).state.to_dict()
    state["forms"][0]["slot"] = question.slot
    return router.step(state, question.answer, now=_NOW)


def verdict(turn: Turn, question: Question) -> str:
    held = {call.skill: call.to_dict()["slots"] for call in turn.calls}
    held |= {form.skill: form.values for form in turn.state.forms}
    if held.keys() - {question.skill}:
        return "other skill"
    value = held.get(question.skill, {}).get(question.slot)
    if value is None:
        return "asked again"
    written = f"{Decimal(value['amount']):f}" if isinstance(value, dict) else str(value).casefold()
    return "right" if {written, written.removesuffix(":00")} & question.accepted else "wrong"


def score_answers(data: dict[str, Any], dialogues: list[dict[str, Any]]) -> list[str]:
    with Router.from_dict(data) as router:
        return [
            verdict(reply(router, question), question)
            for question in questions(dialogues, data["skills"])
        ]
