"""Views between a model's tensors as transformers has them and as mlx-lm saves them."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from qconvert.plugin import (
    FLOAT_DTYPES,
    Contents,
    Files,
    Infos,
    Json,
    TensorInfo,
    ValueMap,
    View,
    cast,
    is_tower,
)

from .. import text_model
from . import experts, wrappers

PLUS_1 = ValueMap(addend=1)
_PREFIXES = re.compile(r"^(model\.language_model\.|language_model\.(model\.)?)")
_CONVOLUTION = ".linear_attn.conv1d.weight"
_LINEAR_ATTENTION = ("qwen3_next", *wrappers.ONLY_WRAPPED)


def is_shifted_norm(name: str) -> bool:
    """In the families with linear attention, mlx-lm adds 1 to these once and for all."""
    return name.endswith("norm.weight") and not name.endswith(".linear_attn.norm.weight")


def reading(files: Files) -> Contents:
    is_mlx = "quantization" in files.config or files.header.get("format") == "mlx"
    config = wrappers.unwrapped(files.config) if is_mlx else files.config
    if config is files.config and not (is_mlx and config.get("model_type") in _LINEAR_ATTENTION):
        return Contents(experts.experts_within(files.tensors, config))

    towers = {name: text_model.tower_of(name) for name in files.tensors if is_tower(name)}
    stored = {_plain(name): name for name in files.tensors if name not in towers}
    infos = {name: files.tensors[stored[name]] for name in stored}
    if len(stored) + len(towers) < len(files.tensors):  # Then the second of each is a stray.
        return Contents({})
    views = experts.experts_within(infos, config)
    stacks = {view.tensor for view in views.values()}
    views |= {name: View(name, info, info) for name, info in infos.items() if name not in stacks}
    views = {name: replace(view, tensor=stored[view.tensor]) for name, view in views.items()}
    if config.get("model_type") in _LINEAR_ATTENTION:
        views |= dict(_unsanitized(views, files))
    return Contents(views, constants=towers.keys(), losses=text_model.losses_of(towers.values()))


def _plain(name: str) -> str:
    return _PREFIXES.sub(lambda prefix: "model." * (prefix[0] != wrappers.PREFIX), name)


def _unsanitized(views: dict[str, View], files: Files) -> Iterator[tuple[str, View]]:
    """The shape of the convolutions shows whether mlx-lm has changed them and the norms."""
    turned = {
        n: v for n, v in views.items() if n.endswith(_CONVOLUTION) and v.info.shape[2:] == (1,)
    }
    for name, view in turned.items():
        yield name, replace(view, info=_swapped(view.info))
    for name, view in views.items() if turned else ():
        if is_shifted_norm(name) and view.info.dtype in FLOAT_DTYPES:
            values = PLUS_1.logical(files.read(view.tensor))
            fits = np.array_equal(cast(values, view.info.dtype).astype(np.float32), values)
            info = view.info if fits else view.info._replace(dtype="float32")
            yield name, replace(view, info=info, value_map=PLUS_1)


def _swapped(convolution: TensorInfo) -> TensorInfo:
    """One of the two axes has length 1, so the bytes are the same."""
    channels, *rest = convolution.shape
    return TensorInfo(convolution.dtype, (channels, *reversed(rest)))


def shifts_norms(config: Json) -> bool:
    """mlx-lm does it while loading Qwen3.5, but for Qwen3-Next only if the experts are dense."""
    return config.get("model_type") == "qwen3_next"


def writing(tensors: Infos, config: Json) -> dict[str, View]:
    views = experts.stacks_of(tensors, config)
    for name, info in tensors.items() if shifts_norms(config) else ():
        if name.endswith(_CONVOLUTION):
            views[name] = View(name, _swapped(info), info)
        elif is_shifted_norm(name):
            views[name] = View(name, info, info, value_map=PLUS_1)
    return views
