import pytest

from lingbot_map import InputError, MapError, Router
from lingbot_map.errors import Problem
from tests.runtime.support import SHOP, skills_of, with_skill


def test_reload_says_whether_a_new_version_is_live(shop):
    router = Router.load(shop)
    shop.write_text(SHOP + "# only a comment\n")
    assert not router.reload()
    shop.write_text(with_skill("extra"))
    assert router.reload()
    assert skills_of(router.route("extra")) == ["extra"]
    assert router.stats()["reloads"] == {"ok": 1, "failed": 0}


@pytest.mark.parametrize("text", ["", "skills: [", "skills: {}", SHOP + "    after: [nothing]\n"])
def test_a_bad_map_is_reported_once_and_replaces_nothing(shop, caplog, text):
    errors = []
    router = Router.load(shop, on_error=errors.append)
    shop.write_text(text)
    assert not router.reload()
    assert not router.reload()
    assert skills_of(router.route("opening hours")) == ["hours"]
    assert "shop.yaml" in str(router.last_error)
    assert len(errors) == len(caplog.records) == router.stats()["reloads"]["failed"] == 1
    shop.write_text(SHOP)
    router.reload()
    assert router.last_error is None


@pytest.mark.parametrize("nothing", [b"", b"\r\n", b"\xef\xbb\xbf"])
def test_one_emptied_file_of_a_folder_replaces_nothing(shop, nothing):
    more = shop.with_name("more.yaml")
    more.write_text("skills: {extra: {aliases: [extra]}}")
    router = Router.load(shop.parent)
    more.write_bytes(nothing)
    assert not router.reload()
    assert "more.yaml: has become empty" in str(router.last_error)
    more.unlink()
    shop.with_name("new.yaml").touch()
    assert router.reload()
    assert "extra" not in router.skills


def test_a_relative_path_outlasts_a_change_of_folder(shop, monkeypatch):
    monkeypatch.chdir(shop.parent)
    router = Router.load(shop.name)
    monkeypatch.chdir("/")
    shop.write_text(with_skill("extra"))
    assert router.reload()


def test_edits_in_code_outlast_a_reload(shop):
    router = Router.load(shop)
    spec = {"aliases": ["tell a joke"]}
    router.add_skill("joke", spec)
    spec["aliases"].clear()
    router.remove_skill("hours")
    shop.write_text(with_skill("extra"))
    assert router.reload()
    assert set(router.skills) == {"ship", "pay", "unlock", "extra", "joke"}
    assert skills_of(router.route("tell a joke")) == ["joke"]
    router.remove_skill("joke")
    router.add_skill("hours", {"aliases": ["when are you open"]})
    assert set(router.skills) == {"ship", "pay", "unlock", "extra", "hours"}


def test_a_bad_edit_in_code_changes_nothing(shop):
    router = Router.load(shop)
    with pytest.raises(MapError, match="nothing"):
        router.add_skill("joke", {"aliases": ["joke"], "after": ["nothing"]})
    with pytest.raises(InputError, match="joke"):
        router.remove_skill("joke")
    assert not router.reload()
    assert router.last_error is None


def test_code_can_edit_the_map_while_its_file_is_broken(shop):
    router = Router.load(shop)
    shop.write_text("skills: [")
    router.add_skill("joke", {"aliases": ["tell a joke"]})
    assert {"hours", "joke"} <= set(router.skills)


def test_a_check_runs_now_and_vetoes_later_maps(shop):
    def no_extra(loaded):
        if "extra" in loaded.spec.skills:
            raise MapError([Problem("extra has no handler")])

    router = Router.load(shop)
    router.add_check(no_extra)
    shop.write_text(with_skill("extra"))
    assert not router.reload()
    assert str(router.last_error) == "extra has no handler"
    with pytest.raises(MapError, match="no handler"):
        router.add_skill("extra", {"aliases": ["extra"]})
    with pytest.raises(MapError, match="no handler"):
        Router.load(shop).add_check(no_extra)


def test_faults_in_the_hosts_code_do_not_escape_a_reload(shop, caplog):
    router = Router.load(shop, on_error=lambda error: 1 / 0)
    router.add_check(lambda loaded: loaded.spec.skills["hours"])
    shop.write_text(SHOP.replace("  hours:", "  times:"))
    assert not router.reload()
    assert isinstance(router.last_error.__cause__, KeyError)
    assert "on_error failed" in caplog.text


def test_a_turn_sees_one_map_from_start_to_end(shop):
    def reload_midway(text):
        if "parcel" in text:
            shop.write_text(with_skill("extra"))
            router.reload()
        return {}

    router = Router.load(shop, layers={"meddler": reload_midway})
    before = router.map.version
    assert router.route("could a parcel go out").map_version == before != router.map.version


@pytest.fixture
def asked_to_confirm(shop):
    router = Router.load(shop)
    router.route("pay a bill", session="s")
    assert router.route("50", session="s").prompt.kind == "confirm"
    return router


def yes_after_edit(router, shop, text):
    shop.write_text(text)
    assert router.reload()
    return router.route("yes", session="s")


def test_a_form_survives_an_unrelated_edit(asked_to_confirm, shop):
    assert skills_of(yes_after_edit(asked_to_confirm, shop, with_skill("extra"))) == ["pay"]


def test_a_changed_skill_voids_its_confirmation(asked_to_confirm, shop):
    turn = yes_after_edit(asked_to_confirm, shop, SHOP.replace("Pay {amount}", "Send {amount}"))
    assert (turn.calls, turn.prompt.kind) == ([], "confirm")
    assert "Send 50?" in turn.prompt.text


def test_a_changed_skill_checks_its_slots_again(asked_to_confirm, shop):
    turn = yes_after_edit(asked_to_confirm, shop, SHOP.replace("integer,", "integer, max: 20,"))
    assert (turn.calls, turn.prompt.kind, turn.prompt.slot) == ([], "ask", "amount")


def test_the_user_is_told_of_a_skill_that_is_gone(asked_to_confirm, shop):
    turn = yes_after_edit(asked_to_confirm, shop, SHOP.replace("  pay:", "  settle:"))
    assert (turn.calls, turn.state.pending_edge) == ([], None)
    assert turn.prompt.text


def test_a_reload_encodes_only_the_texts_that_changed(shop):
    class Counting:
        """A host's encoder: letter counts."""

        def __init__(self):
            self.texts = []

        def encode(self, texts):
            self.texts += texts
            return [[1 + text.count(letter) for letter in "aeioulnrst"] for text in texts]

    encoder = Counting()
    router = Router.load(shop, encoder=encoder)
    assert "opening hours" in encoder.texts
    encoder.texts.clear()
    shop.write_text(with_skill("extra"))
    assert router.reload()
    assert set(encoder.texts) == {"extra"}
