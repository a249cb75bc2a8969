"""Bytes to text, for files that spreadsheets and editors save."""

import io
import re

from lingbot_map.errors import InputError

_SAMPLE_BYTES = 1 << 17
# What Excel and Notepad write on Chinese and Western Windows.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252")
UNDECODED = re.compile("[\udc80-\udcff]")


def open_text(stream: io.BufferedReader, name: str) -> io.TextIOWrapper:
    """Line ends are left as they are. Bytes that do not decode match UNDECODED."""
    import chardet

    sample = _telling_lines(stream) if stream.seekable() else stream.peek()
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(f"{name}: this is not text; from a spreadsheet, save it as CSV")
    if not encoding.lower().startswith("utf") and _mostly_utf8(sample):
        encoding = "utf-8"  # so that one damaged line is reported, and the rest is not garbled
    return io.TextIOWrapper(stream, encoding, "surrogateescape", newline="")


def _mostly_utf8(sample: bytes) -> bool:
    lines = sample.decode(errors="surrogateescape").splitlines()
    return 2 * sum(not line.isascii() and not UNDECODED.search(line) for line in lines) > len(lines)


def _telling_lines(stream: io.BufferedReader) -> bytes:
    """Plain ASCII lines say nothing about the encoding, and would drown the few that do."""
    sample = bytearray()
    while len(sample) < _SAMPLE_BYTES and (line := stream.readline(_SAMPLE_BYTES)):
        if not line.isascii() or b"\0" in line:
            sample += line
    stream.seek(0)
    return bytes(sample)
