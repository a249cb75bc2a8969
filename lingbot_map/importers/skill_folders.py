"""Folders that each hold a SKILL.md: YAML front matter, then instructions for a language model."""

import re
from pathlib import PurePosixPath
from typing import Any

from lingbot_map.importers.draft import Draft, Skill, confirmation
from lingbot_map.importers.naming import file_name, in_words, unused_name
from lingbot_map.importers.shapes import as_dict, as_text, is_true
from lingbot_map.importers.source import Source
from lingbot_map.mapfile.parser import parse_yaml
from lingbot_map.mapfile.policy import MAX_INSTRUCTIONS_BYTES
from lingbot_map.mapfile.tree import natural

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_ENTRY = re.compile(r"^([\w-]+):(.*(?:\n[ \t]+.*)*)", re.MULTILINE)
_READ = ("name", "description", "when_to_use", "disable-model-invocation")


def read(source: Source) -> Draft | None:
    files = [name for name in source.names if name.name.lower() == "skill.md"]
    if not files:
        return None
    draft = Draft("skills")
    folders = {file.parent: list[str]() for file in files}
    for name in source.names:
        owner = next((folder for folder in name.parents if folder in folders), None)
        if owner is not None and name.name.lower() != "skill.md":
            folders[owner].append(str(name))
    for file in files:
        if not source.text(file).strip():
            draft.note(str(file), "left out, as it is empty")
            continue
        skill = _add_skill(draft, source, file)
        draft.note_each(skill, "files beside its SKILL.md are not copied", folders[file.parent])
    return draft


def _add_skill(draft: Draft, source: Source, file: PurePosixPath) -> str:
    text = source.text(file)
    front = _front_matter(text)
    path = source.path.absolute()
    folder = file.parent.name or (path.parent if source.is_one_file else path).stem
    wanted = as_text(front.get("name")).strip() or folder
    name = unused_name(wanted, draft.skills)
    if name != wanted:
        draft.note(str(file), f"renamed to {name}, as another skill is named {wanted}")
    described = " ".join(as_text(front.get(key)) for key in ("description", "when_to_use"))
    skill = draft.skills[name] = Skill(
        description=" ".join(described.split()) or None,
        aliases=[in_words(name)],
        metadata={key: value for key, value in front.items() if key not in _READ},
    )
    if not skill.description:
        draft.note(name, "it has no description, so only its name is matched")
    if is_true(front.get("disable-model-invocation")):  # its author wants no run by a guess
        skill.confirm_text = confirmation(name, skill, ())
    if "allowed-tools" in front:
        draft.note(name, "allowed-tools is not applied; list skills under `dispatch.tools`")
    if len(text.encode()) > MAX_INSTRUCTIONS_BYTES:
        draft.note(name, f"instructions not copied: past {MAX_INSTRUCTIONS_BYTES:,} bytes")
        return name
    stem = unused_name(file_name(name), (PurePosixPath(each).parent.name for each in draft.files))
    skill.dispatch = {"instructions": f"skills/{stem}/SKILL.md"}
    draft.files[skill.dispatch["instructions"]] = text.encode()
    return name


def _front_matter(text: str) -> dict[str, Any]:
    found = _FRONT_MATTER.match(text)
    if found is None:
        return {}
    document = parse_yaml(found[1].encode(), "")
    if document.readable:
        return as_dict(natural(document.root))
    # Agents take `description: Use when: ...`, so people write it, though it is not YAML.
    return {key: value.strip().strip("\"'>|") for key, value in _ENTRY.findall(found[1])}
