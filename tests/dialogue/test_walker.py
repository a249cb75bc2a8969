from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

from lingbot_map import InputError, MapError, Money, Router, State
from lingbot_map.dialogue.opening import MAX_PENDING
from lingbot_map.dialogue.options import MAX_MESSAGE_LENGTH
from lingbot_map.dialogue.requests.reader import MAX_CLAUSES

GREET = {"greet": {"aliases": ["hello there", "问好"]}}


def skills(turn):
    return [call.skill for call in turn.calls]


def test_a_slot_question_goes_out_and_back_along_its_edges(home):
    asked, answered = home.say("帮我查天气"), home.say("北京")
    assert asked.to_dict()["state"] == {"active_node": "weather_query", "pending_edge": "slot"}
    assert [step.edge for step in asked.trace] == ["intent", "slot"]
    assert [step.edge for step in answered.trace] == ["return"]
    assert answered.calls[0].slots == {"city": "北京", "date": date(2027, 1, 6)}
    assert answered.calls[0].text == "帮我查天气"
    assert answered.to_dict()["state"] == {"active_node": "entry", "pending_edge": None}


def test_an_alias_and_a_listed_answer_never_call_the_encoder(maps):
    texts = []

    def encoder(batch):
        texts.extend(batch)
        return [[len(text), sum(map(ord, text)) % 97, 1.0] for text in batch]

    router = Router.load(maps / "bank-en", encoder=encoder)
    texts.clear()
    for message in ("please send money", "to Bob", "$60", "yes"):
        turn = router.route(message, session="s")
    assert skills(turn) == ["transfer"]
    assert texts == []


@pytest.mark.parametrize("text", ["", "   ", "🙂", "\ud800", "\0", "?!", "“", "，，，"])
def test_a_message_with_no_words_falls_back(bank, text):
    assert bank.say(text).prompt.reason == "unmatched"


def test_a_message_past_the_limit_is_refused_and_the_state_kept(bank_router):
    bank_router.route("send money", session="long")
    with pytest.raises(InputError, match="4,001 characters; the limit is 4,000"):
        bank_router.route("a" * (MAX_MESSAGE_LENGTH + 1), session="long")
    assert bank_router.route("Bob", session="long").prompt.slot == "amount"


def test_more_clauses_than_the_limit_run_nothing_unasked(bank):
    assert skills(bank.say(", ".join(["freeze my card", "my miles"] * (MAX_CLAUSES // 2))))
    assert not bank.say(", ".join(["freeze my card"] * (MAX_CLAUSES + 1))).calls


def test_pending_requests_are_bounded_and_the_user_is_told(chat_with):
    slots = {"day": {"type": "date", "required": True}}
    chat = chat_with({f"s{n}": {"aliases": [f"task {n}"], "slots": slots} for n in range(60)})
    turn = chat.say(*(f"task {n}" for n in range(MAX_PENDING + 1)))
    assert len(turn.state.forms) == MAX_PENDING
    assert "can't go on" in turn.prompt.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"now": "today"}, "now must be a datetime"),
        ({"now": datetime.max}, "now must lie in"),
        ({"timezone": "Mars/Olympus"}, "no IANA zone"),
        ({"allowed": "transfer"}, "allowed must be a list"),
        ({"namespace": "bankin"}, "no namespace 'bankin'"),
    ],
)
def test_a_bad_option_is_named(bank_router, options, message):
    with pytest.raises(InputError, match=message):
        bank_router.route("balance", **options)


def test_a_message_must_be_text(bank_router):
    with pytest.raises(InputError, match="must be text, not bytes"):
        bank_router.route(b"balance")


def test_tomorrow_is_the_users_own(bank_router):
    now = datetime(2027, 1, 6, 23, tzinfo=UTC)
    turn = bank_router.route("weather in Boston tomorrow", now=now, timezone="Asia/Tokyo")
    assert turn.calls[0].slots["date"] == date(2027, 1, 8)


def test_a_map_with_no_zone_uses_the_machines():
    skill = {"aliases": ["ring"], "slots": {"when": {"type": "datetime", "default": "in 2 hours"}}}
    turn = Router.from_dict({"settings": {"encoder": "none"}, "skills": {"s": skill}}).route("ring")
    assert abs(turn.calls[0].slots["when"] - datetime.now(UTC) - timedelta(hours=2)).seconds < 90


class TestScope:
    def test_a_skill_that_is_not_allowed_is_denied_and_no_other_takes_its_place(self, bank):
        turn = bank.say("freeze my card", allowed=["card_activate"])
        assert (turn.calls, turn.prompt.reason) == ([], "denied")

    def test_a_shared_alias_goes_to_the_allowed_skill(self, bank):
        assert skills(bank.say("fees", allowed=["baggage_fees"])) == ["baggage_fees"]

    def test_a_right_that_is_lost_ends_the_form(self, bank):
        bank.say("reserve parking", "send $20 to Alice")
        turn = bank.say("yes", allowed=["parking"])
        assert (turn.calls, turn.prompt.skill) == ([], "parking")

    def test_a_choice_that_loses_an_offer_is_not_answered_by_position(self, bank):
        bank.say("fees")
        turn = bank.say("the first one", allowed=["baggage_fees"])
        assert (turn.calls, turn.prompt.kind) == ([], "confirm")

    def test_the_opposite_of_a_negated_skill_must_be_allowed_too(self, home):
        assert home.say("不要下雨提醒", allowed=["rain_alert"]).prompt.reason == "denied"

    def test_a_namespace_narrows_the_match_and_names_the_fallback(self, bank):
        assert skills(bank.say("balance", namespace="travel")) == ["miles_balance"]
        assert bank.say("freeze my card", namespace="travel").prompt.node == "nodes.travel_help"

    def test_candidates_narrow_a_new_request_but_not_an_answer(self, bank):
        assert skills(bank.say("balance", candidates=["miles_balance"])) == ["miles_balance"]
        bank.say("reserve parking")
        assert skills(bank.say("2 days", candidates=["weather"])) == ["parking"]

    def test_a_turns_entities_last_that_turn(self, bank):
        assert bank.say("send $5 to Zed", entities={"payee": ["Zed"]}).prompt.kind == "confirm"
        assert bank.say("no", "send money", "Zed").prompt.slot == "payee"


class TestExpiry:
    def test_a_form_outlasts_a_confirmation(self, bank):
        bank.say("send money to Bob")
        bank.wait(1800)
        assert bank.say("$5").prompt.kind == "confirm"
        bank.wait(301)
        assert bank.say("yes").prompt.kind == "fallback"

    def test_an_idle_form_is_forgotten(self, bank):
        bank.say("reserve parking")
        bank.wait(1801)
        assert not bank.say("2 days").calls

    def test_a_fragment_needs_a_recent_call(self, bank):
        bank.say("weather in Boston")
        bank.wait(301)
        assert not bank.say("and tomorrow?").calls


class TestAfter:
    @pytest.fixture
    def chat(self, chat_with):
        slots = {"count": {"type": "integer", "required": True}}
        return chat_with(
            {
                "quote": {"aliases": ["quote"], "slots": slots, "confirm_text": "Quote {count}?"},
                "buy": {"aliases": ["buy them"], "after": ["quote"], "slots": slots},
            }
        )

    def test_it_inherits_slots_of_the_same_name(self, chat):
        assert chat.say("quote", "4", "yes", "buy them").calls[0].slots == {"count": 4}

    def test_it_does_not_run_when_its_parent_was_declined(self, chat):
        turn = chat.say("quote and then buy them", "4", "no")
        assert (turn.calls, turn.prompt.kind) == ([], "cancelled")


def test_a_skills_own_verb_of_change_replaces_no_form(chat_with):
    day = {"day": {"type": "date", "required": True}}
    chat = chat_with(
        {"book": {"aliases": ["book"], "slots": day}, "seat": {"aliases": ["change seat"]}}
    )
    turn = chat.say("book", "change seat")
    assert (skills(turn), turn.prompt.slot) == (["seat"], "day")


def test_an_after_skill_comes_before_a_fragment(chat_with):
    day = {"day": {"type": "date"}}
    chat = chat_with(
        {
            "agenda": {"aliases": ["agenda"], "slots": day, "repeatable": True},
            "next": {"aliases": ["what about tomorrow"], "after": ["agenda"]},
        }
    )
    assert skills(chat.say("agenda", "what about tomorrow?")) == ["next"]


@pytest.mark.parametrize(
    ("question", "taken"), [("Any feedback?", True), ("Who is it for?", False)]
)
def test_no_is_free_text_only_for_a_question_that_it_can_answer(chat_with, question, taken):
    slots = {"note": {"required": True, "ask_text": question}}
    assert (
        bool(chat_with({"jot": {"aliases": ["jot"], "slots": slots}}).say("jot", "no").calls)
        == taken
    )


class TestHostsHelp:
    def test_known_values_fill_what_the_user_left_out(self, bank):
        known = {"transfer": {"payee": "Carol", "amount": Money(Decimal("7.50"), "USD")}}
        assert bank.say("send money to Bob", known=known).prompt.text == "Send $7.50 to Bob?"

    @pytest.mark.parametrize("slots", [{"payee": "Zelda"}, {"payee": ["Bob", "Dave"]}])
    def test_a_known_value_that_does_not_fit_is_asked_for(self, bank, slots):
        assert bank.say("send money", known={"transfer": slots}).prompt.slot == "payee"

    @pytest.mark.parametrize(
        ("verdict", "ran", "kind"),
        [
            (["baggage_fees"], ["baggage_fees"], None),
            (["card_freeze"], [], "clarify"),
            (None, [], "clarify"),
            ([], [], "fallback"),
        ],
    )
    def test_a_judge_picks_only_among_the_offers(self, bank, verdict, ran, kind):
        turn = bank.say("fees", judge=lambda text, offers: verdict)
        assert (skills(turn), turn.prompt and turn.prompt.kind) == (ran, kind)

    def test_a_rejected_value_is_asked_for_again_until_attempts_run_out(self, bank_router):
        def reject(turn):
            return bank_router.report_failure(turn.calls[0], session="r", slot="duration")

        turn = bank_router.route("reserve parking for 2 days", session="r")
        for _ in range(2):
            assert reject(turn).prompt.slot == "duration"
            turn = bank_router.route("3 days", session="r")
        assert reject(turn).prompt.reason == "attempts"

    def test_nothing_follows_from_a_failed_call(self, bank_router):
        turn = bank_router.route("weather in Boston and then send money", session="f")
        assert bank_router.report_failure(turn.calls[0], session="f").prompt is None
        assert not bank_router.route("and tomorrow?", session="f").calls

    def test_only_a_slot_of_the_skill_can_be_rejected(self, bank_router):
        call = bank_router.route("balance").calls[0]
        with pytest.raises(InputError, match="no slot 'colour'"):
            bank_router.report_failure(call, slot="colour")


class TestPrompts:
    def test_built_in_prompts_follow_the_message(self, chat_with):
        chat = chat_with(GREET)
        assert chat.say("giraffe").prompt.text == (
            "Sorry, I didn't understand that. I can help with hello there."
        )
        assert chat.say("长颈鹿").prompt.text.startswith("抱歉")
        assert chat.say("12345").prompt.text.startswith("抱歉")

    def test_the_built_in_fallback_offers_only_allowed_skills(self, chat_with):
        assert "hello" not in chat_with(GREET).say("giraffe", allowed=[]).prompt.text

    def test_rivals_are_shown_as_people_write_them(self, bank):
        prompt = bank.say("schedule a call", "tomorrow at 3").prompt
        assert prompt.labels == ["tomorrow at 3 am", "tomorrow at 3 pm"]
        assert prompt.options == ["2027-01-07T03:00:00-05:00", "2027-01-07T15:00:00-05:00"]

    @pytest.mark.parametrize(
        ("bounds", "hint"),
        [
            ({"min": 5, "max": 9}, "It must be between 5 and 9."),
            ({"min": 500}, "It cannot be below 500."),
            ({"max": 9}, "It cannot be above 9."),
        ],
    )
    def test_a_value_out_of_range_is_explained(self, chat_with, bounds, hint):
        slots = {"party_size": {"type": "integer", "required": True, **bounds}}
        chat = chat_with({"book": {"aliases": ["book"], "slots": slots}})
        assert chat.say("book", "100").prompt.text == f"What is the party size? {hint}"

    def test_braces_in_a_value_stay_text(self, chat_with):
        slots = {"note": {"required": True}, "day": {"type": "date"}}
        skill = {"aliases": ["jot"], "slots": slots, "confirm_text": "{note} on {day}?"}
        turn = chat_with({"jot": skill}).say("jot", "use {day} {0.x}")
        assert turn.prompt.text == "use {day} {0.x} on not set?"

    def test_skills_of_one_title_are_told_apart(self, chat_with):
        chat = chat_with({n: {"aliases": ["lights"], "namespace": n} for n in ("hall", "loft")})
        assert chat.say("lights").prompt.labels == ["lights (hall)", "lights (loft)"]
        assert skills(chat.say("the loft")) == ["loft"]

    def test_a_notice_goes_before_the_open_question(self, bank):
        prompt = bank.say("reserve parking", "buy bitcoin").prompt
        assert (prompt.kind, prompt.text) == (
            "ask",
            "We do not trade cryptocurrency. For how long?",
        )


class TestWords:
    def test_a_map_extends_the_built_in_lists(self, chat_with):
        skill = {"aliases": ["launch"], "confirm_text": "Launch?"}
        chat = chat_with({"launch": skill}, {"words": {"yes": ["engage"], "cancel": ["avast"]}})
        assert chat.say("launch", "avast").prompt.kind == "cancelled"
        assert skills(chat.say("launch", "Engage!")) == ["launch"]

    def test_a_skill_may_be_for_stop_itself(self, chat_with):
        assert skills(chat_with({"halt": {"aliases": ["stop"]}}).say("stop")) == ["halt"]

    def test_a_prefix_undoes_a_skills_verb(self, chat_with):
        chat = chat_with(
            {
                "pin": {"examples": ["pin this chat", "star this chat"], "negated": "drop"},
                "drop": {"aliases": ["drop the star"]},
            },
            {"thresholds": {"execute": 0.05, "confirm": 0.01}},
        )
        assert skills(chat.say("unstar this chat")) == ["drop"]


@pytest.mark.parametrize(
    ("slot", "message"),
    [
        ({"type": "date", "default": "purple"}, "default: 'purple' cannot be read"),
        ({"type": "integer", "default": 3, "max": 2}, "default: '3' lies outside"),
        ({"type": "time", "min": "soonish"}, "min: 'soonish' cannot be read"),
    ],
)
def test_a_default_or_bound_that_cannot_be_read_is_a_map_error(chat_with, slot, message):
    with pytest.raises(MapError, match=f"skills.s.slots.x.{message}"):
        chat_with({"s": {"aliases": ["go"], "slots": {"x": slot}}})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "not JSON"),
        ("[]", "this is no state"),
        ('{"format": 2}', "has format 2"),
        ('{"format": 1, "forms": [{"skill": 5}]}', "damaged at forms.0.skill"),
    ],
)
def test_a_damaged_state_is_named(text, message):
    with pytest.raises(InputError, match=message):
        State.from_json(text)
