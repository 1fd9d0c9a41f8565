"""The facts that rules are written over, for a checkpoint or for a model that is only planned."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from qconvert.checkpoint.configs import config_files, labels_in
from qconvert.checkpoint.reader import Checkpoint
from qconvert.engines.builds import Build
from qconvert.engines.catalog import Engine, RuleFacts
from qconvert.engines.gpus import Footprint, gpu_named
from qconvert.engines.lookups import Lookup, lookup_for
from qconvert.engines.old_keys import absent_keys
from qconvert.engines.scheme_facts import scheme_facts
from qconvert.engines.sharding import (
    Deployment,
    Role,
    head_counts,
    heads_in_words,
    splits_dense_mlps,
    splits_heads,
)
from qconvert.engines.shared_experts import may_join_routed_experts, shared_expert_facts
from qconvert.model.differences import shown
from qconvert.model.element import PER_CHANNEL
from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.model import Model
from qconvert.model.names import (
    block_list_of,
    fused_name,
    is_expert,
    is_fused,
    is_head,
    is_router,
    is_tower,
    last_part,
)
from qconvert.model.projections import (
    absent_divisors,
    lacks_bias,
    regular_architecture,
)
from qconvert.model.spec import LayerSpec
from qconvert.planner.plan import Plan
from qconvert.planner.steps import norms_with_gains
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.layout import stored_tensors
from qconvert.plugin.model_format import ModelFormat, labelled
from qconvert.plugin.registry import registry
from qconvert.plugin.stored import Stored
from qconvert.storage.encodings import is_marked
from qconvert.storage.files import is_shard
from qconvert.storage.source import MODEL_CONFIG, PARAMS
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.json_values import as_strings, lowered
from qconvert.support.tensors import Mismatch
from qconvert.writer.destination import suffix_of
from qconvert.writer.shards import weights_stem

_MODEL_CONFIGS = (MODEL_CONFIG, PARAMS)
_Static = tuple[tuple[str, Any], ...]
# Modules that are alike at any number of GPUs. A dense one has no spec and no role.
_Classes = dict[tuple[LayerSpec | None, Role | None, _Static], list[str]]


def layer_facts(
    spec: LayerSpec, role: Role, deployment: Deployment, kv_heads: int | None
) -> dict[str, Any]:
    """What the search knows of a layer, whose labels will then tell the truth."""
    inputs, outputs = role.rank_shape(spec.inputs, deployment.tp, kv_heads)
    grouped = spec.group_size != PER_CHANNEL
    facts = {
        **deployment._asdict(),
        "bits": spec.bits,
        "group_size": spec.group_size,
        "symmetric": spec.symmetric,
        "kind": role.kind,
        "part": role.part,
        "parallel": role.parallel,
        "inputs": spec.inputs,
        "outputs": spec.outputs,
        "block_outputs": spec.block_outputs,
        "act_order": spec.act_order,
        "uneven_groups": spec.facts.uneven_groups,
        "zero_of_0": spec.facts.zero_of_0,
        "scale_dtype": spec.flat.scale_dtype,
        "integer_weights_only": not (spec.element.is_float or spec.activations),
        "rank_inputs": inputs,
        "rank_outputs": outputs,
        "rank_output_tiles": math.ceil(outputs / 64),
        "splits_channels": bool(inputs % 1 or outputs % 1),
        "short_last_group": grouped and spec.inputs % spec.group_size != 0,
        "splits_groups": grouped and inputs < spec.inputs and inputs % spec.group_size != 0,
        "may_join_routed_experts": False,
        "said_symmetric": spec.symmetric,
        "said_act_order": spec.act_order,
    }
    if not facts["integer_weights_only"]:
        facts |= scheme_facts(spec, role, deployment.tp, kv_heads)
    if role.kind == "expert":
        hidden, width = (outputs, inputs) if role.parallel == "rows" else (inputs, outputs)
        misfit = grouped and width % spec.group_size != 0
        facts |= {"expert_hidden": hidden, "expert_width": width, "splits_expert_groups": misfit}
        facts["hidden_is_one_group"] = hidden == spec.group_size
        facts["width_is_one_group"] = width == spec.group_size
    return facts


@dataclass(frozen=True)
class Subject:
    """A model under judgement. `checkpoint` is itself or, if it is only planned, its source."""

    checkpoint: Checkpoint
    format: ModelFormat
    model: Model
    labels: Labels
    files: Sequence[str]
    planned: Plan | None = None
    built_as: str | None = None  # Another format, to see which modules an engine quantizes in it.
    _builds: dict[str, Build] = field(default_factory=dict, init=False, compare=False)
    _classes: dict[str, _Classes] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def as_stored(cls, checkpoint: Checkpoint) -> "Subject":
        files = checkpoint.store.files
        return cls(checkpoint, checkpoint.format, checkpoint.model, checkpoint.labels, files)

    @classmethod
    def as_planned(cls, plan: Plan) -> "Subject":
        labels = labels_in(config_files(plan.format, plan.model), {})
        files = [f"{weights_stem(plan.model)}{suffix_of(plan.format)}"]
        return cls(plan.checkpoint, plan.format, plan.model, labels, files, plan)

    def build(self, engine: Engine) -> Build:
        if str(engine) not in self._builds:
            format_name = self.built_as or self.format.name
            self._builds[str(engine)] = Build(
                engine, self.model, format_name, self._alike, self._stacked
            )
        return self._builds[str(engine)]

    @cached_property
    def footprint(self) -> Footprint:
        sizes = {
            layer: len(alike) * sum(t.info.nbytes for t in self._tensors(layer).values())
            for layer, alike in self._alike.items()
            if layer in self.model.layers
        }
        return Footprint.of(self.model, sizes)

    def overflow(self, deployment: Deployment) -> str | None:
        """Why its weights do not fit the GPUs, if those are named."""
        if deployment.gpu_model is None:
            return None
        gpu, weights = gpu_named(deployment.gpu_model), self.footprint.on_each(deployment.tp)
        return gpu.overflow(weights) if weights > gpu.room else None

    def facts(
        self, engine: Engine, deployment: Deployment
    ) -> Iterator[tuple[RuleFacts, list[str]]]:
        """First of the model as a whole, and then of each set of modules that are alike."""
        family = self.build(engine).family
        whole = {**self._model_facts, **deployment._asdict()}
        whole["splits_heads"] = splits_heads(self.model, deployment.tp)
        whole["splits_channels"] = splits_dense_mlps(self.model, deployment.tp)
        whole |= {"presence": family.presence, "strays": family.strays}
        whole |= _setting_facts(self.model, engine.own_format)
        whole |= {"family": family.architecture, "heads": heads_in_words(self.model)}
        whole["runs_on_transformers"] = family.implementation.startswith("Transformers")
        whole["absent_keys"] = ", ".join(absent_keys(engine, self.model.config))
        yield whole, []
        if str(engine) not in self._classes:
            self._classes[str(engine)] = self._classify(engine)
        kv_heads = head_counts(self.model)[1]
        for (spec, role, static), names in self._classes[str(engine)].items():
            own = layer_facts(spec, role, deployment, kv_heads) if spec and role else {}
            yield {**whole, **own, **dict(static)}, names

    @cached_property
    def _model_facts(self) -> RuleFacts:
        model, labels, checkpoint = self.model, self.labels, self.checkpoint
        formats = (format for format in registry().file_formats if format.recognisable)
        label = max(formats, key=lambda f: (labelled(f, labels), f.name == self.format.name))
        heads, hidden = head_counts(model)[0], model.option("hidden_size")
        quantizers = as_strings(lowered(labels.get("meta")).get("quantizer"))
        stem, _, suffix = self.files[0].rpartition(".")
        needs_norms = self.format.limits.unit_norms and not self.planned
        embedded = (c for place, c in labels.configs.items() if place.startswith(_MODEL_CONFIGS))
        divisors = [name for name in model.tensors if name.endswith(self.format.companions)]
        return {
            "format": self.format.name,
            "reading": (self.format.readings or [None])[0]
            if self.planned
            else checkpoint.reading.name,
            "is_quantized": bool(model.layers),
            "label": label.name if labelled(label, labels) else None,
            "findings": set() if self.planned else {f.code for f in checkpoint.findings},
            "config_places": set(labels.configs),
            "config_keys": {key for config in labels.configs.values() for key in config},
            "embedded_keys": set(next(embedded, ())),
            "nested_keys": set(lowered(labels.get("quantization"))),
            **{f"config.{key}": labels.get(key) for key in _RAW_KEYS},
            "quantizers": {entry.lower().partition(":")[0] for entry in quantizers},
            "architecture": model.config.get("model_type"),
            "language_model": model.resolved.language.model_type,
            "model_keys": set(model.config),
            "ties_head": model.resolved.ties_head,
            "dtype": model.dtype,
            "head_size": hidden / heads if heads and type(hidden) is int else None,
            "rope_type": model.resolved.language.rope.get("rope_type", "default"),
            "has_head": any(map(is_head, (*model.layers, *model.dense_linears))),
            "has_head_bias": "lm_head.bias" in model.tensors,
            "has_activation_scales": bool(divisors),
            "has_kv_cache_scheme": model.kv_cache is not None,
            "has_kv_cache_scales": any(map(is_cache_scale, model.tensors)),
            **shared_expert_facts(model, self._alike),
            "several_schemes": len(model.settings) > 1,
            "norm_gains": needs_norms and bool(norms_with_gains(model, checkpoint.store.read)),
            "lacks_activation_scales": bool(absent_divisors(model, self.format.companions)),
            "sharded": len(self.files) > 1,
            "file_name": "model" if stem.startswith("model-0") else stem.partition("-")[0],
            "file_type": suffix,
            "header_keys": set() if self.planned else set(checkpoint.store.stored.fields),
            **({} if self.planned or checkpoint.header else _folder_facts(checkpoint)),
        }

    @cached_property
    def _alike(self) -> Mapping[str, list[str]]:
        """Linear modules by one that stands for them: experts come by the ten thousand."""
        model, claims = self.model, {} if self.planned else self.checkpoint.claims
        alike: dict[object, list[str]] = {}
        for name in (*model.layers, *model.dense_linears):
            key: object = name
            if is_expert(name):
                traits = model.layers.get(name), claims.get(name), self._bias(name)
                key = fused_name(name), last_part(name), *traits
            alike.setdefault(key, []).append(name)
        return {names[0]: names for names in alike.values()}

    @cached_property
    def _stacked(self) -> set[str]:
        """Of the experts that stand for others, the float or dense ones stored in stacks."""
        layers = self.model.layers
        floats = (n for n in self._alike if n not in layers or layers[n].element.is_float)
        codes = {f"{name}.weight": name for name in floats if is_expert(name)}
        if not (codes and self.format.stackings):
            return set()
        views = self.planned.written.views if self.planned else self.checkpoint.store.views
        slabs = (tensor for tensor in codes if tensor in views and views[tensor].index is not None)
        return {codes[tensor] for tensor in slabs}

    def _tensors(self, layer: str) -> Mapping[str, Stored]:
        layout = (
            self.planned.routes[layer].layout if self.planned else self.checkpoint.layouts[layer]
        )
        return stored_tensors(layout, self.model.layers[layer])

    def _classify(self, engine: Engine) -> _Classes:
        build = self.build(engine)
        lookup = lookup_for(engine, build, self.format, self.labels)
        quantized_stacks = {block_list_of(n) for n in self._alike if n in self.model.layers} - {""}
        classes: _Classes = {}
        for members in build.groups.values():
            fusion = self._fusion(members)
            for name in members:
                spec = self.model.layers.get(name)
                static = self._module_facts(name, build, lookup)
                if spec:
                    static["fusion"] = fusion
                elif "built" in static or not (is_head(name) or is_router(name)):
                    static["kind"] = "dense"
                    if any(member in self.model.layers for member in members):
                        static["fusion"] = fusion
                    static["in_quantized_stack"] = block_list_of(name) in quantized_stacks
                else:
                    continue
                key = spec, build.role(name, self.model) if spec else None, tuple(static.items())
                classes.setdefault(key, []).extend(self._alike[name])
        return classes

    def _module_facts(self, name: str, build: Build, lookup: Lookup | None) -> dict[str, Any]:
        claim, rule = self.format.claim(self.labels, name), self.labels.rule(name)
        facts: dict[str, Any] = {
            "is_expert": build.placement(name).kind == "experts",
            "is_stacked": last_part(name) == "experts" or name in self._stacked,
            "is_fused": len(build.groups[build.group_of(name)]) > 1 or is_fused(name),
            "is_tower": is_tower(name),
            "listed_as_dense": claim.quantized is False,
            "excluded": bool(rule and rule.quantized is False),
            "fate": build.fate(name),
            "breaks_init": build.placement(name).breaks_init,
        }
        if lookup and facts["fate"] == "loaded":
            facts["built"], claim = lookup.of(name)
        if spec := self.model.layers.get(name):
            g_idx = _g_idx_name(name, self._tensors(name))
            facts |= {
                "said_symmetric": claim.symmetric,
                "said_act_order": claim.act_order,
                "mislabelled": _contradicts(claim, spec),
                "may_join_routed_experts": may_join_routed_experts(self.model, name),
                "is_class_scheme": self._class_scheme == self._scheme_of(name),
                "mislabelled_by_default": _contradicts(self.labels.default, spec),
                "wrong_zero_points": self._wrong_zero_points(name, claim),
                "stores_g_idx": bool(g_idx)
                and (bool(self.planned) or g_idx in self.checkpoint.store.infos),
                "bias": self._bias(name),
                "rounds_scales": _rounds_scales(spec, self.model.dtype),
                "tensors": frozenset(self._tensors(name)),
            }
        return facts

    def _scheme_of(self, name: str) -> Claim:
        return self.format.claim(self.labels, name)._replace(matched_by=None)

    @cached_property
    def _class_scheme(self) -> Claim:
        """That of compressed-tensors' `Linear` target, which a name that no module has gets."""
        return self._scheme_of("")

    def _wrong_zero_points(self, name: str, looked_up: Claim) -> bool:
        """Whether the engine takes another symmetry than the config gives the layer's own name."""
        own = self.format.claim(self.labels, name).symmetric
        return None not in (own, looked_up.symmetric) and own != looked_up.symmetric

    def _fusion(self, members: list[str]) -> str:
        specs = {name: self.model.layers[name] for name in members if name in self.model.layers}
        if len(specs) < len(members):
            return "partly-dense"
        # Zero points that all happen to be the midpoint do not make another setting.
        said = {self.format.claim(self.labels, name).symmetric for name in specs} - {None}
        settings = {spec.but(symmetric=True).setting for spec in specs.values()}
        if len(settings) > 1 or len(said) > 1:
            return "mixed"
        # Experts run one by one, so only the parts that share their inputs must share an order.
        by_parent: dict[str, list[str]] = {}
        if any(spec.act_order for spec in specs.values()):
            for name in (name for member in members for name in self._alike[member]):
                if last_part(name) not in ("down_proj", "w2"):
                    by_parent.setdefault(name.rpartition(".")[0], []).append(name)
        for first, *others in by_parent.values():
            if any(not np.array_equal(self._order(first), self._order(other)) for other in others):
                return "different-orders"
        return "uniform"

    def _order(self, name: str) -> Any:
        source = self.checkpoint
        tensor = _g_idx_name(name, stored_tensors(source.layouts[name], source.model.layers[name]))
        return source.store.read(tensor) if tensor and self.model.layers[name].act_order else None

    def _bias(self, name: str) -> str:
        if f"{name}.bias" not in self.model.tensors or regular_architecture(self.model) is None:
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
    "quant_algo",
    "format",
    "model_file_base_name",
)


def _folder_facts(checkpoint: Checkpoint) -> RuleFacts:
    """Of faults in the files that qconvert reads past, and never writes."""
    source, stored = checkpoint.source, checkpoint.store.stored
    marked = (file for file in source.files if "/" not in file and is_marked(source, file))
    return {
        "has_config_file": any(name in source.files for name in _MODEL_CONFIGS),
        "lacks_index": is_shard(stored.files[0]) and not stored.has_index,
        "marked_files": ", ".join(marked),
    }


def _setting_facts(model: Model, native: ModelFormat) -> RuleFacts:
    """What an engine makes of the model's config, if its own format knows."""
    try:
        misread = native.misread_settings(model)
    except Mismatch as mismatch:
        return {"unusable_config": str(mismatch)}
    return {
        "misread_settings": {found.key.rpartition(".")[2] for found in misread},
        "misreading": "; ".join(
            f"{key} is {shown(meant)}, and it computes with {shown(taken)}"
            for key, meant, taken in misread[:3]
        ),
    }


def _g_idx_name(layer: str, stored: Mapping[str, Stored]) -> str | None:
    return next((f"{layer}.{part}" for part in stored if stored[part].role == "g_idx"), None)


def _rounds_scales(spec: LayerSpec, dtype: str | None) -> bool:
    """Whether a cast to the model's dtype would change any."""
    if spec.flat.scale_dtype not in FLOAT_DTYPES or dtype in (None, "float32"):
        return False
    return dtype not in spec.scale_dtypes


def _contradicts(claim: Claim, spec: LayerSpec) -> bool:
    return claim.bits not in (None, spec.bits) or claim.group_size not in (None, spec.group_size)
