import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from lingbot_map.encoders.base import FunctionEncoder
from lingbot_map.encoders.cache import cache_folder, is_intact, map_vectors, publish


@pytest.fixture
def asked():
    return []


@pytest.fixture
def encoder(cache, asked):
    def lengths(texts):
        asked.extend(texts)
        return [[len(text), 3] for text in texts]

    return FunctionEncoder(lengths, "lengths", fingerprint="1")


def test_the_default_folder_is_the_users(monkeypatch):
    monkeypatch.delenv("LINGBOT_MAP_CACHE", raising=False)
    assert "lingbot-map" in cache_folder().parts


def test_only_new_texts_are_encoded_and_no_text_is_stored(encoder, asked, cache):
    cold = map_vectors(encoder, ["walrus", "narwhal", "walrus"], {})
    warm = map_vectors(encoder, ["walrus", "orca"], {})
    assert asked == ["walrus", "narwhal", "orca"]
    assert np.array_equal(cold["walrus"], warm["walrus"])
    assert b"walrus" not in next(cache.glob("vectors/*")).read_bytes()


def test_a_damaged_file_is_rebuilt(encoder, asked, cache):
    map_vectors(encoder, ["walrus"], {})
    next(cache.glob("vectors/*")).write_bytes(b"rubbish" * 500)
    for _ in range(2):
        map_vectors(encoder, ["walrus"], {})
    assert asked == ["walrus", "walrus"]


def test_a_damaged_vector_is_not_believed(encoder, cache):
    expected = map_vectors(encoder, ["walrus"], {})["walrus"]
    with closing(sqlite3.connect(next(cache.glob("vectors/*")))) as database, database:
        database.execute("UPDATE vectors SET data = ?", [bytes(4)])
    assert np.array_equal(map_vectors(encoder, ["walrus"], {})["walrus"], expected)


def test_a_folder_that_cannot_be_written_only_warns(encoder, cache, caplog):
    cache.write_text("a file in the folder's place")
    assert list(map_vectors(encoder, ["walrus"], {})) == ["walrus"]
    assert "Cannot use the vector cache" in caplog.text


def test_writers_at_once_leave_whole_caches(encoder, cache, asked):
    texts = [f"text {number}" for number in range(2000)]

    def write(_):
        publish(cache / "model", lambda scratch: (scratch / "weights").write_bytes(b"x" * 9999))
        return len(map_vectors(encoder, texts, {}))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(write, range(4))) == [2000] * 4
    asked.clear()
    map_vectors(encoder, texts, {})
    assert is_intact(cache / "model")
    assert not asked


def test_a_copied_file_is_intact_and_a_changed_one_is_not(cache):
    publish(cache, lambda scratch: (scratch / "weights").write_bytes(b"1234"))
    os.utime(cache / "weights", (1, 1))
    assert is_intact(cache)
    (cache / "weights").write_bytes(b"1235")
    assert not is_intact(cache)
