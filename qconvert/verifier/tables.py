"""Layers whose levels have too many bits for the kernels to sum exactly, as NF4's have."""

from dataclasses import replace

import numpy as np

from qconvert.errors import VerificationError
from qconvert.model.element import Element
from qconvert.model.layer import Layer
from qconvert.verifier.products import Packed


def on_codes(name: str, packed: Packed, layer: Layer) -> tuple[Packed, Layer]:
    """Compares the table directly, and gives both with each code standing for itself."""
    if packed.table is None or not np.array_equal(packed.table, layer.spec.element.levels):
        raise VerificationError(f"{name}: its table is not that of {layer.spec.element.name}")
    spec = layer.spec.but(element=Element.INTEGER, symmetric=False)
    grid = replace(layer.grid, zeros=np.zeros(layer.grid.scales.shape, np.uint8))
    return replace(packed, spec=spec), Layer(spec, layer.codes, grid)
