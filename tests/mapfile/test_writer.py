import yaml
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.mapfile.parser import parse_yaml
from lingbot_map.mapfile.tree import natural
from lingbot_map.mapfile.writer import dump_yaml


def test_the_layout_is_tidy():
    aliases = ("天气", "no", "0123")
    data = {"z": {"aliases": aliases, "again": aliases, "examples": ["[a](b) c", "x" * 80]}, "a": 1}
    assert dump_yaml(data) == (
        "z:\n  aliases: [天气, 'no', \"0123\"]\n  again: [天气, 'no', \"0123\"]\n"
        f"  examples:\n    - '[a](b) c'\n    - {'x' * 80}\na: 1\n"
    )


TEXT = st.text() | st.sampled_from(["<<", "~", "1e3", "12:30", "a, b", "? x", "a\u2028b", "=", ""])


@given(st.dictionaries(TEXT, TEXT | st.lists(TEXT | st.integers(-99, 99) | st.booleans())))
def test_this_reader_and_pyyaml_get_the_data_back(data):
    text = dump_yaml(data)
    assert natural(parse_yaml(text.encode(), "x").root) == data == yaml.safe_load(text)
