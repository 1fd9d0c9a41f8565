"""Other names that the same tensors are saved under, by other tools or in other years."""

import re
from collections.abc import Iterable

_MIXTRAL_PARTS = {"gate_proj": "w1", "up_proj": "w3", "down_proj": "w2"}

# Each is patterns with their replacements. Receipts hold the keys, so those never change.
RESPELLINGS: dict[str, tuple[tuple[str, str], ...]] = {
    "without a training wrapper's names": (
        (r"(?<![^.])(_orig_mod|_fsdp_wrapped_module|_checkpoint_wrapped_module|base_layer)\.", ""),
        (r"^(base_model\.model\.|module\.)+", ""),
    ),
    "with the expert's number first": ((r"\.experts\.(\w+_proj)\.(\d+)\.", r".experts.\2.\1."),),
    "with experts under block_sparse_moe": (
        (r"\.mlp\.(gate\.|experts\.|e_score)", r".block_sparse_moe.\1"),
        *((rf"(\.experts\.\d+)\.{old}\.", rf"\1.{new}.") for old, new in _MIXTRAL_PARTS.items()),
    ),
    "with experts under mlp": (
        (r"\.block_sparse_moe\.", ".mlp."),
        *((rf"(\.experts\.\d+)\.{old}\.", rf"\1.{new}.") for new, old in _MIXTRAL_PARTS.items()),
    ),
    "with the language model beside its tower": (
        (r"^model\.language_model\.", "language_model.model."),
        (r"^lm_head\.", "language_model.lm_head."),
        (r"^model\.(?=vision|audio|multi_modal)", ""),
    ),
    "with the language model inside model": (
        (r"^language_model\.model\.", "model.language_model."),
        (r"^language_model\.lm_head\.", "lm_head."),
        (r"^(?=visual|vision|audio|multi_modal)", "model."),
    ),
    "without language_model": (
        (r"^model\.(?:language_model\.)+", "model."),
        (r"^language_model\.", ""),
        (r"^model\.visual\.", "visual."),
    ),
    "with vision_model in the tower": (
        (r"(^|\.)vision_tower\.(?!vision_model\.)", r"\1vision_tower.vision_model."),
    ),
    "with the blocks under model": ((r"^(?=(layers|embed_tokens|norm)\.)", "model."),),
}


def respelled(name: str, respellings: Iterable[str]) -> str:
    """A tensor's name. For a module's, end it with a dot."""
    for respelling in respellings:
        for pattern, replacement in RESPELLINGS[respelling]:
            name = re.sub(pattern, replacement, name)
    return name
