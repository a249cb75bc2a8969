import pytest

from lingbot_map.importers.json_schema import MAX_SLOTS


def mcp(name, properties=(), required=(), **more):
    schema = {"type": "object", "properties": dict(properties), "required": list(required)}
    return {"name": name, "description": "Does a thing", "inputSchema": schema, **more}


FUNCTION = {
    "name": "getTides",
    "description": "Tide times\n  for a harbour",
    "parameters": {"properties": {"harbour": {"type": "string"}}, "required": ["harbour"]},
}


@pytest.mark.parametrize(
    "data",
    [
        FUNCTION,
        [{"type": "function", "function": FUNCTION}],
        {"tools": [{"type": "function", **FUNCTION}, {"type": "web_search"}]},
        {"functions": [FUNCTION]},
    ],
)
def test_each_form_of_openai(imported, data):
    result = imported(data, "tools.json")
    [(name, skill)] = result.skills.items()
    assert (result.format, name, skill.handler) == ("openai", "getTides", "getTides")
    assert (skill.aliases, skill.description) == (("get tides",), "Tide times for a harbour")
    assert skill.slots["harbour"].required
    assert skill.confirm_text is None


def test_parameters_become_slots(imported):
    properties = {
        "unit": {"$ref": "#/$defs/Unit", "default": "km"},
        "count": {"type": "INTEGER", "exclusiveMinimum": "0", "maximum": 2**53 - 1},
        "ratio": {"type": "number", "minimum": 0.5, "exclusiveMaximum": 2, "default": 9},
        "day": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]},
        "note": {"type": ["string", "null"], "maxLength": 9, "description": "A remark"},
        "tags": {"type": "array", "items": {"oneOf": [{"const": "a"}, {"const": "b"}]}},
        "code": {"type": "string", "pattern": r"^\d{4}$"},
        "mail": {"type": "string", "format": "email"},
        "password": {"type": "string"},
        "home": {"type": "object", "properties": {"town": {}}, "required": ["town"]},
        "rows": {"type": "array", "items": {"type": "object"}},
        "extra": {"type": "object"},
        "either": {"anyOf": [{"type": "boolean"}, {"type": "string"}]},
        "odd": {"type": "int"},
        "low": {"type": "number", "minimum": "n/a", "maximum": 1e6},
        "far": {"$ref": "other.json#/a"},
    }
    tool = mcp("plan", properties, ["count", "day", "note", "home", "rows"])
    tool["inputSchema"]["$defs"] = {"Unit": {"type": "string", "enum": ["km", "mi"]}}
    result = imported({"jsonrpc": "2.0", "result": {"tools": [tool]}}, "list.json")
    slots = result.skills["plan"].slots
    assert {name: slot.model_dump(exclude_defaults=True) for name, slot in slots.items()} == {
        "unit": {"type": "unit", "default": "km"},
        "count": {"type": "integer", "required": True, "min": "1"},
        "ratio": {"type": "number", "min": "0.5", "max": "2"},
        "day": {"type": "date"},
        "note": {},
        "tags": {"type": "tags", "multiple": True},
        "code": {"type": "code"},
        "mail": {"type": "any_email"},
        "password": {"sensitive": True},
        "home.town": {"required": True},
        "rows": {"required": True, "multiple": True},
        "either": {"type": "boolean"},
        "odd": {},
        "low": {"type": "number", "max": "1000000"},
        "far": {},
    }
    assert result.skills["plan"].metadata == {"parameters": {"note": "A remark"}}
    for lost in ("default of the slot ratio", "maxLength", "extra", "other.json", "anyOf", "n/a"):
        assert result.noted(lost), lost


@pytest.mark.parametrize(
    ("tool", "confirmed"),
    [
        (mcp("tidy", annotations={"destructiveHint": True}), True),
        (mcp("delete_draft", annotations={"destructiveHint": False}), False),
        (mcp("delete_preview", annotations={"readOnlyHint": True}), False),
        (mcp("get_lock", annotations={"readOnlyHint": False}), True),
        (mcp("rotate_keys"), True),
        (mcp("git_show"), False),
        ({"name": "rotate_picture", "parameters": {}}, False),
        ({"name": "deleteUser", "parameters": {}}, True),
        ({"name": "get_refund_status", "parameters": {}}, False),
        ({"name": "find_and_delete", "parameters": {}}, True),
        ({"name": "tidy", "description": "Removes old files"}, True),
        ({"name": "tidy", "description": "删除旧文件"}, True),
    ],
)
def test_a_destructive_tool_is_confirmed(imported, tool, confirmed):
    [skill] = imported([tool], "tools.json").skills.values()
    assert bool(skill.confirm_text) is confirmed


def test_the_confirmation_shows_the_values(imported):
    result = imported([mcp("drop_table", {"table": {"enum": ["users"]}}, ["table"])], "t.json")
    _, asked, done = result.chat("drop table", "users", "yes")
    assert asked.calls == []
    assert "“drop table” (table: users)" in asked.prompt.text
    assert done.calls[0].slots == {"table": "users"}


def test_clashing_names_are_kept_apart(imported):
    tools = [mcp(name, {"time": {"enum": [value]}}) for name, value in ("ax", "ay", "bx")]
    result = imported([*tools, mcp("B")], "tools.json")
    kinds = {name: [slot.type for slot in s.slots.values()] for name, s in result.skills.items()}
    assert kinds == {"a": ["time_value"], "a_2": ["a_2_time_value"], "b": ["time_value"], "B": []}
    assert result.skills["a_2"].handler == "a"
    assert result.noted("B: aliases left out")


def test_a_schema_that_holds_itself_ends(imported):
    tool = mcp("tree", {f"p{n}": {"$ref": "#"} for n in range(MAX_SLOTS + 1)})
    assert imported([tool], "tools.json").noted(f"past the first {MAX_SLOTS}")
