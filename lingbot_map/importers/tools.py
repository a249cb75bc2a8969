"""Tool definitions: OpenAI's, in its chat and its responses form, and an MCP server's list."""

import re
from typing import Any

from lingbot_map.importers.draft import Draft, Skill, confirmation
from lingbot_map.importers.json_schema import Parameters
from lingbot_map.importers.naming import in_words, mentions, opens_with, unused_name
from lingbot_map.importers.shapes import as_dict, as_dicts, as_text
from lingbot_map.importers.source import YAML_SUFFIXES, Source

_SCHEMA_KEYS = ("inputSchema", "parameters", "input_schema")


def read(source: Source) -> Draft | None:
    if not source.is_one_file or not source.ending(".json", *YAML_SUFFIXES):
        return None
    data = source.data(source.names[0])
    data = as_dict(data).get("result", data)
    data = as_dict(data).get("tools") or as_dict(data).get("functions") or data
    tools = [as_dict(tool.get("function")) or tool for tool in as_dicts(data)]
    if not any("name" in tool and tool.keys() & {*_SCHEMA_KEYS, "description"} for tool in tools):
        return None
    draft = Draft("mcp" if any("inputSchema" in tool for tool in tools) else "openai")
    for tool in tools:
        if wanted := as_text(tool.get("name")).strip():
            _add_tool(draft, wanted, tool)
        else:
            draft.note(as_text(tool.get("type")) or "tool", "left out, as it is no named function")
    draft.note("skills", "tools have no examples; add a few to each skill, with its slots marked")
    return draft


def _add_tool(draft: Draft, wanted: str, tool: dict[str, Any]) -> None:
    name = unused_name(wanted, draft.skills) if wanted in draft.skills else wanted
    if name != wanted:
        draft.note(wanted, f"a second tool of this name is renamed to {name}")
    title = as_text(tool.get("title") or as_dict(tool.get("annotations")).get("title")).strip()
    draft.skills[name] = Skill(aliases=[title or in_words(name), in_words(name)])
    add_function(draft, name, tool)
    if tool.get("outputSchema"):
        draft.note(name, "its outputSchema is left out")


def add_function(draft: Draft, name: str, tool: dict[str, Any]) -> None:
    """Give a skill this function as its handler, and the function's parameters as its slots."""
    skill = draft.skills[name]
    skill.handler = as_text(tool.get("name")).strip() or None
    described = " ".join(as_text(tool.get("description")).split())
    skill.description = skill.description or described or None
    schema = next((as_dict(tool[key]) for key in _SCHEMA_KEYS if key in tool), {})
    Parameters(draft, name, schema).add_all()
    if not schema and tool.get("signature"):
        draft.note(name, f"no slots are made from the signature {as_text(tool['signature'])}")
    skill.repeatable = as_dict(tool.get("annotations")).get("readOnlyHint") is True
    if not skill.repeatable and _is_destructive(tool):
        skill.confirm_text = confirmation(next(iter(skill.aliases), name), skill, skill.slots)


def _is_destructive(tool: dict[str, Any]) -> bool:
    """MCP counts a tool as destructive unless it says otherwise. OpenAI's form cannot say."""
    hints = as_dict(tool.get("annotations"))
    if isinstance(hints.get("destructiveHint"), bool):
        return bool(hints["destructiveHint"])
    if hints.get("readOnlyHint") is False:
        return True
    name = as_text(tool.get("name"))
    # "Deletes a file" opens with its verb too.
    verb = (as_text(tool.get("description")).split() or [""])[0].removesuffix("s")
    # get_refund_status only reads, and find_and_delete does not.
    if all(opens_with(step, "reading") for step in re.split(" and | or ", in_words(name))):
        return False
    if mentions(name, "destructive") or opens_with(verb, "destructive"):
        return True
    return "inputSchema" in tool and not (mentions(name, "reading") or opens_with(verb, "reading"))
