"""The order of q's and k's rows in Mistral's own layout.

vLLM is the engine that loads quantized models in it. Its loader takes a tensor named `wq.weight` or
`wk.weight` to have RoPE's pairs side by side, and moves them half a head apart. It takes packed
tensors, which have other names, as they are. So a layer that changes between the two kinds of name
must change its order too, and these views show every layer in the order that vLLM computes with.
"""

import re
from collections.abc import Mapping

import numpy as np

from qconvert.plugin.views import View
from qconvert.support.json_values import Json
from qconvert.support.tensors import TensorInfo

_REORDERED = re.compile(r"layers\.\d+\.attention\.w[qk]\.weight")


def rotary_views(tensors: Mapping[str, TensorInfo], params: Json) -> dict[str, View]:
    """The same for reading and for writing. Models with experts have other loaders."""
    hidden, heads, head_size = (params.get(key) for key in ("dim", "n_heads", "head_dim"))
    if head_size is None and type(hidden) is int and type(heads) is int and heads > 0:
        head_size = hidden // heads
    if params.get("moe") or type(head_size) is not int or head_size < 2 or head_size % 2:
        return {}
    views = {}
    for name, info in tensors.items():
        is_matrix = _REORDERED.fullmatch(name) and info.shape[1:] == (hidden,)
        if is_matrix and info.shape[0] % head_size == 0:
            pairs = np.arange(info.shape[0]).reshape(-1, head_size // 2, 2)
            views[name] = View(name, info, info, rows=pairs.swapaxes(1, 2).ravel())
    return views
