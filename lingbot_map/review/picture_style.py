"""The look of each kind of node and edge, and how labels are fitted, for every format."""

import re
import unicodedata
from typing import NamedTuple

from lingbot_map.text.folding import HAN

LIT = "#e8590c"
INK = "#1f2937"
SMALL_PRINT = "#5b6675"
CLUSTER_FILL = "#f8fafc"
CLUSTER_LINE = "#d5dde7"

_WIDTH = 28  # in Latin letters; a Chinese character counts as two
_MAX_LINES = 3
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u2028-\u202e]")
# Where a line may end: after a space or a Chinese character, but never before a closing mark.
_PIECE = re.compile(rf"(?:[{HAN}]|[^\s{HAN}]{{1,{_WIDTH}}})[，。？！、：；）》]? ?")


class NodeLook(NamedTuple):
    fill: str
    line: str
    shape: str  # Graphviz's name
    style: str
    brackets: str  # Mermaid's


class EdgeLook(NamedTuple):
    colour: str
    style: str
    head: str


NODES = {
    "entry": NodeLook("#e2e8f0", "#334155", "circle", "filled", "(())"),
    "skill": NodeLook("#dbeafe", "#3b74d9", "box", "filled,rounded", "()"),
    "group": NodeLook("#dbeafe", "#3b74d9", "tab", "filled", "[[]]"),
    "question": NodeLook("#dcfce7", "#2f9e5b", "box", "filled", "[]"),
    "confirmation": NodeLook("#fef3c7", "#c98a0b", "box", "filled,diagonals", "{{}}"),
    "choice": NodeLook("#fef3c7", "#c98a0b", "hexagon", "filled", "{}"),
    "fallback": NodeLook("#fee7e7", "#d65a5a", "note", "filled", "([])"),
}
EDGES = {
    "intent": EdgeLook("#3b74d9", "solid", "normal"),
    "slot": EdgeLook("#2f9e5b", "solid", "vee"),
    "confirm": EdgeLook("#c98a0b", "solid", "diamond"),
    "fallback": EdgeLook("#d65a5a", "dashed", "normal"),
    "return": EdgeLook("#8793a3", "dotted", "empty"),
}


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def fitted(text: str, max_lines: int = _MAX_LINES) -> list[str]:
    """A label as a few short lines of printable text."""
    lines = [""]
    for piece in _PIECE.findall(" ".join(_UNPRINTABLE.sub(" ", text[:400]).split())):
        if lines[-1] and _width(lines[-1] + piece.rstrip()) > _WIDTH:
            if len(lines) == max_lines:
                lines[-1] = lines[-1].rstrip() + "…"
                break
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() or " " for line in lines]
