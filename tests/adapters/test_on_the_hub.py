# ruff: noqa: F811  (fixtures are imported by name)
"""Adapters and their bases as Hub ids."""

import numpy as np
from adapter_files import all_weights, write_peft
from hub_models import NAME, model, split  # noqa: F401
from hub_server import hub  # noqa: F401
from models import make_model

import qconvert


def test_the_base_that_an_adapter_names_is_not_downloaded(hub, model, tmp_path):
    write_peft(tmp_path / "lora", model, base_model_name_or_path=NAME)
    hub.add("org/lora", tmp_path / "lora")
    qconvert.convert("org/lora", "mlx", tmp_path / "out")
    assert qconvert.check("org/lora", engine="vllm").passed
    assert hub.downloads() == ["adapter_model.safetensors"]


def test_a_merge_streams_layers_that_straddle_shards(hub, tmp_path, monkeypatch):
    monkeypatch.setattr("qconvert.writer.units._SMALLEST_UNIT", 1)
    base = split(make_model(tmp_path / "base", blocks=2), lambda place, _: place // 11)
    updates, before = write_peft(tmp_path / "lora", base), all_weights(base)
    hub.add(NAME, base)
    commit = hub.add("org/lora", tmp_path / "lora")
    options = {"merge": "org/lora", "dtype": "float32", "low_disk": True}
    result = qconvert.convert(NAME, "dense", tmp_path / "out", **options)
    assert (result.merge.adapter, result.merge.commit) == ("org/lora", commit)
    for name, weight in all_weights(tmp_path / "out").items():
        np.testing.assert_allclose(weight, before[name] + updates.get(name, 0), atol=1e-6)
