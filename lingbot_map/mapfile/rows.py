"""Lines of text, JSON Lines or a table as rows whose columns have this package's names."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from lingbot_map.errors import InputError
from lingbot_map.mapfile.decoding import UNDECODED, open_text
from lingbot_map.text.folding import bare, fold
from lingbot_map.text.lexicon import LANGUAGES, language_data

MAX_LINE_LENGTH = 10_000_000
MAX_TITLE_ROWS = 30

Row = tuple[int, dict[str, Any]]  # its first line, and its cells

_OPTIONS = ("message_id", "namespace", "candidates", "allowed", "entities", "known")
_SEPARATORS = ",\t;|，"
_FENCE = re.compile(r"```\w*\s*")  # around data that was pasted from a page
_ITEM = re.compile(r"[^\s,]")
_REMARK = re.compile(r"[(\[（【].*")  # 意图(必填)


class _Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]
    columns: dict[str, int]


def read_rows(path: Path) -> Iterator[Row]:
    try:
        with path.open("rb") as binary, open_text(binary, str(path)) as stream:
            yield from _rows(checked_lines(stream, path), path)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise InputError(f"{path}: the text is damaged; save it again as UTF-8") from None


def checked_lines(stream: TextIO, path: Path | str) -> Iterator[str]:
    """Raises InputError at a line that is too long to hold, or is no text."""
    for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE_LENGTH + 1), ""), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(f"{path}:{number}: a line past {MAX_LINE_LENGTH:,} characters")
        if not line.isascii() and UNDECODED.search(line):
            raise InputError(f"{path}:{number}: this is not {stream.encoding} text")
        line = line.removeprefix("\ufeff")  # also where files were joined
        yield "\n" if _FENCE.fullmatch(line) else line


def _rows(lines: Iterator[str], path: Path) -> Iterator[Row]:
    head = list(islice(lines, MAX_TITLE_ROWS + 1))
    lines = chain(head, lines)
    first = next((line.strip() for line in head if line.strip()), "")
    suffix = path.suffix.lower()
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\{\s*"', first):
        items = _array_items if first.startswith("[") else _line_items
        return _json_rows(items(lines, path), path)
    tabular = suffix in (".csv", ".tsv")
    header = _find_header(head)
    if header and (tabular or len(header.columns) > 1 or header.separator == "\t"):
        return _table_rows(islice(lines, header.line, None), header, path)
    if tabular:
        return _headless_rows(lines, head, path)
    return ((number, {"text": line.strip()}) for number, line in enumerate(lines, 1))


@cache
def _column_names() -> dict[str, tuple[str, int]]:
    """Each known heading, with its column and its rank."""
    pairs = [
        (heading, column)
        for language in LANGUAGES
        for column, headings in language_data(language, "columns").items()
        for heading in headings
    ]
    # A column's own name comes before any other.
    pairs = [(column, column) for column in (*_OPTIONS, *dict(pairs).values())] + pairs
    ranked = reversed(list(enumerate(pairs)))
    return {_plain(heading): (column, rank) for rank, (heading, column) in ranked}


def _plain(heading: str) -> str:
    return bare(fold(_REMARK.sub("", heading[:100]))).replace(" ", "")


@lru_cache(maxsize=64)
def _columns(headings: tuple[str, ...]) -> dict[str, int]:
    known = _column_names()
    found = [
        (*known[name], index)
        for index, heading in enumerate(map(_plain, headings))
        if (name := heading if heading in known else heading.removesuffix("s")) in known
    ]
    return {column: index for column, _, index in sorted(found, reverse=True)}


def _line_items(lines: Iterable[str], path: Path) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith(("#", "//")):
            try:
                yield number, json.loads(line)
            except (ValueError, RecursionError) as error:
                raise _bad_json(f"{path}:{number}", error) from None


def _array_items(lines: Iterable[str], path: Path) -> Iterator[tuple[int, Any]]:
    """One JSON array cannot be streamed, so it has the limit of one line."""
    whole = io.StringIO()
    for line in lines:
        whole.write(line)
        if whole.tell() > MAX_LINE_LENGTH:
            raise InputError(f"{path}: past {MAX_LINE_LENGTH:,} characters; save it as JSON Lines")
    text, decode = whole.getvalue().rstrip(), json.JSONDecoder().raw_decode
    number, start, end = 1, 0, text.index("[") + 1
    while True:
        following = found.start() if (found := _ITEM.search(text, end)) else end
        number, start = number + text.count("\n", start, following), following
        if start == len(text) - 1 and text[start] == "]":
            return
        try:
            data, end = decode(text, start)
        except (ValueError, RecursionError) as error:
            raise _bad_json(f"{path}:{number}", error) from None
        yield number, data


def _bad_json(place: str, error: Exception) -> InputError:
    reason = getattr(error, "msg", "too large or too deep")
    return InputError(f"{place}: expected one JSON object a line, or one array of them: {reason}")


def _json_rows(items: Iterable[tuple[int, Any]], path: Path) -> Iterator[Row]:
    for number, data in items:
        if isinstance(data, str):
            data = {"text": data}
        if not isinstance(data, dict) or "text" not in (columns := _columns(tuple(data))):
            raise InputError(f'{path}:{number}: expected a JSON object with a "text"')
        values = list(data.values())
        yield number, {column: values[index] for column, index in columns.items()}


def _find_header(head: list[str]) -> _Header | None:
    """The row that names the most columns, so that a title such as "Messages" is passed over."""
    headers = []
    for number, line in enumerate(head, 1):
        for separator in _SEPARATORS:
            cells: list[str] = next(_reader([line[:10_000]], separator), [])
            if "text" in (columns := _columns(tuple(cells))):
                headers.append(_Header(number, separator, cells, columns))
    best = max(headers, key=lambda found: (len(found.columns), len(found.cells)), default=None)
    # In a bare list of messages, one of them may happen to be "question".
    if best and len(best.cells) == 1 and best.line > 1:
        above = head[best.line - 2]
        return best if best.line == 2 or not above.strip() else None
    return best


def _reader(lines: Iterable[str], separator: str, *, strict: bool = False) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _cells(
    lines: Iterable[str], separator: str, above: int, path: Path
) -> Iterator[tuple[int, list[str]]]:
    reader = _reader(_quoted(lines) if separator == "\t" else lines, separator, strict=True)
    number = above + 1
    try:
        for cells in reader:
            yield number, cells
            number = above + reader.line_num + 1
    except csv.Error as error:
        advice = 'put the cell in quotes, and double each " inside it'
        raise InputError(f"{path}:{number}: {error}; {advice}") from None


def _quoted(lines: Iterable[str]) -> Iterator[str]:
    """Most programs write TSV with no quoting, so a cell may be: "Yesterday" by the Beatles."""
    opening = re.compile(r'(?<![^\t])"[^"\t]+"[^"\t\r\n][^\t\r\n]*')
    for line in lines:
        yield opening.sub(lambda cell: '"{}"'.format(cell[0].replace('"', '""')), line)


def _table_rows(lines: Iterable[str], header: _Header, path: Path) -> Iterator[Row]:
    width = len(header.cells)
    for number, cells in _cells(lines, header.separator, header.line, path):
        if cells == header.cells:
            continue
        if width == 1:
            cells = [", ".join(filter(None, cells))]
        elif "".join(cells[width:]).strip():
            advice = f"put quotes around text that has {header.separator!r} in it"
            raise InputError(
                f"{path}:{number}: {len(cells)} cells under {width} headings; {advice}"
            )
        cells += [""] * (width - len(cells))
        yield number, {column: cells[index].strip() for column, index in header.columns.items()}


def _headless_rows(lines: Iterable[str], head: list[str], path: Path) -> Iterator[Row]:
    """One column is the messages. Which of several holds them would be a guess."""
    filled = [line[:10_000] for line in head if line.strip()]
    headed = filled and "intent" in _columns((filled[0],))
    for separator in ",\t;":
        split = sum(len(next(_reader([line], separator))) > 1 for line in filled)
        if headed or split * 2 > len(filled):
            raise InputError(
                f"{path}:1: no column is headed text, message, query or 文本; "
                "add a first row such as: text,intent"
            )
    return _table_rows(lines, _Header(0, ",", ["text"], {"text": 0}), path)
