"""All that a layout plugin may import. docs/writing-a-layout.md is the guide."""

from qconvert.architectures import stores_transposed
from qconvert.arrays import Array, ceil_div, round_up
from qconvert.codes import Codes
from qconvert.errors import InputError
from qconvert.findings import Findings
from qconvert.gemm import KernelCall
from qconvert.labels import Claim, Json, Labels, as_dict, as_strings, lowered, matches
from qconvert.layer import PER_CHANNEL, Grid, Layer, LayerSpec, Setting, TwoLevel
from qconvert.layout import (
    Evidence,
    Geometry,
    Layout,
    Limits,
    Stored,
    Support,
    Tensors,
    zeros_from_products,
)
from qconvert.model import Model
from qconvert.names import block_of, fused_name, is_head, is_router
from qconvert.pattern import COLUMN_MAJOR, Pattern, down_columns
from qconvert.tensors import Mismatch, Module

__all__ = [
    "COLUMN_MAJOR",
    "PER_CHANNEL",
    "Array",
    "Claim",
    "Codes",
    "Evidence",
    "Findings",
    "Geometry",
    "Grid",
    "InputError",
    "Json",
    "KernelCall",
    "Labels",
    "Layer",
    "LayerSpec",
    "Layout",
    "Limits",
    "Mismatch",
    "Model",
    "Module",
    "Pattern",
    "Setting",
    "Stored",
    "Support",
    "Tensors",
    "TwoLevel",
    "as_dict",
    "as_strings",
    "block_of",
    "ceil_div",
    "down_columns",
    "fused_name",
    "is_head",
    "is_router",
    "lowered",
    "matches",
    "round_up",
    "stores_transposed",
    "zeros_from_products",
]
