"""Bytes to text, for files that spreadsheets and editors save."""

import io

from lingbot_map.errors import InputError

_SAMPLE_BYTES = 1 << 17
# What Excel and Notepad write on Chinese and Western Windows.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252")


def open_text(stream: io.BufferedReader, name: str) -> io.TextIOWrapper:
    """Line ends are left as they are. Bytes that do not decode become lone surrogates."""
    import chardet

    sample = _telling_lines(stream) if stream.seekable() else stream.peek()
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(f"{name}: this is not text; from a spreadsheet, save it as CSV")
    return io.TextIOWrapper(stream, encoding, "surrogateescape", newline="")


def _telling_lines(stream: io.BufferedReader) -> bytes:
    """Plain ASCII lines say nothing about the encoding, and would drown the few that do."""
    sample = bytearray()
    while len(sample) < _SAMPLE_BYTES and (line := stream.readline(_SAMPLE_BYTES)):
        if not line.isascii() or b"\0" in line:
            sample += line
    stream.seek(0)
    return bytes(sample)
