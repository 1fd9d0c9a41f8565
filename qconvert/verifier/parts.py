"""A checkpoint as float weights under their tensors' names, however each is stored.

Every part is seen as a matrix [inputs, outputs]. A tensor's first axis is its outputs, so a bias
has one input, and an embedding has an output for each token.
"""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.layer import Layer
from qconvert.model.names import last_part
from qconvert.model.projections import stores_transposed
from qconvert.packing.codes import Index
from qconvert.planner.channels import ResolvedEdit
from qconvert.planner.restructuring import Restructured, divisors_in
from qconvert.planner.steps import FoldDivisors
from qconvert.support.arrays import NATIVE_FLOATS, Array, numpy_dtype, widen
from qconvert.support.buffers import aligned_bytes
from qconvert.support.tensors import TensorInfo
from qconvert.verifier.products import Packed
from qconvert.verifier.sides import Side, row_blocks
from qconvert.verifier.weight_errors import changed_weights

WEIGHT = ".weight"
# Old versions of transformers saved these, and every engine computes them from the config.
_RECOMPUTED = (
    *("rotary_emb.inv_freq", ".position_ids", ".masked_bias"),
    *(".attn.bias", ".attention.bias"),  # Causal masks.
)


@dataclass(frozen=True, eq=False)
class Part:
    """Holds no data. The other fields put it in the terms of another checkpoint."""

    side: Side
    name: str  # A quantized layer counts as its `weight`.
    change: ResolvedEdit = field(default_factory=ResolvedEdit)
    input_factors: Array | None = None  # These apply after the change.
    output_factors: Array | None = None

    @property
    def module(self) -> str:
        return self.name.removesuffix(WEIGHT)

    @property
    def is_quantized(self) -> bool:
        return self.module in self.side.model.layers

    @property
    def has_values(self) -> bool:
        """False for an empty tensor, and for one that float32 cannot stand in for."""
        return self.info.dtype in NATIVE_FLOATS and self.info.nbytes > 0

    @property
    def is_as_stored(self) -> bool:
        return all(v is None for v in (*self.change, self.input_factors, self.output_factors))

    @property
    def is_transposed(self) -> bool:
        """Whether its dense form is [inputs, outputs], as in GPT-2."""
        is_matrix = self.is_quantized or len(self.side.store.infos[self.name].shape) == 2
        return is_matrix and stores_transposed(self.side.model, self.module)

    @property
    def info(self) -> TensorInfo:
        """As it is stored, or for a quantized layer as it would be in float32."""
        if not self.is_quantized:
            return self.side.store.infos[self.name]
        shape = self.side.model.layers[self.module].shape
        return TensorInfo("float32", shape if self.is_transposed else shape[::-1])

    @property
    def shape(self) -> tuple[int, int]:
        first, *rest = self.info.shape or (1,)
        inputs, outputs = (first, *rest) if self.is_transposed else (math.prod(rest), first)
        rows, columns, _ = self.change
        return inputs if rows is None else len(rows), outputs if columns is None else len(columns)

    @property
    def memory(self) -> int:
        """What reading it holds: its codes, in two patterns."""
        spec = self.side.model.layers.get(self.module)
        return 2 * spec.inputs * spec.outputs * spec.bits // 8 if spec else 0

    def read(self) -> "Matrix":
        return Matrix(self, self.side.checked(self.module) if self.is_quantized else None)


@dataclass(frozen=True)
class Matrix:
    """A part with its codes in memory. Dense weights are read as they are asked for."""

    part: Part
    packed: Packed | None

    @property
    def layer(self) -> Layer | None:
        return self.packed.layer if self.packed else None

    @cached_property
    def _stored(self) -> "Layer | _DenseTensor":
        return self.layer or _DenseTensor(replace(self.part, change=ResolvedEdit()))

    def weights(self, outputs: Index) -> Array:
        """float32 [inputs, outputs]."""
        part = self.part
        weights = changed_weights(self._stored, part.change, outputs)
        if part.input_factors is not None:
            weights *= part.input_factors[:, None]
        if part.output_factors is not None:
            weights *= part.output_factors[outputs]
        return weights

    def strips(self) -> list[slice]:
        return row_blocks(self.part.shape[::-1])


@dataclass(frozen=True)
class _DenseTensor:
    part: Part

    @cached_property
    def _whole(self) -> Array:
        return self.part.side.store.read(self.part.name)

    def weights(self, columns: Index) -> Array:
        if self.part.is_transposed:
            return _as_float32(self._whole[:, columns])
        (inputs, outputs), dtype = self.part.shape, numpy_dtype(self.part.info.dtype)
        wanted = np.arange(*columns.indices(outputs)) if isinstance(columns, slice) else columns
        row_bytes, filled = inputs * dtype.itemsize, 0
        data = aligned_bytes(len(wanted) * row_bytes)
        for run in np.split(wanted % outputs, np.flatnonzero(np.diff(wanted % outputs) != 1) + 1):
            into = data[filled : filled + len(run) * row_bytes]
            self.part.side.store.read_into(self.part.name, int(run[0]) * row_bytes, into)
            filled += into.size
        return _as_float32(data.view(dtype).reshape(len(wanted), inputs)).T


def _as_float32(values: Array) -> Array:
    is_native = values.dtype.type.__name__ in NATIVE_FLOATS
    return widen(values) if is_native else values.astype(np.float32)


def parts_of(checkpoint: Checkpoint) -> dict[str, Part]:
    """Divisors, such as AWQ's `act.scales`, are folded into the projections that follow them."""
    side, model, read = Side.of(checkpoint), checkpoint.model, checkpoint.store.read
    names = [*(module + WEIGHT for module in model.layers), *model.tensors]
    parts = {name: Part(side, name) for name in names}
    folded = Restructured.of(checkpoint)
    if divisors_in(model, checkpoint.format.companions) and FoldDivisors().apply(folded):
        for name in model.tensors.keys() - folded.tensors.keys():
            del parts[name]
        for name, part in parts.items():
            gains = folded.edit_of(part.module).resolve(read).gains
            if gains is not None and (gains != 1).any():
                parts[name] = replace(part, change=ResolvedEdit(gains=gains))
    return parts


def is_inert(checkpoint: Checkpoint, name: str) -> bool:
    """Whether the model computes the same without this tensor."""
    if name.endswith(_RECOMPUTED) or last_part(name) in checkpoint.format.layout.leftover_tensors:
        return True
    return last_part(name) == "bias" and not checkpoint.store.read(name).any()
