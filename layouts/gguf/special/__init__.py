"""Settings that GGUF states in another form than config.json does."""

from .gemma import Gemma3, Gemma4
from .layers import DerivedHeadSize, GlmExperts, LinearAttention, SigmoidRouter
from .rotary import (
    GraniteRope,
    Llama3Scaling,
    LongRope,
    MinistralYarn,
    PartialRotary,
    RopePattern,
    RopeSections,
    WholeRotary,
)

__all__ = [
    "DerivedHeadSize",
    "Gemma3",
    "Gemma4",
    "GlmExperts",
    "GraniteRope",
    "LinearAttention",
    "Llama3Scaling",
    "LongRope",
    "MinistralYarn",
    "PartialRotary",
    "RopePattern",
    "RopeSections",
    "SigmoidRouter",
    "WholeRotary",
]
