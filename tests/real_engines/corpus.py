"""Tiny models of today's families, each quantized in the ways that real checkpoints are.

transformers builds and names each model. Its weights are small integers times a scale, which every
variant holds exactly, so one dense model is the truth for all of a family's checkpoints. Their
configs imitate GPTQModel, AutoAWQ and llm-compressor, and are not the ones that qconvert writes.
"""

import json
import re
import tempfile
from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from models import load_tensors, read_config, relabel, save_tensors

from qconvert.model.layer import Grid, Layer
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import ROW_MAJOR
from qconvert.testing import write_model

GROUP = 32
WIDE_GROUP = 128  # The width of every expert.
CT = "compressed-tensors"
FORMATS = ("gptq", "awq", CT)

TEXT = {
    "vocab_size": 128,
    "hidden_size": 256,
    "intermediate_size": 256,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 256,
    "tie_word_embeddings": False,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
UNGROUPED = TEXT | {"num_key_value_heads": 4}
HEADS = TEXT | {"head_dim": 64}
# Every token goes to every expert, so that no rounding can change the routing.
ROUTED = {"num_experts_per_tok": 2, "moe_intermediate_size": 128}
LOCAL = {"num_local_experts": 2, "num_experts_per_tok": 2, "intermediate_size": 128}
QWEN = ROUTED | {"num_experts": 2}
QWEN_SHARED = QWEN | {"shared_expert_intermediate_size": 128}
GROUPED = ROUTED | {"n_routed_experts": 2, "n_shared_experts": 1, "first_k_dense_replace": 1}
GROUPED |= {"n_group": 1, "topk_group": 1}
LATENT = {"num_attention_heads": 2, "q_lora_rank": 128, "kv_lora_rank": 512, "v_head_dim": 128}
LATENT |= {"qk_nope_head_dim": 128, "qk_rope_head_dim": 64}
LATENT |= {"topk_method": "noaux_tc", "scoring_func": "sigmoid"}
HYBRID = HEADS | {"layer_types": ["linear_attention", "full_attention"]}
HYBRID |= {"linear_key_head_dim": 32, "linear_num_key_heads": 4}
HYBRID |= {"linear_value_head_dim": 32, "linear_num_value_heads": 8}
QWEN_TOWER = {"depth": 1, "hidden_size": 128, "intermediate_size": 128, "num_heads": 2}
QWEN_TOWER |= {"out_hidden_size": 256, "patch_size": 4}
QWEN3_TOWER = QWEN_TOWER | {"num_position_embeddings": 16, "deepstack_visual_indexes": []}
TOWER = {"hidden_size": 128, "intermediate_size": 128, "num_hidden_layers": 1}
TOWER |= {"num_attention_heads": 2, "image_size": 16, "patch_size": 4}


def seeing(text, tower, sections=None, **others):
    if sections:
        rope = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": sections}
        text = text | {"rope_parameters": rope}
    tied = text["tie_word_embeddings"]
    return {"text_config": text, "vision_config": tower, "tie_word_embeddings": tied, **others}


FAMILIES = {
    "Llama": TEXT,
    "Mistral": HEADS,
    "Qwen2": TEXT,
    "Qwen3": HEADS,
    "Phi3": TEXT,
    "Phi": UNGROUPED | {"intermediate_size": 1024},
    "Gemma2": HEADS | {"tie_word_embeddings": True},
    "Glm4": HEADS,
    "Granite": TEXT | {"attention_multiplier": 0.125},
    "Olmo2": TEXT,
    "Starcoder2": TEXT,
    "GPTNeoX": UNGROUPED,
    "OPT": UNGROUPED | {"ffn_dim": 256, "word_embed_proj_dim": 256},
    "Falcon": TEXT | {"num_kv_heads": 2, "new_decoder_architecture": True},
    "Mpt": {"vocab_size": 128, "d_model": 128, "n_heads": 2, "n_layers": 2},
    "GPT2LMHeadModel": {"vocab_size": 128, "n_embd": 256, "n_layer": 2, "n_head": 4},
    "Mixtral": HEADS | LOCAL,
    "MiniMaxM2": HEADS
    | LOCAL
    | {"scoring_func": "sigmoid", "rotary_dim": 64, "use_routing_bias": True, "use_qk_norm": True},
    "GptOss": HEADS | LOCAL,
    "Qwen2Moe": TEXT | QWEN_SHARED,
    "Qwen3Moe": HEADS | QWEN,
    "Qwen3Next": HYBRID | QWEN_SHARED,
    "DeepseekV3": TEXT | GROUPED | LATENT,
    # SGLang picks one more expert than a token gets, and puts the shared one in its place.
    "Glm4Moe": HEADS | GROUPED | {"attention_bias": True, "n_routed_experts": 3},
    "Qwen2_5_VL": seeing(TEXT, QWEN_TOWER | {"fullatt_block_indexes": [0]}, [16, 8, 8]),
    "Qwen3VL": seeing(HEADS, QWEN3_TOWER, [16, 8, 8]),
    "Qwen3_5": seeing(HYBRID, QWEN3_TOWER, [4, 2, 2]),
    "Qwen3_5Moe": seeing(HYBRID | QWEN_SHARED, QWEN3_TOWER, [4, 2, 2]),
    "Gemma3": seeing(
        HEADS | {"tie_word_embeddings": True},
        TOWER | {"vision_use_head": False},
        mm_tokens_per_image=4,
    ),
    "Llava": seeing(TEXT | {"model_type": "llama"}, TOWER, vision_feature_layer=-1),
    "Mistral3": seeing(HEADS | {"model_type": "mistral"}, TOWER | {"head_dim": 64}),
    "Llama4": seeing(
        HEADS | LOCAL | {"intermediate_size_mlp": 256, "num_experts_per_tok": 1},
        TOWER
        | {"intermediate_size": 512, "vision_output_dim": 128}
        | {"projector_input_dim": 128, "projector_output_dim": 128},
    ),
}

# Only as their makers publish them, in makers.py.
MORE_FAMILIES = {
    "NemotronH": HEADS
    | ROUTED
    | {"layers_block_type": ["mamba", "moe", "attention", "moe"], "num_hidden_layers": 4}
    | {"n_routed_experts": 2, "moe_shared_expert_intermediate_size": 256, "n_groups": 8}
    | {"mamba_num_heads": 64, "mamba_head_dim": 8, "ssm_state_size": 16, "moe_latent_size": 128},
    "Gemma4": HEADS
    | {"global_head_dim": 64, "hidden_size_per_layer_input": 0, "tie_word_embeddings": True}
    | {"layer_types": ["sliding_attention", "full_attention"]},
}

_TOWER = r".*(visual|vision_|multi_modal_projector)"
_HEAD = r"(.*\.)?(lm_head|embed_out)$"
_ROUTER = r".*(\.gate|\.router|_expert_gate|in_proj_(a|b|ba))$"  # And others too narrow to pack.
_ATTENTION = r"(self_|linear_)?att(n|ention)\."
_NO_LINEAR = re.compile(r"embed(_tokens|_in|_positions|dings?)?$|\.w[tp]e$|patch_embed")
# The bits of the modules that each pattern matches first, or None for dense; all others have 4.
VARIANTS = {
    "plain": {},
    "wide groups": {},
    "mixed widths": {rf".*(layers|h|blocks)\.1\.{_ATTENTION}": 8},
    "mixed fused group": {r".*\.(v_proj|in_proj_z|kv_a_proj_with_mqa)$": 8},
    "dense attention": {rf".*\.{_ATTENTION}": None},
    "dense block": {r".*(layers|h|blocks)\.1\.": None},
    "head": {_HEAD: 4},
    "tower": {r".*(visual|vision_).*\.(attn|self_attn|mlp)\.[a-z]": 4},
}


class Case(NamedTuple):
    family: str
    variant: str
    format: str

    @property
    def group_size(self):
        return WIDE_GROUP if self.variant == "wide groups" else GROUP

    def __str__(self):
        return "-".join(self).replace(" ", "_")


class Outcome(NamedTuple):
    """What an engine really did."""

    verdict: str
    why: str = ""
    requantized: Sequence[str] = ()  # The modules whose codes it changes as it loads them.


def cases(family, full=False):
    """Each variant of a family in one format, taken in turn, or with `full` in all."""
    found = []
    for step, variant in enumerate(VARIANTS, start=list(FAMILIES).index(family)):
        formats = [f for f in FORMATS if f != "awq" or "mixed" not in variant]
        if _applies(variant, family, FAMILIES[family]):
            chosen = formats if full else [formats[step % len(formats)]]
            found += [Case(family, variant, format) for format in chosen]
    return found


def _applies(variant, family, config):
    if variant == "head":
        return config.get("tie_word_embeddings") is False
    if variant == "wide groups":
        return "experts" in str(config)
    if variant == "mixed fused group":
        return family not in ("Phi3", "GPTNeoX", "Falcon", "Mpt", "GPT2LMHeadModel")
    return variant != "tower" or "vision_config" in config


class Original(NamedTuple):
    """A family's dense model."""

    config: dict
    saved: dict  # Tensors as transformers saves them.
    tensors: dict  # The same, with stacks of experts taken apart as quantizers store them.
    factors: dict  # For each linear module, its integers [K, N] and their scales [G, N].
    running: dict  # For each linear module, its name in the loaded model.


@lru_cache(maxsize=2)
def original(family):
    config, saved, running = _built_by_transformers(family)
    tensors = dict(item for name in saved for item in views_of_experts(name, saved[name], config))
    rng, factors = np.random.default_rng(0), {}
    for name, weight in tensors.items():
        module = name.removesuffix(".weight")
        if module != name and weight.ndim == 2 and not _NO_LINEAR.search(module):
            by_inputs = weight if config["model_type"] == "gpt2" else weight.T
            integers = rng.integers(-4, 5, by_inputs.shape)
            scales = rng.integers(16, 64, (len(integers) // WIDE_GROUP, integers.shape[1])) / 4096
            by_inputs[:] = integers * scales.repeat(WIDE_GROUP, axis=0)
            factors[module] = integers, scales.astype(np.float16)
    return Original(config, saved, tensors, factors, running)


def _built_by_transformers(family):
    import torch
    import transformers

    settings = deepcopy((FAMILIES | MORE_FAMILIES)[family])
    task = "ForConditionalGeneration" if "vision_config" in settings else "ForCausalLM"
    model_class = getattr(transformers, family, None) or getattr(transformers, family + task)
    torch.manual_seed(0)
    model = model_class(model_class.config_class(**settings))
    for parameter in model.parameters():  # So that no norm or bias has a value that can be guessed.
        parameter.data += 0.05 * torch.randn_like(parameter)
    with tempfile.TemporaryDirectory() as folder:
        model.half().save_pretrained(folder)
        config, saved = read_config(Path(folder)), load_tensors(Path(folder))
    by_value = {
        parameter.detach().numpy().tobytes(): name.removesuffix(".weight")
        for name, parameter in model.named_parameters()
    }
    if family in ("Gemma3", "Llava"):  # Theirs are published with a level that has since gone.
        level = r"^vision_tower\.(?!vision_model)"
        saved = {re.sub(level, "vision_tower.vision_model.", n): t for n, t in saved.items()}
    running = {n.removesuffix(".weight"): by_value.get(t.tobytes()) for n, t in saved.items()}
    return config, saved, running


def views_of_experts(name, tensor, config):
    """A stack as each expert's [N, K] weight or [N] bias, and any other tensor as it is."""
    stack = re.fullmatch(r"(.*\.experts)\.(gate_up_proj|down_proj)(_bias)?", name)
    if not stack:
        yield name, tensor
        return
    for index, expert in enumerate(tensor):
        if config["model_type"] in ("llama4", "gpt_oss"):
            expert = expert.T
        if stack[2] == "down_proj":
            parts = {"down_proj": expert}
        elif config["model_type"] == "gpt_oss":
            parts = {"gate_proj": expert[0::2], "up_proj": expert[1::2]}
        else:
            parts = dict(zip(("gate_proj", "up_proj"), np.split(expert, 2), strict=True))
        for part, view in parts.items():
            yield f"{stack[1]}.{index}.{part}.{'bias' if stack[3] else 'weight'}", view


def write_original(family, folder):
    model = original(family)
    folder.mkdir(parents=True, exist_ok=True)
    save_tensors(model.saved, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(model.config))
    return folder


def write_case(case, folder):
    model = original(case.family)
    rules = {_ROUTER: None} | VARIANTS[case.variant]
    if case.variant != "tower":
        rules = {_TOWER: None} | rules
    rules |= {pattern: rules.get(pattern) for pattern in (_TOWER, _HEAD)}
    bits = {
        module: next((rules[pattern] for pattern in rules if re.match(pattern, module)), 4)
        for module in model.factors
    }
    layers = {m: _layer(*model.factors[m], bits[m], case) for m in bits if bits[m]}
    others = {n: t for n, t in model.tensors.items() if n.removesuffix(".weight") not in layers}
    for name, stack in model.saved.items():  # Experts that stay dense also stay in their stack.
        parts = [part for part, _ in views_of_experts(name, stack, model.config)]
        if name not in parts and parts[0].rpartition(".")[0] not in layers:
            others = {n: t for n, t in others.items() if n not in parts} | {name: stack}
    write_model(folder, case.format, layers, others, model.config)
    labels = {"gptq": _like_gptqmodel, "awq": _like_autoawq, CT: _like_llm_compressor}
    relabel(folder, **labels[case.format](case, bits, model))
    return folder


def _layer(integers, scales, bits, case):
    spec = LayerSpec(*integers.shape, bits, case.group_size, symmetric=case.format != "awq")
    scales = scales.repeat(WIDE_GROUP // case.group_size, axis=0)
    zeros = np.full(scales.shape, spec.midpoint, np.uint8)
    if not spec.symmetric:
        zeros = np.random.default_rng(0).integers(5, 11, scales.shape, np.uint8)
    codes = (integers + zeros.repeat(case.group_size, axis=0)).astype(np.uint8)
    return Layer(spec, Codes.from_values(codes, ROW_MAJOR, bits), Grid(zeros, scales))


def _like_gptqmodel(case, bits, model):
    dynamic = {
        f"{'+' if width else '-'}:{pattern}": {"bits": width} if width else {}
        for pattern, width in VARIANTS[case.variant].items()
        if width != 4
    }
    defaults = {"bits": 4, "modules_in_block_to_quantize": None, "block_name_to_quantize": None}
    return defaults | {"dynamic": dynamic or None}


def _like_autoawq(case, bits, model):
    """It names a tower by its start and other modules by their end, and leaves the head out."""
    skipped = [m for m in bits if not bits[m] and not re.match(_HEAD, m)]
    entries = [
        module if case.variant in ("dense block", "tower") else _short_name(module)
        for module in skipped
    ]
    return {"modules_to_not_convert": list(dict.fromkeys(entries)) or None}


def _short_name(module):
    if tower := re.search(r"visual|vision_\w+|multi_modal_projector", module):
        return tower[0]
    return re.sub(r"^.*?\.\d+\.", "", module)


def _like_llm_compressor(case, bits, model):
    """It lists dense modules by their names in the loaded model."""
    scheme = {"type": "int", "symmetric": True, "strategy": "group", "group_size": case.group_size}
    wide = [f"re:{pattern}" for pattern, width in VARIANTS[case.variant].items() if width == 8]
    groups = {"group_1": {"targets": wide, "weights": scheme | {"num_bits": 8}}} if wide else {}
    groups["group_0"] = {"targets": ["Linear"], "weights": scheme | {"num_bits": 4}}
    ignore = [model.running.get(module) or module for module in bits if not bits[module]]
    if case.variant == "head":
        groups["group_0"]["targets"].append("lm_head")
    elif "lm_head" not in ignore:
        ignore.append("lm_head")
    return {"config_groups": groups, "ignore": ignore}
