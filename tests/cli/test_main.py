"""The group, and the small commands: init, schema and export's pictures."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from lingbot_map.cli import export
from lingbot_map.cli.common import progress
from lingbot_map.cli.main import main

SHOP = Path(__file__).with_name("shop.yaml")


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_help_lists_the_commands():
    assert "export" in run("--help").stdout
    assert run("nonsense").exit_code == 2


def test_output_is_utf8_under_any_locale():
    program = [sys.executable, "-c", "from lingbot_map.cli.trace import command; command()", SHOP]
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        program, input="查天气".encode(), env=env, capture_output=True, check=True
    )
    assert "entry → weather   alias 查天气" in done.stdout.decode()


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    with progress(range(3), "Counting", 3) as items:
        assert list(items) == [0, 1, 2]
    assert "Counting" in capsys.readouterr().err


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_starter_passes_its_own_test_and_overwrites_nothing(tmp_path, language):
    folder = tmp_path / "my bot"
    assert run("init", folder, "--language", language).exit_code == 0
    assert run("test", folder).stdout.endswith("4 passed\n")
    (folder / "conversations.test.yaml").unlink()
    again = run("init", folder)
    assert again.exit_code == 2
    assert [file.name for file in folder.iterdir()] == ["map.yaml"]


def test_the_schemas_accept_the_examples_and_refuse_a_typo(maps):
    jsonschema = pytest.importorskip("jsonschema_rs")
    of_maps, of_tests = (
        jsonschema.validator_for(json.loads(run("schema", *flag).stdout))
        for flag in ([], ["--tests"])
    )
    for name in ("home-zh", "bank-en"):
        of_maps.validate(yaml.safe_load((maps / name / "map.yaml").read_bytes()))
        of_tests.validate(yaml.safe_load((maps / name / "conversations.test.yaml").read_bytes()))
    of_maps.validate({"nodes": None, "skills": {"a": {"aliases": 123, "slots": {"s": None}}}})
    assert not of_maps.is_valid({"skills": {"a": {"alias": ["x"]}}})
    assert not of_tests.is_valid({"conversations": [{"turns": [{"user": "a", "prompt": "ask"}]}]})


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.svg", b"<?xml"),
        ("a.PNG", b"\x89PNG"),
        ("a.dot", b"digraph"),
        ("a.mmd", b"flowchart"),
        ("a.md", b"```mermaid\nflowchart"),
    ],
)
def test_export_writes_the_format_of_the_suffix(tmp_path, name, start):
    assert run("export", SHOP, "-o", tmp_path / name, "--skill", "weather").exit_code == 0
    content = (tmp_path / name).read_bytes()
    assert content.startswith(start)
    assert b"unlock" not in content


def test_export_refuses_what_it_cannot_write(tmp_path):
    assert "suffix must be" in run("export", SHOP, "-o", tmp_path / "a.bmp").stderr
    (tmp_path / "a.dot").mkdir()
    result = run("export", SHOP, "-o", tmp_path / "a.dot")
    assert (result.exit_code, result.stderr) == (2, f"error: {tmp_path}/a.dot: Is a directory\n")


def test_watching_keeps_the_last_picture_while_the_map_is_broken(tmp_path, monkeypatch):
    source, picture = tmp_path / "m.yaml", tmp_path / "m.dot"
    source.write_text("skills: {first: {aliases: a}}")
    edits = ["skills: [", "skills: [", "skills: {second: {aliases: a}}"]
    seen = []

    def edit(seconds):
        seen.append("second" in picture.read_text(encoding="utf-8"))
        if not edits:
            raise KeyboardInterrupt
        source.write_text(edits.pop(0))

    monkeypatch.setattr(export.time, "sleep", edit)
    result = run("export", source, "-o", picture, "--watch")
    assert (result.exit_code, seen) == (0, [False, False, False, True])
    assert result.stderr.count("not valid YAML") == 1


def test_an_unknown_command_gets_a_hint():
    assert "did you mean check?" in run("chek").stderr
    assert "run map-trace" in run("chat").stderr


def test_init_refuses_a_folder_whose_yaml_would_join_the_map(tmp_path):
    (tmp_path / "compose.yml").write_text("services: {}")
    result = run("init", tmp_path)
    assert result.exit_code == 2
    assert "compose.yml would be read as part of the map" in result.stderr
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("skills:\n  a:\n    aliases: a\n    handler:b\n", 4, "a space after the colon"),
        ("skills:\n  a: {aliases: a, enabled:true}\n", 2, "a space after the colon"),
        ("skills:\n  a:\n    aliases:\n    - a\n    -b\n    id: a\n", 5, "a space after the dash"),
        ("skills:\n  a:\n    aliases: a\n   handler: b\n", 4, "indentation"),
        ("skills: {a: {aliases: a}}\nconversations: []\n", 2, "ends in .test.yaml"),
    ],
)
def test_a_slip_in_a_map_is_named_with_its_cure(tmp_path, text, line, hint):
    (file := tmp_path / "bot.yaml").write_text(text)
    output = run("check", file).stdout
    assert f"bot.yaml:{line}: " in output
    assert hint in output
