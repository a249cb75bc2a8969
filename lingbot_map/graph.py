"""The graph that a map implies. A turn moves only along its edges."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from lingbot_map.mapfile import names
from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec

if TYPE_CHECKING:
    import networkx

NodeKind = Literal["entry", "choice", "skill", "question", "confirmation", "fallback"]


class Node(NamedTuple):
    name: str
    kind: NodeKind
    label: str
    namespace: str | None = None
    skill: str | None = None  # itself, or the one that it belongs to


class Edge(NamedTuple):
    source: str
    target: str
    type: str


def build_graph(spec: MapSpec) -> networkx.MultiDiGraph[str]:
    """An edge's key is its type. Nodes have `kind`, `label`, `namespace` and `skill`."""
    import networkx

    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for name, kind, label, namespace, skill in graph_nodes(spec):
        graph.add_node(name, kind=kind, label=label, namespace=namespace, skill=skill)
    for source, target, key in graph_edges(spec):
        graph.add_edge(source, target, key)
    return graph


def graph_nodes(spec: MapSpec) -> Iterator[Node]:
    yield Node(names.ENTRY, "entry", names.ENTRY)
    yield Node(names.CHOICE, "choice", "which skill?")
    if not spec.settings.fallback:
        yield Node(names.BUILT_IN_FALLBACK, "fallback", "built-in fallback")
    for name, node in spec.nodes.items():
        yield Node(NODE_PREFIX + name, "fallback", node.text)
    for name, skill in spec.enabled_skills().items():
        owner = skill.namespace, name
        yield Node(name, "skill", spec.title(name), *owner)
        for slot_name, slot in skill.slots.items():
            question = next(iter(slot.ask_text), f"{slot_name}?")
            yield Node(names.question_node(name, slot_name), "question", question, *owner)
        question = skill.confirm_text or f"{spec.title(name)}?"
        yield Node(names.confirmation_node(name), "confirmation", question, *owner)


def graph_edges(spec: MapSpec) -> list[Edge]:
    """Each edge once, in the map's order."""
    edges = [Edge(names.ENTRY, names.CHOICE, "confirm"), Edge(names.CHOICE, names.ENTRY, "return")]
    fallbacks = [names.namespace_fallback(spec, name) for name in (None, *spec.namespaces)]
    fallbacks += [NODE_PREFIX + name for name, node in spec.nodes.items() if node.examples]
    edges += [Edge(names.ENTRY, target, "fallback") for target in fallbacks]
    for name in spec.enabled_skills():
        edges += _skill_edges(spec, name)
    return list(dict.fromkeys(edges))


def _skill_edges(spec: MapSpec, name: str) -> Iterator[Edge]:
    skill = spec.skills[name]
    if not skill.after:
        yield Edge(names.ENTRY, name, "intent")
    for parent in skill.after:
        if spec.skills[parent].enabled:
            yield Edge(parent, name, "intent")
    if skill.negated and spec.skills[skill.negated].enabled:
        yield Edge(name, skill.negated, "intent")
    for slot in skill.slots:
        yield Edge(name, names.question_node(name, slot), "slot")
        yield Edge(names.question_node(name, slot), name, "return")
    yield Edge(name, names.confirmation_node(name), "confirm")
    yield Edge(names.confirmation_node(name), name, "return")
    yield Edge(name, names.skill_fallback(spec, name), "fallback")
    yield Edge(name, names.ENTRY, "return")


def edges_of(trace: Iterable[tuple[str, str, str, str]]) -> set[Edge]:
    """The edges that these steps of a turn took."""
    return {Edge(source, target, kind) for kind, source, target, _ in trace}


def is_routine(spec: MapSpec, edge: Edge) -> bool:
    """Whether the edge is there for every skill or slot, and says nothing about this one."""
    source, target, kind = edge
    if kind == "return":
        asked = "confirm" if source == names.confirmation_node(target) else "slot"
        return target == names.ENTRY or is_routine(spec, Edge(target, source, asked))
    skill = spec.skills.get(source)
    if skill is None:
        return target == names.CHOICE
    if kind == "slot":
        required = (name for name, slot in skill.slots.items() if slot.required)
        return all(target != names.question_node(source, name) for name in required)
    if kind == "confirm":
        return skill.confirm_text is None
    return kind == "fallback" and skill.fallback is None
