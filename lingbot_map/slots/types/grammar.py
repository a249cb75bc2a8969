"""A chart parser for the rules in each language's values.yaml.

A rule is one line, such as `[at] HOUR (am|a.m.) ?free => half=0`:

- Lower-case words, Han characters and marks stand for themselves, and spaces do not matter.
- `(a|b)` is a choice and `[a|b]` an optional one.
- `KIND` is a phrase of that kind, and brings its fields. `KIND:name` brings it as the one field
  `name`: its number if it has one, else all of its fields. `KIND:_` brings nothing.
- `?guard` tests the text around the phrase, and `=> name=value` adds fields.

A phrase cannot get one field twice. That ends all recursion, so parsing is linear in the text.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

Fields = Mapping[str, Any]
Token = tuple[int, int, str]  # start, end, word
Edge = tuple[str, int, Fields]  # kind or word, end, fields
Chart = dict[int, dict[str, list[tuple[int, Fields]]]]  # start -> kind -> ends and fields
Guard = Callable[[str, int, int], bool]
Finisher = Callable[[Fields], Fields | None]

WORD = r"[a-z]+(?:'[a-z]+)?"
_SYMBOL = re.compile(rf"([A-Z_]+|{WORD}|[0-9]+|\S)(?:(?<=[A-Z]):([a-z_]+))?")
_PIECE = re.compile(r"[()\[\]|]|[^()\[\]|]+")
_NO_FIELDS: Fields = {}


class _Rule(NamedTuple):
    kind: str
    constants: Fields
    guard: Guard | None
    finisher: Finisher | None


@dataclass(slots=True)
class _Node:
    """A point in the rules, which share their beginnings."""

    steps: dict[str, dict[str, "_Node"]] = field(default_factory=dict)  # symbol -> name -> node
    rules: list[_Rule] = field(default_factory=list)


def _expansions(pattern: str) -> list[str]:
    """Every sequence of symbols that the pattern allows."""
    outer: list[tuple[list[str], list[str]]] = []
    finished: list[str] = []
    growing = [""]
    for piece in _PIECE.findall(pattern):
        if piece in "([":
            outer.append((finished, growing))
            finished, growing = [""] * (piece == "["), [""]
        elif piece == "|":
            finished, growing = finished + growing, [""]
        elif piece in ")]":
            choices = finished + growing
            finished, growing = outer.pop()
            growing = [f"{head} {choice} " for head in growing for choice in choices]
        else:
            growing = [head + piece for head in growing]
    return finished + growing


def _constant(source: str) -> int | Decimal | str:
    if source[-1].isdigit():
        return Decimal(source) if "." in source else int(source)
    return source


class Grammar:
    def __init__(self, guards: Mapping[str, Guard], finishers: Mapping[str, Finisher]) -> None:
        """A kind's finisher works out its phrases' fields, or rejects a phrase with None."""
        self._guards = guards
        self._finishers = finishers
        self._root = _Node()
        self._symbols: set[str] = set()

    def add(self, kind: str, line: str, *, fieldless: bool = False) -> None:
        source, _, settings = line.partition("=>")
        pattern, _, guard = source.partition("?")
        pairs = (setting.split("=") for setting in settings.split())
        rule = _Rule(
            kind,
            {name: _constant(value) for name, value in pairs},
            self._guards[guard.strip()] if guard else None,
            self._finishers.get(kind),
        )
        for expansion in _expansions(pattern):
            node = self._root
            for symbol, name in _SYMBOL.findall(expansion):
                self._symbols.add(symbol)
                branches = node.steps.setdefault(symbol, {})
                key = "_" if fieldless and symbol.isupper() else name
                node = branches.get(key) or branches.setdefault(key, _Node())
            node.rules.append(rule)

    def parse(self, text: str, tokens: list[Token], seeds: Mapping[int, list[Edge]]) -> Chart:
        """Every phrase. From right to left, so that whatever can follow one is already known."""
        chart: Chart = {}
        first_steps = self._root.steps
        for start, token_end, word in reversed(tokens):
            if word not in self._symbols and start not in seeds:
                continue
            here = chart[start] = {}
            agenda = [(word, token_end, _NO_FIELDS), *seeds.get(start, ())]
            for kind, end, fields in agenda:
                if kind not in here:
                    here[kind] = [(end, fields)]
                elif (end, fields) in here[kind]:
                    continue
                else:
                    here[kind].append((end, fields))
                if kind in first_steps:
                    ahead = chart.get(end + text.startswith(" ", end), ())
                    for name, node in first_steps[kind].items():
                        if node.rules or not node.steps.keys().isdisjoint(ahead):
                            bound = _named(name, fields) if name else fields
                            agenda += _walk(text, chart, start, (node, end, bound))
        return chart


def _named(name: str, fields: Fields) -> Fields:
    return _NO_FIELDS if name == "_" else {name: fields.get("number", fields)}


def _walk(text: str, chart: Chart, start: int, first: tuple[_Node, int, Fields]) -> Iterator[Edge]:
    """The phrases that a begun rule can grow into."""
    paths = [first]
    for node, end, fields in paths:
        for kind, constants, guard, finisher in node.rules:
            if guard is None or guard(text, start, end):
                whole = {**fields, **constants} if constants else fields
                finished = finisher(whole) if finisher else whole
                if finished is not None:
                    yield kind, end, finished
        ahead = node.steps and chart.get(end + text.startswith(" ", end))
        if ahead:
            paths += [
                (child, further, {**fields, **bound})
                for symbol in ahead
                if symbol in node.steps
                for name, child in node.steps[symbol].items()
                for further, more in ahead[symbol]
                for bound in [_named(name, more) if name else more]
                if fields.keys().isdisjoint(bound)
            ]
