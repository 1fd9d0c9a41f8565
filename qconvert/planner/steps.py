"""Changes that span modules. A plan lists them, a receipt records them, `verify` replays them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from qconvert.model.mlps import Mlp, mlps, shape_of, unfamiliar_tensors
from qconvert.model.model import Model
from qconvert.model.names import block_of, is_attention, is_tower, last_part
from qconvert.model.projections import regular_architecture
from qconvert.model.respellings import RESPELLINGS
from qconvert.model.settings import with_settings
from qconvert.model.spec import ALL_OUTPUTS
from qconvert.planner.channels import Channels
from qconvert.planner.restructuring import EMBEDDING, HEAD, Derived, Restructured, Step, divisors_in
from qconvert.plugin.layout import stored_tensors
from qconvert.support.arrays import Array, round_up
from qconvert.support.json_values import Json

_LAST_NORM = "model.norm.weight"
_NORM_BEFORE = {
    **dict.fromkeys(("q_proj", "k_proj", "v_proj"), "input_layernorm"),
    **dict.fromkeys(("gate_proj", "up_proj"), "post_attention_layernorm"),
}


@dataclass(frozen=True)
class Rename(Step):
    respellings: tuple[str, ...]

    key = "respellings"

    def apply(self, restructured: Restructured) -> bool:
        """The source is seen under its new names from the start, since every step uses them."""
        return restructured.source.respellings == self.respellings

    def __str__(self) -> str:
        return "; ".join(f"rename tensors {respelling}" for respelling in self.respellings)


@dataclass(frozen=True)
class Drafts(Step):
    action: str

    key = "drafts"
    keeps_adapters = True

    def apply(self, restructured: Restructured) -> bool:
        """As with names, the source is seen so from the start."""
        return True

    def __str__(self) -> str:
        if self.action == "graft":
            return "graft the base's draft layers"
        return "leave out draft layers, and declare none"


@dataclass(frozen=True)
class FoldActOrder(Step):
    key = "fold_act_order"

    def apply(self, restructured: Restructured) -> bool:
        moves = {}
        for mlp in mlps(restructured.model):
            spec = restructured.model.layers.get(mlp.down)
            if spec and spec.act_order and not spec.facts.uneven_groups:
                stored = stored_tensors(restructured.source.layouts[mlp.down], spec)
                g_idx = next(name for name in stored if stored[name].role == "g_idx")
                moves[mlp] = Channels(spec.inputs, spec.inputs, f"{mlp.down}.{g_idx}")
        return _move_channels(restructured, moves)

    def __str__(self) -> str:
        return "fold down_proj's act-order into gate_proj and up_proj"


@dataclass(frozen=True)
class PadMlps(Step):
    multiple: int

    key = "pad_multiple"

    def apply(self, restructured: Restructured) -> bool:
        model, moves = restructured.model, {}
        # A tower's width is not in the language model's config, and stays as it is.
        for mlp in (mlp for mlp in mlps(model) if not is_tower(mlp.down)):
            width = shape_of(model, mlp.down)[0]
            if (padded := round_up(width, self.multiple * mlp.multiplier)) > width:
                earlier = restructured.edit_of(mlp.down).inputs or Channels(width, width)
                moves[mlp] = earlier._replace(new=padded)
        # Stacked dense experts share the width in the config, and cannot be edited.
        stacks = (name for name, info in model.tensors.items() if len(info.shape) == 3)
        return all(is_attention(n) or is_tower(n) for n in stacks) and _move_channels(
            restructured, moves
        )

    def __str__(self) -> str:
        return f"pad the MLP to a multiple of {self.multiple}"


@dataclass(frozen=True)
class UntieHead(Step):
    key = "untie_head"
    obstacle = "the head must be untied, and there is no dense embedding to copy"
    keeps_adapters = True

    def apply(self, restructured: Restructured) -> bool:
        if HEAD not in restructured.model.layers:
            restructured.tensors[f"{HEAD}.weight"] = Derived(EMBEDDING)
        restructured.untie()
        return EMBEDDING in restructured.model.tensors

    def __str__(self) -> str:
        return "give the head its own copy of the embedding"


@dataclass(frozen=True)
class FoldNorms(Step):
    """It also gives a tied head weights of its own."""

    key = "fold_norms"
    obstacle = "norm gains must be folded, and this architecture's are not known"

    def apply(self, restructured: Restructured) -> bool:
        model, architecture = restructured.model, regular_architecture(restructured.model)
        if not (architecture and architecture.plain_norms and EMBEDDING in model.tensors):
            return False
        hidden = {*model.tensors[EMBEDDING].shape[1:]}
        if any(hidden.intersection(sizes) for sizes in unfamiliar_tensors(model).values()):
            return False
        has_head = HEAD in model.layers or f"{HEAD}.weight" in model.tensors
        if model.resolved.ties_head or not has_head:
            UntieHead().apply(restructured)

        readers: dict[str, list[str]] = {_LAST_NORM: [HEAD]}
        for module in (*model.layers, *model.dense_linears):
            if norm := _NORM_BEFORE.get(last_part(module)):
                readers.setdefault(f"{block_of(module)}.{norm}.weight", []).append(module)
        for norm in norms_with_gains(model, restructured.source.store.read):
            if norm not in readers:
                return False
            restructured.tensors[norm] = Derived(norm, ones=model.tensors[norm])
            for module in readers[norm]:
                restructured.change(module, gains=norm)
        return True

    def __str__(self) -> str:
        return "fold norm gains into the following projections"


@dataclass(frozen=True)
class FoldDivisors(Step):
    """An activation's divisors belong to the one sibling that narrows from their width."""

    key = "fold_divisors"
    obstacle = "its loaders would ignore the activation scales"

    def apply(self, restructured: Restructured) -> bool:
        model, siblings = restructured.model, dict[str, list[str]]()
        for module in (*model.layers, *model.dense_linears):
            siblings.setdefault(module.rpartition(".")[0], []).append(module)
        inside = _tensors_inside(model, (*model.layers, *model.dense_linears))
        for name in divisors_in(model, restructured.source.format.companions):
            nearby = siblings.get(name.rsplit(".", 2)[0], [])
            readers = [m for m in nearby if shape_of(model, m)[:1] == model.tensors[name].shape]
            if len(readers) != 1 or restructured.tensors.pop(name).edit:
                return False
            if {*inside[readers[0]]} - {f"{readers[0]}.weight", f"{readers[0]}.bias"}:
                return False
            restructured.change(readers[0], divisors=name)
        return True

    def __str__(self) -> str:
        return "fold activation scales into the following projection"


# In the order in which they are made, each with what a receipt says where it was not.
_STEPS: dict[type[Step], object] = {
    Drafts: "keep",
    Rename: (),
    FoldActOrder: False,
    PadMlps: 1,
    UntieHead: False,
    FoldNorms: False,
    FoldDivisors: False,
}


def in_order(steps: Iterable[Step]) -> tuple[Step, ...]:
    return tuple(sorted(steps, key=lambda step: list(_STEPS).index(type(step))))


def as_recorded(steps: Iterable[Step]) -> Json:
    made = {step.key: next(iter(vars(step).values()), True) for step in steps}
    return {kind.key: absent for kind, absent in _STEPS.items()} | made


def from_record(record: Json) -> tuple[Step, ...]:
    """Raises TypeError or ValueError for an unknown step or an impossible value."""
    kinds: dict[str, Any] = {kind.key: kind for kind in _STEPS}
    steps = []
    for key, stated in record.items():
        absent: Any = _STEPS.get(kinds.get(key, Step))
        if (value := type(absent)(stated)) != absent:
            steps.append(kinds[key]() if value is True else kinds[key](value))
    is_known = RESPELLINGS.keys() >= set(record.get(Rename.key, ()))
    is_known &= record.get(Drafts.key, "keep") in ("keep", "strip", "graft")
    if not (is_known and 1 <= int(record.get(PadMlps.key, 1)) <= 1 << 20):
        raise ValueError(record)
    return in_order(steps)


def norms_with_gains(model: Model, read: Callable[[str], Array]) -> list[str]:
    names = (
        name for name, info in model.tensors.items() if "norm" in name and len(info.shape) == 1
    )
    return [name for name in names if (read(name) != 1).any()]


def _move_channels(restructured: Restructured, moves: Mapping[Mlp, Channels]) -> bool:
    model = restructured.model
    inside = _tensors_inside(model, (mlp.down.rpartition(".")[0] for mlp in moves))
    others = (
        s for n, s in unfamiliar_tensors(model).items() if not (is_attention(n) or is_tower(n))
    )
    strange_widths = {width for sizes in others for width in sizes}
    widths: dict[str, int] = {}
    divisors = set(divisors_in(model, restructured.source.format.companions))

    for mlp, channels in moves.items():
        own = {f"{module}.{part}" for module in (mlp.down, *mlp.ups) for part in ("weight", "bias")}
        mine = [name for name in inside[mlp.down.rpartition(".")[0]] if name not in own]
        # Anything else in the MLP, such as a norm, may have a value for each channel too.
        if not set(mine) <= divisors:
            return False
        if not all(
            _can_move(model, module, channels, mlp.copies) for module in (mlp.down, *mlp.ups)
        ):
            return False
        if strange_widths & {channels.old, channels.old * 2}:
            return False
        if any(shape_of(model, up)[1] != channels.old * mlp.copies for up in mlp.ups):
            return False
        if channels.new > channels.old:
            stated = mlp.size_key and model.option(mlp.size_key) * mlp.multiplier
            if not mlp.size_key or stated != channels.old or mine:
                return False
            widths[mlp.size_key] = channels.new // mlp.multiplier
        restructured.change(mlp.down, inputs=channels)
        biases = (f"{up}.bias" for up in mlp.ups if f"{up}.bias" in model.tensors)
        for name in (*mlp.ups, *biases):
            restructured.change(name, outputs=channels._replace(copies=mlp.copies))
        for name in mine:
            restructured.change(name, outputs=channels)
        restructured.mlps[mlp] = None
    restructured.config = with_settings(restructured.config, widths)
    return bool(moves)


def _can_move(model: Model, module: str, channels: Channels, copies: int) -> bool:
    """Padding needs a code that stands for 0, and the outputs of a block must stay together."""
    spec = model.layers.get(module)
    if spec is None:
        return True
    stays_in_order = channels.sorted_by is None and copies == 1
    has_zero = not (spec.offsets or spec.element.table)
    return has_zero and (spec.block_outputs in (1, ALL_OUTPUTS) or stays_in_order)


def _tensors_inside(model: Model, parents: Iterable[str]) -> dict[str, list[str]]:
    """At any depth. A quantized layer counts as its `weight`."""
    inside: dict[str, list[str]] = {parent: [] for parent in parents}
    for name in (*model.tensors, *(f"{layer}.weight" for layer in model.layers)):
        parent = name
        while parent := parent.rpartition(".")[0]:
            inside.get(parent, []).append(name)
    return inside
