"""What was measured of a layer's values. Facts open and close routes, and change no meaning."""

from typing import NamedTuple

from qconvert.model.element import E8M0_BIAS

FP4_CEILING = 3  # 6 is under 2^3.


class Ranges(NamedTuple):
    """Exponents of two. All but the first are of MXFP4's scales."""

    ceiling: int  # Above every weight that would share a global scale with this layer's.
    lowest: int = 0
    highest: int = 0
    shared_span: int = 0  # From its lowest to the highest under that ceiling.
    # The widest span within a channel, and within a block. 0 if even the whole layer's is narrow.
    channel_span: int = 0
    block_span: int = 0

    @property
    def global_exponent(self) -> int:
        """Of the global scale that gives the largest weights NVFP4 scales of 256 or so."""
        return max(self.ceiling - FP4_CEILING - 8, 1 - E8M0_BIAS)


class ZeroPoints(NamedTuple):
    """What a layer would be, with the nearest zero points in place of its offsets."""

    whole: bool  # They are exactly its offsets.
    symmetric: bool
    zero_of_0: bool
    scale_dtypes: frozenset[str]  # The 16-bit dtypes that hold every scale.


class Facts(NamedTuple):
    """Facts about scales are about them with any sub-scales multiplied out."""

    exact_dtypes: frozenset[str] = frozenset()  # Other dtypes that hold every scale.
    large_scales: bool = False  # Some weight could overflow float16,
    huge_scales: bool = False  # or even float32.
    negative_scales: bool = False

    # Of integers.
    zero_of_0: bool = False
    coarsest_group: int | None = None  # Set if neighbouring groups are equal and could merge.
    uneven_groups: bool = False  # Sorting the g_idx does not give runs of group_size.
    rescue_group: int = 128  # Outliers call for groups this small, if act-order is re-encoded.
    zero_points: ZeroPoints | None = None  # Set if its offsets are whole ones, or nearly.
    fits_float32: bool = False  # No code * scale + offset rounds there.

    # Of floats.
    one_scale: bool = False  # Every scale has the same value.
    binary_global: bool = False  # The global scale is a power of two, so its reciprocal is exact.
    unit_global: bool = False  # It is 1.
    subnormal_scales: bool = False  # Some E4M3 scales are under 2^-6, which Marlin takes for 0.
    unequal_scales: bool = False  # Its global or per-tensor scale is not that of its fused parts.

    # Measured only when a route needs them.
    ranges: Ranges | None = None
    unequal_inputs: bool = False  # Its input scale is not that of the others in its stack.

    holds_update: bool = False  # An adapter was merged into it, which rounding must not undo.

    @property
    def has_trouble(self) -> bool:
        """Whether some value closes a route, which no other layer should be blamed for."""
        of_size = self.large_scales, self.huge_scales, self.subnormal_scales
        return any((*of_size, self.negative_scales, self.zero_of_0))
