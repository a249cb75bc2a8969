import errno
import shutil
import subprocess
import sys
import threading
import time

import pytest

from lingbot_map import Router
from lingbot_map.runtime import file_events, watcher
from tests.runtime.support import SHOP, forks, in_processes, skills_of, with_skill
from tools.local_servers import wait_until

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs inotify")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(watcher, "CHECK_INTERVAL", 0.1)
    monkeypatch.setattr(watcher, "REST", 0.02)
    monkeypatch.setattr(watcher, "REST_AFTER_LOSS", 0.02)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "map").mkdir()
    (tmp_path / "map" / "shop.yaml").write_text(SHOP)
    return tmp_path / "map"


@pytest.fixture(params=["", "shop.yaml"], ids=["folder", "file"])
def source(request, folder):
    return folder / request.param


def goes_live(router, skill):
    return wait_until(lambda: skills_of(router.route(skill)) == [skill], 15)


def write_in_place(folder, text):
    (folder / "shop.yaml").write_text(text)


def save_by_rename(folder, text):
    (folder / ".shop.yaml.swp").write_text(text)
    (folder / ".shop.yaml.swp").replace(folder / "shop.yaml")


def remake_folder(folder, text):
    shutil.rmtree(folder)
    time.sleep(0.1)
    folder.mkdir()
    write_in_place(folder, text)


def swap_config_map(folder, text):
    """As the kubelet does it: a new folder, a new link renamed over `..data`, the old one gone."""
    old, new = (folder / "..data").resolve(), folder / f"..{time.monotonic_ns()}"
    new.mkdir()
    write_in_place(new, text)
    (folder / "..data_tmp").symlink_to(new.name)
    (folder / "..data_tmp").replace(folder / "..data")
    shutil.rmtree(old, ignore_errors=True)


@pytest.mark.parametrize("change", [write_in_place, save_by_rename, remake_folder, swap_config_map])
def test_a_change_is_seen_again_and_again(source, folder, change):
    if change is swap_config_map:
        change(folder, SHOP)
        (folder / "shop.yaml").unlink()
        (folder / "shop.yaml").symlink_to("..data/shop.yaml")
    with Router.load(source, watch=True) as router:
        for skill in ("first", "other", "third"):
            change(folder, with_skill(skill))
            assert goes_live(router, skill)
        wait_until(lambda: router.stats()["reloads"]["ok"] == 3)
        assert router.last_error is None


def test_a_file_added_or_deleted(folder):
    with Router.load(folder, watch=True) as router:
        (folder / "more").mkdir()
        (folder / "more" / "extra.yml").write_text("skills: {extra: {aliases: [extra]}}")
        assert goes_live(router, "extra")
        shutil.rmtree(folder / "more")
        wait_until(lambda: "extra" not in router.skills)


def test_a_link_to_a_new_release(folder, tmp_path):
    (tmp_path / "current").symlink_to(folder)
    with Router.load(tmp_path / "current", watch=True) as router:
        write_in_place(shutil.copytree(folder, tmp_path / "next"), with_skill("extra"))
        (tmp_path / "link").symlink_to("next")
        (tmp_path / "link").replace(tmp_path / "current")
        assert goes_live(router, "extra")


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_checkout(folder):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)

    git("init")
    for skill in ("older", "newer"):
        write_in_place(folder, with_skill(skill))
        git("add", ".")
        git("commit", "-m", skill)
    with Router.load(folder, watch=True) as router:
        git("checkout", "HEAD~")
        assert goes_live(router, "older")


def test_an_entity_file_that_comes_late_and_then_changes(source, folder):
    def knows(city):
        return router.spec.entities["city"].values.keys() == {city}

    with Router.load(source, watch=True) as router:
        write_in_place(folder, SHOP.replace("values: [Paris, Oslo]", "file: cities.csv"))
        assert "cities.csv" in str(wait_until(lambda: router.last_error))
        for city in ("Rome", "Bern"):
            (folder / "cities.csv").write_text(city)
            wait_until(lambda city=city: knows(city))


def test_a_broken_map_is_reported_once_until_it_is_put_back(source, folder, caplog):
    errors = []
    with Router.load(source, watch=True, on_error=errors.append) as router:
        save_by_rename(folder, "skills: [")
        wait_until(lambda: errors)
        time.sleep(0.3)
        assert len(errors) == len(caplog.records) == 1
        assert skills_of(router.route("opening hours")) == ["hours"]
        save_by_rename(folder, SHOP)
        wait_until(lambda: router.last_error is None)


FIRST_HALF = SHOP[: SHOP.index("    confirm_text")]  # a valid map, which would pay without asking


@linux
def test_a_file_is_left_alone_while_its_writer_has_it_open(source, folder, monkeypatch):
    monkeypatch.setattr(watcher, "CHECK_INTERVAL", 60)  # so that no check overtakes the events
    with Router.load(source, watch=True) as router:
        with (folder / "shop.yaml").open("w") as file:
            file.write(FIRST_HALF)
            file.flush()
            time.sleep(0.3)
            assert router.stats()["reloads"] == {"ok": 0, "failed": 0}
            file.write(with_skill("extra").removeprefix(FIRST_HALF))
        assert goes_live(router, "extra")


def test_a_file_that_shrank_must_rest_longer(folder, monkeypatch):
    monkeypatch.setattr(watcher, "REST_AFTER_LOSS", 30)
    with Router.load(folder, watch=True) as router:
        write_in_place(folder, FIRST_HALF)
        time.sleep(0.4)
        assert "unlock" in router.skills
        write_in_place(folder, with_skill("extra"))
        assert goes_live(router, "extra")


def test_a_shorter_file_with_its_old_ending_needs_no_longer_rest(folder, monkeypatch):
    monkeypatch.setattr(watcher, "REST_AFTER_LOSS", 30)
    ending = f"# {'the end ' * 10}\n"
    write_in_place(folder, with_skill("a_longer_name") + ending)
    with Router.load(folder, watch=True) as router:
        write_in_place(folder, with_skill("extra") + ending)
        assert goes_live(router, "extra")


@linux
def test_events_alone_are_enough_and_a_change_of_mode_delays_nothing(source, folder, monkeypatch):
    monkeypatch.setattr(watcher, "CHECK_INTERVAL", 60)
    with Router.load(source, watch=True) as router:
        write_in_place(folder, with_skill("extra"))
        (folder / "shop.yaml").chmod(0o600)
        assert goes_live(router, "extra")


def test_intervals_alone_are_enough(folder, monkeypatch, caplog):
    def exhausted(self):
        raise OSError(errno.EMFILE, "inotify instance limit reached")

    monkeypatch.setattr(file_events.Observer, "start", exhausted)
    with Router.load(folder, watch=True) as router:
        write_in_place(folder, with_skill("extra"))
        assert goes_live(router, "extra")
    assert "intervals only" in caplog.text


def test_reads_and_busy_neighbours_cause_no_build_and_delay_none(folder):
    builds = []
    with Router.load(folder, watch=True, turn_log=folder / "turns.jsonl") as router:
        router.add_check(builds.append)
        for _ in range(10):
            router.route("opening hours")
            save_by_rename(folder, (folder / "shop.yaml").read_text())
            time.sleep(0.03)
        assert len(builds) == 1
        write_in_place(folder, with_skill("extra"))
        assert goes_live(router, "extra")


def test_turns_go_on_during_a_build(folder):
    building, release = threading.Event(), threading.Event()
    with Router.load(folder, watch=True) as router:
        router.add_check(
            lambda new: "extra" in new.spec.skills and (building.set(), release.wait())
        )
        write_in_place(folder, with_skill("extra"))
        try:
            assert building.wait(15)
            assert skills_of(router.route("opening hours", session="s")) == ["hours"]
        finally:
            release.set()
        assert goes_live(router, "extra")


@forks
def test_a_child_routes_and_reloads_and_so_does_its_parent(folder):
    def child():
        write_in_place(folder, with_skill("child"))
        goes_live(router, "child")
        turn = router.route("50", session="s")
        router.close()
        return turn.prompt.kind

    with Router.load(folder, watch=True) as router:
        router.route("pay a bill", session="s")
        assert in_processes(child) == ["confirm"]
        write_in_place(folder, with_skill("parent"))
        assert goes_live(router, "parent")


def test_closing_ends_every_thread(folder):
    before = set(threading.enumerate())
    with Router.load(folder, watch=True) as router:
        router.route("opening hours", session="s")
    assert set(threading.enumerate()) <= before
