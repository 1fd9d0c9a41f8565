"""Whether a checkpoint is whole and consistent, whatever will load it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.commands.check.codes import has_blank_codes, has_constant_codes, has_signed_codes
from qconvert.commands.check.siblings import outlier_findings, zero_norm_findings
from qconvert.errors import DamagedError, VerificationError
from qconvert.model.layer import Layer
from qconvert.model.names import is_expert
from qconvert.plugin.layout import Layout, objections_of
from qconvert.support.arrays import from_bit_pattern, magnitudes, numpy_dtype
from qconvert.support.findings import Finding, Findings
from qconvert.support.tensors import DTYPES
from qconvert.support.threads import Progress
from qconvert.verifier.layers import Verifier
from qconvert.verifier.parallel import run_on_all_cores
from qconvert.verifier.products import Packed
from qconvert.verifier.sides import Side

# Attention masks, such as GPT-NeoX's masked_bias, and clipping bounds, such as Gemma's input_max.
_UNBOUNDED = ("mask", "masked_bias", "_min", "_max")
# A packer treats all experts alike, and they come by the ten thousand.
_ONE_EXPERT_IN = 16
_SCALES_SAMPLED = 4  # Outputs.


class _Seen(NamedTuple):
    fault: tuple[str, str] | None  # A code and a message.
    peak: float | None = None  # A layer's typical scale, or a tensor's largest value.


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

    experts = [name for name in model.layers if is_expert(name)]
    unsampled = set(experts) - set(experts[::_ONE_EXPERT_IN])

    def examine(name: str) -> _Seen:
        if name not in model.layers:
            return _of_tensor(checkpoint, name)
        try:
            packed = side.checked(name)
            if verifier and name in samples:
                _run_kernels(name, packed, verifier, runtime)
            if verifier:
                verifier.ask_engine(name, packed)
            return _of_layer(packed.layer, is_sampled=name not in unsampled)
        except DamagedError as error:
            return _Seen((error.code, str(error)))
        except VerificationError as error:
            return _Seen(("kernel-mismatch", str(error)))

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
        if found := results[name].fault:
            findings.add(found[0], first_messages.setdefault(*found), name)
    peaks = {name: peak for name in sizes if (peak := results[name].peak) is not None}
    findings.extend([*outlier_findings(checkpoint, peaks), *zero_norm_findings(checkpoint, peaks)])
    return iter(findings)


def _of_tensor(checkpoint: Checkpoint, name: str) -> _Seen:
    dtype = numpy_dtype(checkpoint.store.infos[name].dtype)
    may_be_infinite, peak = name.endswith(_UNBOUNDED), 0.0
    for _, chunk in checkpoint.store.chunks(name):
        values = chunk.view(dtype)
        if dtype.itemsize == 1:  # These do not all keep NaN in their largest bit pattern.
            values = np.flatnonzero(np.bincount(chunk)).astype(np.uint8).view(dtype)
            largest = float(np.abs(values.astype(np.float32)).max())
        else:
            largest = from_bit_pattern(magnitudes(values).max(), dtype)
        if math.isnan(largest) or (math.isinf(largest) and not may_be_infinite):
            return _Seen(("non-finite", "a value is NaN or infinite"))
        peak = max(peak, largest)
    return _Seen(None, peak)


def _run_kernels(name: str, packed: Packed, verifier: Verifier, runtime: Layout | None) -> None:
    layer = packed.layer
    verifier.holds(name, packed, layer)
    if runtime and not any(objections_of(runtime, layer.spec)):
        verifier.exact(name, packed, Packed(runtime, layer.spec, runtime.pack(layer)))


def _of_layer(layer: Layer, is_sampled: bool) -> _Seen:
    step = layer.spec.outputs // _SCALES_SAMPLED | 1
    scale = float(np.abs(layer.scales(slice(None, None, step))).mean(dtype=np.float64))
    fault = None
    # Only a warning: a block that was added to a model and never trained has such layers.
    if layer.grid.offsets is None and not (scale or layer.scales().any()):
        fault = "zero-scales", "every scale is 0, and so is every weight"
    elif has_blank_codes(layer):
        fault = "blank-stretch", "long runs of codes are 0, under scales that are not"
    elif has_constant_codes(layer):
        fault = "constant-weights", "every code is the same, as a failed packer leaves them"
    elif is_sampled and has_signed_codes(layer):
        fault = (
            "signed-codes",
            "the weights lie at both ends of their range, as when signed and unsigned integers "
            "are confused in packing. Pack it again",
        )
    return _Seen(fault, scale)
