"""Redis and `lingbot-map serve` as child processes on loopback, for the soak and the tests."""

import http.client
import json
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self, TypeVar

Value = TypeVar("Value")

HOST = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], Value], seconds: float = 30) -> Value:
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still not so after {seconds} seconds")
        time.sleep(0.03)
    return value


class Child:
    """A process that listens on a port of its own, and can be killed and started again."""

    def __init__(self, command: list[str], log: Path) -> None:
        self.port = free_port()
        self.log = log
        self._command = [*command, "--port", str(self.port)]

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log)
        try:
            wait_until(self._listens, 120)
        except TimeoutError:
            self.stop()
            raise

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.process.wait(60)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def _listens(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"{self._command[0]} ended:\n{self.log.read_text()}")
        try:
            return self._answers()
        except OSError:
            return False

    def _answers(self) -> bool:
        socket.create_connection((HOST, self.port), 5).close()
        return True


class Redis(Child):
    def __init__(self, folder: Path) -> None:
        command = ["redis-server", "--bind", HOST, "--save", "", "--dir", str(folder)]
        super().__init__(command, folder / "redis.log")
        self.url = f"redis://{HOST}:{self.port}/0"


class Server(Child):
    def __init__(self, log: Path, *arguments: object) -> None:
        main = "from lingbot_map.cli.main import main; main()"
        super().__init__([sys.executable, "-c", main, "serve", *map(str, arguments)], log)

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection(HOST, self.port, timeout=30)

    def ask(self, method: str, path: str, body: Mapping[str, Any] | None = None) -> tuple[int, Any]:
        """One request on a connection of its own."""
        connection = self.connect()
        try:
            return exchange(connection, method, path, body)
        finally:
            connection.close()

    def _answers(self) -> bool:
        return self.ask("GET", "/health")[0] == 200


def exchange(
    connection: http.client.HTTPConnection,
    method: str,
    path: str,
    body: Mapping[str, Any] | None = None,
) -> tuple[int, Any]:
    content = None if body is None else json.dumps(body).encode()
    connection.request(method, path, content, {"Content-Type": "application/json"})
    response = connection.getresponse()
    text = response.read().decode()
    is_json = response.getheader("Content-Type") == "application/json"
    return response.status, json.loads(text) if is_json else text
