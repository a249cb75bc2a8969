"""A repaired draft as the files of a map's folder."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from lingbot_map.errors import InputError
from lingbot_map.importers.draft import Draft, Entity, Note, Skill
from lingbot_map.importers.naming import file_name, unused_name
from lingbot_map.importers.repair_entities import one_line, one_pattern
from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.sources import read_sources
from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.mapfile.writer import dump_yaml

MAP_FILE = "map.yaml"
NOTES_FILE = "NOT-IMPORTED.md"
MOST_INLINE_VALUES = 50


def render(draft: Draft) -> dict[str, bytes]:
    """Each file's content, by its path in the folder."""
    lists: dict[str, str] = {}
    entities = {name: _entity(name, entity, lists) for name, entity in draft.entities.items()}
    nodes = {
        name: _filled({"text": node.text, "examples": list(map(_marked_up, node.examples))})
        for name, node in draft.nodes.items()
    }
    parts = _filled({"settings": draft.settings, "entities": entities, "nodes": nodes})
    blocks = [dump_yaml({key: part}) for key, part in parts.items()]
    # Each under the same key, to be indented by the writer, with an empty line between them.
    skills = [dump_yaml({"skills": {name: _skill(each)}}) for name, each in draft.skills.items()]
    blocks.append("skills:\n" + "\n".join(text.removeprefix("skills:\n") for text in skills))
    texts = {MAP_FILE: "\n".join(blocks)}
    texts |= {f"entities/{stem}.tsv": text for stem, text in lists.items()}
    texts[NOTES_FILE] = _notes(draft.notes)
    return {name: text.encode() for name, text in texts.items()} | draft.files


def write_new(folder: Path, files: dict[str, bytes]) -> None:
    """All of the files or none. Nothing that is there is replaced."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is not a folder; nothing was written")
    for name in files:
        if (folder / name).exists() or (folder / name).is_symlink():
            raise InputError(f"{folder / name} exists already; nothing was written")
    if folder.exists() and (others := read_sources(folder).contents):
        other = next(iter(others))
        raise InputError(f"{other} would become part of the map; choose an empty folder")
    written = []
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as stream:
                written.append(folder / name)
                stream.write(content)
    except OSError:
        for file in written:
            with suppress(OSError):
                file.unlink()
        raise


def _filled(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def _entity(name: str, entity: Entity, lists: dict[str, str]) -> dict[str, Any]:
    data: dict[str, Any] = {"open": entity.open, "pattern": one_pattern(entity.patterns)}
    if len(entity.values) > MOST_INLINE_VALUES:
        stem = unused_name(file_name(name), lists)
        rows = ((value, *synonyms) for value, synonyms in entity.values.items())
        lists[stem] = "".join("\t".join(map(_cell, row)) + "\n" for row in rows)
        data["file"] = f"entities/{stem}.tsv"
    else:
        data["values"] = entity.values if any(entity.values.values()) else list(entity.values)
    return _filled(data)


def _cell(text: str) -> str:
    """A list without synonyms has no tab, and is then split at commas or semicolons."""
    return '"{}"'.format(text.replace('"', '""')) if re.search('[,;，"]', text) else text


def _skill(skill: Skill) -> dict[str, Any]:
    plain = vars(Skill())
    data = {key: value for key, value in vars(skill).items() if value != plain[key]}
    if skill.slots:
        data["slots"] = {name: _slot(slot) for name, slot in skill.slots.items()}
    if skill.examples:
        data["examples"] = list(map(_marked_up, skill.examples))
    return data


def _slot(slot: SlotSpec) -> dict[str, Any]:
    data = {"type": slot.type} | slot.model_dump(exclude_defaults=True)
    return data | {"ask_text": slot.ask_text[0]} if len(slot.ask_text) == 1 else data


def _marked_up(example: Example) -> str:
    text = example.text
    for start, end, slot in reversed(example.marks):
        text = f"{text[:start]}[{text[start:end]}]({slot}){text[end:]}"
    return text.strip()


def _notes(notes: list[Note]) -> str:
    lines = ["# Not imported", ""]
    lines.append("What the map lacks, or does differently." if notes else "All was carried over.")
    lines += [""] * bool(notes)
    for note in notes:
        lines.append(f"- {_code(note.where)}: {one_line(note.what).replace('<', '&lt;')}")
        lines += [f"  - {_code(item)}" for item in note.items]
    return "\n".join(lines) + "\n"


def _code(text: str) -> str:
    return "`{}`".format(one_line(text).replace("`", "'"))
