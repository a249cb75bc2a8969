"""A project's files, merged. Like Rasa, it goes by their top-level keys and not by their names."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from lingbot_map.importers.draft import Draft
from lingbot_map.importers.rasa.legacy import from_json, from_markdown
from lingbot_map.importers.shapes import as_dict, as_dicts, as_list, as_text, as_texts
from lingbot_map.importers.source import YAML_SUFFIXES, Source

_KEYS = "nlu|stories|rules|flows|language"
_KEYS += "|intents|forms|slots|responses|templates|actions|session_config"
_NOT_TRAINING = {"tests", "test", "results", "models", "train_test_split"}
_MAY_HOLD = {
    ".json": re.compile('"rasa_nlu_data"'),
    ".md": re.compile(
        r"^##[ \t]*(intent|synonym|regex|lookup):|^[ \t]*- (utter|action)_\S+$", re.M
    ),
    **dict.fromkeys(YAML_SUFFIXES, re.compile(rf"^[\"']?({_KEYS})[\"']?[ \t]*:", re.M)),
}


@dataclass
class Project:
    nlu: list[dict[str, Any]] = field(default_factory=list)
    stories: list[dict[str, Any]] = field(default_factory=list)  # rules come first
    intents: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, Any] = field(default_factory=dict)
    forms: dict[str, Any] = field(default_factory=dict)
    responses: dict[str, Any] = field(default_factory=dict)
    actions: list[str] = field(default_factory=list)

    def texts(self, response: str) -> list[str]:
        """A response's wordings. Those for one channel or condition count if there is no other."""
        variants = [
            as_dict(each) or {"text": each} for each in as_list(self.responses.get(response))
        ]
        general = [each for each in variants if not (each.get("condition") or each.get("channel"))]
        return as_texts([variant.get("text") for variant in general or variants])

    def buttons(self, response: str) -> list[tuple[str, str]]:
        """Each one's title and payload."""
        return [
            (as_text(button.get("title")), as_text(button.get("payload")))
            for variant in as_dicts(self.responses.get(response))
            for button in as_dicts(variant.get("buttons"))
        ]


def read_project(source: Source, draft: Draft) -> Project | None:
    project = Project()
    for file in filter(_is_training, source.ending(*_MAY_HOLD)):
        if data := _data(source, file):
            _merge(project, draft, data)
    project.stories.sort(key=lambda story: "rule" not in story)
    return project if project.nlu or project.intents else None


def _is_training(file: PurePosixPath) -> bool:
    hidden = any(part.startswith(".") for part in file.parts)
    if file.suffix.lower() == ".md" and (
        file.stem.lower() in ("readme", "skill") or "docs" in file.parts
    ):
        return False
    tested = file.name.startswith("test_") and len(file.parts) > 1 and "stories" in file.name
    return not hidden and not tested and _NOT_TRAINING.isdisjoint(file.parent.parts)


def _data(source: Source, file: PurePosixPath) -> dict[str, Any]:
    """A file that has nothing to do with Rasa is not parsed, so it may be anything."""
    suffix = file.suffix.lower()
    head = source.head(file)
    if not _MAY_HOLD[suffix].search(head):
        return {}
    if suffix == ".md":
        return from_markdown(source.text(file))
    return from_json(source.data(file)) if suffix == ".json" else as_dict(source.yaml(file))


def _merge(project: Project, draft: Draft, data: dict[str, Any]) -> None:
    project.nlu += as_dicts(data.get("nlu"))
    project.stories += as_dicts(data.get("rules")) + as_dicts(data.get("stories"))
    project.intents |= _named(data.get("intents"))
    project.slots |= _named(data.get("slots"))
    project.forms |= _named(data.get("forms"))
    project.responses |= as_dict(data.get("templates")) | as_dict(data.get("responses"))
    project.actions += _named(data.get("actions"))
    draft.note_each("flows", "left out; only intents are read", as_dict(data.get("flows")))
    if "language" in data and data.keys() & {"pipeline", "policies", "recipe"}:
        draft.languages += as_texts(data["language"])
        draft.note("config", "the pipeline and the policies are left out, as nothing is trained")
    minutes = as_text(as_dict(data.get("session_config")).get("session_expiration_time"))
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", minutes) and (seconds := round(60 * float(minutes))):
        draft.settings["session_ttl"] = seconds


def _named(section: object) -> dict[str, Any]:
    """A mapping, or a list of names of which some have settings."""
    named: dict[str, Any] = {}
    for item in as_list(section):
        named |= item if isinstance(item, dict) else dict.fromkeys(as_texts(item))
    return named
