from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import torch

from qconvert.checkpoint.identify import identify, reading_as
from qconvert.commands.entry import public
from qconvert.errors import InputError, NoRouteError
from qconvert.model.layer import Layer
from qconvert.planner.goal import Goal
from qconvert.planner.routing import Blocked, Case, route_layers
from qconvert.plugin.labels import Labels
from qconvert.plugin.layout import Layout, stored_tensors
from qconvert.plugin.model_format import Evidence
from qconvert.plugin.module import Module
from qconvert.plugin.registry import registry
from qconvert.support.arrays import Array, as_bytes, numpy_dtype
from qconvert.support.tensors import DTYPES, Mismatch, TensorInfo


@public
def repack(
    tensors: Mapping[str, torch.Tensor],
    source_format: str,
    to: str,
    *,
    group_size: int | None = None,
) -> dict[str, torch.Tensor]:
    """One layer's tensors (`qweight`, `scales`, ...) in another layout, exactly.

    They stay on their device, CPU or CUDA, and a result may share memory with its source. Nothing
    is verified. `group_size` is needed only where shapes leave it open.
    """
    target = registry().get(to, in_memory=True)
    infos = {name: _describe(name, tensor) for name, tensor in tensors.items()}
    if not (target.is_quantized and infos):
        raise InputError("repack takes one layer's packed tensors to another packed layout.")
    if target.container:
        raise InputError(f"{target.name} exists only as whole files. Use `convert`.")
    module = Module("layer", infos, lambda name: _to_numpy(tensors[name]))
    labels = Labels({"argument": {"group_size": group_size}})
    identity = identify(
        Evidence(labels, [module]), list(registry().formats.values()), source_format
    )
    layout, spec = identity.layouts["layer"], identity.layers["layer"]
    refusal = f"{target.name} cannot take this layer ({spec})"
    try:
        goal = Goal(to, (target,), rewrites=layout.rewrites)
        path = route_layers({"layer": Case(spec)}, target, goal)[0]["layer"]
    except Blocked as why:
        raise NoRouteError(f"{refusal}: {why.reason}.") from None

    roles = {name: stored.role for name, stored in stored_tensors(layout, spec).items()}
    device = next(tensors[name].device for name, role in roles.items() if role == "codes")
    # A layout that unpacks its codes itself, as W8A8's signed bytes need, does so in numpy.
    stays_on_gpu = device.type == "cuda" and type(layout).unpack_codes is Layout.unpack_codes
    arrays = {
        name: _flat_bytes(tensor) if stays_on_gpu and roles[name] == "codes" else _to_numpy(tensor)
        for name, tensor in tensors.items()
        if name in roles
    }
    with reading_as(layout, "layer"):
        layer = layout.unpack(arrays, spec)  # type: ignore[arg-type]
    layer = Layer(spec, replace(layer.codes, threads=torch.get_num_threads()), layer.grid)
    written = target.layout.for_spec(path.end)
    try:
        packed = written.pack(path.apply(layer))
    except Mismatch as why:  # Of values that a form in memory has no room for.
        raise NoRouteError(f"{refusal}: {why}.") from None
    result = {
        name: _to_torch(packed[name]).view(getattr(torch, s.dtype)).reshape(s.shape).to(device)
        for name, s in stored_tensors(written, path.end).items()
    }
    return result | ({"bias": tensors["bias"]} if "bias" in tensors else {})


def _describe(name: str, tensor: torch.Tensor) -> TensorInfo:
    dtype = str(getattr(tensor, "dtype", None)).removeprefix("torch.")
    if not isinstance(tensor, torch.Tensor) or dtype not in DTYPES:
        raise InputError(f"{name} is not a torch tensor of a dtype that checkpoints use.")
    return TensorInfo(dtype, tuple(tensor.shape))


def _flat_bytes(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.detach().contiguous().reshape(-1).view(torch.uint8)


def _to_numpy(tensor: torch.Tensor) -> Array:
    dtype = str(tensor.dtype).removeprefix("torch.")
    return _flat_bytes(tensor).cpu().numpy().view(numpy_dtype(dtype)).reshape(tensor.shape)


def _to_torch(data: Array | torch.Tensor) -> torch.Tensor:
    if not isinstance(data, np.ndarray):
        return data
    return torch.from_numpy(np.require(as_bytes(data), requirements="W"))
