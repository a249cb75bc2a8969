"""Real server processes."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from lingbot_map.cli.serve import command
from tests.runtime.support import new_redis, with_skill
from tools.local_servers import HOST, wait_until

pytest.importorskip("uvicorn")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--host", "0.0.0.0"], "needs a token"),
        (["--host", ""], "needs a token"),
        (["--workers", "2"], "memory store"),
        (["--workers", "2", "--store", "memory://"], "memory store"),
        (["--store", "sessions.db"], "sqlite:///"),
    ],
)
def test_an_unusable_set_up_is_refused(shop, arguments, cause):
    result = CliRunner().invoke(command, [str(shop), "--port", "0", *arguments])
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_bad_map_is_reported_once_before_any_worker_starts(shop, tmp_path):
    shop.write_text("skills: [")
    arguments = [
        str(shop),
        "--port",
        "0",
        "--workers",
        "2",
        "--store",
        f"sqlite:///{tmp_path}/s.db",
    ]
    result = CliRunner().invoke(command, arguments)
    assert (result.exit_code, result.stderr.count("shop.yaml")) == (2, 1)


def test_a_port_in_use_is_named(shop):
    with socket.create_server((HOST, 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(command, [str(shop), "--port", port])
    assert (result.exit_code, f"cannot listen on {HOST}:{port}" in result.stderr) == (2, True)


HELD_HANDLER = """
import pathlib, time

def hours(call, context):
    here = pathlib.Path(__file__)
    here.with_name("began").touch()
    while not here.with_name("go").exists():
        time.sleep(0.02)
    return "9 to 5"
"""


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_lets_a_running_turn_finish(serve, shop, tmp_path, workers):
    (tmp_path / "shop.py").write_text(HELD_HANDLER)
    options = ["--store", f"sqlite:///{tmp_path}/s.db", "--handlers", tmp_path / "shop.py"]
    with (
        serve(shop, *options, "--workers", workers) as server,
        closing(server.connect()) as connection,
    ):
        connection.request("POST", "/v1/route", b'{"text": "opening hours", "session": "s"}')
        wait_until((tmp_path / "began").exists)
        server.process.send_signal(signal.SIGTERM)
        wait_until(lambda: "Waiting for connections to close" in server.log.read_text())
        (tmp_path / "go").touch()
        assert json.load(connection.getresponse())["results"][0]["data"] == "9 to 5"
        assert server.process.wait(60) == 0


def test_a_worker_that_starts_on_a_broken_map_says_why_and_leaves(shop, monkeypatch, caplog):
    from uvicorn.config import STARTUP_FAILURE

    from lingbot_map.server import launch

    shop.write_text("skills: [")
    settings = dict.fromkeys(launch.Settings.__annotations__) | {"map": str(shop)}
    monkeypatch.setenv(launch._SETTINGS_VARIABLE, json.dumps(settings))
    monkeypatch.setattr(launch, "RESTART_PAUSE_SECONDS", 0)
    with pytest.raises(SystemExit) as caught:
        launch.worker_app()
    assert caught.value.code not in (0, STARTUP_FAILURE)  # the latter would stop the others too
    assert "shop.yaml:1: not valid YAML" in caplog.text


def test_workers_share_sessions_and_metrics_and_each_reloads(serve, shop, tmp_path):
    log = tmp_path / "turns.jsonl"
    store = f"sqlite:///{tmp_path}/s.db"
    with serve(shop, "--store", store, "--workers", 2, "--turn-log", log) as server:
        wait_until(lambda: server.log.read_text().count("startup complete") == 2)
        workers = re.findall(r"Started server process \[(\d+)\]", server.log.read_text())

        def say_to(worker, text):
            """The other worker is paused, so this one must answer."""
            other = int(workers[1 - worker])
            os.kill(other, signal.SIGSTOP)
            try:
                return server.ask("POST", "/v1/route", {"text": text, "session": "s"})[1]
            finally:
                os.kill(other, signal.SIGCONT)

        turns = [say_to(n % 2, text) for n, text in enumerate(["pay a bill", "50", "yes"])]
        assert turns[-1]["calls"][0]["slots"] == {"amount": 50}
        assert "lingbot_turns_total 3.0" in server.ask("GET", "/metrics")[1]
        shop.write_text(with_skill("extra"))
        wait_until(lambda: 'reloads_total{result="ok"} 2.0' in server.ask("GET", "/metrics")[1])
        os.kill(int(workers[0]), signal.SIGKILL)
        assert "lingbot_turns_total 3.0" in server.ask("GET", "/metrics")[1]
    assert len(log.read_text().splitlines()) == 3


def test_the_server_keeps_to_its_openapi_document(serve, shop, tmp_path):
    pytest.importorskip("schemathesis")
    with serve(shop, "--token", "s3cret") as server:
        run = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"]
        run += ["run", f"http://{HOST}:{server.port}/openapi.json"]
        run += ["--header", "Authorization: Bearer s3cret", "--max-examples", "20", "--seed", "1"]
        # No schema can say which zones, skills and entities exist.
        run += ["--exclude-checks", "positive_data_acceptance"]
        result = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_a_short_soak_finds_no_fault(tmp_path, request):
    new_redis(tmp_path)  # skips if there is none
    sizes = ["--turns", "600", "--conversations", "30", "--rewrites", "4", "--threads", "4"]
    command = [sys.executable, "-m", "tools.soak", *sizes]
    result = subprocess.run(command, cwd=request.config.rootpath, capture_output=True, text=True)
    assert "faults: none" in result.stdout, result.stdout + result.stderr
