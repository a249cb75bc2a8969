"""What the page shows of the map in use, and of an edit that did not load."""

from typing import Any

from lingbot_map.errors import LingbotError, MapError, Problem
from lingbot_map.mapfile.loader import LoadedMap
from lingbot_map.mapfile.specs import SlotSpec

_EXAMPLES = 5


def describe_map(loaded: LoadedMap) -> dict[str, Any]:
    return {
        "name": loaded.spec.settings.name or _name_on_disk(loaded),
        "version": loaded.version,
        "skills": [_skill(loaded, name) for name in loaded.spec.enabled_skills()],
    }


def describe_problems(error: LingbotError | None) -> list[dict[str, Any]]:
    if error is None:
        return []
    problems = error.problems if isinstance(error, MapError) else [Problem(str(error))]
    return [problem._asdict() for problem in problems]


def describe_slot(name: str, slot: SlotSpec) -> dict[str, Any]:
    return {"name": name} | slot.model_dump(include={"type", "required", "sensitive"})


def _name_on_disk(loaded: LoadedMap) -> str | None:
    stems = [file.stem for file in loaded.files]
    if len(stems) == 1 and stems != ["map"]:
        return stems[0]
    return loaded.base.name if loaded.base else None


def _skill(loaded: LoadedMap, name: str) -> dict[str, Any]:
    skill, place = loaded.spec.skills[name], loaded.problem(("skills", name), "")
    return {
        "id": name,
        "title": loaded.spec.title(name),
        "file": place.file,
        "line": place.line,
        "examples": [example.text for example in skill.parsed_examples()[:_EXAMPLES]],
        "slots": [describe_slot(*slot) for slot in skill.slots.items()],
    } | skill.model_dump(include={"namespace", "description", "handler", "aliases", "after"})
