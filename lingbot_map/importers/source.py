"""The files to import: a folder, one file, or a zip archive, which is never extracted."""

import json
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

from lingbot_map.errors import InputError
from lingbot_map.mapfile.parser import MAX_DEPTH, parse_yaml
from lingbot_map.mapfile.tree import natural

MAX_FILES = 100_000
MAX_FILE_BYTES = 20_000_000
MAX_TOTAL_BYTES = 200_000_000
YAML_SUFFIXES = (".yml", ".yaml")

_LINE_END = re.compile("\r\n?")
_HEAD_BYTES = 100_000
_NEVER_SOURCES = {".git", ".rasa", ".venv", "venv", "site-packages", "node_modules", "__MACOSX"}
_BAD_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError)
# Python inflates the other methods without a bound.
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_Opener = Callable[[], IO[bytes]]


class Source:
    def __init__(self, path: Path, files: Iterator[tuple[str, _Opener | None]]) -> None:
        found = {PurePosixPath(name): opener for name, opener in islice(files, MAX_FILES + 1)}
        if len(found) > MAX_FILES:
            raise InputError(f"{path}: past the limit of {MAX_FILES:,} files")
        self.path = path
        self._openers = {name: opener for name, opener in found.items() if opener}
        self._sizes: dict[PurePosixPath, int] = {}
        self._room = MAX_TOTAL_BYTES
        self.names = sorted(self._openers)
        self.links = sorted(str(name) for name in found.keys() - self._openers.keys())
        self.duplicates: list[str] = []  # keys that a YAML file has twice
        self.is_one_file = not path.is_dir() and path.suffix.lower() != ".zip"

    def ending(self, *suffixes: str) -> list[PurePosixPath]:
        return [name for name in self.names if name.suffix.lower() in suffixes]

    def shown(self, name: PurePosixPath) -> str:
        return str(self.path) if self.is_one_file else f"{self.path}/{name}"

    def head(self, name: PurePosixPath) -> str:
        """The start of a file of any size or encoding, to tell what it is."""
        content = self._take(name, _HEAD_BYTES)
        return _LINE_END.sub("\n", content.decode(json.detect_encoding(content), "replace"))

    def read(self, name: PurePosixPath) -> bytes:
        content = self._take(name, MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{self.shown(name)}: past the limit of {MAX_FILE_BYTES // 10**6} MB")
        return content

    def _take(self, name: PurePosixPath, most: int) -> bytes:
        try:
            with self._openers[name]() as stream:
                content = stream.read(most)
        except _BAD_ARCHIVE as error:
            raise InputError(f"{self.shown(name)}: cannot be unpacked: {error}") from None
        self._room -= len(content) - self._sizes.get(name, 0)
        self._sizes[name] = len(content)
        if self._room < 0:
            raise InputError(f"{self.path}: past the limit of {MAX_TOTAL_BYTES // 10**6} MB in all")
        return content

    def text(self, name: PurePosixPath) -> str:
        content = self.read(name)
        try:
            return _LINE_END.sub("\n", content.decode(json.detect_encoding(content)))
        except UnicodeDecodeError as error:
            place = f"{self.shown(name)}:{content.count(10, 0, error.start) + 1}"
            raise InputError(f"{place}: this is not UTF-8 text; save the file as UTF-8") from None

    def data(self, name: PurePosixPath) -> Any:
        """A JSON or YAML file's content."""
        if name.suffix.lower() in YAML_SUFFIXES:
            return natural(self.yaml(name))
        text = self.text(name)
        try:
            data = json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            place = f"{self.shown(name)}:{error.lineno}"
            near = " ".join(text[max(error.pos - 20, 0) : error.pos + 20].split())
            raise InputError(f"{place}: not valid JSON: {error.msg}, at {near!r}") from None
        except (RecursionError, ValueError):
            raise InputError(f"{self.shown(name)}: nested too deep, or a number too long") from None
        if _is_too_deep(data):
            raise InputError(f"{self.shown(name)}: nested more than {MAX_DEPTH} levels deep")
        return data

    def yaml(self, name: PurePosixPath) -> Any:
        """Every scalar is text."""
        document = parse_yaml(self.read(name), self.shown(name))
        if not document.readable:
            raise InputError(str(document.problems[-1]))
        self.duplicates += map(str, document.problems)
        return document.root


@contextmanager
def open_source(path: Path) -> Iterator[Source]:
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder")
    if path.is_dir():
        yield Source(path, _in_folder(path))
    elif path.suffix.lower() != ".zip":
        yield Source(path, iter([(path.name, partial(_open, path))]))
    else:
        try:
            archive = zipfile.ZipFile(path)
        except _BAD_ARCHIVE as error:
            raise InputError(f"{path}: cannot be unpacked: {error}") from None
        with archive:
            yield Source(path, _in_archive(archive))


def _is_too_deep(data: object) -> bool:
    level: list[Any] = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        groups = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for group in groups for item in group if isinstance(item, dict | list)]
    return bool(level)


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def _in_folder(root: Path) -> Iterator[tuple[str, _Opener | None]]:
    """A link that leads out of the folder has no opener."""
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name not in _NEVER_SOURCES]
        for name in (*folders, *files):
            entry = Path(folder, name)
            relative = entry.relative_to(root).as_posix()
            if entry.is_symlink() and root.resolve() not in Path(os.path.realpath(entry)).parents:
                yield relative, None
            elif entry.is_file() and not name.startswith("._"):
                yield relative, partial(_open, entry)


def _in_archive(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Opener]]:
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        if member.compress_type not in _ZIP_METHODS:
            raise InputError(f"{archive.filename}: {name} has an unusual compression; unzip it")
        if not name.endswith("/") and _NEVER_SOURCES.isdisjoint(name.split("/")):
            yield name, partial(archive.open, member)
