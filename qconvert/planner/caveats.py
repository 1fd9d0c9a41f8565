"""What the user should know about a plan before relying on its output."""

from collections.abc import Iterator
from dataclasses import replace

from qconvert.checkpoint.configs import dropped_keys, drops_kv_cache
from qconvert.model.activations import Activations
from qconvert.model.architectures import lacks_bias
from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.names import last_part
from qconvert.planner.outer_layers import is_outer
from qconvert.planner.plan import Plan
from qconvert.planner.rewrites.structure import Read, norms_with_gains
from qconvert.support.findings import Findings


def add_caveats(plan: Plan, read: Read, findings: Findings) -> None:
    source, model = plan.checkpoint.model, plan.model
    used = {derived.source for derived in plan.tensors.values()}
    if dropped := [name for name in source.tensors if not (name in used or is_cache_scale(name))]:
        findings.add("dropped-filler", "dropped tensors that the output has no use for", *dropped)
    if replace(plan.structure, untie_head=False).steps():
        findings.add(
            "adapters-invalid", "LoRA adapters trained on the source do not fit the output"
        )
    _add_losses(plan, findings)
    if (
        plan.layout.limits.unit_norms
        and not plan.structure.fold_norms
        and norms_with_gains(source, read)
    ):
        findings.add(
            "norm-gains",
            "norm gains are not all 1, and the engine for this format skips them: the model would "
            "be wrong. Convert with --for ENGINE --allow-lossy, which folds them",
        )
    if model.has_quantized_head and model.option("tie_word_embeddings"):
        findings.add("tied-quantized-head", "the head is quantized but tied, so engines ignore it")

    for name, route in plan.routes.items():
        if route.rounding:
            findings.add("rounded-once", route.rounding, name)
        if plan.layout.is_quantized and not route.layout.is_quantized and is_outer(name):
            message = f"made dense, since {plan.layout.name} does not hold these as they are"
            findings.add("made-dense", message, name)
        written = route.spec.activations if route.layout.is_quantized else None
        for code, message in _changed_activations(source.layers[name].activations, written):
            findings.add(code, message, name)
    for name, spec in model.layers.items():
        holding = (spec.scale_dtype, source.layers[name].scale_dtype, *spec.exact_dtypes)
        is_narrow = model.dtype in ("float16", "bfloat16")
        if (
            is_narrow
            and not plan.layout.limits.runs_as_stored
            and not (spec.two_level or spec.element.is_float)
            and model.dtype not in holding
        ):
            message = (
                f"engines will round the {spec.scale_dtype} scales to the model's {model.dtype}"
            )
            findings.add("scales-will-round", message, name)
        if spec.global_scale and spec.unequal_scales:
            message = "layers that engines fuse have unequal global scales, and engines keep one"
            findings.add("unequal-global-scales", message, name)
        if f"{name}.bias" in model.tensors and lacks_bias(model, name):
            message = "a bias is kept that the architecture lacks, and engines ignore or refuse it"
            findings.add("stray-bias", message, name)
    for parts in () if plan.layout.limits.runs_as_stored else model.fused_groups.values():
        if len({name in model.layers and model.layers[name].recipe for name in parts}) > 1:
            message = "layers that engines fuse differ in setting, or are partly dense"
            findings.add("mixed-fused-group", message, *parts)
    plan.layout.caveats(model, findings)
    if plan.layout.name != plan.checkpoint.layout.name:
        plan.checkpoint.layout.caveats_of_leaving(source, findings)


def _changed_activations(
    old: Activations | None, new: Activations | None
) -> Iterator[tuple[str, str]]:
    if old and not new:
        yield "activations-dropped", f"dropped the quantization of activations ({old})"
    elif new and not old:
        message = f"in this format, engines quantize activations ({new}), as the source did not"
        yield "activations-added", message
    elif old and new and not old.is_like(new):
        yield "activations-changed", f"dropped the source's activations ({old}) for {new}"


def _add_losses(plan: Plan, findings: Findings) -> None:
    """What the source says or holds, and the output will not."""
    if left := plan.checkpoint.belongings.left:
        message = "dropped adapters, other copies of the weights, or entries that cannot be read"
        findings.add("left-behind", message, *left)
    if plan.checkpoint.text_files and not plan.description:
        plan.checkpoint.text_files.add_findings(findings)
    if keys := dropped_keys(plan.layout, plan.model):
        message = "dropped keys of the quantization config whose effect is not known"
        findings.add("dropped-keys", message, *keys)
    source = plan.checkpoint.model
    scales = [name for name in source.tensors if is_cache_scale(name)]
    if drops_kv_cache(plan.layout, source):
        message = f"dropped kv_cache_scheme, which {plan.layout.name} cannot hold, and any scales"
        findings.add("kv-cache-scheme", message, *scales)
    elif source.kv_cache != plan.model.kv_cache or (
        scales and not any(map(is_cache_scale, plan.tensors))
    ):
        findings.add("kv-cache-scheme", "dropped the quantization of the KV cache", *scales)
    if plan.model.is_consolidated:
        unpacked = (name for name in plan.routes if name not in plan.model.layers)
        if rotary := [name for name in unpacked if last_part(name) in ("wq", "wk")]:
            message = (
                "in Mistral's own layout, vLLM reorders the rows of these only when they are "
                "dense, so it will not compute what it did with the source"
            )
            findings.add("rotary-order", message, *rotary)
