"""What the tests of check, eval, tune, diff and suggest share."""

import json
from pathlib import Path

import yaml
from click.testing import CliRunner

from lingbot_map import Router
from lingbot_map.cli.main import main
from lingbot_map.mapfile.records import Record
from lingbot_map.mapfile.writer import dump_yaml

STORE = Path(__file__).parent / "store.yaml"


def store(**skills):
    """The store's map as data, with these keys of these skills replaced."""
    data = yaml.safe_load(STORE.read_text(encoding="utf-8"))
    for name, keys in skills.items():
        data["skills"].setdefault(name, {}).update(keys)
    return data


def compiled(data, **setup):
    return Router.from_dict(data, **setup).compiled


def write_map(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_text(dump_yaml(data), encoding="utf-8")
    return path


def labelled(*rows):
    return [Record(text, intent, True, line, {}) for line, (text, intent) in enumerate(rows, 1)]


def log(*texts, **options):
    return [Record(text, None, False, line, options) for line, text in enumerate(texts, 1)]


def write_rows(path, rows):
    lines = (json.dumps({"text": text, "intent": intent}) + "\n" for text, intent in rows)
    path.write_text("".join(lines), encoding="utf-8")
    return path


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def history():
    """Labelled messages of every confidence, from the store's words in many mixtures."""
    openings = [
        "",
        "so ",
        "tell me ",
        "friend ",
        "quick question ",
        "today ",
        "later ",
        "okay now ",
    ]
    endings = ["", " there", " for me", " this evening", " in the garden", " on the boat"]
    cores = {
        "will it rain": "weather",
        "is it hot outside": "weather",
        "weather like": "weather",
        "play a new song": "music",
        "some jazz": "music",
        "unlock the card": "unlock_card",
        "shut this account": "close_account",
        "play chess": None,
        "bake bread": None,
    }
    return [
        (a + core + z, label) for core, label in cores.items() for a in openings for z in endings
    ]
