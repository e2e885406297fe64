"""Turns a BERT or RoBERTa checkpoint into an 8-bit ONNX model, with no need for PyTorch.

The model reads one text at a time. In a batch, 8-bit arithmetic would let its neighbours change its mark.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from stepmark.errors import BadInputError

_ARCHITECTURES = ("bert", "roberta", "xlm-roberta", "camembert")
_RUNTIME = "com.microsoft"
_ROWS_AT_ONCE = 8_192
# Without VNNI, x86 adds pairs of 8-bit products in 16 bits, and the full range overflows.
_MATRIX_RANGE = 63


def check_architecture(config: dict[str, Any], name: object) -> None:
    if config.get("model_type") not in _ARCHITECTURES or config.get("hidden_act") != "gelu":
        raise BadInputError(f"{name} is not a model of one of these types: {', '.join(_ARCHITECTURES)}.")


def convert(checkpoint: Path) -> bytes:
    """The model takes `ids` and `types`, and gives each token's vector at its `middle` and `last` layer."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    check_architecture(config, checkpoint)
    graph = _Graph(checkpoint / "model.safetensors", config)
    states = [graph.embeddings()]
    for layer in range(config["num_hidden_layers"]):
        states.append(graph.layer(states[-1], f"encoder.layer.{layer}"))
    return graph.finish(middle=states[len(states) // 2], last=states[-1])


class _Graph:
    def __init__(self, weights: Path, config: dict[str, Any]) -> None:
        self._weights, self._config = weights, config
        with safe_open(weights, "numpy") as file:
            first = next(key for key in file.keys() if "word_embeddings" in key)  # noqa: SIM118 - not a dict
        self._prefix = first.partition("embeddings.")[0]
        self._model = helper.make_model(
            helper.make_graph([], "encoder", [], []),
            ir_version=9,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)],
        )

    def embeddings(self) -> str:
        parts = [
            _in_8_bits(self._read("embeddings.word_embeddings.weight", slice(at, at + _ROWS_AT_ONCE)), 127)
            for at in range(0, self._config["vocab_size"], _ROWS_AT_ONCE)
        ]
        table, scales = (self._constant(np.concatenate(part)) for part in zip(*parts, strict=True))
        words = self._node("Cast", self._node("Gather", table, "ids"), to=TensorProto.FLOAT)
        words = self._node("Mul", words, self._node("Gather", scales, "ids"))
        # RoBERTa counts positions from after its padding token.
        skipped = 0 if self._config["model_type"] == "bert" else self._config["pad_token_id"] + 1
        places = self._constant(self._read("embeddings.position_embeddings.weight")[skipped:])
        places = self._node(
            "Slice", places, self._constant(np.array([0])), self._node("Shape", "ids", start=1)
        )
        kinds = self._read("embeddings.token_type_embeddings.weight")
        types = self._node("Gather", self._constant(kinds[[0, min(1, len(kinds) - 1)]]), "types")
        return self._normalised(self._node("Add", words, places), types, "embeddings.LayerNorm")

    def layer(self, states: str, name: str) -> str:
        heads = (self._dense(states, f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
        attended = self._node(
            "MultiHeadAttention", *heads, domain=_RUNTIME, num_heads=self._config["num_attention_heads"]
        )
        attended = self._dense(attended, f"{name}.attention.output.dense")
        states = self._normalised(states, attended, f"{name}.attention.output.LayerNorm")
        inner = self._node("Gelu", self._dense(states, f"{name}.intermediate.dense"))
        return self._normalised(
            states, self._dense(inner, f"{name}.output.dense"), f"{name}.output.LayerNorm"
        )

    def finish(self, **outputs: str) -> bytes:
        graph = self._model.graph
        for name in ("ids", "types"):
            graph.input.append(helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"]))
        shape = [1, "tokens", self._config["hidden_size"]]
        for name, states in outputs.items():
            graph.node.append(helper.make_node("Identity", [states], [name]))
            graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
        return bytes(self._model.SerializeToString())

    def _dense(self, states: str, name: str) -> str:
        matrix, scales = _in_8_bits(self._read(f"{name}.weight"), _MATRIX_RANGE)
        weights = self._constant(matrix.T), self._constant(scales[:, 0])
        bias = self._constant(self._read(f"{name}.bias"))
        return self._node("DynamicQuantizeMatMul", states, *weights, "", bias, domain=_RUNTIME)

    def _normalised(self, states: str, added: str, name: str) -> str:
        weights = (self._constant(self._read(f"{name}.{part}")) for part in ("weight", "bias"))
        total = self._node("Add", states, added)
        return self._node("LayerNormalization", total, *weights, epsilon=self._config["layer_norm_eps"])

    def _read(self, name: str, rows: slice | None = None) -> NDArray[np.float32]:
        # Opened each time, since whatever was read stays in memory until the file is closed.
        with safe_open(self._weights, "numpy") as file:
            tensor = file.get_slice(self._prefix + name)
            start, stop, _ = (rows or slice(None)).indices(tensor.get_shape()[0])
            return np.array(tensor[start:stop], np.float32)

    def _constant(self, value: NDArray[Any]) -> str:
        constants = self._model.graph.initializer
        name = f"constant{len(constants)}"
        constants.append(numpy_helper.from_array(value, name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        nodes = self._model.graph.node
        name = f"value{len(nodes)}"
        nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name


def _in_8_bits(rows: NDArray[np.float32], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.maximum(np.abs(rows).max(axis=1, keepdims=True), 1e-8) / largest
    return np.round(rows / scales).astype(np.int8), scales.astype(np.float32)
