import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from lingbot_map import StoreError
from lingbot_map.dispatch import Failure, Result, SkillError, jobs
from tests.dispatch.support import PIN, Recorder, async_echo, crash, echo, outcomes, refuse
from tools.local_servers import wait_until


def raising(error):
    def handler(call, context):
        raise error

    return handler


def async_raising(error):
    async def handler(call, context):
        raise error

    return handler


@pytest.mark.parametrize("make", [raising, async_raising])
@pytest.mark.parametrize(
    ("error", "code", "kind"),
    [
        (KeyError("private"), "crashed", "bug"),
        (SystemExit("private"), "crashed", "bug"),
        (asyncio.CancelledError("private"), "crashed", "bug"),
        (ConnectionRefusedError("private"), "unavailable", "environment"),
        (StoreError("private"), "unavailable", "environment"),
        (TimeoutError("private"), "timeout", "environment"),
    ],
)
def test_an_exception_is_a_result_and_its_text_goes_only_to_the_log(
    build, say, caplog, make, error, code, kind
):
    reply = say(build({"ping": {}}, {"ping": make(error)}), "ping")
    failure = reply.results[0].error
    assert (reply.results[0].status, failure.code, failure.kind) == ("error", code, kind)
    assert failure.hint
    assert "private" not in str(reply.to_dict())
    assert "private" in caplog.text
    assert reply.trace_id in caplog.text


SCHEMA = {"type": "object", "required": ["total"], "properties": {"total": {"type": "string"}}}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"total": Decimal("1.50")}, None),
        ({"total": 98765}, 'data.total: the value is not of type "string"'),
        ({}, 'data: "total" is a required property'),
        (None, 'data: the value is not of type "object"'),
        ({"total": ["\ud800"]}, "the data cannot be checked against its schema"),
        (object(), "the object returned has no JSON form"),
    ],
)
def test_data_is_checked_in_its_json_form(build, data, message):
    dispatcher = build({"ping": {"dispatch": {"output": SCHEMA}}}, {"ping": lambda *_: data})
    result = dispatcher.call("ping")
    assert (result.error and result.error.message) == message
    assert result.data == (None if message else data)
    assert not message or (result.error.code, result.error.kind) == ("bad_output", "bug")


def test_a_generator_is_refused_since_it_would_run_outside_the_timeout(build):
    started = []

    def lazy(call, context):
        started.append(call)
        yield 1

    assert build({"ping": {}}, {"ping": lazy}).call("ping").error.code == "bad_output"
    assert started == []


def test_a_timeout_reports_an_unknown_outcome_and_nothing_is_retried(build, say, gate):
    slow = Recorder(lambda *_: gate.wait())
    dispatcher = build({"ping": {"dispatch": {"timeout": 0.05}}}, {"ping": slow})
    first = say(dispatcher, "ping", session="s", message_id="m")
    error = first.results[0].error
    assert (error.code, error.kind, error.outcome_unknown) == ("timeout", "environment", True)
    gate.set()
    assert say(dispatcher, "ping", session="s", message_id="m").results == first.results
    assert len(wait_until(lambda: slow.calls)) == 1


def test_an_async_handler_is_cancelled_at_its_timeout_and_cannot_overrule_it(build, say):
    began, cancelled = threading.Event(), threading.Event()

    async def stubborn(call, context):
        began.set()
        try:
            await asyncio.sleep(60)
        except asyncio.CancelledError:
            cancelled.set()
        return "late"

    policy = {"timeout": 0.05, "breaker": {"failures": 1000}}
    dispatcher = build({"ping": {"dispatch": policy}}, {"ping": stubborn})
    while not began.is_set():  # on a busy machine, the time may be up before it begins
        assert outcomes(say(dispatcher, "ping")) == ["timeout"]
    assert cancelled.wait(30)


def test_a_call_that_timed_out_before_it_began_never_begins(build, gate):
    began = []

    async def ping(call, context):
        began.append(call)

    skills = {"ping": {"dispatch": {"timeout": 0.02}}, "last": {}}
    dispatcher = build(skills, {"ping": ping, "last": async_echo})
    jobs.shared.running_loop().call_soon_threadsafe(gate.wait)  # blocks the loop
    assert dispatcher.call("ping").error.code == "timeout"
    gate.set()
    assert dispatcher.call("last").status == "ok"
    assert began == []


def test_the_breaker_opens_outlasts_a_reload_and_recovers(build, write_map):
    skills = {"ping": {"dispatch": {"breaker": {"failures": 2, "recovery": 30}}}, "news": {}}
    flaky = Recorder(lambda call, context: context.data(call, context))
    dispatcher = build(skills, {"ping": flaky, "news": echo})
    errors = [dispatcher.call("ping", data=how).error for how in (crash, echo, crash, crash, echo)]
    assert [e and e.code for e in errors] == ["crashed", None, "crashed", "crashed", "circuit_open"]
    assert dispatcher.call("news").status == "ok"
    write_map(skills | {"news": {"title": "News"}})
    assert dispatcher.router.reload()
    assert dispatcher.call("ping", data=echo).error.code == "circuit_open"
    assert len(flaky.calls) == 4
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("circuitbreaker.monotonic", lambda: time.monotonic() + 31)
        assert dispatcher.call("ping", data=echo).status == "ok"
    assert dispatcher.call("ping", data=echo).status == "ok"


def test_users_mistakes_do_not_open_the_breaker(build):
    dispatcher = build({"ping": {"dispatch": {"breaker": {"failures": 1}}}}, {"ping": refuse})
    assert [dispatcher.call("ping").error.code for _ in range(3)] == ["closed"] * 3


def test_calls_up_to_the_cap_run_at_once_and_the_next_is_refused(build, gate):
    inside = threading.Barrier(4)
    handler = Recorder(lambda *_: gate.is_set() or (inside.wait(5), gate.wait()))
    dispatcher = build({"ping": {"dispatch": {"max_concurrent": 3}}}, {"ping": handler})
    with ThreadPoolExecutor(3) as pool:
        running = [pool.submit(dispatcher.call, "ping") for _ in range(3)]
        inside.wait(5)
        refused = dispatcher.call("ping")
        gate.set()
    assert refused.error.code == "busy"
    assert [future.result().status for future in running] == ["ok"] * 3
    assert dispatcher.call("ping").status == "ok"


def test_a_hung_handler_keeps_its_seat(build, gate):
    policy = {"max_concurrent": 1, "timeout": 0.02}
    dispatcher = build({"ping": {"dispatch": policy}}, {"ping": lambda *_: gate.wait()})
    assert [dispatcher.call("ping").error.code for _ in range(2)] == ["timeout", "busy"]


def test_an_idle_worker_leaves(build, monkeypatch):
    monkeypatch.setattr(jobs, "_IDLE_SECONDS", 0.01)
    threads = []
    handler = {"ping": lambda *_: threads.append(threading.current_thread())}
    dispatcher = build({"ping": {}}, handler)
    dispatcher.call("ping")
    threads[0].join(5)
    assert not threads[0].is_alive()
    assert dispatcher.call("ping").status == "ok"


def test_middleware_of_both_kinds_wraps_every_call_in_order(build, say):
    events = []

    def outer(call, context, proceed):
        events.append(f"outer {call.skill}")
        result = proceed()
        events.append(f"{call.skill} {result.status}")
        return result

    async def inner(call, context, proceed):
        events.append(f"inner {call.skill}")
        return await proceed()

    handlers = {"ping": lambda call, context: context.call("news").status, "news": refuse}
    dispatcher = build({"ping": {}, "news": {}}, handlers, middleware=[outer, inner])
    assert say(dispatcher, "ping").results[0].data == "error"
    assert events == [
        "outer ping",
        "inner ping",
        "outer news",
        "inner news",
        "news error",
        "ping ok",
    ]


def deny(call, context, proceed):
    raise SkillError("slow down", code="rate_limited")


@pytest.mark.parametrize(
    ("layer", "outcome", "runs"),
    [
        (lambda call, context, proceed: Result(call, data="cached"), "ok", 0),
        (lambda call, context, proceed: Result(call, data=object()), "bad_output", 0),
        (deny, "rate_limited", 0),
        (lambda call, context, proceed: proceed() and proceed(), "ok", 1),
        (lambda call, context, proceed: None, "crashed", 0),
        (lambda call, context, proceed: 1 / 0, "crashed", 0),
    ],
)
def test_middleware_can_answer_or_refuse_but_not_run_a_call_twice(build, say, layer, outcome, runs):
    seen = Recorder()
    reply = say(build({"ping": {}}, {"ping": seen}, middleware=[layer]), "ping")
    assert (outcomes(reply), len(seen.calls)) == ([outcome], runs)


def test_a_failure_that_middleware_writes_is_vetted_like_a_handlers(build):
    def blame(call, context, proceed):
        error = Failure("blocked", "input", f"bad pin {call.slots['pin']}", slot="colour")
        return Result(call, "error", error=error)

    dispatcher = build({"unlock": {"slots": PIN}}, {"unlock": echo}, middleware=[blame])
    error = dispatcher.call("unlock", {"pin": "4821"}).error
    assert (error.message, error.slot) == ("bad pin ***", None)


def test_half_of_an_emoji_in_the_data_is_passed_on(build):
    dispatcher = build({"ping": {}}, {"ping": lambda *_: {"note": "hi \ud83d"}})
    reply = dispatcher.handle("ping", session="s", message_id="m")
    assert reply.to_dict()["results"][0]["data"] == {"note": "hi \ud83d"}
