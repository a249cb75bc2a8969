"""check, eval, tune, diff and suggest, as they are typed."""

import json
import subprocess
import sys

import pytest
import yaml

from lingbot_map import Router
from tests.review.support import STORE, history, run, store, write_map, write_rows

ROWS = [("play music", "music")] * 8 + [("play music\x1b", "weather"), ("xyzzy", None)]


@pytest.fixture
def data(tmp_path):
    return write_rows(tmp_path / "data.jsonl", ROWS)


def test_check_exits_by_what_it_finds(tmp_path):
    assert (run("check", STORE).exit_code, run("check", STORE).output) == (0, "No findings\n")
    file = tmp_path / "map.yaml"
    assert run("check", file).exit_code == run("check", tmp_path).exit_code == 2
    file.write_text("skills:\n  a: [\n")
    broken = run("check", file)
    assert (broken.exit_code, "[error]" in broken.stdout) == (1, True)
    write_map(file, {"namespaces": {"car": {}}} | store())
    (finding,) = json.loads(run("check", file, "--json").stdout)["findings"]
    assert (finding["kind"], finding["file"], finding["line"]) == ("unused-namespace", str(file), 2)
    assert run("check", file).stdout.startswith(f"{file}:2: namespaces.car: no skill is in it")
    assert run("check", file, "--ignore", "unused-namespace").exit_code == 0


def test_eval_prints_figures_and_confusions(data):
    result = run("eval", STORE, data)
    assert result.exit_code == 0
    assert result.stdout.split()[:5] == ["Accuracy", "88.9%", "8", "of", "9"]
    assert "weather → music: 1, 1 ran\n    play music\\x1b\n" in result.stdout


def test_eval_lists_the_rest_when_verbose(tmp_path):
    skills = {f"s{n}": {"aliases": [f"alias {n}"]} for n in range(12)}
    path = write_map(tmp_path / "map.yaml", store(**skills))
    rows = write_rows(tmp_path / "d.jsonl", [(f"alias {n}", f"s{n}") for n in range(12)])
    assert "and 2 more" in run("eval", path, rows).stdout
    assert "\ns9 " in run("eval", path, rows, "-v").stdout


@pytest.mark.parametrize(
    ("gate", "code"),
    [
        ("--min-accuracy=88%", 0),
        ("--min-accuracy=0.9", 1),
        ("--max-wrong=10%", 0),
        ("--max-wrong=9.9％", 1),
        *((f"--min-accuracy={unclear}", 2) for unclear in ("90", "1", "nan", "high", "-1%")),
    ],
)
def test_eval_gates(data, gate, code):
    assert run("eval", STORE, data, gate).exit_code == code


def test_no_accuracy_passes_no_gate(tmp_path):
    rows = write_rows(tmp_path / "d.jsonl", [("xyzzy", None)])
    result = run("eval", STORE, rows, "--min-accuracy=50%", "--json")
    assert (result.exit_code, json.loads(result.stdout)["accuracy"]) == (1, None)


def test_the_report_cannot_replace_the_data(data):
    before = data.read_bytes()
    assert run("eval", STORE, data, "--html", data).exit_code == 2
    assert data.read_bytes() == before


def test_eval_reads_a_table_from_chinese_excel(tmp_path):
    lines = [
        "文本,意图",
        *(f"{text.strip(chr(27))},{label or ''}" for text, label in ROWS),
        "天气怎么样,",
    ]
    (tmp_path / "d.csv").write_bytes("\r\n".join(lines).encode("gbk"))
    report = json.loads(run("eval", STORE, tmp_path / "d.csv", "--json").stdout)
    assert (report["in_scope"], report["out_of_scope"], report["accuracy"]) == (9, 2, 8 / 9)


def test_no_report_shows_a_sensitive_value(tmp_path):
    rows = [("unlock the debit card 4821", "music"), *[("xyzzy 4821", None)] * 3] * 3
    data, page = write_rows(tmp_path / "d.jsonl", rows), tmp_path / "out" / "report.html"
    other = write_map(tmp_path / "map.yaml", store(unlock_card={"enabled": False}))
    shown = [run("eval", STORE, data, "--html", page).output, page.read_text(encoding="utf-8")]
    shown += [run("diff", *pair, data).output for pair in ((STORE, other), (other, STORE))]
    assert all("card ***" in text for text in shown)
    assert not any("4821" in text for text in [*shown, run("suggest", STORE, data).output])


def test_tune_replaces_a_tuning_for_another_encoder(tmp_path):
    path = write_map(tmp_path / "x.yaml", store())
    old = write_map(tmp_path / "x.tuning.yaml", {"tuning": {"encoder": "other", "thresholds": {}}})
    data = write_rows(tmp_path / "d.jsonl", history())
    dry = json.loads(run("tune", path, data, "--dry-run", "--json").stdout)
    assert dry["file"] is None and "other" in old.read_text()
    result = run("tune", path, data)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, f"Wrote {old}")
    assert "cross-validated" in result.stdout
    assert Router.load(path).spec.thresholds() == tuple(dry["after"]["thresholds"].values())


@pytest.mark.parametrize(
    ("repeats", "target", "code", "reason"),
    [(1, "1%", 2, "too few"), (20, "1%", 1, "No threshold keeps"), (20, "0%", 2, "zero")],
)
def test_tune_writes_nothing_when_it_cannot_tune(tmp_path, repeats, target, code, reason):
    path = write_map(tmp_path / "map" / "x.yaml", store())
    data = write_rows(tmp_path / "d.jsonl", ROWS * repeats)
    result = run("tune", path.parent, data, "--max-wrong", target)
    assert (result.exit_code, reason in result.output) == (code, True)
    assert list(path.parent.iterdir()) == [path]


def test_diff_in_each_form(tmp_path, data):
    new = write_map(tmp_path / "new.yaml", store(music={"confirm_text": "Sure?"}))
    assert run("diff", STORE, STORE).exit_code == 0
    result = run("diff", STORE, new)
    assert result.exit_code == 1
    assert '~ skills.music\n    confirm_text: (none) → "Sure?"\n' in result.stdout
    assert "+ confirm  music → music.confirm\n" in result.stdout
    assert "4 × runs music → runs music, asks confirm_text\n    play music\n" in result.stdout
    report = json.loads(run("diff", STORE, new, data, "--json").stdout)
    assert (report["messages"], report["moved"], report["moves"][0]["count"]) == (10, 9, 9)
    assert "| 9 | `runs music` |" in run("diff", STORE, new, data, "--markdown").stdout
    assert run("diff", STORE, new, "--markdown", "--json").exit_code == 2


def test_suggest_prints_yaml_that_loads_and_edits_nothing(tmp_path):
    path = write_map(tmp_path / "map" / "x.yaml", store())
    before = path.read_bytes()
    texts = ["bread: rolls # two", "rye bread\x1b[2J", "- fresh bread\u2028x"]
    data = write_rows(tmp_path / "d.jsonl", [(text, None) for text in texts])
    output = run("suggest", path.parent, data).stdout
    assert "\x1b" not in output
    skills = yaml.safe_load(output)["skills"]
    assert skills["bread"]["positive_keywords"] == ["bread"]
    assert Router.from_dict(store(**skills)).route(texts[0]).calls[0].skill == "bread"
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)
    assert json.loads(run("suggest", path, data, "--json").stdout)["fell_back"] == 3


def test_suggest_with_nothing_to_propose(tmp_path):
    (tmp_path / "log.txt").write_text("play music\n")
    assert yaml.safe_load(run("suggest", STORE, tmp_path / "log.txt").stdout) == {"skills": {}}


def test_data_can_come_through_a_pipe(data):
    command = [sys.executable, "-c", "from lingbot_map.cli.main import main; main()"]
    command += ["eval", STORE, "/dev/stdin", "--json"]
    done = subprocess.run(command, input=data.read_bytes(), capture_output=True, check=True)
    assert json.loads(done.stdout)["messages"] == len(ROWS)


def test_suggest_only_mentions_a_loose_group(tmp_path):
    texts = ["frotz xyzzy plugh", "frotz wibble wobble", "xyzzy wibble zork", "plugh wobble zork"]
    (tmp_path / "log.txt").write_text("\n".join(texts))
    output = run("suggest", STORE, tmp_path / "log.txt").stdout
    assert yaml.safe_load(output) == {"skills": {}}
    assert output.splitlines()[-1].split()[:2] == ["#", "4"]
