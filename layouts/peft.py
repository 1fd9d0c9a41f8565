"""LoRA adapters as PEFT saves them, which transformers, vLLM and SGLang load."""

import math
import re
from dataclasses import replace
from typing import Any

from qconvert.plugin import (
    Adapter,
    AdapterFiles,
    AdapterFormat,
    Files,
    Json,
    Labels,
    LazyTensor,
    Mismatch,
    Model,
    Update,
    as_dict,
    as_strings,
    commonest,
    is_embedding,
    is_expert,
)

from .peft_experts import as_stack, stack_named, with_experts_apart
from .peft_settings import refusal_of, unknown_keys_of

_PREFIX = "base_model.model."
_FACTOR = re.compile(r"(.+)\.lora_(A\.weight|B\.weight|embedding_[AB]|magnitude_vector(\.weight)?)")
# transformers has no module for each of these families' experts, in any release.
_ALWAYS_STACKED = ("gpt_oss", "llama4", "llama4_text", "gemma4", "gemma4_text", "qwen3_vl_moe")


class PeftAdapters(AdapterFormat):
    name = "peft"
    is_default = True
    weight_files = ("adapter_model.safetensors", "adapter_model.bin")

    def recognises(self, files: Files) -> bool:
        return "peft_type" in files.config

    def read(self, files: Files) -> Adapter:
        config = files.config
        if str(config["peft_type"]).upper() != "LORA":
            raise Mismatch(f"its peft_type is {config['peft_type']!s:.40}, and qconvert reads LORA")
        refusal, scales = refusal_of(config), _Scales(config)
        modules = dict.fromkeys(
            match[1] for match in map(_FACTOR.fullmatch, files.tensors) if match
        )
        updates = dict(_update(files, module, scales) for module in modules)

        replaced, follows_tie = {}, set()
        ties = config.get("ensure_weight_tying")
        copied = tuple(as_strings(config.get("modules_to_save")))
        for stored in (name for name in files.tensors if not _FACTOR.fullmatch(name)):
            if "lora_" in stored or "trainable_tokens" in stored:
                refusal = refusal or f"{stored} is no part of a plain LoRA or DoRA"
                continue
            if ".original_module." in stored:  # The base's own, beside the copy that was trained.
                continue
            name = re.sub(r"\.(base_layer|modules_to_save)\.", ".", stored.removeprefix(_PREFIX))
            replaced[name] = LazyTensor.of(files, stored)
            # PEFT trains a copy of such a module. Any other it loads in place, under its ties.
            if ties or not name.rpartition(".")[0].endswith(copied):
                follows_tie.add(name)
        base, revision = config.get("base_model_name_or_path"), config.get("revision")
        return Adapter(
            updates,
            replaced,
            frozenset((*follows_tie, *(filter(is_embedding, updates) if ties else ()))),
            (f"{base}@{revision}" if revision else str(base)) if base else None,
            refusal,
            unknown_keys_of(config),
        )

    def place(self, adapter: Adapter, files: Files, base: Model) -> Adapter:
        return replace(adapter, updates=with_experts_apart(adapter.updates, base))

    def write(self, adapter: Adapter, base: Model) -> AdapterFiles:
        """With one rank and one alpha, since some engines ignore the keys that vary them."""
        if base.resolved.model_type in _ALWAYS_STACKED and any(map(is_expert, adapter.updates)):
            raise Mismatch("qconvert does not write updates to this family's stacks of experts")
        rank = max(update.rank for update in adapter.updates.values())
        scale = commonest(update.scale for update in adapter.updates.values())
        updates = {name: update.restated(rank, scale) for name, update in adapter.updates.items()}
        tensors: dict[str, LazyTensor] = {}
        for name, update in updates.items():
            if is_embedding(name):
                parts = {"lora_embedding_A": update.b.T, "lora_embedding_B": update.a.T}
            else:
                parts = {"lora_A.weight": update.a, "lora_B.weight": update.b}
            tensors |= {f"{_PREFIX}{name}.{part}": tensor for part, tensor in parts.items()}
        named, _, revision = (adapter.base or "").partition("@")
        alpha = float(scale * rank)
        config = {
            "peft_type": "LORA",
            "task_type": "CAUSAL_LM",
            "base_model_name_or_path": named or None,
            "revision": revision or None,
            "r": rank,
            "lora_alpha": int(alpha) if alpha.is_integer() else alpha,
            "target_modules": _targets(list(updates), base),
            "inference_mode": True,
        }
        return AdapterFiles(tensors, updates, config)


def _targets(modules: list[str], base: Model) -> list[str]:
    """Their last parts where those mean the same, as engines expect, and else their whole names."""
    parts = {module.rpartition(".")[2] for module in modules}
    meant = {name for name in base.tensors if name.endswith(tuple(f".{p}.weight" for p in parts))}
    return sorted(parts if meant <= {f"{module}.weight" for module in modules} else modules)


class _Scales:
    """Each module's rank and scale. A pattern matches from a dot on, and the first one wins."""

    def __init__(self, config: Json) -> None:
        self._config = config
        self._patterns = {
            key: Labels.patterns(rf"(.*\.)?({pattern})$" for pattern in as_dict(config.get(key)))
            for key in ("rank_pattern", "alpha_pattern")
        }

    def of(self, module: str) -> tuple[int, float]:
        rank = self._number("r", "rank_pattern", module)
        alpha = self._number("lora_alpha", "alpha_pattern", module)
        if rank < 1 or rank % 1:
            raise Mismatch(f"its config gives {module} a rank of {rank}")
        return int(rank), alpha / (math.sqrt(rank) if self._config.get("use_rslora") else rank)

    def _number(self, key: str, patterns: str, module: str) -> float:
        value: Any = self._config.get(key, 8)
        if (index := self._patterns[patterns].first(module)) is not None:
            key, value = patterns, list(self._config[patterns].values())[index]
        if type(value) not in (int, float) or not abs(value) < 1e30:
            raise Mismatch(f"its config has {value!r:.40} in {key}, where a number belongs")
        return float(value)


def _update(files: Files, stored: str, scales: _Scales) -> tuple[str, Update]:
    def tensor(*parts: str) -> LazyTensor | None:
        names = (f"{stored}.lora_{part}" for part in parts)
        return next((LazyTensor.of(files, name) for name in names if name in files.tensors), None)

    module, parameters = stored.removeprefix(_PREFIX), files.config.get("target_parameters")
    stack = stack_named(stored, as_strings(parameters), files.tensors)
    key = module = stack.removeprefix(_PREFIX) if stack else module
    if any(f".{module}.weight".endswith(f".{name}") for name in as_strings(parameters)):
        key = f"{module}.weight"
    rank, scale = scales.of(key)

    is_table = tensor("embedding_A", "embedding_B") is not None
    names = ("embedding_B", "embedding_A") if is_table else ("A.weight", "B.weight")
    a, b = (LazyTensor.of(files, f"{stored}.lora_{name}") for name in names)
    magnitudes = tensor("magnitude_vector", "magnitude_vector.weight")
    try:
        if len(a.shape) != 2 or len(b.shape) != 2:
            raise Mismatch(f"its factors are {a.info} and {b.info}, and not matrices")
        a, b = (a.T, b.T) if is_table else as_stack(a, b, rank) if stack else (a, b)
        update = Update(a, b, scale, magnitudes, by_column=is_table)
        if update.rank != rank:
            raise Mismatch(f"its rank is {update.rank}, and the config gives {rank}")
        if bool(magnitudes) != bool(files.config.get("use_dora")):
            raise Mismatch(
                f"use_dora disagrees with its having {'' if magnitudes else 'no '}magnitudes"
            )
    except Mismatch as mismatch:
        raise Mismatch(f"{module}: {mismatch}") from None
    return module, update
