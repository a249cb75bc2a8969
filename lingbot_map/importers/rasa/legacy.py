"""The Markdown and JSON training data that Rasa 2 still reads, in the shape of its YAML."""

import json
import re
from typing import Any

from lingbot_map.importers.shapes import as_dict, as_dicts, as_list, as_text

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_HEADING = re.compile(r"^##(.*)$", re.MULTILINE)
_NLU_KINDS = ("intent", "synonym", "regex", "lookup")


def from_markdown(text: str) -> dict[str, Any]:
    data: dict[str, list[Any]] = {"nlu": [], "stories": []}
    _, *sections = _HEADING.split(_COMMENT.sub("", text))
    for heading, body in zip(sections[::2], sections[1::2], strict=True):
        kind, _, name = heading.strip().partition(":")
        lines = [line.strip() for line in body.split("\n") if line.strip()]
        if kind in _NLU_KINDS:
            examples = "\n".join(re.sub(r"^[*+]", "-", line) for line in lines)
            data["nlu"].append({kind: name.strip(), "examples": examples})
        else:
            data["stories"].append({"story": heading, "steps": list(map(_step, lines))})
    return data


def _step(line: str) -> dict[str, Any]:
    name, _, arguments = line[1:].strip().partition("{")
    if line.startswith("*"):
        choices = line[1:].split(" OR ")
        return {"or": [{"intent": choice.partition("{")[0].strip()} for choice in choices]}
    if line.startswith(">"):
        return {"checkpoint": name}
    if name in ("form", "active_loop"):
        loop = re.search(r':\s*"([^"]+)"', arguments)
        return {"active_loop": loop and loop[1]}
    return {"action": name} if line.startswith("-") and name != "slot" else {}


def from_json(data: object) -> dict[str, Any]:
    parts = as_dict(as_dict(data).get("rasa_nlu_data"))
    nlu = [
        {"intent": example.get("intent"), "examples": [_marked_up(example)]}
        for example in as_dicts(parts.get("common_examples"))
    ]
    for part, kind, name, items in (
        ("entity_synonyms", "synonym", "value", "synonyms"),
        ("regex_features", "regex", "name", "pattern"),
        ("lookup_tables", "lookup", "name", "elements"),
    ):
        for item in as_dicts(parts.get(part)):
            listed = item.get(items)
            # A lookup table's one text is the name of a file.
            nlu.append(
                {kind: item.get(name), "examples": listed if kind == "lookup" else as_list(listed)}
            )
    return {"nlu": nlu}


def _marked_up(example: dict[str, Any]) -> str:
    text = as_text(example.get("text"))
    spans = [
        entity
        for entity in as_dicts(example.get("entities"))
        if isinstance(entity.get("start"), int) and isinstance(entity.get("end"), int)
    ]
    limit = len(text)
    for entity in sorted(spans, key=lambda entity: -entity["start"]):
        start, end = entity["start"], entity["end"]
        if 0 <= start < end <= limit:
            keys = ("entity", "value", "role", "group")
            label = json.dumps({key: as_text(entity.get(key)) for key in keys})
            text, limit = f"{text[:start]}[{text[start:end]}]{label}{text[end:]}", start
    return text
