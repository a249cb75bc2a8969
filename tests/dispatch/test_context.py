import asyncio
import threading

import pytest

from lingbot_map import InputError
from lingbot_map.dispatch.runner import MAX_DEPTH
from tests.dispatch.support import ORDER, Recorder, async_echo, echo, outcomes

SKILLS = {"outer": {}, "status": {"slots": ORDER}}
NUMBERS = ("11111", "22222")


def test_a_nested_call_has_the_same_user_and_trace_and_its_own_id(build, say):
    def outer(call, context):
        return context.call("status", {"order_id": 12345}).unwrap()

    inner = Recorder()
    reply = say(build(SKILLS, {"outer": outer, "status": inner}), "outer", user="u")
    assert reply.results[0].data == {"order_id": "12345"}
    assert (inner.contexts[0].trace_id, inner.contexts[0].user.id) == (reply.trace_id, "u")
    assert inner.calls[0].id != reply.results[0].call.id


def gathers(call, context):
    return [r.unwrap() for r in context.gather(*(("status", {"order_id": n}) for n in NUMBERS))]


async def async_gathers(call, context):
    calls = (context.acall("status", {"order_id": n}) for n in NUMBERS)
    return [result.unwrap() for result in await asyncio.gather(*calls)]


@pytest.mark.parametrize("outer", [gathers, async_gathers])
def test_calls_can_run_together(build, say, outer):
    both = threading.Barrier(2)

    def status(call, context):
        both.wait(5)
        return call.slots["order_id"]

    reply = say(build(SKILLS, {"outer": outer, "status": status}), "outer")
    assert reply.results[0].data == list(NUMBERS)


@pytest.mark.parametrize("through", ["context", "dispatcher"])
def test_nesting_stops_at_the_limit(build, through):
    def again(call, context):
        return (context if through == "context" else dispatcher).call("outer").unwrap()

    seen = Recorder(again)
    dispatcher = build({"outer": {}}, {"outer": seen})
    assert dispatcher.call("outer").error.code == "too_deep"
    assert len(seen.calls) == MAX_DEPTH + 1
    assert len({context.trace_id for context in seen.contexts}) == 1


def test_a_handler_that_has_timed_out_starts_nothing_more(build, gate):
    inner, late, done = Recorder(), [], threading.Event()

    def outer(call, context):
        gate.wait()
        late.append(context.call("status", {"order_id": "12345"}))
        done.set()

    skills = SKILLS | {"outer": {"dispatch": {"timeout": 0.02}}}
    assert build(skills, {"outer": outer, "status": inner}).call("outer").error.code == "timeout"
    gate.set()
    assert done.wait(5)
    assert (late[0].status, inner.calls) == ("skipped", [])


def test_a_blocking_call_in_an_async_handler_fails_and_does_not_hang(build, say, caplog):
    async def outer(call, context):
        return context.call("status", {"order_id": "12345"})

    reply = say(build(SKILLS, {"outer": outer, "status": async_echo}), "outer")
    assert outcomes(reply) == ["crashed"]
    assert "await acall" in caplog.text


def test_a_mistake_in_a_gathered_call_is_raised_in_the_handler(build, caplog):
    handlers = {"outer": lambda call, context: context.gather(("status", "12345")), "status": echo}
    assert build(SKILLS, handlers).call("outer").error.code == "crashed"
    assert "its slots as a mapping" in caplog.text


def test_acall_runs_a_skill_by_name(build):
    dispatcher = build(SKILLS, {"outer": echo, "status": echo})
    assert asyncio.run(dispatcher.acall("status", {"order_id": "12345"})).status == "ok"
    assert dispatcher.call("nothing").error.code == "unknown_skill"
    with pytest.raises(InputError, match="its slots as a mapping"):
        dispatcher.call("status", ["12345"])
