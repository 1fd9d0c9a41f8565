"""PEFT's updates to experts that transformers keeps as one stack, through `target_parameters`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from qconvert.plugin import (
    FLOAT_DTYPES,
    LazyTensor,
    Mismatch,
    Model,
    Stacking,
    TensorInfo,
    Update,
    is_expert,
)

_STACKS = ("gate_up_proj", "down_proj")  # As PEFT wraps them, the innermost first.
_STACKING = Stacking({"weight": ""}, FLOAT_DTYPES)


def stack_named(module: str, targets: Sequence[str], tensors: Collection[str]) -> str | None:
    """PEFT names such an update after the wrapper around `experts`, and not after its stack."""
    experts = module.removesuffix(".base_layer")
    if not experts.endswith(".experts"):
        return None
    if f"{experts}.base_layer.lora_A.weight" in tensors:
        return f"{experts}.{_STACKS[module == experts]}"
    named = [f"{experts}.{stack}" for stack in _STACKS]
    named = [name for name in named if name.endswith(tuple(f".{each}" for each in targets))]
    if len(named) != 1:
        raise Mismatch(f"target_parameters does not say which stack of {experts} is updated")
    return named[0]


def as_stack(a: LazyTensor, b: LazyTensor, rank: int) -> tuple[LazyTensor, LazyTensor]:
    """The expert is outermost in A's rows, and innermost in B's columns."""
    experts, spare = divmod(a.shape[0], rank)
    if spare or b.shape[1] != a.shape[0]:
        raise Mismatch(f"its factors are {a.info} and {b.info}, which are no stacks of rank {rank}")
    return (
        a.map(lambda values: values.reshape(experts, rank, -1), (experts, rank, a.shape[1])),
        b.map(
            lambda values: values.reshape(-1, rank, experts).transpose(2, 0, 1),
            (experts, b.shape[0], rank),
        ),
    )


def with_experts_apart(updates: Mapping[str, Update], base: Model) -> dict[str, Update]:
    apart = {name: update for name, update in updates.items() if not update.experts}
    stacks = {name: update for name, update in updates.items() if update.experts}
    if not stacks:
        return apart
    downs = (".down_proj.weight", ".w2.weight")
    down = next((i for n, i in base.tensors.items() if is_expert(n) and n.endswith(downs)), None)
    if down is None:
        raise Mismatch(f"{next(iter(stacks))} is a stack of experts, and the base has none")
    hidden, width = down.shape
    shapes = {"gate_up_proj": (2 * width, hidden), "down_proj": (hidden, width)}
    is_swapped = _are_swapped(stacks, shapes)

    for name, update in stacks.items():
        if is_swapped:
            update = replace(update, a=update.b.T, b=update.a.T)
        parent = name.rpartition(".")[0]
        stored = {
            f"{parent}.{stack}": TensorInfo("float32", (update.experts, *shape))
            for stack, shape in shapes.items()
        }
        for member, view in _STACKING.reading(stored, base.config).items():
            if view.tensor == name:
                own = update.expert(view.index or 0)
                b = own.b if view.rows is None else own.b.rows(view.rows)
                apart[member.removesuffix(".weight")] = replace(own, b=b)
    return apart


def _are_swapped(stacks: Mapping[str, Update], shapes: Mapping[str, tuple[int, int]]) -> bool:
    """For some families and releases, PEFT takes a stack's inputs for its outputs."""
    choices = {False, True}
    for name, update in stacks.items():
        shape = shapes[name.rpartition(".")[2]]
        choices = {c for c in choices if update.shape == (shape[::-1] if c else shape)}
        if not choices:
            raise Mismatch(f"{name} is {list(update.shape)}, where the base has {list(shape)}")
    if len(choices) > 1:
        raise Mismatch(f"{name} is square, and PEFT's releases disagree on which side is its input")
    return choices.pop()
