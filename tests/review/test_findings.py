import pytest

from lingbot_map.review.findings import check_path
from tests.review.support import STORE, store, write_map

LIGHT = [
    "turn {} the light in the living room",
    "please switch {} the big kitchen lamp",
    "turn {} all of the bedroom lights",
]


@pytest.fixture
def check(tmp_path):
    def kinds_and_paths(data):
        findings = check_path(write_map(tmp_path / "map.yaml", data))
        assert all(found.problem.file and found.problem.line for found in findings)
        return [(found.kind, found.problem.path) for found in findings]

    return kinds_and_paths


@pytest.mark.parametrize("name", ["home-zh", "bank-en"])
def test_the_example_maps_are_clean(maps, name):
    assert check_path(maps / name) == check_path(STORE) == []


def test_all_load_errors_are_findings(check):
    data = store(music={"after": ["nobody"], "aliasses": ["x"]})
    assert check(data) == [("error", "skills.music.after[0]"), ("error", "skills.music.aliasses")]


def test_errors_of_compiling_come_with_the_other_findings(check):
    data = store(music={"slots": {"count": {"type": "integer", "default": "purple"}}})
    data["nodes"]["spare"] = {"text": "Hello"}
    assert check(data) == [
        ("unused-node", "nodes.spare"),
        ("error", "skills.music.slots.count.default"),
    ]


def test_a_missing_encoder_is_a_finding(check):
    data = store()
    data["settings"]["encoder"] = "./absent"
    assert check(data) == [("error", "settings.encoder")]


def test_skills_that_nothing_leads_to(check):
    data = store(
        weather={"enabled": False},
        ping={"after": ["pong"], "aliases": ["ping"]},
        pong={"after": ["ping"], "aliases": ["pong"]},
    )
    assert check(data) == [("unreachable", f"skills.{n}.after") for n in ("hourly", "ping", "pong")]


def test_unused_parts(check):
    data = store(music={"fallback": "used"}) | {"namespaces": {"car": {}}}
    data["nodes"] |= {"spare": {"text": "a"}, "used": {"text": "b"}}
    data["entities"]["colour"] = {"values": ["red"]}
    assert check(data) == [
        ("unused-entity", "entities.colour"),
        ("unused-node", "nodes.spare"),
        ("unused-namespace", "namespaces.car"),
    ]


def test_a_keyword_that_most_skills_share(check):
    two = {"weather": {"positive_keywords": ["orders"]}, "music": {"positive_keywords": ["Order"]}}
    assert check(store(**two)) == []
    assert check(store(**two, hourly={"positive_keywords": ["order"]})) == [
        ("common-keyword", "skills.weather.positive_keywords[0]")
    ]


@pytest.mark.parametrize("text", ["will it rain tomorrow night", "Unlock my card, please"])
def test_an_example_that_another_skill_takes(check, text):
    data = store()
    data["skills"]["music"]["examples"].append(text)
    assert ("taken-example", "skills.music.examples[3]") in check(data)


def test_a_nodes_example_that_a_skill_takes(check):
    data = store()
    data["nodes"]["no_crypto"]["examples"].append("play music")
    data["skills"]["music"]["examples"].append("play music!")
    assert check(data) == [("taken-example", "nodes.no_crypto.examples[2]")]


def test_copies_of_a_skill_are_each_reported_once(check):
    twins = {name: {"examples": [text.format("on") for text in LIGHT]} for name in "abc"}
    assert check(store(**twins)) == [("too-alike", "skills.b"), ("too-alike", "skills.c")]
    del twins["c"]
    assert check(store(**twins)) == [("too-alike", "skills.b")]


@pytest.mark.parametrize("count", [1, 3])
def test_opposites_are_not_too_alike(check, count):
    data = store(
        a={"examples": [text.format("on") + " for me right now" for text in LIGHT[:count]]},
        b={"examples": [text.format("off") + " for me right now" for text in LIGHT[:count]]},
    )
    assert check(data) == []


@pytest.mark.parametrize("keys", [{"negated": "a"}, {"after": ["music"]}])
def test_a_pair_that_the_map_settles_is_not_too_alike(check, keys):
    examples = {"examples": [text.format("on") for text in LIGHT]}
    assert check(store(a=examples, b=examples | keys)) == []


def test_a_skill_that_blocks_itself(check):
    keys = {"negative_keywords": ["songs", "music"], "block_prefixes": ["put on"]}
    blocked = [path for kind, path in check(store(music=keys)) if kind == "self-blocked"]
    assert blocked == [
        f"skills.music.{key}" for key in ("aliases[0]", "examples[0]", "examples[1]")
    ]


def test_a_negative_keyword_inside_another_word_blocks_nothing(check):
    assert check(store(music={"negative_keywords": ["son", "lay"]})) == []


def test_examples_that_differ_only_in_a_value_vouch_for_each_other(check):
    data = store(trip={"examples": ["is it far to Paris", "book a seat"]})
    data["skills"]["weather"]["examples"] += ["how far is it to Paris", "is it far to Oslo then"]
    data["skills"]["weather"]["thresholds"] = {"execute": 0.5}
    assert ("taken-example", "skills.trip.examples[0]") in check(data)
    data["skills"]["trip"]["examples"].append("is it far to Oslo")
    assert ("taken-example", "skills.trip.examples[0]") not in check(data)
