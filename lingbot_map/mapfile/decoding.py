"""Bytes to text: UTF-8, or the UTF-16 that Windows calls Unicode."""

import io
import json
import re

from lingbot_map.errors import InputError

UNDECODED = re.compile("[\udc80-\udcff]")
NOT_UTF8 = "this is not UTF-8 text; save it as UTF-8, or from a spreadsheet as CSV UTF-8"


def open_text(stream: io.BufferedReader, name: str) -> io.TextIOWrapper:
    """Line ends are left as they are. Bytes that do not decode match UNDECODED."""
    start = stream.peek(4)
    if start.startswith(b"PK\3\4"):
        raise InputError(f"{name}: this is a workbook or an archive; save it as CSV UTF-8")
    return io.TextIOWrapper(stream, json.detect_encoding(start), "surrogateescape", newline="")
