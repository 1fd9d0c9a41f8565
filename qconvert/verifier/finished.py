"""Compares two finished checkpoints, whichever tool wrote the second."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from qconvert.checkpoint.dense_layers import with_dense_layers, with_split_stacks
from qconvert.checkpoint.drafts import without_drafts
from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.respelling import respell
from qconvert.errors import VerificationError
from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.model import Model
from qconvert.model.names import fused_name, is_expert
from qconvert.model.projections import absent_divisors, stores_transposed
from qconvert.model.settings import Settings
from qconvert.planner.embeddings import is_token_table
from qconvert.planner.restructuring import (
    HEAD,
    Fitting,
    NotApplicable,
    Restructured,
    Step,
    restructure,
)
from qconvert.planner.steps import Drafts, Rename
from qconvert.support.findings import Findings
from qconvert.support.text import name_groups
from qconvert.support.threads import Progress
from qconvert.verifier.adapters import require_carried
from qconvert.verifier.comparison import Comparison
from qconvert.verifier.configs import setting_differences, unknown_extras
from qconvert.verifier.layers import Verifier
from qconvert.verifier.parallel import run_on_all_cores
from qconvert.verifier.sides import Side

_MOST_SHOWN = 5
_RECORDED_ERROR_SLACK = 1.001  # Receipts keep 6 digits, and sums differ in order.


def compare_finished(
    source: Checkpoint,
    output: Checkpoint,
    verifier: Verifier,
    progress: Progress | None,
    findings: Findings,
    steps: Sequence[Step] = (),
    lossy: Mapping[str, float] = MappingProxyType({}),
    has_receipt: bool = False,
    dropped: Collection[str] | None = None,
) -> dict[str, float]:
    """The errors of what changed. Only `lossy` layers may be more than rounded, and no further."""
    if Drafts("graft") in steps:
        findings.add("grafted-drafts", "the draft layers came from --base, and were not compared")
        output = without_drafts(output)
    for step in steps:
        source = without_drafts(source) if isinstance(step, Drafts) else source
        source = respell(source, step.respellings) if isinstance(step, Rename) else source
    source, output = (
        with_split_stacks(source, _apart(output)),
        with_split_stacks(output, _apart(source)),
    )
    source = with_dense_layers(
        source, _changed_dense_layers(source.model, output.model, has_receipt)
    )
    restructured = _replayed(source, output, steps)
    _require_same_contents(source.model, output.model, restructured)
    adapters = require_carried(restructured, output, verifier.seed)
    _require_same_extras(source, output, adapters, dropped if has_receipt else (), findings)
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


def _apart(checkpoint: Checkpoint) -> set[str]:
    """The `experts` modules that it has expert by expert."""
    return {fused_name(name) for name in checkpoint.store.infos if is_expert(name)}


def _changed_dense_layers(source: Model, output: Model, has_receipt: bool) -> list[str]:
    """Those that a conversion quantized, or gave another dtype."""

    def is_changed(name: str) -> bool:
        old, new = (model.tensors.get(f"{name}.weight") for model in (source, output))
        return name in output.layers or bool(old and new and old.dtype != new.dtype)

    is_converted = has_receipt and not source.layers
    changed = list(filter(is_changed, source.dense_linears)) if is_converted else []
    quantized = (name for name in output.layers if has_receipt and is_token_table(name))
    return [*changed, *quantized]


def _require_same_extras(
    source: Checkpoint,
    output: Checkpoint,
    compared: Collection[str],
    dropped: Collection[str] | None,
    findings: Findings,
) -> None:
    """`dropped` is None for a receipt that does not say what its conversion left out."""
    lost, gained = unknown_extras(source, output), unknown_extras(output, source)
    lost, gained = ([name for name in names if name not in compared] for names in (lost, gained))
    unexplained = [name for name in lost if dropped is not None and name not in dropped]
    if differing := list(dict.fromkeys((*unexplained, *gained))):
        extras = name_groups(differing)
        raise VerificationError(f"they differ in {extras}, which may change the model")
    if lost:
        findings.add("dropped-keys", "the conversion left these out, as --drop allowed", *lost)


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
    if source.header and not planned:  # It was opened with the output's config.
        config = source.header.own_config
    found = setting_differences(source, output, planned)
    if found and has_receipt:
        nearest = Settings.of(output.format.needs(replace(output.model, config=config)).config)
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


def _replayed(source: Checkpoint, output: Checkpoint, steps: Sequence[Step]) -> Restructured:
    """What a conversion with these steps would have made of the source."""
    before, after, needs = source.model, output.model, output.format.needs(source.model)
    fitting = Fitting(
        after.dense_dtype,
        keeps_kv_cache=after.kv_cache is not None or any(map(is_cache_scale, after.tensors)),
        adds_divisors=not absent_divisors(after, output.format.companions),
        settles_head=_head_of(before) != _head_of(after),
        untouched={
            name for name, info in before.tensors.items() if after.tensors.get(name) == info
        },
    )
    try:
        return restructure(source, output.format, needs, steps, fitting)
    except NotApplicable as failure:
        raise VerificationError(
            f"the receipt says to {failure.step}, which this source does not allow"
        ) from None


def _head_of(model: Model) -> tuple[bool, object]:
    return f"{HEAD}.weight" in model.tensors, model.resolved.ties_head


def _require_same_contents(source: Model, output: Model, restructured: Restructured) -> None:
    expected_tensors = restructured.infos()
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
    names: Collection[str] = () if expected == found else {**expected, **found}
    if differing := [name for name in names if expected.get(name) != found.get(name)]:
        first = differing[0]
        raise VerificationError(
            f"{name_groups(differing)}: expected {expected.get(first, 'nothing')}, "
            f"found {found.get(first, 'nothing')}"
        )
