"""Whether two configs describe one model. The same weights compute otherwise under another."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from qconvert.model import gemma_4
from qconvert.model.derivations import FULL, SLIDING, layer_count
from qconvert.model.rope import rope_meaning
from qconvert.model.settings import Settings
from qconvert.support.json_values import Json, as_dict, as_strings
from qconvert.support.tensors import Mismatch

# These say who saved a model, or how to train, store or run it, and not what it computes. Tokens
# are compared with the tokenizer, and `expert_dtype` with the weights.
_WITHOUT_EFFECT = re.compile(
    r"""_.* | .*_version | version | name_or_path | model_name | tokenizer_class | unsloth.*
    | transformers\.js_config | is_llama_config | finetuning_task | task_specific_params
    | id2label | label2id | num_labels | problem_type | (torch_|expert_)?dtype | bf16 | fp16 | fp32
    | (bos|eos|pad|sep|unk)_token_id | use_cache | cache_implementation | num_logits_to_keep
    | (attn|experts)_implementation | (use_)?flash_att\w+ | use_sdpa | torchscript | use_bfloat16
    | return_dict\w* | output_(attentions|hidden_states|router_logits|past|scores)
    | chunk_size_feed_forward | tie_encoder_decoder | tf_legacy_loss | pruned_heads
    | initializer_(range|factor) | init_std | pretraining_tp | ep_size | gradient_checkpointing
    | \w*(dropout|pdrop|layerdrop)\w* | \w*(aux|z)_loss\w* | seq_aux
    | max_sequence_length | seq_length | model_max_length
    | (max|min)_length | max_new_tokens | do_sample | early_stopping | num_beams | num_beam_groups
    | temperature | top_k | top_p | typical_p | (repetition|length|diversity)_penalty
    | num_return_sequences | (encoder_)?no_repeat_ngram_size | (begin_)?suppress_tokens""",
    re.VERBOSE,
)
# Where transformers knows the model type, what these say is in other settings by now, or ignored.
_SUPERSEDED = frozenset(
    (
        *("use_sliding_window", "max_window_layers", "sliding_window_pattern"),
        *("full_attention_interval", "no_rope_layer_interval"),
    )
)
_IGNORED_UNLESS_DECLARED = frozenset(
    (
        *("hidden_act", "hidden_activation", "sliding_window", "sliding_window_size", "rotary_dim"),
        *("attention_bias", "mlp_bias", "original_max_position_embeddings"),
    )
)
_SAME_ACTIVATION = {
    "swish": "silu",
    **dict.fromkeys(("gelu_new", "gelu_fast"), "gelu_pytorch_tanh"),
}
_FLOAT32_PRECISION = 1e-6  # A header keeps its numbers so.


class Difference(NamedTuple):
    key: str  # With dots between the levels.
    old: Any
    new: Any

    def __str__(self) -> str:
        return f"{self.key} is {shown(self.new)}, and was {shown(self.old)}"


def differences(old: Settings, new: Settings, *, known_only: bool = False) -> list[Difference]:
    """`known_only` passes over keys that transformers does not have, which a header cannot hold."""
    before, after = (dict(_meaning(settings, known_only)) for settings in (old, new))
    found = (Difference(key, before.get(key), after.get(key)) for key in before | after)
    has_defaults = bool(old.language.config_class and new.language.config_class)
    return [each for each in found if not _same(each.old, each.new, absent_is_off=has_defaults)]


def unknown_keys(settings: Settings) -> list[str]:
    """Those that are switched on, and that are neither transformers' nor known to be harmless."""
    known = dict(_meaning(settings, known_only=True))
    keys = (key for key, value in _meaning(settings, False) if value and key not in known)
    return [key for key in keys if key not in ("model_type", "architectures")]


def built_in_settings(model_type: str) -> Json:
    """Keys of a maker's config that transformers lacks, since it always builds the model so."""
    if model_type == "minimax_m2":
        return {"scoring_func": "sigmoid", "use_routing_bias": True, "use_qk_norm": True}
    return {"moe_layer_freq": 1}  # Every later block has experts.


def shown(value: object) -> str:
    return "absent" if value is None else f"{json.dumps(value):.40}"


def _same(old: Any, new: Any, absent_is_off: bool) -> bool:
    if {type(old), type(new)} <= {int, float} and float in (type(old), type(new)):
        both_nan = old != old and new != new
        return both_nan or math.isclose(old, new, rel_tol=_FLOAT32_PRECISION)
    is_off = absent_is_off and (old is None or new is None) and not (old or new)
    return is_off or old == new or _as_text(old) == _as_text(new)


def _as_text(value: Any) -> str:
    """transformers 5 saves infinity in a wrapper, to keep its JSON strict."""
    return json.dumps(value).replace('{"__float__": "Infinity"}', "Infinity")


def _meaning(settings: Settings, known_only: bool, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each setting that has an effect, in a form that two spellings of it share."""
    values = {key: value for key, value in settings.items() if not _WITHOUT_EFFECT.fullmatch(key)}
    derived: Json = {"rope_parameters": _rope(settings)}
    if settings.config_class:
        stray = (key for key in _IGNORED_UNLESS_DECLARED if not settings.declares(key))
        for key in (*_SUPERSEDED, *stray):
            values.pop(key, None)
        built_in = built_in_settings(settings.model_type).items()
        values = {key: value for key, value in values.items() if (key, value) not in built_in}
        derived |= _attention(settings)
        derived["is_causal"] = settings.get("is_causal") is not False
    if settings.model_type == "gemma4_text":
        with suppress(Mismatch):  # Then its keys are compared as they are.
            derived["heads of full attention"] = list(gemma_4.full_attention_sizes(settings))
            values = {key: value for key, value in values.items() if key not in gemma_4.SPELLINGS}
    if not prefix:  # Whichever level says it, there is one head.
        derived["tie_word_embeddings"] = settings.ties_head
    values.pop("tie_word_embeddings", None)
    if settings.model_type != "phimoe":  # The others add this noise only in training.
        values.pop("router_jitter_noise", None)
    if settings.get("hidden_size_per_layer_input") == 0:  # Then there is no such embedding.
        values.pop("vocab_size_per_layer_input", None)
    if settings.get("enable_moe_block") is False:  # Gemma 4's switch for its experts.
        values |= dict.fromkeys(("num_experts", "top_k_experts", "moe_intermediate_size"))
    if known_only:
        if values.get("use_bidirectional_attention") == "vision":  # It is causal on text.
            values["use_bidirectional_attention"] = None
        values = {key: value for key, value in values.items() if settings.declares(key)}
    for key in values.keys() & {"hidden_act", "hidden_activation"}:
        values[key] = _SAME_ACTIVATION.get(str(values[key]), values[key])
    yield from _flattened(values | derived, prefix)
    for key, part in settings.parts.items():
        yield from _meaning(part, known_only, f"{prefix}{key}.")


def _rope(settings: Settings) -> Json:
    parameters = as_dict(settings.get("rope_parameters"))
    context = settings.get("max_position_embeddings")
    if settings.model_type.startswith("qwen3_5"):  # Its code has these, and its config class not.
        parameters = {"mrope_section": [11, 11, 10], "mrope_interleaved": True} | parameters
    if "rope_type" in parameters:
        return rope_meaning(parameters, context)
    return {kind: rope_meaning(as_dict(rope), context) for kind, rope in parameters.items()}


def _attention(settings: Settings) -> Json:
    """A window that no layer has, or that spans the context, is none."""
    found: Json = {"head_dim": settings.head_dim}
    if not isinstance(settings.get("sliding_window"), list):
        found["sliding_window"] = settings.window
    if settings.declares("layer_types") or settings.window:
        kinds = as_strings(settings.get("layer_types")) if settings.declares("layer_types") else []
        kinds = kinds or [SLIDING] * layer_count(settings)
        has_own_rope = SLIDING in as_dict(settings.get("rope_parameters"))
        if not (found.get("sliding_window", True) or has_own_rope):
            kinds = [FULL if kind == SLIDING else kind for kind in kinds]
        found["layer_types"] = kinds if set(kinds) - {FULL} else None
    return found


def _flattened(values: Json, prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, dict):
            inner = {k: v for k, v in value.items() if not _WITHOUT_EFFECT.fullmatch(k)}
            yield from _flattened(inner, f"{prefix}{key}.")
        else:
            yield prefix + key, value
