"""LoRA adapters as mlx-lm saves and loads them."""

from dataclasses import replace

from qconvert.plugin import (
    Adapter,
    AdapterFiles,
    AdapterFormat,
    Files,
    LazyTensor,
    Mismatch,
    Model,
    Update,
    as_dict,
    block_of,
    commonest,
    is_embedding,
    is_expert,
    is_head,
)

from .experts import path_of
from .families import KNOWN

_PARTS = ("lora_a", "lora_b", "m")
_PARAMETERS = ("rank", "scale", "dropout", "keys")


class MlxAdapters(AdapterFormat):
    name = "mlx"
    weight_files = ("adapters.safetensors",)

    def recognises(self, files: Files) -> bool:
        return not files.config.keys().isdisjoint(("lora_parameters", "fine_tune_type"))

    def read(self, files: Files) -> Adapter:
        """The rest of its config is the trainer's command line, which the loader does not read."""
        parameters = as_dict(files.config.get("lora_parameters"))
        names = [name.rpartition(".") for name in files.tensors]
        modules = dict.fromkeys(module for module, _, part in names if part in _PARTS)
        scale = parameters.get("scale")
        if modules and not (isinstance(scale, int | float) and abs(scale) < 1e30):
            raise Mismatch(f"lora_parameters.scale is {scale!r:.40}, where a number belongs")
        updates = {module: _update(files, module, float(scale or 0)) for module in modules}
        replaced = {
            name: LazyTensor.of(files, name)
            for name in files.tensors
            if name.rpartition(".")[2] not in _PARTS
        }
        base = files.config.get("model")
        return Adapter(
            updates,
            replaced,
            follows_tie=frozenset((*updates, *replaced)),  # Its tied head calls the embedding.
            base=base if isinstance(base, str) else None,
            unknown_keys=tuple(f"lora_parameters.{k}" for k in parameters if k not in _PARAMETERS),
        )

    def place(self, adapter: Adapter, files: Files, base: Model) -> Adapter:
        stacks, updates = _stacks(base), dict[str, Update]()
        modules = (name.rpartition(".")[0] for name in base.tensors)
        names = {path_of(name, base.config): name for name in modules}
        for path, update in adapter.updates.items():
            members = stacks.get(path, [])
            if update.experts != len(members):
                raise Mismatch(f"{path} has {update.experts} experts, and the base {len(members)}")
            updates |= {name: update.expert(index) for index, name in enumerate(members)}
            updates |= {} if members else {names.get(path, path): update}
        return replace(
            adapter, updates=updates, follows_tie=frozenset((*updates, *adapter.replaced))
        )

    def write(self, adapter: Adapter, base: Model) -> AdapterFiles:
        if base.resolved.model_type not in KNOWN:
            raise Mismatch(f"mlx-lm's names for a {base.resolved.model_type} model are not known")
        rank = max(update.rank for update in adapter.updates.values())
        scale = commonest(update.scale for update in adapter.updates.values())
        updates = {name: update.restated(rank, scale) for name, update in adapter.updates.items()}
        if base.resolved.ties_head:
            updates = _with_one_table(updates, adapter)

        factors, stacks = {}, _stacks(base)
        for name, update in updates.items():
            path = path_of(name, base.config)
            if not is_expert(name):
                factors[path] = (
                    (update.b, update.a) if is_embedding(name) else (update.a.T, update.b.T)
                )
            elif path not in factors:
                zero = Update.zero(update.shape).restated(rank, scale)
                members = [updates.get(member, zero) for member in stacks[path]]
                factors[path] = (
                    LazyTensor.stacked([member.a.as_dtype("float32") for member in members]),
                    LazyTensor.stacked([member.b.as_dtype("float32") for member in members]),
                )
        tensors = {
            f"{path}.{part}": tensor
            for path, pair in factors.items()
            for part, tensor in zip(_PARTS, pair, strict=False)
        }
        blocks = base.resolved["num_hidden_layers"]
        keys = _keys(list(factors), blocks)
        config = {
            "fine_tune_type": "lora",
            **({"model": adapter.base.partition("@")[0]} if adapter.base else {}),
            "num_layers": blocks,
            "lora_parameters": {"rank": rank, "scale": scale, "dropout": 0.0, "keys": keys},
        }
        return AdapterFiles(tensors, updates, config)


def _update(files: Files, module: str, scale: float) -> Update:
    first, second = (LazyTensor.of(files, f"{module}.{part}") for part in _PARTS[:2])
    magnitudes = LazyTensor.of(files, f"{module}.m") if f"{module}.m" in files.tensors else None
    try:
        if len(first.shape) == 3:
            return Update(first, second, scale, magnitudes)
        if is_embedding(module):
            return Update(second, first, scale, magnitudes)
        return Update(first.T, second.T, scale, magnitudes)
    except Mismatch as mismatch:
        raise Mismatch(f"{module}: {mismatch}") from None


def _stacks(base: Model) -> dict[str, list[str]]:
    """The experts' modules in order, by mlx-lm's name for their stack."""
    modules = [n.removesuffix(".weight") for n in base.tensors if n.endswith(".weight")]
    stacks: dict[str, list[str]] = {}
    for name in sorted(filter(is_expert, modules), key=lambda name: int(name.split(".")[-2])):
        stacks.setdefault(path_of(name, base.config), []).append(name)
    return stacks


def _with_one_table(updates: dict[str, Update], adapter: Adapter) -> dict[str, Update]:
    """Without the head's update, which mlx-lm takes from the embedding's."""
    tied = [name for name in updates if is_head(name) or is_embedding(name)]
    if tied and not adapter.follows_tie.issuperset(tied):
        raise Mismatch(
            f"mlx-lm updates a tied head and its embedding alike, and {tied[0]} has its own update"
        )
    return {name: update for name, update in updates.items() if not is_head(name)}


def _keys(paths: list[str], blocks: int) -> list[str]:
    """Relative to a block where every block has the module, and else its whole path."""
    by_key: dict[str, list[str]] = {}
    for path in paths:
        by_key.setdefault(path.removeprefix(f"{block_of(path)}."), []).append(path)
    return [k for key, found in by_key.items() for k in ([key] if len(found) == blocks else found)]
