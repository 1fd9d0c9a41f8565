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
    "pre_quant_scale": "ModelOpt's AWQ or SmoothQuant",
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
        if dtype == "uint8" and part.endswith("blocks"):
            return "MXFP4"
        if part == "weight" and len(shape) == 2:
            if dtype in ("float8_e5m2", "float8_e5m2fnuz", "float8_e4m3fnuz"):
                return dtype
            if dtype == "uint32":
                return "MLX"
            if dtype in ("int8", "uint8") and "bitsandbytes" in labels.methods:
                return "bitsandbytes"
    return None
