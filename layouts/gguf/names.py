"""Views between a model's tensors under transformers' names and under llama.cpp's."""

import re
from collections.abc import Iterator

import numpy as np

from qconvert.plugin import Infos, Mismatch, Settings, TensorInfo, View

from .families import family_of
from .nvfp4 import GLOBAL_SCALE, Nvfp4
from .orders import JOINED, split_by_kind
from .places import Place, places
from .reordered import HEAD_ORDER
from .shapes import expert_count
from .types import BY_DTYPE, weights_in

_JOINED_INTO = {part: whole for whole, parts in JOINED.items() for part in parts}
_SCALED = re.compile(r"blk\.\d+\.(attn_|ssm_|ffn_(?!gate_inp|gate_up))")


def _in_weights(info: TensorInfo) -> tuple[int, ...]:
    return *info.shape[:-1], *(length * weights_in(info.dtype) for length in info.shape[-1:])


def _require_shape(name: str, info: TensorInfo, shape: tuple[int, ...]) -> None:
    if (found := _in_weights(info)) != shape:
        raise Mismatch(f"{name} is {list(found)}, where its settings give {list(shape)}")


def _stored_shape(place: Place, shape: tuple[int, ...], experts: int) -> tuple[int, ...]:
    if place.is_squeezed:
        shape = tuple(length for length in shape if length != 1)
    return shape if place.expert is None else (experts, *shape)


def _view(place: Place, stored: TensorInfo) -> View:
    info = TensorInfo(stored.dtype, (*place.shape[:-1], stored.shape[-1]))
    return View(
        place.stored,
        stored,
        info,
        place.expert,
        rows=place.rows,
        columns=place.columns,
        value_map=place.value_map,
    )


def _splits_blocks(place: Place, dtype: str) -> bool:
    """Whether some block of weights lies in two of the heads that change places."""
    if place.columns is None:
        return False
    return place.shape[-1] // len(place.columns) % weights_in(dtype) > 0


def _scale_view(place: Place, dtype: str, settings: Settings) -> tuple[str, View] | None:
    """Where NVFP4's global scale would be. A stack has one for each expert."""
    if not isinstance(BY_DTYPE.get(dtype), Nvfp4):
        return None
    logical, stored = (
        n.removesuffix("weight") + GLOBAL_SCALE for n in (place.logical, place.stored)
    )
    one = TensorInfo("float32", (1,))
    if place.expert is None:
        return logical, View(stored, one, one)
    stack = TensorInfo("float32", (expert_count(settings),))
    return logical, View(stored, stack, one, place.expert)


def _require_applied(scale: str, place: Place, settings: Settings, tensors: Infos) -> None:
    """llama.cpp would scale a bias too, and Gemma 4's router has the experts' scale."""
    family = family_of(settings)
    is_hindered = f"{scale.removesuffix(GLOBAL_SCALE)}bias" in tensors
    is_hindered |= place.expert is not None and family.architecture == "gemma4"
    if is_hindered or not (family.global_scales and _SCALED.match(place.stored)):
        raise Mismatch(
            f"{scale} is a global scale of NVFP4, which llama.cpp's {family.architecture} does not "
            "apply there. --scheme q8_0 with --allow-lossy does without"
        )


def _out_of_joined(place: Place, stored: Infos) -> tuple[Place, tuple[int, ...]]:
    """The place within a tensor that joins this one to another, and the shape that it must have."""
    block, _, name = place.stored.removesuffix(".weight").rpartition(".")
    whole = _JOINED_INTO.get(f"{name}.weight")
    info = stored.get(f"{block}.{whole}")
    if whole is None or info is None or len(info.shape) < 2 or info.shape[-2] <= place.shape[0]:
        raise Mismatch(f"{place.stored} is missing")
    rows, all_rows = np.arange(place.shape[0]) if place.rows is None else place.rows, info.shape[-2]
    first = 0 if JOINED[whole][0] == f"{name}.weight" else all_rows - len(rows)
    return place._replace(stored=f"{block}.{whole}", rows=first + rows), (all_rows, place.shape[1])


def _from_two(place: Place, stored: Infos, settings: Settings) -> View:
    """Qwen3-Next's `in_proj_qkvz`, which the converter stores as q, k and v, and then z."""
    first, second = (place.stored.replace("ssm_in", name) for name in ("attn_qkv", "attn_gate"))
    if not stored.keys() >= {first, second}:
        raise Mismatch(f"{place.stored} is missing")
    values = settings["linear_num_value_heads"] * settings["linear_value_head_dim"]
    _require_shape(first, stored[first], (place.shape[0] - values, place.shape[1]))
    _require_shape(second, stored[second], (values, place.shape[1]))
    if stored[first].dtype != stored[second].dtype:
        raise Mismatch(
            f"{first} is {stored[first]} and {second} is {stored[second]}, but they are one layer "
            "in transformers. Get a file that has one type for both, such as Q8_0"
        )
    whole = TensorInfo(stored[first].dtype, (place.shape[0], stored[first].shape[1]))
    return View(first, whole, whole, rows=split_by_kind(settings), followed_by=second)


def _read_views(place: Place, stored: Infos, settings: Settings) -> Iterator[tuple[str, View]]:
    shape = place.shape
    if place.stored not in stored and place.stored.endswith("ssm_in.weight"):
        yield place.logical, _from_two(place, stored, settings)
        return
    if place.stored not in stored:
        place, shape = _out_of_joined(place, stored)
    info = stored[place.stored]
    experts = 0 if place.expert is None else expert_count(settings)
    # Writers differ on keeping axes of length 1.
    if 1 not in shape or _in_weights(info) not in (shape, tuple(n for n in shape if n != 1)):
        _require_shape(place.stored, info, _stored_shape(place, shape, experts))
    if len(place.shape) != 2 and info.dtype != "float32":
        raise Mismatch(f"{place.stored} is {info.dtype}, where llama.cpp needs float32")
    if place.columns is not None and _splits_blocks(place, info.dtype):
        order = TensorInfo("int32", place.columns.shape)
        name = place.logical.removesuffix("weight") + HEAD_ORDER
        yield name, View(place.stored, order, order, value=place.columns.astype(np.int32))
        place = place._replace(columns=None)
    yield place.logical, _view(place, info)
    scale = _scale_view(place, info.dtype, settings)
    if scale and (tensor := scale[1].tensor) in stored:
        _require_applied(tensor, place, settings, stored)
        if stored[tensor] != scale[1].stored:
            raise Mismatch(f"{tensor} is {stored[tensor]}, where {scale[1].stored} was expected")
        yield scale


def reading(settings: Settings, stored: Infos) -> dict[str, View]:
    """`stored` are all of a file's tensors but those that stand for settings."""
    views: dict[str, View] = {}
    for place in places(settings):
        if place.stored in stored or not place.is_optional:
            views.update(_read_views(place, stored, settings))
    taken: dict[str, int] = {}
    for view in (view for view in views.values() if view.value is None):
        taken[view.tensor] = taken.get(view.tensor, 0) + view.info.nbytes
        if view.followed_by:
            taken |= {name: stored[name].nbytes for name in (view.tensor, view.followed_by)}
    for name, info in stored.items():
        if taken.get(name) != info.nbytes:
            raise Mismatch(f"{name} has no place in a {settings['model_type']} model")
    return views


def writing(settings: Settings, logical: Infos) -> dict[str, View]:
    views: dict[str, View] = {}
    stacks: dict[str, tuple[TensorInfo, bool]] = {}
    experts, missing = expert_count(settings), []
    for place in places(settings):
        name = place.logical
        if (info := logical.get(name)) is None:
            is_needed = name == "lm_head.weight" and not settings.ties_head
            missing += [name] * (is_needed or not place.is_optional)
            continue
        _require_shape(name, info, place.shape)
        if _splits_blocks(place, info.dtype):
            raise Mismatch(f"{name} has heads that are no whole blocks, and llama.cpp moves them")
        info = TensorInfo(info.dtype, _stored_shape(place, info.shape, experts))
        views[name] = _view(place, info)
        scale = _scale_view(place, info.dtype, settings)
        if has_scale := bool(scale and scale[0] in logical):
            assert scale
            _require_applied(scale[0], place, settings, logical)
            views[scale[0]] = scale[1]
        if stacks.setdefault(place.stored, (info, has_scale)) != (info, has_scale):
            raise Mismatch(f"{name} is unlike the other experts, which share its stack")
    for name in logical:
        if name not in views:
            raise Mismatch(f"{name} has no place in llama.cpp's {family_of(settings).architecture}")
    if missing:
        raise Mismatch(f"{missing[0]} is missing")
    return views
