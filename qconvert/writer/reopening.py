"""Opens a staged output with no plan, and requires it to be the planned model.

Each layer's bytes were verified under the plan. That proves the model only if the header and the
config lead a reader, who has no plan, to the same bytes and the same meaning.
"""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path

from qconvert.checkpoint.base import Base
from qconvert.checkpoint.dense_layers import with_split_stacks
from qconvert.checkpoint.mislabelling import MISLABELLING, unlisted_dense_layers
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.errors import InputError, VerificationError
from qconvert.model.spec import LayerSpec
from qconvert.planner.plan import Plan
from qconvert.plugin.model_format import ModelFormat, labelled
from qconvert.storage.locating import open_source
from qconvert.support.json_values import Json
from qconvert.support.text import name_groups
from qconvert.verifier.finished import require_equal
from qconvert.writer.shards import OutputStore


@contextmanager
def reopened(staged: Path, plan: Plan, written: OutputStore) -> Iterator[Checkpoint]:
    """The staged output, once it is known to be the planned model."""
    with closing(open_source(staged)) as source:
        try:
            found = read_checkpoint(
                source,
                None if plan.format.recognisable else plan.format.name,
                # A header lacks some of a config's keys, so it is compared with those that it has.
                base=Base("the plan", plan.model.config),
                # Every layer's values were verified, so one of each kind is enough here.
                kind_of=plan.model.layers.get,
            )
            _require_same_places(found, written)
            _require_true_labels(found, plan)
            _require_same_model(found, plan)
        except (InputError, VerificationError) as error:
            reasons = (line.removeprefix(f"{staged}: ") for line in error.lines())
            raise VerificationError(
                f"the {plan.format.name} output does not open as the planned model, "
                "so it was not published",
                *reasons,
            ) from None
        yield found


def _require_same_model(found: Checkpoint, plan: Plan) -> None:
    stacked = {view.tensor.rpartition(".")[0] for view in plan.written.views.values()}
    model = with_split_stacks(found, stacked).model
    require_equal(
        {name: _meaning(spec) for name, spec in plan.model.layers.items()},
        {name: _meaning(spec) for name, spec in model.layers.items()},
    )
    require_equal(plan.model.tensors, model.tensors)
    if found.header is None:
        require_equal(_as_text(plan.model.config), _as_text(model.config))


def _require_same_places(found: Checkpoint, written: OutputStore) -> None:
    require_equal(written.infos, found.store.stored.infos)
    require_equal(written.places, found.store.stored.places)
    for file, tensors in written.shards.items():
        seen = written.container.read_with_library(found.source.local_path(file))
        if seen is not None:
            require_equal(tensors, seen)


def _require_true_labels(found: Checkpoint, plan: Plan) -> None:
    planned = plan.format
    if found.format.name != planned.name:
        raise VerificationError(f"it reads as {found.format.name}")
    for finding in found.findings:
        if finding.code in MISLABELLING:
            raise VerificationError(str(finding))
    # A bare layout is known by its tensors, whatever its config calls it.
    has_label = type(planned) is not ModelFormat and planned.recognisable and plan.model.layers
    if has_label and planned.config(plan.model) and not labelled(planned, found.labels):
        raise VerificationError(f"its config does not say {planned.name}")
    claims = {name: planned.claim(found.labels, name) for name in unlisted_dense_layers(found)}
    if targeted := [name for name, claim in claims.items() if claim.quantized]:
        raise VerificationError(f"its config takes {name_groups(targeted)} for quantized")


@lru_cache(maxsize=1024)
def _meaning(spec: LayerSpec) -> str:
    """All that decides what a layer's bytes mean, without the facts that only open routes."""
    return (
        f"{spec.inputs} x {spec.outputs} {spec.element.label(spec.bits)} codes, "
        f"{spec.scale_dtype} scales for each {spec.group_rows} x {spec.block_columns}, "
        f"offsets: {spec.offsets}, factors: {spec.factors}, "
        f"activations: {spec.activations!r}"
    )


def _as_text(config: Json) -> dict[str, str]:
    """Configs hold NaN at times, which as a number is unequal to itself."""
    return {key: json.dumps(value, sort_keys=True) for key, value in config.items()}
