import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from lingbot_map import InputError
from lingbot_map.dispatch import SkillError, ledger
from tests.dispatch.support import ORDER, PIN, Recorder, outcomes

MESSAGE = {"session": "s", "message_id": "m", "user": "u"}


@pytest.fixture
def pair(store_url, build):
    """Two dispatchers on one store, as two processes would be."""

    def make(skills, handlers):
        first = build(skills, handlers, store_url)
        shared = first.router.store if store_url == "memory://" else store_url
        return first, build(skills, handlers, shared)

    return make


def test_a_repeated_message_gets_the_same_results_and_runs_nothing(pair, say):
    seen = Recorder(lambda call, context: {"n": len(seen.calls)})
    first, second = pair({"weather": {}, "news": {}}, {"weather": seen, "news": seen})
    replies = [say(d, "weather, then news", **MESSAGE) for d in (first, second, first)]
    assert [result.data for result in replies[0].results] == [{"n": 1}, {"n": 2}]
    assert replies[0].results == replies[1].results == replies[2].results
    assert len(seen.calls) == 2


def test_a_repeat_of_a_rejected_value_asks_again_and_costs_no_attempt(pair):
    def reject(call, context):
        raise SkillError("no", slot="order_id")

    first, second = pair({"status": {"slots": ORDER}}, {"status": reject})
    first.handle("status", session="s")
    replies = [d.handle("12345", trace_id="t", **MESSAGE) for d in (first, second, second, first)]
    assert all(reply.to_dict() == replies[0].to_dict() for reply in replies)
    assert first.handle("23456", session="s").prompt.kind == "ask"


def test_repeats_that_arrive_during_the_run_wait_for_its_result(pair, say, gate):
    seen = Recorder(lambda *_: gate.wait())
    dispatchers = pair({"ping": {}}, {"ping": seen}) * 3
    with ThreadPoolExecutor(6) as pool:
        futures = [pool.submit(say, d, "ping", **MESSAGE) for d in dispatchers]
        threading.Timer(0.15, gate.set).start()
    assert [outcomes(future.result()) for future in futures] == [["ok"]] * 6
    assert len(seen.calls) == 1


def test_after_a_process_died_in_a_call_its_outcome_is_unknown(pair, monkeypatch):
    def dies(call, context, proceed):
        proceed()
        raise KeyboardInterrupt

    monkeypatch.setattr(ledger, "_GRACE_SECONDS", -30)
    seen = Recorder()
    first, second = pair({"ping": {}}, {"ping": seen})
    with pytest.raises(KeyboardInterrupt):
        type(first)(first.router, {"ping": seen}, middleware=[dies]).handle("ping", **MESSAGE)
    error = second.handle("ping", **MESSAGE).results[0].error
    assert (error.code, error.outcome_unknown, len(seen.calls)) == ("no_answer", True, 1)


def test_another_user_cannot_collect_the_results(build):
    seen = Recorder(lambda *_: "private")
    dispatcher = build({"ping": {}}, {"ping": seen})
    dispatcher.handle("ping", **MESSAGE)
    reply = dispatcher.handle("ping", **MESSAGE | {"user": "other"})
    assert (outcomes(reply), reply.results[0].data, len(seen.calls)) == (["denied"], None, 1)


def test_a_key_makes_a_call_by_name_run_once_for_each_user_and_skill(pair):
    seen = Recorder(lambda *_: len(seen.calls))
    first, second = pair({"ping": {}, "news": {}}, {"ping": seen, "news": seen})
    results = [
        first.call("ping", key="k", user="a"),
        second.call("ping", key="k", user="a"),
        second.call("ping", key="k", user="b"),
        second.call("news", key="k", user="a"),
        second.call("ping", key=2, user="a"),
    ]
    assert [result.data for result in results] == [1, 1, 2, 3, 4]
    assert results[0].call.id == results[1].call.id


def test_a_key_is_not_spent_by_a_call_that_never_started(build):
    dispatcher = build({"status": {"slots": ORDER}}, {"status": Recorder()})
    assert dispatcher.call("status", key="k").error.code == "bad_slot"
    with pytest.raises(InputError, match="timezone"):
        dispatcher.call("status", {"order_id": "12345"}, key="k", timezone="Nowhere")
    assert dispatcher.call("status", {"order_id": "12345"}, key="k").status == "ok"


def test_the_long_lived_record_of_a_key_holds_no_sensitive_value(build):
    dispatcher = build({"unlock": {"slots": PIN}}, {"unlock": Recorder()})
    data = [dispatcher.call("unlock", {"pin": "4821"}, key="k").data for _ in range(2)]
    assert data == [{"pin": "4821"}, {"pin": "***"}]
