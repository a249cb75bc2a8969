"""What differs between two maps as they are written: settings, skills and edges."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from lingbot_map.graph import Edge, graph_edges, is_routine
from lingbot_map.mapfile.specs import MapSpec

_NAMED_SECTIONS = ("skills", "entities", "nodes", "namespaces")
_LISTED = 5

Kind = Literal["added", "removed", "changed"]


class Change(NamedTuple):
    kind: Kind
    section: str
    name: str
    details: tuple[str, ...] = ()

    @property
    def path(self) -> str:
        return f"{self.section}.{self.name}" if self.name else self.section


def spec_changes(old: MapSpec, new: MapSpec) -> list[Change]:
    changes = []
    for section in _NAMED_SECTIONS:
        before, after = getattr(old, section), getattr(new, section)
        for name in {**before, **after}:
            if name not in before or name not in after:
                changes.append(Change("added" if name in after else "removed", section, name))
            elif details := tuple(
                _details("", before[name].model_dump(), after[name].model_dump())
            ):
                changes.append(Change("changed", section, name, details))
    for section in ("settings", "tuning"):
        before, after = (spec.model_dump(include={section})[section] for spec in (old, new))
        if details := tuple(_details("", before or {}, after or {})):
            changes.append(Change("changed", section, "", details))
    return changes


def _details(path: str, old: Any, new: Any) -> Iterator[str]:
    if isinstance(old, tuple) and isinstance(new, tuple):
        yield from _membership(path, old, new)
        # The first alias is the title, and questions are asked in turn.
        if old != new and set(old) == set(new) and path.endswith(("aliases", "ask_text")):
            yield f"{path}: in another order"
    elif isinstance(old, Mapping) and isinstance(new, Mapping):
        named = path in ("slots", "values")
        if named:
            yield from _membership(path, tuple(old), tuple(new))
        if path == "slots" and old.keys() == new.keys() and list(old) != list(new):
            yield "slots: in another order"
        for key in {**old, **new}:
            if not named or (key in old and key in new):
                yield from _details(f"{path}.{key}".lstrip("."), old.get(key), new.get(key))
    elif old != new:
        yield f"{path}: {_shown(old)} → {_shown(new)}"


def _membership(path: str, old: tuple[Any, ...], new: tuple[Any, ...]) -> Iterator[str]:
    for sign, these, others in (("+", new, set(map(repr, old))), ("-", old, set(map(repr, new)))):
        if items := [item for item in these if repr(item) not in others]:
            rest = f" and {len(items) - _LISTED:,} more" if len(items) > _LISTED else ""
            yield f"{path}: {sign} {', '.join(map(_shown, items[:_LISTED]))}{rest}"


def _shown(value: Any) -> str:
    return "(none)" if value is None else json.dumps(value, ensure_ascii=False, default=str)


def edge_changes(old: MapSpec, new: MapSpec) -> list[tuple[Kind, Edge]]:
    """Without returns, and without the edges that every skill has."""
    before, after = (
        {e: None for e in graph_edges(spec) if e.type != "return" and not is_routine(spec, e)}
        for spec in (old, new)
    )
    changes: list[tuple[Kind, Edge]] = [("removed", edge) for edge in before if edge not in after]
    return changes + [("added", edge) for edge in after if edge not in before]
