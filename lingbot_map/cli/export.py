"""`lingbot-map export`: draw a map, or write its skills as tool definitions."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingbot_map.cli.common import (
    PATH,
    Command,
    json_text,
    map_argument,
    quiet_graphviz,
    report,
    safe,
    write_file,
)
from lingbot_map.errors import InputError, LingbotError

if TYPE_CHECKING:
    from lingbot_map.importers.tool_export import Style
    from lingbot_map.mapfile.specs import MapSpec

_SUFFIXES = (".svg", ".png", ".dot", ".gv", ".mmd", ".mermaid", ".md", ".json")
_WATCH_SECONDS = 0.4


@click.command("export", cls=Command)
@map_argument
@click.option("-o", "--output", type=PATH, required=True, help=f"One of: {' '.join(_SUFFIXES)}")
@click.option("--namespace", "namespaces", multiple=True, help="Only this namespace; repeatable.")
@click.option("--skill", "skills", multiple=True, help="Only this skill; repeatable.")
@click.option("--all", "routine", is_flag=True, help="Also the edges that every skill has.")
@click.option(
    "--style", type=click.Choice(["openai", "mcp"]), default="openai", help="Of a .json file."
)
@click.option("--watch", is_flag=True, help="Write it again whenever the map changes.")
def command(map_path: Path, output: Path, style: Style, watch: bool, **selection: Any) -> None:
    """Draw the map as SVG, PNG, DOT or Mermaid, or write its skills as tools in JSON.

    A map of more than 400 skills is drawn as an overview by namespace.
    """
    from lingbot_map.mapfile.loader import load_map

    suffix = output.suffix.lower()
    if suffix not in _SUFFIXES:
        raise InputError(f"{output}: the suffix must be one of {' '.join(_SUFFIXES)}")

    def export() -> None:
        spec = load_map(map_path).spec
        if suffix == ".json":
            write_file(output, _tools(spec, style, selection))
        else:
            write_file(output, _picture(spec, suffix, selection))
        click.echo(f"Wrote {safe(output)}", err=True)

    if not watch:
        export()
        return
    with suppress(KeyboardInterrupt):
        _follow(map_path, export)


def _tools(spec: MapSpec, style: Style, selection: dict[str, Any]) -> str:
    from lingbot_map.importers.tool_export import tool_definitions

    namespaces, ids = set(selection["namespaces"]), set(selection["skills"])
    skills = spec.enabled_skills()
    unknown = (namespaces - {each.namespace for each in skills.values()}) | (ids - skills.keys())
    if unknown:
        raise InputError(f"there is no enabled skill or namespace {min(unknown)!r}")
    if namespaces or ids:
        skills = {
            n: skill for n, skill in skills.items() if n in ids or skill.namespace in namespaces
        }
    tools = tool_definitions(spec.model_copy(update={"skills": skills}), style)
    return json_text({"tools": tools} if style == "mcp" else tools, indent=2) + "\n"


def _picture(spec: MapSpec, suffix: str, selection: dict[str, Any]) -> str | bytes:
    from lingbot_map.review.picture import extract_diagram
    from lingbot_map.review.picture_dot import to_dot, to_png, to_svg
    from lingbot_map.review.picture_mermaid import to_mermaid

    diagram = extract_diagram(spec, **selection)
    if suffix in (".mmd", ".mermaid", ".md"):
        chart = to_mermaid(diagram)
        return f"```mermaid\n{chart}```\n" if suffix == ".md" else chart
    if suffix in (".dot", ".gv"):
        return to_dot(diagram)
    with quiet_graphviz():
        return to_png(diagram) if suffix == ".png" else to_svg(diagram)


def _follow(map_path: Path, export: Callable[[], None]) -> None:
    """While the map is broken, its problems are shown once and the last picture stays."""
    from lingbot_map.mapfile.loader import read_sources

    seen = read_sources(map_path)
    while True:
        try:
            export()
        except LingbotError as error:
            report(error)
        exported = seen
        while seen == exported:
            time.sleep(_WATCH_SECONDS)
            with suppress(LingbotError):  # an editor may take the file away while it saves
                seen = read_sources(map_path)
