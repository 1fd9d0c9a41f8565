"""AWQ in GEMM order, and the config that all AWQ versions share."""

from typing import ClassVar

from qconvert.plugin import (
    ALLOW_UNKNOWN,
    Evidence,
    Geometry,
    Json,
    KernelCall,
    LayerSpec,
    Layout,
    Limits,
    Model,
    ModelFormat,
    Module,
    Pattern,
    PlannedOutput,
    Stored,
    Support,
    Tensors,
    Written,
    is_head,
)

from .config_keys import AWQ_KEYS, GPTQ_KEYS
from .module_lists import ModuleLists

# Even columns fill the low half of a word, so that one mask yields a pair of neighbours as half2.
INTERLEAVED = Pattern("k (N a b) -> k N b a", a=4, b=2)


class Awq(Layout):
    name = "awq"
    summary = "AWQ in GEMM order, which most engines load"
    markers = ("qweight", "qzeros")
    limits = Limits(bits=(4,), outputs_multiple=8, scale_dtypes=("float16", "bfloat16"))

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        return {
            "qweight": Stored("codes", "int32", (spec.inputs, spec.outputs // 8), INTERLEAVED),
            "qzeros": Stored("zeros", "int32", (spec.groups, spec.outputs // 8), INTERLEAVED),
            "scales": Stored("scales", spec.scale_dtype, (spec.groups, spec.outputs)),
        }

    def measure(self, module: Module) -> Geometry:
        inputs, words = module.matrix("qweight")
        groups = module.matrix("scales")[0]
        return Geometry(inputs, words * 8, 4, groups, module.info("scales").dtype)

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        return KernelCall("awq", tensors["qweight"], tensors["scales"], tensors["qzeros"])


class AwqFamily(ModelFormat):
    version: ClassVar[str]
    config_keys = GPTQ_KEYS  # AutoAWQ and GPTQModel share their names for packings.
    companions = ("act.scales", "activation_fn.scales", "gelu_impl.scales")

    def recognise(self, evidence: Evidence) -> Support:
        labels = evidence.labels
        versions = labels.words("version", "format", "checkpoint_format")
        if "llm-awq" in versions | labels.words("backend"):
            versions = {"gemv-fast"}
        if self.version.replace("_", "-") in versions and "gptq" not in labels.methods:
            return Support.STATED
        packings = labels.methods | labels.words("packing_format", "backend")
        unversioned = not versions & {"gemm", "gemv", "gemv-fast", "marlin"}
        implied = self.version == "gemm" and unversioned and any("awq" in p for p in packings)
        return Support.IMPLIED if implied else Support.NONE

    def config(self, model: Model) -> Json:
        setting = model.settings[0]
        config = {
            "quant_method": "awq",
            "bits": setting.bits,
            "group_size": setting.group_size,
            "zero_point": self.limits.asymmetric,
            "version": self.version,
            "modules_to_not_convert": _skip_list(model, self.name),
        }
        return config | ({"lm_head": True} if model.has_quantized_head else {})

    def write(self, planned: PlannedOutput) -> Written:
        lists = ModuleLists(planned.model, self.name)
        if unlisted := list(filter(lists.aliases.may_be_quantized, lists.substrings()[1])):
            message = "the skip list matches by substring, and cannot name these dense layers"
            planned.findings.add("unlistable-layer", message, *unlisted, needs=ALLOW_UNKNOWN)
        return super().write(planned)


class AwqFormat(AwqFamily):
    layout = Awq()
    aliases = ("awq-gemm",)
    version = "gemm"
    config_copy = "quantize_config.json"  # AutoGPTQ reads nothing else.
    config_keys = AWQ_KEYS


def _skip_list(model: Model, layout: str) -> list[str] | None:
    """Without one, vLLM skips everything under a module that has a parameter of its own."""
    skipped = ModuleLists(model, layout).substrings()[0]
    has_others = any(
        ".layers." in n and not n.endswith((".weight", ".bias")) for n in model.tensors
    )
    if has_others and not model.has_quantized_head:
        return skipped or ["lm_head"]
    return None if all(map(is_head, skipped)) else skipped
