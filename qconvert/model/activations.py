"""How an engine is told to quantize what flows through a model: a layer's inputs, or its cache."""

from dataclasses import dataclass, replace

from qconvert.model.element import PER_TENSOR, Element, Factor

PER_TOKEN = -1


@dataclass(frozen=True)
class Activations:
    """Scales are found at run time, but for the one calibrated scale that a model may store.

    Per tensor, that one is the whole scale. With groups, as in NVFP4, it is a global factor over
    the groups' own.
    """

    element: Element
    bits: int
    group_size: int = PER_TOKEN  # How many inputs share a scale.
    symmetric: bool = True
    calibrated: Factor | None = None  # What the stored scale is, if there is one.
    scale_dtype: str = "float32"  # The stored scale's.

    @property
    def is_static(self) -> bool:
        return self.calibrated is not None and self.group_size == PER_TENSOR

    def is_like(self, other: "Activations | None") -> bool:
        """Whether they differ at most in how the calibrated scale is stored."""
        return other is not None and self.in_general() == other.in_general()

    def in_general(self) -> "Activations":
        calibrated = Factor.MULTIPLIER if self.calibrated else None
        return replace(self, calibrated=calibrated, scale_dtype="float32")

    def __str__(self) -> str:
        names = {PER_TOKEN: "per token", PER_TENSOR: "per tensor"}
        grouping = names.get(self.group_size, f"per {self.group_size}")
        kind = "static" if self.is_static else "dynamic"
        if not self.symmetric:
            kind += " asymmetric"
        return f"{kind} {self.element.label(self.bits)} {grouping}"
