"""Blocks of any GGUF type, with every bit random but those of the scales, which are small."""

import numpy as np

from qconvert.support.arrays import numpy_dtype


def random_blocks(layout, rows, columns):
    rng = np.random.default_rng(layout.number)
    data = rng.integers(0, 256, (rows, columns, layout.block.itemsize), np.uint8)
    fields = data.reshape(rows, -1).view(layout.block)
    for name in {"d", "m", "dmin"}.intersection(fields.dtype.names):  # So that no sum rounds.
        small = rng.integers(-60, 60, fields.shape) / 64
        if layout.kind == "nvfp4":
            data[..., :4] %= 0x7F
        elif layout.kind == "mxfp4":
            fields[name] = small * 8 + 127
        else:
            fields[name] = small.astype(np.float16).view(fields.dtype[name])
    if layout.kind == "iq1_m":  # The top bit of its scale's exponent.
        data[..., -1] &= 0xBF
    return fields.view(numpy_dtype(layout.dtype))
