"""The KV cache's scales under each writer's names. Logically they are `self_attn.k_scale` [1]."""

import math
import re
from collections.abc import Mapping

from qconvert.plugin import Model, TensorInfo, View, is_cache_scale

_ENDINGS = ("k_scale", "v_scale", "output_scale")
_LOGICAL = re.compile(r"(.+)\.([kv])_scale")


def cache_views_for_reading(stored: Mapping[str, TensorInfo], ending: str) -> dict[str, View]:
    """`ending` matches what follows the attention's name, and captures "k", "v" or "kv"."""
    pattern = re.compile(rf"(.+)\.{ending}")
    views: dict[str, View] = {}
    for tensor in [tensor for tensor in stored if tensor.endswith(_ENDINGS)]:
        info = stored[tensor]
        if math.prod(info.shape) == 1 and (match := pattern.fullmatch(tensor)):
            view = View(tensor, info, info._replace(shape=(1,)))
            views |= {f"{match[1]}.{part}_scale": view for part in match[2]}
    return views


def cache_views_for_writing(
    logical: Mapping[str, TensorInfo], *, under_projections: bool = False
) -> dict[str, View]:
    """As tensors with no axes, and perhaps as `self_attn.k_proj.k_scale`."""
    views = {}
    for name, info in logical.items():
        if info.shape == (1,) and (match := _LOGICAL.fullmatch(name)):
            projection = f"{match[1]}.{match[2]}_proj"
            is_moved = under_projections and f"{projection}.weight" in logical
            tensor = f"{projection}.{match[2]}_scale" if is_moved else name
            views[name] = View(tensor, info._replace(shape=()), info)
    return views


def widened_cache_scales(model: Model) -> dict[str, str]:
    """For `Needs.dtypes`, where a format's loaders take them as float32."""
    return dict.fromkeys(filter(is_cache_scale, model.tensors), "float32")
