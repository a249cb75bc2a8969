import pytest


@pytest.mark.parametrize(
    ("messages", "start", "end"),
    [
        (["jan 10-15", "until the 18th"], 10, 18),
        (["jan 10-15", "starting on the 12th"], 12, 15),
        (["1月10日到15日", "延长到20号"], 10, 20),
        (["从10号开始", "15号"], 10, 15),
        (["jan 10-15", "next week instead"], 11, 17),
        (["jan 10-15", "tomorrow"], 7, 7),
    ],
)
def test_later_messages_move_one_end_or_replace_the_range(say, messages, start, end):
    expected = {"start": f"2027-01-{start:02}", "end": f"2027-01-{end:02}"}
    assert say("date_range", *messages) == [expected]


@pytest.mark.parametrize(
    "text", ["starting friday", "13月", "feb 30 to mar 3", "the next 99999 years"]
)
def test_an_open_or_impossible_range_is_no_value(say, text):
    assert say("date_range", text) == []
