"""NVIDIA Model Optimizer's exports, which TensorRT-LLM, vLLM and SGLang load."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from qconvert.plugin import (
    E4M3_DTYPE,
    PER_TOKEN,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Claim,
    Contents,
    Element,
    Evidence,
    Factor,
    Files,
    InputError,
    Json,
    KvCache,
    Labels,
    LayerSpec,
    Limits,
    Model,
    Needs,
    PlannedOutput,
    Reading,
    Stacking,
    Support,
    Written,
    as_dict,
    as_strings,
    dynamic_fp8,
    fused_name,
    is_expert,
    lowered,
    nvfp4_activations,
)

from .arguments import activation_arguments, weight_arguments
from .cache_scales import cache_views_for_reading, cache_views_for_writing, widened_cache_scales
from .config_keys import MODELOPT_KEYS
from .rows import Rows, StatedFormat
from .wildcards import Wildcards, dense_modules

_NVFP4_INPUTS = nvfp4_activations(Factor.MULTIPLIER)
# Each `quant_algo` fixes both the weights and the activations.
_WRITTEN: dict[str, tuple[str, Activations | None]] = {
    "FP8": ("fp8-tensor", STATIC_FP8),
    "FP8_PER_CHANNEL_PER_TOKEN": ("fp8-channel", dynamic_fp8(PER_TOKEN)),
    "FP8_PB_WO": ("fp8-block", None),
    "MXFP8": ("mxfp8", dynamic_fp8(32)),
    "W4A16_NVFP4": ("nvfp4", None),
    "NVFP4": ("nvfp4", _NVFP4_INPUTS),
}
_READ = _WRITTEN | {
    "FP8_BLOCK_SCALES": ("fp8-block", dynamic_fp8(128)),
    "MXFP4": ("mxfp4", Activations(Element.E2M1, 4, 32)),
    "W4A16_MXFP4": ("mxfp4", None),
}
_MIXED = "MIXED_PRECISION"
_SIDE_FILE = "hf_quant_config.json"
_PRODUCER = {
    "name": "modelopt",
    "version": "0.49.0",
}  # Loaders go by it, to know these conventions.

# It stacks the experts of these families, [E, K, N], under one global and one input scale.
_STACKED_FAMILIES = ("gpt_oss", "llama4", "llama4_text")
_PARTS = ("weight_scale", "weight_scale_2", "input_scale", "bias")
_FP4_STACKS = Stacking(
    {"weight": "", **{part: f"_{part}" for part in _PARTS}},
    ("uint8",),
    transposed=True,
    shared=("weight_scale_2", "input_scale"),
    written_for=_STACKED_FAMILIES,
)
_FP8_STACKS = replace(
    _FP4_STACKS, code_dtypes=(E4M3_DTYPE,), shared=("weight_scale", "input_scale")
)


@dataclass(frozen=True)
class ModelOpt(Rows):
    name = "modelopt"
    summary = "NVIDIA Model Optimizer's FP8, MXFP8 and NVFP4"
    limits = Limits(
        bits=(),
        scale_dtypes=("float32",),
        per_layer_settings=True,
        schemes=tuple(dict.fromkeys(scheme for scheme, _ in _WRITTEN.values())),
        global_scale=Factor.MULTIPLIER,
        others=("blocks of 128 x 128", "per tensor, only with static activations"),
    )
    global_scale_name = "weight_scale_2"

    def scales_shape(self, spec: LayerSpec) -> tuple[int, ...]:
        if spec.scheme == "fp8-block":
            return spec.blocks, 1, spec.groups, 1
        return (spec.outputs,) if spec.scheme == "fp8-channel" else super().scales_shape(spec)

    def activations_for(self, spec: LayerSpec) -> Activations | None:
        choices = [inputs for scheme, inputs in _WRITTEN.values() if scheme == spec.scheme]
        if not choices:
            return None
        return choices[-1] if spec.activations else choices[0]

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.scheme == "fp8-block" and (spec.block_outputs, spec.group_size) != (128, 128):
            yield "its blocks are 128 x 128"


class ModelOptFormat(StatedFormat):
    layout = ModelOpt()
    aliases = ("model-optimizer", "modelopt-fp4")
    config_keys = MODELOPT_KEYS
    stackings = (_FP4_STACKS, _FP8_STACKS)

    def open(self, files: Files) -> Contents:
        cache = cache_views_for_reading(files.tensors, r"\w+_proj\.([kv])_scale")
        return Contents({**super().open(files).views, **cache})

    def recognise(self, evidence: Evidence) -> Support:
        labels = evidence.labels
        named = any(method.startswith("modelopt") for method in labels.methods)
        by_keys = labels.has("quant_algo") or _SIDE_FILE in labels.configs
        return Support.STATED if named or (by_keys and not labels.methods) else Support.NONE

    def read_config(self, labels: Labels, layer: str) -> Claim:
        return labels.parsed(_Algorithms).claim(layer)

    def read(self, evidence: Evidence) -> Reading:
        places = _places(evidence.labels)
        stated = {str(keys["quant_algo"]).upper() for keys in places if keys.get("quant_algo")}
        if len(stated) > 1:
            message = f"the configs disagree: quant_algo is {' and '.join(sorted(stated))}"
            evidence.findings.add("config-conflict", message)
        keys = evidence.labels.parsed(_Algorithms).keys
        cache = keys.get("kv_cache_scheme") or keys.get("kv_cache_quant_algo")
        if cache and str(cache).upper() != "FP8" and not KvCache(as_dict(cache)).is_static_fp8:
            raise InputError(f"its KV cache is {cache!s:.60}, and qconvert carries only FP8.")
        return Reading(
            self.layout, evidence.config, kv_cache=KvCache.static_fp8() if cache else None
        )

    def needs(self, model: Model) -> Needs:
        is_stacked = model.config.get("model_type") in _STACKED_FAMILIES
        experts = filter(is_expert, model.layers) if is_stacked else ()
        return replace(
            super().needs(model),
            dtypes=widened_cache_scales(model),
            stacks={n: f"{fused_name(n)}.{fused_name(n.rpartition('.')[2])}" for n in experts},
            keeps_kv_cache=bool(model.kv_cache and model.kv_cache.is_static_fp8),
        )

    def write(self, planned: PlannedOutput) -> Written:
        tensors, config = planned.tensors, planned.model.config
        views = cache_views_for_writing(tensors, under_projections=True)
        views |= _FP4_STACKS.writing(tensors, config)
        # Stacks of FP8 have one scale. Experts with more are written one by one.
        scales = (i for name, i in tensors.items() if name.endswith(".0.down_proj.weight_scale"))
        if all(info.shape == () or info.dtype == E4M3_DTYPE for info in scales):
            views |= _FP8_STACKS.writing(tensors, config)
        return Written(views)

    def config(self, model: Model) -> Json:
        groups = {}
        algorithms = _layers_by_algorithm(model)
        for index, layers in enumerate(algorithms.values()):
            spec = model.layers[layers[0]]
            group = {"weights": weight_arguments(spec) | {"dynamic": False}}
            if spec.activations:
                group["input_activations"] = activation_arguments(spec.activations, spec)
            targets = layers if len(algorithms) > 1 else ["Linear"]
            groups[f"group_{index}"] = group | {"targets": targets}
        config = {"quant_method": self.name, "producer": _PRODUCER, **_algorithm_keys(model)}
        config |= {"config_groups": groups, "ignore": dense_modules(model, self.name)}
        cache = {"dynamic": False, "num_bits": 8, "type": "float"}
        return config | ({"kv_cache_scheme": cache} if model.kv_cache else {})

    def documents(self, model: Model, quantization: Json) -> dict[str, Json]:
        own_words = _algorithm_keys(model) | {
            "kv_cache_quant_algo": "FP8" if model.kv_cache else None,
            "exclude_modules": dense_modules(model, self.name),
        }
        side_file = {"producer": _PRODUCER, "quantization": own_words}
        return super().documents(model, quantization) | {_SIDE_FILE: side_file}


def _layers_by_algorithm(model: Model) -> dict[str, list[str]]:
    names = {kind: algorithm for algorithm, kind in _WRITTEN.items()}
    layers: dict[str, list[str]] = {}
    for name, spec in model.layers.items():
        layers.setdefault(names[str(spec.scheme), spec.activations], []).append(name)
    return layers


def _algorithm_keys(model: Model) -> Json:
    def keys(algorithm: str) -> Json:
        size = SCHEMES[_WRITTEN[algorithm][0]].group_size
        return {"quant_algo": algorithm} | ({"group_size": size} if size > 0 else {})

    algorithms = _layers_by_algorithm(model)
    if len(algorithms) == 1:
        return keys(*algorithms)
    layers = {name: keys(algorithm) for algorithm, names in algorithms.items() for name in names}
    return {"quant_algo": _MIXED, "quantized_layers": layers}


def _places(labels: Labels) -> list[Json]:
    """Older exports have only the side file, or nest its `quantization` in config.json."""
    return [config | lowered(config.get("quantization")) for config in labels.configs.values()]


class _Algorithms:
    """What `quant_algo` makes of each module. `config_groups` is not always right."""

    def __init__(self, labels: Labels) -> None:
        self.keys: Json = {}
        for place in reversed(_places(labels)):  # config.json has the last word, as in vLLM.
            self.keys |= {key: value for key, value in place.items() if value is not None}
        excluded = self.keys.get("ignore", self.keys.get("exclude_modules"))
        self._excluded = Wildcards(as_strings(excluded))
        self._by_layer = as_dict(self.keys.get("quantized_layers"))
        self._listed = Wildcards(self._by_layer)

    def claim(self, layer: str) -> Claim:
        if self._excluded.covering(layer):
            return Claim.dense()
        keys = self.keys
        if str(keys.get("quant_algo")).upper() == _MIXED:
            entry = self._listed.covering(layer)
            if entry is None:
                return Claim.dense()
            keys = lowered(self._by_layer[entry])
        if not keys.get("quant_algo"):
            return Claim()
        algorithm = str(keys["quant_algo"]).upper()
        if algorithm not in _READ:
            raise InputError(
                f"it is ModelOpt's {algorithm:.40}, which qconvert does not convert. "
                f"It reads {', '.join(_READ)}."
            )
        scheme, activations = SCHEMES[_READ[algorithm][0]], _READ[algorithm][1]
        size = keys.get("group_size")
        if scheme.block_outputs > 1 and type(size) is int and size > 0:
            scheme = scheme._replace(group_size=size, block_outputs=size)
        elif scheme == SCHEMES["nvfp4"] and size == 32:
            scheme = scheme._replace(group_size=32)
        return Claim.of(scheme, activations)
