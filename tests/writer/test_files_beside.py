"""A Modelfile or an mmproj file belongs to the output that it was written with."""

import json
import shutil

import numpy as np
import pytest
from adapter_files import write_peft
from gguf_sources import edit_json, write_chat_model
from hub_server import TOKEN, hub  # noqa: F401

import qconvert
from qconvert.layouts import gguf
from qconvert.plugin import Sidecar, TensorInfo


@pytest.fixture
def source(tmp_path):
    return write_chat_model(tmp_path / "in")


@pytest.fixture
def with_tower(monkeypatch):
    tensors, header = {"v.weight": TensorInfo("float32", (32,))}, {"general.type": "mmproj"}
    sidecar = Sidecar(header, tensors, lambda _: np.ones(32, np.float32), ())
    monkeypatch.setattr(gguf, "_sidecars", lambda *_: {"mmproj-": sidecar})


def test_a_modelfile_has_the_template_of_a_merged_adapter(source, tmp_path):
    write_peft(lora := tmp_path / "lora", source)
    for file in source.glob("tokenizer*"):
        shutil.copy(file, lora)
    edit_json(source / "tokenizer_config.json", lambda config: config.pop("chat_template"))
    output = tmp_path / "chat.gguf"
    qconvert.convert(source, engine="ollama", output=output, merge=lora, allow_lossy=True)
    assert "<|im_start|>" in (tmp_path / "chat.Modelfile").read_text()


def test_force_removes_a_stale_modelfile_and_stops_at_an_edited_one(source, tmp_path):
    output = tmp_path / "out"
    qconvert.convert(source, engine="ollama", output=output)
    qconvert.convert(source, "gguf", output, force=True)
    assert not (output / "model.Modelfile").exists()

    qconvert.convert(source, engine="ollama", output=output, force=True)
    (output / "model.Modelfile").write_text("mine")
    with pytest.raises(qconvert.InputError, match=r"model\.Modelfile"):
        qconvert.convert(source, engine="ollama", output=output, force=True)
    assert (output / "model.Modelfile").read_text() == "mine"


def test_a_batch_does_not_overwrite_a_modelfile_that_it_did_not_write(source, tmp_path):
    job = {"source": "in", "for": "ollama", "output": "chat.gguf"}
    (tmp_path / "m.yaml").write_text(json.dumps({"version": 1, "jobs": [job]}))
    (tmp_path / "chat.Modelfile").write_text("mine")
    assert "chat.Modelfile" in qconvert.batch(tmp_path / "m.yaml").jobs[0].error.message
    assert (tmp_path / "chat.Modelfile").read_text() == "mine"


def test_every_push_has_the_tower(source, with_tower, hub, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    for force in (False, True):
        qconvert.convert(source, "gguf", tmp_path / "out", push_to="me/one", force=force)
    job = {"source": "in", "to": "gguf", "push_to": "me/two"}
    (tmp_path / "m.yaml").write_text(json.dumps({"version": 1, "jobs": [job]}))
    qconvert.batch(tmp_path / "m.yaml")
    assert all("mmproj-model.gguf" in hub.repos[name].files for name in ("me/one", "me/two"))


@pytest.mark.parametrize("name", ["out", "out/model.gguf"])
def test_verify_requires_the_tower_as_it_was_written(name, source, with_tower, tmp_path):
    qconvert.convert(source, "gguf", tmp_path / name)
    qconvert.verify(source, tmp_path / name)
    tower = tmp_path / "out/mmproj-model.gguf"
    tower.write_bytes(tower.read_bytes()[:-1] + b"\0")
    with pytest.raises(qconvert.VerificationError, match="mmproj-model"):
        qconvert.verify(source, tmp_path / name)
