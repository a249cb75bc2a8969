"""The judge and the executor, through the real client, against a stand-in on loopback."""

import json

import pytest

from lingbot_map import InputError, MapError
from lingbot_map.dispatch import LanguageModel, User
from lingbot_map.dispatch.executor import MAX_TOOL_CALLS, MAX_TOOL_REPLY
from tests.dispatch.support import ORDER, PIN, Recorder, api_error, completion, echo, outcomes

pytest.importorskip("openai", reason="needs the llm extra")

FAULTS = [
    api_error(400, "context_length_exceeded"),
    api_error(401, "invalid_api_key"),
    api_error(429, "rate_limit_exceeded"),
    api_error(500, None),
    (307, b"", {"Location": "/elsewhere"}),
    (200, b"<html>"),
    (200, {"choices": []}),
    completion(None),
    completion('{"skill": "weather"}', finish_reason="length"),
    lambda request: None,
]


@pytest.fixture
def model(service, closing):
    url = f"{service.url}/v1"
    return closing(LanguageModel("small", base_url=url, timeout=20, options={"temperature": 0}))


@pytest.mark.parametrize("url", [None, "", "localhost:8080"])
def test_there_is_no_default_endpoint(url):
    with pytest.raises(InputError, match="base_url"):
        LanguageModel("small", base_url=url)


UNSURE = {"thresholds": {"execute": 0.999, "confirm": 0.01}, "examples": ["will it rain today"]}
MESSAGE = "will it rain later on"


@pytest.fixture
def judged(build, model):
    def make(**keys):
        skills = {"weather": UNSURE | keys, "refund": {}, "unlock": {"slots": PIN}}
        return build(skills, dict.fromkeys(skills, echo), judge=model)

    return make


def test_the_judge_settles_an_unsure_match(judged, service, say):
    service.answers.append(completion('{"skill": "weather"}'))
    reply = say(judged(), MESSAGE)
    assert (outcomes(reply), reply.tokens) == (["ok"], (40, 7))
    (request,) = service.requests
    assert (request.path, request.body["model"]) == ("/v1/chat/completions", "small")
    assert request.body["temperature"] == 0
    assert request.body["messages"][1] == {"role": "user", "content": MESSAGE}
    schema = request.body["response_format"]["json_schema"]
    assert (schema["strict"], schema["schema"]["properties"]["skill"]["enum"]) == (
        True,
        ["weather", None],
    )


def test_a_key_in_the_environment_is_not_sent(build, service, closing, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "not-for-this-endpoint")
    service.answers.append(completion('{"skill": null}'))
    model = closing(LanguageModel("small", base_url=service.url, timeout=20))
    build({"weather": UNSURE}, {"weather": echo}, judge=model).handle(MESSAGE)
    assert "not-for-this-endpoint" not in str(service.requests[0].headers)


def test_the_judge_is_not_asked_about_sure_or_hopeless_messages(judged, service):
    dispatcher = judged(thresholds={})
    assert outcomes(dispatcher.handle("weather")) == ["ok"]
    assert dispatcher.handle("zzz qqq").prompt.kind == "fallback"
    assert service.requests == []


def test_the_judge_can_pick_none(judged, service):
    service.answers.append(completion('{"skill": null}'))
    assert judged().handle(MESSAGE).prompt.kind == "fallback"


def test_the_judge_cannot_skip_confirm_text(judged, service):
    service.answers.append(completion('{"skill": "weather"}'))
    reply = judged(confirm_text="Really?").handle(MESSAGE)
    assert (reply.results, reply.prompt.text) == ([], "Really?")


def test_the_judge_sees_no_sensitive_value(judged, service):
    service.answers.append(completion('{"skill": null}'))
    judged().handle(f"{MESSAGE} 4821")
    assert "4821" not in json.dumps(service.requests[0].body)


@pytest.mark.parametrize(
    "answer",
    [*FAULTS, *map(completion, ['{"skill": "refund"}', '{"skill": ["weather"]}', "{}", "weather"])],
)
def test_when_the_judge_fails_the_user_is_asked(judged, service, caplog, answer):
    service.answers.append(answer)
    reply = judged().handle(MESSAGE)
    assert (reply.results, reply.prompt.kind, len(service.requests)) == ([], "confirm", 1)
    assert "going on without the judge" in caplog.text


def test_a_slow_judge_is_given_up_on_and_then_left_alone(judged, service, model, caplog, gate):
    service.answers.append(lambda request: gate.wait())
    model.timeout = 0.03
    dispatcher = judged()
    assert {dispatcher.handle(MESSAGE).prompt.kind for _ in range(7)} == {"confirm"}
    assert caplog.text.count("going on without the judge") == 5


SKILL_MD = "\ufeff---\r\nname: advice\r\n---\r\nExplain the order kindly.\r\n"
STATUS = ("status", '{"order_id": "12345"}')


@pytest.fixture
def status():
    return Recorder(lambda call, context: context.data or {"for": context.user.id})


@pytest.fixture
def advisor(build, model, tmp_path, status):
    (tmp_path / "SKILL.md").write_bytes(SKILL_MD.encode())

    def make(tool_slots=ORDER, tool="status", **policy):
        policy = {"instructions": "SKILL.md", "tools": [tool, "refund"]} | policy
        slots = {"order_id": {"type": "order_id"}, "pin": PIN["pin"] | {"required": False}}
        skills = {
            "advice": {"handler": None, "slots": slots, "dispatch": policy},
            tool: {"slots": tool_slots, "handler": "status"},
            "refund": {"dispatch": {"permissions": ["staff"]}},
            "other": {},
        }
        handlers = dict.fromkeys(("status", "refund", "other"), status)
        return build(skills, handlers, executor=model, env={"KEY": "k-123"})

    return make


def advise(dispatcher, **options):
    return dispatcher.call("advice", {"order_id": "12345", "pin": "4821"}, user="u", **options)


def tool_replies(service):
    messages = service.requests[-1].body["messages"]
    return [json.loads(message["content"]) for message in messages if message["role"] == "tool"]


def test_the_executor_follows_the_file_and_uses_its_tools(advisor, service, status, say):
    service.answers += [completion(tools=[STATUS]), completion("It is paid.")]
    reply = say(advisor(), "advice 12345", user="alice")
    assert reply.results[0].data == {"text": "It is paid."}
    assert reply.tokens == reply.results[0].tokens == (80, 14)
    assert status.contexts[0].trace_id == reply.trace_id
    system, user, assistant, tool = service.requests[1].body["messages"]
    assert system["content"].startswith("Explain the order kindly.\n")
    assert user["content"] == 'advice 12345\n\nValues: {"order_id": "12345"}'
    assert assistant == {
        "role": "assistant",
        "content": None,
        "tool_calls": completion(tools=[STATUS])[1]["choices"][0]["message"]["tool_calls"],
    }
    assert tool == {
        "role": "tool",
        "tool_call_id": "call_0",
        "content": '{"data": {"for": "alice"}}',
    }


def test_the_file_is_read_only_when_its_skill_is_chosen(advisor, service, tmp_path):
    service.answers.append(completion("Fine."))
    dispatcher = advisor(tools=[])
    dispatcher.handle("other", user="u")
    assert service.requests == []
    (tmp_path / "SKILL.md").write_text("Edited since.")
    assert advise(dispatcher).tokens == (40, 7)
    assert service.requests[0].body["messages"][0]["content"].startswith("Edited since.")
    assert "tools" not in service.requests[0].body
    (tmp_path / "SKILL.md").write_bytes("请先查询订单。\n".encode() * 9 + b"\xff\n")
    assert "save it as UTF-8" in advise(dispatcher).error.message
    (tmp_path / "SKILL.md").unlink()
    assert "no Markdown file" in advise(dispatcher).error.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_file_reads_the_same_however_it_was_saved(
    advisor, service, tmp_path, encoding, line_end
):
    text = "请先查询用户的订单，再用一句话说明订单的状态。\n不要编造任何信息。"
    service.answers.append(completion("好。"))
    dispatcher = advisor()
    (tmp_path / "SKILL.md").write_text(f"---\nname: x\n---\n{text}\n", encoding, newline=line_end)
    advise(dispatcher)
    assert service.requests[0].body["messages"][0]["content"].startswith(f"{text}\n\n")


def test_a_map_alone_cannot_turn_a_model_on(build, tmp_path, model):
    (tmp_path / "SKILL.md").write_text("Be kind.")
    with pytest.raises(MapError, match="give the Dispatcher an `executor`"):
        build({"advice": {"handler": None, "dispatch": {"instructions": "SKILL.md"}}}, judge=model)


def test_only_tools_that_the_user_may_run_are_offered(advisor, service):
    service.answers.append(completion("Fine."))
    dispatcher = advisor()
    for labels in ([], ["staff"]):
        dispatcher.call("advice", user=User("u", labels))
    offered = [[t["function"]["name"] for t in r.body["tools"]] for r in service.requests]
    assert offered == [["status"], ["status", "refund"]]


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (("other", "{}"), "unknown_tool"),
        (("refund", "{}"), "unknown_tool"),
        (("status", "{"), "bad_arguments"),
        (("status", "[]"), "bad_arguments"),
        (("status", '{"order_id": null}'), "bad_arguments"),
        (("status", '{"order_id": 12345}'), "bad_arguments"),
        (("status", '{"order_id": "soon"}'), "bad_arguments"),
        (("status", '{"order_id": "12345", "user": "bob"}'), "bad_arguments"),
        (("status", '{"order_id": "99999"}'), "ungrounded"),
    ],
)
def test_a_tool_call_that_fails_a_check_runs_nothing(advisor, service, status, wanted, code):
    service.answers += [completion(tools=[wanted]), completion("Sorry.")]
    assert advise(advisor()).status == "ok"
    assert (tool_replies(service)[0]["error"]["code"], status.calls) == (code, [])


@pytest.mark.parametrize(
    ("slot", "value", "runs"),
    [
        ({"type": "city"}, "Beijing", True),
        ({"type": "city"}, "Paris", False),
        ({"type": "city", "multiple": True}, ["Peking"], True),
        ({"type": "city", "multiple": True}, ["Peking", "Paris"], False),
        ({"type": "integer"}, 3, True),
        ({"type": "integer"}, 123, False),
        ({"type": "boolean"}, True, False),
        ({}, "Red Lamps", True),
        ({}, "12345", True),
        ({}, "amp", False),
        ({}, " ", False),
        ({}, "4821", False),
    ],
)
def test_an_argument_must_come_from_the_users_words(
    advisor, service, status, model, slot, value, runs
):
    service.answers += [completion(tools=[("status", json.dumps({"x": value}))]), completion("Ok.")]
    dispatcher = advisor({"x": slot})

    def with_words(call, context, proceed):
        call.text = "advice on three red lamps and 1 desk from Peking"
        return proceed()

    handlers = dict.fromkeys(("status", "refund", "other"), status)
    advise(type(dispatcher)(dispatcher.router, handlers, executor=model, middleware=[with_words]))
    assert len(status.calls) == runs


def test_the_model_sees_no_secret_even_if_a_tool_returns_one(advisor, service):
    service.answers += [completion(tools=[STATUS]), completion("Done.")]
    advise(advisor(params={"key": "${KEY}"}), data={"note": "k-123", "pin": 4821})
    assert tool_replies(service) == [{"data": {"note": "***", "pin": "***"}}]
    assert "4821" not in json.dumps(service.requests[-1].body)


def test_rounds_are_capped_and_a_repeated_tool_call_runs_once(advisor, service, status):
    again = ("status", '{"order_id": "order 12345"}')
    service.answers.append(completion(tools=[STATUS, again]))
    result = advise(advisor(max_rounds=3))
    assert (result.error.code, result.tokens) == ("too_many_rounds", (120, 21))
    assert (len(service.requests), len(status.calls)) == (3, 1)


def test_tool_calls_and_their_replies_are_bounded(advisor, service):
    service.answers += [
        completion(tools=[STATUS] * n) for n in (MAX_TOOL_CALLS, MAX_TOOL_CALLS + 1)
    ]
    assert advise(advisor(), data="x" * MAX_TOOL_REPLY).error.code == "bad_reply"
    assert service.requests[1].body["messages"][-1]["content"].endswith("characters)")


def test_a_tool_whose_outcome_is_unknown_ends_the_loop(advisor, service, status):
    def times_out(call, context):
        raise TimeoutError

    status.handler = times_out
    service.answers.append(completion(tools=[STATUS]))
    assert advise(advisor()).error.outcome_unknown
    assert len(service.requests) == 1


def test_a_tool_with_a_chinese_id_gets_a_name_that_the_api_takes(advisor, service, status):
    service.answers += [completion(tools=[("___-0", STATUS[1])]), completion("好。")]
    advise(advisor(tool="查订单"))
    assert service.requests[0].body["tools"][0]["function"]["name"] == "___-0"
    assert [call.skill for call in status.calls] == ["查订单"]


@pytest.mark.parametrize("answer", FAULTS)
def test_an_endpoints_fault_is_an_error_after_one_request(advisor, service, answer):
    service.answers.append(answer)
    error = advise(advisor()).error
    assert (error.kind, len(service.requests)) == ("environment", 1)
    assert "details" not in error.message
