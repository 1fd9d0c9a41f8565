"""compressed-tensors, as llm-compressor writes it: its config, and its packed integers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    E4M3_DTYPE,
    PER_CHANNEL,
    PER_TENSOR,
    PER_TOKEN,
    Activations,
    Array,
    Claim,
    Element,
    Evidence,
    Factor,
    Findings,
    Geometry,
    Grid,
    InputError,
    Json,
    KernelCall,
    KvCache,
    Labels,
    LayerSpec,
    Layout,
    Mismatch,
    Model,
    Module,
    Pattern,
    Stacking,
    Statement,
    Stored,
    Support,
    Tensors,
    as_dict,
    as_strings,
    dynamic_fp8,
    is_expert,
    is_head,
    lowered,
    nvfp4_activations,
    round_up,
    stores_transposed,
)

from .arguments import (
    activation_arguments,
    read_group,
    weight_arguments,
)
from .compressed_rows import LIMITS, CompressedBytes, CompressedFloats
from .config_keys import COMPRESSED_TENSORS_KEYS
from .module_lists import ModuleLists

_ZERO_STREAMS = Pattern("g n -> g n", transpose_words=True)
_ZEROS = "weight_zero_point"
_PACKED = "pack-quantized"
_HEADS = {
    "whisper": "proj_out",
    "bert": "cls.predictions.decoder",
    **dict.fromkeys(("roberta", "xlm-roberta"), "lm_head.decoder"),
}


@dataclass(frozen=True)
class CompressedTensors(Layout):
    byte_zeros: bool = False  # Early releases left zero points unpacked, as signed bytes.
    shape_dtype: str = "int64"  # Some writers use int32.

    name = "compressed-tensors"
    summary = "vLLM's own format: integers, W8A8, FP8, NVFP4 and MX"
    markers = ("weight_packed", "weight_shape", _ZEROS, "weight_g_idx")
    config_keys = COMPRESSED_TENSORS_KEYS
    limits = LIMITS
    leftover_tensors = ("input_scale", "input_zero_point")  # Unless the config asks for them.
    # As Gemma 4's experts are saved. They are written one by one, which engines load too.
    stackings = (
        Stacking(
            {
                "weight_packed": "_packed",
                "weight_scale": "_scale",
                _ZEROS: "_zero_point",
                "bias": "_bias",
            },
            ("int32",),
            implied_shape={"weight_shape": "_shape"},
        ),
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        n, groups, words = spec.outputs, spec.groups, spec.inputs * spec.bits // 32
        tensors = {
            "weight_packed": Stored("codes", "int32", (n, words), COLUMN_MAJOR),
            "weight_scale": Stored("scales", spec.scale_dtype, (n, groups), COLUMN_MAJOR),
            "weight_shape": Stored("other", self.shape_dtype, (2,)),
        }
        if not spec.symmetric and self.byte_zeros:
            tensors[_ZEROS] = Stored("other", "int8", (n, groups))
        elif not spec.symmetric:
            padded = round_up(n, 32 // math.gcd(32, spec.bits))
            shape = (padded * spec.bits // 32, groups)
            tensors[_ZEROS] = Stored("zeros", "int32", shape, _ZERO_STREAMS, (groups, padded))
        if spec.act_order:
            tensors["weight_g_idx"] = Stored("g_idx", "int32", (spec.inputs,), optional=True)
        return tensors | CompressedFloats().input_tensors(spec.activations)

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.inputs * spec.bits % 32 or (32 % spec.bits and spec.outputs % 32):
            yield f"{spec.inputs} x {spec.outputs} codes of {spec.bits} bits leave words unfilled"

    def for_spec(self, spec: LayerSpec) -> Layout:
        if spec.element.is_float:
            return CompressedFloats()
        # vLLM looks for packed codes under FP8 activations, and for bytes under integer ones.
        if spec.activations and not spec.activations.element.is_float and not spec.act_order:
            return CompressedBytes()
        return self

    def activations_for(self, spec: LayerSpec) -> Activations | None:
        """Its config could pair anything with anything. These are the pairs that engines run."""
        inputs = spec.activations
        if inputs is None:
            return None
        if spec.scheme == "nvfp4":
            wanted = nvfp4_activations(Factor.DIVISOR)
            return wanted if wanted.is_like(inputs) else None
        if inputs.calibrated and not inputs.is_static:
            return None
        if spec.element is Element.E4M3:
            by_channel = spec.group_size == PER_CHANNEL and inputs.element is Element.E4M3
            is_kept = by_channel and inputs.group_size in (PER_TOKEN, PER_TENSOR)
            return inputs if is_kept else dynamic_fp8(spec.group_size)
        if spec.element is Element.E2M1:
            return inputs if inputs.element.is_float else None
        is_wider = inputs.element is Element.E4M3 and spec.bits < 8
        return inputs if is_wider or not inputs.element.is_float else None

    def for_module(self, module: Module) -> Layout:
        dtypes = {name: info.dtype for name, info in module.tensors.items()}
        if dtypes.get("weight") == "int8":
            return CompressedBytes()
        if dtypes.get("weight") == E4M3_DTYPE or dtypes.get("weight_packed") == "uint8":
            return CompressedFloats()
        shape_dtype = "int32" if dtypes.get("weight_shape") == "int32" else "int64"
        return replace(self, byte_zeros=dtypes.get(_ZEROS) == "int8", shape_dtype=shape_dtype)

    def measure(self, module: Module) -> Geometry:
        words, groups = module.matrix("weight_packed")[1], module.matrix("weight_scale")[1]
        module.expect("weight_shape", (2,), self.shape_dtype)
        outputs, inputs = map(int, module.read("weight_shape"))
        if min(inputs, outputs) < 1 or words * 32 % inputs or not 2 <= words * 32 // inputs <= 8:
            raise Mismatch(
                f"weight_shape says {[outputs, inputs]}, which weight_packed cannot hold"
            )
        dtype, symmetric = module.info("weight_scale").dtype, _ZEROS not in module.tensors
        return Geometry(inputs, outputs, words * 32 // inputs, groups, dtype, symmetric)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        if tensors["weight_shape"].tolist() != [spec.outputs, spec.inputs]:
            raise Mismatch(f"weight_shape says {tensors['weight_shape'].tolist()}")
        grid = super().unpack_grid(tensors, spec)
        if self.byte_zeros and not spec.symmetric:
            zeros = tensors[_ZEROS].T.astype(np.int16, order="C") + spec.midpoint
            if zeros.min() < 0 or zeros.max() > spec.top:
                raise Mismatch(f"{_ZEROS} holds a value beyond {spec.bits} bits")
            return replace(grid, zeros=zeros.astype(np.uint8))
        return grid

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        shape = np.array([spec.outputs, spec.inputs], np.int64)
        return super().pack_grid(grid, spec) | {"weight_shape": shape}

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        g_idx = tensors["weight_g_idx"] if spec.act_order else None
        operands = tensors["weight_packed"], tensors["weight_scale"], tensors.get(_ZEROS), g_idx
        return KernelCall("compressed_tensors", *operands, variant=int(self.byte_zeros))

    def labelled(self, labels: Labels) -> Support:
        # ModelOpt writes `config_groups` too.
        is_own = labels.has("config_groups") and not labels.has("quant_algo")
        return Support.STATED if is_own else Support.NONE

    def for_source(self, evidence: Evidence) -> "CompressedTensors":
        labels = evidence.labels
        if any(g.get("input_activations") and not g.get("weights") for g in _groups(labels)):
            raise InputError(
                "input_activations quantizes the inputs of dense layers, which qconvert does not "
                "convert."
            )
        for weights in (lowered(group.get("weights")) for group in _groups(labels)):
            if weights.get("strategy") == "channel" and weights.get("actorder"):
                message = "the config sets actorder on a per-channel scheme, which vLLM may reject"
                evidence.findings.add("stray-actorder", message)
        for module in evidence.modules:
            is_integer = not isinstance(self.for_module(module), CompressedFloats)
            if (
                is_integer
                and _ZEROS not in module.tensors
                and self.claim(labels, module.name).symmetric is False
            ):
                raise InputError(
                    f"{module.name}.{_ZEROS} is missing, and the config says asymmetric. If an old "
                    'writer left it out because it was all 0, set "symmetric": true.'
                )
        return self

    def claim(self, labels: Labels, layer: str) -> Claim:
        return self.statement(labels, layer).claim

    def statement(self, labels: Labels, layer: str) -> Statement:
        if labels.parsed(self.labelled):
            return labels.parsed(_Targets).statement(layer)
        return Statement(labels.default)

    def read_kv_cache(self, labels: Labels) -> KvCache | None:
        scheme = as_dict(labels.get("kv_cache_scheme"))
        return KvCache(scheme) if scheme else None

    def kv_cache_settings(self, cache: KvCache) -> Json:
        return {"kv_cache_scheme": cache.scheme}

    def config(self, model: Model) -> Json:
        schemes: dict[tuple[object, ...], list[str]] = {}
        for name, spec in model.layers.items():
            schemes.setdefault((spec.recipe, spec.act_order), []).append(name)
        groups: dict[str, Json] = {}
        formats = {}
        lists = ModuleLists(model, self.name)
        # transformers expands all experts by the first scheme whose targets mention any.
        ordered = sorted(schemes.values(), key=lambda layers: not any(map(is_expert, layers)))
        for index, layers in enumerate(ordered):
            # A class target would shadow the named ones in SGLang, and reaches no head.
            if len(schemes) == 1:
                heads = list(filter(is_head, layers))
                targets = ["Linear", *_by_every_name(heads, lists)]
            else:
                targets = [f"re:{pattern}" for pattern in lists.patterns(layers)]
            spec = model.layers[layers[0]]
            group = {"targets": targets, "weights": weight_arguments(spec)}
            if spec.activations:
                group["input_activations"] = activation_arguments(spec.activations, spec)
            groups[f"group_{index}"] = group
            formats[f"group_{index}"] = self._format(spec)
        distinct = set(formats.values())
        # Early releases refuse this key in a group. Without it, later ones take any layer with
        # quantized activations for unpacked.
        if distinct != {_PACKED} or any("input_activations" in group for group in groups.values()):
            groups = {name: group | {"format": formats[name]} for name, group in groups.items()}
        return {
            "quant_method": self.name,
            "format": distinct.pop() if len(distinct) == 1 else "mixed-precision",
            "quantization_status": "compressed",
            "config_groups": groups,
            "ignore": _ignored(lists),
        }

    def _format(self, spec: LayerSpec) -> str:
        if spec.element is Element.E2M1:
            return f"{spec.scheme}-pack-quantized"
        if spec.element is Element.E4M3:
            return "mxfp8-quantized" if spec.scheme == "mxfp8" else "float-quantized"
        return _PACKED if self.for_spec(spec) is self else "int-quantized"

    def caveats(self, model: Model, findings: Findings) -> None:
        if reordered := [name for name, spec in model.layers.items() if spec.act_order]:
            message = "weight_g_idx loads only up to compressed-tensors 0.18 (try --for ENGINE)"
            findings.add("old-act-order", message, *reordered)
        if convolutions := [name for name in model.layers if stores_transposed(model, name)]:
            message = "transformers builds these as Conv1D, which it does not load in this format"
            findings.add("conv1d-layer", message, *convolutions)


def _groups(labels: Labels) -> list[Json]:
    return [lowered(group) for group in as_dict(labels.get("config_groups")).values()]


class _Targets:
    """Which scheme a config gives each module: `ignore` first, then by name, then by class."""

    def __init__(self, labels: Labels) -> None:
        ignored = dict.fromkeys(as_strings(labels.get("ignore")), Statement.dense())
        targets: dict[str, Statement] = {}
        for group in _groups(labels):
            stated = read_group(group)
            for target in as_strings(group.get("targets")):
                targets.setdefault(target, stated)
        self._lists = []
        for entries in (ignored, targets):
            keys = [key for key in entries if key.startswith("re:")]
            self._lists.append((entries, keys, labels.patterns(key[3:] for key in keys)))
        self._otherwise = Statement()
        if linear := targets.get("Linear"):
            self._otherwise = replace(linear, claim=linear.claim._replace(matched_by="class"))
        elif targets:
            self._otherwise = Statement(Claim(quantized=False, matched_by="nothing"))

    def statement(self, layer: str) -> Statement:
        for entries, keys, patterns in self._lists:
            if layer in entries:
                return entries[layer]
            if (index := patterns.first(layer)) is not None:
                return entries[keys[index]]
        return self._otherwise


def _ignored(lists: ModuleLists) -> list[str]:
    model = lists.model
    ignored = _by_every_name([name for name in model.dense_linears if not is_head(name)], lists)
    ignored += filter(is_head, model.dense_linears)
    if not model.has_quantized_head:  # A tied one has no tensor to go by.
        usual = _HEADS.get(str(model.config.get("model_type")), "lm_head")
        ignored += [usual, *lists.aliases.heads]
    return list(dict.fromkeys(ignored))


def _by_every_name(modules: list[str], lists: ModuleLists) -> list[str]:
    """Their own names, and patterns if any engine has others for them."""
    has_others = len(lists.names(modules)[0]) > len(modules)
    return [*modules, *(f"re:{p}" for p in (lists.patterns(modules) if has_others else ()))]
