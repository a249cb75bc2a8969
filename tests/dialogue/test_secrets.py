import json

import pytest

from lingbot_map import Router

SKILLS = {
    "unlock": {
        "aliases": ["open the safe"],
        "examples": ["open the safe with code [1111](pin)"],
        "slots": {"pin": {"type": "pin", "required": True, "sensitive": True}},
        "confirm_text": "Open it with {pin}?",
    },
    "wifi": {
        "aliases": ["set the password"],
        "examples": ["set the password to [swordfish](word)", "make the password [abc](word)"],
        "slots": {"word": {"required": True, "sensitive": True}},
    },
    "pay": {
        "aliases": ["pay"],
        "slots": {"amount": {"type": "integer", "required": True}},
    },
}


@pytest.fixture
def chat(chat_with):
    return chat_with(SKILLS, entities={"pin": {"pattern": "[0-9]{4}"}})


def everything_shown(turn):
    data = json.dumps(turn.to_dict(hide_sensitive=True), ensure_ascii=False)
    return f"{data} {turn!r} {turn.heard} {turn.clauses}"


@pytest.mark.parametrize(
    ("messages", "secret"),
    [
        (["open the safe with code 8642", "yes"], "8642"),
        (["open the safe", "it is 8642", "yes"], "8642"),
        (["open the safe", "８６４２", "yes"], "８６４２"),
        (["open the safe", "8642 or 9753", "8642", "yes"], "8642"),
        (["open the safe", "1234", "no, 8642", "yes"], "8642"),
        (["set the password to hunter2"], "hunter2"),
        (["set the password", "hunter2"], "hunter2"),
    ],
)
def test_a_sensitive_value_reaches_the_call_and_nothing_else(chat, messages, secret):
    turns = [chat.say(message) for message in messages]
    assert turns[-1].calls[0].slots in ({"pin": "8642"}, {"word": "hunter2"})
    assert not any(secret in everything_shown(turn) for turn in turns)
    assert secret not in turns[-1].state.to_json()


@pytest.mark.parametrize(
    "messages",
    [
        ["my number is 8642 I think"],
        ["open the safe with code 8642, never mind"],
        ["don't open the safe with code 8642"],
        ["open the safe", "86421"],
        ["set the password", "zebra8642 never mind"],
        ["set the password to a8642b, never mind"],
    ],
)
def test_a_secret_that_goes_to_no_call_is_hidden_too(chat, messages):
    assert "8642" not in everything_shown(chat.say(*messages))


def test_an_ordinary_value_of_the_same_shape_is_shown(chat):
    assert chat.say("pay", "2500").text == "2500"


def test_a_fragment_asks_for_the_secret_again():
    slots = {
        "door": {"type": "integer", "required": True},
        "word": {"required": True, "sensitive": True},
    }
    skill = {"aliases": ["let me in"], "slots": slots, "repeatable": True}
    router = Router.from_dict({"settings": {"encoder": "none"}, "skills": {"enter": skill}})
    for message in ("let me in", "4", "sesame", "what about 5"):
        turn = router.route(message, session="s")
    assert turn.prompt.slot == "word"


def test_the_answer_to_an_expired_question_is_hidden(chat):
    chat.say("set the password")
    chat.wait(1801)
    assert "hunter2" not in everything_shown(chat.say("hunter2"))
