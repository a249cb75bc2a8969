"""Tidy YAML, for the tools that write maps and tests."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from lingbot_map.text.folding import printable

_INLINE_WIDTH = 72
# YAML 1.2 readers take these for numbers, though PyYAML does not.
_NUMERIC = re.compile(r"[-+.]?[0-9][0-9._eE+-]*")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    quoted = not text.isprintable() or _NUMERIC.fullmatch(text) or "，" in text or "、" in text
    style = '"' if quoted else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", printable(str(text)), style)


def _fits_inline(items: Any) -> bool:
    return all(not isinstance(item, Mapping | list | tuple) for item in items) and (
        sum(len(str(item).encode(errors="replace")) + 2 for item in items) <= _INLINE_WIDTH
    )


def _list(dumper: _Dumper, items: Any) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, _fits_inline(items))


def _mapping(dumper: _Dumper, mapping: Any) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", list(mapping.items()), False)


_REPRESENTERS: dict[type, Any] = {str: _text, list: _list, tuple: _list, dict: _mapping}
for _kind, _representer in _REPRESENTERS.items():
    _Dumper.add_representer(_kind, _representer)
    _Dumper.add_multi_representer(_kind, _representer)


def dump_yaml(data: object) -> str:
    """Keys keep their order, Unicode is kept, and any reader gets the same strings back."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
