import asyncio
import json
import subprocess
import sys
import threading
from contextvars import ContextVar
from datetime import date

import pytest

from lingbot_map import InputError, StoreError
from lingbot_map.dispatch import SkillError, User
from tests.dispatch.support import ORDER, Recorder, async_echo, crash, echo, outcomes, refuse


class AsyncObject:
    async def __call__(self, call, context):
        return call.slots


@pytest.mark.parametrize(
    "handler", [echo, async_echo, Recorder(), AsyncObject(), lambda *both: async_echo(*both)]
)
def test_every_kind_of_handler_runs_from_either_way_in(build, say, handler):
    dispatcher = build({"status": {"slots": ORDER}}, {"status": handler})
    asked = say(dispatcher, "status", session="s")
    assert (asked.results, asked.prompt.slot) == ([], "order_id")
    reply = say(dispatcher, "12345", session="s")
    (result,) = reply.results
    assert (result.status, result.data, result.error) == ("ok", {"order_id": "12345"}, None)
    assert reply.prompt is None


def test_a_handler_gets_what_the_host_gave(build, say):
    seen, database = Recorder(), object()
    dispatcher = build({"ping": {}}, {"ping": seen})
    reply = say(dispatcher, "ping", session=7, user=User(42, ["vip"]), data=database, trace_id="t")
    (context,) = seen.contexts
    assert (context.user.id, context.user.labels, context.session) == ("42", {"vip"}, "7")
    assert context.data is database
    assert context.trace_id == reply.trace_id == "t"
    assert 0 < context.time_left <= 30


def test_a_reply_is_the_turns_json_and_more(build):
    dispatcher = build({"ping": {}}, {"ping": lambda call, context: {"day": date(2027, 1, 3)}})
    reply = dispatcher.handle("ping")
    assert json.loads(json.dumps(reply.to_dict())) == reply.turn.to_dict() | {
        "results": [
            {
                "call_id": reply.turn.calls[0].id,
                "skill": "ping",
                "status": "ok",
                "data": {"day": "2027-01-03"},
                "error": None,
                "version": None,
            }
        ],
        "trace_id": reply.trace_id,
        "tokens": {"prompt": 0, "completion": 0},
    }
    assert dispatcher.handle("ping").trace_id != reply.trace_id


def test_calls_after_a_failed_one_are_skipped(build, say):
    later = Recorder()
    skills = {"weather": {}, "balance": {}, "news": {}}
    dispatcher = build(skills, {"weather": echo, "balance": refuse, "news": later})
    reply = say(dispatcher, "weather, then balance, then news", session="s")
    assert [result.status for result in reply.results] == ["ok", "error", "skipped"]
    assert outcomes(reply) == ["ok", "closed", "earlier_failure"]
    assert later.calls == []


@pytest.mark.parametrize(("handler", "follows"), [(echo, ["ok"]), (refuse, []), (crash, [])])
def test_only_a_call_that_worked_opens_what_comes_after_it(build, say, handler, follows):
    skills = {"weather": {}, "details": {"after": ["weather"]}}
    dispatcher = build(skills, {"weather": handler, "details": echo})
    say(dispatcher, "weather", session="s")
    assert outcomes(say(dispatcher, "details", session="s")) == follows


def test_a_question_that_followed_a_failed_call_is_withdrawn(build, say):
    dispatcher = build(
        {"weather": {}, "status": {"slots": ORDER}}, {"weather": refuse, "status": echo}
    )
    reply = say(dispatcher, "weather, then status", session="s")
    assert (outcomes(reply), reply.prompt) == (["closed"], None)
    assert say(dispatcher, "12345", session="s").results == []


def test_an_interrupted_form_goes_on_after_the_interruption_fails(build, say):
    dispatcher = build(
        {"weather": {}, "status": {"slots": ORDER}}, {"weather": refuse, "status": echo}
    )
    say(dispatcher, "status", session="s")
    assert say(dispatcher, "weather", session="s").prompt.slot == "order_id"
    assert outcomes(say(dispatcher, "12345", session="s")) == ["ok"]


def only_12345(call, context):
    if call.slots["order_id"] != "12345":
        raise SkillError("no such order", code="not_found", hint="See the email.", slot="order_id")
    return call.slots


def test_a_rejected_value_is_asked_for_again_and_the_others_are_kept(build, say):
    slots = {"city": {"type": "city", "required": True}} | ORDER
    dispatcher = build({"status": {"slots": slots}}, {"status": only_12345})
    for text in ("status", "Paris"):
        say(dispatcher, text, session="s")
    reply = say(dispatcher, "99999", session="s")
    error = reply.results[0].error
    assert (error.code, error.kind, error.hint) == ("not_found", "input", "See the email.")
    assert (reply.prompt.kind, reply.prompt.slot) == ("ask", "order_id")
    assert reply.to_dict()["state"] == {"active_node": "status", "pending_edge": "slot"}
    data = say(dispatcher, "12345", session="s").results[0].data
    assert data == {"city": "Paris", "order_id": "12345"}


def test_rejected_values_use_up_the_attempts(build):
    dispatcher = build({"status": {"slots": ORDER}}, {"status": only_12345})
    dispatcher.handle("status", session="s")
    kinds = [dispatcher.handle(f"9999{n}", session="s").prompt.kind for n in range(3)]
    assert kinds == ["ask", "ask", "fallback"]


def test_rejecting_a_slot_that_the_skill_lacks_asks_nothing(build):
    def reject(call, context):
        raise SkillError("no", slot="colour")

    reply = build({"ping": {}}, {"ping": reject}).handle("ping", session="s")
    assert (outcomes(reply), reply.results[0].error.slot, reply.prompt) == (
        ["rejected"],
        None,
        None,
    )


def test_a_skill_that_names_no_handler_is_left_to_the_host(build):
    skills = {"weather": {"handler": None}, "news": {"handler": None}}
    reply = build(skills, {"news": echo}).handle("weather, then news")
    assert outcomes(reply) == ["no_handler", "ok"]
    assert reply.results[0].status == "skipped"


def test_results_reach_the_host_when_the_store_fails_afterwards(build, monkeypatch, caplog):
    def break_store(call, context):
        def down(*arguments):
            raise StoreError("the store is down")

        monkeypatch.setattr(dispatcher.router.store, "swap", down)
        return {"order_id": "12345"}

    skills = {"weather": {"dispatch": {"remember": ["order_id"]}}, "news": {}}
    dispatcher = build(skills, {"weather": break_store, "news": refuse})
    reply = dispatcher.handle("weather, then news", session="s", message_id="m")
    assert outcomes(reply) == ["ok", "closed"]
    assert caplog.text.count("the store is down") == 3


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"sesion": "s"}, "unknown option 'sesion'"),
        ({"user": {"id": "x"}}, "the user's id must be text"),
        ({"user": ""}, "the user's id is empty"),
        ({"allowed": "ping"}, "allowed must be a list"),
        ({"versions": {"ping": "v9"}}, "no version 'v9' of 'ping'"),
        ({"versions": "v9"}, "versions must map"),
        ({"message_id": "m"}, "needs a session"),
    ],
)
def test_bad_options_are_refused_before_anything_runs(build, say, options, complaint):
    seen = Recorder()
    with pytest.raises(InputError, match=complaint):
        say(build({"ping": {}}, {"ping": seen}), "ping", **options)
    assert seen.calls == []


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        ({"env": "TOKEN"}, "env must be a list"),
        ({"middleware": echo}, "middleware must be a list"),
        ({"middleware": [echo]}, r"middleware must take \(call, context, proceed\)"),
        ({"judge": "a-model"}, "take a LanguageModel"),
    ],
)
def test_a_bad_set_up_is_refused_at_start(build, setup, complaint):
    with pytest.raises(InputError, match=complaint):
        build({"ping": {}}, {"ping": echo}, **setup)


def test_bad_labels_and_kinds_are_refused():
    for labels in ("admin", None):
        with pytest.raises(InputError, match="labels must be a list"):
            User("a", labels)
    with pytest.raises(InputError, match="kind must be"):
        SkillError("no", kind="fatal")


def test_ahandle_leaves_the_loop_free_while_sync_code_runs(build, gate):
    def waits(call, context, proceed=None):
        entered.set()
        assert gate.wait(30)
        gate.clear()
        return proceed() if proceed else "done"

    async def main():
        turn = asyncio.ensure_future(dispatcher.ahandle("ping"))
        for _ in ("middleware", "handler"):
            assert await asyncio.to_thread(entered.wait, 5)
            entered.clear()
            gate.set()
        return await turn

    entered = threading.Event()
    dispatcher = build({"ping": {}}, {"ping": waits}, middleware=[waits])
    assert asyncio.run(main()).results[0].data == "done"


def test_async_handlers_run_on_the_callers_loop_even_through_sync_ones(build):
    async def inner(call, context):
        return context.data is asyncio.get_running_loop()

    handlers = {"inner": inner, "outer": lambda call, context: context.call("inner").unwrap()}
    dispatcher = build({"inner": {}, "outer": {}}, handlers)

    async def main():
        return await dispatcher.ahandle("outer", data=asyncio.get_running_loop())

    assert asyncio.run(main()).results[0].data is True


def test_handle_works_inside_a_running_loop_as_in_a_notebook(build):
    async def main():
        return build({"ping": {}}, {"ping": async_echo}).handle("ping")

    assert outcomes(asyncio.run(main())) == ["ok"]


def test_a_cancelled_caller_leaves_no_turn_half_done(build):
    async def main():
        started, go_on, finished = asyncio.Event(), asyncio.Event(), asyncio.Event()

        async def first(call, context):
            started.set()
            await go_on.wait()

        async def second(call, context):
            finished.set()

        dispatcher = build({"weather": {}, "news": {}}, {"weather": first, "news": second})
        turn = asyncio.ensure_future(dispatcher.ahandle("weather, then news"))
        await started.wait()
        turn.cancel()
        go_on.set()
        await asyncio.wait_for(finished.wait(), 5)
        return turn.cancelled()

    assert asyncio.run(main())


@pytest.mark.parametrize("is_async", [False, True])
def test_context_variables_reach_the_handler(build, say, is_async):
    variable = ContextVar("request")
    variable.set("r-1")

    async def async_read(call, context):
        return variable.get()

    handler = async_read if is_async else lambda call, context: variable.get()
    assert say(build({"ping": {}}, {"ping": handler}), "ping").results[0].data == "r-1"


PROGRAM = """
import os, threading
from lingbot_map import Router
from lingbot_map.dispatch import Dispatcher

async def pid(call, context):
    return os.getpid()

skills = {n: {"aliases": [n], "dispatch": {"timeout": 5}} for n in ("sync", "loop")}
skills["hang"] = {"aliases": ["hang"], "dispatch": {"timeout": 0.01}}
router = Router.from_dict({"settings": {"encoder": "none"}, "skills": skills})
dispatcher = Dispatcher(router, {
    "sync": lambda *_: os.getpid(), "loop": pid, "hang": lambda *_: threading.Event().wait()
})
works = lambda: all(dispatcher.call(n).data == os.getpid() for n in ("sync", "loop"))
assert works()
if hasattr(os, "fork"):
    if (child := os.fork()) == 0:
        os._exit(not works())
    assert os.waitpid(child, 0)[1] == 0
assert dispatcher.call("hang").error.code == "timeout"
"""


def test_it_works_after_a_fork_and_a_hung_handler_does_not_hold_up_exit():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr
