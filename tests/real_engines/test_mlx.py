"""Converted models in mlx-lm itself, and models that mlx-lm quantized in transformers."""

import dataclasses
import json
from copy import deepcopy

import numpy as np
import pytest
from gguf_sources import edit_json
from models import edit_tensors, open_checkpoint
from safetensors.numpy import load_file

import qconvert
from qconvert.layouts.mlx.families import KNOWN, arguments_of
from qconvert.layouts.mlx.settings import spelled_out
from qconvert.plugin import SCHEMES, Factor
from qconvert.testing import random_layer, write_model

mx = pytest.importorskip("mlx.core")
mlx_lm = pytest.importorskip("mlx_lm")
torch = pytest.importorskip("torch")
tokenizers = pytest.importorskip("tokenizers")
transformers = pytest.importorskip("transformers")
survey_configs = pytest.importorskip("survey_configs")

TEXT = "Move the weights, and keep each one: 0123456789 é 世界"
IDS = [list(range(3, 120, 5))]  # Longer than the sliding windows here.
SAME = 1e-4  # Both sides compute in float32.
NVFP4 = SCHEMES["nvfp4"]._asdict() | {"global_scale": Factor.MULTIPLIER}
SIZES = {
    **{"hidden_size": 128, "intermediate_size": 128, "num_hidden_layers": 2, "vocab_size": 320},
    **{"num_attention_heads": 4, "num_key_value_heads": 2, "max_position_embeddings": 256},
    **{"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2},
}
EXPERTS = {"num_experts_per_tok": 2, "moe_intermediate_size": 64, "num_experts": 4}
LOCAL_EXPERTS = {"num_experts_per_tok": 2, "num_local_experts": 4}
LLAMA_3 = {
    **{"rope_type": "llama3", "rope_theta": 5e5, "factor": 8.0},
    **{"low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 32},
}
# gpt-oss's own has `truncate: false`, which mlx-lm lacks.
YARN = {"rope_type": "yarn", "factor": 32.0, "original_max_position_embeddings": 8}
ROPE = {"rope_parameters": {"rope_type": "default", "rope_theta": 300.0}}  # Nobody's default.
WINDOWS = {"sliding_window": 8, "layer_types": ["sliding_attention", "full_attention"]}
FAMILIES = {
    "llama": {"rope_parameters": LLAMA_3},
    "mistral": ROPE | {"sliding_window": None},
    "mixtral": ROPE | LOCAL_EXPERTS,
    "qwen2": ROPE | {"tie_word_embeddings": True},
    "qwen2_moe": ROPE | EXPERTS | {"shared_expert_intermediate_size": 64},
    "qwen3": ROPE | {"head_dim": 64},
    "qwen3_moe": ROPE | EXPERTS | {"norm_topk_prob": True},
    "gemma2": ROPE | {"head_dim": 32, "query_pre_attn_scalar": 24},
    "gemma3_text": {
        **{"num_hidden_layers": 6, "sliding_window": 8, "layer_types": WINDOWS["layer_types"] * 3},
        "head_dim": 32,
        "rope_parameters": {
            "full_attention": {"rope_type": "linear", "factor": 8.0, "rope_theta": 3e4},
            "sliding_attention": ROPE["rope_parameters"],
        },
    },
    "gpt_oss": WINDOWS | LOCAL_EXPERTS | {"head_dim": 32, "rope_parameters": YARN},
    "olmoe": ROPE | {"num_experts_per_tok": 2, "num_experts": 4},
    "phi3": ROPE,
}


def dense_model(folder, family):
    """As transformers saves it, with a tokenizer. Norms and biases are not left at 1 and 0."""
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **deepcopy(SIZES | FAMILIES[family]))
    model = transformers.AutoModelForCausalLM.from_config(config)
    for weight in model.parameters():
        weight.data += torch.randn_like(weight) * (0.2 if weight.ndim == 1 else 0.05)
    model.half().save_pretrained(folder)
    tokenizer = tokenizers.ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([TEXT] * 2, 300, special_tokens=["<p>", "<s>", "</s>"])
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="</s>")
    wrapped.save_pretrained(folder)
    return folder


def quantized_model(folder, family, format_name="gptq", **settings):
    """Each projection is replaced by a random layer. gpt-oss has only its experts in MXFP4."""
    tensors = load_file(dense_model(folder, family) / "model.safetensors")
    layers, settings = {}, {"group_size": 64} | settings
    if family == "gpt_oss":
        format_name, settings = "compressed-tensors", SCHEMES["mxfp4"]._asdict()
        for block in (name.removesuffix(".sinks") for name in list(tensors) if "sinks" in name):
            tensors |= separate_experts(tensors, block.replace("self_attn", "mlp.experts"))
    for name in list(tensors):
        if name.endswith(("_proj.weight", "w1.weight", "w2.weight", "w3.weight")) and (
            family != "gpt_oss" or "experts" in name
        ):
            outputs, inputs = tensors.pop(name).shape
            layer = random_layer(inputs, outputs, seed=len(layers), **settings)
            layers[name.removesuffix(".weight")] = layer
    config = json.loads((folder / "config.json").read_text())
    return write_model(folder, format_name, layers, tensors, config)


def separate_experts(tensors, stack):
    found = {}
    for stored, parts in (("gate_up", ("gate", "up")), ("down", ("down",))):
        weights, biases = (tensors.pop(f"{stack}.{stored}_proj{end}") for end in ("", "_bias"))
        for expert, (weight, bias) in enumerate(zip(weights, biases, strict=True)):
            for first, part in enumerate(parts):
                found[f"{stack}.{expert}.{part}_proj.weight"] = weight.T[first :: len(parts)]
                found[f"{stack}.{expert}.{part}_proj.bias"] = bias[first :: len(parts)]
    return found


def logits_in_mlx(folder, ids=IDS):
    model, _ = mlx_lm.utils.load_model(folder)
    model.set_dtype(mx.float32)
    return np.array(model(mx.array(ids)))


def logits_in_transformers(source, dense, **options):
    qconvert.convert(source, "dense", dense, dtype="float32", **options)
    model, report = transformers.AutoModelForCausalLM.from_pretrained(
        dense, attn_implementation="eager", output_loading_info=True
    )
    assert not any(report.values()), report
    with torch.no_grad():
        return model(torch.tensor(IDS)).logits.numpy()


def distance(found, expected):
    return np.linalg.norm(found - expected) / np.linalg.norm(expected)


def assert_same_logits(found, expected):
    assert distance(found, expected) < SAME


@pytest.mark.parametrize("family", KNOWN)
def test_the_table_has_the_keys_that_mlx_lm_reads(family):
    fields = dataclasses.fields(survey_configs.mlx_arguments_class(family))
    required, defaults = arguments_of(family)
    for field in fields:
        if field.default is not dataclasses.MISSING and field.name != "model_type":
            assert defaults[field.name] == field.default
        elif field.default_factory is dataclasses.MISSING:
            assert field.name in (*required, "model_type")


@pytest.mark.parametrize("family", FAMILIES)
def test_a_converted_model_gives_its_sources_logits(family, tmp_path):
    source, output = quantized_model(tmp_path / "in", family), tmp_path / "out"
    assert qconvert.convert(source, "mlx", output).plan.exact
    assert not qconvert.verify(source, output).warnings
    assert_same_logits(logits_in_mlx(output), logits_in_transformers(source, tmp_path / "dense"))
    expected = transformers.AutoTokenizer.from_pretrained(source).encode(TEXT)
    assert mlx_lm.utils.load_tokenizer(output).encode(TEXT) == expected


@pytest.mark.parametrize(
    "settings",
    [
        {"format_name": "awq", "symmetric": False, "zero_of_0": True},
        {"bits": 3, "symmetric": False, "group_size": 32},
        {"bits": 8, "group_size": -1},
        {"format_name": "compressed-tensors", **SCHEMES["mxfp4"]._asdict()},
        {"format_name": "compressed-tensors", **SCHEMES["mxfp8"]._asdict()},
    ],
    ids=["asymmetric", "mirrored", "per-channel", "mxfp4", "mxfp8"],
)
def test_each_kind_of_layer_runs(settings, tmp_path):
    source, output = quantized_model(tmp_path / "in", "qwen3_moe", **settings), tmp_path / "out"
    assert qconvert.convert(source, "mlx", output).plan.exact
    assert_same_logits(logits_in_mlx(output), logits_in_transformers(source, tmp_path / "dense"))


@pytest.mark.parametrize(
    ("family", "options"),
    [
        *((family, {}) for family in FAMILIES),
        *(("qwen3_moe", {"q_bits": bits, "q_group_size": 32}) for bits in (2, 5, 8)),
        *(("qwen3_moe", {"q_mode": mode}) for mode in ("mxfp4", "nvfp4", "mxfp8")),
    ],
    ids=str,
)
def test_what_mlx_lm_quantized_is_read_and_written_again(family, options, tmp_path):
    # By way of MLX, since mlx-lm cannot make do with the config that transformers saves.
    ours, dense, source = tmp_path / "ours", tmp_path / "dense", tmp_path / "in"
    qconvert.convert(quantized_model(tmp_path / "gptq", family), "mlx", ours)
    qconvert.convert(ours, "dense", dense)
    # It reads gpt-oss only with the experts in MXFP4, and quantizes the rest.
    mlx_lm.convert(str(ours if family == "gpt_oss" else dense), str(source), True, **options)

    expected = logits_in_mlx(source)
    assert_same_logits(logits_in_transformers(source, tmp_path / "back"), expected)
    assert qconvert.convert(source, "mlx", tmp_path / "again").plan.exact
    assert np.array_equal(logits_in_mlx(tmp_path / "again"), expected)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_config_that_leans_on_defaults_means_the_same_to_both(family):
    sizes = ("hidden_size", "intermediate_size", "num_attention_heads", "num_hidden_layers")
    sizes += (
        "vocab_size",
        "num_experts",
        "moe_intermediate_size",
        "shared_expert_intermediate_size",
    )
    usual = transformers.AutoConfig.for_model(family)
    config = {"model_type": family}
    if family != "gemma3_text":
        config |= {key: getattr(usual, key) for key in sizes if hasattr(usual, key)}
    spelled = spelled_out(config)
    found = vars(mlx_lm.utils._get_classes(spelled)[1].from_dict(spelled))

    rope = usual.rope_parameters.get("full_attention", usual.rope_parameters)
    expected = usual.to_dict() | {"rope_theta": rope["rope_theta"]}
    stated = {key: value for key, value in found.items() if value is not None and key in expected}
    assert len(stated) > 8 and stated == {key: expected[key] for key in stated}


AWQ, MLX = {"format_name": "awq"}, {"format_name": "mlx", "offsets": True}
YARN = {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 16}
LINEAR = {"rope_type": "linear", "factor": 4.0}
AS_SAVED = None  # The config stays as transformers saved it.


def scaled(scaling):
    return {"rope_parameters": ROPE["rope_parameters"] | scaling}


# A family, its layers, changes to its config, the verdict, and whether `--for mlx` has a route.
VERDICTS = {
    "gptq": ("llama", {"format_name": "gptq"}, {}, "refuses", True),
    "compressed-tensors": ("llama", {"format_name": "compressed-tensors"}, {}, "refuses", True),
    "nvfp4": ("llama", {"format_name": "modelopt", **NVFP4}, {}, "refuses", False),
    "awq": ("llama", AWQ, {}, "loads", True),
    "awq in groups of 16": ("llama", AWQ | {"group_size": 16}, {}, "refuses", False),
    "awq experts": ("qwen3_moe", AWQ, {}, "refuses", True),
    "nested rope": ("llama", AWQ, AS_SAVED, "misreads", True),
    "nested rope in qwen2": ("qwen2", MLX, AS_SAVED, "misreads", True),
    "nested rope in qwen3": ("qwen3", AWQ, AS_SAVED, "loads", True),
    "nested rope in gemma 3": ("gemma3_text", AWQ, AS_SAVED, "misreads", True),
    "yarn": ("qwen2", MLX, scaled(YARN), "loads", True),
    "yarn in qwen3_moe": ("qwen3_moe", AWQ, scaled(YARN), "refuses", False),
    "linear rope in mixtral": ("mixtral", MLX, scaled(LINEAR), "misreads", False),
    "another activation": ("llama", MLX, {"hidden_act": "relu"}, "misreads", False),
    "clipping": ("olmoe", MLX, {"clip_qkv": 0.1}, "misreads", False),
    "normalised routing": ("qwen2_moe", MLX, {"norm_topk_prob": True}, "misreads", False),
    "capped logits": ("gemma3_text", MLX, {"final_logit_softcapping": 1.0}, "misreads", False),
}


@pytest.mark.parametrize("case", VERDICTS)
def test_verdicts_are_what_happens(case, tmp_path):
    family, settings, changes, verdict, has_route = VERDICTS[case]
    source, output = quantized_model(tmp_path / "in", family, **settings), tmp_path / "out"
    if changes is not AS_SAVED:
        edit_json(source / "config.json", lambda config: config.update(changes))
        spelled = spelled_out(open_checkpoint(source).model.config)
        edit_json(source / "config.json", lambda config: config.update(spelled))
    assert qconvert.check(source, engine="mlx").engine.verdict == verdict

    # The flag takes an MLX folder by its config, where mlx-lm would compute something else.
    expected = logits_in_transformers(source, tmp_path / "dense", allow_lossy=True)
    if verdict == "refuses":
        with pytest.raises((ValueError, TypeError, RuntimeError)):
            logits_in_mlx(source)
    else:
        assert (distance(logits_in_mlx(source), expected) < SAME) == (verdict == "loads")
    if has_route:
        is_mlx = settings["format_name"] == "mlx"  # Then mending it changes what mlx-lm computes.
        qconvert.convert(source, engine="mlx", output=output, allow_lossy=is_mlx)
        assert qconvert.check(output, engine="mlx").engine.verdict == "loads"
        assert_same_logits(logits_in_mlx(output), expected)
    else:
        with pytest.raises(qconvert.NoRouteError):
            qconvert.convert(source, engine="mlx", output=output)


@pytest.mark.parametrize(
    ("family", "head", "verdict"),
    [
        ("qwen2_moe", None, "refuses"),
        ("gpt_oss", None, "refuses"),
        ("gemma2", 1, "refuses"),
        ("phi3", 1, "refuses"),
        ("llama", -1, None),  # Only the bytes show that mlx-lm, which drops it, misreads this one.
    ],
)
def test_a_tied_head_is_stored_as_the_family_needs(family, head, verdict, tmp_path):
    """`head` is the stored head, as a multiple of the embedding."""
    source, output = quantized_model(tmp_path / "in", family, **AWQ), tmp_path / "out"
    edit_json(source / "config.json", lambda config: config.update(tie_word_embeddings=True))

    def set_head(tensors):
        tensors.pop("lm_head.weight", None)
        if head:
            tensors["lm_head.weight"] = tensors["model.embed_tokens.weight"] * head

    edit_tensors(source, set_head)
    if verdict:
        assert qconvert.check(source, engine="mlx").engine.verdict == verdict
    assert qconvert.convert(source, engine="mlx", output=output).plan.exact
    assert not qconvert.verify(source, output).warnings
    assert_same_logits(logits_in_mlx(output), logits_in_transformers(source, tmp_path / "dense"))


def test_it_loads_gpt_oss_as_openai_stores_it(tmp_path):
    source, output = tmp_path / "mxfp4", tmp_path / "out"
    qconvert.convert(quantized_model(tmp_path / "in", "gpt_oss"), "mxfp4", source)
    spelled = spelled_out(open_checkpoint(source).model.config)
    edit_json(source / "config.json", lambda config: config.update(spelled))
    assert qconvert.convert(source, engine="mlx").plan.already_loads
    assert_same_logits(logits_in_mlx(source), logits_in_transformers(source, output))
