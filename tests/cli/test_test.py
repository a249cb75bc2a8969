import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from lingbot_map.cli.main import main

SUITE = """\
now: 2027-01-06T10:00:00+08:00
conversations:
  - name: good
    turns:
      - {user: weather, prompt: {kind: ask}}
      - {user: 北京, calls: [{skill: weather, slots: {date: 2027-01-06}}]}
  - name: "bad <\\e>"
    turns:
      - {user: weather, prompt: any}
      - {user: 北京, calls: [{skill: weather, slots: {city: 上海}}]}
      - {user: never reached}
  - skip: not yet
    turns: [{user: light}]
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).with_name("shop.yaml"), tmp_path)

    def run(suite, *arguments):
        if suite is not None:
            Path("a.test.yaml").write_text(suite, encoding="utf-8")
        return CliRunner().invoke(main, ["test", ".", *arguments], catch_exceptions=False)

    return run


def test_a_failure_shows_expected_beside_actual_with_the_trace(run):
    result = run(SUITE, "--junit", "out/junit.xml")
    assert result.exit_code == 1
    for part in (
        "FAIL a.test.yaml:10: bad <\\x1b>\n  INPUT: weather\n  [edge] intent",
        '                 expected   actual\n  weather.city   "上海"     "北京"\n',
        "SKIP a.test.yaml:12: conversation 3: not yet",
        "1 passed, 1 failed, 1 skipped\n",
    ):
        assert part in result.stdout
    (suite,) = ElementTree.parse("out/junit.xml").getroot()
    assert [suite.get(count) for count in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [[], ["failure"], ["skipped"]]
    assert suite[1][0].get("message") == 'weather.city: expected "上海", got "北京"'


def test_coverage_comes_first_and_stays_out_of_the_way_of_failures(run):
    assert "Covered" not in run(SUITE).stdout
    whole = run(None, "-v").stdout
    assert whole.startswith("Covered: 1 of 6 skills, 3 of 17 edges\n  no passing test calls water")
    assert "more" not in whole
    brief = run(SUITE.replace("上海", "北京").replace("      - {user: never reached}\n", "")).stdout
    assert "no passing test takes slot     water → water.ask_count" in brief
    assert "and 4 more" in brief


def test_json(run):
    report = json.loads(run(SUITE, ".", "--json").stdout)
    assert [report[status] for status in ("passed", "failed", "skipped")] == [1, 1, 1]
    assert report["conversations"][1]["differences"][0]["field"] == "weather.city"
    assert {"edge": "intent", "from": "entry", "to": "water"} in report["coverage"][
        "uncovered_edges"
    ]


def test_some_conversations_can_be_picked(run):
    result = run(SUITE, "-k", "GOOD")
    assert (result.exit_code, result.stdout) == (0, "1 passed\n")


def differences(run, *turns):
    suite = "conversations:\n- turns:\n" + "".join(f"  - {{{turn}}}\n" for turn in turns)
    (outcome,) = json.loads(run(suite, "--json").stdout)["conversations"]
    return [tuple(difference.values()) for difference in outcome.get("differences", [])]


WATER = "user: order water, prompt: any", "user: 1, prompt: any"
WEATHER = "user: weather, prompt: any"
TIP = "user: tip, prompt: any"
UNLOCK = "user: unlock, prompt: any"


@pytest.mark.parametrize(
    "turns",
    [
        [*WATER, "user: no, calls: {skill: water, slots: {count: 1.0, invoice: no}}"],
        [UNLOCK, "user: 0123, calls: [{skill: unlock, slots: {pin: 0123}}]"],
        ["user: light, prompt: {kind: [confirm, clarify], options: [oven_light, hall_light]}"],
        ["user: light, namespace: oven, calls: oven_light, prompt: "],
        [TIP, "user: $5.50, calls: {skill: tip, slots: {sum: {amount: 5.50, currency: USD}}}"],
        ["user: light, allowed: [], prompt: {kind: fallback, node: help, slot: null}"],
        ["user: weather, session: a, prompt: any", "user: 北京, prompt: {kind: fallback}"],
        [
            "user: weather, now: 2030-05-01, prompt: any",
            "user: Oslo, entities: {city: [Oslo]}, "
            "calls: {skill: weather, slots: {city: Oslo, date: 2030-05-01}}",
        ],
    ],
)
def test_turns_that_pass(run, turns):
    assert differences(run, *turns) == []


@pytest.mark.parametrize(
    ("turns", "field", "actual"),
    [
        (["user: weather"], "prompt", '"kind": "ask"'),
        (["user: light, namespace: oven"], "calls", "oven_light"),
        (["user: weather, calls: weather, prompt: any"], "calls", "nothing"),
        ([WEATHER, "user: 北京, calls: weather, prompt: {kind: ask}"], "prompt", "nothing"),
        ([WEATHER, "user: 北京, calls: {skill: weather, handler: x}"], "weather handler", "func"),
        ([WEATHER, "user: 北京, calls: {skill: weather, slots: {city: }}"], "weather.city", "北京"),
        ([WEATHER, "user: 北京, calls: {skill: weather, slots: {cty: }}"], "weather.cty", "city?"),
        (["user: light, prompt: {options: [oven_light]}"], "prompt.options", "hall_light"),
        (["user: light, prompt: {labels: [light]}"], "prompt.labels", "light"),
        ([TIP, "user: $5, calls: {skill: tip, slots: {sum: {amount: 5}}}"], "tip.sum", "USD"),
        (["user: light, timezone: Mars"], "turn", "an error"),
        (
            [*WATER, "user: yes, calls: {skill: water, slots: {invoice: 1}}"],
            "water.invoice",
            "true",
        ),
        ([*WATER, "user: yes, calls: {skill: water, slots: {count: true}}"], "water.count", "1"),
        ([*WATER, "user: yes, calls: {skill: water, slots: {count: '1'}}"], "water.count", "1"),
        ([UNLOCK, "user: 0123, calls: {skill: unlock, slots: {pin: 123}}"], "unlock.pin", "***"),
    ],
)
def test_turns_that_fail(run, turns, field, actual):
    (difference,) = differences(run, *turns)
    assert difference[0] == field
    assert actual in difference[2]


def test_every_fault_of_the_test_files_is_reported(run):
    suite = (
        "conversations:\n- turns:\n  - {user: a, call: [x]}\n  - {user: a, prompt: {knd: ask}}\n"
        "  - {user: a, prompt: ask}\n  - {user: a, now: soon}\n- turns: []\n"
    )
    result = run(suite, "a.test.yaml", "absent.yaml")
    assert result.exit_code == 2
    for part in (
        "a.test.yaml:3: conversations[0].turns[0].call: unknown key; did you mean calls?",
        "a prompt has no 'knd'; did you mean kind?",
        "a.test.yaml:5: conversations[0].turns[2].prompt: expected `any`",
        "'soon' is not a date",
        "a.test.yaml:7: conversations[1].turns: must not be empty",
        "absent.yaml: cannot be read",
    ):
        assert part in result.stderr
    assert result.stderr.count("error:") == 6


def test_no_tests_is_no_success(run):
    result = run(None)
    assert result.exit_code == 2
    assert "no conversations" in result.stderr
