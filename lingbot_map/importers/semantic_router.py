"""The YAML or JSON that semantic-router saves: 0.1's one layer, or 1.x's tree of routers."""

from collections.abc import Iterator
from typing import Any

from lingbot_map.errors import InputError
from lingbot_map.importers.draft import Draft, Skill
from lingbot_map.importers.shapes import as_dict, as_dicts, as_list, as_text
from lingbot_map.importers.source import YAML_SUFFIXES, Source
from lingbot_map.importers.tools import add_function
from lingbot_map.mapfile.markup import Example

_ROUTE_KEYS = (
    "name",
    "utterances",
    "description",
    "metadata",
    "function_schemas",
    "function_schema",
)


def read(source: Source) -> Draft | None:
    if not source.is_one_file or not source.ending(".json", *YAML_SUFFIXES):
        return None
    data = source.data(source.names[0])
    if any("utterances" in route for route in as_dicts(data)):
        data = {"routes": data}
    if as_dict(data).keys().isdisjoint(("routes", "routers", "router_type")):
        return None
    draft = Draft("semantic-router")
    for router in _routers(data):
        left = (
            key for key in router if key not in ("routes", "routers") and router[key] is not None
        )
        draft.note_each("router", "settings left out, as they belong to its way of scoring", left)
        if "routes" not in router and "routers" not in router:
            draft.note("router", "its routes are in a remote index, and not in this file")
        for route in as_dicts(router.get("routes")):
            _add_route(draft, route)
    if not draft.skills:
        raise InputError(
            f"{source.path}: it lists no routes. A router on a remote index is saved without "
            "them; save one that has the same routes in a local index"
        )
    return draft


def _routers(router: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield router
    for inner in as_dicts(router.get("routers")):
        yield from _routers(inner)


def _add_route(draft: Draft, route: dict[str, Any]) -> None:
    name = as_text(route.get("name")).strip()
    skill = draft.skills.setdefault(name, Skill())
    skill.description = skill.description or as_text(route.get("description")).strip() or None
    skill.metadata |= as_dict(route.get("metadata"))
    utterances = as_list(route.get("utterances"))
    skill.examples += [Example(as_text(utterance)) for utterance in utterances]
    if any(isinstance(utterance, dict | list) for utterance in utterances):
        draft.note(name, "utterances that are not text are left out")
    left = (key for key in route if key not in _ROUTE_KEYS and route[key] is not None)
    draft.note_each(name, "left out; `lingbot-map tune` sets thresholds", left)
    schemas = as_dicts(route.get("function_schemas") or route.get("function_schema"))
    functions = [as_dict(schema.get("function")) or schema for schema in schemas]
    if functions:
        add_function(draft, name, functions[0])
    others = (as_text(function.get("name")) for function in functions[1:])
    draft.note_each(name, "functions left out, as a skill has one handler", others)
