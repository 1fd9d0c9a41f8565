"""Which rewrites are worth trying, for one layer on its way into one layout."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from qconvert.model.element import E8M0_DTYPE, PER_CHANNEL
from qconvert.model.schemes import SCHEMES
from qconvert.model.spec import LayerSpec
from qconvert.planner.goal import Goal
from qconvert.planner.rewrites.activations import Restate
from qconvert.planner.rewrites.floats import (
    IntegersAsFp8,
    InvertGlobal,
    Reblock,
    ShareGlobal,
    UnitGlobal,
)
from qconvert.planner.rewrites.integers import (
    CastScales,
    KeepZeros,
    LiftZeros,
    MultiplyOut,
    Regroup,
    RoundScales,
    TableAsIntegers,
    Widen,
)
from qconvert.planner.rewrites.mxfp4 import mxfp4_rewrites
from qconvert.planner.rewrites.offsets import OffsetsToZeros, ZerosToOffsets
from qconvert.plugin.layout import Layout
from qconvert.plugin.reencode import Reencode
from qconvert.plugin.rewrite import Rewrite

_WIDTHS = (2, 3, 4, 8)
_GROUP_SIZES = (128, 64, 32, 16, 256, PER_CHANNEL)
_SMALLER_BLOCKS = (64, 32)  # For layers that the usual block of FP8 does not divide.


class Space(NamedTuple):
    """What a model's layers may become."""

    widths: tuple[int, ...]
    group_sizes: tuple[int, ...]
    schemes: tuple[str, ...]  # The kinds of float.

    @classmethod
    def of(cls, specs: Collection[LayerSpec], layout: Layout, goal: Goal) -> "Space":
        limits = layout.limits
        usual = {*_WIDTHS, *(spec.bits for spec in specs), goal.bits or 4}
        if limits.offsets:  # Such formats have no zero points, and one more bit stands in.
            usual.update(bits for bits in limits.bits if bits > 1)
        widths = sorted(usual.intersection(limits.bits) or limits.bits)
        present = sorted({spec.group_size for spec in specs})
        wanted = (*(limits.group_sizes or ()), *filter(None, [goal.group_size]))
        sizes = tuple(dict.fromkeys((*_GROUP_SIZES, *present, *wanted)))
        if goal.scheme and goal.scheme not in limits.integer_schemes:
            return cls((), sizes, (goal.scheme,))
        # Integers become floats only by --scheme, or by --allow-lossy where nothing else will do.
        has_floats = any(spec.element.is_float for spec in specs)
        takes_floats = has_floats or (goal.allow_lossy and not limits.bits)
        return cls(tuple(widths), sizes, limits.schemes if takes_floats else ())


def edges(start: LayerSpec, layout: Layout, goal: Goal, space: Space) -> tuple[Rewrite, ...]:
    """Where two paths cost the same, the one with earlier edges wins."""
    limits = layout.limits
    sizes = [size for size in space.group_sizes if size in (limits.group_sizes or [size])]
    found: list[Rewrite] = [
        *(MultiplyOut(), KeepZeros(), LiftZeros(), OffsetsToZeros(may_move=False)),
        *map(Widen, space.widths),
        *map(Regroup, sizes),
        *map(CastScales, ("float32", "float16", "bfloat16")),
        *(TableAsIntegers(), *goal.rewrites, *layout.rewrites),
    ]
    if space.schemes or start.kind in ("floats", "shared scales"):
        found += (Reblock(*block) for block in _blocks(start, space))
        found += (CastScales(E8M0_DTYPE), UnitGlobal(), InvertGlobal(), IntegersAsFp8())
        found += mxfp4_rewrites(space.schemes)
    if goal.allow_lossy:
        found += (RoundScales("float16"), RoundScales("bfloat16"), OffsetsToZeros(may_move=True))
        found += (ShareGlobal(), *map(Reencode, _targets(start, goal, space, sizes)))
    if limits.offsets:
        dtypes = limits.scale_dtypes
        found += (ZerosToOffsets(dtype, dtypes, start.offsets) for dtype in dtypes)
    regroups_for = (None, *limits.schemes) if goal.scheme or goal.allow_lossy else (start.scheme,)
    found.append(Restate(layout, goal.weight_only, regroups_for))
    if (start.element.is_dense or start.element.table) and not (goal.bits or goal.scheme):
        # Without calibration, fewer than 8 bits cost too much to be a default.
        return tuple(e for e in found if not (isinstance(e, Reencode) and e.target.bits < 8))
    return tuple(found)


def _blocks(start: LayerSpec, space: Space) -> list[tuple[int, int]]:
    """The inputs and outputs of each block worth trying. Integers need only the first."""
    blocks = [(PER_CHANNEL, 1)]
    for name in space.schemes:
        if name == "fp8-block":
            blocks += [(size, size) for size in space.group_sizes if size > 1]
        elif name == "fp8-group":  # A block's scale for each of its outputs, and no finer.
            blocks.append((start.group_size, 1))
        elif name in SCHEMES:
            blocks.append((SCHEMES[name].group_size, SCHEMES[name].block_outputs))
    return list(dict.fromkeys(blocks))


def _targets(start: LayerSpec, goal: Goal, space: Space, sizes: list[int]) -> Iterator[LayerSpec]:
    """What a layer may be encoded as anew."""
    keeps_width = goal.group_size and not goal.bits
    widths = [bits for bits in space.widths if bits <= max(start.bits, 4) or not keeps_width]
    needs_range = start.element.is_float and start.facts.large_scales
    is_bfloat16 = start.scale_dtype == "bfloat16" or needs_range
    dtypes = ("bfloat16", "float16") if is_bfloat16 else ("float16",)
    for size, bits, symmetric, dtype in product(sizes, widths, (True, False), dtypes):
        yield LayerSpec(0, 0, bits, size, symmetric, dtype)
    yield from (SCHEMES[name].spec(0, 0) for name in space.schemes if name in SCHEMES)
    if "fp8-block" in space.schemes:
        block = SCHEMES["fp8-block"].spec(0, 0)
        for size in [goal.group_size] if goal.group_size else _SMALLER_BLOCKS:
            yield block.but(group_size=size, block_outputs=size) if size > 1 else block
    if "nvfp4" in space.schemes:
        yield SCHEMES["nvfp4"].spec(0, 0).but(factors=())
