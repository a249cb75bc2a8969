"""Several files, and skills given in code, as one tree."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from lingbot_map.errors import MapError, Problem
from lingbot_map.mapfile.parser import Document, duplicate
from lingbot_map.mapfile.specs import FORMAT_VERSION
from lingbot_map.mapfile.tree import Keyed, KeyPath, Place, problem_at


def merge_documents(documents: Sequence[Document]) -> tuple[Keyed, list[Problem]]:
    merged = Keyed()
    problems = []
    for document in documents:
        problems += document.problems
        if isinstance(document.root, Keyed):
            _refuse_other_versions(document.root)
            _merge(merged, document.root, (), problems)
        elif document.root is not None:
            message = "expected keys such as skills:, each with an ASCII colon"
            problems.append(Problem(message, document.file, 1))
    return merged, problems


def with_changes(data: Any, added: Mapping[str, Any], removed: Collection[str]) -> Any:
    if not isinstance(data, Mapping):
        return data
    _refuse_other_versions(data)
    skills = data.get("skills") or {}
    if not (added or removed) or not isinstance(skills, Mapping):
        return data
    changed, root = _copy(skills), _copy(data)
    for name in removed:
        changed.pop(name, None)
    for name, skill in added.items():
        changed.put(name, skill, Place())
    root.put("skills", changed, root.places.get("skills", Place()))
    return root


def _refuse_other_versions(root: Mapping[str, Any]) -> None:
    """Alone, since a newer format's keys would only be reported as unknown."""
    version = root.get("version")
    if version is not None and str(version).removesuffix(".0") != str(FORMAT_VERSION):
        message = (
            f"this lingbot-map reads map format version {FORMAT_VERSION}, not {version!s:.20}; "
            "a newer map needs a newer lingbot-map"
        )
        raise MapError([problem_at(root, ("version",), message)])


def _merge(target: Keyed, source: Keyed, path: KeyPath, problems: list[Problem]) -> None:
    """Sections and settings may be spread over files; one skill, node or entity may not."""
    divisible = not path or path[0] == "settings"
    for key, value in source.items():
        place, held = source.places[key], target.get(key)
        if key not in target or (divisible and held is None):
            target.put(key, _divided(value, (*path, key)), place)
        elif divisible and isinstance(held, Keyed) and isinstance(value, Keyed):
            _merge(held, value, (*path, key), problems)
        elif not (divisible and (value is None or value == held)):
            problems.append(duplicate((*path, key), place, target.places[key]))


def _divided(value: Any, path: KeyPath) -> Any:
    """A copy of what later files may add to, since parsed files are kept and used again."""
    if not isinstance(value, Keyed) or (len(path) > 1 and path[0] != "settings"):
        return value
    copy = Keyed()
    _merge(copy, value, path, [])
    return copy


def _copy(mapping: Mapping[str, Any]) -> Keyed:
    copy = Keyed()
    places = mapping.places if isinstance(mapping, Keyed) else {}
    for key, value in mapping.items():
        copy.put(key, value, places.get(key, Place()))
    return copy
