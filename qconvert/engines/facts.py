"""The facts that rules are written over, for a checkpoint or for a model that is only planned."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from qconvert.checkpoint.configs import config_files, labels_in
from qconvert.checkpoint.reader import Checkpoint
from qconvert.engines.catalog import Facts
from qconvert.engines.config_lists import listing_facts
from qconvert.engines.sharding import Deployment, Role, head_counts, role_of, splits_heads
from qconvert.model.architectures import (
    absent_divisors,
    architecture_of,
    lacks_bias,
    stores_transposed,
)
from qconvert.model.layer import PER_CHANNEL, LayerSpec
from qconvert.model.model import Model
from qconvert.model.names import block_of, fused_name, is_head, is_router
from qconvert.planner.rewrites.structure import norms_with_gains
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.layout import Layout, stored_tensors
from qconvert.plugin.registry import registry
from qconvert.storage.source import MODEL_CONFIG
from qconvert.support.json_values import as_dict, as_strings, lowered

_Static = tuple[tuple[str, Any], ...]


def layer_facts(
    spec: LayerSpec, role: Role, deployment: Deployment, kv_heads: int | None
) -> dict[str, Any]:
    """What the search knows of a layer, whose labels will then tell the truth."""
    inputs, outputs = role.rank_shape(spec.inputs, deployment.tp, kv_heads)
    grouped = spec.group_size != PER_CHANNEL
    facts = {
        **deployment._asdict(),
        **spec.setting._asdict(),
        "kind": role.kind,
        "parallel": role.parallel,
        "inputs": spec.inputs,
        "outputs": spec.outputs,
        "act_order": spec.act_order,
        "uneven_groups": spec.uneven_groups,
        "zero_of_0": spec.zero_of_0,
        "scale_dtype": spec.scale_dtype,
        "negative_scales": spec.negative_scales,
        "rank_inputs": inputs,
        "rank_outputs": outputs,
        "rank_output_tiles": math.ceil(outputs / 64),
        "splits_channels": bool(inputs % 1 or outputs % 1),
        "short_last_group": grouped and spec.inputs % spec.group_size != 0,
        "splits_groups": grouped and inputs < spec.inputs and inputs % spec.group_size != 0,
        "said_symmetric": spec.symmetric,
        "said_act_order": spec.act_order,
    }
    if role.kind == "expert":
        hidden, width = (outputs, inputs) if role.parallel == "rows" else (inputs, outputs)
        misfit = grouped and width % spec.group_size != 0
        facts |= {"expert_hidden": hidden, "expert_width": width, "splits_expert_groups": misfit}
    return facts


@dataclass(frozen=True)
class Subject:
    """A model under judgement. `checkpoint` is itself or, if it is only planned, its source."""

    checkpoint: Checkpoint
    layout: Layout
    model: Model
    labels: Labels
    files: Sequence[str]
    planned: bool = False

    @classmethod
    def as_stored(cls, checkpoint: Checkpoint) -> "Subject":
        files = checkpoint.store.files
        return cls(checkpoint, checkpoint.layout, checkpoint.model, checkpoint.labels, files)

    @classmethod
    def as_planned(cls, source: Checkpoint, layout: Layout, model: Model) -> "Subject":
        labels = labels_in(config_files(layout, model), {})
        return cls(source, layout, model, labels, ["model.safetensors"], planned=True)

    def facts(self, deployment: Deployment) -> Iterator[tuple[Facts, list[str]]]:
        """First of the model as a whole, and then of each set of layers that are alike."""
        whole = {**self._model_facts, **deployment._asdict()}
        whole["splits_heads"] = splits_heads(self.model, deployment.tp)
        yield whole, []
        kv_heads = head_counts(self.model)[1]
        for (spec, role, static), names in self._layer_classes.items():
            yield {**whole, **layer_facts(spec, role, deployment, kv_heads), **dict(static)}, names
        for static, names in self._dense_classes.items():
            yield {**whole, **dict(static)}, names

    @cached_property
    def _model_facts(self) -> Facts:
        model, labels, checkpoint = self.model, self.labels, self.checkpoint
        formats = (layout for layout in registry().file_formats if layout.recognisable)
        label = max(formats, key=lambda f: (f.labelled(labels), f.name == self.layout.name))
        heads, hidden = head_counts(model)[0], model.option("hidden_size")
        rope = as_dict(model.option("rope_scaling") or model.option("rope_parameters"))
        quantizers = as_strings(lowered(labels.get("meta")).get("quantizer"))
        stem, _, suffix = self.files[0].rpartition(".")
        needs_norms = self.layout.limits.unit_norms and not self.planned
        embedded = (c for place, c in labels.configs.items() if place.startswith(MODEL_CONFIG))
        dense_heads = [name for name in model.dense_linears if is_head(name)]
        return {
            "format": self.layout.name,
            "reading": self.layout.reading,
            "label": label.name if label.labelled(labels) else None,
            "findings": set() if self.planned else {f.code for f in checkpoint.findings},
            "config_places": set(labels.configs),
            "config_keys": {key for config in labels.configs.values() for key in config},
            "embedded_keys": set(next(embedded, ())),
            **{f"config.{key}": labels.get(key) for key in _RAW_KEYS},
            "quantizers": {entry.lower().partition(":")[0] for entry in quantizers},
            "architecture": model.config.get("model_type"),
            "model_keys": set(model.config),
            "dtype": model.dtype,
            "head_size": hidden / heads if heads and type(hidden) is int else None,
            "rope_type": rope.get("rope_type", rope.get("type", "default")),
            "has_head": any(map(is_head, (*model.layers, *model.dense_linears))),
            "dense_head_targeted": any(self.layout.claim(labels, n).quantized for n in dense_heads),
            "expert_settings": len({s.setting for n, s in model.layers.items() if "experts" in n}),
            "norm_gains": needs_norms and bool(norms_with_gains(model, checkpoint.store.read)),
            "lacks_activation_scales": bool(absent_divisors(model, self.layout.companions)),
            "has_conv1d": any(stores_transposed(model, name) for name in model.layers),
            "sharded": len(self.files) > 1,
            "file_name": "model" if stem.startswith("model-0") else stem.partition("-")[0],
            "file_type": suffix,
        }

    @cached_property
    def _layer_classes(self) -> Mapping[tuple[LayerSpec, Role, _Static], list[str]]:
        model, default = self.model, self.labels.default
        fusion = {fused: self._fusion(parts) for fused, parts in model.fused_groups.items()}
        fused_claims = {fused: self.layout.claim(self.labels, fused) for fused in fusion}
        by_parts = self.labels.has("extra_config")  # Engines look these rules up part by part.
        stacks = {name: _stack_of(name) for name in model.layers}
        main_stack = Counter(stacks.values()).most_common(1)[0][0]
        classes: dict[tuple[LayerSpec, Role, _Static], list[str]] = {}
        for name, spec in model.layers.items():
            claim, fused = self.layout.claim(self.labels, name), fused_name(name)
            by_fused = claim if by_parts else fused_claims[fused]
            by_either = self.labels.rule(name) or self.labels.rule(fused) or default
            g_idx = self._g_idx_name(name, self.layout, spec)
            static = {
                **listing_facts(name, self.labels, claim),
                "in_main_stack": stacks[name] == main_stack,
                "said_symmetric": claim.symmetric,
                "said_act_order": claim.act_order,
                "mislabelled": _contradicts(claim, spec),
                "mislabelled_by_fused_name": _contradicts(by_fused, spec),
                "mislabelled_by_either_name": _contradicts(by_either, spec),
                "mislabelled_by_default": _contradicts(default, spec),
                "stores_g_idx": bool(g_idx)
                and (self.planned or g_idx in self.checkpoint.store.infos),
                "fusion": fusion[fused],
                "bias": self._bias(name),
            }
            classes.setdefault((spec, role_of(model, name), tuple(static.items())), []).append(name)
        return classes

    @cached_property
    def _dense_classes(self) -> Mapping[_Static, list[str]]:
        quantized_stacks = set(map(_stack_of, self.model.layers)) - {""}
        classes: dict[_Static, list[str]] = {}
        for name in self.model.dense_linears:
            if not (is_head(name) or is_router(name)):
                static = {
                    **listing_facts(name, self.labels, self.layout.claim(self.labels, name)),
                    "kind": "dense",
                    "in_quantized_stack": _stack_of(name) in quantized_stacks,
                }
                classes.setdefault(tuple(static.items()), []).append(name)
        return classes

    @staticmethod
    def _g_idx_name(name: str, layout: Layout, spec: LayerSpec) -> str | None:
        stored = stored_tensors(layout, spec)
        return next((f"{name}.{part}" for part in stored if stored[part].role == "g_idx"), None)

    def _fusion(self, parts: list[str]) -> str:
        specs = [self.model.layers.get(name) for name in parts]
        if None in specs:
            return "partly-dense"
        if len({spec.setting for spec in specs if spec}) > 1:
            return "mixed"
        # Experts run one by one, so only the parts that share their inputs must share an order.
        by_parent: dict[str, list[str]] = {}
        for name in parts if any(spec and spec.act_order for spec in specs) else ():
            if role_of(self.model, name).parallel != "rows":
                by_parent.setdefault(name.rpartition(".")[0], []).append(name)
        for first, *others in by_parent.values():
            if any(not np.array_equal(self._order(first), self._order(other)) for other in others):
                return "different-orders"
        return "uniform"

    def _order(self, name: str) -> Any:
        source = self.checkpoint
        tensor = self._g_idx_name(name, source.layout, source.model.layers[name])
        return source.store.read(tensor) if tensor and self.model.layers[name].act_order else None

    def _bias(self, name: str) -> str:
        if f"{name}.bias" not in self.model.tensors or architecture_of(self.model) is None:
            return "usual"
        blank = not self.checkpoint.store.read(f"{name}.bias").any()
        if lacks_bias(self.model, name):
            return "filler" if blank else "stray"
        return "blank" if blank else "usual"


# Keys whose exact spelling some engine depends on.
_RAW_KEYS = (
    "quant_method",
    "version",
    "backend",
    "packing_format",
    "lm_head",
    "checkpoint_format",
    "zero_point",
    "pack_dtype",
    "quantization_status",
    "model_file_base_name",
)


def _stack_of(name: str) -> str:
    return (block_of(name) or "").rpartition(".")[0]


def _contradicts(claim: Claim, spec: LayerSpec) -> bool:
    return claim.bits not in (None, spec.bits) or claim.group_size not in (None, spec.group_size)
