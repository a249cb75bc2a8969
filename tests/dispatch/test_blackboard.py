from datetime import datetime, timedelta

import pytest

from lingbot_map.dispatch import SkillError
from tests.dispatch.support import ORDER, PIN, echo, outcomes

NOW = datetime(2027, 1, 6, 10)
SKILLS = {
    "latest": {"dispatch": {"remember": ["order_id"], "remember_for": 60}},
    "track": {"slots": ORDER, "dispatch": {"recall": ["order_id"]}},
    "refund": {"slots": ORDER},
}
ALICE = {"session": "s", "user": "alice", "now": NOW}


def latest(call, context):
    if context.data is None:
        raise SkillError("no orders")
    return {"order_id": context.data, "address": "private"}


@pytest.fixture
def shop(store_url, build):
    dispatcher = build(SKILLS, {"latest": latest, "track": echo, "refund": echo}, store_url)
    dispatcher.handle("latest", data="11111", **ALICE)
    return dispatcher


def test_an_output_fills_a_later_slot_only_where_the_map_says_so(shop, say):
    assert say(shop, "track", **ALICE).results[0].data == {"order_id": "11111"}
    assert shop.call("track", **ALICE).data == {"order_id": "11111"}
    assert say(shop, "refund", **ALICE).prompt.slot == "order_id"
    assert "private" not in shop.router.store.get(shop.router.store_key("blackboard", "s"))


def test_the_users_own_value_wins(shop):
    assert shop.handle("track 22222", **ALICE).results[0].data == {"order_id": "22222"}


@pytest.mark.parametrize(
    "change",
    [
        {"session": "other"},
        {"session": None},
        {"user": "bob"},
        {"now": NOW + timedelta(seconds=61)},
    ],
)
def test_it_is_for_one_user_in_one_session_for_a_while(shop, change):
    assert shop.handle("track", **ALICE | change).prompt.slot == "order_id"


@pytest.mark.parametrize("data", [None, "no order number"])
def test_a_failed_call_or_a_value_that_does_not_fit_leaves_nothing_to_recall(shop, data):
    shop.handle("latest", data=data, **ALICE)
    assert shop.handle("track", **ALICE).prompt.slot == "order_id"


def test_ending_the_session_erases_it(shop):
    assert shop.end_session("s")
    assert shop.handle("track", **ALICE).prompt.slot == "order_id"


def test_a_later_call_of_the_same_message_gets_the_new_value(shop, say):
    reply = say(shop, "latest, then track", data="33333", **ALICE)
    assert reply.results[1].data == {"order_id": "33333"}
    reply = say(shop, "latest, then track 22222", data="44444", **ALICE)
    assert reply.results[1].data == {"order_id": "22222"}
    reply = say(shop, "latest, then track", data="no order number", **ALICE)
    assert (outcomes(reply), reply.prompt.slot) == (["ok", "bad_slot"], "order_id")


def test_the_hosts_known_values_still_count(shop):
    known = {"refund": {"order_id": "55555"}}
    assert shop.handle("refund", known=known, **ALICE).results[0].data == known["refund"]
    assert known == {"refund": {"order_id": "55555"}}


def test_a_secret_is_not_kept_under_another_name(build):
    skills = {"unlock": {"slots": PIN, "dispatch": {"remember": ["code"]}}}
    dispatcher = build(skills, {"unlock": lambda call, context: {"code": call.slots["pin"]}})
    assert dispatcher.call("unlock", {"pin": "4821"}, session="s").status == "ok"
    assert dispatcher.router.store.get(dispatcher.router.store_key("blackboard", "s")) is None
