"""An entity's `file`: one value a line, with its synonyms after tabs or commas."""

import csv
import io
from collections.abc import Callable
from pathlib import Path

from lingbot_map.errors import InputError, MapError, Problem
from lingbot_map.mapfile.decoding import UNDECODED, open_text
from lingbot_map.mapfile.sources import read_bounded
from lingbot_map.mapfile.specs import EntitySpec, MapSpec
from lingbot_map.mapfile.validation import Flaw


def add_file_values(
    spec: MapSpec, base: Path | None, locate: Callable[[Flaw], Problem]
) -> tuple[MapSpec, dict[Path, bytes], list[Problem]]:
    """The map with the files' values in it, the files that were read, and their problems."""
    entities = dict(spec.entities)
    contents = {}
    problems = []
    for name, entity in spec.entities.items():
        if entity.file is None:
            continue
        path = ("entities", name, "file")
        try:
            file = _inside(base, entity.file)
            contents[file] = read_bounded(file)
            entities[name] = _with_values(entity, contents[file])
        except OSError as error:
            problems.append(locate(Flaw(path, f"cannot read {entity.file}: {error.strerror}")))
        except (ValueError, RuntimeError, MapError) as error:  # RuntimeError: a loop of links
            problems.append(locate(Flaw(path, str(error))))
    return spec.model_copy(update={"entities": entities}), contents, problems


def _inside(base: Path | None, name: str) -> Path:
    if base is None:
        raise InputError("a map that is not on disk has no folder; give the values instead")
    file = base / name
    if not file.resolve().is_relative_to(base.resolve()):
        raise InputError(f"{name} is outside the map's folder")
    if file.exists() and not file.is_file():
        raise InputError(f"{name} is not a file")
    return file


def _with_values(entity: EntitySpec, content: bytes) -> EntitySpec:
    with open_text(io.BufferedReader(io.BytesIO(content)), str(entity.file)) as stream:
        text = stream.read()
    if found := UNDECODED.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(f"{entity.file}:{line}: this is not {stream.encoding} text")
    # With tabs, a value may hold commas. Excel writes semicolons where 1,5 is a number.
    separator = "\t" if "\t" in text else max(",;，", key=text.count)
    rows = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    values = dict(entity.values)
    try:
        for row in rows:
            if cells := [cell.strip() for cell in row if cell.strip()]:
                values[cells[0]] = tuple(dict.fromkeys([*values.get(cells[0], ()), *cells[1:]]))
    except csv.Error as error:
        raise InputError(f"{entity.file}:{rows.line_num}: check the quotes: {error}") from None
    return entity.model_copy(update={"values": values})
