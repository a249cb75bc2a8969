"""Which files make up a map, and their bytes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lingbot_map.errors import MapError, Problem

MAX_MAP_BYTES = 20_000_000
_SUFFIXES = (".yaml", ".yml")
_TEST_SUFFIXES = (".test.yaml", ".test.yml")


class Sources(NamedTuple):
    base: Path  # the map's folder
    contents: dict[Path, bytes]  # by the path that messages show
    name: str  # the file or folder, as it was given


def read_sources(path: str | Path) -> Sources:
    path = Path(path)
    contents = {}
    room = MAX_MAP_BYTES
    try:
        folder = path.is_dir()
        for file in _map_files(path) if folder else _with_tuning(path):
            contents[file] = read_bounded(file, room)
            room -= len(contents[file])
    except OSError as error:
        raise MapError([unreadable(error, path)]) from None
    return Sources((path if folder else path.parent).absolute(), contents, str(path))


def read_bounded(file: Path, room: int = MAX_MAP_BYTES) -> bytes:
    with file.open("rb") as stream:
        content = stream.read(room + 1)
    if len(content) > room:
        raise MapError([Problem(f"past the limit of {MAX_MAP_BYTES // 10**6} MB", str(file))])
    return content


def unreadable(error: OSError, path: Path) -> Problem:
    return Problem(f"cannot be read: {error.strerror}", str(error.filename or path))


def tuning_file(path: Path) -> Path:
    """Where the map at this path keeps its tuned thresholds."""
    return path / "tuning.yaml" if path.is_dir() else path.with_suffix(".tuning.yaml")


def conversation_files(path: Path) -> list[Path]:
    """The map's own tests: all in its folder, or for one file, those that are beside it."""
    if path.is_dir():
        return list(filter(_is_test, _yaml_files(path, set())))
    beside = sorted(file for file in path.parent.iterdir() if _is_yaml(file))
    tests = list(filter(_is_test, beside))
    # Beside shop.yaml, bank.test.yaml belongs to bank.yaml if there is one.
    others = {file.stem for file in beside if not _is_test(file)} - {path.stem}
    return [file for file in tests if Path(file.stem).stem not in others]


def would_join(file: Path, path: Path) -> bool:
    """Whether a file of this name would be read as part of the map at this path."""
    file, path = file.resolve(), path.resolve()
    if not (file.is_relative_to(path) and _is_yaml(file)) or _is_test(file):
        return False
    return not any(part.startswith(".") for part in file.relative_to(path).parts)


def _with_tuning(path: Path) -> list[Path]:
    tuning = tuning_file(path)
    return [path, tuning] if tuning.exists() else [path]


def _map_files(folder: Path) -> list[Path]:
    return [file for file in _yaml_files(folder, set()) if not _is_test(file)]


def _yaml_files(folder: Path, seen: set[tuple[int, int]]) -> Iterator[Path]:
    """Links are followed, but a file or folder that two of them reach counts once."""
    if _first_visit(folder, seen):
        for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
            if entry.is_dir() and not entry.name.startswith("."):
                yield from _yaml_files(entry, seen)
            elif _is_yaml(entry) and _first_visit(entry, seen) and entry.is_file():
                yield entry


def _first_visit(path: Path, seen: set[tuple[int, int]]) -> bool:
    status = path.stat()
    identity = status.st_dev, status.st_ino
    first = identity not in seen or not status.st_ino  # some file systems number nothing
    seen.add(identity)
    return first


def _is_yaml(file: Path) -> bool:
    return not file.name.startswith(".") and file.name.lower().endswith(_SUFFIXES)


def _is_test(file: Path) -> bool:
    return file.name.lower().endswith(_TEST_SUFFIXES)
