"""GPTQ's tensors and config, and v2, which stores zero points as they are."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import ClassVar

import numpy as np

from qconvert.plugin import (
    PER_CHANNEL,
    Array,
    Codes,
    Evidence,
    Geometry,
    InputError,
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
    Pattern,
    Setting,
    Stored,
    Support,
    Tensors,
    block_list_of,
    block_of,
    down_columns,
    is_expert,
    is_tower,
)

from .config_keys import GPTQ_KEYS
from .module_lists import ModuleLists, is_experts

_WORD_BITS = {"int8": 8, "int16": 16, "int32": 32, "int64": 64}
_BY_GROUP = Pattern("g n -> g n")
_LAYERS_SAMPLED = 32
_ZEROS_BEYOND_CHANCE = 256


def auto_round_packings(labels: Labels) -> set[str]:
    """Early releases say `backend`, which elsewhere only chooses a kernel."""
    if any(name.startswith(("nv-fp", "mx-fp")) for name in labels.words("data_type")):
        return set()
    if "auto-round" in labels.methods:
        return labels.words("packing_format", "backend")
    return labels.words("packing_format")


@dataclass(frozen=True)
class Gptq(Layout):
    word_dtype: str = "int32"  # GPTQModel can pack into others, which are read but not written.

    zero_offset: ClassVar[int]  # A stored field is the zero point minus this.
    markers = ("qweight", "qzeros", "g_idx")
    leftover_tensors = ("gptq_bits", "gptq_groupsize")
    limits = Limits(
        bits=(2, 3, 4, 8),
        act_order=True,
        short_last_group=True,
        scale_dtypes=("float16", "bfloat16"),
        per_layer_settings=True,
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        word, word_bits = self.word_dtype, _WORD_BITS[self.word_dtype]
        k_words, n_words = (length * spec.bits // word_bits for length in spec.shape)
        order = down_columns(spec.bits, word_bits)
        return {
            "qweight": Stored("codes", word, (k_words, spec.outputs), order),
            "qzeros": Stored("zeros", word, (spec.groups, n_words)),
            "scales": Stored("scales", spec.scale_dtype, (spec.groups, spec.outputs)),
            "g_idx": Stored("g_idx", "int32", (spec.inputs,), optional=True),
        }

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if any(length * spec.bits % 32 for length in spec.shape):
            yield f"{spec.inputs} x {spec.outputs} codes of {spec.bits} bits leave words unfilled"

    def measure(self, module: Module) -> Geometry:
        word_bits = _WORD_BITS[self.word_dtype]
        groups, outputs = module.matrix("scales")
        bits, spare = divmod(module.matrix("qzeros")[1] * word_bits, outputs)
        if spare or bits not in Gptq.limits.bits or (word_bits != 32 and bits == 3):
            raise Mismatch(f"qzeros is {module.info('qzeros')}, which fits no supported bit width")
        inputs, spare = divmod(module.matrix("qweight")[0] * word_bits, bits)
        if spare or inputs * bits % 32 or outputs * bits % 32:
            raise Mismatch(f"qweight is {module.info('qweight')}, which fills no whole words")
        return Geometry(inputs, outputs, bits, groups, module.info("scales").dtype)

    def for_module(self, module: Module) -> "Gptq":
        dtype = module.info("qweight").dtype
        is_other = dtype != self.word_dtype and dtype in _WORD_BITS
        return replace(self, word_dtype=dtype) if is_other else self

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        g_idx = tensors["g_idx"] if spec.act_order else None
        codes = _as_int32_columns(tensors["qweight"])
        return KernelCall("gptq", codes, tensors["scales"], tensors["qzeros"], g_idx)

    def zero_fields(self, module: Module) -> tuple[Array, int]:
        """The fields of qzeros as they are stored, and their width."""
        _, outputs, bits, groups, *_ = self.for_module(module).measure(module)
        return Codes.from_stored(
            module.read("qzeros"), _BY_GROUP, bits, (groups, outputs)
        ).read(), bits


class GptqV2(Gptq):
    name = "gptq-v2"
    summary = "GPTQ with zero points stored as they are"
    zero_offset = 0


class GptqFormat(ModelFormat):
    layout: Gptq
    checkpoint_format: ClassVar[str]
    config_copy = "quantize_config.json"
    config_keys = GPTQ_KEYS
    leftover_files = ("autogptq_model*.safetensors",)

    def labelled(self, labels: Labels) -> Support:
        raise NotImplementedError

    def recognise(self, evidence: Evidence) -> Support:
        """Versions differ by 1 in every zero point, so only a symmetric layer can prove one."""
        labels, sample = evidence.labels, evidence.modules[:_LAYERS_SAMPLED]
        if sample and labels.words("format", "checkpoint_format") & {"gptq-p", "bitblas", "qqq"}:
            raise InputError("this is a planar, BitBLAS or QQQ packing, which is not supported")
        if not sample or labels.default.symmetric is False:  # Then equal zero points are chance.
            return self.labelled(labels)
        symmetric = []
        for module in sample:
            fields, bits = self.layout.zero_fields(module)
            symmetric.append(bool((fields == (1 << bits - 1) - self.layout.zero_offset).all()))
            if symmetric[-1] and fields.size >= _ZEROS_BEYOND_CHANCE:
                return Support.PROVEN
        return Support.PROVEN if all(symmetric) else self.labelled(labels)

    def config(self, model: Model) -> Json:
        default = model.settings[0]
        config: Json = {
            "quant_method": "gptq",
            **_rule(default),
            "desc_act": any(spec.act_order for spec in model.layers.values()),
            "checkpoint_format": self.checkpoint_format,
            "lm_head": model.has_quantized_head,
        }
        lists = ModuleLists(model, self.name)
        dynamic: Json = {f"-:{pattern}": {} for pattern in lists.patterns(lists.dense)}
        for setting in model.settings[1:]:
            layers = [name for name, spec in model.layers.items() if spec.setting == setting]
            rule = _rule(setting)
            if config["desc_act"]:  # Engines clear the default's flag if that is per channel.
                rule["desc_act"] = setting.group_size != PER_CHANNEL
            dynamic |= {f"+:{pattern}": rule for pattern in lists.patterns(layers)}
        if dynamic:
            config["dynamic"] = dynamic
        if in_block := _modules_in_block(lists):
            config["modules_in_block_to_quantize"] = [[name] for name in in_block]
        if blocks := _unusual_blocks(lists):
            config["block_name_to_quantize"] = blocks
        return config


class GptqV2Format(GptqFormat):
    layout = GptqV2()
    checkpoint_format = "gptq_v2"

    def labelled(self, labels: Labels) -> Support:
        # auto-round subtracts 1 only in the packings that it names after GPTQ itself.
        plain = (
            "gptqmodel" in packing or not ("gptq" in packing or "awq" in packing)
            for packing in auto_round_packings(labels)
        )
        if "gptq-v2" in labels.words("checkpoint_format", "format") or any(plain):
            return Support.STATED
        return Support.IMPLIED if "gptq" in labels.words("version") else Support.NONE  # QLLM.


def _rule(setting: Setting) -> Json:
    return {"bits": setting.bits, "group_size": setting.group_size, "sym": setting.symmetric}


def _modules_in_block(lists: ModuleLists) -> list[str]:
    """The quantized modules, for the two loaders that cannot always tell them without a list.

    transformers ignores `dynamic`, but keeps to these name endings. vLLM makes such a list from
    the tensors' names, and misses the modules that it calls otherwise. It builds every unlisted
    module dense, so the head must be among them too.
    """
    model, aliases = lists.model, lists.aliases
    packed = dict.fromkeys(map(aliases.unit, model.layers))
    quantized_stacks = set(map(block_list_of, packed)) - {""}
    skipped = [name for name in lists.dense if block_list_of(name) in quantized_stacks]
    has_several_stacks = len(_stacks_in_transformers(lists)) > 1
    # It loads no quantized experts, whatever the list says.
    for_transformers = (skipped or has_several_stacks) and not any(map(is_experts, packed))
    if not for_transformers and all(map(aliases.is_traceable, packed)):
        return []
    names, others = lists.names(model.layers)
    endings = dict.fromkeys(name.removeprefix(f"{block_of(name)}.") for name in names)
    rivals = (name for name in others if has_several_stacks or not is_tower(name))
    ambiguous = any(name.endswith(tuple(endings)) for name in rivals)
    if not ambiguous and all(aliases.renamed(ending) == {ending} for ending in endings):
        return list(endings)
    # Whole names for each of thousands of experts would say no more than their endings.
    shortened = (name[name.index(".experts.") + 1 :] if is_expert(name) else name for name in names)
    return list(dict.fromkeys(shortened))


def _stacks_in_transformers(lists: ModuleLists) -> set[str]:
    units = dict.fromkeys(map(lists.aliases.unit, lists.model.layers))
    return {block_list_of(lists.aliases.in_transformers(unit) or "") for unit in units} - {""}


def _unusual_blocks(lists: ModuleLists) -> str | None:
    """transformers quantizes under one prefix, and looks in a few places unless it is told."""
    stacks = [stack.split(".") for stack in _stacks_in_transformers(lists)]
    columns = zip(*stacks, strict=False)
    prefix = ".".join(parts[0] for parts in takewhile(lambda p: len(set(p)) == 1, columns))
    return None if prefix == "model.layers" else prefix


def _as_int32_columns(words: Array) -> Array:
    """The kernels read 32-bit words; this keeps each column's bit stream as it is."""
    return words if words.itemsize == 4 else np.ascontiguousarray(words.T).view(np.int32).T
