"""Stated limits that no module's own tests reach, and the costly ones under a cap."""

import json
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from lingbot_map import Router
from lingbot_map.cli.main import main
from lingbot_map.importers.tool_export import tool_definitions
from lingbot_map.mapfile.loader import load_map
from lingbot_map.review.picture import extract_diagram
from lingbot_map.review.picture_mermaid import to_mermaid
from lingbot_map.runtime.stores import Change
from lingbot_map.runtime.stores.memory import MemoryStore
from lingbot_map.slots.sentence import Sentence
from lingbot_map.text.folding import Text

MB = 1_000_000
CAPS = {"RLIMIT_DATA": 700 * MB, "RLIMIT_CPU": 30}  # processor seconds, so a busy machine passes
PROGRAMS = {
    "lingbot-map": "from lingbot_map.cli.main import main as command",
    "map-trace": "from lingbot_map.cli.trace import command",
}
MAP = "settings: {encoder: none}\nskills: {hello: {aliases: hello}}\n"
NLU = "nlu:\n- intent: hello\n  examples: |\n    - hello\n"
WORDS_ONLY = {"settings": {"encoder": "none"}}


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    """What a command says of input that it must refuse within the caps."""
    pytest.importorskip("resource")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # each thread reserves memory
    (tmp_path / "map.yaml").write_text(MAP)

    def refusal(program, *arguments, **options):
        caps = (f"resource.setrlimit(resource.{name}, ({at}, {at}))" for name, at in CAPS.items())
        code = "\n".join(["import resource", *caps, PROGRAMS[program], "command()"])
        command = [sys.executable, "-c", code, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
        assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr[-1000:]
        return done.stderr

    return refusal


def expanding(levels):
    return "a0: &a0 x\n" + "".join(
        f"a{level + 1}: &a{level + 1} [{f'*a{level}, ' * 10}]\n" for level in range(levels)
    )


def nested(levels):
    return "[" * levels + "]" * levels


def hollow(file, size):
    """A file of zeros that takes no room on disk."""
    with file.open("wb") as stream:
        stream.truncate(size)


@pytest.mark.parametrize(
    ("name", "content", "command", "cause"),
    [
        ("map.yaml", expanding(12), "test map.yaml", "1,000,000 values"),
        ("a.test.yaml", expanding(12), "test map.yaml", "1,000,000 values"),
        ("nlu.yml", NLU + expanding(12), "import nlu.yml -o out", "1,000,000 values"),
        ("map.yaml", nested(51), "test map.yaml", "50 levels"),
        ("map.yaml", nested(MB), "test map.yaml", "nest"),
        ("tools.json", nested(51), "import tools.json -o out", "50 levels"),
        ("log.jsonl", '{"text": ' + nested(MB), "eval map.yaml log.jsonl", "too deep"),
        ("log.csv", "text\n" + "x" * 131_073, "suggest map.yaml log.csv", "field limit"),
    ],
    ids=lambda value: value[:24],
)
def test_expansion_and_nesting_are_refused(refusal, tmp_path, name, content, command, cause):
    (tmp_path / name).write_text(content)
    assert cause in refusal("lingbot-map", *command.split())


@pytest.mark.parametrize("size", [20 * MB + 1, 2000 * MB])
@pytest.mark.parametrize("name", ["map.yaml", "cities.csv"])
def test_a_large_file_of_a_map_is_not_read(refusal, tmp_path, name, size):
    (tmp_path / "map.yaml").write_text(MAP + "entities: {city: {file: cities.csv}}")
    hollow(tmp_path / name, size)
    assert f"{name}: past the limit of 20 MB" in refusal("lingbot-map", "test", "map.yaml")


def test_a_long_line_of_a_log_is_not_read(refusal, tmp_path):
    hollow(tmp_path / "log.txt", 2000 * MB)
    assert "log.txt:1: a line past 10,000,000" in refusal("map-trace", "map.yaml", "--file=log.txt")


def test_a_long_line_of_standard_input_is_not_read(refusal, tmp_path):
    hollow(tmp_path / "log.txt", 2000 * MB)
    with (tmp_path / "log.txt").open("rb") as stream:
        assert "standard input:1: a line past" in refusal("map-trace", "map.yaml", stdin=stream)


@pytest.mark.parametrize(
    ("files", "size", "cause"),
    [(1, 20 * MB + 1, "of 20 MB"), (11, 20 * MB, "200 MB in all"), (100_001, 0, "100,000 files")],
)
def test_a_zip_is_not_unpacked_past_its_limits(refusal, tmp_path, files, size, cause):
    content = (NLU + "#").ljust(size)[:size]
    method = zipfile.ZIP_DEFLATED if size else zipfile.ZIP_STORED
    with zipfile.ZipFile(tmp_path / "bot.zip", "w", method, compresslevel=1) as archive:
        for number in range(files):
            archive.writestr(f"data/nlu{number}.yml", content)
    assert cause in refusal("lingbot-map", "import", "bot.zip", "-o", "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("count", "offered"), [(8, 8), (9, 0)])
def test_rival_values_in_one_question(count, offered):
    towns = ["Oslo", "Rome", "Lima", "Cairo", "Paris", "Tokyo", "Delhi", "Quito", "Dakar"]
    skill = {"aliases": "go", "slots": {"to": {"type": "town", "required": True}}}
    spec = WORDS_ONLY | {"entities": {"town": {"values": towns}}, "skills": {"go": skill}}
    with Router.from_dict(spec) as router:
        prompt = router.step(router.step(None, "go").state, " or ".join(towns[:count])).prompt
    assert (prompt.slot, prompt.options) == ("to", towns[:offered])


def test_quotations_in_one_message():
    assert len(Sentence(Text.of('"a" ' * 50)).quotes) == 50
    assert len(Sentence(Text.of('"a" ' * 51)).quotes) == 50


@pytest.mark.parametrize(("count", "listed"), [(200, True), (201, False)])
def test_values_in_a_tool_definition(count, listed):
    entities = {"town": {"values": [f"town {number}" for number in range(count)]}}
    skills = {"go": {"aliases": "go", "slots": {"to": {"type": "town"}}}}
    tools = tool_definitions(load_map({"entities": entities, "skills": skills}).spec)
    assert ('"enum"' in json.dumps(tools)) == listed


def diagram(edges):
    """A skill has one edge from the entry, and two for each slot. The entry has its fallback."""
    slots, plain = divmod(edges - 2, 2)
    form = {"aliases": "form", "slots": {f"s{n}": {"required": True} for n in range(slots)}}
    skills = {"form": form} | ({"plain": {"aliases": "plain"}} if plain else {})
    return extract_diagram(load_map({"skills": skills}).spec)


def test_edges_in_a_picture():
    assert len(diagram(3000).arrows) == 3000
    assert diagram(3001).boxes[-1].label == "no namespace: 2 skills"


def test_edges_in_a_mermaid_chart():
    assert to_mermaid(diagram(500)).count("->|") == 500
    assert "no namespace" in to_mermaid(diagram(501))


@pytest.mark.parametrize(("limit", "status"), [(100, 200), (101, 400)])
def test_candidates_over_http(limit, status):
    pytest.importorskip("starlette")
    from starlette.testclient import TestClient

    from lingbot_map.server.app import create_app

    spec = WORDS_ONLY | {"skills": {"hello": {"aliases": "hello"}}}
    with Router.from_dict(spec) as router:
        client = TestClient(create_app(router), base_url="http://127.0.0.1")
        reply = client.post("/v1/match", json={"text": "hello", "limit": limit})
    assert reply.status_code == status


def test_entries_in_memory():
    with closing(MemoryStore()) as store:
        for number in range(100_001):
            store.swap([Change(str(number), None, "state", 1800)])
        assert (len(store), store.get("0"), store.get("1")) == (100_000, None, "state")


def libraries_loaded_by(code):
    """Those beyond the standard library, and beyond what the interpreter starts with."""
    program = (
        f"import sys\nbefore = set(sys.modules)\n{code}\n"
        "print(*sys.modules.keys() - before, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {name.partition(".")[0] for name in done.stderr.split()} - sys.stdlib_module_names


def test_importing_the_package_loads_no_library():
    assert libraries_loaded_by("import lingbot_map") == {"lingbot_map"}


@pytest.mark.parametrize(
    "line",
    ["map-trace", "lingbot-map", *(f"lingbot-map {name}" for name in main.list_commands(None))],
)
def test_help_loads_only_click(line):
    program, *arguments = [*line.split(), "--help"]
    code = f"{PROGRAMS[program]}\ncommand({arguments}, standalone_mode=False)"
    assert libraries_loaded_by(code) == {"lingbot_map", "click"}
