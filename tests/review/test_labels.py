import pytest

from lingbot_map.errors import InputError
from lingbot_map.mapfile.loader import load_map
from lingbot_map.review.labels import Labels, read_labelled
from tests.review.support import store, write_rows

SPEC = load_map(store(old={"aliases": ["old"], "enabled": False})).spec


@pytest.mark.parametrize(
    ("label", "skill"),
    [
        ("unlock_card", "unlock_card"),
        ("Unlock Card", "unlock_card"),
        ("forecast", "weather"),
        ("nodes.no_crypto", None),
        ("OOS", None),
        ("old", None),
    ],
)
def test_a_label_is_an_id_or_a_title_however_it_is_typed(label, skill):
    assert Labels(SPEC).resolve(label) == skill


def test_a_title_that_two_skills_share_names_neither():
    with pytest.raises(KeyError):
        Labels(load_map(store(music={"title": "Forecast"})).spec).resolve("Forecast")


def test_each_unknown_label_is_named_once_with_its_line(tmp_path):
    rows = [("a", "music"), ("b", "wether"), ("c", "wether"), ("d", "zzz"), ("e", "music")]
    with pytest.raises(InputError) as raised:
        list(read_labelled(write_rows(tmp_path / "d.jsonl", rows), SPEC))
    first, second, _ = str(raised.value).splitlines()
    assert first.endswith(":2: the label 'wether' names no skill of the map; did you mean weather?")
    assert "d.jsonl:4: the label 'zzz'" in second


def test_the_wrong_file_does_not_give_endless_errors(tmp_path):
    data = write_rows(tmp_path / "d.jsonl", [("a", f"x{number}") for number in range(21)])
    with pytest.raises(InputError) as raised:
        list(read_labelled(data, SPEC))
    assert str(raised.value).count("names no skill") == 20


def test_a_log_without_labels_is_refused(tmp_path):
    (tmp_path / "log.txt").write_text("play music\n")
    with pytest.raises(InputError, match="no labelled messages"):
        list(read_labelled(tmp_path / "log.txt", SPEC))
