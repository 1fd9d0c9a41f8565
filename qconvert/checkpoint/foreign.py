"""Refuses tensors that look quantized and that no layout claims, and names their kind if it can."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from fnmatch import fnmatchcase

from qconvert.checkpoint.unknown_keys import unknown_methods
from qconvert.errors import DamagedError, InputError
from qconvert.model.names import last_part
from qconvert.plugin.labels import Labels
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.views import View
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.tensors import TensorInfo
from qconvert.support.text import listing

_PLAIN_DTYPES = (*FLOAT_DTYPES, "float64", "complex64")
_OTHER_FP8 = ("float8_e5m2", "float8_e5m2fnuz", "float8_e4m3fnuz")
# Masks, counters and look-up tables: integers that are no weights.
_BOOKKEEPING = re.compile(
    r"(\b|_)(ids?|idxs?|index|indices|mask|(attn|attention)\.bias|extra_state|tid2eid|d2t|t2d)$"
)
# Names that only mean something to a loader that quantizes. A KV cache's `k_scale` is not among
# them, nor a learned gain such as Gemma 3n's `correct_output_scale`.
_QUANTIZATION_PARAMETER = re.compile(
    r"(\b(input|output|act|w\d+)|weight|proj)_(global_)?(scale|zero_point|offset)s?(_inv|_2)?$"
    r"|(_packed|\b(qweight|qzeros|qscale_weight)|(\b|_)g_idx)$|(weight|input|output)_quantizer\."
    r"|\.(absmax|SCB)$|\.quant_state\."
)
# These weigh what a layer gives, and say nothing of its weights.
_OF_ROUTERS = ("e_score_correction_bias", "per_expert_scale")
# Whatever is refused is refused without this table, which only gives it a name.
_KINDS = {
    "q_weight": "EXL2",
    "trellis": "EXL3",
    "pre_quant_scale": "ModelOpt's AWQ or SmoothQuant",
    "W_q": "HQQ",
    "codebooks": "AQLM",
    "B_24": "2:4 sparse",
    "weight_bitmask": "sparse",
}


def refuse_unclaimed(
    tensors: Mapping[str, TensorInfo], labels: Labels, format: ModelFormat
) -> None:
    """`tensors` are those that no layer owns, and that would be copied as they are."""
    unclaimed = {
        name: info
        for name, info in tensors.items()
        if _looks_quantized(name, info, tensors) and not _is_declared(name, format)
    }
    if unclaimed:
        name, info = max(unclaimed.items(), key=lambda item: item[1].nbytes)
        kind = _kind_of(tensors, labels)
        others = f" and {len(unclaimed) - 1:,} more look" if len(unclaimed) > 1 else " looks"
        raise InputError(
            f"{name} ({info}){others} quantized{f', as {kind},' if kind else ''} in a way that "
            "qconvert does not convert. `qconvert formats` lists what it does."
        )


def refuse_strays(
    tensors: Mapping[str, TensorInfo],
    layers: Collection[str],
    views: Mapping[str, View],
    format: ModelFormat,
) -> None:
    """Refuses a tensor within a quantized layer or stack of experts that is no part of its layout.

    The source's loader may decode the weights with it. `tensors` are those that no layer owns.
    """
    stacks = {
        _holder_of(view.tensor)
        for name, view in views.items()
        if view.index is not None and name.rpartition(".")[0] in layers
    }
    for name, info in tensors.items():
        part = last_part(name)
        if name in views or part in _OF_ROUTERS or _is_declared(name, format):
            continue
        parent = name
        while parent := parent.rpartition(".")[0]:
            # A layer may hold whole modules, such as a norm or an adapter's two matrices.
            if parent in stacks or (parent in layers and part not in ("weight", "bias")):
                raise InputError(
                    f"{name} ({info}) lies within the quantized {parent}, and {format.name} has no "
                    "such tensor. It may be part of how the weights are decoded, so qconvert does "
                    "not convert them. Use a checkpoint that was quantized without it."
                )


def _holder_of(stack: str) -> str:
    """`mlp.experts` for `mlp.experts.down_proj_blocks`, and for `mlp.experts.down_proj.weight`."""
    return stack.rsplit("_proj", 1)[0].rpartition(".")[0]


def _is_declared(name: str, format: ModelFormat) -> bool:
    is_carried = any(fnmatchcase(name, glob) for glob in format.carried_tensors)
    return is_carried or last_part(name) in format.layout.leftover_tensors


@contextmanager
def naming_foreign_kinds(tensors: Mapping[str, TensorInfo], labels: Labels) -> Iterator[None]:
    """Tensors that fit no layout are not damaged if they are plainly of another kind."""
    try:
        yield
    except DamagedError as error:
        if error.code == "bad-tensor" and (kind := _kind_of(tensors, labels)):
            raise InputError(
                f"these are {kind} weights, which qconvert does not convert. "
                "`qconvert formats` lists what it does."
            ) from None
        raise


def _looks_quantized(name: str, info: TensorInfo, tensors: Mapping[str, TensorInfo]) -> bool:
    if _QUANTIZATION_PARAMETER.search(name) or last_part(name) in _KINDS:
        return True
    if info.dtype in _PLAIN_DTYPES:
        return False
    module = name.rpartition(".")[0]
    scales = (f"{name}_scale", f"{name}_scales", f"{module}.scale", f"{module}.scales")
    if "weight" in last_part(name) or (len(info.shape) > 1 and any(n in tensors for n in scales)):
        return True
    # Counters and indices come as scalars, or as vectors of wide integers.
    is_table = info.dtype in ("bool", "int64") or (info.dtype == "int32" and len(info.shape) == 1)
    return bool(info.shape) and not (is_table or _BOOKKEEPING.search(name))


def _kind_of(tensors: Mapping[str, TensorInfo], labels: Labels) -> str | None:
    method, kind = listing(unknown_methods(labels), "and"), _kind_by_tensors(tensors)
    return f"{kind} ({method})" if kind and method and method != kind.lower() else kind or method


def _kind_by_tensors(tensors: Mapping[str, TensorInfo]) -> str | None:
    parts = {last_part(name) for name in tensors}
    for part, kind in _KINDS.items():
        if part in parts:
            return kind
    for name, (dtype, shape) in tensors.items():
        part = last_part(name)
        if dtype == "uint8" and part.endswith("blocks"):
            return "MXFP4"
        if part == "weight" and len(shape) == 2 and dtype in _OTHER_FP8:
            return dtype
    return None
