"""LoRA adapters as llama.cpp loads them."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from qconvert.plugin import (
    Adapter,
    AdapterFiles,
    AdapterFormat,
    Files,
    LazyTensor,
    Mismatch,
    Model,
    Update,
    View,
    commonest,
    is_embedding,
    is_head,
)
from qconvert.plugin.container import Field

from . import GgufFormat
from .families import family_of
from .settings import ARCHITECTURE, EMBEDDING

_ALPHA, _BASE = "adapter.lora.alpha", "general.base_model.0.repo_url"
_HUB = "https://huggingface.co/"
_PLAIN = {"general.type": "adapter", "adapter.type": "lora"}
_DESCRIPTIVE = ("adapter.lora.task_name", "adapter.lora.prompt_prefix")

# Modules whose updates llama.cpp loads and does not apply, by architecture, with what it does.
_NOT_APPLIED = {
    "gemma4": (r"\.(per_layer_model_projection|embed_tokens_per_layer)$", "ignores"),
    "glm4moe": (r"\.(o_proj|(mlp|shared_experts)\.down_proj)$", "crashes on"),
}


class GgufAdapters(AdapterFormat):
    name = "gguf"
    weight_files = ("lora.gguf",)
    container = GgufFormat.container
    keeps_names = False

    def recognises(self, files: Files) -> bool:
        return all(str(files.header.get(key)) == value for key, value in _PLAIN.items())

    def read(self, files: Files) -> Adapter:
        alpha, updates = files.header.get(_ALPHA, np.float32(0)), {}
        if not isinstance(alpha, np.floating):
            raise Mismatch(f"{_ALPHA} is {alpha!s:.40}, where a float belongs")
        for name in files.tensors:
            if not name.endswith((".weight.lora_a", ".weight.lora_b")):
                raise Mismatch(f"{name} is no factor of a LoRA")
        for tensor in dict.fromkeys(name.rpartition(".")[0] for name in files.tensors):
            a, b = (LazyTensor.of(files, f"{tensor}.lora_{part}") for part in "ab")
            a, b = (b.T, a) if tensor == EMBEDDING else (a, b)
            try:
                scale = float(alpha) / b.shape[-1] if alpha else 1
                updates[tensor.removesuffix(".weight")] = Update(a, b, scale)
            except Mismatch as mismatch:
                raise Mismatch(f"{tensor}: {mismatch}") from None
        url, known = str(files.header.get(_BASE)), (*_PLAIN, _ALPHA, *_DESCRIPTIVE)
        others = [key for key in files.header if key.startswith("adapter.") and key not in known]
        refusal = None
        if any(key.startswith("adapter.alora.") for key in others):
            refusal = "it acts only after certain tokens (adapter.alora), which no weights can do"
        base = url.removeprefix(_HUB) if url.startswith(_HUB) else None
        return Adapter(updates, base=base, refusal=refusal, unknown_keys=tuple(others))

    def place(self, adapter: Adapter, files: Files, base: Model) -> Adapter:
        stated, own = files.header.get(ARCHITECTURE), family_of(base.resolved).architecture
        if str(stated) != own:
            raise Mismatch(f"it is for a {stated!s:.40} model, and the base is {own}")
        members, updates = _members(base), {}
        for stored, update in adapter.updates.items():
            views = members.get(f"{stored}.weight")
            if views is None:
                raise Mismatch(f"the base has no {stored}")
            shape = (update.experts, *update.shape) if update.experts else update.shape
            for name, view in views.items():
                _require_plain(name, view)
                if shape != view.stored.shape:
                    found, own_shape = list(shape), list(view.stored.shape)
                    raise Mismatch(f"{stored} is {found}, where the base has {own_shape}")
                one = update if view.index is None else update.expert(view.index)
                updates[name] = one if view.rows is None else replace(one, b=one.b.rows(view.rows))
        return replace(adapter, updates=updates)

    def write(self, adapter: Adapter, base: Model) -> AdapterFiles:
        """A tensor's scale is the one alpha over its own rank. All of them are float32."""
        tied = [name for name in adapter.updates if is_head(name) or is_embedding(name)]
        if tied and base.resolved.ties_head:
            raise Mismatch(f"llama.cpp cannot update {tied[0]} where the head is tied")
        pattern, verb = _NOT_APPLIED.get(family_of(base.resolved).architecture, ("^$", ""))
        if lost := [name for name in adapter.updates if re.search(pattern, name)]:
            raise Mismatch(f"in this family llama.cpp {verb} an update to {lost[0]}")
        alpha = np.float32(commonest(each.scale * each.rank for each in adapter.updates.values()))
        tensors, updates = dict[str, LazyTensor](), dict[str, Update]()
        for stored, views in _members(base).items():
            touched = [adapter.updates[name] for name in views if name in adapter.updates]
            if not touched:
                continue
            rank, pairs = max(update.rank for update in touched), []
            for name, view in sorted(views.items(), key=lambda item: item[1].index or 0):
                _require_plain(name, view)
                update = adapter.updates.get(name) or Update.zero(view.info.shape)
                updates[name] = update = update.restated(rank, float(alpha) / rank)
                b = update.b
                if view.rows is not None:
                    b = b.rows(np.argsort(np.arange(b.shape[0])[view.rows]))
                pairs.append((update.a.as_dtype("float32"), b.as_dtype("float32")))
            a, b = pairs[0]
            if view.index is not None:
                a, b = map(LazyTensor.stacked, zip(*pairs, strict=True))
            a, b = (b, a.T) if stored == EMBEDDING else (a, b)
            tensors |= {f"{stored}.lora_a": a, f"{stored}.lora_b": b}

        header: dict[str, Field] = {ARCHITECTURE: family_of(base.resolved).architecture}
        header |= {**_PLAIN, _ALPHA: alpha}
        repo = re.fullmatch(r"(\w[\w.-]{0,95}/[\w.-]{1,96})(@.*)?", adapter.base or "")
        if repo and not Path(repo[1]).exists():
            header |= {"general.base_model.count": np.uint32(1), _BASE: _HUB + repo[1]}
        return AdapterFiles(tensors, updates, header=header)


def _members(base: Model) -> dict[str, dict[str, View]]:
    """For each matrix or stack of the base as a GGUF file, its modules and their places in it."""
    from .names import writing

    members: dict[str, dict[str, View]] = {}
    for name, view in writing(base.resolved, base.tensors).items():
        if len(view.info.shape) == 2:
            members.setdefault(view.tensor, {})[name.removesuffix(".weight")] = view
    return members


def _require_plain(name: str, view: View) -> None:
    """An update can follow a weight into a stack, and through another order of its rows."""
    plain = View(view.tensor, view.stored, view.info, view.index, rows=view.rows)
    changes = any(
        value is not vars(plain)[key] and bool(np.any(value)) for key, value in vars(view).items()
    )
    if changes or view.slab.shape != view.info.shape:
        raise Mismatch(f"llama.cpp stores {name} in a way that qconvert cannot give an update")
