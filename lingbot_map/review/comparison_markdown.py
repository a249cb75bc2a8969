"""A comparison as a comment for a pull request."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lingbot_map.review.comparison import Comparison

# GitHub takes 65,536 characters in a comment.
_SECTION_LENGTH = 20_000
_CODE_LENGTH = 300
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def code(text: str) -> str:
    """A code span for a table's cell. Nothing in one is markup, a link or a mention."""
    text = _UNPRINTABLE.sub(" ", text).strip()
    text = text[:_CODE_LENGTH] + "…" * (len(text) > _CODE_LENGTH)
    # Readers disagree on whether a backslash can undo the escape of a pipe.
    text = text.replace("\\|", "\\ |").replace("|", "\\|")
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text or text[-1:] in "\\" else f"`{text}`"


def markdown(comparison: Comparison) -> str:
    moves = [
        (f"{move.total:,}", code(move.old), code(move.new), _lines(move.messages))
        for move in comparison.moves()
    ]
    changes = [(c.kind, code(c.path), _lines(c.details)) for c in comparison.changes]
    edges = [(kind, e.type, code(e.source), code(e.target)) for kind, e in comparison.edges]
    lines = [
        f"**{comparison.summary()}**",
        *_section("Messages that go elsewhere", ("Count", "Before", "After", "Such as"), moves),
        *_section("Changes", ("Change", "Where", "What"), changes),
        *_section("Edges", ("Change", "Edge", "From", "To"), edges),
        *(f"\n{code(note)}" for note in comparison.notes()),
    ]
    return "\n".join(lines)


def _lines(texts: Iterable[str]) -> str:
    return "<br>".join(map(code, texts))


def _section(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if rows:
        yield f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}"
    room = _SECTION_LENGTH
    for place, row in enumerate(rows):
        line = f"| {' | '.join(row)} |"
        room -= len(line) + 1
        if room < 0:
            yield f"\nand {len(rows) - place:,} more"
            return
        yield line
