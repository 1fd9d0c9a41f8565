"""`check` compares config.json with the tensors, and `verify` one config with another."""

import json

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from models import Q_PROJ, codes_of, edit_tensors, make_model, read_config

import qconvert
from qconvert.checkpoint.completeness import missing_part_findings
from qconvert.checkpoint.decoder import find_decoder
from qconvert.checkpoint.sizes import size_findings
from qconvert.model.model import Model
from qconvert.support.tensors import TensorInfo

BLOCK = "model.layers.0"
NO_HEAD_OR_Q_RANK = {"tie_word_embeddings": True, "q_lora_rank": None}


def reconfigure(folder, **changes):
    """None removes a key."""
    config = {k: v for k, v in (read_config(folder) | changes).items() if v is not None}
    (folder / "config.json").write_text(json.dumps(config))


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"hidden_size": 512}, "256 columns, but config.json's hidden_size is 512"),
        ({"intermediate_size": 512}, "intermediate_size is 512"),
        ({"vocab_size": 999}, "128 rows, but config.json's vocab_size is 999"),
        ({"num_key_value_heads": 1}, "num_key_value_heads x default head_dim is 128"),
        ({"head_dim": 64}, "num_attention_heads x head_dim is 128"),
        ({"num_attention_heads": 4, "num_key_value_heads": 3}, "no multiple of its 3 KV heads"),
        ({"num_attention_heads": 6}, "num_attention_heads x default head_dim is 252"),
        ({"num_attention_heads": 6, "model_type": "granite"}, "do not divide"),
        ({"num_attention_heads": 0, "num_key_value_heads": 0}, "0 attention heads"),
        ({"num_hidden_layers": 1}, "says 1 layer, but model.layers has 2"),
        ({"layer_types": ["full_attention"]}, "layer_types lists 1"),
        ({"num_experts": 2, "num_experts_per_tok": 4}, "picks 4 experts"),
    ],
)
def test_sizes_that_contradict(changes, said, tmp_path):
    reconfigure(make_model(tmp_path, blocks=2), **changes)
    report = qconvert.check(tmp_path, engine="vllm", quick=True)
    assert codes_of(report.findings) == {"wrong-size"} and said in " ".join(report.failures())
    assert report.engine.verdict == "refuses" and not any(p.fix for p in report.findings)


@pytest.mark.parametrize("family", ["llama", "novel"])
def test_layers_that_do_not_fit_each_other(family, tmp_path):
    def halve(tensors):
        for name in [name for name in tensors if "down_proj" in name]:
            tensors[name] = tensors[name][: len(tensors[name]) // 2]

    edit_tensors(make_model(tmp_path, config={"model_type": family}), halve)
    assert "it takes 128 inputs; gate_proj gives 256" in qconvert.check(tmp_path).failures()[0]


def test_an_unknown_family_gets_warnings_for_what_nearly_all_share(tmp_path):
    make_model(tmp_path, config={"model_type": "novel", "intermediate_size": 1, "vocab_size": 100})
    assert qconvert.check(tmp_path).findings == ()
    reconfigure(tmp_path, hidden_size=64)
    edit_tensors(tmp_path, lambda tensors: tensors.pop("model.embed_tokens.weight"))
    report = qconvert.check(tmp_path)
    assert report.passed and codes_of(report.findings) == {"doubtful-size", "no-embedding"}


@pytest.mark.parametrize(
    ("config", "lost", "said"),
    [
        ({}, ["model.embed_tokens", f"{BLOCK}.input_layernorm"], "model.embed_tokens.weight"),
        ({}, [f"{BLOCK}.post_attention_layernorm"], "post_attention_layernorm.weight"),
        ({"model_type": "granite"}, ["model.norm"], "model.norm.weight"),
        ({"model_type": "granite", "tie_word_embeddings": False}, [], "lm_head.weight"),
        ({"model_type": "qwen2"}, [], "q_proj.bias"),
        ({"model_type": "qwen3"}, [], "q_norm.weight"),
        ({"mlp_bias": True}, [], "gate_proj.bias"),
    ],
)
def test_missing_embeddings_norms_and_biases(config, lost, said, tmp_path):
    make_model(tmp_path, config=config)
    edit_tensors(tmp_path, lambda tensors: [tensors.pop(f"{module}.weight") for module in lost])
    (failure,) = qconvert.check(tmp_path, quick=True).failures()
    assert failure.startswith("missing-tensor") and said in failure


def test_a_bias_that_only_one_block_lacks(tmp_path):
    biases = {f"model.layers.{i}.mlp.up_proj.bias": np.ones(256, np.float16) for i in (0, 2)}
    make_model(tmp_path, blocks=3, config={"model_type": "novel"})
    edit_tensors(tmp_path, lambda tensors: tensors.update(biases))
    (problem,) = qconvert.check(tmp_path).findings
    assert problem.layers == ("model.layers.1.mlp.up_proj.bias",)


def latent_vision_model(hidden, heads, rank, width, experts):
    """A tower, then a dense block, a block of experts and a draft block, all with MLA."""
    shapes = {"embed_tokens": (50, hidden), "norm": (hidden,), "layers.2.eh_proj": (7, 7)}
    for block in ("layers.0", "layers.1"):
        parts = {
            "input_layernorm": (hidden,),
            "post_attention_layernorm": (hidden,),
            "self_attn.q_proj": (heads * 12, hidden),
            "self_attn.kv_a_proj_with_mqa": (rank + 4, hidden),
            "self_attn.kv_a_layernorm": (rank,),
            "self_attn.kv_b_proj": (heads * 24, rank),
            "self_attn.o_proj": (hidden, heads * 16),
        }
        shapes |= {f"{block}.{part}": shape for part, shape in parts.items()}
    shapes["layers.1.mlp.gate"] = experts, hidden
    mlps = {"layers.0.mlp": 96, "layers.1.mlp.shared_experts": 2 * width}
    mlps |= {f"layers.1.mlp.experts.{index}": width for index in range(experts)}
    for mlp, size in mlps.items():
        shapes |= {f"{mlp}.up_proj": (size, hidden), f"{mlp}.down_proj": (hidden, size)}
    shapes = {f"language_model.model.{name}": shape for name, shape in shapes.items()}
    shapes |= {f"vision_tower.layers.{index}.mlp.up_proj": (3, 5) for index in range(99)}
    sizes = {
        "hidden_size": hidden,
        "num_attention_heads": heads,
        "kv_lora_rank": rank,
        "moe_intermediate_size": width,
        "n_routed_experts": experts,
        "n_shared_experts": 2,
        "intermediate_size": 96,
        "qk_nope_head_dim": 8,
        "qk_rope_head_dim": 4,
        "v_head_dim": 16,
        "vocab_size": 50,
    }
    return {f"{name}.weight": TensorInfo("float16", shape) for name, shape in shapes.items()}, sizes


@settings(derandomize=True, max_examples=15)
@given(st.tuples(*[st.integers(1, 20)] * 5))
def test_a_sound_model_passes_and_any_one_wrong_size_fails(dimensions):
    tensors, sizes = latent_vision_model(*dimensions)

    def codes(**changes):
        text = {"model_type": "deepseek_v2", "num_hidden_layers": 2, "num_nextn_predict_layers": 1}
        text |= NO_HEAD_OR_Q_RANK
        config = {"architectures": ["AForCausalLM"], "text_config": text | sizes | changes}
        decoder = find_decoder(Model({}, tensors, config | {"hidden_size": 1000}))
        return codes_of([*size_findings(decoder), *missing_part_findings(decoder)])

    assert codes() == set()
    for key, size in sizes.items():
        assert codes(**{key: size + 1}) == {"wrong-size"}, key


def test_experts_without_their_router():
    tensors, sizes = latent_vision_model(8, 2, 4, 16, 3)
    router = "language_model.model.layers.1.mlp.gate.weight"
    del tensors[router]
    config = {"architectures": ["AForCausalLM"], "model_type": "deepseek_v2"}
    config |= sizes | NO_HEAD_OR_Q_RANK | {"num_hidden_layers": 2}
    (finding,) = missing_part_findings(find_decoder(Model({}, tensors, config)))
    assert finding.layers == (router,)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("model.", "_orig_mod.model."),
        ("model.", "base_model.model.model."),
        ("model.", "module.model."),
        (".0.", ".0._checkpoint_wrapped_module."),
    ],
)
def test_wrapper_prefixes(old, new, tmp_path):
    def wrap(tensors):
        for name in list(tensors):
            tensors[name.replace(old, new, 1)] = tensors.pop(name)

    edit_tensors(make_model(tmp_path), wrap)
    report = qconvert.check(tmp_path, engine="vllm", quick=True)
    assert report.failures()[0].startswith("wrapper-prefix") and report.engine.verdict != "loads"


@pytest.mark.parametrize(
    ("name", "value", "dtype", "is_sound"),
    [
        ("linear_attn.A_log", np.nan, np.float32, False),
        ("self_attn.sinks", -np.inf, ml_dtypes.bfloat16, False),
        ("rotary.inv_freq", np.inf, np.float64, False),
        ("attention.masked_bias", -np.inf, np.float16, True),
        ("attention.masked_bias", np.nan, np.float16, False),
    ],
)
def test_non_finite_values_in_any_float_tensor(name, value, dtype, is_sound, tmp_path):
    extra = {f"{BLOCK}.{name}": np.array([1, value], dtype)}
    edit_tensors(make_model(tmp_path), lambda tensors: tensors.update(extra))
    assert ("non-finite" not in codes_of(qconvert.check(tmp_path).findings)) == is_sound


def test_scales_that_are_all_0(tmp_path):
    edit_tensors(make_model(tmp_path), lambda tensors: tensors[f"{Q_PROJ}.scales"][:, :-1].fill(0))
    assert qconvert.check(tmp_path, strict=True).passed
    edit_tensors(tmp_path, lambda tensors: tensors[f"{Q_PROJ}.scales"].fill(-0.0))
    (problem,) = qconvert.check(tmp_path).findings
    assert (problem.code, problem.layers, problem.fix) == ("zero-scales", (Q_PROJ,), None)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"hidden_act": "gelu"}, 'hidden_act is "gelu", and was "silu"'),
        ({"rope_theta": 5e5}, "rope_theta is 500000.0, and was 10000.0"),
        ({"rms_norm_eps": 1}, "rms_norm_eps is 1, and was 1e-06"),
        ({"transformers_version": "5", "rope_scaling": {"type": "yarn"}}, 'type is "yarn"'),
        ({"transformers_version": "5", "hidden_act": "silu", "use_cache": False}, None),
        (
            {"rope_theta": None, "rope_parameters": {"rope_theta": 1e4, "rope_type": "default"}},
            None,
        ),
    ],
)
def test_verify_fails_on_another_models_config(changes, said, cli, tmp_path):
    qconvert.convert(make_model(tmp_path / "in"), "awq", tmp_path / "out")
    reconfigure(tmp_path / "out", **changes)
    run = cli("verify", tmp_path / "in", tmp_path / "out")
    assert run.status == bool(said) and (said or "") in run.err
