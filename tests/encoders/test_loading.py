import os
import socket
import subprocess
import sys

import numpy as np
import pytest

from lingbot_map.encoders import loading
from lingbot_map.encoders.loading import adopt_encoder, encoder_name, load_encoder
from lingbot_map.errors import EncoderError, MissingExtraError


def python_without_a_hub(code, **variables):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        variables["HF_ENDPOINT"] = f"http://127.0.0.1:{closed.getsockname()[1]}"
        code = f"from lingbot_map.encoders.loading import *; import sys; {code}"
        environment = os.environ | variables | {"NO_PROXY": "127.0.0.1"}
        return subprocess.run(
            [sys.executable, "-c", code],
            env=environment,
            capture_output=True,
            text=True,
            timeout=20,
        )


def test_auto_follows_the_language():
    assert encoder_name("auto", "en") == loading.ENGLISH_MODEL
    assert encoder_name("auto", "zh") == encoder_name("auto", None) == loading.MULTILINGUAL_MODEL
    assert load_encoder("none", "en") is None
    assert load_encoder("auto", "en") is load_encoder("all-MiniLM-L6-v2", "zh")


def test_a_first_use_compiles_the_hub_model(cache, monkeypatch):
    monkeypatch.setattr(loading, "_loaded", {})
    rain, drizzle, invoice = load_encoder("auto", "en").encode(["rain", "drizzle", "invoice"])
    assert rain @ drizzle > rain @ invoice
    assert list(cache.glob("models/*/layers.onnx"))


def test_a_later_use_needs_no_network_and_no_heavy_library():
    load_encoder("auto", "en")
    heavy = "{'torch', 'onnx', 'huggingface_hub', 'scipy'} & set(sys.modules)"
    done = python_without_a_hub(f"load_encoder('auto', 'en').encode(['hi']); print({heavy})")
    assert done.stdout == "set()\n", done.stderr


def test_an_unreachable_model_names_the_ways_out(tmp_path, cache):
    done = python_without_a_hub("load_encoder('auto', 'en')", HF_HUB_CACHE=str(tmp_path))
    last_line = done.stderr.splitlines()[-1]
    assert "EncoderError: Cannot download the model" in last_line
    assert "local folder" in last_line
    assert "encoder: none" in last_line


def test_a_folder_is_relative_to_the_map_and_rebuilt_if_damaged(small_bert, cache, monkeypatch):
    expected = load_encoder("small", None, small_bert.parent).encode(["rain", "snow"])
    for file in [*cache.glob("models/*/*")]:
        file.write_bytes(file.read_bytes()[:-9])
        monkeypatch.setattr(loading, "_loaded", {})
        assert np.array_equal(
            load_encoder(str(small_bert), None).encode(["rain", "snow"]), expected
        )


def test_a_missing_folder_is_not_looked_for_on_the_hub(tmp_path):
    with pytest.raises(EncoderError, match="does not exist"):
        load_encoder("./models/mine", None, tmp_path)


def test_damaged_weights(small_bert, cache):
    (small_bert / "model.safetensors").write_bytes(b"half a file")
    with pytest.raises(EncoderError, match="is damaged"):
        load_encoder(str(small_bert), None)


def test_a_cache_that_cannot_be_written(small_bert, cache):
    cache.write_text("a file in the folder's place")
    with pytest.raises(EncoderError, match="LINGBOT_MAP_CACHE"):
        load_encoder(str(small_bert), None)


def test_another_kind_of_model_names_its_extra(small_bert, cache, monkeypatch):
    (small_bert / "1_Pooling/config.json").write_text('{"pooling_mode_cls_token": true}')
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(MissingExtraError, match=r"\[sentence-transformers\]"):
        load_encoder(str(small_bert), None)


@pytest.mark.filterwarnings("ignore")  # torch and transformers have their own
def test_another_kind_of_model_runs_on_sentence_transformers(tmp_path, cache):
    library = pytest.importorskip("sentence_transformers")
    model = library.SentenceTransformer(loading.ENGLISH_MODEL, device="cpu")
    model.save(str(tmp_path / "max"))
    pooling = '{"word_embedding_dimension": 384, "pooling_mode": "max"}'
    (tmp_path / "max/1_Pooling/config.json").write_text(pooling)
    assert load_encoder("max", None, tmp_path).encode_views(["rain"]).shape == (1, 1, 384)
    assert adopt_encoder(model).encode(["rain", "snow"]).shape == (2, 384)
    (tmp_path / "empty").mkdir()
    with pytest.raises(EncoderError, match="Cannot load the model"):
        load_encoder("empty", None, tmp_path)


def test_a_function_is_an_encoder():
    def constant(texts):
        return [[3, 4]] * len(texts)

    encoder = adopt_encoder(constant)
    assert np.allclose(encoder.encode(["a"]), [[0.6, 0.8]])
    assert adopt_encoder(encoder) is encoder
    assert {encoder} == {adopt_encoder(constant)}


@pytest.mark.parametrize("model", ["a name", 3])
def test_other_things_are_not(model):
    with pytest.raises(EncoderError, match="An encoder is a function"):
        adopt_encoder(model)


@pytest.mark.parametrize("result", [[1, 2], [[1], [2]], [[float("nan")]], "words"])
def test_bad_vectors_are_refused(result):
    with pytest.raises(EncoderError, match="The encoder <lambda>"):
        adopt_encoder(lambda texts: result).encode(["a"])
