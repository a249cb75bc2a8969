import signal

import pytest

from lingbot_map import InputError, Router
from tests.runtime.support import PIN

pytest.importorskip("starlette")

from starlette.testclient import TestClient

from lingbot_map.server.api import Endpoint
from lingbot_map.server.app import create_app
from lingbot_map.server.wire import MAX_BODY_BYTES

BEARER = {"Authorization": "Bearer s3cret"}


@pytest.fixture
def router(shop):
    with Router.load(shop) as loaded:
        yield loaded


def connect(router, **options):
    app = create_app(router, **options)
    return TestClient(app, base_url="http://127.0.0.1:8000", raise_server_exceptions=False)


@pytest.fixture
def client(router):
    return connect(router)


def problem(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_conversation_with_a_retry(client):
    def say(text, **options):
        return client.post("/v1/route", json={"text": text, "session": 7, **options}).json()

    now = "2031-05-06T23:30:00Z"
    assert (
        say("ship a parcel", now=now, known={"ship": {"city": "Oslo"}})["prompt"]["slot"] == "day"
    )
    turn = say("tomorrow", now=now, timezone="Asia/Tokyo", message_id="m")
    assert turn["calls"][0]["slots"] == {"city": "Oslo", "day": "2031-05-08"}
    assert say("tomorrow", message_id="m") == turn
    assert say("opening hours", allowed=[])["calls"] == []


def test_ending_a_session_whose_id_holds_a_slash(client):
    client.post("/v1/route", json={"text": "pay a bill", "session": "群/7"})
    ended = [client.delete("/v1/sessions/群%2F7").json()["ended"] for _ in range(2)]
    assert ended == [True, False]
    assert problem(client.delete("/v1/sessions/")) == (400, "bad_request")


def test_match_and_skills(client):
    found = client.post("/v1/match", json={"text": "opening hours", "limit": 1}).json()
    assert found == {"candidates": [{"skill": "hours", "confidence": 1}]}
    skills = client.get("/v1/skills").json()["skills"]
    assert [skill["id"] for skill in skills] == ["hours", "ship", "pay", "unlock"]
    assert skills[2]["slots"] == {"amount": {"type": "integer", "required": True}}


def test_half_an_emoji_is_routed(client):
    response = client.post("/v1/route", content=rb'{"text": "hi \ud83d", "session": "\ud83d"}')
    assert (response.status_code, response.json()["calls"]) == (200, [])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff", "not JSON"),
        pytest.param(b"[" * 100_000, "not JSON", id="deep"),
        (b'{"text": NaN}', "not JSON"),
        (b"[]", "object"),
        (b"{}", "text"),
        (b'{"text": 5}', "text"),
        (b'{"text": "hi", "sesion": "s"}', "sesion"),
        (b'{"text": "hi", "session": ""}', "session is empty"),
        (b'{"text": "hi", "session": true}', "session"),
        (b'{"text": "hi", "allowed": "pay"}', "allowed"),
        (b'{"text": "hi", "now": "noon"}', "now"),
        (b'{"text": "hi", "now": 5}', "now"),
        (b'{"text": "hi", "timezone": "Mars/Base"}', "Mars/Base"),
        pytest.param(b'{"text": "%s"}' % (b"x" * 4001), "000", id="long"),
    ],
)
def test_a_bad_request_is_told_its_cause(client, body, cause):
    response = client.post("/v1/route", content=body)
    assert problem(response) == (400, "bad_request")
    assert cause in response.json()["error"]["message"]


def test_an_error_quotes_no_value(client):
    assert PIN not in client.post("/v1/route", json={"text": [PIN], "known": PIN}).text


def test_the_body_has_a_limit_with_or_without_a_length(client):
    body = b'{"text": "hi"}'.ljust(MAX_BODY_BYTES)
    assert client.post("/v1/route", content=body).status_code == 200
    assert problem(client.post("/v1/route", content=body + b" ")) == (413, "too_large")
    assert problem(client.post("/v1/route", content=iter([body, b" "]))) == (413, "too_large")


def test_every_other_error_is_json_too(router):
    async def broken(request):
        raise RuntimeError(PIN)

    client = connect(router, endpoints=[Endpoint("GET", "/broken", broken, "Break")])
    assert problem(client.get("/nothing")) == (404, "not_found")
    assert problem(client.get("/v1/route")) == (405, "method_not_allowed")
    assert problem(client.get("/broken")) == (500, "internal")
    assert PIN not in client.get("/broken").text
    assert "/broken" in client.get("/openapi.json").json()["paths"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "Bot.Example"}, 200),
        ({"Origin": "http://127.0.0.1:8000"}, 200),
        ({"Host": "other.example:8000"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "[::1"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:3000"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_web_page_cannot_drive_it(router, headers, status):
    client = connect(router, hosts=["bot.example"])
    assert client.post("/v1/route", json={"text": "hi"}, headers=headers).status_code == status
    assert router.stats()["turns"] == (status == 200)


@pytest.mark.parametrize(
    ("allowed", "host"),
    [
        ("Bot.example:8443", "bot.example:8443"),
        ("https://bot.example/", "bot.example"),
        ("2001:db8::1", "[2001:db8::1]:8000"),
    ],
)
def test_an_allowed_host_may_be_written_as_people_copy_it(router, allowed, host):
    client = connect(router, hosts=[allowed])
    assert client.get("/health", headers={"Host": host}).status_code == 200
    assert client.get("/health", headers={"Host": "other.example"}).status_code == 403


def test_the_token_guards_all_but_the_probes(router):
    client = connect(router, token="s3cret", hosts=None)
    for path in ("/v1/skills", "/metrics", "/nothing"):
        assert problem(client.get(path)) == (401, "unauthorized")
    for wrong in (b"Bearer s3cre", b"Basic s3cret", b"Bearer", "Bearer é".encode()):
        assert client.get("/v1/skills", headers={"Authorization": wrong}).status_code == 401
    assert client.get("/v1/skills", headers=BEARER | {"Host": "bot.example"}).status_code == 200
    assert {client.get(path).status_code for path in ("/health", "/ready", "/openapi.json")} == {
        200
    }


@pytest.mark.parametrize("options", [{"hosts": None}, {"token": ""}, {"token": "密码"}])
def test_an_unsafe_set_up_is_refused(router, options):
    with pytest.raises(InputError, match="token"):
        create_app(router, **options)


def test_health_shows_a_failed_reload_and_its_cause_only_with_the_token(router, shop):
    client = connect(router, token="s3cret")
    shop.write_text("skills: [")
    router.reload()
    expected = {"status": "stale", "map_version": router.map.version, "last_error": None}
    assert client.get("/health").json() == expected
    assert "shop.yaml" in client.get("/health", headers=BEARER).json()["last_error"]
    lines = client.get("/metrics", headers=BEARER).text.splitlines()
    assert {"lingbot_map_stale 1.0", 'lingbot_reloads_total{result="failed"} 1.0'} <= set(lines)


def test_a_store_that_is_down_gives_503(shop, redis_server):
    with Router.load(shop, store=redis_server.url) as router:
        client = connect(router, token="s3cret")
        redis_server.stop(signal.SIGKILL)
        response = client.post("/v1/route", json={"text": "hi", "session": "s"}, headers=BEARER)
        assert problem(response) == problem(client.get("/ready")) == (503, "unavailable")
        assert str(redis_server.port) not in client.get("/ready").text
        assert client.get("/health").status_code == 200
        assert "lingbot_store_errors_total 1.0" in client.get("/metrics", headers=BEARER).text


def test_metrics_agree_with_stats(client):
    for text in ("opening hours", "zebra quartz"):
        client.post("/v1/route", json={"text": text})
    assert {
        "lingbot_turns_total 2.0",
        "lingbot_match_seconds_count 2.0",
        'lingbot_nodes_total{node="hours"} 1.0',
        'lingbot_calls_total{skill="hours"} 1.0',
        'lingbot_fallbacks_total{reason="unmatched"} 1.0',
        'lingbot_layers_total{layer="alias"} 1.0',
    } <= set(client.get("/metrics").text.splitlines())
