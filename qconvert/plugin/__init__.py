"""All that a layout plugin may import. docs/writing-a-layout.md is the guide."""

from qconvert.errors import InputError
from qconvert.model.activations import PER_TENSOR, PER_TOKEN, Activations
from qconvert.model.aliases import Aliases
from qconvert.model.architectures import architecture_of, names_in
from qconvert.model.derivations import FULL, SLIDING
from qconvert.model.differences import Difference, differences, shown, unknown_keys
from qconvert.model.element import E4M3_DTYPE, E8M0_DTYPE, Element, Factor
from qconvert.model.kv_cache import KvCache
from qconvert.model.layer import ALL_OUTPUTS, PER_CHANNEL, Grid, Layer, LayerSpec, Setting, TwoLevel
from qconvert.model.model import Model
from qconvert.model.names import block_of, fused_name, is_expert, is_head, is_router, is_tower
from qconvert.model.projections import stores_transposed
from qconvert.model.rope import ORIGINAL_CONTEXT, longrope_gain, yarn_gain
from qconvert.model.schemes import SCHEMES, STATIC_FP8, dynamic_fp8, nvfp4_activations
from qconvert.model.settings import Settings, restated
from qconvert.model.text import Text, Vocabulary
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import COLUMN_MAJOR, Pattern, down_columns
from qconvert.plugin.config_keys import ANY, ConfigKeys
from qconvert.plugin.kernel_call import KernelCall, PythonKernel
from qconvert.plugin.labels import Claim, Labels, Statement
from qconvert.plugin.layout import (
    DescribedLayout,
    Evidence,
    Geometry,
    Layout,
    Limits,
    Stored,
    Support,
    Tensors,
    TiedHead,
    zeros_from_products,
)
from qconvert.plugin.matching import matches
from qconvert.plugin.stacking import Stacking
from qconvert.plugin.usual_keys import USUAL_KEYS, any_of
from qconvert.plugin.views import View
from qconvert.support.arrays import Array, ceil_div, round_up
from qconvert.support.findings import ALLOW_LOSSY, ALLOW_UNKNOWN, DROP, WEIGHT_ONLY, Findings
from qconvert.support.json_values import Json, as_dict, as_strings, lowered
from qconvert.support.tensors import Mismatch, Module, TensorInfo

__all__ = [
    "ALLOW_LOSSY",
    "ALLOW_UNKNOWN",
    "ALL_OUTPUTS",
    "ANY",
    "COLUMN_MAJOR",
    "DROP",
    "E4M3_DTYPE",
    "E8M0_DTYPE",
    "FULL",
    "ORIGINAL_CONTEXT",
    "PER_CHANNEL",
    "PER_TENSOR",
    "PER_TOKEN",
    "SCHEMES",
    "SLIDING",
    "STATIC_FP8",
    "USUAL_KEYS",
    "WEIGHT_ONLY",
    "Activations",
    "Aliases",
    "Array",
    "Claim",
    "Codes",
    "ConfigKeys",
    "DescribedLayout",
    "Difference",
    "Element",
    "Evidence",
    "Factor",
    "Findings",
    "Geometry",
    "Grid",
    "InputError",
    "Json",
    "KernelCall",
    "KvCache",
    "Labels",
    "Layer",
    "LayerSpec",
    "Layout",
    "Limits",
    "Mismatch",
    "Model",
    "Module",
    "Pattern",
    "PythonKernel",
    "Setting",
    "Settings",
    "Stacking",
    "Statement",
    "Stored",
    "Support",
    "TensorInfo",
    "Tensors",
    "Text",
    "TiedHead",
    "TwoLevel",
    "View",
    "Vocabulary",
    "any_of",
    "architecture_of",
    "as_dict",
    "as_strings",
    "block_of",
    "ceil_div",
    "differences",
    "down_columns",
    "dynamic_fp8",
    "fused_name",
    "is_expert",
    "is_head",
    "is_router",
    "is_tower",
    "longrope_gain",
    "lowered",
    "matches",
    "names_in",
    "nvfp4_activations",
    "restated",
    "round_up",
    "shown",
    "stores_transposed",
    "unknown_keys",
    "yarn_gain",
    "zeros_from_products",
]
