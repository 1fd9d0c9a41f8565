"""What `check` expects of each family, against the models that transformers builds."""

from dataclasses import replace

import pytest

from qconvert.checkpoint.completeness import missing_part_findings
from qconvert.checkpoint.decoder import find_decoder
from qconvert.checkpoint.sizes import size_findings
from qconvert.model.architectures import ARCHITECTURES
from qconvert.model.model import Model
from qconvert.support.tensors import TensorInfo

transformers = pytest.importorskip("transformers", reason="see scripts/test-engines")

# No two alike, so that a formula cannot be right by chance.
SIZES = {
    **dict.fromkeys(("hidden_size", "n_embd", "d_model", "word_embed_proj_dim"), 384),
    **dict.fromkeys(("num_attention_heads", "n_head", "n_heads"), 6),
    **dict.fromkeys(("num_key_value_heads", "num_kv_heads"), 2),
    **dict.fromkeys(("num_hidden_layers", "n_layer", "n_layers"), 4),
    **dict.fromkeys(("intermediate_size", "n_inner", "ffn_dim", "ffn_hidden_size"), 400),
    **dict.fromkeys(("num_local_experts", "num_experts", "n_routed_experts"), 12),
    "intermediate_size_mlp": 416,
    "moe_intermediate_size": 48,
    "shared_expert_intermediate_size": 112,
    "n_shared_experts": 3,
    "first_k_dense_replace": 1,
    "head_dim": 80,
    "linear_key_head_dim": 24,
    "linear_value_head_dim": 40,
    "q_lora_rank": 56,
    "qk_nope_head_dim": 72,
    "v_head_dim": 88,
}
# transformers has these two only under other names.
FAMILIES = sorted(set(ARCHITECTURES) - {"kimi_k2", "RefinedWebModel"})


def config_class(family):
    known = transformers.CONFIG_MAPPING
    if family not in known and f"{family}_text" not in known:
        pytest.skip(f"transformers {transformers.__version__} has no {family}")
    return known[f"{family}_text" if f"{family}_text" in known else family]


def build(family, **switches):
    import torch
    from transformers.core_model_loading import revert_weight_conversion

    defaults = config_class(family)().to_dict()
    sizes = {key: size for key, size in SIZES.items() if key in defaults}
    if "kv_lora_rank" in defaults:  # Latent attention derives these.
        sizes.pop("head_dim", None)
        sizes["num_key_value_heads"] = sizes["num_attention_heads"]
    config = config_class(family)(**sizes, **switches)
    with torch.device("meta"):
        built = transformers.AutoModel.from_config(config)
    stored = revert_weight_conversion(built, built.state_dict())
    tensors = {
        f"model.{name.removeprefix('model.')}": TensorInfo("float16", tuple(tensor.shape))
        for name, tensor in stored.items()
    }
    stated = {"architectures": ["AnyForCausalLM"], "tie_word_embeddings": True}
    return Model({}, tensors, config.to_dict() | stated)


def findings_of(model):
    decoder = find_decoder(model)
    assert decoder.architecture
    return [*size_findings(decoder), *missing_part_findings(decoder)]


@pytest.mark.parametrize("family", FAMILIES)
def test_a_sound_model_has_no_finding_however_it_is_switched(family):
    model = build(family)
    assert findings_of(model) == []
    if "num_key_value_heads" not in model.config:  # Where it is a stray key, it changes nothing.
        assert findings_of(replace(model, config=model.config | {"num_key_value_heads": 3})) == []
    for key, value in model.config.items():
        if isinstance(value, bool) and any(w in key for w in ("bias", "norm", "parallel", "new_")):
            assert findings_of(build(family, **{key: not value})) == [], key


@pytest.mark.parametrize("family", FAMILIES)
def test_wrong_sizes_and_lost_norms_are_found(family):
    model = build(family)
    for key in ("hidden_size", "n_embd", "vocab_size", "num_key_value_heads", "kv_lora_rank"):
        is_unused = key == "num_key_value_heads" and not ARCHITECTURES[family].has_kv_heads
        if key in model.config and not is_unused:
            changed = replace(model, config=model.config | {key: 2 * model.config[key]})
            assert [finding.code for finding in findings_of(changed)][:1] == ["wrong-size"], key
    for name, info in model.tensors.items():
        if name.count(".") == 4 and ".0." in name and len(info.shape) == 1:
            rest = {other: info for other, info in model.tensors.items() if other != name}
            (finding,) = findings_of(replace(model, tensors=rest))
            assert finding.layers == (name,)
