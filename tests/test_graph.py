from lingbot_map.graph import build_graph, graph_edges, is_routine
from lingbot_map.mapfile.loader import load_map

SPEC = load_map(
    {
        "namespaces": {"n": {"fallback": "n_help"}},
        "nodes": {"n_help": {"text": "N"}, "no": {"text": "No", "examples": "refund"}},
        "skills": {
            "a": {
                "aliases": "A",
                "namespace": "n",
                "negated": "b",
                "slots": {"x": {"required": True, "ask_text": "X?"}, "y": {}},
                "fallback": "ask_x",
            },
            "b": {"aliases": "B", "after": ["a", "off"], "negated": "off", "confirm_text": "Sure?"},
            "off": {"aliases": "C", "enabled": False},
        },
    }
).spec

AUTHORED = {
    ("entry", "entry.fallback", "fallback"),
    ("entry", "nodes.n_help", "fallback"),
    ("entry", "nodes.no", "fallback"),
    ("entry", "a", "intent"),
    ("a", "b", "intent"),
    ("a", "a.ask_x", "slot"),
    ("a.ask_x", "a", "return"),
    ("a", "a.ask_x", "fallback"),
    ("b", "b.confirm", "confirm"),
    ("b.confirm", "b", "return"),
}
ROUTINE = {
    ("entry", "entry.choice", "confirm"),
    ("entry.choice", "entry", "return"),
    ("a", "a.ask_y", "slot"),
    ("a.ask_y", "a", "return"),
    ("a", "a.confirm", "confirm"),
    ("a.confirm", "a", "return"),
    ("a", "entry", "return"),
    ("b", "entry.fallback", "fallback"),
    ("b", "entry", "return"),
}


def test_the_edges_are_exactly_those_that_the_map_implies():
    assert sorted(build_graph(SPEC).edges(keys=True)) == sorted(AUTHORED | ROUTINE)
    assert {edge for edge in graph_edges(SPEC) if is_routine(SPEC, edge)} == ROUTINE


def test_nodes_say_what_they_are(maps):
    question = build_graph(SPEC).nodes["a.ask_x"]
    assert question == {"kind": "question", "label": "X?", "namespace": "n", "skill": "a"}
    graph = build_graph(load_map(maps / "home-zh").spec)
    assert all(kind for _, kind in graph.nodes(data="kind"))
    assert "entry.fallback" not in graph
