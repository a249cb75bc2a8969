import re

from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.matching.corpus import Corpus


def corpus(skill, previous=None, **parts):
    spec = MapSpec.model_validate({"skills": {"SendText_v2": skill}, **parts})
    return Corpus(spec, lambda text: re.sub(r"\d+", "5", text), previous)


def rows(skill, **parts):
    return [(row.kind, row.text) for row in corpus(skill, **parts).rows["SendText_v2"]]


def test_free_text_is_cut_out_and_values_are_generalised():
    slots = {"body": {}, "count": {"type": "integer"}}
    assert rows(
        {"examples": ["Say [hi](body) [12](count) times", "[yo](body)"], "slots": slots}
    ) == [
        ("frame", "say 5 times"),
        ("filled", "say hi 5 times"),
        ("background", "hi"),
        ("example", "yo"),
        ("name", "send text v"),
    ]


def test_an_alias_that_is_an_entity_value_is_no_row():
    entities = {"city": {"values": {"Paris": []}}}
    assert rows({"aliases": ["paris", "guide"]}, entities=entities)[0] == ("alias", "guide")


def test_rows_are_kept_over_a_reload_unless_values_may_read_otherwise():
    skill = {"examples": ["text me"]}
    before = corpus(skill)
    assert corpus(skill, before).rows["SendText_v2"] is before.rows["SendText_v2"]
    changed = corpus(skill, before, entities={"who": {"values": {"me": []}}})
    assert changed.rows["SendText_v2"] is not before.rows["SendText_v2"]
