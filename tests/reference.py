"""Patterns in plain torch: the specification that the native engines are tested against."""

import torch

from qconvert.packing.pattern import Pattern, Shape


def pack(values: torch.Tensor, pattern: Pattern, bits: int) -> torch.Tensor:
    """The bytes that store a matrix of `bits`-wide values."""
    sizes = pattern.axis_sizes((values.shape[0], values.shape[1]))
    split = values.reshape([sizes[axis] for axis in pattern.axes])
    fields = split.permute([pattern.axes.index(axis) for axis in pattern.order])
    stream = _regroup(fields.flatten(), bits, 8)
    if pattern.transpose_words:
        stream = stream.reshape(fields.shape[0], -1, 4).transpose(0, 1)
    return stream.flatten()


def unpack(stored: torch.Tensor, pattern: Pattern, bits: int, shape: Shape) -> torch.Tensor:
    """The inverse of `pack`. `stored` may have any dtype and shape."""
    sizes = pattern.axis_sizes(shape)
    stream = stored.flatten().view(torch.uint8)
    if pattern.transpose_words:
        stream = stream.reshape(-1, sizes[pattern.order[0]], 4).transpose(0, 1).flatten()
    fields = _regroup(stream, 8, bits).reshape([sizes[axis] for axis in pattern.order])
    return fields.permute([pattern.order.index(axis) for axis in pattern.axes]).reshape(shape)


def _regroup(fields: torch.Tensor, width: int, new_width: int) -> torch.Tensor:
    """Cuts the same little-endian bit stream into fields of another width."""
    places = torch.arange(8, dtype=torch.uint8, device=fields.device)
    stream = (fields.to(torch.uint8)[:, None] >> places[:width]) & 1
    return (stream.reshape(-1, new_width) << places[:new_width]).sum(dim=1, dtype=torch.uint8)
