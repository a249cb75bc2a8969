import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import InputError
from lingbot_map.mapfile.moments import parse_moment


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2027-01-06T15:00:00+08:00", "2027-01-06T15:00:00+08:00"),
        ("2027/1/6 15:00", "2027-01-06T15:00:00"),
        ("2027.01.06 15:00", "2027-01-06T15:00:00"),
        ("2027年1月6日 下午3:00", "2027-01-06T15:00:00"),
        ("2027年1月6日15时30分", "2027-01-06T15:30:00"),
        ("06.01.2027 15:00", "2027-01-06T15:00:00"),
        ("1/25/2027 3:00 PM", "2027-01-25T15:00:00"),
        ("25/1/27", "2027-01-25T00:00:00"),
        ("1/1/2027", "2027-01-01T00:00:00"),
        ("6 Jan 2027 15:00 UTC", "2027-01-06T15:00:00+00:00"),
        ("46393.625", "2027-01-06T15:00:00"),
        ("1799247600", "2027-01-06T15:00:00+00:00"),
        ("1799247600000", "2027-01-06T15:00:00+00:00"),
    ],
)
def test_spellings(text, expected):
    assert parse_moment(text).isoformat() == expected


@pytest.mark.parametrize(
    "text",
    ["1/6/2027", "tomorrow", "Jan 6", "2027-02-30", "2027/1/6 1:00 CST", "2027/1/6 1:00 +99"],
)
def test_nothing_is_guessed(text):
    with pytest.raises(InputError, match="2027-01-06"):
        parse_moment(text)


@given(st.text("0123456789-/.:T+ 年月日上午Z", max_size=24))
def test_any_text_is_a_moment_or_an_input_error(text):
    try:
        assert parse_moment(text).isoformat()
    except InputError as error:
        assert "2027-01-06" in str(error)
