"""Whether a checkpoint is whole and consistent, whatever will load it."""

import math
from collections.abc import Iterator

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import DamagedError, VerificationError
from qconvert.plugin.layout import Layout, objections_of
from qconvert.support.arrays import from_bit_pattern, magnitudes, numpy_dtype
from qconvert.support.findings import Finding, Findings
from qconvert.support.tensors import DTYPES
from qconvert.support.threads import Progress
from qconvert.verifier.layers import Verifier
from qconvert.verifier.parallel import run_on_all_cores
from qconvert.verifier.products import Packed
from qconvert.verifier.sides import Side

# Warnings that a copy with new labels would keep, or would only hide.
NOT_IN_LABELS = frozenset(
    {
        "constant-weights",
        "zero-scales",
        "uneven-blocks",
        "doubtful-size",
        "no-embedding",
        "doubtful-from",
        "gpu-unusable",
    }
)
# Attention masks, such as GPT-NeoX's masked_bias, and clipping bounds, such as Gemma's input_max.
_UNBOUNDED = ("mask", "masked_bias", "_min", "_max")


def data_findings(
    checkpoint: Checkpoint,
    verifier: Verifier | None,
    runtime: Layout | None,
    progress: Progress | None,
) -> Iterator[Finding]:
    """Reads every tensor, and runs one layer of each kind through its kernel.

    A kernel and `unpack` decode the same bytes, so no value in them can make the two disagree.
    Only a wrong layout or a faulty GPU can, and any one layer of a kind shows that. Where that
    layer fits `runtime`, it is also run as an engine would repack it.
    """
    side, model = Side.of(checkpoint), checkpoint.model
    kinds = {(checkpoint.layouts[name], str(spec)): name for name, spec in model.layers.items()}
    samples = set(kinds.values())
    sizes = {
        name: spec.inputs * spec.outputs * spec.bits // 8 for name, spec in model.layers.items()
    }
    sizes |= {
        name: info.nbytes
        for name, info in model.tensors.items()
        if "float" in info.dtype and DTYPES[info.dtype][1] >= 8
    }

    def examine(name: str) -> tuple[str, str] | None:
        if name not in model.layers:
            return _non_finite(checkpoint, name)
        try:
            packed = side.checked(name)
            if verifier and name in samples:
                _run_kernels(name, packed, verifier, runtime)
            if verifier:
                verifier.ask_engine(name, packed)
            return _zero_scales(packed) or _constant_codes(packed)
        except DamagedError as error:
            return error.code, str(error)
        except VerificationError as error:
            return "kernel-mismatch", str(error)

    def memory(name: str) -> int:
        return 2 * sizes[name] if name in model.layers else 0

    results, done, total = {}, 0, sum(sizes.values())
    for name, result in run_on_all_cores(examine, sizes, memory, checkpoint, verifier):
        results[name] = result
        done += sizes[name]
        if progress:
            progress(done, total)
    findings, first_messages = Findings(), dict[str, str]()
    for name in sizes:
        if found := results[name]:
            findings.add(found[0], first_messages.setdefault(*found), name)
    return iter(findings)


def _non_finite(checkpoint: Checkpoint, name: str) -> tuple[str, str] | None:
    dtype = numpy_dtype(checkpoint.store.infos[name].dtype)
    may_be_infinite = name.endswith(_UNBOUNDED)
    for _, chunk in checkpoint.store.chunks(name):
        values = chunk.view(dtype)
        if dtype.itemsize == 1:  # These do not all keep NaN in their largest bit pattern.
            values = np.flatnonzero(np.bincount(chunk)).astype(np.uint8).view(dtype)
            largest = float(np.abs(values.astype(np.float32)).max())
        else:
            largest = from_bit_pattern(magnitudes(values).max(), dtype)
        if math.isnan(largest) or (math.isinf(largest) and not may_be_infinite):
            return "non-finite", "a value is NaN or infinite"
    return None


def _run_kernels(name: str, packed: Packed, verifier: Verifier, runtime: Layout | None) -> None:
    layer = packed.layer
    verifier.holds(name, packed, layer)
    if runtime and not any(objections_of(runtime, layer.spec)):
        verifier.exact(name, packed, Packed(runtime, layer.spec, runtime.pack(layer)))


def _zero_scales(packed: Packed) -> tuple[str, str] | None:
    """Only a warning: a block that was added to a model and never trained has such layers."""
    layer = packed.layer
    # The first column settles it for every sound layer.
    if layer.grid.offsets is None and not (layer.scales(slice(0, 1)).any() or layer.scales().any()):
        return "zero-scales", "every scale is 0, and so is every weight"
    return None


def _constant_codes(packed: Packed) -> tuple[str, str] | None:
    data = packed.layer.codes.data
    if all((part == data[0]).all() for part in (data[:64], data)):
        return "constant-weights", "every code is the same, as a failed packer leaves them"
    return None
