"""Rewrites that span modules: folding act-order, padding MLPs and folding norms."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.layer import ALL_OUTPUTS
from qconvert.model.mlps import Mlp, mlps, shape_of, strangers
from qconvert.model.model import Model
from qconvert.model.names import block_of, is_attention, is_tower, last_part
from qconvert.model.projections import absent_divisors, lacks_bias, regular_architecture
from qconvert.planner.rewrites.channels import Channels, Edit
from qconvert.plugin.layout import Layout, stored_tensors
from qconvert.plugin.self_contained import SelfContained
from qconvert.support.arrays import FLOAT_DTYPES, Array, cast, round_up
from qconvert.support.json_values import Json
from qconvert.support.tensors import TensorInfo

HEAD = "lm_head"
_EMBEDDING, _LAST_NORM = "model.embed_tokens.weight", "model.norm.weight"
_NORM_BEFORE = {
    **dict.fromkeys(("q_proj", "k_proj", "v_proj"), "input_layernorm"),
    **dict.fromkeys(("gate_proj", "up_proj"), "post_attention_layernorm"),
}

Read = Callable[[str], Array]
Same = Callable[[str, str], bool]  # Whether two tensors hold the same bytes.


@dataclass(frozen=True)
class Structure:
    """Which of these rewrites a conversion makes. Receipts hold it, so that `verify` can too."""

    fold_act_order: bool = False
    pad_multiple: int = 1
    fold_norms: bool = False  # Also gives a tied head weights of its own.
    fold_divisors: bool = False
    respellings: tuple[str, ...] = ()  # Made before any of the others, which use the new names.
    untie_head: bool = False

    def steps(self) -> list[str]:
        made = {
            "fold down_proj's act-order into gate_proj and up_proj": self.fold_act_order,
            f"pad the MLP to a multiple of {self.pad_multiple}": self.pad_multiple > 1,
            "fold norm gains into the following projections": self.fold_norms,
            "fold activation scales into the following projection": self.fold_divisors,
            "give the head its own copy of the embedding": self.untie_head,
        }
        renamings = [f"rename tensors {respelling}" for respelling in self.respellings]
        return [*renamings, *(step for step, is_made in made.items() if is_made)]


@dataclass(frozen=True)
class Derived:
    """An unquantized output tensor, by the source tensor that it comes from."""

    source: str
    edit: Edit | None = None
    ones: TensorInfo | None = None  # All ones, whatever the source holds; there may be none.
    dtype: str | None = None  # Another float type, which holds every value.
    addend: float = 0  # What the output's view adds to it, which may round it.

    @property
    def is_copy(self) -> bool:
        return not (self.edit or self.ones or self.dtype)

    def info(self, model: Model) -> TensorInfo:
        info = self.ones or model.tensors[self.source]
        info = info._replace(dtype=self.dtype or info.dtype)
        return self.edit.describe_dense(info) if self.edit else info


@dataclass
class Restructured:
    config: Json
    tensors: dict[str, Derived]
    edits: dict[str, Edit] = field(default_factory=dict)  # For quantized modules.
    mlps: list[Mlp] = field(default_factory=list)  # Those whose channels moved.

    def infos(self, model: Model) -> dict[str, TensorInfo]:
        return {name: derived.info(model) for name, derived in self.tensors.items()}

    def add_unit_divisors(self, model: Model, target: Layout) -> None:
        """The target's loaders would otherwise divide by uninitialised memory."""
        for name, width in absent_divisors(model, target.companions).items():
            self.tensors[name] = Derived("", ones=TensorInfo(model.dtype or "float16", (width,)))

    def carry_cache_scales(self, model: Model, target: Layout, keep: bool) -> None:
        for name in filter(is_cache_scale, list(self.tensors)):
            if not keep:
                del self.tensors[name]
            elif target.cache_dtype not in (None, model.tensors[self.tensors[name].source].dtype):
                self.tensors[name] = replace(self.tensors[name], dtype=target.cache_dtype)

    def settle_tied_head(self, model: Model, target: Layout, same: Same) -> None:
        """A stored head that differs from the embedding is the one that transformers uses."""
        head, wish = f"{HEAD}.weight", target.tied_head(model)
        if wish is None or HEAD in model.layers:
            return
        has_embedding = _EMBEDDING in self.tensors
        if head not in self.tensors:
            if wish == "left out" or not has_embedding:
                return
            self.tensors[head] = Derived(_EMBEDDING)
        elif wish == "left out" and has_embedding and same(head, _EMBEDDING):
            del self.tensors[head]
            return
        self.config["tie_word_embeddings"] = False

    def widen_for(self, model: Model, target: Layout) -> None:
        for name in self._kept_wide(model, target):
            assert isinstance(target, SelfContained)
            addend = target.addend(model, name)
            self.tensors[name] = replace(self.tensors[name], dtype="float32", addend=addend)

    def narrow_from(self, model: Model, source: Layout, dtype: str, read: Read) -> None:
        """Undoes the source's widening where no value changes. MLX would compute in float32."""
        for name in self._kept_wide(model, source):
            derived = self.tensors[name]
            if derived.is_copy:
                values = read(derived.source)
                if np.array_equal(cast(values, dtype).astype(np.float32), values):
                    self.tensors[name] = replace(derived, dtype=dtype)

    def _kept_wide(self, model: Model, layout: Layout) -> list[str]:
        if not isinstance(layout, SelfContained):
            return []
        return [
            name
            for name, info in self.infos(model).items()
            if info.dtype in FLOAT_DTYPES and layout.widens(name, len(info.shape))
        ]

    def edit_of(self, module: str) -> Edit:
        """For a quantized or dense module, or one unquantized tensor."""
        derived = self.tensors.get(f"{module}.weight") or self.tensors.get(module)
        return (derived.edit if derived else self.edits.get(module)) or Edit()

    def change(self, module: str, **changes: Any) -> None:
        edit = replace(self.edit_of(module), **changes)
        if tensor := next((n for n in (f"{module}.weight", module) if n in self.tensors), None):
            self.tensors[tensor] = replace(self.tensors[tensor], edit=edit)
        else:
            self.edits[module] = edit


def fillers(model: Model, source: Layout, target: Layout, read: Read) -> set[str]:
    """Tensors that change nothing, and that the target's loaders would stumble over."""
    biases = (f"{name}.bias" for name in model.layers if lacks_bias(model, name))
    return {
        *(target.unwanted(model) if isinstance(target, SelfContained) else ()),
        *(name for name in biases if name in model.tensors and not read(name).any()),
        *(name for name in model.tensors if last_part(name) in source.leftover_tensors),
        *(name for name in unapplied_divisors(model, source, target) if (read(name) == 1).all()),
    }


def unapplied_divisors(model: Model, source: Layout, target: Layout) -> list[str]:
    endings = tuple(f".{e}" for e in source.companions if e not in target.companions)
    return [name for name in model.tensors if name.endswith(endings)]


def norms_with_gains(model: Model, read: Read) -> list[str]:
    names = (
        name for name, info in model.tensors.items() if "norm" in name and len(info.shape) == 1
    )
    return [name for name in names if (read(name) != 1).any()]


def restructure(
    model: Model, layout: Layout, structure: Structure, read: Read
) -> Restructured | None:
    """None if the model's structure is not known well enough, or leaves a part nothing to do."""
    result = Restructured(dict(model.config), {name: Derived(name) for name in model.tensors})
    if structure.fold_act_order or structure.pad_multiple > 1:
        moves = dict(_channel_moves(model, layout, structure))
        if not _move_channels(result, model, structure, moves):
            return None
    if structure.untie_head:
        if _EMBEDDING not in model.tensors:
            return None
        _untie_head(result, model)
    if structure.fold_norms and not _fold_norms(result, model, read):
        return None
    if structure.fold_divisors and not _fold_divisors(result, model, layout):
        return None
    return result


def _channel_moves(
    model: Model, layout: Layout, structure: Structure
) -> Iterator[tuple[Mlp, Channels]]:
    for mlp in mlps(model):
        width, spec, sorted_by = shape_of(model, mlp.down)[0], model.layers.get(mlp.down), None
        if structure.fold_act_order and spec and spec.act_order and not spec.uneven_groups:
            roles = {stored.role: name for name, stored in stored_tensors(layout, spec).items()}
            sorted_by = f"{mlp.down}.{roles['g_idx']}"
        # A tower's width is not in the language model's config, and stays as it is.
        multiple = 1 if is_tower(mlp.down) else structure.pad_multiple * mlp.multiplier
        channels = Channels(width, round_up(width, multiple), sorted_by)
        if channels != Channels(width, width):
            yield mlp, channels


def _move_channels(
    result: Restructured, model: Model, structure: Structure, moves: Mapping[Mlp, Channels]
) -> bool:
    folded = any(channels.sorted_by for channels in moves.values())
    padded = any(channels.new > channels.old for channels in moves.values())
    if (folded, padded) != (structure.fold_act_order, structure.pad_multiple > 1):
        return False
    # Stacked dense experts share the width in the config, and are not modules that can be edited.
    stacks = (name for name, info in model.tensors.items() if len(info.shape) == 3)
    if padded and any(not (is_attention(name) or is_tower(name)) for name in stacks):
        return False
    inside = _tensors_inside(model, (mlp.down.rpartition(".")[0] for mlp in moves))
    shapes = (s for n, s in strangers(model).items() if not (is_attention(n) or is_tower(n)))
    strange_widths = {width for shape in shapes for width in shape}
    widths: dict[str, int] = {}

    for mlp, channels in moves.items():
        own = {f"{module}.{part}" for module in (mlp.down, *mlp.ups) for part in ("weight", "bias")}
        mine = [name for name in inside[mlp.down.rpartition(".")[0]] if name not in own]
        # Anything else in the MLP, such as a norm, may have a value for each channel too.
        if any(not name.endswith(".act.scales") for name in mine):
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
        result.change(mlp.down, inputs=channels)
        biases = (f"{up}.bias" for up in mlp.ups if f"{up}.bias" in model.tensors)
        for name in (*mlp.ups, *biases):
            result.change(name, outputs=channels._replace(copies=mlp.copies))
        for name in mine:
            result.change(name, outputs=channels)
        result.mlps.append(mlp)
    result.config = _with_sizes(result.config, widths)
    return True


def _with_sizes(config: Json, sizes: Mapping[str, int]) -> Json:
    """A multimodal model states them in its text_config, beside it, or in both places."""
    if not isinstance(config.get("text_config"), dict):
        return config | dict(sizes)
    beside = {key: size for key, size in sizes.items() if key in config}
    return config | beside | {"text_config": config["text_config"] | dict(sizes)}


def _can_move(model: Model, module: str, channels: Channels, copies: int) -> bool:
    """An offset would not leave padding at 0, and the outputs of a block must stay together."""
    spec = model.layers.get(module)
    if spec is None:
        return True
    stays_in_order = channels.sorted_by is None and copies == 1
    return not spec.offsets and (spec.block_outputs in (1, ALL_OUTPUTS) or stays_in_order)


def _tensors_inside(model: Model, parents: Iterable[str]) -> dict[str, list[str]]:
    """At any depth. A quantized layer counts as its `weight`."""
    inside: dict[str, list[str]] = {parent: [] for parent in parents}
    for name in (*model.tensors, *(f"{layer}.weight" for layer in model.layers)):
        parent = name
        while parent := parent.rpartition(".")[0]:
            inside.get(parent, []).append(name)
    return inside


def _untie_head(result: Restructured, model: Model) -> None:
    if HEAD not in model.layers:
        result.tensors[f"{HEAD}.weight"] = Derived(_EMBEDDING)
    result.config["tie_word_embeddings"] = False


def _fold_norms(result: Restructured, model: Model, read: Read) -> bool:
    architecture = regular_architecture(model)
    if not (architecture and architecture.plain_norms and _EMBEDDING in model.tensors):
        return False
    hidden = {*model.tensors[_EMBEDDING].shape[1:]}
    if any(hidden.intersection(shape) for shape in strangers(model).values()):
        return False
    if model.resolved.ties_head or not {HEAD, f"{HEAD}.weight"} & {
        *model.layers,
        *model.tensors,
    }:
        _untie_head(result, model)

    readers: dict[str, list[str]] = {_LAST_NORM: [HEAD]}
    for module in (*model.layers, *model.dense_linears):
        if norm := _NORM_BEFORE.get(last_part(module)):
            readers.setdefault(f"{block_of(module)}.{norm}.weight", []).append(module)
    for norm in norms_with_gains(model, read):
        if norm not in readers:
            return False
        result.tensors[norm] = Derived(norm, ones=model.tensors[norm])
        for module in readers[norm]:
            result.change(module, gains=norm)
    return True


def _fold_divisors(result: Restructured, model: Model, layout: Layout) -> bool:
    """An activation's divisors belong to the one sibling that narrows from their width."""
    siblings: dict[str, list[str]] = {}
    for module in (*model.layers, *model.dense_linears):
        siblings.setdefault(module.rpartition(".")[0], []).append(module)
    endings = tuple(f".{ending}" for ending in layout.companions)
    inside = _tensors_inside(model, (*model.layers, *model.dense_linears))
    for name in [name for name in model.tensors if name.endswith(endings)]:
        nearby = siblings.get(name.rsplit(".", 2)[0], [])
        readers = [m for m in nearby if shape_of(model, m)[:1] == model.tensors[name].shape]
        if len(readers) != 1 or result.tensors.pop(name).edit:
            return False
        if {*inside[readers[0]]} - {f"{readers[0]}.weight", f"{readers[0]}.bias"}:
            return False
        result.change(readers[0], divisors=name)
    return True
