"""Names the kinds of model that qconvert does not convert."""

from collections.abc import Mapping

from qconvert.model.names import last_part
from qconvert.plugin.labels import Labels
from qconvert.support.tensors import TensorInfo

_BY_TENSOR_NAME = {
    "q_weight": "EXL2",
    "trellis": "EXL3",
    "absmax": "bitsandbytes",
    "SCB": "bitsandbytes",
    "weight_global_scale": "NVFP4",
    "weight_scale_2": "NVFP4",
    "W_q": "HQQ",
    "codebooks": "AQLM",
    "B_24": "2:4 sparse",
    "weight_bitmask": "sparse",
}


def foreign_kind(tensors: Mapping[str, TensorInfo], labels: Labels) -> str | None:
    """What a model is, if that is a known and unsupported kind."""
    if labels.get("rotation"):  # Its loader transforms activations, for which no other has a key.
        return "rotated"
    if labels.get("activation"):
        return "activation-quantized"
    parts = {last_part(name) for name in tensors}
    for part, kind in _BY_TENSOR_NAME.items():
        if part in parts:
            return kind
    for name, (dtype, shape) in tensors.items():
        part = last_part(name)
        if dtype == "uint8" and (part == "weight_packed" or part.endswith("blocks")):
            return "NVFP4" if "nvfp4-pack-quantized" in labels.words("format") else "MXFP4"
        if part == "weight" and len(shape) == 2:
            if dtype.startswith("float8"):
                return "FP8"
            if dtype == "uint32":
                return "MLX"
            if dtype in ("int8", "uint8"):
                return "bitsandbytes" if "bitsandbytes" in labels.methods else "unpacked 8-bit"
    return None
