"""`lingbot-map import`: make a map from another router's project."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingbot_map.cli.common import PATH, Command, json_option, print_json, safe

if TYPE_CHECKING:
    from lingbot_map.importers.importing import Imported

_SHOWN_NOTES = 30
_SHOWN_ITEMS = 4


@click.command("import", cls=Command)
@click.argument("source", type=PATH)
@click.option("-o", "--output", metavar="DIR", type=PATH, required=True, help="The map's folder.")
@json_option
def command(source: Path, output: Path, as_json: bool) -> None:
    """Make a map from another project, and list what is not carried over.

    SOURCE is a Rasa 2 or 3 project, a Dialogflow ES export or a folder with SKILL.md files, zipped
    or not; or one file of semantic-router routes, of OpenAI or MCP tool definitions, or of text
    and intent (CSV). Nothing is overwritten.
    """
    from lingbot_map.importers.importing import import_map

    imported = import_map(source, output)
    if as_json:
        print_json(_summary(imported))
    else:
        _show(imported, output)


def _summary(imported: Imported) -> dict[str, Any]:
    spec = imported.spec
    return {
        "format": imported.format,
        "files": list(map(str, imported.files)),
        "skills": {
            name: {
                "enabled": skill.enabled,
                "examples": len(skill.examples),
                "slots": list(skill.slots),
                "required": [key for key, slot in skill.slots.items() if slot.required],
            }
            for name, skill in spec.skills.items()
        },
        "nodes": {name: {"examples": len(node.examples)} for name, node in spec.nodes.items()},
        "entities": {name: {"values": len(each.values)} for name, each in spec.entities.items()},
        "not_imported": [note._asdict() for note in imported.notes],
    }


def _show(imported: Imported, folder: Path) -> None:
    from lingbot_map.importers.writing import NOTES_FILE

    spec, notes = imported.spec, imported.notes
    examples = sum(
        len(each.examples) for part in (spec.skills, spec.nodes) for each in part.values()
    )
    click.echo(
        f"Imported from {imported.format}. Skills: {len(spec.skills)}, examples: {examples:,}, "
        f"entities: {len(spec.entities)}"
    )
    for file in imported.files:
        click.echo(f"Wrote {safe(file)}")
    if notes:
        click.secho("\nNot carried over, or changed:", bold=True)
    for where, what, items in notes[:_SHOWN_NOTES]:
        shown = ", ".join(items[:_SHOWN_ITEMS])
        more = f" and {len(items) - _SHOWN_ITEMS:,} more" if len(items) > _SHOWN_ITEMS else ""
        line = safe(f"{what}: {shown}{more}" if items else what)
        click.echo(f"  {click.style(safe(where), fg='yellow')}: {line}")
    if len(notes) > _SHOWN_NOTES:
        click.echo(f"  and {len(notes) - _SHOWN_NOTES:,} more in {safe(folder / NOTES_FILE)}")
    name = safe(shlex.quote(str(folder)))
    click.echo(f"\nTry:\n  lingbot-map check {name}\n  map-trace {name}")
