"""All that a plugin may import, with `container` and `text`.

docs/contributing/writing-a-layout.md is the guide.
"""

from qconvert.errors import InputError
from qconvert.model.activations import PER_TOKEN, Activations
from qconvert.model.aliases import Aliases
from qconvert.model.architectures import architecture_of, names_in
from qconvert.model.derivations import FULL, LINEAR, SLIDING
from qconvert.model.differences import Difference, differences, shown, unknown_keys
from qconvert.model.drafts import draft_names
from qconvert.model.element import E4M3_DTYPE, E8M0_DTYPE, PER_CHANNEL, PER_TENSOR, Element, Factor
from qconvert.model.facts import Facts
from qconvert.model.gemma_4 import full_attention_sizes
from qconvert.model.kv_cache import KvCache, is_cache_scale
from qconvert.model.layer import Grid, Layer
from qconvert.model.model import Model
from qconvert.model.names import (
    block_list_of,
    block_of,
    fused_name,
    is_embedding,
    is_expert,
    is_head,
    is_router,
    is_tower,
)
from qconvert.model.projections import stores_transposed
from qconvert.model.rope import ORIGINAL_CONTEXT, longrope_gain, yarn_gain
from qconvert.model.schemes import SCHEMES, STATIC_FP8, dynamic_fp8, nvfp4_activations
from qconvert.model.settings import Settings, language_config, restated
from qconvert.model.spec import ALL_OUTPUTS, LayerSpec, Setting
from qconvert.model.text import Text, Vocabulary
from qconvert.packing.blocks import field_by_group, field_bytes, make_blocks
from qconvert.packing.codes import Codes
from qconvert.packing.encode import chosen, encode, group_ranges
from qconvert.packing.gpu import Gpu
from qconvert.packing.pattern import COLUMN_MAJOR, Pattern, down_columns
from qconvert.plugin.adapter import (
    Adapter,
    AdapterFiles,
    AdapterFormat,
    LazyTensor,
    Update,
    commonest,
)
from qconvert.plugin.config_keys import ANY, ConfigKeys
from qconvert.plugin.kernel_call import KernelCall, PythonKernel
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.layout import Geometry, Layout, Tensors, objections_of, zeros_from_products
from qconvert.plugin.limits import Limits
from qconvert.plugin.matching import matches
from qconvert.plugin.model_format import (
    Contents,
    Evidence,
    Files,
    ModelFormat,
    Needs,
    Original,
    OtherModel,
    PlannedOutput,
    Reading,
    Sidecar,
    Support,
    Written,
    labelled,
)
from qconvert.plugin.module import Module
from qconvert.plugin.reencode import Reencode
from qconvert.plugin.rewrite import Rewrite, Stage
from qconvert.plugin.stacking import Stacking
from qconvert.plugin.stored import Stored
from qconvert.plugin.usual_keys import USUAL_KEYS, any_of
from qconvert.plugin.views import ValueMap, View
from qconvert.support.arrays import (
    FLOAT_DTYPES,
    Array,
    as_bytes,
    block_dtype,
    cast,
    ceil_div,
    numpy_dtype,
    round_up,
)
from qconvert.support.findings import ALLOW_LOSSY, ALLOW_UNKNOWN, DROP, WEIGHT_ONLY, Findings
from qconvert.support.json_values import Json, as_dict, as_strings, lowered
from qconvert.support.tensors import Infos, Mismatch, TensorInfo
from qconvert.support.text import listing, printable

__all__ = [
    "ALLOW_LOSSY",
    "ALLOW_UNKNOWN",
    "ALL_OUTPUTS",
    "ANY",
    "COLUMN_MAJOR",
    "DROP",
    "E4M3_DTYPE",
    "E8M0_DTYPE",
    "FLOAT_DTYPES",
    "FULL",
    "LINEAR",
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
    "Adapter",
    "AdapterFiles",
    "AdapterFormat",
    "Aliases",
    "Array",
    "Claim",
    "Codes",
    "ConfigKeys",
    "Contents",
    "Difference",
    "Element",
    "Evidence",
    "Factor",
    "Facts",
    "Files",
    "Findings",
    "Geometry",
    "Gpu",
    "Grid",
    "Infos",
    "InputError",
    "Json",
    "KernelCall",
    "KvCache",
    "Labels",
    "Layer",
    "LayerSpec",
    "Layout",
    "LazyTensor",
    "Limits",
    "Mismatch",
    "Model",
    "ModelFormat",
    "Module",
    "Needs",
    "Original",
    "OtherModel",
    "Pattern",
    "PlannedOutput",
    "PythonKernel",
    "Reading",
    "Reencode",
    "Rewrite",
    "Setting",
    "Settings",
    "Sidecar",
    "Stacking",
    "Stage",
    "Stored",
    "Support",
    "TensorInfo",
    "Tensors",
    "Text",
    "Update",
    "ValueMap",
    "View",
    "Vocabulary",
    "Written",
    "any_of",
    "architecture_of",
    "as_bytes",
    "as_dict",
    "as_strings",
    "block_dtype",
    "block_list_of",
    "block_of",
    "cast",
    "ceil_div",
    "chosen",
    "commonest",
    "differences",
    "down_columns",
    "draft_names",
    "dynamic_fp8",
    "encode",
    "field_by_group",
    "field_bytes",
    "full_attention_sizes",
    "fused_name",
    "group_ranges",
    "is_cache_scale",
    "is_embedding",
    "is_expert",
    "is_head",
    "is_router",
    "is_tower",
    "labelled",
    "language_config",
    "listing",
    "longrope_gain",
    "lowered",
    "make_blocks",
    "matches",
    "names_in",
    "numpy_dtype",
    "nvfp4_activations",
    "objections_of",
    "printable",
    "restated",
    "round_up",
    "shown",
    "stores_transposed",
    "unknown_keys",
    "yarn_gain",
    "zeros_from_products",
]
