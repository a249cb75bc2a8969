"""A diagram as DOT, and through Graphviz as SVG and PNG.

In the SVG, each node and edge is a <g> with its `Box.id` or `Arrow.id`, and has its kind or type,
`lit` and `routine` as classes.
"""

import html
import re
import threading

from lingbot_map.mapfile.names import ENTRY
from lingbot_map.review import picture_style as style
from lingbot_map.review.picture import Arrow, Box, Diagram, node_id
from lingbot_map.review.picture_style import EDGES, NODES, fitted

_FONT = "Helvetica,Arial,PingFang SC,Microsoft YaHei,Noto Sans CJK SC,sans-serif"
_STROKES = {"solid": "───", "dashed": "– – –", "dotted": "· · · ·"}
_FADED = "66"  # an alpha, for a colour's end
_CROWDED = 400  # edges; past this, finding curves would take most of the time
_TITLE = re.compile(r'(<g id="([^"]+)"[^>]*>\s*)<title>[^<]*</title>')
_graphviz = threading.Lock()  # it keeps its state in globals


def to_dot(diagram: Diagram) -> str:
    has_path = any(arrow.lit for arrow in diagram.arrows)
    quick = "splines=line, mclimit=0.2, nslimit=2, " * (len(diagram.arrows) > _CROWDED)
    lines = [
        "digraph map {",
        f'  graph [rankdir=LR, nodesep=0.14, ranksep=1.5, pad=0.25, {quick}fontname="{_FONT}",',
        f"    labelloc=t, labeljust=l, label=<{_legend(diagram, has_path)}>]",
        f'  node [fontname="{_FONT}", fontsize=12, height=0.42, margin="0.14,0.05"]',
        f'  edge [fontname="{_FONT}", fontsize=10, arrowsize=0.7]',
    ]
    for namespace, boxes in diagram.clusters().items():
        nodes = [_node(box, has_path) for box in boxes]
        lines += nodes if namespace is None else _cluster(namespace, nodes)
    lines += [_edge(arrow, has_path) for arrow in diagram.arrows]
    return "\n".join([*lines, "}\n"])


def to_svg(diagram: Diagram) -> str:
    titles = {box.id: box.name for box in diagram.boxes}
    titles |= {arrow.id: "{2}: {0} → {1}".format(*arrow.edge) for arrow in diagram.arrows}

    def retitle(group: re.Match[str]) -> str:
        """A browser shows the title on hovering, and Graphviz puts the id there."""
        title = html.escape(" ".join(fitted(titles.get(group[2], ""), 10)).strip())
        return f"{group[1]}<title>{title}</title>"

    return _TITLE.sub(retitle, _render(diagram, "svg").decode())


def to_png(diagram: Diagram) -> bytes:
    # Sharp on dense screens, and within the 32,767 pixels that Cairo can draw.
    return _render(diagram, "png", dpi="144", size="100,100")


def _render(diagram: Diagram, image_format: str, **attributes: str) -> bytes:
    import pygraphviz

    with _graphviz:
        graph = pygraphviz.AGraph(string=to_dot(diagram))
        graph.graph_attr.update(attributes)
        try:
            return bytes(graph.draw(format=image_format, prog="dot"))
        finally:
            graph.close()


def _escaped(text: str) -> str:
    # Graphviz expands \N and its like even in an HTML label.
    return html.escape(text).replace("\\", "\\\\").replace("]", "&#93;")


def _classes(kind: str, item: Box | Arrow) -> str:
    return kind + " lit" * item.lit + " routine" * item.routine


def _alpha(item: Box | Arrow, has_path: bool) -> str:
    return _FADED if not item.lit and (has_path or item.routine) else ""


def _node(box: Box, has_path: bool) -> str:
    look, alpha = NODES[box.kind], _alpha(box, has_path)
    lines, notes = fitted(box.label), [fitted(note, 1)[0] for note in box.notes]
    label = "<br/>".join(map(_escaped, lines))
    if box.kind in ("entry", "skill", "group"):
        label = f"<b>{label}</b>"
    for note in notes:
        label += f'<br/><font point-size="9" color="{style.SMALL_PRINT}">{_escaped(note)}</font>'
    # One width lines the columns up, and fits a full line in whatever font a reader has.
    width = 0.75 if box.kind in ("entry", "choice") else 2.6
    line = f'"{style.LIT}", penwidth=2.4' if box.lit else f'"{look.line}{alpha}"'
    return (
        f'  {box.id} [id={box.id}, class="{_classes(box.kind, box)}", label=<{label}>, '
        f'shape={look.shape}, style="{look.style}", width={width:.2f}, color={line}, '
        f'fillcolor="{look.fill}{alpha}", fontcolor="{style.SMALL_PRINT if alpha else style.INK}"]'
    )


def _cluster(namespace: str, nodes: list[str]) -> list[str]:
    name = f"cluster_{node_id(namespace)}"
    return [
        f"  subgraph {name} {{",
        f"    graph [id={name}, label=<<b>{_escaped(fitted(namespace, 1)[0])}</b>>, fontsize=13, "
        f'style="filled,rounded", fillcolor="{style.CLUSTER_FILL}", color="{style.CLUSTER_LINE}", '
        f'fontcolor="{style.SMALL_PRINT}", margin=10]',
        *(f"  {node}" for node in reversed(nodes)),  # Graphviz stacks them upwards
        "  }",
    ]


def _edge(arrow: Arrow, has_path: bool) -> str:
    source, target, kind = arrow.edge
    look = EDGES[kind]
    colour = style.LIT if arrow.lit else look.colour + _alpha(arrow, has_path)
    extras = ", penwidth=2.4" * arrow.lit
    if arrow.label:  # at the head, clear of the edges that leave the same skill
        extras += f', headlabel="{arrow.label}", labelfontcolor="{colour}", labeldistance=3'
        extras += ", labelangle=" + ("68" if arrow.label == "negated" else "-18")
    if kind == "return":  # laid out as the edge that it answers, so that it pulls nothing left
        source, target = target, source
        extras += f", dir=back, arrowtail={look.head}"
    if source == ENTRY:
        extras += ", headport=w"
    elif arrow.label == "negated":  # the two belong in one column, with room for the label
        extras += ", constraint=false, minlen=3"
    else:
        extras += ", tailport=e, headport=w, weight=4"
    return (
        f"  {node_id(source)} -> {node_id(target)} [id={arrow.id}, "
        f'class="{_classes(kind, arrow)}", color="{colour}", style={look.style}, '
        f"arrowhead={look.head}{extras}]"
    )


def _legend(diagram: Diagram, has_path: bool) -> str:
    kinds = {box.kind for box in diagram.boxes} - {"entry"}
    nodes = [
        f'<td border="1" bgcolor="{look.fill}" color="{look.line}">{kind}</td>'
        for kind, look in NODES.items()
        if kind in kinds
    ]
    strokes = {kind: (look.colour, _STROKES[look.style]) for kind, look in EDGES.items()}
    strokes |= {"path taken": (style.LIT, "━━━")} if has_path else {}
    edges = [
        f'<td><font color="{colour}">{stroke} {name}</font></td>'
        for name, (colour, stroke) in strokes.items()
    ]
    return (
        '<font point-size="10"><table border="0" cellspacing="6" cellpadding="3">'
        f"<tr>{''.join(nodes + edges)}</tr></table></font>"
    )
