import json

import pytest
from click.testing import CliRunner

from lingbot_map.cli.main import main
from lingbot_map.importers.writing import write_new


@pytest.fixture
def run(tmp_path):
    source = tmp_path / "data.csv"
    source.write_text("text,intent\nraise the sail,sail\nodd \x1b[31m text,\n")
    return lambda *more: CliRunner().invoke(
        main, ["import", str(source), "-o", str(tmp_path / "bot"), *more]
    )


def test_it_says_what_it_wrote_and_what_it_left(run, tmp_path):
    result = run()
    assert result.exit_code == 0
    assert "Imported from table. Skills: 1, examples: 2" in result.stdout
    assert r"odd \x1b[31m text" in result.stdout
    assert "without an intent" in (tmp_path / "bot/NOT-IMPORTED.md").read_text()


def test_json(run):
    data = json.loads(run("--json").stdout)
    assert (data["format"], data["skills"]["sail"]["examples"]) == ("table", 1)
    assert data["not_imported"][0]["where"] == "out_of_scope"


@pytest.mark.parametrize("name", ["bot/map.yaml", "bot/NOT-IMPORTED.md", "bot/other.yml", "bot"])
def test_nothing_is_overwritten_or_mixed_in(run, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    result = run()
    assert (result.exit_code, name in result.stderr) == (2, True)
    assert (sorted(tmp_path.rglob("*")), (tmp_path / name).read_text()) == (before, "mine")


def test_a_failed_write_leaves_no_half_map(tmp_path):
    (tmp_path / "entities").write_text("a file in the way")
    with pytest.raises(OSError, match="entities"):
        write_new(tmp_path, {"map.yaml": b"", "entities/a.tsv": b""})
    assert not (tmp_path / "map.yaml").exists()


def test_a_missing_source(run, tmp_path):
    (tmp_path / "data.csv").unlink()
    result = run()
    assert (result.exit_code, "no such file" in result.stderr) == (2, True)
    assert not (tmp_path / "bot").exists()
