"""MLX folders, as mlx-lm saves and loads them: a bit stream of codes for each output."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from qconvert.layouts.mlx import experts, settings
from qconvert.layouts.mlx.families import KNOWN, TESTED
from qconvert.layouts.rows import FLOAT_DTYPES
from qconvert.plugin import (
    ANY,
    COLUMN_MAJOR,
    SCHEMES,
    WEIGHT_ONLY,
    Claim,
    DescribedLayout,
    Difference,
    Element,
    Findings,
    InputError,
    Json,
    KernelCall,
    Labels,
    LayerSpec,
    Limits,
    Mismatch,
    Model,
    Module,
    Statement,
    Stored,
    Support,
    TensorInfo,
    Tensors,
    TiedHead,
    View,
    as_dict,
)

_WIDTHS, _GROUP_SIZES = (1, 2, 3, 4, 5, 6, 8), (32, 64, 128)
_AFFINE = "affine"
_FLOAT_MODES = ("mxfp4", "nvfp4", "mxfp8")
_MODES = (_AFFINE, *_FLOAT_MODES)
_DEFAULT_BITS, _DEFAULT_GROUP_SIZE = 4, 64


@dataclass(frozen=True)
class Mlx(DescribedLayout):
    name = "mlx"
    aliases = ("mlx-lm",)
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
    )
    other_limits = ("NVFP4 has no global scale",)
    config_twin = "quantization"
    config_keys = {  # noqa: RUF012
        "mode": _MODES,
        "*": (bool,),  # Any other key is the path of a module.
        "*.bits": ANY,
        "*.group_size": ANY,
        "*.mode": _MODES,
    }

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

    def describe(self, module: Module, stated: Statement) -> LayerSpec:
        outputs, words = module.matrix("weight")
        module.expect("weight", (outputs, words), "uint32")
        groups, scale_dtype = module.matrix("scales")[1], module.info("scales").dtype
        group_bits = words * 32 / groups
        if scale_dtype == "uint8":
            for scheme in (SCHEMES[mode] for mode in _FLOAT_MODES):
                if scheme.bits * scheme.group_size == group_bits:
                    inputs = groups * scheme.group_size
                    return LayerSpec(inputs, outputs, symmetric=True, **scheme._asdict())
        elif scale_dtype in FLOAT_DTYPES and (setting := _affine_setting(group_bits, stated.claim)):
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

    def holds(self, layer: str) -> bool:
        return True

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if not (spec.offsets or spec.element.is_float):
            yield "it stores offsets, and no zero points"
        if spec.inputs % 32:
            yield f"inputs must be a multiple of 32, not {spec.inputs}"

    def labelled(self, labels: Labels) -> Support:
        is_stated = f"config.json:{self.config_twin}" in labels.configs
        return Support.STATED if is_stated else Support.NONE

    def claim(self, labels: Labels, layer: str) -> Claim:
        return self.statement(labels, layer).claim

    def statement(self, labels: Labels, layer: str) -> Statement:
        paths = experts.possible_paths(layer)
        entries = (labels.get(path.lower()) for path in paths)
        entry = next((entry for entry in entries if entry is not None), None)
        if entry is False:
            return Statement.dense()
        if own := as_dict(entry):  # It inherits nothing, so it is affine unless it says not.
            return _statement(own.get("mode"), Claim.read(own))
        return _statement(labels.get("mode"), labels.default) if labels.configs else Statement()

    def config(self, model: Model) -> Json:
        by_path = {
            experts.path_of(name, model.config): _settings(spec)
            for name, spec in model.layers.items()
        }
        counts = Counter(tuple(entry.items()) for entry in by_path.values())
        usual = dict(counts.most_common(1)[0][0])
        return usual | {path: entry for path, entry in by_path.items() if entry != usual}

    def configure(self, model: Model) -> Json:
        return settings.for_mlx_lm(model.config)

    def with_defaults(self, config: Json) -> Json:
        return settings.with_its_defaults(config)

    def misread_settings(self, model: Model) -> list[Difference]:
        return settings.misread_settings(model.config)

    def tied_head(self, model: Model) -> TiedHead | None:
        family = TESTED.get(model.resolved.model_type)
        if family is None or not model.resolved.ties_head:
            return None
        return "stored" if family.head == "always stored" else "left out"

    def views_for_reading(self, stored: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
        return experts.experts_within(stored, config)

    def views_for_writing(self, logical: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
        return experts.stacks_of(logical, config)

    def caveats(self, model: Model, findings: Findings) -> None:
        dtypes = {spec.scale_dtype for spec in model.layers.values() if spec.offsets}
        dtypes |= {info.dtype for name, info in model.tensors.items() if name.endswith(".weight")}
        if len(dtypes) > 1:
            findings.add(
                "mixed-dtypes",
                f"scales and dense weights mix {' and '.join(sorted(dtypes))}, so MLX computes in "
                "float32, which is slower. model.set_dtype() after loading rounds them to one type",
            )

    def caveats_of_leaving(self, model: Model, findings: Findings) -> None:
        family = model.resolved.model_type
        if "model_type" in model.config and family not in KNOWN:
            raise InputError(
                f"mlx-lm may have renamed or changed the tensors of this {family:.60} model as it "
                "saved them, and qconvert does not know how to undo that. Convert from the "
                "checkpoint that it was made from."
            )
        if switches := settings.own_switches(model.config):
            raise InputError(
                f"config.json has {switches[0]}, which changes what mlx-lm computes, and which no "
                "other engine follows. Convert from the checkpoint that it was made from."
            )
        if model.config.get("quantize_activations"):
            message = "dropped the quantization of activations, which only mlx-lm applies"
            findings.add("activations-dropped", message, needs=WEIGHT_ONLY)


def _affine_setting(group_bits: float, claim: Claim) -> tuple[int, int] | None:
    """Shapes give only bits times group size, which is alike for 4 x 64, 8 x 32 and 2 x 128."""
    fitting = [(b, size) for b in _WIDTHS for size in _GROUP_SIZES if b * size == group_bits]
    if (claim.bits, claim.group_size) in fitting:
        fitting = [setting for setting in fitting if setting[0] == claim.bits]
    if len(fitting) > 1:
        choices = " or ".join(f"{bits} bits in groups of {size}" for bits, size in fitting)
        raise Mismatch(f"weight fits {choices}, and `quantization` in config.json gives neither")
    return next(iter(fitting), None)


def _statement(mode: object, stated: Claim) -> Statement:
    if mode in _FLOAT_MODES:
        scheme = SCHEMES[str(mode)]
        return Statement(Claim(scheme.bits, scheme.group_size), scheme.element)
    bits, group_size = stated.bits or _DEFAULT_BITS, stated.group_size or _DEFAULT_GROUP_SIZE
    return Statement(Claim(bits, group_size), Element.INTEGER)


def _settings(spec: LayerSpec) -> Json:
    return {"group_size": spec.group_size, "bits": spec.bits, "mode": spec.scheme or _AFFINE}
