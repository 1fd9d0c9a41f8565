"""auto-round's own float formats. Its integers are GPTQ's or AWQ's, and are read as those."""

from dataclasses import dataclass

from qconvert.plugin import (
    SCHEMES,
    Activations,
    Claim,
    Element,
    Evidence,
    Factor,
    InputError,
    Json,
    Labels,
    Limits,
    Support,
    as_dict,
    dynamic_fp8,
    lowered,
    nvfp4_activations,
)

from .config_keys import AUTO_ROUND_FLOAT_KEYS
from .rows import DividingRows, StatedFormat

# By the start of a data type, such as `nv_fp4_with_static_gs`, and its bits.
_KINDS = {
    ("nv_fp", 4): ("nvfp4", nvfp4_activations(Factor.DIVISOR)),
    ("mx_fp", 4): ("mxfp4", Activations(Element.E2M1, 4, 32)),
    ("mx_fp", 8): ("mxfp8", dynamic_fp8(32)),
}


@dataclass(frozen=True)
class AutoRound(DividingRows):
    name = "auto-round"
    summary = "auto-round's NVFP4, MXFP4 and MXFP8; read, never written"
    limits = Limits(
        bits=(),
        per_layer_settings=True,
        schemes=("nvfp4", "mxfp4", "mxfp8"),
        global_scale=Factor.DIVISOR,
    )


class AutoRoundFormat(StatedFormat):
    layout = AutoRound()
    config_keys = AUTO_ROUND_FLOAT_KEYS
    writable = False

    def recognise(self, evidence: Evidence) -> Support:
        labels = evidence.labels
        is_float = any("fp" in data_type for data_type in labels.words("data_type"))
        return Support.STATED if self.name in labels.methods and is_float else Support.NONE

    def read_config(self, labels: Labels, layer: str) -> Claim:
        if labels.claim(layer).quantized is False:
            return Claim.dense()
        keys = {k: labels.get(k) for k in ("bits", "data_type", "act_bits", "act_data_type")}
        keys |= lowered(as_dict(labels.get("extra_config")).get(layer))
        activations = None if keys["act_bits"] in (None, 16, 32) else _kind(keys, "act_")[1]
        return Claim.of(SCHEMES[_kind(keys, "")[0]], activations)


def _kind(keys: Json, prefix: str) -> tuple[str, Activations]:
    data_type, bits = str(keys[f"{prefix}data_type"]).lower(), keys[f"{prefix}bits"]
    if type(bits) is not int or (data_type[:5], bits) not in _KINDS:
        raise InputError(
            f"it is auto-round's {data_type:.40} with {bits!s:.20} bits, which qconvert does not "
            "convert. It reads NVFP4, MXFP4 and MXFP8."
        )
    return _KINDS[data_type[:5], bits]
