"""Whole sentences, from a message to its values."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def chat_cases(file=HERE / "chat-values.txt"):
    for line in file.read_text("utf-8").splitlines():
        if line.startswith("["):
            name = line.strip("[]")
        elif line and not line.startswith("#"):
            yield name, *line.split(" | ")


def brief(name, value):
    if name == "money":
        return f"{value['amount']} {value['currency'] or ''}".strip()
    if name == "date_range":
        return f"{brief('date', value['start'])}..{brief('date', value['end'])}"
    if isinstance(value, str):
        return value[: 5 if name == "time" else 16].removeprefix("2027-").replace("T", " ")
    return json.dumps(value)


@pytest.mark.parametrize(("name", "text", "expected"), list(chat_cases()))
def test_chat_sentence(say, name, text, expected):
    assert ("; ".join(brief(name, value) for value in say(name, text)) or "-") == expected


@pytest.mark.parametrize("line", (HERE / "slot-values.jsonl").read_text("utf-8").splitlines())
def test_accepted_sentence(say, line):
    case = json.loads(line)
    name, now = case["type"], datetime.fromisoformat(case["now"]).replace(tzinfo=UTC)
    values = say(name, case["text"], now=now)
    if name == "money":
        values = [float(value["amount"]) for value in values]
    elif name in ("time", "datetime"):
        values = [value[: 5 if name == "time" else 16] for value in values]
    accepted = [] if case["value"] is None else [case["value"], *case.get("also", ())]
    assert bool(values) == bool(accepted)
    assert all(value in accepted for value in values)
