"""Turns Whisper as OpenAI publishes it into the 8-bit model that CTranslate2 runs.

CTranslate2's own converter needs PyTorch, which is ten times the size of the model.

    python -m skill.voice.conversion SOURCE TARGET
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

Weights = dict[str, Any]
# Whisper's vocabulary ends with a token for each step of this many seconds.
_TIMESTAMP_STEP = 0.02


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, _under("model.encoder", weights))
    _fill_decoder(spec.decoder, _under("model.decoder", weights))
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _fill_linear(encoder.conv1, weights, "conv1")
    _fill_linear(encoder.conv2, weights, "conv2")
    _fill_stack(encoder, weights)


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["embed_tokens.weight"]
    _fill_stack(decoder, weights)
    for number, layer in enumerate(decoder.layer):
        own = _under(f"layers.{number}", weights)
        query, key_and_value, output = layer.attention.linear
        _fill_norm(layer.attention.layer_norm, own, "encoder_attn_layer_norm")
        _fill_linear(query, own, "encoder_attn.q_proj")
        _fill_linear(key_and_value, own, "encoder_attn.k_proj", "encoder_attn.v_proj")
        _fill_linear(output, own, "encoder_attn.out_proj")


def _fill_stack(stack: Any, weights: Weights) -> None:
    """What the encoder and the decoder have in common."""
    stack.position_encodings.encodings = weights["embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, "layer_norm")
    for number, layer in enumerate(stack.layer):
        own = _under(f"layers.{number}", weights)
        inputs, output = layer.self_attention.linear
        _fill_norm(layer.self_attention.layer_norm, own, "self_attn_layer_norm")
        _fill_linear(inputs, own, "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
        _fill_linear(output, own, "self_attn.out_proj")
        _fill_norm(layer.ffn.layer_norm, own, "final_layer_norm")
        _fill_linear(layer.ffn.linear_0, own, "fc1")
        _fill_linear(layer.ffn.linear_1, own, "fc2")


def _fill_linear(linear: Any, weights: Weights, *names: str) -> None:
    """Several are stacked into one. Whisper's keys have no bias, so theirs is zero."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    biases = [
        weights.get(f"{name}.bias", np.zeros(len(m), m.dtype)) for name, m in matrices.items()
    ]
    linear.weight = np.concatenate(list(matrices.values()))
    linear.bias = np.concatenate(biases)


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _under(prefix: str, weights: Weights) -> Weights:
    start = f"{prefix}."
    return {name.removeprefix(start): w for name, w in weights.items() if name.startswith(start)}


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    numbers = Tokenizer.from_file(str(tokenizer)).get_vocab()
    tokens = sorted(numbers, key=numbers.__getitem__)
    return tokens + [f"<|{step * _TIMESTAMP_STEP:.2f}|>" for step in range(size - len(tokens))]


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
