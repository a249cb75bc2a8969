import pytest

from lingbot_map import MapError
from lingbot_map.mapfile.loader import load_map


def with_skill(skill=None, other=None, **sections):
    skills = {"a": {"aliases": ["hello"]} | (skill or {})} | ({"b": other} if other else {})
    return {"skills": skills} | sections


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (with_skill({"id": "b"}), "skills.a.id: must equal"),
        (with_skill({"negative_keywords": ["x", " \u200b"]}), "keywords[1]: must not be blank"),
        (with_skill({"confirm_text": " "}), "confirm_text: must not be blank"),
        (with_skill({"slots": {"": {}}}), "name must not be blank"),
        (with_skill({"negated": "a"}), "its own opposite"),
        (with_skill({"negated": "off"}), "negated: there is no skill 'off'"),
        (with_skill({"slots": {"s": {"type": "interger"}}}), "did you mean integer?"),
        (with_skill({"examples": ["[x](cty)"], "slots": {"city": {}}}), "did you mean city?"),
        (with_skill({"confirm_text": "Pay {sum}?"}), "there is no slot 'sum'"),
        (with_skill({"fallback": "ask_cty", "slots": {"city": {}}}), "mean nodes.ask_city?"),
        (with_skill({"thresholds": {"execute": 0.5, "confirm": 0.6}}), "above execute, 0.5"),
        (with_skill({"aliases": [], "title": "A"}), "nothing can match"),
        (with_skill(other={"aliases": ["ＨＥＬＬＯ!"]}), "also an alias of a"),
        (with_skill({"aliases": "查訂單"}, {"aliases": "查订单"}), "at skills.a.aliases[0]"),
        (with_skill(settings={"thresholds": {"confirm": 0.9}}), "above execute, 0.8"),
        (with_skill(settings={"timezone": "shanghai"}), "did you mean Asia/Shanghai?"),
        (with_skill(settings={"timezone": "../x"}), "there is no time zone"),
        (with_skill(settings={"words": {"cancle": "x"}}), "did you mean cancel?"),
        (with_skill(namespaces={"n": {"fallback": "x"}}), "there is no node 'nodes.x'"),
        (with_skill(nodes={"n": {"text": ""}}), "nodes.n.text: must not be blank"),
        (with_skill(entities={"date": {}}), "built-in slot type"),
        (with_skill(entities={"e": {"pattern": "(?=a)"}}), "bad pattern"),
        (with_skill(entities={"e": {"pattern": ""}}), "must not be blank"),
        (with_skill(entities={"e": {"values": {"x": [""]}}}), "must not be blank"),
        (with_skill(entities={"e": {"values": {"x": "S", "y": "s"}}}), "'s' already means 'x'"),
        (with_skill(entities={"e": {"values": {"x": "y", "y": []}}}), "'y' already means 'y'"),
        *(
            (
                {"skills": {"a": {"aliases": "a", "slots": {"s": {}}}, name: {"aliases": "b"}}},
                " id ",
            )
            for name in ("entry", "entry.choice", "a.confirm", "a.ask_s", "nodes.x", "nodes", " ")
        ),
    ],
)
def test_refused(data, expected):
    with pytest.raises(MapError) as caught:
        load_map(data)
    (problem,) = caught.value.problems
    assert expected in str(problem)


@pytest.mark.parametrize(
    "data",
    [
        with_skill(other={"aliases": "hello", "namespace": "undeclared"}),
        with_skill(other={"aliases": "hello", "after": "a"}),
        with_skill(other={"aliases": "hello", "enabled": False}),
        with_skill({"aliases": ["C", "c"]}, {"aliases": "C#"}),
        with_skill({"negated": "b"}, {"handler": "off"}),
        with_skill({"after": "b"}, {"enabled": False}),
        with_skill({"slots": {"s": {"type": "colour"}}}, {"description": "Something"}),
        with_skill(other={"positive_keywords": "x"}, entities={"filled_per_turn": {}}),
        with_skill(
            {"thresholds": {"confirm": 0.75}},
            {"examples": "x"},
            tuning={"encoder": "none", "thresholds": {"execute": 0.7}},
        ),
    ],
)
def test_allowed(data):
    assert list(load_map(data, slot_types=["colour"]).spec.skills) == ["a", "b"]
