import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from lingbot_map.encoders.bert import BertEncoder
from lingbot_map.encoders.cache import cache_folder
from lingbot_map.encoders.compiling import compile_bert
from lingbot_map.encoders.loading import ENGLISH_MODEL, MULTILINGUAL_MODEL, load_encoder
from lingbot_map.encoders.tokenizing import load_tokenizer

TEXTS = {
    "en": ["will it rain in boston tomorrow", "hi", "send $1,200.50 to dave, please"],
    "zh": ["明天上海会不会下雨", "打开wifi", "play some jazz 好吗"],
}


@pytest.mark.filterwarnings("ignore")  # torch and transformers have their own
@pytest.mark.parametrize("language", TEXTS)
def test_agrees_with_sentence_transformers(language):
    library = pytest.importorskip("sentence_transformers")
    encoder = load_encoder("auto", language)
    reference = library.SentenceTransformer(encoder.name, device="cpu")
    expected = reference.encode(TEXTS[language], normalize_embeddings=True)
    cosines = np.vecdot(encoder.encode(TEXTS[language]), expected)
    assert cosines.mean() > 0.99
    assert cosines.min() > 0.98


def test_unsigned_weights_for_processors_without_vnni_give_the_same_vectors(tmp_path):
    usual = load_encoder("auto", "en")
    for name in ("tokenizer.json", "model.safetensors", "config.json"):
        source = Path(hf_hub_download(ENGLISH_MODEL, name)).parent
    compile_bert(source, tmp_path, signed=False)
    unsigned = BertEncoder("unsigned", tmp_path).encode(TEXTS["en"])
    assert np.vecdot(unsigned, usual.encode(TEXTS["en"])).min() > 0.999


def test_a_vector_does_not_depend_on_other_texts_or_threads():
    encoder = load_encoder("auto", "en")
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda text: encoder.encode([text])[0], TEXTS["en"] * 10))
    assert np.array_equal(alone, encoder.encode(TEXTS["en"] * 10))


@pytest.mark.parametrize("language", TEXTS)
def test_empty_and_very_long_texts_have_vectors(language):
    vectors = load_encoder("auto", language).encode(["", "雨 rain " * 2000, "🙂"])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-4)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_works_after_a_fork():
    expected = load_encoder("auto", "en").encode(["hi"])

    def child():
        assert np.array_equal(load_encoder("auto", "en").encode(["hi"]), expected)

    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(30)
    assert process.exitcode == 0


def test_knows_real_words_from_typos():
    encoder = load_encoder("auto", "en")
    assert encoder.is_word("fright")
    assert not encoder.is_word("flihgt")


@pytest.fixture(scope="module")
def tokenizers():
    folder = cache_folder() / "models" / load_encoder("auto", "zh").fingerprint
    library = Tokenizer.from_file(hf_hub_download(MULTILINGUAL_MODEL, "tokenizer.json"))
    return load_tokenizer(folder), library


PIECES = [*"明天上海会不下雨帮我查询订单，。？ 𠮷🙂ไทยяé", "weather", "un", "lock", "12.5", "  "]


@given(pieces=st.lists(st.sampled_from(PIECES), max_size=200))
def test_splits_as_the_tokenizers_library_does(tokenizers, pieces):
    ours, library = tokenizers
    assert ours("".join(pieces)) == library.encode("".join(pieces)).ids
