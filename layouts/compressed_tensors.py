"""compressed-tensors, as llm-compressor writes it."""

from dataclasses import replace

from qconvert.plugin import (
    Claim,
    Element,
    Evidence,
    InputError,
    Json,
    KvCache,
    Labels,
    LayerSpec,
    Model,
    Needs,
    PlannedOutput,
    Reading,
    Stacking,
    Support,
    Written,
    as_dict,
    as_strings,
    is_expert,
    is_head,
    lowered,
    stores_transposed,
)

from .arguments import activation_arguments, read_group, weight_arguments
from .compressed_integers import CompressedTensors
from .compressed_rows import CompressedFloats
from .config_keys import COMPRESSED_TENSORS_KEYS
from .module_lists import ModuleLists
from .rows import StatedFormat

_ZEROS = "weight_zero_point"
_PACKED = "pack-quantized"
_HEADS = {
    "whisper": "proj_out",
    "bert": "cls.predictions.decoder",
    **dict.fromkeys(("roberta", "xlm-roberta"), "lm_head.decoder"),
}


class CompressedTensorsFormat(StatedFormat):
    layout = CompressedTensors()
    config_keys = COMPRESSED_TENSORS_KEYS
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

    def recognise(self, evidence: Evidence) -> Support:
        labels = evidence.labels
        # ModelOpt writes `config_groups` too.
        is_own = labels.has("config_groups") and not labels.has("quant_algo")
        return Support.STATED if is_own else Support.NONE

    def read(self, evidence: Evidence) -> Reading:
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
            is_integer = not isinstance(self.layout.for_module(module), CompressedFloats)
            if is_integer and _ZEROS not in module.tensors and module.claim.symmetric is False:
                raise InputError(
                    f"{module.name}.{_ZEROS} is missing, and the config says asymmetric. If an old "
                    'writer left it out because it was all 0, set "symmetric": true.'
                )
        scheme = as_dict(labels.get("kv_cache_scheme"))
        return Reading(self.layout, evidence.config, kv_cache=KvCache(scheme) if scheme else None)

    def read_config(self, labels: Labels, layer: str) -> Claim:
        return labels.parsed(_Targets).claim(layer)

    def needs(self, model: Model) -> Needs:
        return replace(super().needs(model), keeps_kv_cache=True)

    def config(self, model: Model) -> Json:
        schemes: dict[tuple[object, ...], list[str]] = {}
        for name, spec in model.layers.items():
            schemes.setdefault((spec.setting, spec.act_order), []).append(name)
        groups: dict[str, Json] = {}
        formats = {}
        lists = ModuleLists(model, self.name)
        # transformers expands all experts by the first scheme whose targets mention any.
        ordered = sorted(schemes.values(), key=lambda layers: not any(map(is_expert, layers)))
        default = max(ordered, key=lambda layers: _priority_for_class_target(layers, model))
        for index, layers in enumerate(ordered):
            if layers is not default:
                targets = [f"re:{pattern}" for pattern in lists.patterns(layers)]
            else:  # The class reaches no head, and transformers' experts only if it is alone.
                targets = ["Linear", *_by_every_name(list(filter(is_head, layers)), lists)]
                experts = list(filter(is_expert, layers)) if len(schemes) > 1 else []
                targets += (f"re:{pattern}" for pattern in lists.patterns(experts))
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
            **({"kv_cache_scheme": model.kv_cache.scheme} if model.kv_cache else {}),
        }

    def _format(self, spec: LayerSpec) -> str:
        if spec.element == Element.E2M1:
            return f"{spec.scheme}-pack-quantized"
        if spec.element == Element.E4M3:
            return "mxfp8-quantized" if spec.scheme == "mxfp8" else "float-quantized"
        return _PACKED if self.layout.for_spec(spec) is self.layout else "int-quantized"

    def write(self, planned: PlannedOutput) -> Written:
        model, findings = planned.model, planned.findings
        if reordered := [name for name, spec in model.layers.items() if spec.act_order]:
            message = "act-order loads only with compressed-tensors 0.18 or older"
            findings.add("old-act-order", message, *reordered)
        if convolutions := [name for name in model.layers if stores_transposed(model, name)]:
            message = "transformers builds these as Conv1D, which it does not load in this format"
            findings.add("conv1d-layer", message, *convolutions)
        return super().write(planned)


def _priority_for_class_target(layers: list[str], model: Model) -> tuple[bool, bool, int]:
    """SGLang looks only under `Linear` for the size of FP8 blocks, and once did for experts."""
    is_blocks = model.layers[layers[0]].scheme == "fp8-block"
    return is_blocks, any(map(is_expert, layers)), len(layers)


def _groups(labels: Labels) -> list[Json]:
    return [lowered(group) for group in as_dict(labels.get("config_groups")).values()]


class _Targets:
    """Which scheme a config gives each module: `ignore` first, then by name, then by class."""

    def __init__(self, labels: Labels) -> None:
        ignored = dict.fromkeys(as_strings(labels.get("ignore")), Claim.dense())
        targets: dict[str, Claim] = {}
        for group in _groups(labels):
            stated = read_group(group)
            for target in as_strings(group.get("targets")):
                targets.setdefault(target, stated)
        self._lists = []
        for entries in (ignored, targets):
            keys = [key for key in entries if key.startswith("re:")]
            self._lists.append((entries, keys, labels.patterns(key[3:] for key in keys)))
        self._otherwise = Claim()
        if linear := targets.get("Linear"):
            self._otherwise = linear._replace(matched_by="class")
        elif targets:
            self._otherwise = Claim(quantized=False, matched_by="nothing")

    def claim(self, layer: str) -> Claim:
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
