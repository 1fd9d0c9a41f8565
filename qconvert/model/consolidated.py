"""Engines rename the parts of Mistral's own layout before they match them with a config."""

_ROOTS = {"layers": "model.layers", "tok_embeddings": "model.embed_tokens", "output": "lm_head"}
_PARTS = {
    "attention": "self_attn",
    **{f"w{letter}": f"{letter}_proj" for letter in "qkvo"},
    "feed_forward": "mlp",
    "w1": "gate_proj",
    "w2": "down_proj",
    "w3": "up_proj",
}


def usual_name(name: str) -> str:
    """`model.layers.0.self_attn.q_proj` for `layers.0.attention.wq`."""
    root, *parts = name.split(".")
    if root not in _ROOTS:
        return name
    return ".".join((_ROOTS[root], *(_PARTS.get(part, part) for part in parts)))
