import datetime
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import MapError
from lingbot_map.mapfile.loader import content_hash, load_map, read_sources
from lingbot_map.mapfile.sources import MAX_MAP_BYTES, conversation_files

SMALL = "skills:\n  a:\n    aliases: [天气, hello]\n"


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text, **options: load_map(
        write(tmp_path, {"m.yaml": text}) and "m.yaml", **options
    )


def problems(action, *arguments, **options):
    with pytest.raises(MapError) as caught:
        action(*arguments, **options)
    return [str(problem) for problem in caught.value.problems]


def test_scalars_are_read_by_the_schema(load):
    skill = load(
        "skills:\n  0123:\n    aliases: [on, no, 0123, 12:30, null, 1.50]\n    title: 2027-01-01\n"
        "    priority: -2\n    repeatable: yes\n    handler: ~\n"
        "    metadata: {n: 3, x: 1.5, ok: true, no: no, zip: 0123, q: '3', l: [1, null], e: }\n"
    ).spec.skills["0123"]
    assert skill.aliases == ("on", "no", "0123", "12:30", "null", "1.50")
    assert {type(alias) for alias in skill.aliases} == {str}
    assert (skill.title, skill.priority, skill.repeatable) == ("2027-01-01", -2, True)
    assert skill.handler is None
    assert json.dumps(skill.metadata) == (
        '{"n": 3, "x": 1.5, "ok": true, "no": "no", "zip": "0123", "q": "3", '
        '"l": [1, null], "e": null}'
    )


def test_short_forms_mean_the_same_as_long_ones(load):
    short = load(
        "settings: {fallback: help, words: , language: ZH-cn}\nnamespaces:\n  life:\n"
        "nodes: {help: {text: hi}}\nentities: {c: {values: [x, {y: z}, {w: }]}, d: {values: v}}\n"
        "skills:\n  a:\n    aliases: one\n    examples:\n    slots: {s: }\n"
    )
    long = load(
        "version: 1\nsettings: {fallback: nodes.help, language: zh}\nnamespaces: {life: {}}\n"
        "nodes: {help: {text: hi}}\n"
        "entities: {c: {values: {x: [], y: [z], w: []}}, d: {values: {v: []}}}\n"
        "skills: {a: {aliases: [one], slots: {s: {type: string}}}}\n"
    )
    assert (short.spec, short.version) == (long.spec, long.version)


def test_python_values_become_answers():
    slots = {
        "a": {"default": False},
        "b": {"default": datetime.date(2027, 1, 6), "min": 0},
        "c": {"default": ["x", "y"]},
    }
    data = {"entities": {"e": {"values": {2, 1}}}, "skills": {"s": {"aliases": 7, "slots": slots}}}
    spec = load_map(data).spec
    read = spec.skills["s"].slots
    assert [slot.default for slot in read.values()] == ["false", "2027-01-06", "x, y"]
    assert (read["b"].min, spec.skills["s"].aliases) == ("0", ("7",))
    assert list(spec.entities["e"].values) == ["1", "2"]


@pytest.mark.parametrize(
    "content",
    [
        SMALL.encode("utf-8-sig"),
        SMALL.encode("utf-16"),
        SMALL.replace("\n", "\r\n"),
        f"# a comment\n---\n{SMALL}\n\n---\n",
        '{"skills": {"a": {"aliases": ["天气", "hello"]}}}',
    ],
)
def test_the_version_depends_only_on_what_the_map_says(load, content):
    assert (
        load(content).version == load_map({"skills": {"a": {"aliases": ["天气", "hello"]}}}).version
    )
    assert load(content).version != load(SMALL.replace("hello", "hi")).version


def test_every_problem_is_reported_at_once_with_its_place(load):
    text = (
        "settings: {langauge: zh}\n"
        "nodes:\n  help: {text: hi}\n  mute: {}\n"
        "skills:\n"
        "  a:\n    aliases: [x]\n    fallback: hlp\n    priority: high\n"
        "  b:\n    alias: [y]\n    fallback: mute\n"
        "  a: {}\n"
    )
    assert problems(load, text) == [
        "m.yaml:1: settings.langauge: unknown key; did you mean language?",
        "m.yaml:4: nodes.mute.text: this key is required",
        "m.yaml:8: skills.a.fallback: there is no node 'nodes.hlp'; did you mean nodes.help?",
        "m.yaml:9: skills.a.priority: expected a whole number, not 'high'",
        "m.yaml:11: skills.b.alias: unknown key; did you mean aliases?",
        "m.yaml:13: skills.a: duplicate key, first defined at m.yaml:6",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "the map is empty"),
        ("- a", "m.yaml:1: expected keys such as skills"),
        ("version: 2\nfuture: 1", "m.yaml:1: version: this lingbot-map reads map format version 1"),
        ("skills: [a]", "expected keys and values, not a list"),
        ("skills:\n  a:\n    aliases：[x]", "write an ASCII colon"),
        (
            SMALL + "    examples:\n      - note: this",
            "m.yaml:5: skills.a.examples[0]: expected text",
        ),
        (SMALL + "    zzz: 1", "unknown key; the keys here are id, namespace"),
        (SMALL + "    keywords: x", "did you mean positive_keywords?"),
        (
            SMALL + "    slots: {s: {ask_text: Hi, there}}",
            "put quotes around text that has a comma",
        ),
        (SMALL + "    positive_keywords: [下雨，气温]", "'下雨，气温' is read as one item"),
        (SMALL + "entities: {e: {values: [北京、上海]}}", "is read as one item"),
        (SMALL + "entities: {e: {values: [[a, b]]}}", "list each value alone"),
        (SMALL + "    thresholds: {execute: 80}", "must be less than or equal to 1"),
        (SMALL + "    max_attempts: 0", "must be greater than or equal to 1"),
        (SMALL + "settings: {session_ttl: nan}", "settings.session_ttl"),
        (SMALL + "settings: {language: fr}", "must be 'zh' or 'en', not 'fr'"),
        (SMALL.encode("gbk"), "m.yaml:3: this is not UTF-8"),
    ],
)
def test_a_fault_gives_one_problem_that_names_its_cause(load, text, expected):
    (problem,) = problems(load, text)
    assert expected in problem


def test_a_quoted_alias_may_hold_a_chinese_comma(load):
    assert load("skills: {a: {aliases: ['你好，小图']}}").spec.skills["a"].aliases == (
        "你好，小图",
    )


def test_a_folder_is_merged_in_order_without_hidden_files_or_tests(tmp_path):
    other = write(tmp_path / "other", {"z.yaml": "skills: {z: {aliases: z}}"})
    folder = write(
        tmp_path / "map",
        {
            "b.YML": "version: 1\nsettings: {words: {yes: [ya]}}\nskills: {b: {aliases: b}}",
            "a/x.yaml": "version: 1\nsettings: {words: {no: [na]}}\nskills: {x: {aliases: x}}",
            "0.yaml": "skills:\n",
            "c.yaml": "skills:\n",
            ".hidden/h.yaml": "[",
            ".h.yaml": "[",
            "a/t.test.yml": "[",
            "notes.txt": "[",
        },
    )
    (folder / "linked").symlink_to(other)
    (folder / "loop").symlink_to(folder)
    (folder / "same.yaml").symlink_to(folder / "b.YML")
    os.mkfifo(folder / "pipe.yaml")
    loaded = load_map(folder)
    assert list(loaded.spec.skills) == ["x", "b", "z"]
    assert loaded.spec.settings.words == {"no": ("na",), "yes": ("ya",)}
    assert loaded.base == folder
    assert loaded.files[folder / "c.yaml"] == content_hash(b"skills:\n")
    assert loaded.problem(("skills", "b", "title"), "hm")[1:3] == (str(folder / "b.YML"), 3)
    assert conversation_files(folder) == [folder / "a/t.test.yml"]
    # Merging leaves the parsed files, which the next load reuses, as they were.
    (folder / "b.YML").write_text("")
    assert load_map(folder).spec.settings.words == {"no": ("na",)}


def test_a_clash_between_files_names_both(tmp_path):
    write(
        tmp_path,
        {"a.yaml": SMALL + "settings: {name: a}", "b.yaml": "settings: {name: b}\n" + SMALL},
    )
    first, second = tmp_path / "a.yaml", tmp_path / "b.yaml"
    assert problems(load_map, tmp_path) == [
        f"{second}:1: settings.name: duplicate key, first defined at {first}:4",
        f"{second}:3: skills.a: duplicate key, first defined at {first}:2",
    ]


def test_a_file_that_does_not_parse_causes_no_dangling_references(tmp_path):
    write(tmp_path, {"a.yaml": SMALL + "    after: b\n    titel: x", "b.yaml": "skills: {b: "})
    unknown, syntax = problems(load_map, tmp_path)
    assert "did you mean title?" in unknown
    assert "not valid YAML" in syntax


def test_a_single_file_takes_its_tuning_and_tests_from_beside_it(tmp_path):
    tuning = "tuning: {encoder: none, thresholds: {execute: 0.6}}"
    files = {"x.yaml": SMALL, "x.tuning.yaml": tuning, "y.yaml": "["}
    write(tmp_path, files | dict.fromkeys(["x.test.yaml", "y.test.yaml", "all.test.yaml"], ""))
    assert load_map(tmp_path / "x.yaml").spec.thresholds() == (0.6, 0.6)
    tests = conversation_files(tmp_path / "x.yaml")
    assert [file.name for file in tests] == ["all.test.yaml", "x.test.yaml"]


def test_missing_and_oversized_files_are_refused(tmp_path):
    assert problems(read_sources, tmp_path / "no") == [
        f"{tmp_path / 'no'}: cannot be read: No such file or directory"
    ]
    write(tmp_path, {"a.yaml": b"#" * (MAX_MAP_BYTES - 1), "b.yaml": "#"})
    assert len(read_sources(tmp_path).contents) == 2
    write(tmp_path, {"b.yaml": "##"})
    assert "past the limit of 20 MB" in problems(read_sources, tmp_path)[0]


def test_skills_from_code_replace_or_join_and_are_checked(load):
    text = SMALL + "  b: {aliases: b, after: a}\n"
    spec = load(text, added={"a": {"aliases": "new"}, "c": {"aliases": "c"}}, removed=["b"]).spec
    assert {name: skill.aliases for name, skill in spec.skills.items()} == {
        "a": ("new",),
        "c": ("c",),
    }
    assert problems(load, text, removed=["a"]) == [
        "m.yaml:4: skills.b.after[0]: there is no skill 'a'"
    ]
    assert problems(load, text, added={"a": {"aliases": [""]}}) == [
        "skills.a.aliases[0]: must not be blank"
    ]


NAMES = (
    "skills settings entities nodes a slots aliases values text thresholds after fallback type "
    "pattern default words timezone file metadata dispatch version tuning 1"
)
KEYS = st.sampled_from(NAMES.split())
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | KEYS,
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(KEYS | st.none() | st.integers(0, 2), inner, max_size=3)
    ),
    max_leaves=8,
)


@given(DATA, DATA, KEYS)
def test_any_data_loads_or_is_refused_with_problems(anything, value, key):
    shapes = [
        anything,
        {key: anything},
        {"skills": {"a": {"aliases": "x", key: value, "slots": {"s": anything}}}},
        {"skills": {"a": {"aliases": "x"}}, "settings": {key: value}, "entities": {"e": anything}},
    ]
    for data in shapes:
        if isinstance(data, str):
            continue
        try:
            assert load_map(data).spec.skills
        except MapError as error:
            assert error.problems


def test_an_item_on_its_own_line_may_hold_a_chinese_comma(tmp_path):
    file = tmp_path / "m.yaml"
    file.write_text("skills:\n  a:\n    aliases:\n    - 你好，在吗\n", encoding="utf-8")
    assert load_map(file).spec.skills["a"].aliases == ("你好，在吗",)
