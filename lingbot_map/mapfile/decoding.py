"""Bytes to text, for files that spreadsheets and editors save."""

import io
from typing import BinaryIO

from lingbot_map.errors import InputError

_SAMPLE_BYTES = 1 << 20
# What Excel and Notepad write on Chinese and Western Windows.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "big5", "cp1252"]


def open_text(stream: BinaryIO, name: str) -> io.TextIOWrapper:
    """Line ends are left as they are."""
    from charset_normalizer import from_bytes

    sample = stream.read(_SAMPLE_BYTES)
    stream.seek(0)
    match = from_bytes(sample, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise InputError(f"{name}: this is not text; save it as CSV or text in UTF-8")
    encoding = "utf_8_sig" if match.encoding == "utf_8" else match.encoding
    return io.TextIOWrapper(stream, encoding, newline="")
