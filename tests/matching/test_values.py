import pytest

from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.matching.values import Rewording

DISHES = {"dish": {"values": {"soup": [], "bangers and mash": []}}}
MEAL = {
    "examples": ["bring me some [soup](dish)", "get [soup](dish)", "i am hungry"],
    "slots": {"dish": {"type": "dish", "required": True}},
}


@pytest.mark.parametrize(
    ("text", "reworded"),
    [
        ("two bangers and mash, quickly", "two soup, quickly"),
        ("bring me some haggis", "bring me some soup"),
        (
            "bring me some news of the war in the north",
            "bring me some news of the war in the north",
        ),
        ("get lost", "get lost"),
    ],
)
def test_values_become_those_of_the_examples(text, reworded):
    spec = MapSpec.model_validate({"skills": {"meal": MEAL}, "entities": DISHES})
    assert Rewording(spec, str).for_skill("meal", text) == reworded


def test_an_unlisted_value_is_not_assumed_for_an_open_entity():
    entities = {"dish": DISHES["dish"] | {"open": True}}
    spec = MapSpec.model_validate({"skills": {"meal": MEAL}, "entities": entities})
    assert Rewording(spec, str).for_skill("meal", "bring me some joy") == "bring me some joy"


def test_another_value_does_not_hold_a_request_back(build, skills, runs):
    matcher = build(skills | {"meal": MEAL}, parts={"entities": DISHES})
    assert runs(matcher, "bring me bangers and mash") == "meal"
    assert runs(matcher, "my dad hates bangers and mash") is None
