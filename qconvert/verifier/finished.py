"""Compares two finished checkpoints, whichever tool wrote the second."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import VerificationError
from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.model import Model
from qconvert.model.projections import absent_divisors, stores_transposed
from qconvert.model.settings import Settings
from qconvert.planner.rewrites.structure import HEAD, Restructured, Structure, fillers, restructure
from qconvert.storage.store import same_bytes
from qconvert.support.findings import Findings
from qconvert.support.text import name_groups
from qconvert.support.threads import Progress
from qconvert.verifier.comparison import Comparison
from qconvert.verifier.configs import setting_differences
from qconvert.verifier.layers import Verifier
from qconvert.verifier.parallel import run_on_all_cores
from qconvert.verifier.sides import Side

_MOST_SHOWN = 5
_RECORDED_ERROR_SLACK = 1.001  # Receipts keep 6 digits, and sums differ in order.


def compare_finished(
    source: Checkpoint,
    output: Checkpoint,
    verifier: Verifier,
    structure: Structure,
    lossy: Mapping[str, float],
    progress: Progress | None,
    findings: Findings,
    *,
    has_receipt: bool = False,
) -> dict[str, float]:
    """The errors of what changed. Only `lossy` layers may be more than rounded, and no further."""
    restructured = _restructured(source, output, structure)
    _require_same_contents(source.model, output.model, restructured)
    _require_same_settings(source, output, restructured, has_receipt, findings)
    _report_other_activations(source.model, output.model, findings)
    comparison = Comparison(Side.of(source), Side.of(output), restructured, lossy, verifier)
    layers = source.model.layers

    def compare(name: str) -> float | None:
        if name in layers:
            return comparison.layer(name, comparison.source.checked(name))
        return comparison.tensor(name)

    def memory(name: str) -> int:
        spec = layers.get(name)
        return 2 * spec.inputs * spec.outputs * spec.bits // 8 if spec else 0

    errors: dict[str, float] = {}
    done, total = 0, sum(map(memory, layers))
    names = [*layers, *restructured.tensors]
    are_local = output.source.folder is not None
    compared = run_on_all_cores(compare, names, memory, source, verifier, may_fork=are_local)
    for name, error in compared:
        if name in lossy and name in output.model.layers:
            _require_as_recorded(name, error or 0, lossy[name])
        if error is not None and (error or name in lossy):
            errors[name.removesuffix(".weight")] = error
        done += memory(name)
        if progress:
            progress(done, total)
    for mlp in restructured.mlps:
        comparison.mlp(mlp, errors)
    return errors


def _require_same_settings(
    source: Checkpoint,
    output: Checkpoint,
    restructured: Restructured,
    has_receipt: bool,
    findings: Findings,
) -> None:
    """qconvert's own output may differ as its format requires, since a flag allowed that."""
    config = restructured.config
    planned = None if config == source.model.config else Settings.of(config)
    found = setting_differences(source, output, planned)
    if found and has_receipt:
        nearest = Settings.of(output.layout.configure(replace(output.model, config=config)))
        if not setting_differences(source, output, nearest):
            for difference in found:
                findings.add("changed-setting", f"as its format requires, {difference}")
            return
    if found:
        listed = "; ".join(map(str, found[:_MOST_SHOWN]))
        more = f"; and {len(found) - _MOST_SHOWN} more" if len(found) > _MOST_SHOWN else ""
        raise VerificationError(f"the configs describe different models: {listed}{more}")


def _report_other_activations(source: Model, output: Model, findings: Findings) -> None:
    """No failure, since --weight-only asks for it and the weights are still the same."""
    for name, spec in output.layers.items():
        before, after = (s.activations or "unquantized" for s in (source.layers[name], spec))
        if str(before) != str(after):
            message = f"activations are {after}, where the source's are {before}"
            findings.add("other-activations", message, name)
    if (source.kv_cache is None) != (output.kv_cache is None):
        side = "output" if output.kv_cache else "source"
        findings.add("other-activations", f"only the {side} quantizes its KV cache")


def _require_as_recorded(name: str, error: float, recorded: float) -> None:
    if not error <= recorded * _RECORDED_ERROR_SLACK:
        raise VerificationError(
            f"{name}: its weights are {error:.3g} off, where {recorded:.3g} was expected"
        )


def _restructured(source: Checkpoint, output: Checkpoint, structure: Structure) -> Restructured:
    """What a conversion with these changes of structure would have made of the source."""
    read = source.store.read
    gone = fillers(source.model, source.layout, output.layout, read) - set(output.store.infos)
    kept = {name: info for name, info in source.model.tensors.items() if name not in gone}
    result = restructure(replace(source.model, tensors=kept), source.layout, structure, read)
    if result is None:
        raise VerificationError("the receipt's changes of structure do not apply to this source")
    if not absent_divisors(output.model, output.layout.companions):
        result.add_unit_divisors(source.model, output.layout)
    if _head_of(source.model) != _head_of(output.model):  # Another tool may have left it as it was.
        result.settle_tied_head(source.model, output.layout, partial(same_bytes, source.store))
    result.narrow_from(source.model, source.layout, output.model.dense_dtype, read)
    for name, derived in result.tensors.items():  # Another tool may have left them as they were.
        if derived.dtype and output.model.tensors.get(name) == source.model.tensors.get(name):
            result.tensors[name] = replace(derived, dtype=None)
    has_cache = output.model.kv_cache is not None or any(map(is_cache_scale, output.model.tensors))
    result.carry_cache_scales(source.model, output.layout, keep=has_cache)
    result.widen_for(source.model, output.layout)
    return result


def _head_of(model: Model) -> tuple[bool, object]:
    return f"{HEAD}.weight" in model.tensors, model.resolved.ties_head


def _require_same_contents(source: Model, output: Model, restructured: Restructured) -> None:
    expected_tensors = restructured.infos(source)
    expected_shapes = {
        name: restructured.edit_of(name).describe(spec).shape
        for name, spec in source.layers.items()
    }
    found_shapes: dict[str, tuple[int, ...]] = {n: spec.shape for n, spec in output.layers.items()}
    for name in source.layers.keys() - output.layers.keys():
        dense = output.tensors.get(f"{name}.weight")
        if dense and len(dense.shape) == 2:
            transposed = stores_transposed(output, name)
            found_shapes[name] = dense.shape if transposed else dense.shape[::-1]
            expected_tensors[f"{name}.weight"] = dense
    require_equal(expected_shapes, found_shapes)
    require_equal(expected_tensors, output.tensors)


def require_equal(expected: Mapping[str, object], found: Mapping[str, object]) -> None:
    names: Collection[str] = {**expected, **found}
    if differing := [name for name in names if expected.get(name) != found.get(name)]:
        first = differing[0]
        raise VerificationError(
            f"{name_groups(differing)}: expected {expected.get(first, 'nothing')}, "
            f"found {found.get(first, 'nothing')}"
        )
