import json

import pytest

from lingbot_map.errors import InputError

NLU = """
    version: "3.1"
    nlu:
    - intent: book_ferry
      examples: |
        - book a ferry
        - I need a ferry ticket
        - a ferry from [Oban]{"entity": "port", "role": "from"} please
        - book a ferry to [Mull]{"entity": "port", "role": "to", "value": "Craignure"}
        - get me on the boat to [Tiree]{"entity": "port", "role": "to"}
    - intent: opening_hours
      examples:
      - text: |
          when is the ticket office open
        metadata: {sentiment: neutral}
      - text: opening hours
    - intent: affirm
      examples: |
        - yes
        - sure
    - intent: deny
      examples: |
        - no
        - nope
    - intent: inform
      examples: |
        - [Barra](port)
        - it is [Coll](port)
    - intent: give_up
      examples: |
        - scrap the booking
    - intent: out_of_scope
      examples: |
        - sell me a kettle
    - lookup: port
      examples: |
        - Islay
        - oban
    - synonym: Craignure
      examples: |
        - Isle of Mull
"""
FERRY = {
    "data/nlu.yml": NLU,
    "config.yml": "language: en\npipeline: []\n",
    "domain/main.yml": """
        intents: [book_ferry, {opening_hours: {use_entities: []}}, restart]
        actions: [action_book, action_reset_slots]
        session_config: {session_expiration_time: 5}
        responses:
          utter_hours:
          - {text: From nine., channel: slack}
          - text: Nine to five. Anything else?
          utter_bye: [{text: Bye.}]
          utter_default: [{text: "Pardon?"}]
          utter_out_of_scope: [{text: Ferries only.}]
          utter_unused: [{text: Never said.}]
    """,
    "domain/ferry.yml": """
        forms:
          ferry_form:
            required_slots: [origin, destination, day, fare, confirm_booking]
        slots:
          origin: {type: text, mappings: [{type: from_entity, entity: port, role: from}]}
          destination: {type: text, mappings: [{type: from_entity, entity: port, role: to}]}
          day: {type: any, mappings: [{type: from_entity, entity: time}]}
          fare:
            type: any
            mappings:
            - {type: from_entity, entity: number}
            - {type: from_entity, entity: amount-of-money}
          confirm_booking:
            type: any
            mappings:
            - {type: from_intent, intent: affirm, value: true}
            - {type: from_intent, intent: deny, value: false}
            - {type: from_text, conditions: [{active_loop: other_form}]}
          scratch: {type: any, mappings: [{type: custom}]}
        responses:
          utter_ask_origin: [{text: "From where?"}]
          utter_ask_destination: [{text: "Unused?"}]
          utter_ask_ferry_form_destination: [{text: "From {origin} to where?"}]
          utter_ask_day: [{text: "On which day?"}]
          utter_ask_fare: [{text: "You have ${credit} left. What will you pay?"}]
          utter_ask_confirm_booking:
          - text: "Sail to {destination}{via} on {day_formatted} for ${fare}?"
            buttons: [{title: Yes, payload: /affirm}]
    """,
    "data/rules.yml": """
        rules:
        - rule: start
          steps: [{intent: book_ferry}, {action: ferry_form}, {active_loop: ferry_form}]
        - rule: submit
          condition: [{active_loop: ferry_form}]
          steps:
          - action: ferry_form
          - active_loop: null
          - action: action_reset_slots
          - action: action_book
        - rule: leave
          condition: [{active_loop: ferry_form}]
          steps: [{intent: give_up}, {action: action_deactivate_loop}, {active_loop: null}]
        - rule: hours
          steps: [{intent: opening_hours}, {action: utter_hours}]
        - rule: that is all
          steps: [{action: utter_hours}, {intent: deny}, {action: utter_bye}]
    """,
    "tests/test_nlu.yml": "nlu: [{intent: only_in_tests, examples: '- hidden'}]",
    "deploy/chart.yaml": "{{ not: yaml",
}


def nlu(**intents):
    return [{"intent": name, "examples": examples} for name, examples in intents.items()]


def steps(*names):
    """`/name` is an intent, `>name` a checkpoint, `+name` an active loop, the rest are actions."""
    keys = {"/": "intent", ">": "checkpoint", "+": "active_loop"}
    return [{keys[n[0]]: n[1:] or None} if n[0] in keys else {"action": n} for n in names]


@pytest.fixture
def bot(imported):
    """A project in one file. JSON is YAML too, but each key must begin its line."""

    def run(*stories, **sections):
        sections["stories"] = [{"story": "s", "steps": each} for each in stories]
        text = "".join(f"{key}: {json.dumps(value)}\n" for key, value in sections.items())
        return imported({"bot.yml": text})

    return run


def test_a_form_becomes_the_slots_of_the_intent_that_starts_it(imported):
    result = imported(FERRY)
    skill = result.skills["book_ferry"]
    assert result.format == "rasa"
    assert {name: slot.type for name, slot in skill.slots.items()} == {
        "origin": "port",
        "destination": "port",
        "day": "date",
        "fare": "money",
        "confirm_booking": "boolean",
    }
    assert skill.handler == "action_book"
    assert skill.slots["destination"].ask_text == ("From {origin} to where?",)
    assert skill.slots["fare"].ask_text == ("What will you pay?",)
    assert skill.confirm_text == "Sail to {destination} on {day} for {fare}?"
    assert "book a ferry to [Mull](destination)" in skill.examples
    assert result.entities["port"].values == {
        "Oban": (),
        "Craignure": ("Mull", "Isle of Mull"),
        **dict.fromkeys(("Tiree", "Barra", "Coll", "Islay"), ()),
    }


def test_the_rest_of_the_project_is_carried_over_or_listed(imported):
    result = imported(FERRY)
    settings = result.spec.settings
    assert (settings.language, settings.session_ttl) == ("en", 300)
    assert settings.words == {"cancel": ("scrap the booking",)}
    assert result.spec.nodes[settings.fallback.removeprefix("nodes.")].text == "Pardon?"
    assert result.spec.nodes["out_of_scope"].text == "Ferries only."
    assert result.spec.nodes["out_of_scope"].examples == ("sell me a kettle",)
    assert list(result.spec.enabled_skills()) == ["book_ferry", "opening_hours", "deny"]
    assert result.skills["deny"].after == ("opening_hours",)
    assert result.skills["opening_hours"].metadata == {
        "responses": {"utter_hours": ["Nine to five. Anything else?"]}
    }
    assert "only_in_tests" not in result.skills
    for lost in ("restart", "scratch", "utter_unused", "action_book", "via", "metadata", "buttons"):
        assert result.noted(lost), lost


def test_answers_do_not_break_the_form_and_no_stops_the_call(imported):
    result = imported(FERRY)
    answers = ("book a ferry", "Barra", "opening hours", "Isle of Mull", "tomorrow", "$12")
    *_, hours, _, _, asked, done = result.chat(*answers, "yes")
    assert [call.skill for call in hours.calls] == ["opening_hours"]
    assert asked.prompt.text == "Sail to Craignure on tomorrow for $12?"
    [call] = done.calls
    assert (call.slots["origin"], call.slots["confirm_booking"]) == ("Barra", True)
    refused = result.chat(*answers, "no")[-1]
    assert (refused.calls, refused.prompt.kind) == ([], "cancelled")


@pytest.mark.parametrize("wrap", [lambda slots: slots, lambda slots: {"required_slots": slots}])
def test_both_forms_of_rasa_2(bot, wrap):
    yes_no = [
        {"type": "from_intent", "intent": "是的", "value": True},
        {"type": "from_intent", "intent": "deny", "value": False},
    ]
    form = {
        "ignored_intents": ["chat"],
        **wrap(
            {
                "茶": [{"type": "from_entity", "entity": "茶"}],
                "cups": [{"type": "from_entity", "entity": "number"}],
                "ice": [{"type": "from_entity", "entity": "ice"}, *yes_no],
                "remark": [{"type": "from_text"}, yes_no[1]],
                "size": [{"type": "from_intent", "intent": "pick_big", "value": "large"}],
                "shop": [{"type": "from_trigger_intent", "intent": "点茶", "value": "总店"}],
            }
        ),
    }
    result = bot(
        steps("/点茶", "茶_form", "+茶_form", "+", "utter_done"),
        nlu=nlu(
            点茶=["来杯[龙井](茶)", "[两](number)杯[普洱](茶:熟普)[加冰](ice)"],
            是的=["好的", "可以"],
            pick_big=["大杯"],
            说茶名=["[乌龙](茶)"],
        ),
        forms={"茶_form": form},
        responses={"utter_ask_ice": [{"text": "要冰吗？"}]},
    )
    slots = result.skills["点茶"].slots
    kinds = ["茶", "number", "boolean", "string", "size", "string"]
    assert [slot.type for slot in slots.values()] == kinds
    assert all(slot.required for slot in slots.values())
    assert slots["shop"].default == "总店"
    assert result.entities["茶"].values == {"龙井": (), "熟普": ("普洱",), "乌龙": ()}
    assert result.entities["size"].values == {"large": ("大杯",)}
    assert list(result.spec.enabled_skills()) == ["点茶"]
    assert result.spec.settings.language == "zh"
    assert result.noted("slot remark", "deny")
    assert result.noted("no response asks", "cups")


def test_slot_types_come_from_the_domain_and_from_the_marked_values(bot):
    result = bot(
        steps("/order", "f"),
        nlu=[
            *nlu(
                order=[
                    "for [3](guests) in room [0412](room), code [AB12](code), [ham](extras)",
                    "write to [a@b.org](email) on [monday](visit_day) at [five pm](slot_time)",
                    "pay [all of it](amount-of-money), [summer](time_of_year), [123456](number)",
                ]
            ),
            {"regex": "code", "examples": r"- ^[A-Z]{2}\d{2}$"},
            {"regex": "spare", "examples": r"- \d+"},
        ],
        forms={"f": {"required_slots": ["crust", "weight", "continue_form", "confirm"]}},
        slots={
            "crust": {
                "type": "rasa.shared.core.slots.CategoricalSlot",
                "values": ["thin", "deep", "__other__"],
                "initial_value": "thin",
            },
            "weight": {"type": "float", "mappings": [{"type": "from_text"}]},
            "extras": {"type": "rasa.shared.core.slots.ListSlot"},
            "continue_form": {"type": "bool"},
            "confirm": {"type": "rasa.shared.core.slots.BooleanSlot"},
        },
        responses={
            "utter_ask_crust": [
                {
                    "text": "?",
                    "buttons": [{"title": "Pan (thick)", "payload": '/i{"crust":"deep"}'}],
                }
            ]
        },
    )
    skill = result.skills["order"]
    assert {name: slot.type for name, slot in skill.slots.items()} == {
        "crust": "crust",
        "weight": "number",
        "continue_form": "boolean",
        "confirm": "boolean",
        "guests": "number",
        "room": "room",
        "code": "code",
        "extras": "extras",
        "email": "any_email",
        "visit_day": "date",
        "slot_time": "time",
        "time_of_year": "time_of_year",
        "number": "number_value",
    }
    assert skill.slots["extras"].multiple
    assert skill.slots["crust"].default == "thin"
    assert skill.slots["continue_form"].default is None  # it is not the form's first slot
    assert "{weight}" in skill.confirm_text
    assert result.entities["crust"].values == {"thin": (), "deep": ("Pan", "thick")}
    assert (result.entities["code"].pattern, result.entities["code"].values) == (
        r"[A-Z]{2}\d{2}",
        {},
    )
    assert result.noted("all of it")
    assert result.noted("regexes", "spare")


def test_every_markup_syntax(bot):
    result = bot(
        nlu=nlu(
            go=[
                'a [x]{"entity": "e", "role": "r", "group": "1"} b',
                'c [y][{"entity": "e"}, {"entity": "f"}] d',
                "e [z]{'entity': 'e'} f",
                "g [plain] {brackets}",
            ]
        )
    )
    assert result.skills["go"].examples == (
        "a [x](e_r_1) b",
        "c [y](e) d",
        "e z f",
        "g [plain] {brackets}",
    )
    assert result.noted("only the first entity")
    assert result.noted("not valid JSON")


def test_an_entity_for_two_slots_without_roles_marks_neither(bot):
    mapping = [{"type": "from_entity", "entity": "town"}]
    result = bot(
        steps("/go", "f"), nlu=nlu(go=["to [Ayr](town)"]), forms={"f": {"a": mapping, "b": mapping}}
    )
    assert result.skills["go"].examples == ("to Ayr",)


def test_checkpoints_and_or_steps_lead_to_follow_ups(bot):
    result = bot(
        [{"or": steps("/sad", "/angry")}, *steps("utter_offer", ">offered")],
        steps(">offered", ">again"),
        steps(">offered", "/affirm", "call_form", "+call_form", "+", "action_call"),
        steps(">offered", "/deny", ">refused"),
        steps(">refused", "utter_pity"),
        steps("/news", "utter_subscribe", "/affirm", "action_subscribe"),
        steps("/news", "utter_subscribe", "/affirm", "action_other"),
        steps("utter_nowhere", "/deny", "utter_lost"),
        nlu=nlu(sad=["so sad"], angry=["grr"], news=["news"], affirm=["yes"], deny=["no"]),
        forms={"call_form": {"required_slots": ["phone"]}},
    )
    follow_ups = {
        name: (skill.after, skill.handler, list(skill.slots))
        for name, skill in result.spec.enabled_skills().items()
        if skill.after
    }
    assert follow_ups == {
        "affirm": (("sad", "angry"), "action_call", ["phone"]),
        "affirm_then_action_subscribe": (("news",), "action_subscribe", []),
        "deny": (("sad", "angry"), "utter_pity", []),
    }
    assert result.noted("affirm_then_action_other", "another reply")
    assert result.noted("deny", "utter_lost")
    assert [call.handler for call in result.chat("news", "yes")[1].calls] == ["action_subscribe"]


def test_going_back_to_a_form_is_no_follow_up(bot):
    result = bot(
        steps("/pay", "f", "+f", "/joke", "utter_joke", "f", "+", "action_pay"),
        steps("/pay", "f", "+f", "/quit", "utter_sure", "/affirm", "action_deactivate_loop", "+"),
        steps("/pay", "f", "+f", "/joke", "g", "+g", "+", "utter_back", "/affirm", "f"),
        steps("/pay", "f", "+f", "/inform", "f", "+", "action_pay", "/deny", "utter_bye"),
        nlu=nlu(pay=["pay"], joke=["joke"], quit=["quit"], affirm=["yes"], deny=["no"]),
        forms=["f", "g", "unstarted"],
    )
    assert list(result.spec.enabled_skills()) == ["pay", "joke", "deny"]
    assert result.skills["deny"].after == ("pay",)
    assert result.noted("unstarted", "no intent starts")
    assert result.noted("f: ", "lists no slots")


@pytest.mark.parametrize(
    ("between", "handler", "slots"),
    [("action_pay", "action_pay", ["sum"]), ("utter_next", "action_rate", ["sum", "stars"])],
)
def test_a_form_that_follows_the_work_does_not_hold_it_back(bot, between, handler, slots):
    result = bot(
        steps("/pay", "action_deactivate_loop", "+", "f", "+f"),
        steps("+f", "f", "+", between, "survey", "+survey"),
        steps("+survey", "survey", "+", "action_rate"),
        nlu=nlu(pay=["pay"]),
        forms={"f": {"required_slots": ["sum"]}, "survey": {"required_slots": ["stars"]}},
    )
    assert (result.skills["pay"].handler, list(result.skills["pay"].slots)) == (handler, slots)
    assert ("survey" in result.skills) == ("stars" not in slots)


def test_a_stop_that_may_come_at_any_time_ends_the_form(bot):
    result = bot(
        steps("/pay", "f", "+f"),
        steps("/stop", "action_deactivate_loop", "+", "utter_ok"),
        steps("/greet", "action_deactivate_loop", "+", "utter_hi"),
        steps("/cancel_order", "action_deactivate_loop", "+", "action_undo"),
        nlu=nlu(pay=["pay"], stop=["bin this form"], greet=["hi"], cancel_order=["undo my order"]),
        forms={"f": {"required_slots": ["sum"]}},
    )
    handlers = {name: skill.handler for name, skill in result.spec.enabled_skills().items()}
    assert handlers == {"pay": "f", "greet": "utter_hi", "cancel_order": "action_undo"}
    assert result.chat("pay", "bin this form")[1].prompt.kind == "cancelled"


@pytest.mark.parametrize("kind", ["from_text", "custom"])
def test_yes_and_no_buttons_make_a_boolean_whatever_the_mapping(bot, kind):
    buttons = [{"title": "Go", "payload": '/affirm{{"x":"1"}}'}, {"payload": "/deny"}]
    result = bot(
        steps("/pay", "f"),
        nlu=nlu(pay=["pay"]),
        forms={"f": {"confirm_it": [{"type": kind}]}},
        responses={"utter_ask_confirm_it": [{"text": "Pay now?", "buttons": buttons}]},
    )
    assert result.skills["pay"].confirm_text == "Pay now?"
    assert result.chat("pay", "no")[1].calls == []


def test_without_forms_a_yes_with_its_own_rule_stays_a_skill(bot):
    result = bot(steps("/affirm", "utter_good"), nlu=nlu(affirm=["yes"]))
    assert (result.skills["affirm"].enabled, result.skills["affirm"].after) == (True, ())


def test_a_request_is_not_taken_for_an_answer(bot):
    seats = [{"type": "from_entity", "entity": "number", "intent": "reserve"}]
    result = bot(
        steps("/greet", "utter_hi", "/reserve", "f"),
        nlu=nlu(greet=["hi"], reserve=["a table"], provide_seats=["we are four"]),
        forms={"f": {"seats": seats}},
    )
    assert list(result.spec.enabled_skills()) == ["greet", "reserve"]
    assert result.skills["reserve"].after == ()
    assert bot(nlu=nlu(provide_feedback=["I have a complaint"])).skills["provide_feedback"].enabled


def test_retrieval_intents_keep_their_names_and_answers(bot):
    result = bot(
        steps("/faq", "utter_faq"),
        nlu=nlu(**{"faq/pets": ["are dogs allowed"], "chat/age": ["how old"], "hi": ["hi"]}),
        intents=["faq", {"hi": {"triggers": "action_wave"}}],
        responses={"utter_faq/pets": [{"text": "On a lead."}], "utter_chat/age": ["Two."]},
    )
    pets = result.skills["faq/pets"]
    assert (pets.namespace, pets.handler) == ("faq", "utter_faq/pets")
    assert pets.metadata["responses"] == {"utter_faq/pets": ["On a lead."]}
    assert result.skills["chat/age"].handler == "utter_chat/age"
    assert result.skills["hi"].handler == "action_wave"


def test_markdown_and_json_training_data(imported):
    spans = [{"start": 5, "end": 8, "entity": "dish", "value": "pastry"}]
    data = {
        "common_examples": [{"text": "bake pie now", "intent": "bake", "entities": spans}],
        "entity_synonyms": [{"value": "pastry", "synonyms": ["tart"]}],
        "lookup_tables": [{"name": "dish", "elements": "dishes.txt"}],
    }
    result = imported(
        {
            "data/more.json": {"rasa_nlu_data": data},
            "data/nlu.md": "## intent:bake\n- bake a [bun](dish) <!-- why -->\n* heat the oven\n",
            "data/stories.md": """
                ## baking
                * bake{"dish": "bun"} OR cook
                  - slot{"dish": "bun"}
                  > oven

                ## on
                > oven
                  - action_bake
                  - form{"name": null}
            """,
            "README.md": "## intent:from_the_readme\n- no\n",
        }
    )
    assert list(result.skills) == ["bake"]
    assert result.skills["bake"].examples == (
        "bake [pie](dish) now",
        "bake a [bun](dish)",
        "heat the oven",
    )
    assert result.skills["bake"].handler == "action_bake"
    assert result.entities["dish"].values == {"pastry": ("pie", "tart"), "bun": ()}
    assert result.noted("dishes.txt")


def test_scalars_stay_as_typed_and_oddities_are_listed(imported):
    text = "nlu:\n- intent: 007\n  examples: [no, 0123]\n  examples: [x]\n"
    text += "- what: 1\nflows: {pay: {}}\n"
    result = imported({"nlu.yml": b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()})
    assert result.skills["007"].examples == ("no", "0123")
    assert result.noted("nlu.yml:4", "duplicate key")
    assert result.noted("an item is left out")
    assert result.noted("flows", "pay")


def test_a_broken_file_of_the_project_is_an_error_with_its_line(imported):
    with pytest.raises(InputError, match=r"domain\.yml:3: not valid YAML"):
        imported({"data/nlu.yml": NLU, "domain.yml": "intents:\n- a\n\t- b\n"})
