import pytest

from lingbot_map import MapError
from lingbot_map.mapfile.loader import load_map


@pytest.fixture
def load(tmp_path):
    def load(content=b"", name="cities.csv"):
        folder = tmp_path / "map"
        folder.mkdir(exist_ok=True)
        (folder / "cities.csv").write_bytes(content)
        (folder / "map.yaml").write_text(
            f"skills: {{a: {{aliases: a}}}}\nentities:\n  city:\n    file: {name}\n"
            "    values: {Paris: [Lutetia]}"
        )
        return load_map(folder)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("separator", [",", ", ", "\t", ";", "，"])
def test_values_join_those_of_the_map(load, encoding, separator):
    text = "北京|帝都|首都\r\n\r\n上海||\r\nParis|Paname\r\n".replace("|", separator)
    assert load(text.encode(encoding)).spec.entities["city"].values == {
        "Paris": ("Lutetia", "Paname"),
        "北京": ("帝都", "首都"),
        "上海": (),
    }


def test_the_file_counts_for_the_version_and_the_watcher(load):
    first, second = load(b'"Washington, D.C.",DC'), load(b"Rome")
    assert first.spec.entities["city"].values["Washington, D.C."] == ("DC",)
    assert first.version != second.version
    assert first.files[first.base / "cities.csv"] != second.files[first.base / "cities.csv"]


def test_a_hundred_thousand_values(load):
    content = "".join(f"town {number},t{number}\n" for number in range(100_000))
    assert len(load(content.encode()).spec.entities["city"].values) == 100_001


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        (b"", "absent.csv", "cannot read absent.csv"),
        (b"", "../outside.csv", "outside the map's folder"),
        (b"", ".", "is not a file"),
        (b'Rome\n"Oslo', "cities.csv", "cities.csv:2: check the quotes"),
        ("北京\n西安\n成都\n".encode() + b"\xff\n", "cities.csv", "cities.csv:4: this is not"),
    ],
)
def test_refused(load, content, name, expected):
    with pytest.raises(MapError, match=r"map\.yaml:4: entities\.city\.file") as caught:
        load(content, name)
    assert expected in str(caught.value)


def test_a_link_may_not_lead_outside(load, tmp_path):
    load()
    (tmp_path / "outside.csv").write_text("x")
    (tmp_path / "map/link.csv").symlink_to(tmp_path / "outside.csv")
    with pytest.raises(MapError, match="outside the map's folder"):
        load(name="link.csv")


def test_a_dict_has_no_folder():
    with pytest.raises(MapError, match="has no folder"):
        load_map({"skills": {"a": {"aliases": "a"}}, "entities": {"e": {"file": "x.txt"}}})
