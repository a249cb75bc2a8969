import gc
import sys
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

import pytest

from lingbot_map import Call, InputError, MapError, Money, Router
from lingbot_map.dispatch import Context, Dispatcher, handler, skill
from tests.dispatch.support import Recorder, echo, outcomes

FILES = {
    "__init__.py": (
        "from lingbot_map.dispatch import handler\n"
        "@handler('legacy.name')\n"
        "def _renamed(call, context): return 'renamed'\n"
        "def top(call, context): return 'top'\n"
    ),
    "orders.py": (
        "import os\n"
        "from shutil import copy\n"
        "def status(call, context): return 'status'\n"
        "def _hidden(call, context): return 'hidden'\n"
        "def helper(a, b, c): pass\n"
        "class Tracker:\n"
        "    def __init__(self, call=None, context=None): pass\n"
        "    def __call__(self, call, context): return 'tracker'\n"
        "tracker = Tracker()\n"
        "from lingbot_map.dispatch import skill\n"
        "@skill(aliases=['x'])\n"
        "def declared(city, day): pass\n"
    ),
    "unused.py": "",
    "broken.py": "import a_package_that_is_absent\n",
    "__main__.py": "raise AssertionError('must not run')\n",
}


@pytest.fixture
def shop(tmp_path, monkeypatch):
    folder = tmp_path / "code" / "shop"
    folder.mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    (folder.parent / "outside.py").write_text("def run(call, context): pass\n")
    monkeypatch.syspath_prepend(folder.parent)
    yield "shop"
    for name in [name for name in sys.modules if name.partition(".")[0] == "shop"]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("orders.status", "status"),
        ("shop.orders.status", "status"),
        ("orders.tracker", "tracker"),
        ("top", "top"),
        ("legacy.name", "renamed"),
    ],
)
def test_a_package_gives_handlers_and_only_named_modules_are_imported(build, shop, name, data):
    assert build({"ping": {"handler": name}}, shop).call("ping").data == data
    assert "shop.unused" not in sys.modules


@pytest.mark.parametrize(
    "name",
    [
        "outside.run",
        "..outside.run",
        "orders.copy",
        "orders.os.getenv",
        "orders._hidden",
        "orders.status.__call__",
        "__main__.run",
        "orders",
        "orders:status",
    ],
)
def test_a_map_reaches_nothing_but_the_packages_own_public_functions(build, shop, name):
    with pytest.raises(MapError, match="there is no handler"):
        build({"ping": {"handler": name}}, [shop])
    assert "outside" not in sys.modules


def test_without_a_package_a_map_imports_nothing(build, shop):
    with pytest.raises(MapError, match="there is no handler"):
        build({"ping": {"handler": "shop.orders.status"}})
    assert "shop" not in sys.modules


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("orders.helper", r"must take \(call, context\)"),
        ("orders.Tracker", "must be a function, or an object"),
        ("broken.run", "importing shop.broken failed: .*a_package_that_is_absent"),
    ],
)
def test_an_unusable_handler_is_an_error_at_start(build, shop, name, complaint):
    with pytest.raises(MapError, match=complaint):
        build({"ping": {"handler": name}}, shop)


@pytest.mark.parametrize(
    ("handlers", "complaint"),
    [
        ("no_such_package", "there is no package"),
        ("./folder", "there is no package"),
        ([echo], "echo has no name in the map"),
        ([{"ping": echo}, {"ping": Recorder()}], "two are named 'ping'"),
        ({"ping": "echo"}, "must be a function"),
    ],
)
def test_unusable_sources_are_refused(build, handlers, complaint):
    with pytest.raises(InputError, match=complaint):
        build({"ping": {}}, handlers)


def test_a_decorator_names_a_handler(build):
    @handler("ping")
    def pong(call, context):
        return "pong"

    assert build({"ping": {}}, pong).call("ping").data == pong(None, None)


def test_a_decorator_declares_a_skill_with_slots_from_its_hints(build, say):
    @skill(aliases=["book a trip"], slots={"city": {"ask_text": "Where to?"}})
    async def trip(
        city: Annotated[str, "city"],
        context: Context,
        budget: Money | None,
        call: Call,
        days: list[date] = (),
        people: int = 2,
        stay: timedelta = timedelta(hours=3),
        note="",
    ):
        """Books a
        trip.

        For programmers only.
        """
        return [city, budget, days, people, stay, context.user.id, call.skill]

    dispatcher = build({"ping": {}}, [{"ping": echo}, trip])
    spec = dispatcher.router.skills["trip"]
    assert spec.description == "Books a trip."
    assert {n: (s.type, s.required, s.multiple) for n, s in spec.slots.items()} == {
        "city": ("city", True, False),
        "budget": ("money", False, False),
        "days": ("date", False, True),
        "people": ("integer", False, False),
        "stay": ("duration", False, False),
        "note": ("string", False, False),
    }
    options = {"session": "s", "user": "u", "now": datetime(2027, 1, 6, tzinfo=UTC)}
    assert say(dispatcher, "book a trip", **options).prompt.text == "Where to?"
    data = say(dispatcher, "Peking", **options).results[0].data
    assert data == ["Beijing", None, (), 2, timedelta(hours=3), "u", "trip"]


def test_a_declared_skill_has_a_policy_and_outlasts_a_reload(build, write_map):
    @skill("whoami", aliases=["who am I"], dispatch={"params": {"greeting": "hi"}})
    def greet(context):
        return context.params["greeting"]

    dispatcher = build({"ping": {}}, [{"ping": echo}, greet])
    write_map({"ping": {"title": "Ping"}})
    assert dispatcher.router.reload()
    assert dispatcher.handle("who am I").results[0].data == "hi"


def test_a_declared_skill_does_not_silently_replace_the_maps(build):
    declared = skill("ping", aliases=["ping"])(lambda: None)
    with pytest.raises(InputError, match="the map already has a skill 'ping'"):
        build({"ping": {"dispatch": {"permissions": ["staff"]}}}, declared)


def test_two_dispatchers_can_declare_the_same_skill_on_one_router(build):
    declared = skill("hello", aliases=["hello"])(lambda: None)
    first = build({"ping": {"handler": None}}, declared)
    assert outcomes(type(first)(first.router, declared).handle("hello")) == ["ok"]


def test_declared_skills_may_name_each_other_in_any_order(build):
    more = skill("more", aliases=["more"], after=["joke"])(lambda: "again")
    joke = skill("joke", aliases=["joke"])(lambda: "knock")
    dispatcher = build({"ping": {"handler": None}}, [more, joke])
    data = [dispatcher.handle(text, session="s").results[0].data for text in ("joke", "more")]
    assert data == ["knock", "again"]


def test_a_dispatcher_that_fails_to_start_leaves_the_router_as_it_was(write_map):
    good = skill("good", aliases=["good"])(lambda: None)
    bad = skill("bad", aliases=["bad"], dispatch={"params": {"key": "${UNLISTED}"}})(lambda: None)
    router = Router.load(write_map({"ping": {"handler": None}}))
    with pytest.raises(MapError, match="UNLISTED") as caught:
        Dispatcher(router, [good, bad])
    assert list(router.skills) == ["ping"]
    router.add_skill("news", {"aliases": ["news"], "handler": "elsewhere"})
    assert caught.traceback  # which still holds the dispatcher


def test_a_closed_or_dropped_dispatcher_holds_back_no_reload(write_map):
    router = Router.load(write_map({"ping": {}}))
    Dispatcher(router, {"ping": echo})
    with Dispatcher(router, {"ping": echo}) as closed:
        write_map({"ping": {}, "news": {}})
        assert not router.reload()
    gc.collect()
    assert router.reload()
    with pytest.raises(InputError, match="was closed"):
        closed.handle("ping")


def test_a_declared_skill_is_no_handler_for_another(build, shop):
    with pytest.raises(MapError, match="declares a skill of its own"):
        build({"ping": {"handler": "orders.declared"}}, shop)


def odd_type(options: dict): ...
def star(*cities): ...
def unknown(city: "Town"): ...  # noqa: F821
def plain(city): ...


@pytest.mark.parametrize(
    ("function", "keys", "complaint"),
    [
        (odd_type, {}, "no slot type fits options: dict"),
        (star, {}, "cannot be a slot"),
        (unknown, {}, "a type hint cannot be read"),
        (plain, {"slots": {"town": {}}}, "has no parameter town"),
    ],
)
def test_a_function_that_cannot_be_a_skill_is_refused(build, function, keys, complaint):
    with pytest.raises(InputError, match=complaint):
        build({"ping": {}}, skill(aliases=["x"], **keys)(function))


@pytest.mark.parametrize("decorator", [handler, skill])
def test_a_decorator_without_brackets_says_so(decorator):
    with pytest.raises(InputError, match=r"@\w+\("):
        decorator(echo)
