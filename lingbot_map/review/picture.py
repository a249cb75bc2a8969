"""What a picture of a map shows. DOT, SVG, PNG and Mermaid are all drawn from this."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from lingbot_map.errors import InputError
from lingbot_map.graph import Edge, Node, graph_edges, graph_nodes, is_routine
from lingbot_map.mapfile import names
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.mapfile.validation import did_you_mean

# Past either, nobody can read the picture, and Graphviz takes minutes over it.
MAX_SKILLS = 400
MAX_EDGES = 3000
_MAX_GROUPS = 100
_MAX_GROUP_EDGES = 150
_TITLES_IN_OVERVIEW = 60


def node_id(name: str) -> str:
    """The node's id in every picture of every map. It is safe in DOT, Mermaid, HTML and CSS."""
    return "n" + _digest(name)


def edge_id(source: str, target: str, edge_type: str) -> str:
    return "e" + _digest((source, target, edge_type))


def _digest(key: object) -> str:
    return hashlib.sha256(ascii(key).encode()).hexdigest()[:12]


class Box(NamedTuple):
    name: str
    kind: str  # that of a graph's node, or "group" for the skills that an overview sums up
    label: str
    notes: tuple[str, ...] = ()  # in small print
    namespace: str | None = None
    lit: bool = False
    routine: bool = False

    @property
    def id(self) -> str:
        return node_id(self.name)


class Arrow(NamedTuple):
    edge: Edge
    label: str = ""
    lit: bool = False
    routine: bool = False

    @property
    def id(self) -> str:
        return edge_id(*self.edge)


class Diagram(NamedTuple):
    boxes: list[Box]
    arrows: list[Arrow]

    def clusters(self) -> dict[str | None, list[Box]]:
        clusters: dict[str | None, list[Box]] = {}
        for box in self.boxes:
            clusters.setdefault(box.namespace, []).append(box)
        return clusters


def extract_diagram(
    spec: MapSpec,
    *,
    namespaces: Collection[str] = (),
    skills: Collection[str] = (),
    path: Iterable[Edge] = (),
    routine: bool = False,
) -> Diagram:
    """These namespaces and skills (by default all) with their neighbours, and the path lit.

    The edges that every skill has are left out, unless they are lit or `routine` is set.
    A selection that is too large to read becomes an overview by namespace.
    """
    nodes = {node.name: node for node in graph_nodes(spec)}
    chosen = _choose(spec, namespaces, skills)
    taken = set(path)
    arrows = []
    for edge in graph_edges(spec):
        lit, plain = edge in taken, is_routine(spec, edge)
        if lit or ((routine or not plain) and _concerns(nodes, edge, chosen)):
            arrows.append(Arrow(edge, _arrow_label(spec, edge), lit, plain))
    boxes = _boxes(spec, nodes, arrows, chosen.skills)
    if len(chosen.skills) > MAX_SKILLS or len(arrows) > MAX_EDGES:
        return overview(Diagram(boxes, arrows))
    return Diagram(boxes, arrows)


class _Chosen(NamedTuple):
    skills: set[str]
    fallbacks: set[str] | None  # of the entry; None for all


def _choose(spec: MapSpec, namespaces: Collection[str], skills: Collection[str]) -> _Chosen:
    enabled = spec.enabled_skills()
    if not namespaces and not skills:
        return _Chosen(set(enabled), None)
    used = {skill.namespace for skill in enabled.values() if skill.namespace}
    for kind, wanted, known in (("namespace", namespaces, used), ("skill", skills, enabled)):
        for name in wanted:
            if name not in known:
                hint = did_you_mean(name, sorted(known))
                raise InputError(f"there is no enabled {kind} {name!r}{hint}")
    members = {name for name, skill in enabled.items() if skill.namespace in namespaces}
    fallbacks = {names.namespace_fallback(spec, name) for name in namespaces}
    return _Chosen(members | set(skills), fallbacks)


def _concerns(nodes: Mapping[str, Node], edge: Edge, chosen: _Chosen) -> bool:
    owners = {nodes[edge.source].skill, nodes[edge.target].skill} - {None}
    if owners:
        return not owners.isdisjoint(chosen.skills)
    return chosen.fallbacks is None or edge.target in chosen.fallbacks


def _arrow_label(spec: MapSpec, edge: Edge) -> str:
    if edge.type != "intent" or edge.source == names.ENTRY:
        return ""
    return "negated" if spec.skills[edge.source].negated == edge.target else "after"


def _boxes(
    spec: MapSpec, nodes: Mapping[str, Node], arrows: list[Arrow], chosen: set[str]
) -> list[Box]:
    shown = {names.ENTRY, *chosen, *(end for arrow in arrows for end in arrow.edge[:2])}
    lit = {end for arrow in arrows if arrow.lit for end in arrow.edge[:2]}
    authored = {end for arrow in arrows if not arrow.routine for end in arrow.edge[:2]}
    homes = _fallback_homes(spec)
    return [
        Box(
            name,
            node.kind,
            node.label,
            _notes(node),
            node.namespace or homes.get(name),
            name in lit,
            name not in authored and node.kind not in ("entry", "skill"),
        )
        for name, node in nodes.items()
        if name in shown
    ]


def _notes(node: Node) -> tuple[str, ...]:
    if node.kind == "question":
        return (node.name.removeprefix(f"{node.skill}."),)
    return (node.name,) if node.kind in ("skill", "fallback") and node.label != node.name else ()


def _fallback_homes(spec: MapSpec) -> dict[str, str | None]:
    """A node that only one namespace uses is drawn inside it."""
    uses: list[tuple[str | None, str | None]] = [(spec.settings.fallback, None)]
    uses += [(skill.fallback, skill.namespace) for skill in spec.skills.values()]
    uses += [(space.fallback, name) for name, space in spec.namespaces.items()]
    users: dict[str, set[str | None]] = {}
    for node, namespace in uses:
        users.setdefault(node or "", set()).add(namespace)
    return {node: found.pop() for node, found in users.items() if len(found) == 1}


def overview(diagram: Diagram) -> Diagram:
    """One box for each namespace, and one arrow for all of a type between two boxes."""
    kept = [box for box in diagram.boxes if box.lit or box.kind == "entry"]
    skills = [box for box in diagram.boxes if box.kind == "skill" and not box.lit]
    largest = dict(Counter(box.namespace for box in skills).most_common(_MAX_GROUPS))
    groups: dict[str, list[Box]] = {}
    for box in skills:
        title = box.namespace or "no namespace" if box.namespace in largest else "other namespaces"
        groups.setdefault(title, []).append(box)
    room = max(2, _TITLES_IN_OVERVIEW // (len(groups) or 1))
    summaries = [_group(title, members, room) for title, members in groups.items()]
    places = {box.name: box.name for box in kept}
    for summary, members in zip(summaries, groups.values(), strict=True):
        places |= {box.name: summary.name for box in members}
    counts = Counter(
        Edge(places[source], places[target], kind)
        for (source, target, kind), _, lit, plain in diagram.arrows
        if not (lit or plain)
        and source in places
        and places.get(target) not in (None, places[source])
    )
    ranked = sorted(counts, key=lambda edge: (edge.source != names.ENTRY, -counts[edge]))
    arrows = [arrow for arrow in diagram.arrows if arrow.lit]
    arrows += [Arrow(edge, f"×{counts[edge]}") for edge in ranked[:_MAX_GROUP_EDGES]]
    return Diagram([*kept, *summaries], arrows)


def _group(title: str, members: list[Box], room: int) -> Box:
    notes = [box.label for box in members[:room]]
    if len(members) > room:
        notes.append(f"and {len(members) - room:,} more")
    label = f"{title}: {len(members):,} skill" + "s" * (len(members) > 1)
    return Box(f"{names.ENTRY}.group.{title}", "group", label, tuple(notes))
