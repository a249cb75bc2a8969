import json
import os
import signal
import subprocess
import sys
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import InputError, MapError, Router, StoreError
from lingbot_map.runtime import sessions
from lingbot_map.runtime.sessions import MAX_ID_LENGTH, store_key
from lingbot_map.runtime.stores import Change
from tests.runtime.support import PIN, SHOP, forks, in_processes, in_threads, skills_of

shared_stores = pytest.mark.parametrize("store_url", ["sqlite", "redis"], indirect=True)
one_store = pytest.mark.parametrize("store_url", ["memory"], indirect=True)


class Meddling:
    """A real store, with something that happens between a turn's read and its write."""

    def __init__(self, store, meddle):
        self.get, self._swap, self._meddle = store.get, store.swap, meddle

    def swap(self, changes):
        self._meddle()
        return self._swap(changes)


@pytest.fixture
def router(shop, store_url):
    with Router.load(shop, store=store_url) as loaded:
        yield loaded


def test_sessions_are_kept_apart(router):
    for session in ("ann", 7):
        router.route("ship a parcel", session=session)
    router.route("Paris", session="ann")
    router.route("Oslo", session="7")
    assert router.route("2031-05-06", session=7).calls[0].slots["city"] == "Oslo"
    [call] = router.route("2031-05-07", session="ann").calls
    assert call.slots == {"city": "Paris", "day": date(2031, 5, 7)}


def test_any_earlier_message_may_be_repeated_and_moves_nothing(router):
    texts = ["ship a parcel", "Paris", "2031-05-06", "pay a bill", "50"]
    turns = [router.route(text, session="s", message_id=n) for n, text in enumerate(texts)]
    assert [router.route(text, session="s", message_id=n) for n, text in enumerate(texts)] == turns
    assert router.route("yes", session="s").calls[0].slots == {"amount": 50}
    assert (router.stats()["calls"], router.stats()["repeats"]) == ({"pay": 1, "ship": 1}, 5)


def test_a_repeat_is_untouched_by_the_host_and_by_other_sessions(router):
    first = router.route("opening hours", session="a", message_id="1")
    call_id = first.calls.pop().id
    assert router.route("opening hours", session="a", message_id="1").calls[0].id == call_id
    assert router.route("opening hours", session="b", message_id="1").calls[0].id != call_id


def test_a_secret_leaves_the_store_within_context_ttl(shop, store, monkeypatch):
    written, swap = [], store.swap
    monkeypatch.setattr(store, "swap", lambda changes: written.extend(changes) or swap(changes))
    shop.write_text(SHOP.replace("name: shop,", "name: shop, context_ttl: 77,"))
    router = Router.load(shop, store=store)
    for number, text in enumerate(["unlock my card", PIN, "Oslo"]):
        turn = router.route(text, session="s", message_id=number)
    assert turn.calls[0].slots["pin"] == PIN
    kept = {change.key: change for change in written}.values()
    texts = [(c.value if isinstance(c.value, str) else c.value.to_json(), c.ttl) for c in kept]
    assert {ttl for text, ttl in texts if PIN in text} == {77}


def race_for_one_call(router, at_once):
    for session in range(5):
        router.route("ship a parcel", session=session)
        found = at_once(
            lambda s=session: router.route("Paris", session=s).calls,
            lambda s=session: router.route("2031-05-06", session=s).calls,
        )
        [call] = [call for calls in found for call in calls]
        assert call.slots == {"city": "Paris", "day": date(2031, 5, 6)}


def test_two_messages_at_once_both_count(router):
    race_for_one_call(router, in_threads)


@forks
@shared_stores
def test_two_messages_from_two_processes_both_count(router):
    race_for_one_call(router, in_processes)


def test_a_turn_that_is_overtaken_starts_again(shop, store):
    plain = Router.load(shop, store=Meddling(store, lambda: None))
    waiting = ["yes"]
    won = []

    def overtake():
        if waiting:
            won.append(plain.route(waiting.pop(), session="s"))

    plain.route("pay a bill", session="s")
    plain.route("50", session="s")
    lost = Router.load(shop, store=Meddling(store, overtake)).route("yes", session="s")
    assert (skills_of(won[0]), skills_of(lost)) == (["pay"], [])


def test_one_message_delivered_many_times_at_once_gives_one_call(router):
    turns = in_threads(*[lambda: router.route("opening hours", session="s", message_id="m")] * 6)
    assert len({turn.calls[0].id for turn in turns}) == 1
    assert router.stats()["turns"] == 1


@one_store
def test_endless_contention_is_an_error(shop, store, monkeypatch):
    monkeypatch.setattr(sessions, "MAX_ATTEMPTS", 3)
    rival = Router.load(shop, store=Meddling(store, lambda: None))
    busy = Meddling(store, lambda: rival.route("opening hours", session="s"))
    with pytest.raises(StoreError, match="3 times"):
        Router.load(shop, store=busy).route("opening hours", session="s")


def test_no_call_is_given_unless_the_state_is_saved(shop, redis_server):
    import redis

    with (
        Router.load(shop, store=redis_server.url) as router,
        redis.from_url(redis_server.url) as db,
    ):
        router.route("pay a bill", session="s")
        router.route("50", session="s")
        db.config_set("min-replicas-to-write", 1)
        with pytest.raises(StoreError):
            router.route("yes", session="s", message_id="m")
        with pytest.raises(StoreError):
            router.check_store()
        assert (router.stats()["calls"], router.stats()["store_errors"]) == ({}, 1)
        db.config_set("min-replicas-to-write", 0)
        assert skills_of(router.route("yes", session="s", message_id="m")) == ["pay"]
        assert all(key.startswith(b"lingbot:shop:") and db.ttl(key) > 0 for key in db.scan_iter())


def test_redis_needs_a_name_now_and_after_each_reload(shop, redis_server):
    with Router.load(shop, store=redis_server.url) as router:
        shop.write_text(SHOP.replace("name: shop,", ""))
        assert not router.reload()
        assert "settings.name" in str(router.last_error)
    with pytest.raises(MapError, match=r"settings\.name"):
        Router.load(shop, store=redis_server.url)


def test_maps_in_one_store_are_kept_apart(shop, store):
    Router.load(shop, store=store).route("pay a bill", session="s")
    shop.write_text(SHOP.replace("name: shop", "name: other"))
    assert Router.load(shop, store=store).route("50", session="s").prompt.kind == "fallback"


def test_sqlite_keeps_a_session_through_kill_9(shop, tmp_path):
    url = f"sqlite:///{tmp_path}/s.db"
    script = f"""
import os, lingbot_map
router = lingbot_map.Router.load({os.fspath(shop)!r}, store={url!r})
router.route("pay a bill", session="s")
router.route("50", session="s")
os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    with Router.load(shop, store=url) as router:
        assert router.route("yes", session="s").calls[0].slots == {"amount": 50}


@shared_stores
def test_state_of_format_1_is_read(router):
    text = (Path(__file__).parent / "state-format-1.json").read_text()
    router.store.swap([Change("lingbot:shop:session:s", None, text, 60)])
    turn = router.route("2031-05-06", session="s", now=datetime(2027, 1, 6, 10, 1, tzinfo=UTC))
    assert turn.calls[0].slots == {"city": "Paris", "day": date(2031, 5, 6)}


@shared_stores
@pytest.mark.parametrize(
    "text", [json.dumps({"format": 2}), json.dumps({"format": 1, "forms": 3}), "", "{"]
)
def test_newer_or_damaged_state_is_never_overwritten(router, text):
    key = router.store_key("session", "s")
    router.store.swap([Change(key, None, text, 60)])
    with pytest.raises(StoreError, match="left as it is"):
        router.route("opening hours", session="s")
    assert router.store.get(key) == text


def test_a_damaged_reply_is_not_taken_for_a_new_message(router):
    router.store.swap([Change(router.store_key("reply", "s", "m"), None, "{}", 60)])
    with pytest.raises(StoreError, match="message_id"):
        router.route("opening hours", session="s", message_id="m")


def test_ending_a_session(router):
    router.route("pay a bill", session="s")
    assert [router.end_session("s"), router.end_session("s")] == [True, False]
    assert router.route("50", session="s").prompt.kind == "fallback"


@one_store
@pytest.mark.parametrize("bad", ["", " ", "x" * (MAX_ID_LENGTH + 1), 1.5, True, b"s"])
def test_bad_ids_are_refused(router, bad):
    assert router.route("opening hours", session="x" * MAX_ID_LENGTH).calls
    with pytest.raises(InputError, match="session"):
        router.route("opening hours", session=bad)
    with pytest.raises(InputError, match="message_id"):
        router.route("opening hours", session="s", message_id=bad)


@given(st.lists(st.lists(st.text(":%3A", min_size=1), min_size=3, max_size=4), unique_by=tuple))
def test_different_parts_give_different_keys(lists):
    assert len({store_key(*parts) for parts in lists}) == len(lists)
