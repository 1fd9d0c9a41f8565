"""A vision tower as the mmproj file that llama.cpp loads beside a model."""

import json
import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from qconvert.plugin import (
    FLOAT_DTYPES,
    Array,
    Json,
    Mismatch,
    Original,
    Settings,
    Sidecar,
    TensorInfo,
    as_dict,
    cast,
    listing,
    shown,
)
from qconvert.plugin.container import Field, Fields

from .keys import as_field, positive
from .types import DENSE

BLOCK = "{block}"
_NUMBER = re.compile(r"(?<=\.)\d+(?=\.)")
_WRAPPING = re.compile(r"^model\.|vision_model\.")
_WIDE = re.compile(
    r"patch_embd|position_embd|input_projection"
)  # No matmul reads these as they are.
_GELU = "gelu_pytorch_tanh"


def _as_patches(matrix: Array) -> Array:
    side = math.isqrt(matrix.shape[-1] // 3)
    return matrix.reshape(len(matrix), side, side, 3).transpose(0, 3, 1, 2)


# What llama.cpp's converter does to a tensor. towers.json says where each applies.
CHANGES: dict[str, Callable[[Array], Array]] = {
    "none": np.atleast_1d,
    "plus 1": lambda values: values.astype(np.float32) + 1,
    "first frame": lambda kernel: kernel[:, :, 0],
    "second frame": lambda kernel: kernel[:, :, 1],
    "as patches": _as_patches,
}


def _require(tower: Settings, **built_in: object) -> None:
    for name, value in built_in.items():
        if (found := tower.rope.get(name, tower.get(name))) not in (None, value):
            raise Mismatch(f"its tower's {name} is {shown(found)}, and llama.cpp's {shown(value)}")


def _gemma_3(tower: Settings, whole: Settings) -> Json:
    _require(tower, hidden_act=_GELU, num_channels=3)
    side = positive(tower, "image_size") // positive(tower, "patch_size")
    return {
        "projector_type": "gemma3",
        "vision.image_size": tower["image_size"],
        "vision.attention.layer_norm_epsilon": positive(tower, "layer_norm_eps"),
        "vision.projector.scale_factor": side // math.isqrt(positive(whole, "mm_tokens_per_image")),
    }


def _gemma_4(tower: Settings, whole: Settings) -> Json:
    heads = positive(tower, "num_attention_heads")
    _require(tower, hidden_activation=_GELU, pooling_kernel_size=3, rope_theta=100)
    _require(tower, num_key_value_heads=heads, head_dim=positive(tower, "hidden_size") // heads)
    return {
        "vision.projector_type": "gemma4v",
        "vision.image_size": 224,  # It must be there, and is not used.
        "vision.attention.layer_norm_epsilon": positive(tower, "rms_norm_eps"),
    }


def _qwen3_5(tower: Settings, whole: Settings) -> Json:
    _require(tower, hidden_act=_GELU, in_channels=3, rope_theta=10_000)
    _require(tower, spatial_merge_size=2, temporal_patch_size=2, deepstack_visual_indexes=[])
    side = math.isqrt(positive(tower, "num_position_embeddings"))
    return {
        "projector_type": "qwen3vl_merger",
        "vision.image_size": side * positive(tower, "patch_size"),
        "vision.attention.layer_norm_epsilon": 1e-6,
        "vision.spatial_merge_size": 2,
    }


# By the whole model's type: that of its tower, and the keys that only it has.
TOWERS = {
    "gemma3": ("siglip_vision_model", _gemma_3),
    "gemma4": ("gemma4_vision", _gemma_4),
    **dict.fromkeys(("qwen3_5", "qwen3_5_moe"), ("qwen3_5_vision", _qwen3_5)),
}


@cache
def _traced() -> Any:
    """scripts/survey/of_llama_cpp.py writes the table, by tracing llama.cpp's converter."""
    return json.loads(Path(__file__).with_name("towers.json").read_text(encoding="utf-8"))


def pattern_of(name: str) -> tuple[str, str]:
    """A tensor's name without its block's number, and that number."""
    name = _WRAPPING.sub("", name)
    return _NUMBER.sub(BLOCK, name, 1), next(iter(_NUMBER.findall(name)), "")


def tower_keys(original: Original) -> dict[str, Field]:
    whole = original.model.resolved
    if whole.model_type not in TOWERS:
        raise Mismatch(f"only the towers of {listing(TOWERS, 'and')} are mapped")
    kind, own_keys = TOWERS[whole.model_type]
    tower = Settings.of(as_dict(original.model.config.get("vision_config")) | {"model_type": kind})
    keys = {
        "has_vision_encoder": True,
        "use_gelu": True,
        "vision.projection_dim": positive(whole.language, "hidden_size"),
        "vision.patch_size": positive(tower, "patch_size"),
        "vision.embedding_length": positive(tower, "hidden_size"),
        "vision.feed_forward_length": positive(tower, "intermediate_size"),
        "vision.block_count": positive(tower, "num_hidden_layers"),
        "vision.attention.head_count": positive(tower, "num_attention_heads"),
    } | own_keys(tower, whole)
    return {f"clip.{key}": as_field(key, value) for key, value in keys.items()} | _colours(original)


def _colours(original: Original) -> dict[str, Field]:
    """What each pixel is normalized with."""
    stated: Json = {}
    for file in ("preprocessor_config.json", "processor_config.json"):
        with suppress(ValueError, RecursionError):
            document = as_dict(json.loads(original.document(file)))
            stated |= document | as_dict(document.get("image_processor"))
    if stated.get("do_normalize") is False:
        stated |= {"image_mean": [0] * 3, "image_std": [1] * 3}
    fields: dict[str, Field] = {}
    for key in ("image_mean", "image_std"):
        values = stated.get(key)
        if not (
            isinstance(values, list) and [type(v) in (int, float) for v in values] == [True] * 3
        ):
            raise Mismatch(f"no preprocessor_config.json gives three numbers as its {key}")
        fields[f"clip.vision.{key}"] = np.array(values, np.float32)
    return fields


def projector(original: Original, names: Sequence[str], model_header: Fields) -> Sidecar:
    """`names` are the tower's tensors. Raises Mismatch."""
    keys = tower_keys(original)
    table = _traced()[TOWERS[original.model.resolved.model_type][0]]
    tensors, origins = {}, {}
    for name in names:
        (pattern, block), (dtype, shape) = pattern_of(name), original.model.tensors[name]
        if pattern not in table or dtype not in FLOAT_DTYPES:
            raise Mismatch(f"{name} has no known place in it")
        for stored, change in table[pattern].items():
            try:
                new_shape = CHANGES[change](np.broadcast_to(np.False_, shape)).shape
            except (ValueError, IndexError):
                raise Mismatch(f"{name} is {list(shape)}, which llama.cpp cannot take") from None
            stored = stored.replace(BLOCK, block)
            is_wide = len(new_shape) != 2 or _WIDE.search(stored)
            tensors[stored] = TensorInfo("float32" if is_wide else dtype, new_shape)
            origins[stored] = name, CHANGES[change]
    for number in range(int(np.asarray(keys["clip.vision.block_count"]))):
        if f"v.blk.{number}.ffn_down.weight" not in tensors:
            raise Mismatch(f"block {number} of its tower is missing")

    def read(stored: str) -> Array:
        name, change = origins[stored]
        return cast(np.ascontiguousarray(change(original.read(name))), tensors[stored].dtype)

    header: dict[str, Field] = {"general.architecture": "clip", "general.type": "mmproj"}
    header |= {
        k: v for k, v in model_header.items() if k.startswith(("general.name", "general.lic"))
    }
    header["general.file_type"] = np.uint32(DENSE[tensors["v.blk.0.ffn_down.weight"].dtype][1])
    return Sidecar(header | keys, tensors, read, names)
