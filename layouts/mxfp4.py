"""`quant_method: mxfp4`: the experts of gpt-oss, as OpenAI publishes them."""

from dataclasses import dataclass

from qconvert.plugin import (
    ANY,
    SCHEMES,
    Claim,
    Json,
    Labels,
    Limits,
    Model,
    Needs,
    Stacking,
    as_strings,
    is_expert,
)

from .rows import Rows, StatedFormat
from .wildcards import Wildcards

_FAMILY = "gpt_oss"
# Loaders quantize the experts alone whatever this says, but transformers wants it said.
_DENSE = ["model.layers.*.self_attn", "model.layers.*.mlp.router", "model.embed_tokens", "lm_head"]


@dataclass(frozen=True)
class Mxfp4(Rows):
    name = "mxfp4"
    summary = "gpt-oss's stacked MXFP4 experts"
    limits = Limits(
        bits=(),
        schemes=("mxfp4",),
        others=("only the experts of gpt-oss, stacked as `_blocks` and `_scales`",),
    )


class Mxfp4Format(StatedFormat):
    layout = Mxfp4()
    config_keys = {"modules_to_not_convert": ANY, "dequantize": ANY}  # noqa: RUF012
    stackings = (
        Stacking(
            {"weight": "_blocks", "weight_scale": "_scales", "bias": "_bias"},
            ("uint8",),
            code_run=16,
            written_for=(_FAMILY,),
        ),
    )

    def read_config(self, labels: Labels, layer: str) -> Claim:
        is_quantized = is_expert(layer) or layer.endswith(".experts")
        if is_quantized and not labels.parsed(_skipped).covering(layer):
            return Claim.of(SCHEMES["mxfp4"])
        return Claim.dense()

    def needs(self, model: Model) -> Needs:
        is_family = model.config.get("model_type") == _FAMILY
        others = (name for name in model.layers if not (is_family and is_expert(name)))
        return Needs(
            model.config, dense=dict.fromkeys(others, "it holds only the experts of gpt-oss")
        )

    def config(self, model: Model) -> Json:
        dense = [name for name in model.dense_linears if name.endswith(".experts")]
        return {"quant_method": self.name, "modules_to_not_convert": [*_DENSE, *dense]}


def _skipped(labels: Labels) -> Wildcards:
    return Wildcards(as_strings(labels.get("modules_to_not_convert")))
