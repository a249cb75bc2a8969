import gzip

import pytest

from lingbot_map import InputError, MapError
from lingbot_map.dispatch import User
from lingbot_map.dispatch.remote import MAX_REPLY_BYTES
from tests.dispatch.support import ORDER
from tools.local_servers import wait_until

pytest.importorskip("httpx", reason="needs the http extra")


@pytest.fixture
def remote(build, service):
    def make(address="{url}/skills/status", **policy):
        port = service.url.rpartition(":")[2]
        handler = address.format(url=service.url, port=port)
        skills = {"status": {"handler": handler, "slots": ORDER, "dispatch": policy}}
        return build(skills, urls=[f"{service.url}/skills"], env={"KEY": "k-123", "BAD": "a\nb"})

    return make


def run(dispatcher):
    return dispatcher.call("status", {"order_id": "12345"})


def test_the_call_is_posted_as_json_with_its_id_as_the_idempotency_key(remote, service, say):
    service.answers.append((200, {"state": "paid"}))
    dispatcher = remote(headers={"Authorization": "Bearer ${KEY}"}, params={"shop": 7})
    reply = say(dispatcher, "status 12345", user=User("u", ["vip"]), data="the host's own")
    assert reply.results[0].data == {"state": "paid"}
    (request,) = service.requests
    call = reply.turn.calls[0]
    assert request.path == "/skills/status"
    assert request.headers["Idempotency-Key"] == call.id
    assert request.headers["Authorization"] == "Bearer k-123"
    assert request.body == call.to_dict() | {
        "user": {"id": "u", "labels": ["vip"]},
        "trace_id": reply.trace_id,
        "version": None,
        "params": {"shop": 7},
    }


@pytest.mark.parametrize(
    "address",
    [
        "{url}/admin",
        "{url}/skills-old/status",
        "{url}/skills/../admin",
        "{url}/skills/%2e%2e/admin",
        "{url}/skills/%252e%252e/admin",
        "{url}/skills/..;/admin",
        "{url}/skills/status?key=${{KEY}}",
        "https://127.0.0.1:{port}/skills/status",
        "http://localhost:{port}/skills/status",
        "http://user:word@127.0.0.1:{port}/skills/status",
        "http://127.0.0.1:port/skills/status",
    ],
)
def test_a_url_outside_the_listed_bases_is_an_error_at_start(remote, service, address):
    with pytest.raises(MapError, match=r"skills\.status\.handler: .*URL"):
        remote(address)
    assert service.requests == []


def test_no_url_is_allowed_unless_the_host_lists_it(build, service):
    with pytest.raises(MapError, match="list its base in `urls`"):
        build({"status": {"handler": service.url}})
    with pytest.raises(InputError, match="a URL must be"):
        build({"status": {}}, urls=["shop/skills"])


@pytest.mark.parametrize("header", [{"Host": "other"}, {"Idempotency-Key": "1"}, {"X": "${BAD}"}])
def test_a_map_cannot_set_every_header(remote, header):
    with pytest.raises(MapError, match="header"):
        remote(headers=header)


def refusal(status, **more):
    return status, {"error": {"code": "no_order", "message": "none for k-123"} | more}


@pytest.mark.parametrize(
    ("answer", "code", "kind"),
    [
        ((307, b"", {"Location": "/skills/other"}), "bad_reply", "environment"),
        ((200, b"<html>"), "bad_reply", "environment"),
        ((200, b"[" * 100_000), "bad_reply", "environment"),
        ((200, gzip.compress(b"1"), {"Content-Encoding": "gzip"}), "bad_reply", "environment"),
        ((200, b"1".ljust(MAX_REPLY_BYTES + 1)), "bad_reply", "environment"),
        ((404, b"<html>"), "bad_reply", "environment"),
        ((500, {"error": "k-123"}), "unavailable", "environment"),
        ((504, b""), "timeout", "environment"),
        (refusal(404), "no_order", "input"),
        (refusal(503, hint=5, slot=[]), "no_order", "environment"),
        (lambda request: None, "no_answer", "environment"),
    ],
)
def test_a_bad_answer_is_an_error_after_one_request(remote, service, answer, code, kind):
    service.answers.append(answer)
    error = run(remote(headers={"X-Key": "${KEY}"})).error
    assert (error.code, error.kind, len(service.requests)) == (code, kind, 1)
    assert "k-123" not in error.message


@pytest.mark.parametrize(
    ("answer", "data"), [((204, b""), None), ((200, b"1".ljust(MAX_REPLY_BYTES)), 1)]
)
def test_a_reply_may_be_empty_or_as_long_as_the_limit(remote, service, answer, data):
    service.answers.append(answer)
    result = run(remote())
    assert (result.status, result.data) == ("ok", data)


def test_a_service_can_reject_a_slot(remote, service):
    service.answers.append(refusal(422, slot="order_id", hint="See the email."))
    reply = remote().handle("status 12345", session="s")
    assert (reply.results[0].error.hint, reply.prompt.slot) == ("See the email.", "order_id")


def test_a_service_that_is_down_has_certainly_not_run(remote, service):
    dispatcher = remote()
    service.stop()
    error = run(dispatcher).error
    assert (error.code, error.outcome_unknown) == ("unavailable", False)


def test_a_reply_that_drips_in_is_hung_up_on(remote, service, gate):
    def drip(request):
        request.send_response(200)
        request.end_headers()
        try:
            while not gate.wait(0.02):
                request.wfile.write(b" ")
        finally:
            gate.set()

    service.answers.append(drip)
    dispatcher = remote(timeout=0.2, breaker={"failures": 100})
    # On a busy machine, the time may be up before the request is sent.
    wait_until(lambda: run(dispatcher).error.outcome_unknown and service.requests)
    assert gate.wait(30)


def test_a_silent_service_times_out(remote, service, gate):
    service.answers.append(lambda request: gate.wait())
    assert run(remote(timeout=0.1)).error.code == "timeout"


def test_one_users_cookie_is_not_sent_for_the_next_and_no_proxy_is_used(
    remote, service, monkeypatch
):
    monkeypatch.setenv("http_proxy", service.url)
    monkeypatch.setenv("no_proxy", "")
    service.answers.append((200, {}, {"Set-Cookie": "who=alice"}))
    dispatcher = remote()
    assert [run(dispatcher).status for _ in range(2)] == ["ok", "ok"]
    assert "Cookie" not in service.requests[1].headers
    assert service.requests[1].path == "/skills/status"
