"""The newer families as transformers builds them: into mlx-lm, through its quantizer, and back."""

import pytest
from gguf_sources import edit_json
from test_llama_cpp_families import (
    local_specimens,
    saved,
    saved_with_tower,
    torch,
    transformers,
    usually,
)
from test_mlx import (
    FAMILIES,
    IDS,
    assert_same_logits,
    logits_in_mlx,
    logits_in_transformers,
    mlx_lm,
)

import qconvert
from qconvert.engines.catalog import get_engine
from qconvert.layouts.mlx.families import TESTED
from qconvert.layouts.mlx.settings import spelled_out

NEWER = [name for name in local_specimens.SPECIMENS if name.partition(":")[0] not in FAMILIES]


def test_every_family_that_is_called_tested_is():
    rules = (rule for rule in get_engine("mlx").rules if rule.code == "untested-family")
    (listed,) = (rule.when["architecture"]["not"] for rule in rules if "mlx" in rule.formats)
    assert {*FAMILIES, *(name.partition(":")[0] for name in NEWER)} == set(TESTED) == set(listed)


@pytest.mark.parametrize("name", NEWER)
def test_it_gives_the_logits_of_the_source_and_comes_back(name, tmp_path):
    dense, source, ours = saved(name, tmp_path / "dense"), tmp_path / "in", tmp_path / "ours"
    qconvert.convert(dense, "compressed-tensors", source, allow_lossy=True, group_size=64)
    assert qconvert.convert(source, engine="mlx", output=ours).plan.exact
    assert not qconvert.verify(source, ours).warnings
    assert_same_logits(logits_in_mlx(ours), logits_in_transformers(source, tmp_path / "a"))

    qconvert.convert(dense, "mlx", tmp_path / "spelled")
    mlx_lm.convert(str(tmp_path / "spelled"), str(theirs := tmp_path / "theirs"), True)
    expected = logits_in_mlx(theirs)
    assert_same_logits(logits_in_transformers(theirs, tmp_path / "b"), expected)
    assert qconvert.convert(theirs, "mlx", tmp_path / "again").plan.exact
    assert_same_logits(logits_in_mlx(tmp_path / "again"), expected)


@pytest.mark.parametrize("kind", usually(local_specimens.MULTIMODAL, "qwen3_5_moe"))
def test_a_multimodal_model_goes_and_comes_as_its_text_model(kind, tmp_path):
    source, ours = saved_with_tower(kind, tmp_path / "in"), tmp_path / "ours"
    qconvert.convert(source, engine="mlx", output=ours, drop="vision_config")
    assert qconvert.verify(source, ours).exact
    model = transformers.AutoModelForImageTextToText.from_pretrained(
        source, attn_implementation="eager"
    )
    assert_same_logits(logits_in_mlx(ours), model(torch.tensor(IDS)).logits.detach().numpy())

    def as_published(config):
        text = config["text_config"] = spelled_out(config["text_config"])
        config["vocab_size"] = text["vocab_size"]

    edit_json(source / "config.json", as_published)
    mlx_lm.convert(str(source), str(theirs := tmp_path / "theirs"), True)
    assert_same_logits(logits_in_transformers(theirs, tmp_path / "back"), logits_in_mlx(theirs))
