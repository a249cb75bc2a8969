import sys

import pytest

from lingbot_map.errors import InputError


def test_version_0_1_with_functions_and_no_import_of_its_llm(imported):
    function = {"name": "tide", "parameters": {"properties": {"port": {}}, "required": ["port"]}}
    route = {
        "name": "tides",
        "utterances": ["when is the high tide", "when is the high tide", {"image": 1}],
        "description": None,
        "function_schemas": [{"type": "function", "function": function}, {"name": "moon"}],
        "llm": {"module": "antigravity", "class": "Model", "model": "m"},
        "score_threshold": 0.3,
        "metadata": {"team": 7},
    }
    old = {"name": "clock", "utterances": ["time"], "function_schema": {"signature": "(zone)"}}
    result = imported({"encoder_type": "openai", "routes": [route, old]}, "layer.json")
    skill = result.skills["tides"]
    assert (result.format, skill.examples) == ("semantic-router", ("when is the high tide",))
    assert (skill.handler, list(skill.slots), skill.metadata) == ("tide", ["port"], {"team": 7})
    assert "antigravity" not in sys.modules
    for lost in ("encoder_type", "score_threshold", "llm", "moon", "not text", "(zone)"):
        assert result.noted(lost), lost


def test_version_1_with_nested_routers(imported):
    text = """
        router_type: chain
        routers:
        - router_type: indexed
          routes: [{name: tides, utterances: [no, 12:30, 7]}]
        - router_type: indexed
          index: {type: pinecone}
        - router_type: decision
          routes:
          - {name: tides, utterances: [low water], description: Tide tables}
          - {name: wind, description: Wind forecasts}
    """
    result = imported(text, "router.yaml")
    assert result.skills["tides"].examples == ("no", "12:30", "7", "low water")
    assert [skill.description for skill in result.skills.values()] == [
        "Tide tables",
        "Wind forecasts",
    ]
    assert result.noted("remote index")


def test_a_bare_list_of_routes(imported):
    assert list(imported([{"name": "a", "utterances": ["x"]}], "routes.json").skills) == ["a"]


def test_a_router_saved_without_routes_is_explained(imported):
    with pytest.raises(InputError, match="remote index"):
        imported("router_type: indexed\nindex: {type: qdrant}\n", "router.yml")
