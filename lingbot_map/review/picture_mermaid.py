"""A diagram as a Mermaid flowchart, which GitHub and many wikis draw by themselves."""

import re

from lingbot_map.review import picture_style as style
from lingbot_map.review.picture import Box, Diagram, node_id, overview
from lingbot_map.review.picture_style import EDGES, NODES, fitted

# Mermaid draws no more than this, unless its host page says otherwise.
_MAX_EDGES = 500
_MAX_CHARACTERS = 50_000

_SPECIAL = re.compile(r"[!-+/:->@\[-^`{-~]")


def to_mermaid(diagram: Diagram) -> str:
    """Every arrow is labelled with its type, in place of a legend."""
    chart = _chart(diagram)
    fits = len(diagram.arrows) <= _MAX_EDGES and len(chart) <= _MAX_CHARACTERS
    return chart if fits else _chart(overview(diagram))


def _chart(diagram: Diagram) -> str:
    lines = ["flowchart LR"]
    for namespace, boxes in diagram.clusters().items():
        nodes = [f"  {_node(box)}" for box in boxes]
        if namespace is not None:
            title = f'  subgraph c{node_id(namespace)}["{_escaped(fitted(namespace, 1)[0])}"]'
            nodes = [title, *(f"  {node}" for node in nodes), "  end"]
        lines += nodes
    positions: dict[str, list[str]] = {}
    for position, arrow in enumerate(diagram.arrows):
        source, target, kind = arrow.edge
        link = "-->" if EDGES[kind].style == "solid" else "-.->"
        label = f"{kind} {arrow.label}".strip()
        lines.append(f'  {node_id(source)} {link}|"{label}"| {node_id(target)}')
        positions.setdefault(kind, []).append(str(position))
    for kind, numbers in positions.items():
        lines.append(f"  linkStyle {','.join(numbers)} stroke:{EDGES[kind].colour},fill:none")
    for kind, look in NODES.items():
        lines.append(f"  classDef {kind} fill:{look.fill},stroke:{look.line},color:{style.INK}")
    return "\n".join(lines) + "\n"


def _node(box: Box) -> str:
    lines = fitted(box.label) + [fitted(note, 1)[0] for note in box.notes]
    brackets = NODES[box.kind].brackets
    half = len(brackets) // 2
    label = "<br/>".join(map(_escaped, lines))
    return f'{box.id}{brackets[:half]}"{label}"{brackets[half:]}:::{box.kind}'


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: f"#{ord(found[0])};", text)
