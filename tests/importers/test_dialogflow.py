import re
import shutil
from datetime import date

import pytest

from lingbot_map.errors import InputError

AGENT = {"language": "en", "defaultTimezone": "Europe/Oslo", "mlMinConfidence": 0.3}


def says(*phrases):
    """<words|parameter> marks a value."""
    return [
        {
            "data": [
                dict(zip(("text", "alias"), piece.split("|"), strict=False))
                for piece in re.split("[<>]", phrase)
            ]
        }
        for phrase in phrases
    ]


def parameter(name, kind, *prompts, **more):
    asked = [{"lang": "en", "value": prompt} for prompt in prompts]
    return {"name": name, "dataType": kind, "value": f"${name}", "prompts": asked} | {
        "required": bool(prompts),
        **more,
    }


def intent(name, *phrases, parameters=(), needs=(), sets=(), speech=(), **more):
    response = {
        "action": f"do.{name}",
        "parameters": list(parameters),
        "affectedContexts": [{"name": key, "lifespan": span} for key, span in dict(sets).items()],
        "messages": [{"type": 0, "lang": "en", "speech": list(speech)}],
    }
    return {
        f"intents/{name}.json": {"name": name, "contexts": needs, "responses": [response], **more},
        f"intents/{name}_usersays_en.json": says(*phrases),
    }


def entity(name, entries, **settings):
    return {
        f"entities/{name}.json": {"name": name, **settings},
        f"entities/{name}_entries_en.json": [
            {"value": value, "synonyms": [value, *rest]} for value, *rest in entries
        ],
    }


SAUNA = {
    "agent.json": AGENT,
    **entity("room", [["smoke", "savusauna"], ["steam"]]),
    **intent(
        "Book",
        "book a sauna",
        "reserve the <steam |room>room for <Friday|date>",
        parameters=[
            parameter("room", "@room", "Which room on $date?", "Which room?"),
            parameter("date", "@sys.date", "The $room.original room, on which day?"),
            parameter("guests", "@sys.number-integer", defaultValue="2"),
            parameter("branch", "", value="north"),
            parameter("said", "", value="$room.original"),
        ],
        sets={"Book-followup": 2},
        speech=["Booked. Towels?"],
        priority=750000,
        webhookUsed=True,
    ),
    **intent(
        "Book - yes",
        "yes",
        "sure",
        needs=["book-followup"],
        parameters=[parameter("room", "", value="#Book-followup.room")],
    ),
    **intent("Book - no", "no", "no thanks", needs=["Book-followup"]),
    **intent(
        "Book - fallback", needs=["Book-followup"], speech=["Yes or no?"], fallbackIntent=True
    ),
    **intent("Fallback", "sell me a boat", speech=["Eh?", "What?"], fallbackIntent=True),
    **intent("Welcome", events=[{"name": "WELCOME"}]),
}


def test_intents_parameters_and_contexts(imported):
    result = imported(SAUNA)
    book, settings = result.skills["Book"], result.spec.settings
    assert result.format == "dialogflow"
    assert (settings.language, settings.timezone) == ("en", "Europe/Oslo")
    assert book.examples[1] == "reserve the [steam](room) room for [Friday](date)"
    assert [(slot.type, slot.ask_text, slot.default) for slot in book.slots.values()] == [
        ("room", ("Which room?",), None),
        ("date", ("The {room} room, on which day?",), None),
        ("integer", (), "2"),
    ]
    assert (book.handler, book.priority, book.fallback) == ("do.Book", 1, "nodes.Book - fallback")
    assert book.metadata == {"constants": {"branch": "north"}, "responses": ["Booked. Towels?"]}
    assert result.skills["Book - yes"].after == ("Book",)
    assert settings.fallback == "nodes.Fallback"
    assert result.spec.nodes["Fallback"].examples == ("sell me a boat",)
    assert not result.skills["Welcome"].enabled
    for lost in ("WELCOME", "What?", "fulfillment", "said", "threshold", "Which room on"):
        assert result.noted(lost), lost


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_follow_up_is_reached_after_its_parent_only(imported, answer):
    result = imported(SAUNA)
    early, _, _, booked, reply = result.chat(
        answer, "book a sauna", "savusauna", "2030-05-06", answer
    )
    assert early.calls == []
    assert booked.calls[0].slots == {"room": "smoke", "date": date(2030, 5, 6), "guests": 2}
    assert [call.skill for call in reply.calls] == [f"Book - {answer}"]
    assert reply.calls[0].slots == ({"room": "smoke"} if answer == "yes" else {})


def test_a_zip_gives_the_same_map(imported, project, tmp_path):
    folder = project({f"export/{name}": content for name, content in SAUNA.items()})
    archive = shutil.make_archive(tmp_path / "agent", "zip", folder)
    assert imported(archive).spec == imported(SAUNA).spec


def test_several_contexts_and_those_that_only_a_webhook_sets(imported):
    result = imported(
        intent("a", "one", sets={"x": 5})
        | intent("b", "two", needs=["x"], sets={"y": 1})
        | intent("c", "three", needs=["x", "y"], parameters=[parameter("p", "", value="#y.q")])
        | intent("ends", "four", sets={"x": 0})
        | intent("hooked", "five", needs=["z"], sets={"z": 1})
        | intent("ignored", "six", priority=-1, sets={"w": 1})
        | intent("stranded", "seven", needs=["w"])
    )
    assert {name: skill.after for name, skill in result.spec.enabled_skills().items()} == {
        "a": (),
        "b": ("a",),
        "c": ("b",),
        "ends": (),
        "stranded": ("ignored",),
    }
    assert result.noted("hooked", "switched off")
    assert result.noted("stranded", "cannot be reached")
    assert result.noted("#y.q")


def test_entity_kinds(imported):
    kinds = {
        "@code": "code",
        "@treat": "treat",
        "@order": "order",
        "@date": "date_value",
        "@gone": "string",
        "@sys.any": "string",
        "@sys.unit-currency": "money",
        "@sys.unit-weight": "number",
        "@sys.date-time": "datetime",
        "@sys.email": "any_email",
        "@sys.geo-city": "sys_geo_city",
    }
    parameters = [parameter(f"p{n}", kind, isList=n == 1) for n, kind in enumerate(kinds)]
    result = imported(
        {"agent.json": AGENT}
        | entity("code", [[r"[A-Z]\d{3}"], [r"\d{6}"]], isRegexp=True)
        | entity("fruit", [["fig", "figs"]])
        | entity("date", [["medjool"]], automatedExpansion=True)
        | entity("treat", [["@fruit:fruit"], ["cake"], ["me@home"]], isEnum=True)
        | entity("order", [["@sys.number:n @fruit:f"]], isEnum=True)
        | intent("buy", "ship to <Bergen|p10>", parameters=parameters)
    )
    slots, entities = result.skills["buy"].slots, result.entities
    assert [slot.type for slot in slots.values()] == list(kinds.values())
    assert slots["p1"].multiple
    assert entities["code"].pattern == r"(?:[A-Z]\d{3})|(?:\d{6})"
    assert entities["treat"].values == {"cake": (), "me@home": (), "fig": ("figs",)}
    assert entities["sys_geo_city"].values == {"Bergen": ()}
    assert [name for name, each in entities.items() if each.open] == [
        *("date_value", "order", "sys_geo_city")
    ]
    assert result.noted("composite", "@sys.number:n @fruit:f")
    assert result.noted("@gone")


def test_a_value_comes_down_a_chain_of_follow_ups(imported):
    room = [parameter("room", "", value="#Book-followup.room")]
    result = imported(
        SAUNA
        | intent("Book - yes", "yes", needs=["Book-followup"], sets={"towels": 2})
        | intent("big", "large towels", needs=["towels"], parameters=room)
    )
    *_, last = result.chat("book a sauna", "steam", "2030-05-06", "yes", "large towels")
    assert last.calls[0].slots == {"room": "steam"}
    assert not result.noted("is not filled")


def test_a_context_value_that_no_earlier_skill_has_is_listed(imported):
    hooked = [parameter("price", "", value="#x.price")]
    result = imported(
        intent("a", "one", sets={"x": 5})
        | intent("b", "two", needs=["x"], sets={"x": 5}, parameters=hooked)
    )
    assert result.noted("price is not filled")


def test_a_required_constant_is_a_default_and_a_typed_copy_is_no_slot(imported):
    parameters = [
        parameter("size", "@sys.number", "How big?", value="12"),
        parameter("day", "@sys.date"),
        parameter("day_as_said", "@sys.date", value="$day.original"),
    ]
    slots = imported(intent("a", "one", parameters=parameters)).skills["a"].slots
    assert list(slots) == ["size", "day"]
    assert (slots["size"].required, slots["size"].default) == (True, "12")


@pytest.mark.parametrize("postcode", ["10117", "02134-1001", "EH1 2NG", "K1A 0B1"])
def test_answers_reach_composite_and_postcode_slots_whole(imported, postcode):
    parameters = [
        parameter("item", "@item", "What?"),
        parameter("count", "@sys.number"),
        parameter("zip", "@sys.zip-code", "Where?"),
    ]
    result = imported(
        entity("fruit", [["fig"]])
        | entity("state", [["dried"]])
        | entity("item", [["@state:state @fruit:fruit"], ["@fruit:fruit"]], isEnum=True)
        | intent("buy", "place an order", parameters=parameters)
    )
    [call] = result.chat("place an order", "dried fig", postcode)[-1].calls
    assert call.slots == {"item": "dried fig", "zip": postcode}


def test_all_languages_give_examples_and_the_main_one_gives_prompts(imported):
    prompts = [{"lang": "en", "value": "Where?"}, {"lang": "zh-cn", "value": "哪里？"}]
    result = imported(
        {"agent.json": {"language": "zh-cn", "supportedLanguages": ["en", "de"]}}
        | intent("go", "take me", parameters=[parameter("to", "@sys.any") | {"prompts": prompts}])
        | {"intents/go_usersays_zh-cn.json": says("带我去"), "intents/odd.json": []}
    )
    assert result.skills["go"].examples == ("带我去", "take me")
    assert result.skills["go"].slots["to"].ask_text == ("哪里？",)
    assert result.spec.settings.language is None
    assert result.noted("languages", "de")
    assert result.noted("odd.json")


def test_an_old_export_with_phrases_inside_and_templates(imported):
    phrases = [{"data": [{"text": "paint it @sys.color:newShade"}], "isTemplate": True}]
    response = {"messages": [{"type": "basic_card"}], "speech": "Done."}
    old = {"name": "paint", "userSays": phrases, "responses": [response]}
    result = imported({"agent.json": {}, "intents/paint.json": old})
    assert result.skills["paint"].examples == ("paint it new shade",)
    assert result.noted("basic_card")


def test_cx_and_broken_json_are_named(imported):
    with pytest.raises(InputError, match="CX"):
        imported({"agent.json": {}, "flows/Start/Start.json": {}, "intents/a/a.json": {}})
    with pytest.raises(InputError, match=r"intents/Book\.json:2: not valid JSON"):
        imported(SAUNA | {"intents/Book.json": '{\n"name" "Book"}'})
