"""A whole model as planning and configs see it: descriptions, and no tensor data."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from qconvert.model.kv_cache import KvCache
from qconvert.model.names import fused_name, is_embedding, is_head
from qconvert.model.settings import Settings
from qconvert.model.spec import LayerSpec, Setting
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.json_values import Json, as_dict
from qconvert.support.tensors import TensorInfo

_STACKED_EXPERTS = re.compile(r"(.*\.experts)\.\w+")


@dataclass(frozen=True)
class UnknownKeys:
    """Keys of the source's quantization config that its layout does not declare."""

    format: str = ""
    methods: frozenset[str] = frozenset()  # With the format, where the keys have their meaning.
    portable: Json = field(default_factory=dict)  # Top-level keys, as they were written.
    others: tuple[str, ...] = ()  # The paths of those that no output can keep.
    harmless: frozenset[str] = frozenset()  # Those of either kind that may be left out unasked.

    def without(self, names: Collection[str]) -> "UnknownKeys":
        """Moves these keys from `portable` to `others`, so that they are dropped."""
        kept = {key: value for key, value in self.portable.items() if key not in names}
        dropped = (key for key in self.portable if key in names)
        return replace(self, portable=kept, others=(*self.others, *dropped))


@dataclass(frozen=True)
class Model:
    layers: Mapping[str, LayerSpec]  # The quantized modules.
    tensors: Mapping[str, TensorInfo]  # Everything else, biases included.
    config: Json  # config.json without its quantization keys.
    kv_cache: KvCache | None = None
    unknown_keys: UnknownKeys = field(default_factory=UnknownKeys)
    # Mistral's own layout: the config is params.json, and the weights are consolidated*.
    is_consolidated: bool = False
    # In files that are copied as they are, such as a projector's.
    tensors_beside: Mapping[str, TensorInfo] = field(default_factory=dict)

    @cached_property
    def resolved(self) -> Settings:
        """`config` as transformers understands it."""
        return Settings.of(self.config)

    def option(self, key: str) -> Any:
        """A setting of the language model. The config of a few loose layers has no defaults."""
        for level in (self.resolved.language, self.resolved):
            if level.states(key) or (key in level and self.resolved.is_whole):
                return level[key]
        return None

    @cached_property
    def dtype(self) -> str | None:
        levels = as_dict(self.config.get("text_config")), self.config
        keys = ("dtype", "torch_dtype")
        stated = next((level[key] for key in keys for level in levels if level.get(key)), None)
        return stated if stated in FLOAT_DTYPES else None

    @cached_property
    def dense_dtype(self) -> str:
        """For weights that are made dense. A config may state none, as gpt-oss's does not."""
        sizes = Counter[str]()
        for info in self.tensors.values():
            sizes[info.dtype] += info.nbytes
        return self.dtype or ("bfloat16" if sizes["bfloat16"] > sizes["float16"] else "float16")

    @cached_property
    def dense_linears(self) -> list[str]:
        """Modules that an engine would take for quantized unless told otherwise."""
        found: dict[str, None] = {}
        for name, info in self.tensors.items():
            module, _, part = name.rpartition(".")
            if info.dtype not in FLOAT_DTYPES:
                continue
            if part == "weight" and len(info.shape) == 2 and not is_embedding(module):
                found[module] = None
            elif len(info.shape) == 3 and (stacked := _STACKED_EXPERTS.fullmatch(name)):
                found[stacked[1]] = None
        return list(found)

    @cached_property
    def fused_groups(self) -> dict[str, list[str]]:
        """Quantized and dense linear modules by their fused name."""
        groups: dict[str, list[str]] = {}
        for module in (*self.layers, *self.dense_linears):
            groups.setdefault(fused_name(module), []).append(module)
        return groups

    @cached_property
    def settings(self) -> list[Setting]:
        """The distinct settings, commonest first."""
        counts = Counter(spec.setting for spec in self.layers.values())
        return [setting for setting, _ in counts.most_common()]

    @property
    def has_quantized_head(self) -> bool:
        return any(map(is_head, self.layers))
