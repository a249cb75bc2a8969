from collections import Counter

import pytest

from lingbot_map import MapError
from lingbot_map.dispatch import Result, User
from tests.dispatch.support import ORDER, Recorder, echo, outcomes

GUARDED = {"refund": {"dispatch": {"permissions": ["staff", "billing"]}}, "news": {}}
CLERK = User("c", ["staff", "billing", "other"])


def test_every_missing_handler_is_an_error_at_start_with_its_line(build):
    with pytest.raises(MapError) as raised:
        build({"weather": {}, "news": {}, "old": {"enabled": False}}, {"wether": echo})
    first, second = raised.value.problems
    assert first.message == "there is no handler 'weather'; did you mean wether?"
    assert (first.path, second.path) == ("skills.weather.handler", "skills.news.handler")
    assert first.file.endswith("map.yaml")
    assert 0 < first.line < second.line


def test_a_reload_with_a_missing_handler_keeps_the_old_map(build, write_map):
    dispatcher = build({"ping": {}}, {"ping": echo, "news": echo})
    write_map({"ping": {"handler": "gone"}})
    assert not dispatcher.router.reload()
    assert "no handler 'gone'" in str(dispatcher.router.last_error)
    assert outcomes(dispatcher.handle("ping")) == ["ok"]
    write_map({"news": {}})
    assert dispatcher.router.reload()
    assert outcomes(dispatcher.handle("news")) == ["ok"]


def test_a_map_that_fails_a_later_check_leaves_no_policy_behind(build, write_map):
    dispatcher = build(GUARDED, {"refund": echo, "news": echo})
    write_map({"refund": {"slots": {"n": {"type": "integer", "default": "purple"}}}})
    assert not dispatcher.router.reload()
    assert dispatcher.call("refund").error.code == "denied"


@pytest.mark.parametrize("user", [None, "c", User("c", ["staff"])])
def test_a_skill_needs_all_of_its_labels(build, say, user):
    seen = Recorder()
    dispatcher = build(GUARDED, {"refund": seen, "news": echo})
    reply = say(dispatcher, "refund", user=user)
    assert (reply.results, reply.prompt.reason) == ([], "denied")
    assert dispatcher.call("refund", {"unknown": 1}, user=user).error.code == "denied"
    assert seen.calls == []
    assert outcomes(say(dispatcher, "news", user=user)) == ["ok"]
    assert outcomes(say(dispatcher, "refund", user=CLERK)) == ["ok"]


def test_the_hosts_allowed_narrows_and_never_widens(build):
    handlers = {"refund": echo, "news": lambda call, context: context.call("refund").unwrap()}
    dispatcher = build(GUARDED, handlers)
    assert dispatcher.handle("refund", allowed=["refund"]).prompt.reason == "denied"
    assert dispatcher.handle("refund", user=CLERK, allowed=["news"]).prompt.reason == "denied"
    assert outcomes(dispatcher.handle("news", user=CLERK, allowed=iter(["news"]))) == ["denied"]
    assert outcomes(dispatcher.handle("news", user=CLERK)) == ["ok"]


def test_a_label_lost_in_the_middle_of_a_form_ends_it(build):
    dispatcher = build({"refund": GUARDED["refund"] | {"slots": ORDER}}, {"refund": echo})
    dispatcher.handle("refund", session="s", user=CLERK)
    assert dispatcher.handle("12345", session="s", user="c").results == []


@pytest.mark.parametrize(
    ("edit", "code"), [(GUARDED["refund"], "denied"), ({"enabled": False}, "unknown_skill")]
)
def test_permissions_are_checked_again_just_before_running(build, write_map, edit, code):
    def tighten(call, context):
        write_map({"news": {}, "refund": edit})
        assert dispatcher.router.reload()

    dispatcher = build({"news": {}, "refund": {}}, {"news": tighten, "refund": echo})
    assert outcomes(dispatcher.handle("news, then refund")) == ["ok", code]


def test_a_cache_in_middleware_cannot_answer_a_denied_user(build):
    cache = [lambda call, context, proceed: Result(call, data="cached")]
    dispatcher = build(GUARDED, {"refund": echo, "news": echo}, middleware=cache)
    assert dispatcher.call("refund").error.code == "denied"


def versioned(**shares):
    versions = {name: {"handler": name, "share": share} for name, share in shares.items()}
    return {"ping": {"handler": None, "dispatch": {"versions": versions}}}


VERSIONS = {name: lambda call, context: [call.handler, context.version] for name in "abc"}


def test_users_are_shared_out_and_keep_their_version(build):
    def assigned(dispatcher):
        return [dispatcher.call("ping", user=n, session=id(dispatcher)).version for n in range(600)]

    before = assigned(build(versioned(a=80, b=20, c=0), VERSIONS))
    counts = Counter(before)
    assert counts.keys() == {"a", "b"}
    assert 90 < counts["b"] < 150
    after = assigned(build(versioned(a=50, b=50, c=0), VERSIONS))
    assert ("b", "a") not in zip(before, after, strict=True)
    assert 250 < after.count("b") < 350


def test_without_a_user_the_session_decides_and_without_either_the_largest_share(build):
    dispatcher = build(versioned(a=40, b=60), VERSIONS)
    by_session = [dispatcher.call("ping", session=n).version for n in range(20)]
    assert set(by_session) == {"a", "b"}
    assert by_session == [dispatcher.call("ping", session=n).version for n in range(20)]
    assert dispatcher.call("ping").version == "b"


def test_a_caller_can_pin_a_version(build, say):
    reply = say(build(versioned(a=100, c=0), VERSIONS), "ping", user="u", versions={"ping": "c"})
    assert (reply.results[0].version, reply.results[0].data) == ("c", ["c", "c"])


def test_each_version_has_its_own_breaker(build):
    dispatcher = build(versioned(a=100, b=0), VERSIONS | {"b": lambda *_: 1 / 0})
    codes = [dispatcher.call("ping", versions={"ping": "b"}).error.code for _ in range(6)]
    assert codes == ["crashed"] * 5 + ["circuit_open"]
    assert dispatcher.call("ping").status == "ok"
