import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import MapError
from lingbot_map.mapfile.loader import load_map
from lingbot_map.mapfile.parser import MAX_DEPTH, MAX_VALUES, parse_yaml
from lingbot_map.mapfile.tree import problem_at


def parse(text):
    return parse_yaml(text.encode(), "m.yaml")


def refusal(text):
    document = parse(text)
    assert not document.readable
    return str(document.problems[-1])


def test_anchors_and_merge_keys():
    root = parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 3\n  <<: [*a, *b]\nd: *a").root
    assert root["c"] == {"x": "3", "y": "1", "z": "2"}
    assert root["d"] == root["a"]
    assert problem_at(root, ("c", "z"), "").line == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a:\n\tb: 1", "2: not valid YAML: found character that cannot start any token; indent"),
        ("a:\n  - x\n  - [明天](date)下雨\nb: 1", "3: not valid YAML"),
        ("a:\n  - [明天](date)下雨", "put quotes around an example"),
        ("a: Note: this", "put quotes around text that has a colon"),
        ('a: "\\d+"', "put single quotes around"),
        ("a:\n  b: 1\n  c：2\n  d: 3", "full-width ："),
        ("a:\n  b:\xa01\n  c: 2", "2: not valid YAML: mapping values are not allowed"),
        ("a: [1,\nb", "while parsing a flow sequence from line 1"),
        ("天: 1\nb: \x01", "m.yaml:2: not valid YAML"),
        ("a: 1\n---\nb: 2", "3: a second YAML document"),
        ("a: !!python/object/apply:os.getcwd []", "the tag"),
        ("a: {{slot}}", "a key must be text"),
        ("a: &a [*a]", "*a names no anchor"),
        ("a: {<<: x}", "<< takes a mapping"),
    ],
)
def test_refusals_name_the_line_and_the_cause(text, expected):
    assert expected in refusal(text)


def test_depth_is_limited_also_through_anchors():
    assert parse("[" * MAX_DEPTH + "]" * MAX_DEPTH).readable
    assert "levels deep" in refusal("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1))
    assert "nest" in refusal("[" * 100_000)
    chain = "".join(f"- &a{level + 1} [*a{level}]\n" for level in range(MAX_DEPTH))
    assert "levels deep" in refusal("- &a0 x\n" + chain)


def repeating(values):
    return f"- &a [{'x,' * 999}]\n" + "- *a\n" * (values // 1000 - 2) + "- x\n" * 999


def test_expansion_is_limited():
    assert parse(repeating(MAX_VALUES)).readable
    assert "anchors expand" in refusal(repeating(MAX_VALUES) + "- x")
    laughs = "".join(f"- &a{level + 1} [{f'*a{level},' * 9}]\n" for level in range(20))
    assert "anchors expand" in refusal("- &a0 ha\n" + laughs)
    assert "anchors expand" in refusal(f"- &a {'x' * 100_000}\n" + "- *a\n" * 300)


def test_the_expansion_limit_is_for_the_whole_folder(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text(repeating(MAX_VALUES // 2 + 1000))
    with pytest.raises(MapError, match="anchors expand"):
        load_map(tmp_path)


@given(st.text("ab:-[]{}&*!<,'\"#?| \t\r\n\x85，\ufeff", max_size=30).map(str.encode) | st.binary())
def test_any_bytes_parse_or_give_a_problem_with_a_line(content):
    document = parse_yaml(content, "m.yaml")
    assert document.readable or document.problems[-1].line >= 1
