"""Fetching and converting, with a stand-in for the hub and a Whisper of a few random weights."""

import json
import shutil
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer
from tokenizers.models import WordLevel

from skill.voice import models
from skill.voice.errors import ModelError
from skill.voice.loading import load_recogniser

WIDTH = 8
WORDS = 51_865
NAME = "somebody/whisper"


def weights_of(stack, positions, attentions):
    square, layer = (WIDTH, WIDTH), "layers.0"
    shapes = {"layer_norm": (WIDTH,), "embed_positions": (positions, WIDTH)}
    shapes |= {f"{layer}.fc1": square, f"{layer}.fc2": square}
    shapes |= {f"{layer}.{each}_layer_norm": (WIDTH,) for each in ("final", *attentions)}
    shapes |= {f"{layer}.{a}.{p}_proj": square for a in attentions for p in ("q", "k", "v", "out")}
    if stack == "encoder":
        shapes |= {"conv1": (WIDTH, 80, 3), "conv2": (WIDTH, WIDTH, 3)}
    else:
        shapes |= {"embed_tokens": (WORDS, WIDTH)}
    chance = np.random.default_rng(0)
    return {
        f"model.{stack}.{name}.{part}": chance.random(size, np.float32)
        for name, shape in shapes.items()
        for part, size in (("weight", shape), ("bias", WIDTH))
    }


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    weights = weights_of("encoder", 1500, ["self_attn"])
    weights |= weights_of("decoder", 448, ["self_attn", "encoder_attn"])
    save_file(weights, folder / "model.safetensors")
    sizes = {f"{s}_{n}": 1 for s in ("encoder", "decoder") for n in ("layers", "attention_heads")}
    (folder / "config.json").write_text(json.dumps(sizes | {"vocab_size": WORDS}))
    generation = {"suppress_tokens": [], "begin_suppress_tokens": []}
    (folder / "generation_config.json").write_text(json.dumps(generation))
    words = ["<|endoftext|>", "", *map(str, range(WORDS - 2))]
    Tokenizer(WordLevel({w: n for n, w in enumerate(words)})).save(str(folder / "tokenizer.json"))
    return folder


@pytest.fixture
def broken(published, tmp_path):
    folder = shutil.copytree(published, tmp_path / "broken")
    with (folder / "model.safetensors").open("r+b") as weights:
        weights.truncate(10_000)
    return folder


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    """Each download gives the next of `replies`, and `forced` notes whether it was afresh."""
    hub = SimpleNamespace(replies=[], forced=[], cache=tmp_path / "cache")

    def download(name, allow_patterns, force_download):
        hub.forced.append(force_download)
        if isinstance(reply := hub.replies.pop(0), Exception):
            raise reply
        return str(reply)

    monkeypatch.setattr(models.huggingface_hub, "snapshot_download", download)
    monkeypatch.setattr(models, "user_cache_path", lambda *_, **__: hub.cache)
    return hub


def test_a_model_is_fetched_once_and_again_only_if_it_is_damaged(hub, published):
    hub.replies, news = [published, published], []
    folder = load_recogniser(NAME, news.append).folder
    assert load_recogniser(NAME, news.append).folder == folder
    assert len(hub.forced) == len(news) == 1
    (folder / "model.bin").write_bytes(b"")
    load_recogniser(NAME, news.append)
    assert "damaged" in news[1]
    assert (folder / "model.bin").stat().st_size


def test_a_folder_of_either_kind_needs_no_hub(hub, published):
    converted = load_recogniser(str(published), print).folder
    assert load_recogniser(str(converted), print).folder == converted
    assert not hub.forced


def test_a_broken_download_is_fetched_afresh_and_leaves_nothing_behind(hub, broken):
    hub.replies = [broken, broken]
    with pytest.raises(ModelError, match=f"download of {NAME} is broken"):
        load_recogniser(NAME, print)
    assert hub.forced == [False, True]
    assert not list(hub.cache.glob("*/*"))


def test_no_network_is_named_as_the_cause(hub):
    hub.replies = [ConnectionError("Name or service not known")]
    with pytest.raises(ModelError, match=r"service not known.*Check the network"):
        load_recogniser(NAME, print)


def test_a_folder_that_holds_no_model_says_what_it_lacks(tmp_path):
    with pytest.raises(ModelError, match=r"lacks model\.safetensors"):
        load_recogniser(str(tmp_path), print)


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "skill.voice.models", None)
    with pytest.raises(ModelError, match="make aloud"):
        load_recogniser(None, print)
