"""Models on the stand-in for the Hub."""

from pathlib import Path

import pytest
from hub_server import contents
from models import load_tensors, make_model, save_tensors

import qconvert
from qconvert.writer import units

NAME = "org/model"


SHARDS = [f"model-{number:05}-of-00006.safetensors" for number in range(1, 7)]


def split(folder, shard_of):
    tensors = load_tensors(folder)
    (folder / "model.safetensors").unlink()
    for number, file in enumerate(SHARDS):
        names = [name for place, name in enumerate(tensors) if shard_of(place, name) == number]
        save_tensors({name: tensors[name] for name in names}, folder / file)
    return folder


@pytest.fixture
def model(hub, tmp_path):
    folder = make_model(tmp_path / "local", hidden=512, intermediate=512)
    (folder / "tokenizer.json").write_text('{"model": {"type": "BPE", "vocab": {"a": 0}}}')
    hub.commit = hub.add(NAME, folder)
    return folder


@pytest.fixture
def sharded(hub, tmp_path, monkeypatch):
    """A shard for each block, and a unit for each layer."""
    monkeypatch.setattr(units, "_SMALLEST_UNIT", 1)
    folder = make_model(tmp_path / "local", blocks=6)
    split(folder, lambda _, name: int(name.split(".")[2]) if "layers" in name else 0)
    hub.add(NAME, folder)
    return folder


def assert_as_from_disk(output, source):
    expected = Path(qconvert.convert(source, "awq", output.with_name("expected")).output)
    found, wanted = contents(output), contents(expected)
    assert found.pop("qconvert.json") != wanted.pop("qconvert.json")
    assert found == wanted
