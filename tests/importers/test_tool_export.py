import json
import re

import pytest
from click.testing import CliRunner

from lingbot_map import Router
from lingbot_map.cli.main import main
from lingbot_map.importers.tool_export import tool_definitions
from lingbot_map.mapfile.loader import load_map

SHOP = {
    "entities": {
        "size": {"values": ["small", "large"]},
        "code": {"pattern": r"\d{4}"},
        "han": {"pattern": r"\p{Han}+"},
        "town": {"values": ["Ayr"], "open": True},
    },
    "skills": {
        "order": {
            "description": "Orders tea",
            "aliases": ["order tea"],
            "confirm_text": "Sure?",
            "slots": {
                "size": {"type": "size", "required": True, "ask_text": "Which size?"},
                "cups": {"type": "integer", "required": True, "min": 1, "max": 9, "default": 2},
                "price": {"type": "money", "required": True},
                "days": {"type": "date_range", "required": True},
                "day": {"type": "date", "default": "tomorrow"},
                "codes": {"type": "code", "multiple": True},
                "town": {"type": "town"},
                "name": {"type": "han"},
                "pin": {"sensitive": True, "default": "hunter2"},
            },
        },
        "查天气": {"examples": ["[明天](day)下雨吗"], "slots": {"day": {}}, "repeatable": True},
        "查快递": {"aliases": ["快递"]},
        "off": {"aliases": ["off"], "enabled": False},
    },
}


def test_openai_definitions():
    tools = [tool["function"] for tool in tool_definitions(load_map(SHOP).spec)]
    names = [tool["name"] for tool in tools]
    assert len(set(names)) == 3
    assert all(re.fullmatch("[a-zA-Z0-9_-]{1,64}", name) for name in names)
    assert tools[1]["description"] == "查天气: 明天下雨吗"
    schema = tools[0]["parameters"]
    properties = schema["properties"]
    assert schema["required"] == ["size", "price", "days"]
    assert properties["size"]["enum"] == ["small", "large"]
    assert properties["cups"] == {"type": "integer", "minimum": 1, "maximum": 9, "default": 2}
    assert properties["day"]["description"] == "(default: tomorrow)"
    assert properties["codes"]["items"]["pattern"] == r"^(?:\d{4})$"
    assert properties["name"] == {"type": "string"}
    assert "enum" not in properties["town"]
    assert "hunter2" not in json.dumps(tools)


def test_a_calls_slots_fit_its_schema():
    jsonschema = pytest.importorskip("jsonschema")
    router = Router.from_dict(SHOP | {"settings": {"encoder": "none"}})
    for message in ("order tea", "large", "$4.50", "next week", "yes"):
        turn = router.route(message, session="user")
    schema = tool_definitions(load_map(SHOP).spec, "mcp")[0]["inputSchema"]
    jsonschema.validate(turn.to_dict()["calls"][0]["slots"], schema)


def test_mcp_hints():
    hints = [tool["annotations"] for tool in tool_definitions(load_map(SHOP).spec, "mcp")]
    assert hints == [
        {"destructiveHint": True},
        {"idempotentHint": True, "destructiveHint": False},
        {},
    ]


@pytest.mark.parametrize("style", ["openai", "mcp"])
def test_an_export_can_be_imported(imported, maps, tmp_path, style):
    file = tmp_path / "tools.json"
    arguments = ["export", str(maps / "bank-en"), "-o", str(file), "--style", style]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    result = imported(file)
    assert result.format == style
    assert list(result.skills) == list(load_map(maps / "bank-en").spec.enabled_skills())


def test_the_command_selects_skills(maps, tmp_path):
    file = tmp_path / "tools.json"
    arguments = ["export", str(maps / "bank-en"), "-o", str(file), "--skill"]
    CliRunner().invoke(main, [*arguments, "transfer"])
    assert [tool["function"]["name"] for tool in json.loads(file.read_bytes())] == ["transfer"]
    refused = CliRunner().invoke(main, [*arguments, "nothing"])
    assert (refused.exit_code, "'nothing'" in refused.stderr) == (2, True)
