import pytest
import yaml

from lingbot_map.errors import MapError
from lingbot_map.mapfile.loader import load_map
from lingbot_map.mapfile.policy import MAX_INSTRUCTIONS_BYTES

OTHERS = {
    "status": {"aliases": ["status"], "dispatch": {"remember": ["city"]}},
    "refund": {"aliases": ["refund"], "confirm_text": "Sure?"},
    "unlock": {"aliases": ["unlock"], "slots": {"pin": {"sensitive": True}}},
}


@pytest.fixture
def load(tmp_path):
    folder = tmp_path / "map"
    folder.mkdir()
    (tmp_path / "outside.md").write_text("private")
    (folder / "link.md").symlink_to(tmp_path / "outside.md")
    (folder / "loop.md").symlink_to(folder / "loop.md")
    (folder / ".env").write_text("KEY=1")
    (folder / "SKILL.md").write_text("x" * MAX_INSTRUCTIONS_BYTES)
    (folder / "long.md").write_text("x" * (MAX_INSTRUCTIONS_BYTES + 1))

    def load(block, **keys):
        slots = {"city": {}, "day": {}, "pin": {"sensitive": True}}
        skill = {"aliases": ["go"], "slots": slots, "dispatch": yaml.safe_load(block)} | keys
        (folder / "map.yaml").write_text(yaml.safe_dump({"skills": OTHERS | {"go": skill}}))
        return load_map(folder).spec.skills["go"].dispatch

    return load


def test_a_block_is_read_by_its_schema(load):
    policy = load(
        "{timeout: 2.5, permissions: staff, params: {n: 3, zip: '0123', key: '${KEY}'},"
        " output: {type: array, minItems: 1}, recall: city, instructions: SKILL.md, tools: status}"
    )
    assert (policy.timeout, policy.permissions, policy.tools) == (2.5, ("staff",), ("status",))
    assert policy.params == {"n": 3, "zip": "0123", "key": "${KEY}"}
    assert policy.output == {"type": "array", "minItems": 1}


@pytest.mark.parametrize(
    ("block", "key", "message"),
    [
        ("timeout: 0", "timeout", "greater than 0"),
        ("timeout: 86401", "timeout", "86400"),
        ("timeot: 1", "timeot", "did you mean timeout?"),
        ("max_rounds: 51", "max_rounds", "50"),
        ("max_concurrent: 10001", "max_concurrent", "10000"),
        ("output: {type: objet}", "output", "bad JSON Schema at type"),
        ("output: {$ref: 'other.json'}", "output", "bad JSON Schema"),
        ("versions: {a: {handler: x, share: 0.9}}", "versions", "add up to 100, not 0.9"),
        ("recall: [cty]", "recall[0]", "did you mean city?"),
        ("recall: [day]", "recall[0]", "no skill lists day under `remember`"),
        ("remember: [pin]", "remember[0]", "pin is sensitive"),
        ("tools: [status]", "tools", "need `instructions`"),
        ("instructions: gone.md", "instructions", "no Markdown file gone.md"),
        ("instructions: .env", "instructions", "no Markdown file"),
        ("instructions: ../outside.md", "instructions", "outside the map's folder"),
        ("instructions: link.md", "instructions", "outside the map's folder"),
        ("instructions: loop.md", "instructions", "loop.md"),
        ("instructions: long.md", "instructions", "past the limit"),
        ("{instructions: SKILL.md, tools: statu}", "tools[0]", "did you mean status?"),
        ("{instructions: SKILL.md, tools: go}", "tools[0]", "its own tool"),
        ("{instructions: SKILL.md, tools: refund}", "tools[0]", "only the user can answer"),
        ("{instructions: SKILL.md, tools: unlock}", "tools[0]", "a sensitive slot"),
    ],
)
def test_a_mistake_is_reported_at_its_line(load, block, key, message):
    with pytest.raises(MapError) as raised:
        load(block)
    (problem,) = raised.value.problems
    assert problem.path == f"skills.go.dispatch.{key}"
    assert message in problem.message
    assert problem.line


def test_a_schema_cannot_read_a_file(load, tmp_path):
    (tmp_path / "schema.json").write_text("{}")
    with pytest.raises(MapError, match="bad JSON Schema"):
        load(f"output: {{$ref: '{(tmp_path / 'schema.json').as_uri()}'}}")


def test_a_skill_has_one_way_to_run(load):
    with pytest.raises(MapError, match="also has `handler`"):
        load("versions: {a: {handler: x, share: 100}}", handler="y")


def test_a_map_from_a_dict_has_no_instructions_to_read():
    skill = {"aliases": ["go"], "dispatch": {"instructions": "SKILL.md"}}
    with pytest.raises(MapError, match="not on disk"):
        load_map({"skills": {"go": skill}})
