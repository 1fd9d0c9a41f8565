"""A specimen of each architecture that transformers has: configs, and the tensors that each saves.

The default config is cut to as few layers as show every kind of module. Then each of its switches
is tried, and kept if it brings new modules.
"""

import copy
import inspect
import re
import sys
from contextlib import suppress
from difflib import SequenceMatcher

import torch
import transformers
from transformers.models.auto import modeling_auto

from qconvert.model.family import indices_in, starred

_GENERATORS = ("CAUSAL_LM", "IMAGE_TEXT_TO_TEXT", "MULTIMODAL_LM", "SEQ_TO_SEQ_CAUSAL_LM")
_DEPTH = re.compile(r"^(num_hidden_layers|n_layers?|num_layers|depth|(en|de)coder_layers)$")
_EXPERT_COUNTS = re.compile(r"(?<!shared_)experts(_per_tok(en)?)?$|^moe_k$|_group$")
_IDLE_SWITCH = re.compile(r"bias|cache|^output_|^return_|^is_|cross_att|norm|slid|rope|scale|drop")
# What to put where a default config leaves a size empty, or has none of something.
_SIZES = {
    r"^(n|num)_(local_|routed_)?experts$|^moe_num_experts$": 8,
    r"experts_per_tok|^top_k_experts$|^moe_k$": 2,
    r"(moe|expert|shared)\w*_intermediate_size$|lora_rank$|moe_latent_size$": 256,
    r"shared_experts?$|^first_k_dense_replace$|^(n|topk)_group$": 1,
}
_MOST_VARIANTS = 4
_COMMON_KEYS = {
    "model_type": "llama",
    "hidden_size": 1024,
    "intermediate_size": 2048,
    "num_hidden_layers": 2,
    "num_attention_heads": 8,
    "num_key_value_heads": 8,
    "vocab_size": 1024,
}
_EXPERT_KEYS = {
    **dict.fromkeys(("num_experts", "num_local_experts", "n_routed_experts"), 8),
    **dict.fromkeys(("n_shared_experts", "num_shared_experts", "first_k_dense_replace"), 1),
    **dict.fromkeys(("n_group", "topk_group", "moe_layer_freq", "routed_scaling_factor"), 1),
    "num_experts_per_tok": 2,
    "moe_intermediate_size": 256,
    "norm_topk_prob": True,
    "scoring_func": "sigmoid",
}
_LATENT_KEYS = {
    "q_lora_rank": 256,
    "kv_lora_rank": 512,
    "qk_nope_head_dim": 128,
    "qk_rope_head_dim": 64,
    "v_head_dim": 128,
}
_LATER_NAMES = {"hidden_act": "hidden_activation", "in_chans": "in_channels"}
_GUESSES = {
    r"^use_routing_bias$": True,
    r"^moe_layers_enum$": "1",
    r"^full_attention_interval$": 4,
    r"^(use|is|add|has|apply|enable|do)_|bias$|_norm$|layernorm$": False,
    r"eps(ilon)?$": 1e-5,
    r"theta$|_base$": 10000,
    r"act(ivation)?(_function|_fn)?$": "silu",
    r"(heads?|group_num|groups)$": 8,
    r"select_layer$": -1,
    r"layers?$": 2,
    r"vocab|positions?$|length$|_len$|hidden_size$|n_embd|d_model|intermediate|inner": 1024,
    r"(_dim|_channels|_size|_rank)$": 128,
    r"scal(e|ing)|factor|multiplier|alpha|beta|freq|interval|step|_id$|_index$|^(n|num)_": 1,
    r"dropout|pdrop|drop_path": 0.0,
    r"ratio$": 0.5,
    r"^score_func$": "sigmoid",
    r"^zero_expert_type$": "identity",
    r"layer_pattern$": [1] * 12,
    r"^norm_type$": "layer_norm",
}
# For a model of which neither transformers nor the engine has a config class.
LIKELY_CONFIGS = (
    _COMMON_KEYS,
    _COMMON_KEYS | _EXPERT_KEYS,
    _COMMON_KEYS | _EXPERT_KEYS | _LATENT_KEYS,
    {
        "model_type": "llava",
        "text_config": _COMMON_KEYS | {"architectures": ["Qwen2ForCausalLM"]},
        "vision_config": {"model_type": "clip_vision_model", "num_hidden_layers": 2},
    },
)


def architectures():
    """Those that generate text."""
    names = set()
    for task in _GENERATORS:
        for entry in getattr(modeling_auto, f"MODEL_FOR_{task}_MAPPING_NAMES", {}).values():
            names.update([entry] if isinstance(entry, str) else entry)
    return names


def module_of(tensor):
    """A stack of experts is a bare parameter, and counts as a module of that name."""
    return tensor.removesuffix(".weight")


def keeps_indices(stored, name):
    """A table cannot say that an engine numbers the layers anew."""
    own = indices_in(name)
    return own == indices_in(stored)[: len(own)]


def build(architecture, settings):
    model_class = getattr(transformers, architecture)
    config = model_class.config_class.from_dict(copy.deepcopy(settings))
    with torch.device("meta"):
        return model_class(config)


def linear_weights(model):
    """Of what a quantizer may pack: linear layers, routers and stacks of experts."""
    found = {}
    for name, parameter in model.named_parameters():
        owner, _, part = name.rpartition(".")
        module = model.get_submodule(owner)
        is_matrix = part == "weight" and parameter.ndim == 2
        is_stack = parameter.ndim == 3 and "experts" in owner.split(".")
        if (is_matrix and not isinstance(module, torch.nn.Embedding)) or is_stack:
            found[name] = parameter.data
    return found


def specimen(architecture):
    config = getattr(transformers, architecture).config_class()
    settings = {**config.to_dict(), "architectures": [architecture]}
    for key, config_class in config.sub_configs.items():
        with suppress(Exception):  # A tower that the default config leaves out.
            settings[key] = settings[key] or config_class().to_dict()
    _fill_sizes(settings)
    variants = _variants(
        architecture, _shallowest(architecture, _buildable(architecture, settings))
    )
    return [_describe(architecture, variant) for variant in variants]


def without_tensors(architecture, settings):
    """For a model that comes with its own code. Its stored names are found from the engine's."""
    return {"config": {**settings, "architectures": [architecture]}, "spellings": []}


def configs_used_by(model_class, config_classes):
    """The defaults of those that the model's source names, the likeliest by its name first."""
    if model_class is None:
        return []
    module = sys.modules[model_class.__module__]
    source, name = inspect.getsource(module), model_class.__name__.partition("For")[0].lower()
    imported = [value for value in vars(module).values() if isinstance(value, type)]
    found = []
    for config_class in [*config_classes, *(c for c in imported if getattr(c, "model_type", ""))]:
        stem = config_class.__name__.removesuffix("Config").lower()
        if name == stem or re.search(rf"\b{config_class.__name__}\b", source):
            with suppress(Exception):
                settings = config_class().to_dict()
                for key, value in settings.items():
                    if value is None and re.search("(vision|text|audio)_config", key):
                        settings[key] = {}
                _fill_sizes(settings)
                found.append((SequenceMatcher(a=stem, b=name).ratio(), _cut(settings, 6)))
    return [max(found, key=lambda entry: entry[0])[1]] if found else []


def with_guess(settings, error):
    """Adds the key that the error says is missing, or else raises it."""
    missed = re.search(r"Config' object has no attribute '(\w+)'|^(\w+) not exist", str(error))
    if missed is None:
        raise error
    key, mended = missed[1] or missed[2], copy.deepcopy(settings)
    for section in list(_sections(mended)):
        section.setdefault(key, section.get(_LATER_NAMES.get(key), _guess(key)))
    if mended == settings:
        raise error
    return mended


def _guess(key):
    if key in _EXPERT_KEYS or key in _LATENT_KEYS:
        return (_EXPERT_KEYS | _LATENT_KEYS)[key]
    return _size_for(key) or next((v for p, v in _GUESSES.items() if re.search(p, key)), None)


def _buildable(architecture, settings):
    """Some defaults do not build, since they leave out what every published config has."""
    for _ in range(8):
        try:
            build(architecture, _cut(settings, 12))
            break
        except AttributeError as error:
            if "NoneType" not in str(error):
                settings = with_guess(settings, error)
                continue
        except Exception:
            pass
        for section in _sections(settings):
            for key in [key for key, value in section.items() if value is None]:
                if key == "layer_types":
                    section[key] = ["full_attention"] * section["num_hidden_layers"]
                elif re.search(r"heads$|_dim$|_size$|^num_", key):
                    section[key] = _guess(key)
        break
    return settings


def as_first_published(settings):
    """Older configs name the text model's class, or else have its keys at the top."""
    text = settings.get("text_config") or {}
    if name := modeling_auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES.get(text.get("model_type")):
        yield {**settings, "text_config": {**text, "architectures": [name]}}
    flat = {**text, **settings, "mla_use_nope": True}  # A switch that transformers has dropped.
    flat.pop("text_config", None)
    yield flat


def only_sizes(settings):
    """Leaves the rest to the defaults of whichever class reads the config."""
    kept = {}
    for key, value in settings.items():
        if isinstance(value, dict) and key.endswith("config"):
            kept[key] = only_sizes(value)
        elif key in ("architectures", "model_type") or _size_for(key) or _DEPTH.match(key):
            kept[key] = value
    return kept


def _describe(architecture, settings):
    """Checkpoints are found under the names that it once saved, saves now, and runs with."""
    from transformers.conversion_mapping import get_model_conversion_mapping
    from transformers.core_model_loading import revert_weight_conversion

    model = build(architecture, settings)
    weights = linear_weights(model)
    saved = revert_weight_conversion(model, weights)
    spellings = [saved, weights]
    with suppress(Exception):
        model._weight_conversions = get_model_conversion_mapping(model, add_legacy=False)
        spellings.insert(0, revert_weight_conversion(model, weights))
    return {"config": settings, "spellings": [_shapes(spelling) for spelling in spellings]}


def _shapes(tensors):
    later_expert = re.compile(r"experts\.[1-9]\d*\.")
    return {name: list(t.shape) for name, t in tensors.items() if not later_expert.search(name)}


def _modules(architecture, settings):
    """Empty if this config does not build."""
    try:
        return {starred(module_of(n)) for n in linear_weights(build(architecture, settings))}
    except Exception:
        return set()


def _sections(settings):
    yield settings
    for key, value in settings.items():
        if isinstance(value, dict) and key.endswith("config"):
            yield from _sections(value)


def _fill_sizes(settings):
    for section in _sections(settings):
        for key, value in section.items():
            if value is None:
                section[key] = _size_for(key)
        hidden, heads = section.get("hidden_size"), section.get("num_attention_heads")
        if isinstance(heads, int) and isinstance(hidden, int) and "head_dim" not in section:
            section["num_attention_heads"] = 16 if heads and hidden % heads else heads


def _size_for(key):
    return next((size for pattern, size in _SIZES.items() if re.search(pattern, key)), None)


def _shallowest(architecture, settings):
    deep = _cut(settings, 12)
    wanted = _modules(architecture, deep)
    if not wanted:
        return settings
    cuts = (_cut(settings, depth) for depth in (2, 4, 6))
    return next((cut for cut in cuts if _modules(architecture, cut) >= wanted), deep)


def _cut(settings, depth):
    """To so many layers, and a few experts."""
    settings = copy.deepcopy(settings)
    for section in _sections(settings):
        for key, layers in list(section.items()):
            if _DEPTH.match(key) and isinstance(layers, int) and layers > depth:
                section[key] = depth
                for other, value in section.items():
                    if isinstance(value, list) and len(value) == layers:
                        section[other] = value[:depth]
        for key, value in section.items():
            if _EXPERT_COUNTS.search(key) and type(value) is int and _size_for(key):
                section[key] = min(value, _size_for(key))
        if section.get("num_kv_shared_layers"):
            section["num_kv_shared_layers"] = 0
    return settings


def _variants(architecture, settings):
    variants, seen = [settings], _modules(architecture, settings)
    for place, section in enumerate(_sections(settings)):
        for key, value in section.items():
            if isinstance(value, bool) and not _IDLE_SWITCH.search(key):
                other = not value
            elif value == 0 and _size_for(key):
                other = _size_for(key)
            elif key == "q_lora_rank":
                other = None
            else:
                continue
            variant = copy.deepcopy(settings)
            list(_sections(variant))[place][key] = other
            modules = _modules(architecture, variant)
            if modules - seen and len(variants) < _MOST_VARIANTS:
                variants.append(variant)
                seen |= modules
    return variants
