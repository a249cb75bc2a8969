"""From a file, a folder or a dict to a checked map, or to all of its problems at once."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from lingbot_map.errors import MapError, Problem
from lingbot_map.mapfile.checks import check_map
from lingbot_map.mapfile.entity_files import add_file_values
from lingbot_map.mapfile.merging import merge_documents, with_changes
from lingbot_map.mapfile.parser import MAX_VALUES, TOO_MANY_VALUES, Document, parse_yaml
from lingbot_map.mapfile.policy import check_policies
from lingbot_map.mapfile.sources import Sources, read_sources
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.mapfile.tree import KeyPath, problem_at
from lingbot_map.mapfile.validation import Flaw, salvage, validate

__all__ = ["LoadedMap", "Sources", "content_hash", "load_map", "read_sources"]

# While a map is in use, a reload parses only the files that changed.
_parsed: WeakValueDictionary[tuple[Path, str], Document] = WeakValueDictionary()


@dataclass(frozen=True, repr=False, eq=False)
class LoadedMap:
    spec: MapSpec
    version: str
    base: Path | None  # the folder that relative paths start from
    files: Mapping[Path, str]  # every file that was read, by absolute path, with its content_hash
    _origin: "_Origin"

    def problem(self, path: KeyPath, message: str) -> Problem:
        """A problem with the file and line of this key."""
        return self._origin.locate(Flaw(path, message))


@dataclass
class _Origin:
    data: Any
    name: str | None = None
    base: Path | None = None
    documents: list[Document] = field(default_factory=list)
    files: dict[Path, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def locate(self, flaw: Flaw) -> Problem:
        message = flaw.message
        if flaw.other:
            other = problem_at(self.data, flaw.other, "")
            message += f" {other.file}:{other.line}" if other.line else f" {other.path}"
        return problem_at(self.data, flaw.path, message, self.name)


def content_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def load_map(
    source: str | Path | Sources | Mapping[str, Any],
    *,
    slot_types: Collection[str] = (),
    added: Mapping[str, Mapping[str, Any]] | None = None,
    removed: Collection[str] = (),
) -> LoadedMap:
    """`slot_types` names a host's own types. `added` skills replace or join the source's."""
    if isinstance(source, str | Path):
        source = read_sources(source)
    origin = _read(source) if isinstance(source, Sources) else _Origin(source)
    origin.data = with_changes(origin.data, added or {}, removed)
    spec, flaws = validate(MapSpec, origin.data)
    spec = spec or salvage(MapSpec, origin.data, flaws)
    if spec:
        spec, contents, problems = add_file_values(spec, origin.base, origin.locate)
        origin.files |= {file: content_hash(content) for file, content in contents.items()}
        origin.problems += problems
        found = [*check_map(spec, slot_types), *check_policies(spec, origin.base)]
        flaws += _independent(found, flaws, origin)
    if problems := [*origin.problems, *map(origin.locate, flaws)]:
        raise MapError(sorted(problems, key=lambda found: (found.file or "", found.line or 0)))
    assert spec is not None
    return LoadedMap(spec, _version(spec), origin.base, origin.files, origin)


def _read(sources: Sources) -> _Origin:
    documents, files, weight = [], {}, 0
    for file, content in sources.contents.items():
        digest = files[file.absolute()] = content_hash(content)
        document = _parsed.get((file, digest)) or parse_yaml(content, str(file))
        _parsed[file, digest] = document
        documents.append(document)
        weight += document.weight
        if weight > MAX_VALUES:
            raise MapError(document.problems or [Problem(TOO_MANY_VALUES, str(file))])
    data, problems = merge_documents(documents)
    return _Origin(data, sources.name, sources.base, documents, files, problems)


def _independent(found: Iterable[Flaw], earlier: list[Flaw], origin: _Origin) -> list[Flaw]:
    """Leave out what may only follow from a key that was dropped or a file that was not read."""
    spoilt = {flaw.path[:length] for flaw in earlier for length in range(len(flaw.path) + 1)}
    dropped = {flaw.path[1] for flaw in earlier if len(flaw.path) > 1}
    partial = not all(
        document.readable and isinstance(document.root, dict | None)
        for document in origin.documents
    )
    return [
        flaw
        for flaw in found
        if flaw.path not in spoilt
        and not (partial and flaw.path == ("skills",))
        and not (flaw.missing and (partial or flaw.missing in dropped))
    ]


def _version(spec: MapSpec) -> str:
    """Of what the map says, so that comments, line ends and file names do not count."""
    data = spec.model_dump(exclude_defaults=True)
    return content_hash(json.dumps(data, default=str, skipkeys=True).encode())[:8]
