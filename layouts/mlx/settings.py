"""config.json in mlx-lm's words, and what mlx-lm makes of one.

mlx-lm passes over keys that it does not know, and then takes defaults of its own: a Llama saved by
transformers 5 would load with a RoPE base of 10,000.
"""

from contextlib import suppress

from qconvert.plugin import (
    FULL,
    LINEAR,
    ORIGINAL_CONTEXT,
    SLIDING,
    Difference,
    Json,
    Mismatch,
    Settings,
    as_dict,
    as_strings,
    differences,
    full_attention_sizes,
    longrope_gain,
    restated,
    yarn_gain,
)

from .families import TESTED, Arguments, MlxTraits, arguments_of

_CONTEXT = "max_position_embeddings"
_ROPE_KEYS = ("rope_theta", "rope_scaling", "rope_local_base_freq", "partial_rotary_factor")
_USUAL_ARGUMENTS = Arguments([], dict.fromkeys(_ROPE_KEYS))  # For a family that is not known.
# What mlx-lm's RoPE does in any case. Both are small changes, and real models ask for them.
_NEAREST_ROPE = ("truncate", "short_factor")
# It applies these beside any scaling, or they concern only images.
_BESIDE_SCALING = (
    "rope_theta",
    "partial_rotary_factor",
    "llama_4_scaling_beta",
    "mrope_section",
    "mrope_interleaved",
)
_LIKE_LLAMA = ("llama", "mistral", "ministral3", "smollm3")  # No window, but by `layer_types`.
# It follows these in some families where transformers has their defaults built in.
_SWITCHES = ("norm_topk_prob", "decoder_sparse_step", "num_experts", "scoring_func", "use_qk_norm")
_MAY_BE_NULL = ("rope_scaling", "final_logit_softcapping", "pad_token_id")


def for_mlx_lm(config: Json) -> Json:
    """Spelled out, and changed to the nearest model that mlx-lm computes, where one is near."""
    config = spelled_out(config)
    try:
        misread = {found.key.rpartition(".")[2]: found for found in misread_settings(config)}
    except Mismatch:
        return config
    rope = {key: misread[key].new for key in _NEAREST_ROPE if key in misread}
    window = Settings.of(config).window
    # Within the window, attention is the same.
    cut = (
        {_CONTEXT: window} if window and misread.keys() & {"sliding_window", "layer_types"} else {}
    )
    return spelled_out(restated(config, cut, rope)) if rope or cut else config


def spelled_out(config: Json) -> Json:
    """With each setting that mlx-lm would otherwise miss. transformers reads it as before."""
    settings = Settings.of(config)
    arguments = arguments_of(settings.model_type) or _USUAL_ARGUMENTS
    meant, read = _in_its_words(settings), arguments.read(config)
    added = {
        key: meant[key]
        for key in read
        if key in meant
        and (meant[key] != read[key] or (key in arguments.required and key not in config))
    }
    if added.get("rope_scaling") or config.get("rope_scaling"):
        # transformers now takes that in place of `rope_parameters`, and the rest from these.
        added |= {key: meant[key] for key in _ROPE_KEYS if meant.get(key) not in (None, 1)}
    return config | added


def _in_its_words(settings: Settings) -> Json:
    aliases = settings.config_class.aliases if settings.config_class else ()
    meant = {key: settings[key] for key in (*settings, *aliases) if settings.declares(key)}
    if (
        settings.config_class
        and settings.head_dim
        and settings.model_type in ("qwen3_moe", "glm4_moe")
    ):
        meant["head_dim"] = settings.head_dim
    with suppress(Mismatch, TypeError):  # Then `misread_settings` says what is wrong.
        meant |= _own_keys(settings)
    if TESTED.get(settings.model_type, MlxTraits()).nested_rope:
        return meant
    meant.pop("rope_parameters", None)
    if rope := dict(settings.rope):
        meant |= {
            key: rope.pop(key) for key in ("rope_theta", "partial_rotary_factor") if key in rope
        }
        kind = rope.get("rope_type")
        is_scaled = kind != "default" or len(rope) > 1
        meant["rope_scaling"] = rope | {"type": kind} if is_scaled else None
    if local := as_dict(as_dict(settings.get("rope_parameters")).get(SLIDING)):
        meant["rope_local_base_freq"] = local.get("rope_theta")
    if settings.model_type == "gemma3_text":
        kinds = as_strings(settings.get("layer_types"))
        meant["sliding_window_pattern"] = [*kinds, FULL].index(FULL) + 1
    return meant


def _own_keys(settings: Settings) -> Json:
    """What it reads from other keys than transformers does."""
    kinds = as_strings(settings.get("layer_types"))
    if settings.model_type == "gemma4_text":
        head, kv_heads = full_attention_sizes(settings)
        return {"global_head_dim": head, "num_global_key_value_heads": kv_heads}
    if settings.model_type == "minimax_m2":
        turned = int(settings["head_dim"] * settings.rope.get("partial_rotary_factor", 1))
        return {"rotary_dim": turned, "shared_intermediate_size": 0, "use_qk_norm": True}
    if settings.declares("linear_num_key_heads") and LINEAR in kinds:
        return {"full_attention_interval": [*kinds, FULL].index(FULL) + 1}
    return {}


def with_its_defaults(config: Json) -> Json:
    """An MLX folder ran with mlx-lm's default wherever its config is silent."""
    settings = Settings.of(config)
    arguments = arguments_of(settings.model_type)
    if arguments is None or not settings.is_whole:
        return dict(config)
    meant = _in_its_words(settings)
    taken = {}
    for key, default in arguments.defaults.items():
        is_stated = key in config or settings.states(key) or _is_stated_otherwise(key, config)
        if not is_stated and default is not None and meant.get(key, default) != default:
            taken[key] = default
    return config | taken


def _is_stated_otherwise(key: str, config: Json) -> bool:
    if key in _ROPE_KEYS:
        return bool(config.get("rope_parameters")) or key in as_dict(config.get("rope_scaling"))
    if key == "rope_parameters":
        return any(name in config for name in _ROPE_KEYS)
    if key in ("global_head_dim", "num_global_key_value_heads"):
        return "per_layer_config" in config
    return key in ("sliding_window_pattern", "full_attention_interval") and "layer_types" in config


def own_switches(config: Json) -> list[str]:
    """Keys that change what mlx-lm computes, and that transformers does not have."""
    settings = Settings.of(config)
    arguments = arguments_of(settings.model_type)
    read = arguments.read(config) if arguments else {}
    found = [key for key in ("model_file", "quantize_activations") if config.get(key)]
    if arguments and read.get("rope_traditional") != arguments.defaults.get("rope_traditional"):
        found.append("rope_traditional")
    usual = arguments.defaults if arguments and settings.model_type in TESTED else {}
    ignored = (key for key in _SWITCHES if key in usual and not settings.declares(key))
    found += (key for key in ignored if read[key] != usual[key])
    if SLIDING in as_strings(read.get("layer_types")) and not settings.declares("layer_types"):
        found.append("layer_types")
    return found


def misread_settings(config: Json) -> list[Difference]:
    """Raises Mismatch if mlx-lm could not build the model. Nothing for an untested family."""
    settings = Settings.of(config)
    family, arguments = TESTED.get(settings.model_type), arguments_of(settings.model_type)
    if family is None or arguments is None:
        return []
    read = arguments.read(config)
    for key, value in read.items():
        is_needed = key in arguments.required or arguments.defaults[key] is not None
        if value is None and is_needed and not (key in _MAY_BE_NULL and key in config):
            raise Mismatch(f"config.json has no {key}")
    try:
        computed = Settings.of(_as_computed(settings, family, read))
    except (TypeError, ValueError, LookupError, ArithmeticError):
        raise Mismatch("its RoPE scaling lacks a number, or has something else for one") from None
    switches = [Difference(key, None, config[key]) for key in own_switches(config)]
    return switches + differences(settings, computed, known_only=True)


def _as_computed(settings: Settings, family: MlxTraits, read: Json) -> Json:
    """What it computes, in transformers' words. It has every other setting's default built in."""
    computed: Json = read | {"model_type": settings.model_type}
    # It never runs draft layers, and sees no images.
    unused = ("num_nextn_predict_layers", "use_bidirectional_attention")
    computed |= {key: settings[key] for key in unused if settings.get(key) not in (None, "all")}
    if family.nested_rope:
        computed = {key: value for key, value in computed.items() if key not in _ROPE_KEYS}
        computed["rope_parameters"] = scaling = _nested_rope(family, read["rope_parameters"], read)
    else:
        older = as_dict(computed.pop("rope_parameters", None))  # Qwen3 alone falls back on these.
        computed["rope_theta"] = read["rope_theta"] or older.get("rope_theta")
        if computed["rope_theta"] is None:
            raise Mismatch("config.json has no rope_theta")
        stated = older if read.get("rope_scaling") is None else as_dict(read["rope_scaling"])
        computed["rope_scaling"] = scaling = _scaling(family, stated, read)
    if scaling.get("rope_type") != "dynamic":  # Nothing else depends on the context.
        computed[_CONTEXT] = settings[_CONTEXT]
    if family.head != "as configured":
        computed["tie_word_embeddings"] = settings["tie_word_embeddings"]

    kinds = as_strings(read.get("layer_types"))
    if family.windows == "none" or (settings.model_type in _LIKE_LLAMA and not kinds):
        computed["sliding_window"] = None
        computed.pop("layer_types", None)
    elif family.windows == "pattern":
        kinds = as_strings(Settings.of(computed)["layer_types"])
    if kinds and FULL not in kinds:
        raise Mismatch("it needs a layer with full attention")
    if kinds and settings.model_type == "gpt_oss" and SLIDING not in kinds:
        raise Mismatch("it needs a layer with a sliding window")
    return computed


def _nested_rope(family: MlxTraits, stated: Json, read: Json) -> Json:
    if FULL in stated:
        return {kind: _nested_rope(family, stated[kind], read) for kind in (FULL, SLIDING)}
    beside = {key: stated[key] for key in _BESIDE_SCALING if key in stated}
    if stated.get("rope_type") == "proportional":
        return {**stated, "rope_theta": stated["rope_theta"]}
    if "linear_num_key_heads" not in read:  # Only Qwen3.5 turns a part of each head so.
        beside.pop("partial_rotary_factor", None)
    return {"rope_theta": stated["rope_theta"]} | beside | _scaling(family, stated, read)


def _scaling(family: MlxTraits, stated: Json, read: Json) -> Json:
    kind = stated.get("type") or stated.get("rope_type", "default")
    if family.scaling == "ignored" or not stated:
        return {"rope_type": "default"}
    if family.scaling != "all":
        accepted = ("longrope", "su") if family.scaling == "longrope" else ("linear",)
        if stated.get("type") not in accepted:
            raise Mismatch(f"it has no {kind!s:.40} RoPE scaling for this family")
        if family.scaling == "linear is ignored":
            return {"rope_type": "default"}
        stated, kind = stated | {ORIGINAL_CONTEXT: read[ORIGINAL_CONTEXT]}, "longrope"

    if kind == "default":
        return {"rope_type": kind}
    if kind == "linear" or (kind == "dynamic" and read.get(_CONTEXT)):
        return {"rope_type": kind, "factor": stated["factor"]}
    if kind == "llama3":
        usual = {"low_freq_factor": 1.0, "high_freq_factor": 4.0, ORIGINAL_CONTEXT: 8192}
        taken = {key: stated.get(key, default) for key, default in usual.items()}
        return taken | {"rope_type": kind, "factor": stated["factor"]}
    if kind == "yarn":
        usual = {ORIGINAL_CONTEXT: 4096, "beta_fast": 32, "beta_slow": 1}
        taken = {key: stated.get(key, default) for key, default in usual.items()}
        taken |= {key: stated[key] for key in ("mscale", "mscale_all_dim") if key in stated}
        factor = float(stated["factor"])
        gain = yarn_gain(factor, stated.get("mscale", 1)) / yarn_gain(
            factor, stated.get("mscale_all_dim", 0)
        )
        return taken | {"rope_type": kind, "factor": factor, "attention_factor": gain}
    if kind == "longrope":  # It takes the factors for long texts at every length.
        factors, original = stated["long_factor"], stated[ORIGINAL_CONTEXT]
        gain = longrope_gain(read[_CONTEXT] / original, original)
        taken = {"short_factor": factors, "long_factor": factors, ORIGINAL_CONTEXT: original}
        return taken | {"rope_type": kind, "attention_factor": gain}
    raise Mismatch(f"it has no {kind!s:.40} RoPE scaling for this family")
