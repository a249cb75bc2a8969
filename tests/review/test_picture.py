import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import InputError
from lingbot_map.graph import Edge, graph_edges
from lingbot_map.mapfile.loader import load_map
from lingbot_map.review.picture import MAX_SKILLS, edge_id, extract_diagram, node_id
from lingbot_map.review.picture_dot import to_dot, to_png, to_svg
from lingbot_map.review.picture_mermaid import to_mermaid
from lingbot_map.review.picture_style import fitted

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = '<b>"天": \\N & ] &lt;'


@pytest.fixture(scope="module")
def home(maps):
    return load_map(maps / "home-zh").spec


def many(count, namespaces):
    skills = {
        f"s{number}": {
            "aliases": f"do {number}",
            "namespace": f"n{number % namespaces}" if namespaces else None,
            "after": [f"s{number - 1}"] if number % 10 == 9 else [],
        }
        for number in range(count)
    }
    return load_map({"skills": skills}).spec


def groups(svg):
    return {group.get("id"): group for group in ElementTree.fromstring(svg).iter(f"{SVG}g")}


def texts(group):
    return [text.text.replace("\xa0", " ") for text in group.iter(f"{SVG}text")]


def test_routine_edges_are_drawn_only_when_lit_or_asked_for(home):
    back = Edge("weather_query", "entry", "return")
    plain = {arrow.edge for arrow in extract_diagram(home).arrows}
    assert {arrow.edge for arrow in extract_diagram(home, path=[back]).arrows} - plain == {back}
    assert [arrow.edge for arrow in extract_diagram(home, routine=True).arrows] == graph_edges(home)


def test_a_selection_keeps_its_neighbours(home):
    names = {box.name for box in extract_diagram(home, skills=["weather_query"]).boxes}
    assert names == {"entry", "weather_query", "weather_query.ask_city", "weather_hourly"}
    clusters = extract_diagram(home, namespaces=["kitchen"]).clusters()
    assert set(clusters) == {None, "kitchen"}
    assert "nodes.kitchen_help" in {box.name for box in clusters["kitchen"]}
    with pytest.raises(InputError, match="did you mean kitchen"):
        extract_diagram(home, namespaces=["kichen"])


def test_the_svg_can_be_searched_by_id(home):
    taken = Edge("entry", "rain_alert", "intent")
    diagram = extract_diagram(home, path=[taken])
    found = groups(to_svg(diagram))
    assert {item.id for item in (*diagram.boxes, *diagram.arrows)} <= set(found)
    lit = {name for name, group in found.items() if "lit" in group.get("class", "").split()}
    assert lit == {edge_id(*taken), node_id("entry"), node_id("rain_alert")}
    assert texts(found[node_id("rain_alert")]) == ["下雨提醒", "rain_alert"]
    assert found[edge_id(*taken)].find(f"{SVG}title").text == "intent: entry → rain_alert"


def test_a_png_is_drawn(home):
    assert to_png(extract_diagram(home, skills=["ac_on"])).startswith(b"\x89PNG")


def titled(title):
    skill = {"aliases": "x", "title": title, "namespace": title, "slots": {"s": {"required": True}}}
    return extract_diagram(load_map({"skills": {f"id:{title}": skill}}).spec)


def test_titles_stay_text():
    diagram = titled(AWKWARD)
    assert texts(groups(to_svg(diagram))[node_id(f"id:{AWKWARD}")])[0] == AWKWARD
    chart = to_mermaid(diagram)
    labels = re.findall(r'[(\[]"([^"]*)"[)\]]', chart)
    assert not any(set("<>&`\\") & set(label.replace("<br/>", "")) for label in labels)
    decoded = [re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) for label in labels]
    assert f"{AWKWARD}<br/>id:{AWKWARD}" in decoded


@given(st.text(min_size=1) | st.text("<>&\"'\\]{}|-#; \nNG", min_size=1))
def test_any_title_gives_a_well_formed_svg(title):
    assert node_id(f"id:{title}") in groups(to_svg(titled(title)))


def test_long_labels_are_wrapped_and_cut():
    assert fitted("天" * 14 + "。好") == ["天" * 13, "天。好"]
    assert fitted("word " * 100, 2) == ["word word word word word", "word word word word word…"]


def test_mermaid_has_every_arrow_with_its_type(home):
    diagram = extract_diagram(home)
    links = re.findall(r'(\w+) -\.?->\|"(\w+)[^"]*"\| (\w+)', to_mermaid(diagram))
    edges = (arrow.edge for arrow in diagram.arrows)
    assert links == [(node_id(start), kind, node_id(end)) for start, end, kind in edges]


def test_a_large_map_becomes_an_overview_that_keeps_the_lit_path():
    assert "group" not in {box.kind for box in extract_diagram(many(MAX_SKILLS, 3)).boxes}
    spec = many(3000, 10)
    diagram = extract_diagram(spec, path=[Edge("entry", "s0", "intent")])
    labels = [box.label for box in diagram.boxes]
    assert labels[:3] == ["entry", "do 0", "n1: 300 skills"]
    assert "n0: 299 skills" in labels
    assert "×300" in to_dot(diagram)
    assert len(groups(to_svg(diagram))) < 40
    assert len(extract_diagram(spec, namespaces=["n1"]).clusters()["n1"]) == 300


@pytest.mark.parametrize(
    ("namespaces", "last"), [(0, "no namespace: 401 skills"), (401, "other namespaces: 301 skills")]
)
def test_an_overview_stays_small_with_any_number_of_namespaces(namespaces, last):
    assert extract_diagram(many(MAX_SKILLS + 1, namespaces)).boxes[-1].label == last


def test_a_chart_that_mermaid_would_refuse_becomes_an_overview():
    skills = {f"s{number}": {"aliases": f"{'long ' * 15}{number}"} for number in range(MAX_SKILLS)}
    chart = to_mermaid(extract_diagram(load_map({"skills": skills}).spec))
    assert "400 skills" in chart
    assert len(chart) < 50_000
