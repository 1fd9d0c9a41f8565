"""Layers that need one global or input scale between them: fused parts, and stacked experts."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.element import Factor
from qconvert.planner.goal import Goal
from qconvert.planner.rewrites.lossy_floats import ShareGlobal
from qconvert.planner.routing import Blocked
from qconvert.planner.search import Path
from qconvert.plugin.layout import stored_tensors


def share_scales(
    paths: Mapping[str, Path],
    checkpoint: Checkpoint,
    goal: Goal,
    stack_of: Callable[[str], str | None],
    scope_of: Callable[[str], str],
) -> dict[str, Path]:
    """The search knows no layer's values, so they are looked at here. Raises Blocked."""
    scopes: dict[str, list[str]] = {}
    for name, path in paths.items():
        if stack_of(name) or _shares(path):
            scopes.setdefault(scope_of(name), []).append(name)

    result = dict(paths)
    for names in scopes.values():
        end = paths[names[0]].end
        is_calibrated = end.activations and end.activations.calibrated
        if (
            is_calibrated
            and stack_of(names[0])
            and len(_values(checkpoint, names, "input_scale")) > 1
        ):
            raise Blocked("a stack of experts has one input scale, and these differ", names)
        if end.scheme == "fp8-tensor":
            is_kept = all(paths[name].start.scheme == end.scheme for name in names)
            if not is_kept or len(_values(checkpoint, names, "scales")) > 1:
                raise Blocked("a stack of experts has one FP8 scale, and these differ", names)

        # A global scale that a rewrite made is already that of its scope.
        kept = [name for name in names if _keeps_global(paths[name])]
        values = _values(checkpoint, kept, "global_scale")
        if len(values) + (len(kept) < len(names)) > 1:
            if not goal.allow_lossy or kept != names:
                raise Blocked("a stack of experts has one global scale, and these differ", names)
            divides = paths[kept[0]].start.global_scale is Factor.DIVISOR
            step = ShareGlobal(1 / min(values) if divides else max(values))
            result |= {name: _with_step(paths[name], step) for name in names}
    return result


def _shares(path: Path) -> bool:
    return any(isinstance(rewrite, ShareGlobal) for rewrite, _ in path.steps)


def _keeps_global(path: Path) -> bool:
    is_reencoded = path.loss and not _shares(path)
    return bool(path.start.global_scale and path.end.global_scale and not is_reencoded)


def _values(checkpoint: Checkpoint, layers: list[str], role: str) -> set[float]:
    """Of the source's one-number tensors in a role."""
    return {
        checkpoint.store.read(f"{name}.{part}").item()
        for name in layers
        for part, stored in stored_tensors(
            checkpoint.layouts[name], checkpoint.model.layers[name]
        ).items()
        if stored.role == role
    }


def _with_step(path: Path, step: ShareGlobal) -> Path:
    """In the place of the search's own, which had no value yet, or else at the end."""
    if _shares(path):
        steps = tuple(
            (step if isinstance(old, ShareGlobal) else old, end) for old, end in path.steps
        )
        return replace(path, steps=steps)
    steps = (*path.steps, (step, replace(path.end, unequal_scales=False)))
    return replace(path, steps=steps, loss=path.loss + step.loss(path.end))
