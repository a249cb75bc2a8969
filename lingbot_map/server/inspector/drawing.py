"""The picture of the part of a map that the page asks for."""

from typing import Any

from pydantic import Field

from lingbot_map.graph import Edge
from lingbot_map.mapfile.names import ENTRY
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.review.picture import Diagram, extract_diagram, overview
from lingbot_map.review.picture_dot import to_svg
from lingbot_map.server.models import Body, Step
from lingbot_map.text.folding import fold


class Selection(Body):
    """A skill is drawn if it passes every filter, or if the path runs through it."""

    skills: list[str] | None = None
    namespace: str | None = None
    find: str = Field("", max_length=200)
    overview: bool = False
    path: list[Step] = []


def draw(spec: MapSpec, selection: Selection) -> dict[str, Any]:
    chosen = _chosen(spec, selection)
    path = [Edge(step.source, step.to, step.edge) for step in selection.path]
    everything = len(chosen) == len(spec.enabled_skills())
    diagram = extract_diagram(spec, skills=() if everything else chosen, path=path)
    if not chosen:  # which `extract_diagram` takes for all
        diagram = _path_alone(diagram)
    elif selection.overview:
        diagram = overview(diagram)
    return {
        "svg": to_svg(diagram),
        "boxes": [{"id": box.id, "name": box.name, "kind": box.kind} for box in diagram.boxes],
        "matches": len(chosen),
    }


def _chosen(spec: MapSpec, selection: Selection) -> list[str]:
    """A name that the map lacks selects nothing: the page may be a reload behind."""
    listed = None if selection.skills is None else set(selection.skills)
    words = fold(selection.find).split()
    return [
        name
        for name, skill in spec.enabled_skills().items()
        if (listed is None or name in listed)
        and selection.namespace in (None, skill.namespace)
        and (not words or _mentions(spec, name, words))
    ]


def _mentions(spec: MapSpec, name: str, words: list[str]) -> bool:
    skill = spec.skills[name]
    texts = (name, skill.title, skill.namespace, skill.description, skill.handler, *skill.aliases)
    folded = fold(" ".join(filter(None, (*texts, *skill.positive_keywords))))
    return all(word in folded for word in words)


def _path_alone(diagram: Diagram) -> Diagram:
    boxes, arrows = diagram
    return Diagram(
        [box for box in boxes if box.lit or box.name == ENTRY],
        [arrow for arrow in arrows if arrow.lit],
    )
