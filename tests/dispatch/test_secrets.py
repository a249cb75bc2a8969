import json
import re
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import MapError
from lingbot_map.dispatch import SkillError
from lingbot_map.dispatch.secrets import scrubbed
from tests.dispatch.support import PIN, Recorder, echo

TOKEN = "tok/3f9 'x"
PARAMS = {"auth": {"header": "Bearer ${SHOP_TOKEN}"}, "retries": 3, "tags": ["a"]}
SKILLS = {"unlock": {"slots": PIN, "dispatch": {"params": PARAMS}}}


def test_params_are_filled_in_and_each_call_has_its_own(build, monkeypatch):
    def edit(call, context):
        context.params["tags"].append("b")

    monkeypatch.setenv("SHOP_TOKEN", TOKEN)
    seen = Recorder(edit)
    dispatcher = build(SKILLS, {"unlock": seen}, env=["SHOP_TOKEN"])
    for _ in range(2):
        dispatcher.call("unlock", {"pin": "4821"})
    context = seen.contexts[1]
    expected = {"auth": {"header": f"Bearer {TOKEN}"}, "retries": 3, "tags": ["a", "b"]}
    assert context.params == expected
    shown = [context, vars(context), context.params["auth"], vars(dispatcher), seen.calls]
    assert "3f9" not in f"{shown} {dispatcher.router.spec}"


def test_a_map_reads_only_the_variables_that_the_host_lists(build, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", TOKEN)
    with pytest.raises(MapError, match="params: the host does not let maps read SHOP_TOKEN"):
        build(SKILLS, {"unlock": echo}, env=["OTHER"])
    monkeypatch.delenv("SHOP_TOKEN")
    with pytest.raises(MapError, match="SHOP_TOKEN is not set"):
        build(SKILLS, {"unlock": echo}, env=["SHOP_TOKEN"])


def test_a_users_text_is_never_filled_in(build):
    skills = {"note": {"slots": {"text": {}}}}
    dispatcher = build(skills, {"note": echo}, env={"SHOP_TOKEN": TOKEN})
    assert dispatcher.call("note", {"text": "${SHOP_TOKEN}"}).data == {"text": "${SHOP_TOKEN}"}


def both(call, context):
    return {"pin": call.slots["pin"], "key": context.params["auth"]["header"]}


def crashes(call, context):
    raise ValueError(" ".join(both(call, context).values())[2:]) from KeyError(both(call, context))


def rejects(call, context):
    raise SkillError(repr(both(call, context)), hint=urlencode(both(call, context)), slot="pin")


def misfits(call, context):
    return {value: value for value in both(call, context).values()}


def passes_it_on(call, context):
    return context.call("inner", {"text": call.slots["pin"]}).unwrap()


@pytest.mark.parametrize("handler", [crashes, rejects, misfits, passes_it_on])
def test_no_secret_reaches_an_error_a_log_or_a_repr(build, say, caplog, handler):
    output = {"additionalProperties": handler is not misfits}
    skills = {
        "unlock": {"slots": PIN, "dispatch": {"params": PARAMS, "output": output}},
        "inner": {"slots": {"text": {}}},
    }
    handlers = {"unlock": handler, "inner": lambda call, context: {}[call.slots["text"]]}
    dispatcher = build(skills, handlers, env={"SHOP_TOKEN": TOKEN})
    say(dispatcher, "unlock", session="s")
    reply = say(dispatcher, "4821", session="s", trace_id="t")
    assert reply.results[0].status == "error"
    shown = f"{reply.results} {reply.prompt} {reply.to_dict(hide_sensitive=True)} {caplog.text}"
    assert "821" not in re.sub(r"[0-9a-f]{24}|File .*", "", shown)
    assert "tok" not in shown.replace("token", "")
    assert all(record.exc_info is None for record in caplog.records)


def test_data_that_repeats_a_secret_is_for_the_host_but_not_for_display(build):
    dispatcher = build(SKILLS, {"unlock": both}, env={"SHOP_TOKEN": TOKEN})
    dispatcher.handle("unlock", session="s")
    reply = dispatcher.handle("4821", session="s")
    assert reply.results[0].data == {"pin": "4821", "key": f"Bearer {TOKEN}"}
    assert "tok/" not in repr(reply)
    assert reply.to_dict()["results"][0]["data"] == {"pin": "4821", "key": "Bearer ***"}
    hidden = reply.to_dict(hide_sensitive=True)["results"][0]["data"]
    assert hidden == {"pin": "***", "key": "Bearer ***"}


@given(st.text(st.characters(exclude_characters="*<>"), min_size=1))
def test_a_secret_is_found_however_it_is_quoted(secret):
    for form in (secret, json.dumps(secret)[1:-1], urlencode({"": secret}, errors="replace")[1:]):
        assert scrubbed([{form: f"<{form}>"}], [secret]) == [{"***": "<***>"}]


def test_a_number_that_is_a_secret_is_hidden():
    assert scrubbed([4821, 12, True, None], ["4821", ""]) == ["***", 12, True, None]


def test_a_short_secret_is_not_seen_inside_another_word_or_number():
    assert scrubbed("status us, 148210, pin4821", ["us", "4821"]) == "status ***, 148210, pin***"
