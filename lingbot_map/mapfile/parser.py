"""Bytes to a tree, from libyaml's events.

PyYAML's own composer recurses without a bound, keeps the last of two equal keys and guesses types.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from lingbot_map.errors import Problem
from lingbot_map.mapfile.tree import NULLS, Keyed, KeyPath, Listed, Place, Unquoted, path_text

MAX_DEPTH = 50
MAX_VALUES = 1_000_000
_CHARACTERS_PER_VALUE = 20  # a long text weighs as much as many short ones
TOO_MANY_VALUES = f"past the limit of {MAX_VALUES:,} values, counting those that anchors expand to"

_HINTS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"(^ *|[:-])[\u3000\xa0]": "replace the wide or no-break space with an ordinary one",
    r"^```": "remove the ``` lines",
    r"^[\s-]*\w+：": "write the full-width ： as an ASCII colon and a space",
    r"""^[^"']*\]\(""": "put quotes around an example that has [text](slot) in it",
    r"""^[\s-]*\w+: +[^"'{\[]*: """: "put quotes around text that has a colon in it",
    r"\[[^\]]*】": "close the list with an ASCII ]",
    r'"[^"]*\\': "put single quotes around text that has a backslash in it",
    r"^ *\w+:[^\s:]": "write a space after the colon",
    r"^ *-[^\s-]": "write a space after the dash",
}


@dataclass
class Document:
    """A file that cannot be parsed has a problem and is not `readable`."""

    file: str
    root: Any = None
    problems: list[Problem] = field(default_factory=list)
    readable: bool = True
    weight: int = 0  # its values, with anchors expanded


def parse_yaml(content: bytes, file: str) -> Document:
    document = Document(file)
    try:
        text = content.decode(json.detect_encoding(content))
        _Builder(document).read(text)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        problem = Problem("this is not UTF-8 text; save the file as UTF-8", file, line)
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        problem = Problem(f"not valid YAML: {error.reason}", file, line)
    except yaml.MarkedYAMLError as error:
        problem = _syntax_problem(error, text, file)
    except _RefusedError as error:
        problem = Problem(error.args[0], file, error.args[1].start_mark.line + 1)
    else:
        return document
    return Document(
        file, problems=[*document.problems, problem], readable=False, weight=document.weight
    )


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    lines = text.splitlines()
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    suspects = [min(number, len(lines) - 1) for number in (*marks, max(marks[0] - 1, 0))]
    message = f"not valid YAML: {error.problem}"
    for number in suspects:
        for pattern, hint in _HINTS.items():
            if re.search(pattern, lines[number][:200]):
                return Problem(f"{message}; {hint}", file, number + 1)
    if error.context:
        message += f" {error.context} from line {marks[-1] + 1}"
    if "a block" in (error.context or ""):
        message += "; check this line's indentation and quotes"
    return Problem(message, file, suspects[0] + 1)


class _RefusedError(Exception):
    """A message, and the event that caused it."""


class _Builder:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # value, weight, height
        self._deepest = 0

    def read(self, text: str) -> None:
        self._next = yaml.CBaseLoader(text).get_event
        self._next()
        while isinstance(self._next(), yaml.DocumentStartEvent):
            event = self._next()
            root = self._value(event, ())
            if not (isinstance(root, Unquoted) and root in NULLS):
                if self._document.root is not None:
                    raise _RefusedError("a second YAML document starts; remove the ---", event)
                self._document.root = root
            self._next()

    def _value(self, event: Any, path: KeyPath) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._repeat(event, len(path))
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise _RefusedError(f"the tag {event.tag} means nothing here; quote the text", event)
        if event.anchor is None:
            return self._content(event, path)
        weight, deepest, self._deepest = self._document.weight, self._deepest, len(path)
        value = self._content(event, path)
        self._anchors[event.anchor] = (
            value,
            self._document.weight - weight,
            self._deepest - len(path),
        )
        self._deepest = max(deepest, self._deepest)
        return value

    def _content(self, event: Any, path: KeyPath) -> Any:
        if type(event) is yaml.ScalarEvent:
            self._count(1 + len(event.value) // _CHARACTERS_PER_VALUE, event)
            return event.value if event.style or event.tag else Unquoted(event.value)
        self._count(1, event)
        self._descend(len(path) + 1, event)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(path)
        items = Listed(has_dashes=not event.flow_style)
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._value(event, (*path, len(items))))
            items.places.append(self._place(event))
        return items

    def _mapping(self, path: KeyPath) -> Keyed:
        mapping = Keyed()
        bases: list[Any] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._value(event, path)
            if not isinstance(key, str):
                raise _RefusedError("a key must be text; put quotes around it", event)
            value = self._value(self._next(), (*path, key))
            if type(value) is Unquoted and value in NULLS:
                value = None
            if key == "<<" and type(key) is Unquoted:
                bases += value if isinstance(value, Listed) else [value]
                if not all(isinstance(base, Keyed) for base in bases):
                    raise _RefusedError("<< takes a mapping or a list of mappings", event)
            elif key in mapping:
                problem = duplicate((*path, key), self._place(event), mapping.places[key])
                self._document.problems.append(problem)
            else:
                mapping.put(str(key), value, self._place(event))
        for base in bases:
            for key in base:
                if key not in mapping:
                    mapping.put(key, base[key], base.places[key])
        return mapping

    def _repeat(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise _RefusedError(f"*{event.anchor} names no anchor that ends above it", event)
        value, weight, height = self._anchors[event.anchor]
        self._descend(depth + height, event)
        self._count(weight, event)
        return value

    def _count(self, weight: int, event: Any) -> None:
        self._document.weight += weight
        if self._document.weight > MAX_VALUES:
            raise _RefusedError(TOO_MANY_VALUES, event)

    def _descend(self, depth: int, event: Any) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise _RefusedError(f"nested more than {MAX_DEPTH} levels deep", event)

    def _place(self, event: Any) -> Place:
        return Place(self._document.file, event.start_mark.line + 1)


def duplicate(path: KeyPath, second: Place, first: Place) -> Problem:
    message = f"duplicate key, first defined at {first.file}:{first.line}"
    return Problem(message, *second, path_text(path))
