import asyncio
import subprocess
import sys
import threading
from datetime import date
from pathlib import Path
from uuid import UUID

import pytest
import yaml

from lingbot_map import InputError, MapError, Router
from lingbot_map.dialogue.options import MAX_MESSAGE_LENGTH
from lingbot_map.runtime.stores import MemoryStore
from tests.runtime.support import SHOP, in_threads, skills_of

DATA = yaml.safe_load(SHOP)


@pytest.fixture
def router():
    with Router.from_dict(DATA) as loaded:
        yield loaded


def test_only_a_session_is_remembered(router):
    router.route("pay a bill")
    assert router.route("50").prompt.kind == "fallback"
    router.route("pay a bill", session="s")
    assert router.route("50", session="s").prompt.text == "Pay 50?"
    with pytest.raises(InputError, match="needs a session"):
        router.route("yes", message_id="m")


def test_step_takes_a_state_in_any_form(router):
    state = router.step(router.step(None, "ship a parcel").state, "Oslo").state
    for form in (state, state.to_dict(), state.to_json()):
        [call] = router.step(form, "2031-05-06").calls
        assert call.slots == {"city": "Oslo", "day": date(2031, 5, 6)}
    with pytest.raises(InputError, match="no state"):
        router.step(3, "Oslo")


def test_a_message_past_the_limit_leaves_the_state(router):
    router.route("pay a bill", session="s")
    with pytest.raises(InputError, match=r"4,?000"):
        router.route("x" * (MAX_MESSAGE_LENGTH + 1), session="s")
    assert router.route("50", session="s").prompt.kind == "confirm"


@pytest.mark.parametrize(
    "use",
    [
        lambda router: router.route("hi", alowed=[]),
        lambda router: router.step(None, "hi", session="s"),
        lambda router: router.match("hi", alowed=[]),
        lambda router: router.explain("hi", alowed=[]),
        lambda router: router.report_failure(router.route("opening hours").calls[0], alowed=[]),
        lambda router: Router.from_dict(DATA, stor="memory://"),
    ],
)
def test_an_unknown_option_is_an_error(router, use):
    with pytest.raises(InputError, match="unknown option"):
        use(router)


@pytest.mark.parametrize(
    ("use", "complaint"),
    [
        (lambda: Router.load(DATA), "load takes a path, not dict"),
        (lambda: Router.from_dict("shop.yaml"), "from_dict takes a mapping, not str"),
        (lambda: Router.from_dict(DATA, store=Path("sessions.db")), "sqlite:///PATH"),
        (lambda: Router.from_dict(DATA, store={}), "the store must be"),
        (lambda: Router.from_dict(DATA).match_many(None), "list of texts"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused_at_once(use, complaint):
    with pytest.raises(InputError, match=complaint):
        use()


def test_a_uuid_is_the_same_id_as_its_text(router):
    name = UUID(int=7)
    first = router.route("opening hours", session=name, message_id=name)
    assert router.route("opening hours", session=str(name), message_id=str(name)) == first
    assert router.end_session(name)


@pytest.mark.parametrize("option", ["allowed", "candidates"])
def test_an_option_given_as_a_generator_holds_for_every_text(router, option):
    first, second = router.match_many(["opening hours"] * 2, **{option: iter(["hours"])})
    assert first == second != []


def test_several_skills_are_added_together_or_not_at_all(router):
    skills = {"more": {"aliases": ["more"], "after": ["joke"]}, "joke": {"aliases": ["joke"]}}
    with pytest.raises(MapError):
        router.add_skills(skills | {"bad": {}})
    assert "joke" not in router.skills
    router.add_skills(skills)
    assert router.graph.has_edge("joke", "more")


def test_match_ranks_with_no_state(router):
    texts = ["opening hours", "I would ship this parcel", ""]
    assert router.match_many(iter(texts), limit=2) == [router.match(t, limit=2) for t in texts]
    [best] = router.match("opening hours", limit=1)
    assert (best.skill, best.confidence) == ("hours", 1)
    assert router.explain("opening hours").candidates[0].skill == "hours"
    assert router.match("opening hours", allowed=[]) == []
    with pytest.raises(InputError, match="limit"):
        router.match("hi", limit=0)
    with pytest.raises(InputError, match="list of texts"):
        router.match_many("hi")


def test_a_failed_call_asks_for_its_slot_again(router):
    for text in ("ship a parcel", "Oslo", "2031-05-06"):
        turn = router.route(text, session="s")
    assert router.report_failure(turn.calls[0], slot="city").prompt.slot == "city"
    assert router.report_failure(turn.calls[0], session="s", slot="city").prompt.slot == "city"
    [call] = router.route("Paris", session="s").calls
    assert call.slots == {"city": "Paris", "day": date(2031, 5, 6)}


def test_the_graph_follows_the_map(router):
    assert router.graph is router.graph
    assert not router.graph.has_node("joke")
    router.add_skill("joke", {"aliases": ["tell a joke"]})
    assert router.graph.has_edge("entry", "joke")
    assert router.compiled.version == router.map.version == router.route("hi").map_version


def test_from_dict_keeps_its_own_copy():
    data = yaml.safe_load(SHOP)
    router = Router.from_dict(data)
    del data["skills"]["hours"]
    assert not router.reload()
    assert "hours" in router.skills


def test_a_hosts_store_stays_open():
    store = MemoryStore()
    with Router.from_dict(DATA, store=store) as router:
        router.route("pay a bill", session="s")
    assert Router.from_dict(DATA, store=store).route("50", session="s").prompt.kind == "confirm"
    store.close()


def test_two_sessions_are_matched_at_the_same_time():
    both_inside = threading.Barrier(2, timeout=10)

    def layer(text):
        both_inside.wait()
        return {"hours": 0.95}

    router = Router.from_dict(DATA, layers={"slow": layer})
    turns = in_threads(
        *(lambda s=s: router.route(f"are you there {s}", session=s) for s in ("ann", "bob"))
    )
    assert list(map(skills_of, turns)) == [["hours"]] * 2


def test_aroute_leaves_the_event_loop_free():
    loop_ran = threading.Event()
    router = Router.from_dict(DATA, layers={"slow": lambda _: {"hours": 0.95 * loop_ran.wait(10)}})

    async def converse():
        asyncio.get_running_loop().call_later(0.05, loop_ran.set)
        return await router.aroute("are you there", session="s", message_id=1)

    turn = asyncio.run(converse())
    assert skills_of(turn) == ["hours"]
    assert router.route("are you there", session="s", message_id=1) == turn


def test_a_plain_router_imports_nothing_that_it_does_not_need():
    script = f"""
import sys, lingbot_map
lingbot_map.Router.from_dict({DATA!r}).route("opening hours", session="s")
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = "networkx onnxruntime prometheus_client redis starlette torch watchdog"
    assert set(heavy.split()).isdisjoint(loaded)
