from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.mapfile.markup import parse_example

PLAIN = st.text("ab 北京", max_size=4)


@given(st.lists(st.tuples(PLAIN, PLAIN.filter(bool), st.sampled_from(["city", "日期"]))))
def test_marks_cover_their_values(parts):
    example = parse_example("".join(f"{gap}[{value}]({slot})" for gap, value, slot in parts))
    assert example.text == "".join(gap + value for gap, value, _ in parts)
    found = [(example.text[start:end], slot) for start, end, slot in example.marks]
    assert found == [(value, slot) for _, value, slot in parts]


@given(st.text("[]()a ", max_size=20))
def test_stray_brackets_give_marks_inside_the_text(source):
    example = parse_example(source)
    assert all(0 <= start < end <= len(example.text) for start, end, _ in example.marks)
