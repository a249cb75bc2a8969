from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from lingbot_map.review.comparison import Comparison
from lingbot_map.review.comparison_markdown import code, markdown
from tests.review.support import compiled, store

PIECES = ["`", "``", "|", "\\", "<b>", "*", "[a](b)", "\n", " ", "@me", "天", "&amp;", "\x1b"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@example("a\\|b")
def test_any_text_stays_one_code_span_in_its_own_cell(text):
    tokens = MarkdownIt().enable("table").parse(f"| a | b |\n|---|---|\n| {code(text)} | end |")
    cell, last = [token for token in tokens if token.type == "inline"][-2:]
    assert [child.type for child in cell.children] == ["code_inline"]
    assert "".join(cell.children[0].content.split()) == "".join(text.replace("\x1b", "").split())
    assert last.content == "end"


def test_a_large_change_still_fits_in_a_comment():
    skills = {f"skill_{n}_{'x' * 80}": {"aliases": [f"alias {n}"]} for n in range(300)}
    text = markdown(Comparison(compiled(store()), compiled(store(**skills)), []))
    assert len(text) < 65_536
    assert text.startswith("**300 changes;")
    assert text.endswith(" more")
