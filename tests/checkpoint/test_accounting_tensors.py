"""A tensor is converted, carried or refused by name, and a rewrite never strands one."""

import ml_dtypes
import numpy as np
import pytest
from models import (
    DOWN_PROJ,
    Q_PROJ,
    assert_same_weights,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    read_config,
    relabel,
)

import qconvert

BLOCK = "model.layers.0"


def add(source, tensors):
    arrays = {name: np.ones(shape, dtype) for name, (dtype, shape) in tensors.items()}
    edit_tensors(source, lambda found: found.update(arrays))
    return source


STACK = f"{BLOCK}.mixture.bank"


@pytest.mark.parametrize(
    "tensors",
    [
        {f"{STACK}_codes": ("int32", (4, 64, 8)), f"{STACK}_steps": ("float16", (4, 64, 2))},
        {STACK: (ml_dtypes.float8_e4m3fn, (4, 64, 64))},
        {STACK: ("int64", (4, 64, 4)), f"{STACK}_scales": ("float16", (4,))},
        {f"{STACK}.indices": ("int32", (64, 8)), f"{STACK}.scales": ("float16", (4,))},
        {f"{STACK}.centroids": ("uint8", (4096,))},
        {f"{STACK}.weight": ("int8", (64, 64))},
        {f"{STACK}.weight_scale": ("float32", (64,)), f"{STACK}.weight": ("float16", (2, 2))},
        {f"{Q_PROJ}.input_quantizer._amax": ("float32", ())},
    ],
    ids=min,
)
def test_what_looks_quantized_and_has_no_layout_is_refused_by_name(tensors, cli, tmp_path):
    source = add(make_model(tmp_path / "in"), tensors)
    run = cli(source, "--to", "awq", "-o", tmp_path / "out")
    assert run.status == 2 and "quantized" in run.err
    assert next(iter(tensors)).rpartition(".")[2] in run.err


def test_a_sound_model_of_another_kind_is_not_called_damaged(tmp_path):
    source = make_model(tmp_path, "awq")
    edit_tensors(source, lambda t: [t.pop(name) for name in list(t) if name.endswith("qzeros")])
    with pytest.raises(qconvert.InputError, match="damaged"):
        qconvert.inspect(source)
    relabel(source, quant_method="newquant")
    with pytest.raises(qconvert.InputError, match="newquant weights, which qconvert does not"):
        qconvert.inspect(source)


def test_the_masks_tables_and_gains_of_real_models_are_carried(tmp_path):
    tensors = {
        "vision.embeddings.position_ids": ("int64", (1, 16)),
        "vision.embeddings.padding_idx": ("int64", (1,)),
        "vision.attn.relative_position_index": ("int32", (4, 4)),
        "vision.norm.num_batches_tracked": ("int64", ()),
        "vision.layer_scale": ("float16", (8,)),
        f"{BLOCK}.attention.bias": ("uint8", (1, 1, 8, 8)),
        f"{BLOCK}.altup.correct_output_scale": ("float16", (256,)),
        "t2d": ("bool", (128,)),
    }
    result = qconvert.convert(add(make_model(tmp_path / "in"), tensors), "awq", tmp_path / "out")
    assert not result.plan.warnings and tensors.keys() <= load_tensors(tmp_path / "out").keys()


SHARING_THE_CHANNEL = [
    {f"{DOWN_PROJ}.lora_A.weight": ("float16", (8, 384))},
    {f"{BLOCK}.mlp.up_proj.lora_B.default.weight": ("float16", (384, 8))},
    {f"{BLOCK}.mlp.inner.norm.weight": ("float16", (384,))},
    {f"{BLOCK}.ffn_sub_norm.weight": ("float16", (384,))},
    {"adapters.0.ia3": ("float16", (1, 384))},
]


@pytest.mark.parametrize("tensors", SHARING_THE_CHANNEL, ids=min)
def test_no_folding_or_padding_past_a_tensor_that_shares_the_channel(tensors, tmp_path):
    folding = make_model(
        tmp_path / "fold", intermediate=384, overrides={"down_proj": {"act_order": True}}
    )
    assert qconvert.plan(folding, "awq").restructuring
    with pytest.raises(qconvert.NoRouteError):
        qconvert.plan(add(folding, tensors), "awq")

    padding = make_model(tmp_path / "pad", intermediate=384)
    options = {"engine": "vllm", "tp": 2, "group_size": 128}
    assert qconvert.plan(padding, **options).restructuring
    with pytest.raises(qconvert.NoRouteError):
        qconvert.plan(add(padding, tensors), **options)


def test_a_tensor_of_other_channels_does_not_stop_a_fold(tmp_path):
    source = make_model(tmp_path, intermediate=384, overrides={"down_proj": {"act_order": True}})
    add(source, {f"{Q_PROJ}.lora_A.weight": ("float16", (8, 256))})
    assert qconvert.plan(source, "awq").restructuring


def test_no_norm_is_folded_past_an_adapter_that_reads_it(tmp_path):
    source = make_model(tmp_path, group_size=-1)
    assert qconvert.plan(source, engine="omniserve", allow_lossy=True).restructuring
    add(source, {f"{Q_PROJ}.lora_A.weight": ("float16", (8, 256))})
    with pytest.raises(qconvert.NoRouteError):
        qconvert.plan(source, engine="omniserve", allow_lossy=True)


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize("moved", [1, 7, 21])
def test_an_uneven_g_idx_keeps_its_group_size(moved, labelled, tmp_path):
    source = make_model(tmp_path / "in", group_size=64, act_order=True)

    def crowd_the_first_group(tensors):
        g_idx = tensors[f"{DOWN_PROJ}.g_idx"]
        g_idx[np.flatnonzero(g_idx == 1)[:moved]] = 0

    edit_tensors(source, crowd_the_first_group)
    for config in () if labelled else source.glob("*.json"):
        config.unlink()
    result = qconvert.convert(source, "gptq-v2", tmp_path / "out")
    config = read_config(tmp_path / "out")["quantization_config"]
    assert config["group_size"] == 64 and "dynamic" not in config
    assert not result.plan.source.warnings
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))
