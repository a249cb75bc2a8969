"""A compiled BERT on onnxruntime: one text at a time, on the caller's thread."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lingbot_map.encoders.base import Encoder, Floats, unit
from lingbot_map.encoders.tokenizing import load_tokenizer

# An ONNX model, written out, that is only MatMulInteger(a: uint8, b: int8) -> c: int32.
_INTEGER_PRODUCT = bytes.fromhex(
    "08083a3e0a180a01610a0162120163220d4d61744d756c496e74656765721201675a090a016112040a02"
    "08025a090a016212040a02080362090a016312040a02080642040a001011"
)
_BUILD_THREADS = 4


def _session(model: str | bytes) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # With no threads of its own, a session still works after a fork.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False  # it would plan anew for every length of text
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def signed_products_are_exact() -> bool:
    """An x86 processor without VNNI saturates on signed weights, and needs unsigned ones."""
    inputs = {"a": np.full((4, 64), 255, np.uint8), "b": np.full((64, 16), 127, np.int8)}
    return bool((_session(_INTEGER_PRODUCT).run(None, inputs)[0] == 255 * 127 * 64).all())


class BertEncoder(Encoder):
    """Its views are the mean token states after the embedding, middle and last layers.

    Texts are never batched: 8-bit scales are shared in a batch, so one text would move another.
    """

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.fingerprint = folder.name
        self._tokenize = load_tokenizer(folder)
        places = np.load(folder / "places.npy")
        self._scale, self._shift, self._places = places[0], places[1], places[2:]
        words = np.memmap(folder / "words.f16", np.float16, "r")
        self._words = np.asarray(words).reshape(-1, places.shape[1])
        self._layers = _session(str(folder / "layers.onnx"))

    def views(self, text: str) -> Iterator[Floats]:
        ids = self._tokenize(text)
        tokens = unit(self._words.take(ids, axis=0) + self._places[: len(ids)])
        states = (tokens * self._scale + self._shift)[None]
        yield np.add.reduce(states[0]) / len(ids)
        yield from self._layers.run(None, {"states": states})

    def is_word(self, word: str) -> bool:
        return len(self._tokenize(word)) == 3  # with the opening and closing tokens

    def encode_views(self, texts: Sequence[str]) -> Floats:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(min(_BUILD_THREADS, os.cpu_count() or 1)) as pool:
            return np.array(list(pool.map(lambda text: list(self.views(text)), texts)))
