"""Examples in which `[text](slot)` marks a slot's value."""

import re
from typing import NamedTuple

_MARK = re.compile(r"\[([^\[\]]+)\]\(([^()\[\]]*)\)")


class Mark(NamedTuple):
    """A value's bounds in the example's plain text, as written and not folded."""

    start: int
    end: int
    slot: str


class Example(NamedTuple):
    text: str
    marks: tuple[Mark, ...] = ()


def parse_example(source: str) -> Example:
    marks = []
    removed = 0
    for mark in _MARK.finditer(source):
        start = mark.start() - removed
        marks.append(Mark(start, start + len(mark[1]), mark[2].strip()))
        removed += len(mark[0]) - len(mark[1])
    return Example(_MARK.sub(r"\1", source), tuple(marks)) if marks else Example(source)
