"""The tensors that transformers builds for a config, with their shapes."""

from qconvert.plugin import (
    LINEAR,
    SLIDING,
    Settings,
    architecture_of,
    full_attention_sizes,
    names_in,
)

Shapes = dict[str, tuple[int, ...]]
EXPERT = "{expert}"  # In a name, it stands for each expert's number.
_NUMBERED_PARTS = ("mixtral", "minimax_m2")


def outer_shapes(settings: Settings) -> Shapes:
    hidden, rows = settings["hidden_size"], settings["vocab_size"]
    shapes: Shapes = {"model.embed_tokens.weight": (rows, hidden)}
    if width := settings.declares("attention_k_eq_v") and settings["hidden_size_per_layer_input"]:
        whole = width * settings["num_hidden_layers"]
        shapes["model.embed_tokens_per_layer.weight"] = rows, whole
        shapes["model.per_layer_model_projection.weight"] = whole, hidden
        shapes["model.per_layer_projection_norm.weight"] = (width,)
    return shapes | {"model.norm.weight": (hidden,), "lm_head.weight": (rows, hidden)}


def expert_count(settings: Settings) -> int:
    name = next(filter(settings.declares, ("num_experts", "num_local_experts")), None)
    return (settings[name] or 0) if name else 0


def block_shapes(settings: Settings, block: int) -> Shapes:
    """Without `model.layers.N.`."""
    if settings.model_type == "gemma4_text":
        return _gemma_4(settings, block)
    architecture = architecture_of(settings)
    assert architecture
    hidden, head = settings["hidden_size"], settings.head_dim or 0
    if settings.declares("linear_num_key_heads") and settings["layer_types"][block] == LINEAR:
        shapes = _linear_attention(settings)
    else:
        keys = settings["num_key_value_heads"] or settings["num_attention_heads"]
        shapes = _attention(settings, head, keys, architecture.gated_queries)
    shapes |= _feed_forward(settings, block)

    for name in names_in(architecture.parts, settings):
        module, _, part = name.rpartition(".")
        weight = shapes.get(f"{module}.weight")
        if part.endswith("bias") and weight:
            shapes[name] = weight[:1]
        elif name.endswith("layernorm.weight"):
            shapes[name] = (hidden,)
        elif projection := module.endswith("_norm") and shapes.get(
            name.replace("_norm.", "_proj.")
        ):
            shapes[name] = projection[:1] if settings.model_type == "minimax_m2" else (head,)
    return shapes


def unused_in(settings: Settings, block: int) -> tuple[str, ...]:
    """A Gemma 4 block that takes another's keys and values may be saved with its own even so."""
    if not settings.declares("num_kv_shared_layers"):
        return ()
    is_shared = block >= settings["num_hidden_layers"] - (settings["num_kv_shared_layers"] or 0)
    return tuple(f"self_attn.{m}.weight" for m in ("k_proj", "v_proj", "k_norm") if is_shared)


def _attention(settings: Settings, head: int, kv_heads: int, gated: bool = False) -> Shapes:
    hidden, heads = settings["hidden_size"], settings["num_attention_heads"]
    outputs = {"q_proj": heads * head * (1 + gated)}
    outputs |= dict.fromkeys(("k_proj", "v_proj"), kv_heads * head)
    if settings.model_type == "phi3":
        outputs = {"qkv_proj": sum(outputs.values())}
    shapes: Shapes = {f"self_attn.{name}.weight": (n, hidden) for name, n in outputs.items()}
    if settings.model_type == "gpt_oss":
        shapes["self_attn.sinks"] = (heads,)
    return shapes | {"self_attn.o_proj.weight": (hidden, heads * head)}


def _linear_attention(settings: Settings) -> Shapes:
    hidden, heads = settings["hidden_size"], settings["linear_num_value_heads"]
    values = heads * settings["linear_value_head_dim"]
    mixed = 2 * settings["linear_num_key_heads"] * settings["linear_key_head_dim"] + values
    outputs = {"qkv": mixed, "z": values, "b": heads, "a": heads}
    if settings.model_type == "qwen3_next":
        outputs = {"qkvz": mixed + values, "ba": 2 * heads}
    shapes: Shapes = {f"in_proj_{name}.weight": (n, hidden) for name, n in outputs.items()}
    shapes |= {"conv1d.weight": (mixed, 1, settings["linear_conv_kernel_dim"])}
    shapes |= {"A_log": (heads,), "dt_bias": (heads,)}
    shapes |= {"norm.weight": (values // heads,), "out_proj.weight": (hidden, values)}
    return {f"linear_attn.{name}": shape for name, shape in shapes.items()}


def _mlp(
    prefix: str, hidden: int, width: int, parts: str = "gate_proj up_proj down_proj"
) -> Shapes:
    gate, up, down = (f"{prefix}.{part}.weight" for part in parts.split())
    return {gate: (width, hidden), up: (width, hidden), down: (hidden, width)}


def _feed_forward(settings: Settings, block: int) -> Shapes:
    hidden, experts, kind = settings["hidden_size"], expert_count(settings), settings.model_type
    if kind == "phi3":
        width = settings["intermediate_size"]
        return {
            "mlp.gate_up_proj.weight": (2 * width, hidden),
            "mlp.down_proj.weight": (hidden, width),
        }
    if not experts or (kind == "glm4_moe" and block < (settings["first_k_dense_replace"] or 0)):
        return _mlp("mlp", hidden, settings["intermediate_size"])

    has_own_width = settings.declares("moe_intermediate_size")
    width = settings["moe_intermediate_size" if has_own_width else "intermediate_size"]
    if kind in _NUMBERED_PARTS:
        shapes = _mlp(f"block_sparse_moe.experts.{EXPERT}", hidden, width, "w1 w3 w2")
        if kind == "minimax_m2":
            shapes["block_sparse_moe.e_score_correction_bias"] = (experts,)
        return shapes | {"block_sparse_moe.gate.weight": (experts, hidden)}
    shapes = _mlp(f"mlp.experts.{EXPERT}", hidden, width)
    if kind == "gpt_oss":
        shapes |= {name.replace(".weight", ".bias"): shape[:1] for name, shape in shapes.items()}
        return shapes | {"mlp.router.weight": (experts, hidden)}
    if kind == "glm4_moe":
        shapes |= _mlp("mlp.shared_experts", hidden, width * settings["n_shared_experts"])
    if settings.declares("shared_expert_intermediate_size"):
        shapes |= _mlp("mlp.shared_expert", hidden, settings["shared_expert_intermediate_size"])
        shapes["mlp.shared_expert_gate.weight"] = 1, hidden
    return shapes | {"mlp.gate.weight": (experts, hidden)}


def _gemma_4(settings: Settings, block: int) -> Shapes:
    hidden, slides = settings["hidden_size"], settings["layer_types"][block] == SLIDING
    usual = settings["head_dim"], settings["num_key_value_heads"]
    head, kv_heads = usual if slides else full_attention_sizes(settings)
    shapes = _attention(settings, head, kv_heads)
    if settings["attention_k_eq_v"] and not slides:
        del shapes["self_attn.v_proj.weight"]
    is_wide = bool(settings["use_double_wide_mlp"] and unused_in(settings, block))
    shapes |= _mlp("mlp", hidden, settings["intermediate_size"] * (1 + is_wide))
    shapes |= {f"self_attn.{part}_norm.weight": (head,) for part in "qk"} | {"layer_scalar": (1,)}
    places = ("input", "post_attention", "pre_feedforward", "post_feedforward")
    norms = [f"{place}_layernorm" for place in places]
    if settings["enable_moe_block"]:
        experts = expert_count(settings)
        shapes |= _mlp(f"experts.{EXPERT}", hidden, settings["moe_intermediate_size"])
        shapes |= {"router.proj.weight": (experts, hidden), "router.scale": (hidden,)}
        shapes["router.per_expert_scale"] = (experts,)
        norms += (f"{norms[2]}_2", f"{norms[3]}_1", f"{norms[3]}_2")
    if width := settings["hidden_size_per_layer_input"]:
        shapes["per_layer_input_gate.weight"] = width, hidden
        shapes["per_layer_projection.weight"] = hidden, width
        norms.append("post_per_layer_input_norm")
    return shapes | {f"{norm}.weight": (hidden,) for norm in norms}
