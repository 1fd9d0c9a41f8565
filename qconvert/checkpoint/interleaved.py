"""Surveys scales that lie among their codes, in blocks.

That takes reading every byte. So opening a checkpoint assumes that no scale opens a route, and
only planning looks.
"""

from dataclasses import replace

from qconvert.checkpoint.float_facts import (
    overall_scale,
    require_usable_factors,
    with_unequal_scales,
)
from qconvert.checkpoint.measuring import with_measured_facts
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import DamagedError
from qconvert.model.spec import LayerSpec
from qconvert.plugin.layout import has_interleaved_grid, stored_tensors
from qconvert.support.threads import run_bounded, worker_count


def with_surveyed_scales(checkpoint: Checkpoint) -> Checkpoint:
    layers, layouts, store = checkpoint.model.layers, checkpoint.layouts, checkpoint.store
    names = [name for name, spec in layers.items() if has_interleaved_grid(layouts[name], spec)]
    if not (names and checkpoint.source.is_worth_reading_twice(store.files)):
        return checkpoint

    def tensors(name: str) -> dict[str, str]:
        return {part: f"{name}.{part}" for part in stored_tensors(layouts[name], layers[name])}

    overall_scales: dict[str, float] = {}

    def survey(name: str) -> LayerSpec:
        stored = {part: store.read(tensor) for part, tensor in tensors(name).items()}
        spec = layers[name].with_facts(unequal_scales=False)
        grid = layouts[name].unpack_grid(stored, spec)
        require_usable_factors(grid, name)
        if spec.scheme == "nvfp4":  # Beside others, a layer without a global scale has one of 1.
            overall_scales[name] = overall_scale(spec, grid) or 1
        return with_measured_facts(spec, grid, name)

    def memory(name: str) -> int:
        return 2 * sum(store.infos[tensor].nbytes for tensor in tensors(name).values())

    try:
        surveyed = dict(run_bounded(survey, names, worker_count(), memory))
    except DamagedError as error:
        error.args = (f"{checkpoint.source.name}: {error}",)
        raise
    surveyed = with_unequal_scales(surveyed, overall_scales)
    return replace(checkpoint, model=replace(checkpoint.model, layers={**layers, **surveyed}))
