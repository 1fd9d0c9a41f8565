"""Layers that need one global or input scale between them: fused parts, and stacked experts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.spec import LayerSpec
from qconvert.planner.rewrites.floats import ShareGlobal
from qconvert.planner.search import Path
from qconvert.plugin.layout import stored_tensors
from qconvert.plugin.stored import Role


def with_stack_facts(
    layers: Mapping[str, LayerSpec], stacks: Mapping[str, str], checkpoint: Checkpoint
) -> dict[str, LayerSpec]:
    """The survey compared scales within fused layers. A stack has one for more layers than that."""
    result = dict(layers)
    for names in _grouped((name for name in layers if name in stacks), stacks.__getitem__):
        per_tensor = [name for name in names if layers[name].scheme == "fp8-tensor"]
        scales = _values(checkpoint, names, "global_scale") | _values(
            checkpoint, per_tensor, "scales"
        )
        inputs = _values(checkpoint, names, "input_scale")
        facts = {"unequal_scales": len(scales) > 1, "unequal_inputs": len(inputs) > 1}
        result |= {name: layers[name].with_facts(**facts) for name in names}
    return result


def with_shared_values(
    paths: Mapping[str, Path], scope_of: Callable[[str], str], checkpoint: Checkpoint
) -> dict[str, Path]:
    """Gives each `ShareGlobal` that the search chose its number. No cost changes."""
    result = dict(paths)
    sharing = (
        name for name in paths if any(edge == ShareGlobal() for edge, _ in paths[name].steps)
    )
    for names in _grouped(sharing, scope_of):
        values, factor = (
            _values(checkpoint, names, "global_scale"),
            paths[names[0]].start.factors[-1],
        )
        known = ShareGlobal(1 / min(values) if factor.divides else max(values))
        for name in names:
            steps = ((known if e == ShareGlobal() else e, end) for e, end in paths[name].steps)
            result[name] = replace(paths[name], steps=tuple(steps))
    return result


def _grouped(names: Iterable[str], key: Callable[[str], str]) -> Iterable[list[str]]:
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(key(name), []).append(name)
    return groups.values()


def _values(checkpoint: Checkpoint, layers: list[str], role: Role) -> set[float]:
    """Of the source's one-number tensors in a role."""
    return {
        checkpoint.store.read(f"{name}.{part}").item()
        for name in layers
        for part, stored in stored_tensors(
            checkpoint.layouts[name], checkpoint.model.layers[name]
        ).items()
        if stored.role == role
    }
