"""Whether a checkpoint is whole and consistent, whatever will load it."""

from collections.abc import Iterator

import numpy as np

from qconvert.checkpoint.mislabelling import unlisted_dense_layers
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import DamagedError, VerificationError
from qconvert.model.names import last_part
from qconvert.plugin.layout import Layout
from qconvert.support.arrays import FLOAT_DTYPES, from_bit_pattern, magnitudes, numpy_dtype
from qconvert.support.findings import Finding, Findings
from qconvert.support.threads import Progress, run_bounded, worker_count
from qconvert.verifier.layers import Verifier
from qconvert.verifier.products import Packed
from qconvert.verifier.sides import Side

# The weights themselves are wrong, under any engine.
DAMAGE = frozenset(
    {
        "damaged-zeros",
        "missing-projection",
        "non-finite",
        "bad-tensor",
        "kernel-mismatch",
        "changed-bytes",
    }
)
# Warnings that a copy with new labels would keep, or would only hide.
NOT_IN_LABELS = frozenset({"constant-weights", "doubtful-from", "gpu-unusable", "kv-cache-scheme"})


def label_findings(checkpoint: Checkpoint) -> Iterator[Finding]:
    """What reading found, and what only matters to a deployment."""
    yield from checkpoint.findings
    findings, model = Findings(), checkpoint.model
    for name, spec in model.layers.items():
        if checkpoint.claims[name].act_order and not spec.act_order and spec.groups > 1:
            findings.add(
                "needless-act-order", "the config says act-order, but g_idx is in order", name
            )
    if unlisted := unlisted_dense_layers(checkpoint):
        findings.add("unlisted-dense-layer", "the config does not list these as dense", *unlisted)
    yield from findings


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
        if info.dtype in FLOAT_DTYPES and last_part(name) in ("weight", "bias", "scales")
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
            return _constant_codes(packed)
        except DamagedError as error:
            return error.code, str(error)
        except VerificationError as error:
            return "kernel-mismatch", str(error)

    def memory(name: str) -> int:
        return 2 * sizes[name] if name in model.layers else 0

    results, done, total = {}, 0, sum(sizes.values())
    for name, result in run_bounded(examine, sizes, worker_count(), memory):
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
    for _, chunk in checkpoint.store.chunks(name):
        if not np.isfinite(from_bit_pattern(magnitudes(chunk.view(dtype)).max(), dtype)):
            return "non-finite", "a value is NaN or infinite"
    return None


def _run_kernels(name: str, packed: Packed, verifier: Verifier, runtime: Layout | None) -> None:
    layer = packed.layer
    verifier.holds(name, packed, layer)
    if runtime and not any(runtime.objections(layer.spec)):
        verifier.exact(name, packed, Packed(runtime, layer.spec, runtime.pack(layer)))


def _constant_codes(packed: Packed) -> tuple[str, str] | None:
    data = packed.layer.codes.data
    if all((part == data[0]).all() for part in (data[:64], data)):
        return "constant-weights", "every code is the same, as a failed packer leaves them"
    return None
