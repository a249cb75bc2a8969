import pytest

from lingbot_map.errors import InputError


def test_rows_become_examples(imported):
    rows = """\
        Utterance;Intent
        sail to [Ayr](port);Sail
        read [this](https://example.org);sail.
        what is love;
        buy a hat;oos
    """
    result = imported(rows, "data.csv")
    assert result.skills["Sail"].examples == (
        "sail to [Ayr](port)",
        "read [this] (https://example.org)",
    )
    assert list(result.skills["Sail"].slots) == ["port"]
    assert result.spec.nodes["out_of_scope"].examples == ("what is love", "buy a hat")
    assert result.noted("merged", "sail")


def test_as_excel_saves_it_in_china(imported):
    rows = "文本,意图\r\n明天会下雨吗,查天气\r\n帮我看看快递到哪里了,查快递\r\n"
    result = imported(rows.encode("gb18030"), "数据.csv")
    assert list(result.skills) == ["查天气", "查快递"]
    assert result.spec.settings.language == "zh"


@pytest.mark.parametrize(("text", "language"), [("where is my hat", "en"), ("donde esta", None)])
def test_english_is_set_only_for_english(imported, text, language):
    assert imported(f"text,intent\n{text},a\n", "d.csv").spec.settings.language == language


def test_texts_without_intents_are_refused(imported):
    with pytest.raises(InputError, match=r"log\.txt:1: no intent"):
        imported("hello\n", "log.txt")
