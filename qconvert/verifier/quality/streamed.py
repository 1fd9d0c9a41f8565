"""transformers' own architecture for a checkpoint, with weights that qconvert supplies."""

import copy
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import torch
import transformers
from transformers.conversion_mapping import get_model_conversion_mapping
from transformers.core_model_loading import WeightConverter, dot_natural_key, rename_source_key

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError
from qconvert.model.kv_cache import is_cache_scale
from qconvert.packing.codes import Index
from qconvert.support.arrays import Array
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.verifier.parts import is_inert
from qconvert.verifier.quality.dense_tensors import DenseTensor, dense_tensors
from qconvert.verifier.quality.lazy_weight import LazyWeight

# These name code: the checkpoint's own, or kernels that transformers would fetch from the Hub.
_NAMES_CODE = re.compile(r"auto_map|custom_pipelines|fusion_config|.*_implementation\w*")


@dataclass
class _Supply:
    """The stored tensors behind one parameter, and transformers' recipe if they are several."""

    model: Any
    checkpoint: str
    name: str
    device: torch.device
    converter: Any = None
    sources: dict[str | None, list[DenseTensor]] = field(default_factory=dict)
    target: str | None = None  # Which of the converter's results this is, if not the first.

    def _tensor(self, array: Array) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)

    def whole(self) -> torch.Tensor:
        if not self.sources:
            raise InputError(f"{self.checkpoint} lacks {self.name}, so it cannot run on a text.")
        if self.converter is None:
            return self._tensor(self.sources[None][0].whole())
        return self._converted(self.sources)

    def rows(self, shape: tuple[int, ...]) -> Callable[[Index], torch.Tensor]:
        if self.sources and self.converter is None:
            read = self.sources[None][0].open()
            return lambda rows: self._tensor(read(rows))
        if len(shape) != 3 or {len(group) for group in self.sources.values()} != {shape[0]}:
            return self.whole().__getitem__

        def experts(rows: Index) -> torch.Tensor:
            chosen = np.arange(shape[0])[rows]
            return self._converted({p: [g[e] for e in chosen] for p, g in self.sources.items()})

        return experts

    def _converted(self, sources: dict[str | None, list[DenseTensor]]) -> torch.Tensor:
        converter = copy.deepcopy(self.converter)
        for pattern, group in sources.items():
            for tensor in group:
                converter.add_tensor(self.name, self.name, pattern, self._tensor(tensor.whole()))
        results = converter.convert(self.name, model=self.model, config=self.model.config)
        result: torch.Tensor | list[torch.Tensor] = results[self.target or self.name]
        return result[0] if isinstance(result, list) else result


def plain_config(config: Json) -> Json:
    return {
        key: plain_config(value) if isinstance(value, dict) else copy.deepcopy(value)
        for key, value in config.items()
        if not _NAMES_CODE.fullmatch(key)
    }


def streamed_model(checkpoint: Checkpoint, device: torch.device, findings: Findings) -> Any:
    """In float32. Vectors stay in memory, and each matrix is decoded as it is reached."""
    model = _without_weights(checkpoint, device)
    expected = model.state_dict(keep_vars=True)
    supplies = _supplies(model, checkpoint, device, findings)
    tied = {id(expected[name]): supply for name, supply in supplies.items()}
    for name, blank in expected.items():
        supply = supplies.get(name) or tied.get(id(blank))
        if supply is None and not blank.is_meta:  # A buffer that the model has computed.
            continue
        supply = supply or _Supply(model, checkpoint.source.name, name, device)
        if supply.sources and supply.converter is None:
            _require_shape(checkpoint, name, supply.sources[None][0].shape, tuple(blank.shape))
        if supply.sources and (blank.dim() < 2 or not blank.is_floating_point()):
            value = supply.whole().to(blank.dtype)
        else:
            value = LazyWeight(supply, blank, device)
        path, _, own = name.rpartition(".")
        module = model.get_submodule(path)
        (module._parameters if own in module._parameters else module._buffers)[own] = value
    return model.eval()


def _require_shape(
    checkpoint: Checkpoint, name: str, found: tuple[int, ...], expected: tuple[int, ...]
) -> None:
    if found != expected:
        raise InputError(
            f"{checkpoint.source.name}: {name} is {list(found)}, where its config gives "
            f"{list(expected)}, so it cannot run on a text. See `qconvert check`."
        )


def _without_weights(checkpoint: Checkpoint, device: torch.device) -> Any:
    name, kind = checkpoint.source.name, checkpoint.model.config.get("model_type")
    if not isinstance(kind, str):
        raise InputError(f"{name} has no config.json with a model_type, which --text needs.")
    if kind not in transformers.CONFIG_MAPPING:
        raise InputError(
            f"transformers {transformers.__version__} has no architecture {kind!r:.60}, and "
            f"qconvert never runs {name}'s own code. Upgrade it, or leave out --text."
        )
    config = transformers.CONFIG_MAPPING[kind].from_dict(plain_config(checkpoint.model.config))
    builder = transformers.AutoModelForCausalLM
    if type(config) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING:
        builder = transformers.AutoModelForImageTextToText
    with torch.device("meta"):
        model = builder.from_config(
            config,
            dtype=torch.float32,
            experts_implementation="eager",  # It takes one expert at a time.
            trust_remote_code=False,
        )
    for module in model.modules():
        for own, buffer in module.named_buffers(recurse=False):
            setattr(module, own, torch.zeros_like(buffer, device=device))
    model.initialize_weights()  # Fills in buffers, such as RoPE's frequencies.
    return model


def _supplies(
    model: Any, checkpoint: Checkpoint, device: torch.device, findings: Findings
) -> dict[str, _Supply]:
    """By parameter, under the renamings and merges that transformers' own loader applies."""
    expected, tensors = model.state_dict(), dense_tensors(checkpoint)
    transforms = get_model_conversion_mapping(model)
    converters = [each for each in transforms if isinstance(each, WeightConverter)]
    renamings = [each for each in transforms if not isinstance(each, WeightConverter)]
    by_pattern = {pattern: each for each in converters for pattern in each.source_patterns}

    supplies: dict[str, _Supply] = {}
    for stored in sorted(tensors, key=dot_natural_key):
        prefix = model.base_model_prefix
        name, pattern = rename_source_key(stored, renamings, converters, prefix, expected)
        if name not in expected and stored in expected:
            name, pattern = stored, None
        if name not in expected:
            if not (is_cache_scale(stored) or is_inert(checkpoint, stored)):
                message = "the text ran without these, which transformers has no place for"
                findings.add("unused-tensors", message, stored)
            continue
        converter = by_pattern.get(pattern)
        blank = _Supply(model, checkpoint.source.name, name, device, converter)
        supply = supplies.setdefault(name, blank)
        supply.sources.setdefault(pattern, []).append(tensors[stored])
        if converter:  # One stored tensor may be split into several parameters.
            first, *others = converter.target_patterns
            for target in (name.replace(first, other) for other in others):
                supplies[target] = replace(supply, target=target)
    return {name: supply for name, supply in supplies.items() if name in expected}
