"""MLX folders, as mlx-lm saves and loads them: a bit stream of codes for each output."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from qconvert.plugin import (
    ALLOW_LOSSY,
    ALLOW_UNKNOWN,
    ANY,
    COLUMN_MAJOR,
    FLOAT_DTYPES,
    SCHEMES,
    WEIGHT_ONLY,
    Claim,
    Contents,
    Difference,
    Element,
    Evidence,
    Files,
    Findings,
    Json,
    KernelCall,
    Labels,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    Model,
    ModelFormat,
    Module,
    Needs,
    PlannedOutput,
    Reading,
    Stored,
    Support,
    Tensors,
    Written,
    as_dict,
    language_config,
    shown,
)

from .. import text_model
from . import experts, settings, views, wrappers
from .families import KNOWN, TESTED

_WIDTHS, _GROUP_SIZES = (1, 2, 3, 4, 5, 6, 8), (32, 64, 128)
_AFFINE = "affine"
_FLOAT_MODES = ("mxfp4", "nvfp4", "mxfp8")
_MODES = (_AFFINE, *_FLOAT_MODES)
_DEFAULT_BITS, _DEFAULT_GROUP_SIZE = 4, 64
_CODE_IN_TRANSFORMERS = ("phi3", "minimax_m2")  # Their first releases brought their own.


@dataclass(frozen=True)
class Mlx(Layout):
    name = "mlx"
    summary = "folders for mlx-lm, on Apple silicon"
    markers = ("weight", "biases")
    limits = Limits(
        bits=_WIDTHS,
        group_sizes=_GROUP_SIZES,
        asymmetric=False,
        scale_dtypes=FLOAT_DTYPES,
        per_layer_settings=True,
        schemes=_FLOAT_MODES,
        offsets=True,
        runs_as_stored=True,
        others=("NVFP4 has no global scale",),
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        words, by_group = spec.inputs * spec.bits // 32, (spec.outputs, spec.groups)
        codes = Stored("codes", "uint32", (spec.outputs, words), COLUMN_MAJOR)
        if spec.element.is_float:
            return {"weight": codes, "scales": Stored("scales", "uint8", by_group, COLUMN_MAJOR)}
        return {
            "weight": codes,
            "scales": Stored("scales", spec.scale_dtype, by_group, COLUMN_MAJOR),
            "biases": Stored("offsets", spec.scale_dtype, by_group, COLUMN_MAJOR),
        }

    def measure(self, module: Module) -> LayerSpec:
        outputs, words = module.matrix("weight")
        module.expect("weight", (outputs, words), "uint32")
        groups, scale_dtype = module.matrix("scales")[1], module.info("scales").dtype
        group_bits = words * 32 / groups
        if scale_dtype == "uint8":
            for scheme in (SCHEMES[mode] for mode in _FLOAT_MODES):
                if scheme.bits * scheme.group_size == group_bits:
                    inputs = groups * scheme.group_size
                    return LayerSpec(inputs, outputs, symmetric=True, **scheme._asdict())
        elif scale_dtype in FLOAT_DTYPES and (setting := _affine_setting(group_bits, module.claim)):
            bits, size = setting
            return LayerSpec(
                groups * size, outputs, bits, size, scale_dtype=scale_dtype, offsets=True
            )
        raise Mismatch(
            f"scales is {module.info('scales')}, which fits no mode of {words} words in a row"
        )

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        if spec.element.is_float:
            scales = tensors["scales"].view(spec.scale_dtype)
            return KernelCall(f"fp{spec.bits}_rows", tensors["weight"], scales)
        return KernelCall("mlx", tensors["weight"], tensors["scales"], tensors["biases"])

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if not (spec.offsets or spec.element.is_float):
            yield "it stores offsets, and no zero points"
        if spec.inputs % 32:
            yield f"inputs must be a multiple of 32, not {spec.inputs}"


class MlxFormat(ModelFormat):
    layout = Mlx()
    engine = "mlx"
    aliases = ("mlx-lm",)
    config_keys = {  # noqa: RUF012
        "mode": _MODES,
        "*": (bool,),  # Any other key is the path of a module.
        "*.bits": ANY,
        "*.group_size": ANY,
        "*.mode": _MODES,
    }

    def open(self, files: Files) -> Contents:
        return views.reading(files)

    def recognise(self, evidence: Evidence) -> Support:
        if "config.json:quantization" in evidence.labels.configs:
            return Support.STATED
        is_dense_mlx = (
            evidence.labels.metadata.get("format") == "mlx" and not evidence.labels.configs
        )
        return Support.IMPLIED if is_dense_mlx else Support.NONE

    def read(self, evidence: Evidence) -> Reading:
        config, losses = settings.with_its_defaults(wrappers.unwrapped(evidence.config)), Findings()
        if (model_type := str(evidence.config.get("model_type"))) in wrappers.ONLY_WRAPPED:
            message = f"mlx-lm knows {model_type} only as {wrappers.ONLY_WRAPPED[model_type]}"
            evidence.findings.add("unwrapped-type", message)
        if config.pop("quantize_activations", None):
            message = "dropped the quantization of activations, which only mlx-lm applies"
            losses.add("activations-dropped", message, needs=WEIGHT_ONLY)
        with suppress(Mismatch):  # It never ran in mlx-lm.
            for key, meant, taken in settings.misread_settings(config):
                message = (
                    f"config.json gives {key} as {shown(meant)}, "
                    f"and mlx-lm ran it with {shown(taken)}"
                )
                losses.add("changed-setting", message, needs=ALLOW_LOSSY)
        return Reading(self.layout, config, locked_by=_why_locked(config), losses=losses)

    def claim(self, labels: Labels, layer: str) -> Claim:
        paths = experts.possible_paths(layer)
        entries = (labels.get(path.lower()) for path in paths)
        entry = next((entry for entry in entries if entry is not None), None)
        if entry is False:
            return Claim.dense()
        if own := as_dict(entry):  # It inherits nothing, so it is affine unless it says not.
            return _claim(own.get("mode"), Claim.read(own))
        return _claim(labels.get("mode"), labels.default) if labels.configs else Claim()

    def config(self, model: Model) -> Json:
        by_path = {
            experts.path_of(name, model.config): _settings(spec)
            for name, spec in model.layers.items()
        }
        counts = Counter(tuple(entry.items()) for entry in by_path.values())
        usual = dict(counts.most_common(1)[0][0])
        return usual | {path: entry for path, entry in by_path.items() if entry != usual}

    def documents(self, model: Model, quantization: Json) -> dict[str, Json]:
        return {"config.json": dict.fromkeys(("quantization", "quantization_config"), quantization)}

    def needs(self, model: Model) -> Needs:
        config = (
            language_config(model.config) if wrappers.is_wrapped(model.config) else model.config
        )
        needs, family = (
            Needs(settings.for_mlx_lm(config)),
            TESTED.get(str(config.get("model_type"))),
        )
        if family:
            needs = _as_text_model(needs, model)
        try:
            settings.misread_settings(needs.config)
        except Mismatch as mismatch:
            if model.resolved.is_whole:
                return replace(needs, refusal=f"mlx-lm cannot build the model: {mismatch}")
        if family is None or not model.resolved.ties_head:
            return needs
        return replace(needs, tied_head="stored" if family.head == "always stored" else "left out")

    def stored_config(self, config: Json) -> Json:
        return wrappers.wrapped(config)

    def misread_settings(self, model: Model) -> list[Difference]:
        return settings.misread_settings(model.config)

    def write(self, planned: PlannedOutput) -> Written:
        model, findings = planned.model, planned.findings
        if model.resolved.model_type in TESTED:
            findings.extend(
                text_model.losses_of(text_model.left_out(planned.original.model).values())
            )
        has_code = "AutoModelForCausalLM" in as_dict(model.config.get("auto_map"))
        if has_code and model.resolved.model_type not in _CODE_IN_TRANSFORMERS:
            message = "the model has code of its own, which mlx-lm does not run"
            findings.add("own-code", message, needs=ALLOW_UNKNOWN)
        dtypes = {spec.scale_dtype for spec in model.layers.values() if spec.offsets}
        dtypes |= {info.dtype for name, info in model.tensors.items() if name.endswith(".weight")}
        if len(dtypes) > 1:
            findings.add(
                "mixed-dtypes",
                f"scales and dense weights mix {' and '.join(sorted(dtypes))}, so MLX computes in "
                "float32, which is slower. model.set_dtype() after loading rounds them to one type",
            )
        return Written(views.writing(planned.tensors, model.config), {"format": "mlx"})


def _as_text_model(needs: Needs, model: Model) -> Needs:
    config = needs.config
    norms = [n for n in model.tensors if views.shifts_norms(config) and views.is_shifted_norm(n)]
    return Needs(
        config,
        refusal=text_model.refusal(model),
        unwanted=text_model.left_out(model).keys(),
        respellings=text_model.respellings_for(model),
        dtypes=dict.fromkeys(norms, "float32"),
        value_maps=dict.fromkeys(norms, views.PLUS_1),
    )


def _why_locked(config: Json) -> str | None:
    advice, family = "Convert from the checkpoint that it was made from.", config.get("model_type")
    if family is not None and family not in KNOWN:
        return (
            f"mlx-lm may have renamed or changed the tensors of this {family!s:.60} model as it "
            f"saved them, and qconvert does not know how to undo that. {advice}"
        )
    if switches := settings.own_switches(config):
        return (
            f"config.json has {switches[0]}, which changes what mlx-lm computes, and which no "
            f"other engine follows. {advice}"
        )
    return None


def _affine_setting(group_bits: float, claim: Claim) -> tuple[int, int] | None:
    """Shapes give only bits times group size, which is alike for 4 x 64, 8 x 32 and 2 x 128."""
    fitting = [(b, size) for b in _WIDTHS for size in _GROUP_SIZES if b * size == group_bits]
    if (claim.bits, claim.group_size) in fitting:
        fitting = [setting for setting in fitting if setting[0] == claim.bits]
    if len(fitting) > 1:
        choices = " or ".join(f"{bits} bits in groups of {size}" for bits, size in fitting)
        raise Mismatch(f"weight fits {choices}, and `quantization` in config.json gives neither")
    return next(iter(fitting), None)


def _claim(mode: object, stated: Claim) -> Claim:
    if mode in _FLOAT_MODES:
        scheme = SCHEMES[str(mode)]
        return Claim(scheme.bits, scheme.group_size, element=scheme.element)
    bits, group_size = stated.bits or _DEFAULT_BITS, stated.group_size or _DEFAULT_GROUP_SIZE
    return Claim(bits, group_size, element=Element.INTEGER)


def _settings(spec: LayerSpec) -> Json:
    return {"group_size": spec.group_size, "bits": spec.bits, "mode": spec.scheme or _AFFINE}
