import json
import logging
from datetime import date, datetime

import pytest
from click.testing import CliRunner

from lingbot_map import InputError, Router
from lingbot_map.cli import trace
from tests.runtime.support import PIN, skills_of


@pytest.fixture
def log(tmp_path):
    return tmp_path / "turns.jsonl"


def test_map_trace_replays_the_log(shop, log):
    router = Router.load(shop, turn_log=log)
    now = datetime(2031, 5, 6, 23, 30)
    turns = [
        router.route(text, session=session, now=now, **options)
        for session, text, options in [
            ("a", "ship a parcel", {}),
            ("b", "pay a bill", {}),
            (None, "pay a bill", {}),
            (None, "50", {}),
            ("a", "Rome", {"entities": {"city": {"Rome": 1}.keys()}}),
            ("b", "half \ud83d\nand 北京\u2028too", {}),
            ("a", "tomorrow", {"timezone": "Asia/Tokyo", "entities": {"city": ["Rome"]}}),
            ("c", "opening hours", {"allowed": frozenset()}),
            ("d", "ship a parcel", {"known": {"ship": {"city": "Oslo", "day": date(2031, 6, 1)}}}),
        ]
    ]
    assert turns[6].calls[0].slots == {"city": "Rome", "day": date(2031, 5, 8)}
    result = CliRunner().invoke(trace.command, [str(shop), "--file", str(log), "--json"])
    assert result.exit_code == 0, result.output

    def gist(turn):
        return [(call["skill"], call["slots"]) for call in turn["calls"]], turn["prompt"]

    replayed = map(json.loads, result.stdout.splitlines())
    assert list(map(gist, replayed)) == [gist(turn.to_dict()) for turn in turns]


def test_a_sensitive_value_reaches_only_the_call(shop, log, caplog):
    caplog.set_level(logging.DEBUG)
    router = Router.load(shop, turn_log=log)
    for text in ("unlock my card", PIN, "Oslo"):
        asked = router.route(text, session="s")
    known = router.route("unlock my card", known={"unlock": {"pin": PIN, "city": "Oslo"}})
    router.route("opening hours", entities={"pin": [PIN]})
    assert asked.calls[0].slots["pin"] == known.calls[0].slots["pin"] == PIN
    assert PIN[1:] not in log.read_text() + caplog.text + str(router.stats())
    assert log.stat().st_mode & 0o777 == 0o600


def test_a_repeat_is_not_logged_and_a_rotation_is_followed(shop, log):
    router = Router.load(shop, turn_log=log)
    router.route("opening hours", session="s", message_id=1)
    log.rename(log.with_suffix(".1"))
    for message_id in (1, 2):
        router.route("opening hours", session="s", message_id=message_id)
    assert len(log.read_text().splitlines()) == 1


def test_a_log_that_cannot_be_written_loses_no_call(shop, log, caplog):
    router = Router.load(shop, turn_log=log)
    log.unlink()
    log.mkdir()
    assert [skills_of(router.route("opening hours")) for _ in range(2)] == [["hours"]] * 2
    assert len(caplog.records) == 1
    with pytest.raises(InputError, match=r"turns\.jsonl"):
        Router.load(shop, turn_log=log)


def test_an_option_that_cannot_be_logged_loses_no_call(shop, log, caplog):
    endless = []
    endless.append(endless)
    turn = Router.load(shop, turn_log=log).route(
        "opening hours", known={"pay": {"amount": endless}}
    )
    assert skills_of(turn) == ["hours"]
    assert "cannot write the turn log" in caplog.text
