import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from lingbot_map.errors import InputError
from lingbot_map.slots.base import Found, SlotType
from lingbot_map.text.folding import Text

MAP = """
entities:
  payee: {values: [Alice, Bob, Kode++]}
  country: {values: [Spain, Trinidad and Tobago]}
  city: {values: [Paris, Rome, Ely], open: true}
  state: {values: ["on", "off"]}
  order: {pattern: '[0-9]{4,12}'}
skills:
  pay:
    examples: ["send [$20](amount) to [Alice](payee)"]
    slots: {payee: {type: payee}, amount: {type: money}, receipt: {type: boolean}}
  travel:
    slots: {country: {type: country}, city: {type: city}, stay: {type: duration}}
  switch:
    examples: ["is it [on](state)"]
    slots: {state: {type: state}}
  track:
    examples: ["查询[2046](order)的物流"]
    slots: {order: {type: order}}
  remind:
    examples:
      - remind me to [buy milk](text)
      - remind me to [feed the cat](text) at [5pm](when)
      - "[明天九点](when)提醒我[交房租](text)"
      - 提醒我[取快递](text)
    slots: {text: {}, when: {type: datetime}}
  cool:
    examples: ["空调开到[26](degrees)度"]
    slots: {degrees: {type: integer}}
  bag:
    examples: ["the fee for a [25](weight) kg bag", "add a [second](weight) bag"]
    slots: {weight: {type: number}}
  leave:
    examples: ["move my leave to [next week](days)"]
    slots: {days: {type: date_range}}
  hello: {aliases: [hello]}
"""


@pytest.fixture(scope="module")
def filler(make_filler):
    return make_filler(MAP)


def values(filler, skill, message, asked=None):
    return [mention.readings for mention in filler.read(skill, Text.of(message), asked)]


@pytest.mark.parametrize(
    ("skill", "case"),
    [
        ("track", "order> 2026年12月买的那单"),
        ("track", "查询1500元那单的物流"),
        ("track", "查询[1001](order)和[1002](order)的物流"),
        ("cool", "把2号空调开到[26](degrees)度"),
        ("cool", "3月5日把空调开到[20](degrees)度"),
        ("cool", "空调开30分钟"),
        ("cool", "空调从20度开到[26](degrees)度"),
        ("bag", "what is the fee for a [23.5](weight) kg bag"),
        ("bag", "weight> I want a refund"),
        ("switch", "is it [off](state) on the roof"),
        ("pay", "send [40](amount) to [Bob](payee), [no](receipt) receipt"),
        ("pay", "no, send money from Bob"),
        ("pay", "send 2 payments to [Bob](payee)"),
        ("leave", "book leave from [next month](days)"),
        ("hello", "hello Alice"),
    ],
)
def test_a_value_is_taken_only_where_it_is_meant(filler, reread, skill, case):
    assert reread(filler, skill, case) == case


def test_extra_values_last_one_turn_and_come_first(filler):
    mine = filler.with_entities({"payee": {"Zed": ["my landlord"], "Robert": ["Bob"]}})
    assert values(mine, "pay", "to my landlord") == [{"payee": "Zed"}]
    assert values(mine, "pay", "to Bob or Alice") == [{"payee": "Robert"}, {"payee": "Alice"}]
    assert values(filler.with_entities({"payee": {"Yan"}}), "pay", "to Yan") == [{"payee": "Yan"}]
    assert values(filler, "pay", "to my landlord") == []


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ({"friend": ["Zed"]}, "no entity named 'friend'"),
        ({"money": ["Zed"]}, "no entity named 'money'"),
        ({"payee": "Zed"}, "a list of strings"),
        ({"payee": [1]}, "a list of strings"),
        ({"payee": {"Zed": "landlord"}}, "a list of strings"),
        (["payee"], "give a mapping"),
    ],
)
def test_bad_extra_values_are_refused(filler, extra, message):
    with pytest.raises(InputError, match=message):
        filler.with_entities(extra)


def test_value_spans_cover_the_sure_values(filler):
    text = Text.of("no, Trinidad and Tobago for two and a half hours, 7 maybe")
    spans = [text.folded[start:end] for start, end in filler.value_spans(text)]
    assert spans == ["trinidad and tobago", "two and a half hours", "7"]


@pytest.mark.parametrize(
    ("message", "texts"),
    [
        ("明天三点提醒我关空调", ["关空调"]),
        ("remind me to lock the door and call mom", ["lock the door and call mom"]),
        ("remind me at 5pm", []),
        ("I have to lock the door", []),
    ],
)
def test_framed_text(filler, message, texts):
    framed = filler.framed(Text.of(message))
    assert [(skill, message[start:end]) for skill, start, end in framed] == [
        ("remind", text) for text in texts
    ]


def test_a_frame_is_found_among_many_skills_that_share_its_other_words(make_filler):
    names = [f"{one}{other}zo" for one in "bcdfghjk" for other in "aeiouywr"]
    skills = "".join(
        f"  {name}: {{examples: ['file [a thing](text) under {name}'], slots: {{text: {{}}}}}}\n"
        for name in names
    )
    framed = make_filler(f"skills:\n{skills}").framed(Text.of("file tax forms under gozo"))
    assert framed == [("gozo", 5, 14)]


@pytest.mark.parametrize(
    ("folded", "general"),
    [
        ("send $350 to bob", "send $20 to alice"),
        ("pay kode++", "pay alice"),
        ("空调开到十八度", "空调开到5度"),
        ("rome or ely", "paris or ely"),  # unlisted names could not be replaced either
        ("is it off", "is it off"),
    ],
)
def test_generalising(filler, folded, general):
    assert filler.generalise(folded) == general


def test_a_map_without_slots_finds_nothing(make_filler):
    filler, text = make_filler("skills: {hello: {aliases: [hello]}}"), Text.of("hello at 5pm")
    assert filler.value_spans(text) == filler.framed(text) == filler.loose("hello", text) == []
    assert filler.generalise(text.folded) == text.folded


def test_only_a_free_slot_takes_a_free_answer(filler):
    text = Text.of("it's Santa Fe, thanks")
    assert filler.free_answers("travel", "city", text)[0].readings == {"city": "Santa Fe"}
    assert filler.free_answers("travel", "country", text) == []


def test_a_reload_keeps_what_is_unchanged_and_no_more(filler, make_filler):
    changed = MAP.replace("[Alice, Bob, Kode++]}", "[Alice, Cy], open: true}")
    reloaded = make_filler(changed, previous=filler)
    assert reloaded.types["city"] is filler.types["city"]
    assert values(reloaded, "pay", "pay Cy") == [{"payee": "Cy"}]
    assert reloaded.free_answers("pay", "payee", Text.of("Zed"))[0].readings == {"payee": "Zed"}
    assert reloaded.framed(Text.of("提醒我关空调")) == [("remind", 3, 6)]


def test_a_host_type_takes_roles_like_any_other(make_filler):
    class Seat(SlotType):
        def find(self, text):
            return (Found(*m.span(), m[0].upper()) for m in re.finditer(r"\d+[a-f]", text.folded))

    source = "skills: {swap: {slots: {from_seat: {type: seat}, to_seat: {type: seat}}}}"
    filler = make_filler(source, host_types={"seat": Seat()})
    assert values(filler, "swap", "to 3a from 14c") == [{"to_seat": "3A"}, {"from_seat": "14C"}]


def test_slots_in_a_grid_teach_each_other(make_filler, reread):
    filler = make_filler("""
skills:
  extend:
    examples:
      - extend the [1](old_hours) hour timer by [5](minutes) minutes
      - extend the timer by [2](hours) hours
    slots:
      old_hours: {type: integer}
      old_minutes: {type: integer}
      hours: {type: integer}
      minutes: {type: integer}
""")
    case = "extend the [10](old_minutes) minute timer by [1](hours) hour"
    assert reread(filler, "extend", case) == case


def test_threads_share_a_filler_that_is_not_yet_fitted(make_filler):
    filler = make_filler(MAP)
    tasks = [f"water plant {number}" for number in range(100)]
    with ThreadPoolExecutor(8) as pool:
        read = pool.map(lambda task: values(filler, "remind", f"remind me to {task}"), tasks)
    assert list(read) == [[{"text": task}] for task in tasks]


def test_opposite_actions_stay_as_they_are_for_the_matcher(make_filler):
    filler = make_filler("""
entities: {way: {values: [increase, decrease, 调高, 调低]}}
skills: {volume: {slots: {way: {type: way}}}}
""")
    for folded in ("decrease the limit", "调低额度"):
        assert filler.generalise(folded) == folded


def test_a_chinese_slot_name_is_a_cue(make_filler):
    filler = make_filler("skills: {rent: {slots: {保险: {type: boolean}}}}")
    assert values(filler, "rent", "租车，不要保险") == [{"保险": False}]


@pytest.mark.parametrize(
    "case", ["dish> I want [Ramen](dish) in [Reno](city)", "dish> I'm interested in [Ramen](dish)"]
)
def test_a_place_beside_an_answer_is_not_the_answer(make_filler, reread, case):
    filler = make_filler("""
skills:
  eat:
    examples:
      - somewhere to eat in [Leeds](city)
      - I want lunch in [Bath](city)
      - I want [Tapas](dish) in [York](city)
      - I'm interested in [Sushi](dish)
    slots: {dish: {}, city: {}}
""")
    assert reread(filler, "eat", case) == case
