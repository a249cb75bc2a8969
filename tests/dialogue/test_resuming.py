"""A form in progress when its map changes."""

import pytest

ORDER = {
    "aliases": ["order tea"],
    "slots": {
        "kind": {"type": "tea", "required": True},
        "cups": {"type": "integer", "required": True, "max": 9},
    },
    "confirm_text": "{cups} of {kind}?",
}


@pytest.fixture
def chat(chat_with):
    skills = {
        "order": ORDER,
        "hall": {"aliases": ["lights"], "namespace": "hall"},
        "loft": {"aliases": ["lights"], "namespace": "loft"},
    }
    entities = {"tea": {"values": ["green", "black"]}, "few": {"values": ["green"]}}
    return chat_with(skills, entities=entities)


def edit(chat, **slots):
    merged = {name: slot for name, slot in (ORDER["slots"] | slots).items() if slot}
    chat.router.add_skill("order", ORDER | {"slots": merged, "confirm_text": "Really?"})


def test_an_unrelated_edit_leaves_the_confirmation_good(chat):
    chat.say("order tea", "green", "5")
    chat.router.add_skill("other", {"aliases": ["something else entirely"]})
    assert chat.say("yes").calls[0].slots == {"kind": "green", "cups": 5}


def test_a_changed_skill_is_confirmed_again(chat):
    chat.say("order tea", "green", "5")
    edit(chat)
    turn = chat.say("yes")
    assert (turn.calls, turn.prompt.text) == ([], "Really?")
    assert chat.say("yes").calls[0].slots == {"kind": "green", "cups": 5}


@pytest.mark.parametrize(
    ("slots", "asked"),
    [
        ({"cups": {"type": "integer", "required": True, "max": 3}}, "cups"),
        ({"cups": {"type": "date", "required": True}}, "cups"),
        ({"cups": {"type": "integer", "required": True, "multiple": True}}, "cups"),
        ({"kind": {"type": "few", "required": True}}, "kind"),
    ],
)
def test_a_value_that_no_longer_fits_is_asked_for_again(chat, slots, asked):
    chat.say("order tea", "black", "5")
    edit(chat, **slots)
    assert chat.say("yes").prompt.slot == asked


def test_the_answer_to_a_question_that_has_gone_runs_nothing(chat):
    chat.say("order tea", "green")
    edit(chat, cups=None)
    turn = chat.say("yes")
    assert (turn.calls, turn.prompt.kind) == ([], "confirm")


def test_the_user_is_told_when_the_skill_has_gone(chat):
    chat.say("order tea")
    chat.router.remove_skill("order")
    turn = chat.say("green")
    assert turn.prompt.text == "Sorry, I can't go on with your earlier request."
    assert turn.state.active_node == "entry"


def test_an_answer_to_a_choice_that_has_gone_does_not_approve_the_form_below(chat):
    chat.say("order tea", "green", "5", "lights")
    chat.router.remove_skill("hall")
    turn = chat.say("yes")
    assert (turn.calls, turn.prompt.skill) == ([], "order")


def test_a_choice_and_a_waiting_fallback_survive_an_unrelated_edit(chat):
    chat.say("lights and then buy a giraffe")
    edit(chat)
    turn = chat.say("loft")
    assert ([call.skill for call in turn.calls], turn.prompt.reason) == (["loft"], "unmatched")
