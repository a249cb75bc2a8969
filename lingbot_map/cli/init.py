"""`lingbot-map init`: a small map to start from, with its test."""

import shlex
from pathlib import Path

import click

from lingbot_map.cli.common import PATH, Command, safe
from lingbot_map.errors import InputError

_STARTERS = Path(__file__).parent / "starters"
_FIRST_MESSAGES = {"en": '"weather" "London"', "zh": "查天气 北京"}


@click.command("init", cls=Command)
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--language", type=click.Choice(["en", "zh"]), default="en", show_default=True)
def command(folder: Path, language: str) -> None:
    """Write a small starter map and its test into DIR."""
    from lingbot_map.mapfile.sources import read_sources

    files = sorted((_STARTERS / language).glob("*.yaml"))
    for file in files:
        if (folder / file.name).exists():
            raise InputError(f"{folder / file.name} exists already; nothing was written")
    if folder.is_dir() and (others := read_sources(folder).contents):
        raise InputError(f"{min(others)} would be read as part of the map; choose a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        with (folder / file.name).open("xb") as stream:
            stream.write(file.read_bytes())
        click.echo(f"Wrote {safe(folder / file.name)}")
    name = safe(shlex.quote(str(folder)))
    click.echo(
        f"\nTry:\n  map-trace {name} {_FIRST_MESSAGES[language]}\n"
        f"  lingbot-map test {name}\n  lingbot-map export {name} -o map.svg"
    )
