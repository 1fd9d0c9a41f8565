"""The one table of what each family of decoders is made of, by its language model's `model_type`.

A family listed here also follows the size conventions in `checkpoint/sizes.py`. The tests compare
both with the models that transformers builds.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from qconvert.model.settings import Settings


@dataclass(frozen=True)
class Parts:
    """Tensors of a block. Each is expected wherever the module that would hold it exists."""

    names: tuple[str, ...]
    needs: Mapping[str, bool] = field(default_factory=dict)  # Settings that must be on or off.
    unless: Mapping[str, object] = field(default_factory=dict)  # Values that remove them.

    def apply_to(self, settings: Settings) -> bool:
        if any(settings.get(key) == value for key, value in self.unless.items()):
            return False
        return all(bool(settings.get(key)) == wanted for key, wanted in self.needs.items())


def names_in(parts: Iterable[Parts], settings: Settings) -> list[str]:
    return [name for part in parts if part.apply_to(settings) for name in part.names]


@dataclass(frozen=True)
class Architecture:
    parts: tuple[Parts, ...]  # Its norms, biases and other small tensors.
    last_norm: str | None = "norm"
    ends: tuple[Parts, ...] = ()  # Further tensors beside the blocks.
    norm_biases: bool = False
    norm_addend: int = 0  # Gemma's norms multiply by 1 + weight.
    gated_queries: bool = False  # q_proj also gives a gate for each output.
    has_kv_heads: bool = True  # num_key_value_heads means something to it.
    mlp_size: str = "intermediate_size"  # Of an MLP that is no expert.
    # Given only for a regular family: every block has these projections in `self_attn`, its MLPs
    # compute down(act(gate(x)) * up(x)), and it has no bias but those in `parts`.
    attention: tuple[str, ...] = ()
    plain_norms: bool = False  # Two RMS norms a block and a last one, each a plain gain.
    activation: tuple[str, str] | None = None  # An ungated MLP's, and the projection before it.
    transposed: bool = False  # It keeps dense weights as [inputs, outputs].

    def plus(self, *parts: Parts) -> "Architecture":
        return replace(self, parts=self.parts + parts)

    def regular(self, attention: str = "q_proj k_proj v_proj o_proj") -> "Architecture":
        return replace(self, attention=tuple(attention.split()))


def architecture_of(settings: Settings) -> Architecture | None:
    return ARCHITECTURES.get(settings.language.model_type.removesuffix("_text"))


def _norms(*modules: str, **needs: bool) -> Parts:
    return Parts(tuple(f"{module}.weight" for module in modules), needs)


def _biases(modules: Iterable[str], **needs: bool) -> Parts:
    return Parts(tuple(f"{module}.bias" for module in modules), needs)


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

_MISTRAL = Architecture((_TWO_NORMS,))
_BIASED = _MISTRAL.plus(_ATTENTION_BIASES)
_GEMMA = replace(_BIASED, norm_addend=1).regular()
_GEMMA2 = _GEMMA.plus(_norms("pre_feedforward_layernorm", "post_feedforward_layernorm"))
_LLAMA = _BIASED.plus(_biases(_MLP, mlp_bias=True))
_QWEN2 = _MISTRAL.plus(_biases(_QKV))
_QWEN3 = _BIASED.plus(_QK_NORMS)
_QWEN3_NEXT = replace(_QWEN3, gated_queries=True, norm_addend=1).plus(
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
_OLMO2 = Architecture((_norms("post_attention_layernorm", "post_feedforward_layernorm"), _QK_NORMS))
_GPT2 = Architecture(
    (_norms("ln_1", "ln_2"), _biases(("attn.c_attn", "attn.c_proj", *_GPT2_MLP))),
    last_norm="ln_f",
    ends=(Parts(("wpe.weight",)),),
    norm_biases=True,
    mlp_size="n_inner",
    has_kv_heads=False,
)

ARCHITECTURES = {
    "llama": replace(_LLAMA, plain_norms=True).regular(),
    "mistral": replace(_MISTRAL, plain_norms=True).regular(),
    "mixtral": _MISTRAL.regular(),
    "phi3": _MISTRAL.regular("qkv_proj o_proj"),
    "qwen2": _QWEN2.regular(),
    **dict.fromkeys(("qwen3", "qwen3_moe"), _QWEN3.regular()),
    **dict.fromkeys(("granite", "smollm3", "arcee"), _LLAMA),
    **dict.fromkeys(("ministral", "ministral3", "cwm"), _MISTRAL),
    **dict.fromkeys(("qwen2_vl", "qwen2_5_vl"), _QWEN2),
    **dict.fromkeys(("qwen3_vl", "qwen3_vl_moe", "olmoe"), _QWEN3),
    **dict.fromkeys(("dots1", "exaone_moe", "mellum"), _QWEN3),
    **dict.fromkeys(("qwen3_next", "qwen3_5", "qwen3_5_moe"), _QWEN3_NEXT),
    **dict.fromkeys(("granitemoe", "bitnet", "granite_docling", "hunyuan_v1_dense"), _BIASED),
    **dict.fromkeys(("deepseek_v2", "mistral4"), _LATENT),
    **dict.fromkeys(
        ("deepseek_v3", "deepseek_v32", "kimi_k2", "glm4_moe_lite", "glm_moe_dsa"),
        _LATENT.plus(_ROUTER_BIAS),
    ),
    **dict.fromkeys(("glm", "seed_oss", "solar_open"), _GLM),
    **dict.fromkeys(("glm4", "glm4v", "glm_ocr"), _GLM.plus(_GLM_NORMS)),
    **dict.fromkeys(("olmo2", "olmo3", "exaone4", "flex_olmo"), _OLMO2),
    **dict.fromkeys(("cohere", "cohere2"), Architecture((_FIRST_NORM, _ATTENTION_BIASES))),
    **dict.fromkeys(
        ("ernie4_5", "ernie4_5_moe"), _MISTRAL.plus(_biases((*_ATTENTION, *_MLP), use_bias=True))
    ),
    "gpt2": replace(_GPT2, transposed=True),
    "gpt_bigcode": replace(_GPT2, activation=("act", "c_fc")),
    "qwen2_moe": _MISTRAL.plus(_biases(_QKV, qkv_bias=True)).regular(),
    "gemma": _GEMMA,
    "gemma2": _GEMMA2,
    "gemma3": _GEMMA2.plus(_QK_NORMS),
    "glm4_moe": _GLM.plus(_ROUTER_BIAS, replace(_QK_NORMS, needs={"use_qk_norm": True})),
    "glm4v_moe": _GLM.plus(_ROUTER_BIAS),
    "gpt_oss": _BIASED.plus(Parts(("self_attn.sinks", "mlp.router.bias"))),
    "llama4": replace(_BIASED, mlp_size="intermediate_size_mlp"),
    "minimax_m2": _MISTRAL.plus(
        replace(_QK_NORMS, unless={"use_qk_norm": False}),
        Parts(("block_sparse_moe.e_score_correction_bias",), unless={"use_routing_bias": False}),
    ),
    "olmo": Architecture((_ATTENTION_BIASES,), last_norm=None),
    "nemotron": replace(_LLAMA, norm_biases=True, norm_addend=1),
    "phimoe": replace(_BIASED, norm_biases=True),
    "phi": Architecture(
        (_FIRST_NORM, _biases((*_QKV, "self_attn.dense", "mlp.fc1", "mlp.fc2"))),
        last_norm="final_layernorm",
        norm_biases=True,
    ),
    "starcoder2": Architecture(
        (_TWO_NORMS, _biases((*_ATTENTION, *_GPT2_MLP), use_bias=True)),
        norm_biases=True,
        activation=("act", "c_fc"),
    ),
    "stablelm": Architecture(
        (
            _FIRST_NORM,
            _norms("post_attention_layernorm", use_parallel_residual=False),
            _biases(_QKV, use_qkv_bias=True),
        ),
        norm_biases=True,
    ),
    "gpt_neox": Architecture(
        (
            _TWO_NORMS,
            _biases(_NEOX_MLP),
            _biases(("attention.query_key_value", "attention.dense"), attention_bias=True),
        ),
        last_norm="final_layer_norm",
        activation=("act", "dense_h_to_4h"),
        has_kv_heads=False,
        norm_biases=True,
    ),
    "gptj": replace(
        _GPT2,
        parts=(_norms("ln_1"), _biases(("mlp.fc_in", "mlp.fc_out"))),
        ends=(),
        activation=("act", "fc_in"),
    ),
    "bloom": Architecture(
        (_TWO_NORMS, _biases(_FALCON_LINEARS)),
        ends=(Parts(("word_embeddings_layernorm.weight", "word_embeddings_layernorm.bias")),),
        activation=("gelu_impl", "dense_h_to_4h"),
        last_norm="ln_f",
        norm_biases=True,
        has_kv_heads=False,
    ),
    "falcon": Architecture(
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
        activation=("act", "dense_h_to_4h"),
        has_kv_heads=False,
    ),
    "mpt": Architecture(
        (_norms("norm_1", "norm_2"),),
        last_norm="norm_f",
        has_kv_heads=False,
        activation=("act", "up_proj"),
    ),
    "opt": Architecture(
        (
            Parts(("self_attn_layer_norm.weight", "final_layer_norm.weight"), unless=_OPT_NO_GAINS),
            _biases((*_QKV, "self_attn.out_proj", "fc1", "fc2"), enable_bias=True),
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
# Falcon's first releases, which bring their own code and defaults.
ARCHITECTURES["RefinedWebModel"] = replace(ARCHITECTURES["falcon"], parts=())
ARCHITECTURES["openai-gpt"] = replace(ARCHITECTURES["gpt2"], last_norm=None, ends=())
