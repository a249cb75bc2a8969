import csv
import io
import os
import threading
import tracemalloc
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import InputError
from lingbot_map.mapfile.records import Record, read_records
from lingbot_map.mapfile.rows import MAX_LINE_LENGTH, MAX_TITLE_ROWS


@pytest.fixture
def read(tmp_path):
    def read(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return list(read_records(path))

    return read


def pairs(records):
    return [(record.text, record.intent) for record in records]


CHINESE = 'text,intent\n明天会下雨吗,weather\n"你好, 在吗",\n'


@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        ("a.csv", CHINESE, "utf-8-sig"),
        ("a.CSV", CHINESE.replace("\n", "\r\n"), "gbk"),
        ("a.csv", CHINESE.replace("\n", "\r"), "utf-8"),
        ("a.csv", f"```csv\n{CHINESE}```\n", "utf-8"),
        ("a.csv", f"Messages\n导出于一月,,\n\n{CHINESE},\n\ntext,intent\n", "utf-8"),
        (
            "a.csv",
            "sep=;\nNo;Label;User Message\n1;weather;明天会下雨吗\n2;NULL;你好, 在吗",
            "utf-8",
        ),
        ("a.txt", "用戶輸入\t意图（必填）\r\n明天会下雨吗\tweather\r\n你好, 在吗\r\n", "utf-16"),
        ("a.log", '{"query": "明天会下雨吗", "label": "weather"}\n\n"你好, 在吗"', "utf-8"),
        (
            "a.jsonl",
            '# data\n{"text":"明天会下雨吗","intent":"weather"}\n{"text":"你好, 在吗"}',
            "utf-8",
        ),
        (
            "a.json",
            '[\n {"text": "明天会下雨吗",\n "intent": "weather"},\n "你好, 在吗"\n]\n',
            "utf-8",
        ),
    ],
)
def test_files_as_people_save_them(read, name, content, encoding):
    assert pairs(read(name, content, encoding)) == [
        ("明天会下雨吗", "weather"),
        ("你好, 在吗", None),
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("what’s my balance in €", "cp1252"),
        ("café near me", "cp1252"),
        ("café near me", "utf-8"),
        ("查一下天气", "gbk"),
        ("請問明天會不會下雨", "big5"),
    ],
)
def test_one_late_line_settles_the_encoding(read, text, encoding):
    assert read("a.txt", "plain words\n" * 30_000 + text, encoding)[-1].text == text


def test_plain_text_is_one_message_a_line(read):
    assert read("a.txt", 'text\n\n"a", b\n') == [
        Record("text", None, False, 1, {}),
        Record('"a", b', None, False, 3, {}),
    ]


@pytest.mark.parametrize("header", ["", "Text\n", "January\n\n消息\n"])
def test_a_table_of_one_column(read, header):
    records = read("a.csv", header + 'hi\n"a, b"\nquestion\nc, d\nbye\n')
    assert [record.text for record in records] == ["hi", "a, b", "question", "c, d", "bye"]
    assert not any(record.labelled for record in records)


def test_quotes_inside_a_tsv_cell_are_text(read):
    records = read("a.tsv", 'text\tintent\n"Help" by the band\tplay\n"a\nb"\tx\nc\ty')
    assert pairs(records) == [('"Help" by the band', "play"), ("a\nb", "x"), ("c", "y")]
    assert [record.line for record in records] == [2, 3, 5]


def test_a_turn_log_gives_options_and_no_labels(read):
    first, second = read(
        "a.jsonl",
        '{"now": "2027-01-06T10:00", "session": 7, "allowed": [], "entities": {"e": ["x"]}, '
        '"text": "hi", "calls": [{"skill": "a"}]}\n'
        '{"session": null, "text": 5, "entities": [{"start": 0}], "candidates": "a, b"}',
    )
    now = datetime(2027, 1, 6, 10)
    options = {"now": now, "session": "7", "allowed": [], "entities": {"e": ["x"]}}
    assert first == Record("hi", None, False, 1, options)
    assert second == Record("5", None, False, 2, {"session": None, "candidates": ["a", "b"]})


@pytest.mark.parametrize(("later", "month"), [("1/25/2027", 1), ("25/1/2027", 6)])
def test_another_row_settles_the_order_of_day_and_month(read, later, month):
    records = read("a.csv", f"时间,text\n1/6/2027 9:00,a\n{later},b\n9:00,c")
    assert records[0].options["now"].month == month
    assert records[2].options == {}


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "a,b\nc,d", "a.csv:1: no column is headed text"),
        ("a.csv", "intent\nweather", "a.csv:1: no column is headed text"),
        ("a.csv", "text,intent\nhi, there,greet", "a.csv:2: 3 cells under 2 headings"),
        ("a.csv", 'text,intent\nok,a\n"open,b\nc,d', "a.csv:3: unexpected end of data"),
        ("a.csv", "text,time\nhi,1/6/2027", "a.csv:2: '1/6/2027' may be day first"),
        ("a.jsonl", '{"text": "a"}\n{"text": ', "a.jsonl:2: expected one JSON object"),
        ("a.jsonl", '{"words": "a"}', 'a.jsonl:1: expected a JSON object with a "text"'),
        ("a.jsonl", '{"text": "a", "intent": ["b"]}', "a.jsonl:1: intent must be text"),
        ("a.json", '[\n"a",\n{', "a.json:3: expected one JSON object"),
        ("a.json", "[" * 100_000, "too deep"),
        ("a.txt", "明天会下雨吗\n".encode() * 9 + b"\xe5\nok", "a.txt:10: this is not utf-8"),
        ("a.txt", "ok".encode("utf-16") + b"x", "a.txt"),
        ("a.xlsx", b"PK\x03\x04\x9f" + bytes(range(32)) * 9, "save it as CSV"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_line_and_the_cause(read, name, content, expected):
    with pytest.raises(InputError) as caught:
        read(name, content)
    assert expected in str(caught.value)


def test_limits(read, tmp_path):
    assert len(read("a.txt", "x" * MAX_LINE_LENGTH)) == 1
    with pytest.raises(InputError, match="a line past"):
        read("a.txt", "x" * (MAX_LINE_LENGTH + 1))
    with pytest.raises(InputError, match="save it as JSON Lines"):
        read("a.json", "[\n" + " " * (MAX_LINE_LENGTH - 2) + "]")
    assert len(read("a.csv", "title,\n" * MAX_TITLE_ROWS + "text,intent\na,b")) == 1
    with pytest.raises(InputError, match="no column is headed"):
        read("a.csv", "title,\n" * (MAX_TITLE_ROWS + 1) + "text,intent\na,b")
    with pytest.raises(InputError, match="field limit"):
        read("a.csv", "text,intent\n" + "x" * (csv.field_size_limit() + 1))
    with pytest.raises(InputError, match="cannot be read"):
        list(read_records(tmp_path / "absent"))


def test_a_long_log_is_streamed(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("text,intent\n" + f"{'word ' * 400},x\n" * 5000)
    next(read_records(path))
    tracemalloc.start()
    count = sum(1 for _ in read_records(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 5000
    assert peak < path.stat().st_size / 5


def test_a_pipe_is_read(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=pipe.write_bytes, args=[CHINESE.encode()])
    writer.start()
    assert pairs(read_records(pipe))[0] == ("明天会下雨吗", "weather")
    writer.join()


@given(
    st.lists(st.text('ab天 ,;\t"\n', min_size=1).map(str.strip).filter(bool), max_size=5),
    st.sampled_from(",;\t"),
)
def test_what_a_spreadsheet_writes_comes_back(tmp_path_factory, texts, separator):
    table = io.StringIO()
    rows = [("text", "intent"), *((text, "x") for text in texts)]
    csv.writer(table, delimiter=separator).writerows(rows)
    path = tmp_path_factory.mktemp("table") / "a.csv"
    path.write_bytes(table.getvalue().encode())
    assert [record.text for record in read_records(path)] == texts
