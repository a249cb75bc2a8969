import json
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.errors import InputError
from lingbot_map.importers.draft import Draft, Entity, Node, Skill, joined
from lingbot_map.importers.importing import import_map
from lingbot_map.importers.repair import repair
from lingbot_map.importers.writing import MOST_INLINE_VALUES, render, write_new
from lingbot_map.mapfile.loader import load_map
from lingbot_map.mapfile.markup import Example
from lingbot_map.mapfile.specs import SlotSpec


def loaded(draft):
    repair(draft)
    with tempfile.TemporaryDirectory() as folder:
        write_new(Path(folder), render(draft))
        return load_map(folder).spec


def with_entity(entity):
    skill = Skill(aliases=["go"], slots={"x": SlotSpec(type="e")})
    return Draft("test", entities={"e": entity}, skills={"go": skill})


@pytest.mark.parametrize(
    ("pattern", "kept"),
    [
        (r"(?<!\d)\d{5}(?!\d)", r"\d{5}"),
        (r"\A[\u4e00-\u9fa5]\d\Z", r"[\x{4e00}-\x{9fa5}]\d"),
        (r"\d+\$", r"\d+\$"),
        (r"(?<=no\.)\d+", None),
        (r"(\d)\1", None),
        (r"[a-z]+", None),
    ],
)
def test_patterns_are_rewritten_or_reported(pattern, kept):
    draft = with_entity(Entity(patterns=[pattern]))
    entity = loaded(draft).entities["e"]
    assert (entity.pattern, entity.open, bool(draft.notes)) == (kept, not kept, not kept)


def test_a_synonym_of_two_values_means_neither():
    values = {
        "LHR": ["lhr", "London", "Heathrow"],
        "LGW": ["LONDON", "LHR", " "],
        "lgw": ["Gatwick"],
    }
    draft = with_entity(Entity(values))
    assert loaded(draft).entities["e"].values == {"LHR": ("Heathrow",), "LGW": ("Gatwick",)}
    assert draft.notes[0].items == ("lhr (LHR, LGW)", "London (LHR, LGW)")


@pytest.mark.parametrize("synonyms", [[], ['the "big" one, too']])
def test_a_long_list_goes_into_a_file_unchanged(synonyms):
    values = {f'镇 {n}, "a"; b': [] for n in range(MOST_INLINE_VALUES)} | {"last": synonyms}
    expected = {value: tuple(names) for value, names in values.items()}
    entity = loaded(with_entity(Entity(values))).entities["e"]
    assert (entity.file, entity.values) == ("entities/e.tsv", expected)


def test_ids_that_the_graph_uses_are_renamed():
    skills = {
        name: Skill(aliases=[f"say {name}"]) for name in ("entry", "nodes.x", "a", "a.confirm")
    }
    skills["a"].after = ["entry"]
    spec = loaded(Draft("test", skills=skills))
    assert list(spec.skills) == ["skill_entry", "skill_nodes_x", "a", "skill_a_confirm"]
    assert spec.skills["a"].after == ("skill_entry",)


TEXTS = st.lists(
    st.sampled_from([*"[](){}:#-,，\"'\\$ \n\t\x00\u200b\ud800aA天", "no", "null", "entry", "<<"]),
    max_size=6,
).map("".join)
EXAMPLES = st.lists(
    st.lists(st.tuples(TEXTS, st.none() | TEXTS), max_size=3).map(joined), max_size=3
)


@given(
    st.dictionaries(TEXTS, st.tuples(EXAMPLES, st.lists(TEXTS, max_size=2), TEXTS), max_size=3),
    st.dictionaries(TEXTS, st.lists(TEXTS, max_size=2), max_size=4),
    st.lists(TEXTS, max_size=2),
)
def test_any_draft_loads_once_repaired(skills, values, patterns):
    draft = with_entity(Entity(values, patterns))
    draft.nodes["n"] = Node("", [Example(text) for text in patterns])
    for name, (examples, aliases, text) in skills.items():
        names = [mark.slot for example in examples for mark in example.marks]
        slot = SlotSpec.model_construct(type="e", ask_text=(text,), required=True)
        draft.skills[name] = Skill(
            examples=examples, aliases=aliases, confirm_text=text, slots=dict.fromkeys(names, slot)
        )
    assert len(loaded(draft).skills) == len(skills) + 1


KEYS = """name intent examples text steps action or checkpoint active_loop condition required_slots
mappings type entity value values buttons payload from_entity from_intent properties items enum
required default minimum anyOf $ref parameters inputSchema utterances routes routers metadata data
alias responses contexts affectedContexts messages speech prompts dataType userSays entries"""
WORDS = st.sampled_from([*KEYS.split(), "go", "", "a [b](go)", "integer", "array"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 2) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)


@given(JUNK, JUNK, JUNK)
def test_data_of_any_shape_gives_a_map_or_a_message(a, b, c):
    rasa = {
        "nlu": [{"intent": "go", "examples": ["a [b](go)"]}, {"intent": "x", "examples": a}, b],
        "stories": [{"steps": [{"intent": "go"}, {"action": "f"}, a, b]}, c],
        "forms": {"f": {"go": [a], "x": b}, "g": c},
        "slots": {"go": c, "x": {"mappings": a, "values": b, "initial_value": c}},
        "responses": {"utter_ask_go": a, "utter_ask_x": [{"buttons": b}]},
    }
    response = {"parameters": [a, {"name": "p", "prompts": b, "dataType": c}], "messages": c}
    intent = {"userSays": [{"data": [{"text": "hi"}]}, a], "responses": [response], "events": b}
    sources = {
        "r.yml": "".join(f"{key}: {json.dumps(value)}\n" for key, value in rasa.items()),
        "t.json": json.dumps([{"name": "t", "parameters": {"properties": {"a": a, "b": b}}}, c]),
        "s.json": json.dumps({"routes": [{"name": "r", "utterances": ["x", a], "metadata": b}, c]}),
        "d/intents/i.json": json.dumps(intent),
        "d/agent.json": json.dumps(a),
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in sources.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_text(text)
        for name in ("r.yml", "t.json", "s.json", "d"):
            assert import_map(Path(scratch, name), Path(scratch, f"{name}.map")).spec.skills
        Path(scratch, "junk.json").write_text(json.dumps(a))
        with suppress(InputError):
            import_map(Path(scratch, "junk.json"), Path(scratch, "junk"))
