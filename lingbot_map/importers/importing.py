"""Recognise a source, read it, and write a map that is known to load."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from lingbot_map.errors import InputError, MapError
from lingbot_map.importers import dialogflow, semantic_router, skill_folders, table, tools
from lingbot_map.importers.draft import Draft, Note
from lingbot_map.importers.rasa import reader as rasa
from lingbot_map.importers.repair import repair
from lingbot_map.importers.source import Source, open_source
from lingbot_map.importers.writing import render, write_new
from lingbot_map.mapfile.loader import load_map
from lingbot_map.mapfile.specs import MapSpec

# Each gives None for a source that is not of its kind.
_READERS: tuple[Callable[[Source], Draft | None], ...] = (
    table.read,
    dialogflow.read,
    rasa.read,
    skill_folders.read,
    semantic_router.read,
    tools.read,
)


@dataclass(frozen=True)
class Imported:
    format: str
    spec: MapSpec
    files: list[Path]
    notes: list[Note]


def import_map(source: str | Path, folder: str | Path) -> Imported:
    """Raises InputError, with nothing written, if the source or the folder cannot be used."""
    draft = _read(Path(source))
    repair(draft)
    if not any(skill.enabled for skill in draft.skills.values()):
        raise InputError(f"{source}: it has no intent, route or tool that a message could match")
    draft.notes = list(dict.fromkeys(draft.notes))
    files = render(draft)
    spec = _loaded(files, Path(source))
    write_new(Path(folder), files)
    return Imported(draft.format, spec, [Path(folder, name) for name in files], draft.notes)


def _read(path: Path) -> Draft:
    with open_source(path) as source:
        draft = next(filter(None, (read(source) for read in _READERS)), None)
    if draft is None:
        raise InputError(
            f"{path}: not recognised. Give a Rasa project, a Dialogflow ES export, a folder with "
            "SKILL.md files, or one file: semantic-router routes, tool definitions, or a table "
            "of text and intent"
            + (
                f". Links that lead out of it, such as {source.links[0]}, are not read"
                if source.links
                else ""
            )
        )
    draft.note_each("links", "not followed, as they lead out of the source", source.links)
    draft.note_each("keys", "only the first of each is read", source.duplicates)
    return draft


def _loaded(files: dict[str, bytes], source: Path) -> MapSpec:
    with TemporaryDirectory() as scratch:
        write_new(Path(scratch), files)
        try:
            return load_map(scratch).spec
        except MapError as error:
            problems = (f"{problem.path}: {problem.message}" for problem in error.problems)
            raise InputError(f"{source}: no map can be made: " + "\n".join(problems)) from None
