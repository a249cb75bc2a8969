import json
import sys

import pytest
from click.testing import CliRunner

from lingbot_map.cli.trace import command

MAP = """
settings: {encoder: none}
entities: {pin: {pattern: '[0-9]{4}'}}
skills:
  unlock:
    aliases: [unlock]
    slots: {pin: {type: pin, required: true, sensitive: true}}
    handler: unlock
    dispatch: {params: {key: "${DOOR_KEY}"}}
"""
CODE = """
DISPATCH = {"env": {"DOOR_KEY": "k-123"}}
def unlock(call, context):
    return [call.slots["pin"], context.params["key"], "\\x1b[2J"]
"""


@pytest.fixture(autouse=True)
def door(tmp_path, monkeypatch):
    (tmp_path / "map.yaml").write_text(MAP)
    (tmp_path / "door.py").write_text(CODE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    yield
    sys.modules.pop("door", None)


def trace(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("package", ["door", "door.py", "./door.py"])
def test_results_are_shown_without_secrets(package):
    result = trace("map.yaml", "unlock", "4821", "--run", "--handlers", package)
    assert '[call] unlock\n[ok] ["***", "***", "\\u001b[2J"]' in result.stdout
    assert "4821" not in result.stdout


def test_the_order_assistant_runs_for_a_user(maps):
    arguments = [maps / "orders", "--run", "--handlers", "maps.orders.handlers", "--user", "alice"]
    shown = trace(*arguments, "check order 10003").stdout
    assert "[error] order_not_found (input): You have no order with that number." in shown
    assert "[ask] " in shown
    lines = trace(*arguments, "--label", "billing", "--json", "invoice", "10001", "yes").stdout
    assert json.loads(lines.splitlines()[-1])["results"][0]["data"]["invoice"] == "INV-10001"


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--run", "go together"),
        ("--handlers door", "go together"),
        ("--user alice", "needs --run"),
        ("--run --handlers door --label staff", "needs --user"),
        ("--run --handlers door --record a.test.yaml", "cannot go with --run"),
        ("--run --handlers window", "there is no package 'window'"),
        ("--run --handlers ./window.py", "there is no file or folder ./window.py"),
    ],
)
def test_options_that_do_not_fit_run_nothing(options, complaint):
    result = trace("map.yaml", "unlock", *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_a_path_never_gives_another_module_of_its_name(tmp_path):
    (tmp_path / "calendar.py").write_text(CODE)
    result = trace("map.yaml", "unlock", "--run", "--handlers", "calendar.py")
    assert "`import calendar` would not give calendar.py; rename it" in result.stderr


def test_a_file_may_have_a_hyphen_in_its_name(tmp_path):
    (tmp_path / "front-door.py").write_text(CODE)
    result = trace("map.yaml", "unlock", "4821", "--run", "--handlers", "front-door.py")
    assert "[ok]" in result.stdout


def test_a_mistake_in_the_packages_set_up_is_named(tmp_path):
    (tmp_path / "door.py").write_text(CODE.replace('"env"', '"envs"'))
    result = trace("map.yaml", "unlock", "--run", "--handlers", "door")
    assert "door.DISPATCH: got an unexpected keyword argument 'envs'" in result.stderr
