import zipfile

import pytest

from lingbot_map.errors import InputError
from lingbot_map.importers import source

NLU = "nlu:\n- intent: wave\n  examples: |\n    - hello\n"


def archive(folder, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(folder / "bot.zip", "w", method) as packed:
        for name, text in files.items():
            packed.writestr(name, text)
    return folder / "bot.zip"


def test_a_zip_is_read_in_place(imported, tmp_path):
    files = {
        "../../out/SKILL.md": "---\nname: a\n---\n",
        "__MACOSX/b/SKILL.md": "",
        "c\\SKILL.md": "x",
    }
    result = imported(archive(tmp_path, files))
    assert list(result.skills) == ["a", "c"]
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["bot.zip", "map0"]


def test_a_file_just_past_the_limit_is_refused(imported, tmp_path):
    big = NLU.ljust(source.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match=r"bot\.zip/nlu\.yml: past the limit of 20 MB"):
        imported(archive(tmp_path, {"nlu.yml": big}))


@pytest.mark.parametrize(("limit", "fits"), [("MAX_FILES", 2), ("MAX_TOTAL_BYTES", 2 * len(NLU))])
def test_the_limits_on_the_whole(imported, monkeypatch, limit, fits):
    monkeypatch.setattr(source, limit, fits)
    assert imported({"a.yml": NLU, "b.yml": NLU}).skills
    monkeypatch.setattr(source, limit, fits - 1)
    with pytest.raises(InputError, match="past the limit"):
        imported({"a.yml": NLU, "b.yml": NLU})


def test_damaged_and_unusual_archives(imported, tmp_path):
    with pytest.raises(InputError, match="cannot be unpacked"):
        imported(b"not a zip", "bot.zip")
    with pytest.raises(InputError, match="unusual compression"):
        imported(archive(tmp_path, {"nlu.yml": NLU}, zipfile.ZIP_BZIP2))
    file = archive(tmp_path, {"nlu.yml": NLU}, zipfile.ZIP_STORED)
    file.write_bytes(file.read_bytes().replace(b"hello", b"jello"))
    with pytest.raises(InputError, match=r"nlu\.yml: cannot be unpacked"):
        imported(file)


def test_links_out_of_the_source_are_not_followed(imported, project):
    outside, folder = project({"private.md": "private"}), project({"a/SKILL.md": "x", "b/x": ""})
    (folder / "b/SKILL.md").symlink_to(outside / "private.md")
    result = imported(folder)
    assert list(result.skills) == ["a"]
    assert result.noted("not followed", "b/SKILL.md")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'[\n"caf\xe9"]', r"x\.json:2: this is not UTF-8"),
        (b"[" * 100_000, "nested too deep"),
        (b"[" * 51 + b"]" * 51, "more than 50 levels"),
        (b"[" * 50 + b"]" * 50, "not recognised"),
        (b'{"a": 1}', "not recognised"),
        (b'{"routes": [{"name": "empty"}]}', "that a message could match"),
    ],
    ids=["encoding", "recursion", "deep", "deepest", "unknown", "empty"],
)
def test_unusable_files(imported, content, message):
    with pytest.raises(InputError, match=message):
        imported(content, "x.json")
