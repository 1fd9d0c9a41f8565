"""Opens a staged output as a stranger would, and requires it to be the planned model.

Each layer's bytes were verified under the plan. That proves the model only if the header and the
config lead a reader, who has no plan, to the same bytes and the same meaning.
"""

import json
from collections.abc import Container, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from qconvert.checkpoint.mislabelling import MISLABELLING, unlisted_dense_layers
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.checkpoint.self_contained import Base
from qconvert.errors import InputError, VerificationError
from qconvert.model.layer import LayerSpec
from qconvert.planner.plan import Plan
from qconvert.plugin.layout import Layout, Support
from qconvert.storage.locating import open_source
from qconvert.support.json_values import Json
from qconvert.support.text import name_groups
from qconvert.verifier.finished import require_equal
from qconvert.writer.shards import OutputStore


@contextmanager
def reopened(staged: Path, plan: Plan, dense_experts: Container[str] = ()) -> Iterator[Checkpoint]:
    with closing(open_source(staged)) as source:
        stated = plan.layout.name if _needs_naming(plan.layout) else None
        # A header says less than a config does, so the config is held against it.
        base = Base("the plan", plan.model.config) if plan.description else None
        yield read_checkpoint(
            source,
            stated,
            allow_dense=True,
            dense_experts=dense_experts,
            base=base,
            # Each layer's values were verified already, so one of each kind speaks for the rest.
            alike=plan.model.layers,
        )


def require_planned_model(staged: Path, plan: Plan, written: OutputStore) -> None:
    stacked = {view.tensor.rpartition(".")[0] for view in plan.views.values()}
    try:
        with reopened(staged, plan, stacked) as found:
            _require_same_places(found, written)
            _require_true_labels(found, plan.layout)
            require_equal(
                {name: _meaning(spec) for name, spec in plan.model.layers.items()},
                {name: _meaning(spec) for name, spec in found.model.layers.items()},
            )
            require_equal(plan.model.tensors, found.model.tensors)
            if found.base is None:
                require_equal(_as_text(plan.model.config), _as_text(found.model.config))
    except (InputError, VerificationError) as error:
        reasons = (line.removeprefix(f"{staged}: ") for line in error.lines())
        raise VerificationError(
            f"the {plan.layout.name} output does not open as the planned model, "
            "so it was not published",
            *reasons,
        ) from None


def _needs_naming(layout: Layout) -> bool:
    """ExLlama's files open as GPTQ's, but a plugin's may open as nothing without --from."""
    is_variant = any(vars(base).get("markers") for base in type(layout).mro()[1:])
    return layout.is_quantized and not (layout.recognisable or is_variant)


def _require_same_places(found: Checkpoint, written: OutputStore) -> None:
    require_equal(written.infos, found.store.stored.infos)
    require_equal(written.places, found.store.stored.places)
    for file, tensors in written.shards.items():
        seen = written.container.read_with_library(found.source.local_path(file))
        if seen is not None:
            require_equal(tensors, seen)


def _require_true_labels(found: Checkpoint, planned: Layout) -> None:
    if not isinstance(planned, type(found.layout)):
        raise VerificationError(f"it reads as {found.layout.name}")
    for finding in found.findings:
        if finding.code in MISLABELLING:
            raise VerificationError(str(finding))
    knows_its_label = type(planned).labelled is not Layout.labelled
    if knows_its_label and found.layout.labelled(found.labels) == Support.NONE:
        raise VerificationError(f"its config does not say {planned.name}")
    claims = {name: planned.claim(found.labels, name) for name in unlisted_dense_layers(found)}
    if targeted := [name for name, claim in claims.items() if claim.quantized]:
        raise VerificationError(f"its config takes {name_groups(targeted)} for quantized")


def _meaning(spec: LayerSpec) -> str:
    """All that decides what a layer's bytes mean, without the facts that only open routes."""
    return (
        f"{spec.inputs} x {spec.outputs} {spec.element.label(spec.bits)} codes, "
        f"{spec.scale_dtype} scales for each {spec.group_rows} x {spec.block_columns}, "
        f"offsets: {spec.offsets}, global scale: {spec.global_scale}, "
        f"activations: {spec.activations!r}"
    )


def _as_text(config: Json) -> dict[str, str]:
    """Configs hold NaN at times, which as a number is unequal to itself."""
    return {key: json.dumps(value, sort_keys=True) for key, value in config.items()}
