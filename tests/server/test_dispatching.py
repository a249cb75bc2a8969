import sys

import pytest
from click.testing import CliRunner

from lingbot_map import Router
from lingbot_map.cli.serve import command
from lingbot_map.dispatch import Dispatcher
from lingbot_map.mapfile.policy import schema_validator

pytest.importorskip("starlette")

from starlette.testclient import TestClient

from lingbot_map.server.app import create_app
from lingbot_map.server.dispatching import dispatch_endpoints

ALICE = {"session": "s", "user": {"id": "alice", "labels": ["billing"]}}


@pytest.fixture
def connect(maps):
    def connect(token="s3cret"):
        app = create_app(router, token=token, endpoints=dispatch_endpoints(dispatcher))
        headers = {"Authorization": f"Bearer {token}"}
        return TestClient(app, base_url="http://127.0.0.1:8000", headers=headers)

    with Router.load(maps / "orders") as router:
        dispatcher = Dispatcher.from_package(router, "maps.orders.handlers")
        yield connect


def say(client, text, **more):
    return client.post("/v1/route", json={"text": text} | more)


def test_the_reply_has_the_results_as_its_document_says(connect):
    client = connect()
    document = client.get("/openapi.json").json()
    answer = document["paths"]["/v1/route"]["post"]["responses"]["200"]["content"]
    schema = answer["application/json"]["schema"] | {"components": document["components"]}
    found, missing = (say(client, f"check order {n}", **ALICE).json() for n in (10001, 10003))
    assert found["results"][0]["data"]["total"] == "36.00"
    assert (missing["results"][0]["status"], missing["prompt"]["slot"]) == ("error", "order_id")
    validator = schema_validator(schema)
    assert [validator.is_valid(r) for r in (found, missing, found | {"results": [1]})] == [
        True,
        True,
        False,
    ]


def test_a_user_is_believed_only_from_a_caller_with_the_token(connect):
    assert say(connect(None), "check order 10001", **ALICE).status_code == 403
    anonymous = say(connect(None), "check order 10001").json()
    assert anonymous["results"][0]["error"]["code"] == "signed_out"
    client = connect()
    client.headers["Authorization"] = "Bearer wrong"
    assert say(client, "check order 10001", **ALICE).status_code == 401


def test_labels_are_enforced_and_a_bad_pin_is_a_bad_request(connect):
    client = connect()
    assert say(client, "invoice", user={"id": 7}).json()["prompt"]["reason"] == "denied"
    assert say(client, "invoice", versions={"invoice": "v2"}).status_code == 400


def test_ending_a_session_erases_its_blackboard(connect):
    client = connect()
    say(client, "my latest order", **ALICE)
    assert say(client, "where is it", **ALICE).json()["results"][0]["status"] == "ok"
    assert client.delete("/v1/sessions/s").json() == {"ended": True}
    assert say(client, "where is it", **ALICE).json()["prompt"]["kind"] == "ask"


@pytest.fixture
def counter(tmp_path):
    (tmp_path / "map.yaml").write_text(
        "settings: {encoder: none}\nskills: {count: {aliases: [count], handler: count}}"
    )
    (tmp_path / "counting.py").write_text(
        "import os\ndef count(call, context): return os.urandom(8).hex()"
    )
    return tmp_path / "map.yaml", "--handlers", tmp_path / "counting.py"


def test_workers_run_a_repeated_message_once(serve, counter, tmp_path):
    message = {"text": "count", "session": "s", "message_id": "m"}
    with serve(*counter, "--workers", 2, "--store", f"sqlite:///{tmp_path}/s.db") as server:
        results = [server.ask("POST", "/v1/route", message)[1]["results"] for _ in range(8)]
    assert results[0][0]["status"] == "ok"
    assert results == [results[0]] * 8


def test_a_missing_handler_stops_the_start(counter, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    counter[0].write_text(counter[0].read_text().replace("handler: count", "handler: gone"))
    result = CliRunner().invoke(command, [*map(str, counter), "--port", "0"])
    assert (result.exit_code, "there is no handler 'gone'" in result.stderr) == (2, True)
