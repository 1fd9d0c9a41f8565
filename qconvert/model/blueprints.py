"""The small tensors that each family of decoders has, by the `model_type` of its language model.

A family listed here also follows the size conventions in `checkpoint/sizes.py`. Where transformers
is installed, tests/test_blueprints.py holds both against the models that it builds.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from qconvert.support.json_values import Json


@dataclass(frozen=True)
class Parts:
    """Tensors of a block. Each is expected wherever the module that would hold it exists."""

    names: tuple[str, ...]
    needs: Mapping[str, bool] = field(default_factory=dict)  # Config keys that must be on or off.
    default: bool = False  # Whether they are there if the config lacks such a key.
    unless: Mapping[str, object] = field(default_factory=dict)  # Values that remove them.

    def apply_to(self, config: Json) -> bool:
        if any(config.get(key) == value for key, value in self.unless.items()):
            return False
        return all(
            bool(config[key]) == wanted if key in config else self.default
            for key, wanted in self.needs.items()
        )


def names_in(parts: Iterable[Parts], config: Json) -> list[str]:
    return [name for part in parts if part.apply_to(config) for name in part.names]


@dataclass(frozen=True)
class Blueprint:
    parts: tuple[Parts, ...]
    last_norm: str | None = "norm"
    ends: tuple[Parts, ...] = ()  # Further tensors beside the blocks.
    norm_biases: bool = False
    gated_queries: bool = False  # q_proj also gives a gate for each output.
    has_kv_heads: bool = True  # num_key_value_heads means something to it.
    mlp_size: str = "intermediate_size"  # Of an MLP that is no expert.

    def plus(self, *parts: Parts) -> "Blueprint":
        return replace(self, parts=self.parts + parts)


def _norms(*modules: str, **needs: bool) -> Parts:
    return Parts(tuple(f"{module}.weight" for module in modules), needs)


def _biases(modules: Iterable[str], default: bool = False, **needs: bool) -> Parts:
    return Parts(tuple(f"{module}.bias" for module in modules), needs, default)


_QKV = ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
_ATTENTION = (*_QKV, "self_attn.o_proj")
_MLP = ("mlp.gate_proj", "mlp.up_proj", "mlp.down_proj")
_GPT2_MLP = ("mlp.c_fc", "mlp.c_proj")
_NEOX_MLP = ("mlp.dense_h_to_4h", "mlp.dense_4h_to_h")
_FALCON_LINEARS = ("self_attention.query_key_value", "self_attention.dense", *_NEOX_MLP)

_FIRST_NORM = _norms("input_layernorm")
_TWO_NORMS = _norms("input_layernorm", "post_attention_layernorm")
_QK_NORMS = _norms("self_attn.q_norm", "self_attn.k_norm")
_GLM_NORMS = _norms("post_self_attn_layernorm", "post_mlp_layernorm")
_ATTENTION_BIASES = _biases(_ATTENTION, attention_bias=True)
_QKV_BIASES = _biases(_QKV, attention_bias=True)
_ROUTER_BIAS = Parts(("mlp.gate.e_score_correction_bias",))
_OPT_NO_GAINS = {"layer_norm_elementwise_affine": False}

_MISTRAL = Blueprint((_TWO_NORMS,))
_GEMMA = _MISTRAL.plus(_ATTENTION_BIASES)
_GEMMA2 = _GEMMA.plus(_norms("pre_feedforward_layernorm", "post_feedforward_layernorm"))
_LLAMA = _GEMMA.plus(_biases(_MLP, mlp_bias=True))
_QWEN2 = _MISTRAL.plus(_biases(_QKV))
_QWEN3 = _GEMMA.plus(_QK_NORMS)
_QWEN3_NEXT = replace(_QWEN3, gated_queries=True).plus(
    Parts(
        tuple(
            f"linear_attn.{part}" for part in ("A_log", "dt_bias", "norm.weight", "conv1d.weight")
        ),
        needs={"linear_num_value_heads": True},
    )
)
_LATENT = _MISTRAL.plus(
    _norms("self_attn.kv_a_layernorm", kv_lora_rank=True),
    _norms("self_attn.q_a_layernorm", q_lora_rank=True),
)
_GLM = _MISTRAL.plus(_QKV_BIASES)
_OLMO2 = Blueprint((_norms("post_attention_layernorm", "post_feedforward_layernorm"), _QK_NORMS))
_GPT2 = Blueprint(
    (_norms("ln_1", "ln_2"), _biases(("attn.c_attn", "attn.c_proj", *_GPT2_MLP))),
    last_norm="ln_f",
    ends=(Parts(("wpe.weight",)),),
    norm_biases=True,
    mlp_size="n_inner",
    has_kv_heads=False,
)

BLUEPRINTS = {
    **dict.fromkeys(("llama", "granite", "smollm3", "arcee"), _LLAMA),
    **dict.fromkeys(("mistral", "ministral", "ministral3", "mixtral", "phi3", "cwm"), _MISTRAL),
    **dict.fromkeys(("qwen2", "qwen2_vl", "qwen2_5_vl"), _QWEN2),
    **dict.fromkeys(("qwen3", "qwen3_moe", "qwen3_vl", "qwen3_vl_moe", "olmoe"), _QWEN3),
    **dict.fromkeys(("dots1", "exaone_moe", "mellum"), _QWEN3),
    **dict.fromkeys(("qwen3_next", "qwen3_5", "qwen3_5_moe"), _QWEN3_NEXT),
    **dict.fromkeys(
        ("gemma", "granitemoe", "bitnet", "granite_docling", "hunyuan_v1_dense"), _GEMMA
    ),
    **dict.fromkeys(("deepseek_v2", "mistral4"), _LATENT),
    **dict.fromkeys(
        ("deepseek_v3", "deepseek_v32", "kimi_k2", "glm4_moe_lite", "glm_moe_dsa"),
        _LATENT.plus(_ROUTER_BIAS),
    ),
    **dict.fromkeys(("glm", "seed_oss", "solar_open"), _GLM),
    **dict.fromkeys(("glm4", "glm4v", "glm_ocr"), _GLM.plus(_GLM_NORMS)),
    **dict.fromkeys(("olmo2", "olmo3", "exaone4", "flex_olmo"), _OLMO2),
    **dict.fromkeys(("cohere", "cohere2"), Blueprint((_FIRST_NORM, _ATTENTION_BIASES))),
    **dict.fromkeys(
        ("ernie4_5", "ernie4_5_moe"), _MISTRAL.plus(_biases((*_ATTENTION, *_MLP), use_bias=True))
    ),
    **dict.fromkeys(("gpt2", "gpt_bigcode"), _GPT2),
    "qwen2_moe": _MISTRAL.plus(_biases(_QKV, default=True, qkv_bias=True)),
    "gemma2": _GEMMA2,
    "gemma3": _GEMMA2.plus(_QK_NORMS),
    "glm4_moe": _GLM.plus(_ROUTER_BIAS, replace(_QK_NORMS, needs={"use_qk_norm": True})),
    "glm4v_moe": _GLM.plus(_ROUTER_BIAS),
    "gpt_oss": _GEMMA.plus(Parts(("self_attn.sinks", "mlp.router.bias"))),
    "llama4": replace(_GEMMA, mlp_size="intermediate_size_mlp"),
    "minimax_m2": _MISTRAL.plus(
        replace(_QK_NORMS, needs={"use_qk_norm": True}, default=True),
        Parts(
            ("block_sparse_moe.e_score_correction_bias",),
            needs={"use_routing_bias": True},
            default=True,
        ),
    ),
    "olmo": Blueprint((_ATTENTION_BIASES,), last_norm=None),
    "nemotron": replace(_LLAMA, norm_biases=True),
    "phimoe": replace(_GEMMA, norm_biases=True),
    "phi": Blueprint(
        (_FIRST_NORM, _biases((*_QKV, "self_attn.dense", "mlp.fc1", "mlp.fc2"))),
        last_norm="final_layernorm",
        norm_biases=True,
    ),
    "starcoder2": Blueprint(
        (_TWO_NORMS, _biases((*_ATTENTION, *_GPT2_MLP), default=True, use_bias=True)),
        norm_biases=True,
    ),
    "stablelm": Blueprint(
        (
            _FIRST_NORM,
            _norms("post_attention_layernorm", use_parallel_residual=False),
            _biases(_QKV, use_qkv_bias=True),
        ),
        norm_biases=True,
    ),
    "gpt_neox": Blueprint(
        (
            _TWO_NORMS,
            _biases(_NEOX_MLP),
            _biases(
                ("attention.query_key_value", "attention.dense"), default=True, attention_bias=True
            ),
        ),
        last_norm="final_layer_norm",
        has_kv_heads=False,
        norm_biases=True,
    ),
    "gptj": replace(_GPT2, parts=(_norms("ln_1"), _biases(("mlp.fc_in", "mlp.fc_out"))), ends=()),
    "bloom": Blueprint(
        (_TWO_NORMS, _biases(_FALCON_LINEARS)),
        ends=(Parts(("word_embeddings_layernorm.weight", "word_embeddings_layernorm.bias")),),
        last_norm="ln_f",
        norm_biases=True,
        has_kv_heads=False,
    ),
    "falcon": Blueprint(
        (
            _norms("input_layernorm", new_decoder_architecture=False),
            _norms("post_attention_layernorm", parallel_attn=False),
            Parts(
                ("ln_attn.weight", "ln_mlp.weight"),
                needs={"new_decoder_architecture": True, "parallel_attn": True},
                unless={"num_ln_in_parallel_attn": 1},
            ),
            _biases(_FALCON_LINEARS, bias=True),
        ),
        last_norm="ln_f",
        norm_biases=True,
        mlp_size="ffn_hidden_size",
        has_kv_heads=False,
    ),
    "mpt": Blueprint((_norms("norm_1", "norm_2"),), last_norm="norm_f", has_kv_heads=False),
    "opt": Blueprint(
        (
            Parts(("self_attn_layer_norm.weight", "final_layer_norm.weight"), unless=_OPT_NO_GAINS),
            _biases((*_QKV, "self_attn.out_proj", "fc1", "fc2"), default=True, enable_bias=True),
        ),
        last_norm=None,
        ends=(
            Parts(("embed_positions.weight",)),
            Parts(
                ("final_layer_norm.weight", "final_layer_norm.bias"),
                unless=_OPT_NO_GAINS
                | {"do_layer_norm_before": False, "_remove_final_layer_norm": True},
            ),
        ),
        norm_biases=True,
        mlp_size="ffn_dim",
        has_kv_heads=False,
    ),
}
