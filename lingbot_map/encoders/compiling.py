"""A BERT's weights become an ONNX graph of 8-bit operators, with no torch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors import safe_open

from lingbot_map.encoders.tokenizing import compile_tokenizer

_FUSED = "com.microsoft"
_MAX_TOKENS = 128  # a request shows its intent well within this, and attention is quadratic
_ROWS_AT_ONCE = 8192


def compile_bert(source: Path, folder: Path, *, signed: bool) -> None:
    """Write the tokenizer, the embedding layer, and the graph of the other layers."""
    config = json.loads((source / "config.json").read_bytes())
    max_tokens = min(_MAX_TOKENS, config["max_position_embeddings"])
    compile_tokenizer(source / "tokenizer.json", folder, max_tokens)
    with safe_open(source / "model.safetensors", "np") as file:
        weights = _Weights(file)
        _write_embeddings(weights, folder, max_tokens)
        (folder / "layers.onnx").write_bytes(_Graph(weights, config, signed).build())


class _Weights:
    def __init__(self, file: Any) -> None:
        self._file = file
        self._names = {name.removeprefix("bert."): name for name in file.keys()}  # noqa: SIM118

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._file.get_tensor(self._names[name]), np.float32)

    def lazy(self, name: str) -> Any:
        return self._file.get_slice(self._names[name])


def _write_embeddings(weights: _Weights, folder: Path, max_tokens: int) -> None:
    """Rows are centred here, which leaves layer normalisation only its scaling to do."""

    def centred(rows: NDArray[np.float32]) -> Any:
        return rows - rows.mean(axis=1, keepdims=True)

    words = weights.lazy("embeddings.word_embeddings.weight")
    count, width = words.get_shape()
    with (folder / "words.f16").open("wb") as table:
        for start in range(0, count, _ROWS_AT_ONCE):
            rows = words[start : min(count, start + _ROWS_AT_ONCE)]
            table.write(centred(rows).astype(np.float16).tobytes())
    places = weights["embeddings.position_embeddings.weight"][:max_tokens]
    places = centred(places + weights["embeddings.token_type_embeddings.weight"][0])
    scale = weights["embeddings.LayerNorm.weight"] * np.float32(width**0.5)
    np.save(folder / "places.npy", np.vstack([scale, weights["embeddings.LayerNorm.bias"], places]))


class _Graph:
    """Takes one text's token states; gives their means after the middle and the last layer."""

    def __init__(self, weights: _Weights, config: dict[str, Any], signed: bool) -> None:
        self._weights, self._config, self._signed = weights, config, signed
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def build(self) -> bytes:
        states = ["states"]
        for layer in range(self._config["num_hidden_layers"]):
            states.append(self._layer(states[-1], f"encoder.layer.{layer}"))
        depths = (states[len(states) // 2], states[-1])
        means = [self._node("ReduceMean", [depth], axes=[0, 1], keepdims=0) for depth in depths]
        width = self._config["hidden_size"]
        first = helper.make_tensor_value_info("states", TensorProto.FLOAT, [1, "tokens", width])
        results = [helper.make_tensor_value_info(m, TensorProto.FLOAT, [width]) for m in means]
        graph = helper.make_graph(self._nodes, "bert", [first], results, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        return bytes(model.SerializeToString())

    def _layer(self, states: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        heads = self._config["num_attention_heads"]
        projections = [self._dense(states, part) for part in parts]
        attended = self._node("MultiHeadAttention", projections, _FUSED, num_heads=heads)
        states = self._add_and_norm(attended, states, f"{name}.attention.output")
        widened = self._node("Gelu", [self._dense(states, f"{name}.intermediate.dense")], _FUSED)
        return self._add_and_norm(widened, states, f"{name}.output")

    def _add_and_norm(self, change: str, states: str, name: str) -> str:
        norm = [self._constant(self._weights[f"{name}.LayerNorm.{p}"]) for p in ("weight", "bias")]
        # The fused SkipLayerNormalization is several times slower than these two.
        total = self._node("Add", [self._dense(change, f"{name}.dense"), states])
        epsilon = self._config["layer_norm_eps"]
        return self._node("LayerNormalization", [total, *norm], epsilon=epsilon)

    def _dense(self, states: str, name: str) -> str:
        matrix = self._weights[f"{name}.weight"].T
        scale = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / np.float32(127)
        kind, zero = (np.int8, 0) if self._signed else (np.uint8, 128)
        steps = (np.round(matrix / scale) + zero).astype(kind)
        arrays = (steps, scale, np.array(zero, kind), self._weights[f"{name}.bias"])
        return self._node("DynamicQuantizeMatMul", [states, *map(self._constant, arrays)], _FUSED)

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name

    def _node(self, operator: str, inputs: list[str], domain: str = "", **settings: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], domain=domain, **settings))
        return name
