"""Bytes to text, for files that spreadsheets and editors save."""

import io
import re
from functools import partial
from itertools import islice

from lingbot_map.errors import InputError

# What Excel and Notepad write on Chinese and Western Windows.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252")
UNDECODED = re.compile("[\udc80-\udcff]")


def open_text(stream: io.BufferedReader, name: str) -> io.TextIOWrapper:
    """Line ends are left as they are. Bytes that do not decode match UNDECODED."""
    import chardet

    found = chardet.detect(_sample(stream), include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    if found["encoding"] is None:
        raise InputError(f"{name}: this is not text; from a spreadsheet, save it as CSV")
    return io.TextIOWrapper(stream, found["encoding"], "surrogateescape", newline="")


def _sample(stream: io.BufferedReader) -> bytes:
    """The first lines outside ASCII, which may come late in a log. A pipe gives only its start."""
    if not stream.seekable():
        return stream.peek()
    lines = iter(partial(stream.readline, 100_000), b"")
    sample = b"".join(islice((line for line in lines if not line.isascii()), 500))
    stream.seek(0)
    return sample
