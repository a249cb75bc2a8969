import pytest

from lingbot_map import Router
from lingbot_map.errors import InputError, MapError
from lingbot_map.review.evaluation import Evaluation
from lingbot_map.review.tuning import _upper_bound, load_for_tuning, save_tuning, tune
from tests.review.support import compiled, history, labelled, store, write_map


@pytest.fixture(scope="module")
def engine():
    return compiled(store())


def test_the_thresholds_meet_the_target_and_a_looser_one_runs_more(engine):
    records = labelled(*history())
    strict, loose = (tune(engine, records, target) for target in (0.005, 0.2))
    assert strict.new[0] > loose.new[0] >= 0.5
    assert strict.after.count("right") < loose.after.count("right")
    assert strict.after.total == strict.before.total == len(records)
    thresholds = dict(zip(("execute", "confirm"), strict.new, strict=True))
    tuned = compiled(store() | {"tuning": {"encoder": "none", "thresholds": thresholds}})
    assert Evaluation(tuned, records).rates()["wrong_runs"] <= 0.005


def test_the_figures_after_are_of_messages_that_did_not_choose_the_thresholds(engine):
    unsure = next(
        text
        for text, label in history()
        if label == "music" and 0.82 < engine.matcher.rank(text).candidates[0].confidence < 0.98
    )
    rows = [("weather" + "!" * n, "weather") for n in range(3)] * 60 + [(unsure, None)] * 5
    tuned = tune(engine, labelled(*rows, ("close my account", "close_account")), 0.02)
    assert tuned.new[0] > 0.82
    assert tuned.after.count("wrong") == 5
    assert "not under cross-validation" in tuned.notes[-1]


def test_where_the_data_are_silent_the_thresholds_stay(engine):
    rows = [("play music", "music")] * 200 + [("xyzzy", None)]
    assert tune(engine, labelled(*rows), 0.01).new == (0.8, 0.65)


def test_without_out_of_scope_messages_no_threshold_is_lowered(engine):
    tuned = tune(engine, labelled(*(row for row in history() if row[1])), 0.2)
    assert tuned.new[0] >= 0.8 and tuned.new[1] >= 0.65
    assert "No message is out of scope" in tuned.notes[0]


def test_too_few_messages_and_the_maps_own_examples_prove_nothing(engine):
    rows = [("play music", "music")] * 162 + [("play a song", "music"), ("x" * 4001, None)]
    with pytest.raises(InputError, match=r"at least 163 .* there are 162") as raised:
        tune(engine, labelled(*rows), 0.01)
    assert "1 message that the map has as examples" in str(raised.value)
    assert tune(engine, labelled(*rows, rows[0]), 0.01).new


def test_data_that_names_no_skill_is_refused(engine):
    with pytest.raises(InputError, match="every message is labelled as out of scope"):
        tune(engine, labelled(*[("xyzzy", None)] * 60), 0.1)


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([("play music", "music")] * 190 + [("play music", None)] * 10, "10 of 200 messages still"),
        ([("xyzzy", "music")] * 200, "No threshold gives a right run"),
    ],
)
def test_a_target_out_of_reach_is_explained(engine, rows, reason):
    tuned = tune(engine, labelled(*rows), 0.01)
    assert tuned.new is None
    assert reason in tuned.notes[-1]


def test_the_bound_is_wilsons():
    # At the bound p, the rate seen lies 1.2816 standard deviations below p.
    bound = _upper_bound(0.02, 500)
    assert (bound - 0.02) / (bound * (1 - bound) / 500) ** 0.5 == pytest.approx(1.2816)


@pytest.mark.parametrize("folder", [True, False])
def test_saved_thresholds_go_live(tmp_path, folder):
    file = write_map(tmp_path / "x.yaml", store())
    path = tmp_path if folder else file
    saved = save_tuning(path, "none", (0.91, 0.5))
    assert {entry.name for entry in tmp_path.iterdir()} == {"x.yaml", saved.name}
    assert saved.name == ("tuning.yaml" if folder else "x.tuning.yaml")
    assert (
        Router.load(path).spec.thresholds()
        == load_for_tuning(path).spec.thresholds()
        == (0.91, 0.5)
    )


def test_a_file_that_cannot_be_replaced_leaves_nothing_behind(tmp_path):
    (tmp_path / "tuning.yaml").mkdir()
    with pytest.raises(InputError, match=r"tuning\.yaml: cannot be written"):
        save_tuning(tmp_path, "none", (0.9, 0.5))
    assert [entry.name for entry in tmp_path.iterdir()] == ["tuning.yaml"]


@pytest.mark.parametrize(
    "old", ["tuning: {encoder: other, thresholds: {execute: 0.9}}", "tuning: ["]
)
def test_an_old_tuning_that_does_not_load_is_set_aside(tmp_path, old):
    write_map(tmp_path / "x.yaml", store())
    (tmp_path / "tuning.yaml").write_text(old)
    with pytest.raises(MapError):
        Router.load(tmp_path)
    assert load_for_tuning(tmp_path).spec.tuning is None


def test_a_tuning_file_that_holds_more_is_not_replaced(tmp_path):
    write_map(tmp_path / "tuning.yaml", store())
    with pytest.raises(InputError, match="move its other keys"):
        load_for_tuning(tmp_path)


def test_a_tuning_block_in_another_file_must_go_first(tmp_path):
    write_map(tmp_path / "x.yaml", store() | {"tuning": {"encoder": "none", "thresholds": {}}})
    with pytest.raises(MapError, match=r"x\.yaml:\d+: tuning: delete this block"):
        load_for_tuning(tmp_path)
