"""What the user should know about a plan before relying on its output."""

from qconvert.checkpoint.configs import dropped_keys
from qconvert.errors import InputError
from qconvert.model.differences import differences, shown
from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.names import is_outer
from qconvert.model.projections import lacks_bias
from qconvert.model.settings import Settings, language_config
from qconvert.planner.plan import Plan
from qconvert.support.findings import ALLOW_LOSSY, DROP, UNCALIBRATED, WEIGHT_ONLY, Findings, Flag


def add_caveats(plan: Plan, findings: Findings) -> None:
    source, model = plan.checkpoint.model, plan.model
    used = {derived.source for derived in plan.tensors.values()}
    used.update(*(sidecar.sources for sidecar in plan.written.sidecars.values()))
    if dropped := [name for name in source.tensors if not (name in used or is_cache_scale(name))]:
        findings.add("dropped-filler", "dropped tensors that the output has no use for", *dropped)
    if not all(step.keeps_adapters for step in plan.steps):
        findings.add(
            "adapters-invalid", "LoRA adapters trained on the source do not fit the output"
        )
    _add_losses(plan, findings)
    _add_changed_settings(plan, findings)
    adds_activations = (
        plan.format.limits.quantizes_activations
        and not plan.checkpoint.format.limits.quantizes_activations
    )
    if adds_activations and model.config:  # Layers alone are no model that an engine runs.
        message = "in this format, engines quantize activations, as the source did not"
        findings.add("activations-added", message, needs=ALLOW_LOSSY)
    if model.has_quantized_head and model.option("tie_word_embeddings"):
        findings.add("tied-quantized-head", "the head is quantized but tied, so engines ignore it")

    for name, route in plan.routes.items():
        if route.rounding:
            findings.add("rounded-once", route.rounding, name)
        if plan.format.is_quantized and route.is_dense and is_outer(name):
            message = f"made dense, since {plan.format.name} does not hold these as they are"
            findings.add("made-dense", message, name)
    _add_changed_activations(plan, findings)
    for name, spec in model.layers.items():
        holding = {source.layers[name].scale_dtype, *spec.scale_dtypes}
        is_narrow = model.dtype in ("float16", "bfloat16")
        if (
            is_narrow
            and not plan.format.limits.runs_as_stored
            and not (spec.factors or spec.element.is_float)
            and model.dtype not in holding
        ):
            message = (
                f"engines will round the {spec.scale_dtype} scales to the model's {model.dtype}"
            )
            findings.add("scales-will-round", message, name)
        if spec.global_scale and spec.facts.unequal_scales:
            message = "layers that engines fuse have unequal global scales, and engines keep one"
            findings.add("unequal-global-scales", message, name)
        if f"{name}.bias" in model.tensors and lacks_bias(model, name):
            message = "a bias is kept that the architecture lacks, and engines ignore or refuse it"
            findings.add("stray-bias", message, name)
    for parts in () if plan.format.limits.runs_as_stored else model.fused_groups.values():
        if len({name in model.layers and model.layers[name].setting for name in parts}) > 1:
            message = "layers that engines fuse differ in setting, or are partly dense"
            findings.add("mixed-fused-group", message, *parts)
    reading = plan.checkpoint.reading
    if reading.locked_by and plan.format is not plan.checkpoint.format:
        raise InputError(reading.locked_by)
    findings.extend(reading.losses)
    for finding in plan.checkpoint.findings:
        if finding.code == UNCALIBRATED:
            findings.add(finding.code, finding.message, *finding.layers, needs=WEIGHT_ONLY)


def _add_changed_settings(plan: Plan, findings: Findings) -> None:
    """A format may come nearest to a model by another config, such as a shorter context."""
    if plan.model.config == plan.restructured.config:
        return
    config = plan.restructured.config
    if plan.model.resolved.language is plan.model.resolved:  # The format names any towers it drops.
        config = language_config(config)
    changed = differences(
        Settings.of(config), plan.model.resolved, known_only=plan.format.limits.runs_as_stored
    )
    for key, old, new in changed:
        if key == "max_position_embeddings":
            message = (
                f"the engines for {plan.format.name} have no sliding window for this family, so "
                f"the context is {new:,} tokens and not {old:,}"
            )
            findings.add("context-shortened", message, needs=ALLOW_LOSSY)
        # context-shortened covers the windows, and the format reports draft layers.
        elif key not in ("sliding_window", "layer_types", "num_nextn_predict_layers"):
            message = f"{key} is {shown(old)}, and the engine needs {shown(new)}"
            findings.add("changed-setting", message, needs=ALLOW_LOSSY)


def _add_changed_activations(plan: Plan, findings: Findings) -> None:
    # --weight-only would drop them everywhere, which is too much for a few layers made dense.
    keeps_some = any(spec.activations for spec in plan.model.layers.values())
    for name, route in plan.routes.items():
        old = plan.checkpoint.model.layers[name].activations
        new = None if route.is_dense else route.spec.activations
        if old and not new:
            message = f"dropped the quantization of activations ({old})"
            needs: Flag = ALLOW_LOSSY if keeps_some else WEIGHT_ONLY
            findings.add("activations-dropped", message, name, needs=needs)
        elif new and not old:
            message = f"in this format, engines quantize activations ({new}), as the source did not"
            findings.add("activations-added", message, name, needs=ALLOW_LOSSY)
        elif old and new and not old.is_like(new):
            message = f"dropped the source's activations ({old}) for {new}"
            findings.add("activations-changed", message, name, needs=ALLOW_LOSSY)


def _add_files_left(plan: Plan, findings: Findings) -> None:
    belongings = plan.checkpoint.belongings
    if copies := [entry for entry in belongings.left if entry not in belongings.missed]:
        message = "dropped other copies of the weights, or what training left"
        findings.add("left-behind", message, *copies)
    if missed := [entry for entry in belongings.missed if entry not in plan.adapter_files]:
        message = "dropped an adapter, which --merge would keep, or files that cannot be read"
        findings.add("left-behind", message, *missed, needs=DROP)
    if plan.dropped_files:
        message = "dropped parts of the model that only a folder of safetensors can hold"
        findings.add("left-behind", message, *plan.dropped_files, needs=DROP)


def _add_losses(plan: Plan, findings: Findings) -> None:
    """What the source says or holds, and the output will not."""
    _add_files_left(plan, findings)
    if plan.checkpoint.text_files and not plan.format.container:
        plan.checkpoint.text_files.add_findings(findings)
    for key in dropped_keys(plan.format, plan.model):
        if key in plan.model.unknown_keys.harmless:
            message = "dropped quantization keys that are off, or that do not fit the tensors"
            findings.add("dropped-keys", message, key)
        else:
            message = "dropped keys of the quantization config whose effect is not known"
            findings.add("dropped-keys", message, key, needs=DROP)
    source = plan.checkpoint.model
    scales = [name for name in source.tensors if is_cache_scale(name)]
    if source.kv_cache != plan.model.kv_cache or not plan.tensors.keys() >= set(scales):
        message = "dropped the quantization of the KV cache (kv_cache_scheme), and any scales"
        findings.add("kv-cache-scheme", message, *scales, needs=WEIGHT_ONLY)
