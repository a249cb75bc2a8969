import json
import os
import select
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from lingbot_map.cli.main import main
from lingbot_map.cli.trace import command
from lingbot_map.review.picture import edge_id

SHOP = Path(__file__).with_name("shop.yaml")


def trace(*arguments, **options):
    arguments = [str(SHOP), *map(str, arguments)]
    return CliRunner().invoke(command, arguments, catch_exceptions=False, **options)


def turns(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def called(result):
    return [[call["skill"] for call in turn["calls"]] for turn in turns(result)]


def replay(file):
    return CliRunner().invoke(main, ["test", str(SHOP), str(file)], catch_exceptions=False)


def test_messages_are_one_conversation():
    result = trace("查天气", "北京", "--now", "2027-01-06")
    assert result.exit_code == 0
    for line in (
        "INPUT: 查天气\n[edge] intent   entry → weather   alias 查天气\n",
        "[ask] Which city?\nTIME: ",
        "[slot] city = 北京, date = 2027-01-06 (default)\n[call] functions.weather\n",
    ):
        assert line in result.stdout
    assert called(trace("查天气", "北京", "--json", "--separate")) == [[], []]


@pytest.mark.parametrize(
    ("slot", "answer", "shown"),
    [
        ("type: money", "$5.50", "5.50 USD ($5.50)"),
        ("type: money", "40", "40"),
        ("type: date_range", "next week", "2027-01-11 to 2027-01-17 (next week)"),
        ("type: city, multiple: true", "Oslo and Rome", "[Oslo, Rome] (Oslo and Rome)"),
        ("type: boolean", "yes", "true (yes)"),
    ],
)
def test_values_are_shown_for_people(tmp_path, slot, answer, shown):
    file = tmp_path / "map.yaml"
    file.write_text(
        "settings: {encoder: none}\nentities: {city: {values: [Oslo, Rome]}}\n"
        "skills: {go: {aliases: go, slots: {x: {required: true, " + slot + "}}}}"
    )
    result = CliRunner().invoke(command, [str(file), "go", answer, "--now", "2027-01-06"])
    assert f"[slot] x = {shown}\n" in result.stdout


def test_standard_input():
    assert called(trace("--json", input="\ufeff查天气\r\n\r\n北京\r\n")) == [[], ["weather"]]
    result = trace(input="查天气".encode("gbk"))
    assert result.exit_code == 2
    assert "standard input:1: this is not utf-8" in result.stderr


def test_a_log_keeps_sessions_apart_and_goes_on_after_a_refused_message(tmp_path):
    log = tmp_path / "log.csv"
    log.write_text(f"session,text\na,weather\nb,上海\na,{'x' * 4001}\na,北京\n", encoding="utf-8")
    result = trace("--file", log, "--json")
    assert called(result) == [[], [], ["weather"]]
    assert [turn["session"] for turn in turns(result)] == ["a", "b", "a"]
    assert result.exit_code == 2
    assert f"{log}:4: " in result.stderr


def test_verbose_says_why_each_candidate_ended_as_it_did():
    assert "1.00 weather   taken\n         alias    weather" in trace("weather", "-v").stdout
    assert "oven_light   offered" in trace("light", "-v").stdout
    assert "weather   removed by a rule" in trace("weather history", "-v").stdout


def test_messages_cannot_control_the_terminal():
    message = "\x1b[31m[bold]\x9b\u202e\nTIME: 0"
    assert "INPUT: \\x1b[31m[bold]\\x9b\\u202e\\nTIME: 0\n" in trace(
        message, color=True
    ).stdout.replace("\x1b[0m", "")
    result = trace(message, "--json")
    assert result.stdout.strip().isprintable()
    assert turns(result)[0]["text"] == message


def test_the_svg_lights_the_path(tmp_path):
    trace("weather", "--svg", file := tmp_path / "new/path.svg")
    lit = f'id="{edge_id("weather", "weather.ask_city", "slot")}" class="edge slot lit"'
    assert lit in file.read_text(encoding="utf-8")


def test_recordings_pass_as_tests_and_add_up(tmp_path):
    file = tmp_path / "a.test.yaml"
    trace("weather", "北京", "light", "order water", "0", "no", "--record", file)
    first = file.read_bytes().replace(b"\n", b"\r\n") + b"# mine"
    file.write_bytes(first)
    log = tmp_path / "log.csv"
    log.write_text("session,time,text\na,2027-01-06,weather\na,2027-01-07,上海\n,,unlock", "utf-8")
    trace("--file", log, "--record", file)
    assert file.read_bytes().startswith(first)
    assert replay(file).stdout.endswith("3 passed\n")


def test_a_sensitive_value_is_neither_shown_nor_recorded(tmp_path):
    file = tmp_path / "a.test.yaml"
    result = trace("unlock", "8642", "-v", "--record", file, "--now", "2027-01-06")
    assert "[call] unlock" in result.stdout
    assert "8642" not in result.output + file.read_text(encoding="utf-8")
    assert "1 skipped" in replay(file).stdout


@pytest.mark.parametrize("content", ["skills: {}\n", "conversations: [{turns: [{user: a}]}]\n"])
def test_a_file_that_cannot_be_added_to_is_refused_before_the_chat(tmp_path, content):
    (file := tmp_path / "a.yaml").write_text(content)
    result = trace("weather", "--record", file)
    assert (result.exit_code, result.stdout, file.read_text()) == (2, "", content)


def test_a_bad_time_is_unusable_input():
    result = trace("weather", "--now", "soon")
    assert result.exit_code == 2
    assert "'soon' is not a date and time" in result.stderr


def test_a_terminal_gets_a_chat_that_reports_a_broken_edit(tmp_path):
    pty = pytest.importorskip("pty")
    (shop := tmp_path / "shop.yaml").write_bytes(SHOP.read_bytes())
    ours, theirs = pty.openpty()
    program = [sys.executable, "-c", "from lingbot_map.cli.trace import command; command()", shop]

    def say(text, until):
        heard = b""
        for _ in range(200):
            os.write(ours, text)
            while select.select([ours], [], [], 0.3)[0]:
                heard += os.read(ours, 4096)
            if until in heard:
                return heard
        pytest.fail(heard.decode())

    chat = subprocess.Popen(program, stdin=theirs, stdout=theirs, stderr=theirs)
    try:
        say(b"", until=b"> ")
        assert b"\x1b[" in say(b"weather\n", until=b"Which city?")
        shop.write_text("skills: [")
        heard = say(b"", until=b"not valid YAML") + say(b"never mind\n", until=b"TIME")
        assert heard.count(b"not valid YAML") == 1
        shop.write_bytes(SHOP.read_bytes())
        say(b"", until=b"is live")
        say(b"", until=b"")
        os.write(ours, b"\x04")
        assert chat.wait(30) == 0
    finally:
        chat.kill()
        chat.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize(
    ("option", "name", "hint"),
    [
        ("--record", "chat.yaml", "chat.test.yaml"),
        ("--svg", "path.png", "ends in .svg"),
        ("--svg", "map.yaml", "ends in .svg"),
    ],
)
def test_a_misnamed_output_leaves_the_map_alone(tmp_path, option, name, hint):
    (tmp_path / "map.yaml").write_bytes(SHOP.read_bytes())
    result = CliRunner().invoke(command, [str(tmp_path), "weather", option, str(tmp_path / name)])
    assert result.exit_code == 2
    assert hint in result.stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [SHOP.read_bytes()]


@pytest.mark.parametrize("name", ["bot/a.test.yaml", "bot/.drafts/a.yaml", "a.yaml"])
def test_a_recording_may_go_wherever_the_map_does_not_read_it(tmp_path, name):
    (bot := tmp_path / "bot").mkdir()
    (bot / "map.yaml").write_bytes(SHOP.read_bytes())
    arguments = [str(bot), "weather", "--record", str(tmp_path / name)]
    assert [CliRunner().invoke(command, arguments).exit_code for _ in range(2)] == [0, 0]
