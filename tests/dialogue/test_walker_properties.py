"""Random maps and random conversations: what must hold whatever is said."""

import json
from datetime import UTC, datetime, timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from lingbot_map import Router, State

ALIASES = ["paint walls", "feed cats", "订花", "book tennis", "洗车", "renew passport"]
CITIES = ["Oslo", "Lima", "苏州"]
SECRET = "K7731"
SLOTS = {
    "count": {"type": "integer", "min": 2, "max": 9},
    "origin": {"type": "city"},
    "target": {"type": "city"},
    "stops": {"type": "city", "multiple": True},
    "day": {"type": "date"},
    "when": {"type": "datetime"},
    "price": {"type": "money", "max": 100},
    "gift": {"type": "boolean"},
    "note": {"type": "string"},
    "code": {"type": "code", "sensitive": True},
}
YESES = ["yes", "好的", "go ahead"]
PHRASES = [
    *ALIASES,
    *ALIASES,
    *CITIES,
    *YESES,
    *["no", "不对", "never mind", "算了", "hmm", "not sure", "the second one", "make it", "改成"],
    *["don't", "别", "stop", "instead", "what about", "呢", "to", "from", "not", "or", "", "🙂"],
    *[
        "1",
        "3",
        "7",
        "500",
        "$20",
        "$900",
        "tomorrow",
        "明天三点",
        "5pm",
        "《x》",
        "\ud800",
        SECRET,
    ],
]
JOINTS = [" ", ", ", " and ", " and then ", "然后"]


@st.composite
def maps(draw):
    names = [f"s{number}" for number in range(draw(st.integers(1, len(ALIASES))))]
    skills = {}
    for place, name in enumerate(names):
        slots = draw(st.lists(st.sampled_from(sorted(SLOTS)), max_size=3, unique=True))
        skill = skills[name] = {
            "namespace": name,
            "aliases": [ALIASES[place], *draw(st.sampled_from([[], [], [ALIASES[-1] + " now"]]))],
            "slots": {slot: SLOTS[slot] | {"required": draw(st.booleans())} for slot in slots},
            "repeatable": draw(st.booleans()),
            "max_attempts": draw(st.integers(1, 3)),
        }
        if draw(st.booleans()):
            skill["confirm_text"] = " ".join(["Really?", *(f"{{{slot}}}" for slot in slots)])
        if place and draw(st.integers(0, 3)) == 0:
            skill[draw(st.sampled_from(["after", "negated"]))] = draw(
                st.sampled_from(names[:place])
            )
        if draw(st.integers(0, 4)) == 0:
            skill["thresholds"] = {"execute": 1.0, "confirm": 0.2}
    return {
        "settings": {"encoder": "none", "timezone": "UTC"},
        "entities": {"city": {"values": CITIES}, "code": {"pattern": "K[0-9]{4}"}},
        "nodes": {"no_loans": {"text": "No loans.", "examples": ["lend me money"]}},
        "skills": skills,
    }


@st.composite
def messages(draw):
    words = draw(st.lists(st.sampled_from([*PHRASES, "lend me money"]), min_size=1, max_size=4))
    return "".join(draw(st.sampled_from(JOINTS)) + word for word in words).lstrip(", ")


class Conversation(RuleBasedStateMachine):
    @initialize(data=maps())
    def load(self, data):
        self.router = Router.from_dict(data)
        self.now = datetime(2027, 1, 6, 10, tzinfo=UTC)
        self.state = None

    @rule(text=st.sampled_from([*ALIASES, *YESES, *CITIES, "3", SECRET]) | messages())
    def say(self, text):
        self.take(text)

    @rule(text=messages(), allowed=st.sets(st.sampled_from(["s0", "s1", "s2", "s3"])))
    def say_with_limited_rights(self, text, allowed):
        turn = self.take(text, allowed=allowed)
        assert {call.skill for call in turn.calls} <= allowed
        if turn.prompt and turn.prompt.kind == "clarify":
            assert set(turn.prompt.options) <= allowed
        if turn.prompt and turn.prompt.kind in ("ask", "confirm"):
            assert turn.prompt.skill in allowed

    @rule(seconds=st.sampled_from([1, 301, 1801]))
    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    @rule()
    def mumble_until_it_ends(self):
        for _ in range(3 * len(self.state.forms if self.state else ())):
            self.take("hmm")
        assert not (self.state and self.state.forms)

    @invariant()
    def state_survives_its_json_form(self):
        if self.state:
            assert State.from_json(self.state.to_json()) == self.state

    def take(self, text, **options):
        before = self.state
        frozen = before and before.to_json()
        turn = self.router.step(before, text, now=self.now, **options)
        assert (before and before.to_json()) == frozen
        self.state = turn.state
        for step in turn.trace:
            assert self.router.graph.has_edge(step.source, step.target, step.edge), step
        for call in turn.calls:
            self.check_call(call, before, text)
        assert bool(turn.state.forms) == bool(
            turn.prompt and turn.prompt.kind in ("ask", "confirm", "clarify")
        )
        json.dumps(turn.to_dict(), ensure_ascii=False).encode()
        return turn

    def check_call(self, call, before, text):
        skill = self.router.skills[call.skill]
        assert {name for name, slot in skill.slots.items() if slot.required} <= set(call.slots)
        assert 2 <= call.slots.get("count", 2) <= 9
        assert "price" not in call.slots or call.slots["price"].amount <= 100
        if skill.confirm_text:
            asked = before.forms[0]
            assert (asked.skill, asked.waiting) == (call.skill, "approve")
            assert asked.values == call.to_dict()["slots"]
            assert any(yes in text for yes in YESES)
            assert self.now.timestamp() - before.at <= 300


TestConversation = Conversation.TestCase
TestConversation.settings = settings(max_examples=80, stateful_step_count=25)
