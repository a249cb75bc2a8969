"""Ways in which a skill could run unasked, with other values, or not at all without a word."""

import pytest

from lingbot_map import InputError, State

SKILLS = {
    "weather": {
        "aliases": ["weather"],
        "examples": ["what is the weather in [Boston](city)"],
        "slots": {"city": {"type": "city", "required": True}},
        "repeatable": True,
    },
    "hourly": {"after": ["weather"], "aliases": ["hour by hour"]},
    "shop": {
        "examples": ["add [eggs](items) to my list"],
        "slots": {"items": {"type": "item", "multiple": True, "required": True}},
        "repeatable": True,
    },
    "note": {"aliases": ["take a note"], "slots": {"body": {"required": True}}},
    "login": {
        "aliases": ["log in"],
        "examples": ["log in with password [abc](password)"],
        "slots": {"password": {"required": True, "sensitive": True}},
    },
    "balance": {"aliases": ["check my balance"]},
    "timer": {"aliases": ["timer"]},
    "timer_off": {"examples": ["cancel the timer", "stop my timer"]},
}
ENTITIES = {"city": {"values": ["Boston", "Denver"]}, "item": {"values": ["eggs", "milk"]}}


@pytest.fixture
def chat(chat_with):
    return chat_with(SKILLS, entities=ENTITIES)


def ran(turn):
    return [(call.skill, *call.slots.values()) for call in turn.calls]


@pytest.mark.parametrize(
    ("messages", "calls", "kind"),
    [
        (["weather", "don't check the weather in Boston"], [], "ask"),
        (["weather", "I don't want Boston"], [], "ask"),
        (["add eggs to my list and don't add milk to my list"], [("shop", ["eggs"])], None),
        (["add eggs to my list", "no milk"], [], "confirm"),
        (["weather", "Boston", "not Denver"], [], "fallback"),
        (["weather", "Boston", "log in", "never mind", "hour by hour"], [], "fallback"),
        (["weather", "Boston, and make me a sandwich"], [("weather", "Boston")], "fallback"),
        (
            ["take a note", "buy jam, then check my balance"],
            [("note", "buy jam"), ("balance",)],
            None,
        ),
        (
            ["weather in Boston and weather in Denver"],
            [("weather", "Boston"), ("weather", "Denver")],
            None,
        ),
        (["log in", "my password is hunter2"], [("login", "hunter2")], None),
        (["take a note", "jam \ud800 jar"], [("note", "jam \ufffd jar")], None),
        (["cancel my timer"], [("timer_off",)], None),
    ],
)
def test_what_runs(chat, messages, calls, kind):
    turn = chat.say(*messages)
    assert ran(turn) == calls
    assert (turn.prompt and turn.prompt.kind) == kind


def test_a_negated_request_for_the_form_ends_it(bank):
    assert bank.say("send money", "don't send money to Alice").prompt.kind == "cancelled"


def test_a_yes_and_a_second_request_are_both_served(bank):
    turn = bank.say("send $20 to Bob", "yes, and send $30 to Alice")
    assert (turn.calls[0].slots["payee"], turn.prompt.text) == ("Bob", "Send $30 to Alice?")


@pytest.mark.parametrize("message", ["weather not in Boston", "what is the weather in Paris"])
def test_a_default_never_overrides_what_was_said(chat_with, message):
    weather = SKILLS["weather"] | {"slots": {"city": {"type": "city", "default": "Boston"}}}
    chat = chat_with({"weather": weather}, {"thresholds": {"execute": 0.1}}, entities=ENTITIES)
    assert chat.say(message).prompt.slot == "city"


def test_a_secret_beside_a_request_is_hidden(chat):
    turn = chat.say("log in", "hunter2, and check my balance")
    assert "hunter2" not in f"{turn!r} {turn.state.to_json()}"


def test_changing_what_a_turn_returned_changes_no_conversation(bank_router):
    turn = bank_router.route("send $20 to Bob", session="changed")
    [form] = turn.state.to_dict()["forms"]
    form["values"]["amount"]["amount"] = "9999"
    form["types"].clear()
    assert bank_router.route("yes", session="changed").calls[0].slots["amount"].amount == 20


def test_an_expired_confirmation_leaves_the_form_that_it_interrupted(bank):
    bank.say("reserve parking", "send $20 to Bob")
    bank.wait(301)
    assert [call.skill for call in bank.say("2 days").calls] == ["parking"]


def test_a_yes_dated_long_before_its_question_approves_nothing(bank):
    bank.say("send $20 to Bob")
    bank.wait(-86400)
    assert not bank.say("yes").calls


def test_a_skills_own_threshold_holds_inside_a_form(chat_with):
    balance = {"examples": ["show my balance"], "thresholds": {"execute": 1.0, "confirm": 1.0}}
    chat = chat_with(SKILLS | {"balance": balance}, entities=ENTITIES)
    assert chat.say("weather", "show my balance instead").prompt.slot == "city"


@pytest.mark.parametrize("options", [{"allowed": [["a"]]}, {"namespace": []}, {"known": ["x"]}])
def test_an_option_of_the_wrong_shape_is_an_input_error(chat, options):
    with pytest.raises(InputError, match=next(iter(options))):
        chat.say("weather", **options)


def test_a_state_that_names_an_unknown_skill_is_no_crash(chat):
    data = chat.say("weather").state.to_json().replace('"weather"', '"wether"')
    assert chat.router.step(State.from_json(data), "Boston", now=chat.now).prompt.kind == "fallback"


def test_a_cancel_after_a_call_does_not_claim_to_undo_it(bank):
    assert "nothing has changed" in bank.say("freeze my card", "cancel").prompt.text


def test_the_trace_says_why_a_negated_request_ran_nothing(bank):
    trace = bank.say("don't freeze my card").trace
    assert [step.edge for step in trace] == ["intent", "return"]
    assert trace[0].why.startswith("negated by don't")


def test_a_vague_day_is_asked_about_and_not_replaced_by_the_default(bank, home):
    assert bank.say("will it snow in Chicago this weekend").prompt.slot == "date"
    assert bank.say("Sunday").calls[0].slots["date"].isoformat() == "2027-01-10"
    assert home.say("下周北京天气怎么样").prompt.slot == "date"
