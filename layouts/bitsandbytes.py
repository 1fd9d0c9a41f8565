"""bitsandbytes' NF4, FP4 and INT8, as transformers saves them. They are read, and never written."""

import json
import math
import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from qconvert.plugin import (
    ANY,
    COLUMN_MAJOR,
    Array,
    Claim,
    Codes,
    Contents,
    Element,
    Evidence,
    Files,
    Findings,
    Grid,
    KernelCall,
    Labels,
    Layer,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    ModelFormat,
    Module,
    Reading,
    Stored,
    Support,
    TensorInfo,
    Tensors,
    View,
    any_of,
    as_bytes,
    as_strings,
    ceil_div,
)

from .wildcards import Wildcards

_NF4 = (
    *(-1.0, -0.6961928009986877, -0.5250730514526367, -0.39491748809814453),
    *(-0.28444138169288635, -0.18477343022823334, -0.09105003625154495, 0.0),
    *(0.07958029955625534, 0.16093020141124725, 0.24611230194568634, 0.33791524171829224),
    *(0.44070982933044434, 0.5626170039176941, 0.7229568362236023, 1.0),
)
_FP4_TWELFTHS = (0, 0.0625, 8, 12, 4, 6, 2, 3)  # Not E2M1, which has 1 in place of 0.0625.
_FP4 = tuple(float(np.float32(sign * level / 12)) for sign in (1, -1) for level in _FP4_TWELFTHS)
ELEMENTS = {"nf4": Element("NF4", _NF4), "fp4": Element("FP4", _FP4)}

_STATE = re.compile(r"(.+)\.weight\.quant_state\.bitsandbytes__\w+")
_PARTS = ("absmax", "quant_map", "nested_absmax", "nested_quant_map")
_MOST_STATE_BYTES = 4096
_BLOCK_SIZES = tuple(1 << shift for shift in range(5, 13))


class _State(NamedTuple):
    """A layer's `quant_state`, which is JSON stored as bytes."""

    element: Element
    outputs: int
    inputs: int
    block_size: int
    nested_block_size: int | None  # With double quantization, the scales are codes themselves.
    nested_offset: float

    @classmethod
    def parse(cls, data: Array) -> "_State":
        try:
            state = json.loads(data.tobytes())
            element, (outputs, inputs) = ELEMENTS[state["quant_type"]], state["shape"]
            sizes = state["blocksize"], state.get("nested_blocksize")
            offset = float(state["nested_offset"]) if sizes[1] else 0.0
            is_whole = all(
                type(n) is int and n > 0 for n in (outputs, inputs, *filter(None, sizes))
            )
            is_known = sizes[0] in _BLOCK_SIZES and sizes[1] in (None, *_BLOCK_SIZES)
            if is_whole and is_known and state.get("nested_dtype", "float32") == "float32":
                return cls(element, outputs, inputs, *sizes, offset)
        except (KeyError, TypeError, ValueError, OverflowError, RecursionError):
            pass
        raise Mismatch(f"quant_state is {data.tobytes()!r:.200}, which is no NF4 or FP4 matrix")

    @property
    def blocks(self) -> int:
        return ceil_div(self.outputs * self.inputs, self.block_size)


def _plain_state(spec: LayerSpec) -> Array:
    kind, shape = spec.element.name.lower(), spec.shape[::-1]
    state = {"quant_type": kind, "blocksize": spec.group_rows, "dtype": "float32", "shape": shape}
    return np.frombuffer(bytearray(json.dumps(state).encode()), np.uint8)


def _swapped(pairs: Array) -> Array:
    """The two codes of each byte. numpy multiplies bytes faster than it shifts them left."""
    swapped: Array = pairs >> 4 | pairs * np.uint8(16)
    return swapped


@dataclass(frozen=True)
class FourBit(Layout):
    """Blocks run over the flattened [N, K] matrix, and the first code is in the high nibble."""

    # As a module has them. `measure` checks their lengths against its state.
    small_tensors: tuple[tuple[str, TensorInfo], ...] = ()

    name = "bitsandbytes"
    summary = "NF4, FP4 and INT8, the usual bases of QLoRA"
    markers = ("weight", "absmax", "SCB")
    limits = Limits(
        bits=(4,),
        group_sizes=(64, 32, *_BLOCK_SIZES[2:]),
        asymmetric=False,
        inputs_multiple=2,
        scale_dtypes=("float32",),
        element=ELEMENTS["nf4"],
        per_layer_settings=True,
        others=(
            "the two codes of each byte are swapped, so that the first is in the high nibble",
            "also FP4, double quantization, and INT8 with a scale for each output",
        ),
    )

    def for_module(self, module: Module) -> Layout:
        if "SCB" in module.tensors:
            return EightBit()
        parts = (*_PARTS, "quant_state")
        return FourBit(tuple((n, module.tensors[n]) for n in parts if n in module.tensors))

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        codes = Stored("codes", "uint8", (spec.inputs * spec.outputs // 2,), COLUMN_MAJOR)
        plain = {
            "absmax": TensorInfo("float32", (spec.groups * spec.outputs,)),
            "quant_map": TensorInfo("float32", (16,)),
            "quant_state": TensorInfo("uint8", _plain_state(spec).shape),
        }
        small = dict(self.small_tensors) or plain
        return {"weight": codes} | {name: Stored("other", *info) for name, info in small.items()}

    def pack(self, layer: Layer) -> dict[str, Array]:
        """Without double quantization, which would round the scales."""
        return {
            "weight": _swapped(layer.codes.by_output.ravel()),
            "absmax": layer.grid.scales.T.flatten(),
            "quant_map": layer.spec.element.levels.copy(),
            "quant_state": _plain_state(layer.spec),
        }

    def measure(self, module: Module) -> LayerSpec:
        if module.info("quant_state").nbytes > _MOST_STATE_BYTES:
            raise Mismatch(f"quant_state is {module.info('quant_state')}, which is too long")
        state = _State.parse(module.read("quant_state"))
        if state.inputs % 2:
            raise Mismatch(f"weight has {state.inputs} inputs, so its rows are no whole bytes")
        module.expect("quant_map", (16,), "float32")
        module.expect("absmax", (state.blocks,), "uint8" if state.nested_block_size else "float32")
        if state.nested_block_size:
            nested_blocks = ceil_div(state.blocks, state.nested_block_size)
            module.expect("nested_absmax", (nested_blocks,), "float32")
            module.expect("nested_quant_map", (256,), "float32")
        elif "nested_absmax" in module.tensors:
            raise Mismatch("nested_absmax is there, and quant_state does not speak of it")
        # A block may cross rows. No run of this many inputs lies in two.
        group_size = math.gcd(state.inputs, state.block_size)
        shape = state.inputs, state.outputs
        return LayerSpec(*shape, 4, group_size, True, "float32", element=state.element)

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        pairs = tensors["weight"]
        if spare := -len(pairs) % 4:  # Codes are read in whole words.
            pairs = np.pad(pairs, (0, spare))
        return Codes(_swapped(pairs), COLUMN_MAJOR, 4, spec.shape)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        # The library's kernels have these levels built in, whatever is stored.
        if not np.array_equal(tensors["quant_map"], spec.element.levels):
            raise Mismatch(f"quant_map does not hold the levels of {spec.element.name}")
        state, scales = _State.parse(tensors["quant_state"]), tensors["absmax"]
        if state.nested_block_size:
            factors = tensors["nested_absmax"].repeat(state.nested_block_size)[: len(scales)]
            with np.errstate(all="ignore"):  # The survey reports what is not finite.
                scales = tensors["nested_quant_map"].take(scales) * factors
                scales += np.float32(state.nested_offset)
        by_group = scales.repeat(state.block_size // spec.group_size)[: spec.outputs * spec.groups]
        return Grid(spec.no_zeros(), by_group.reshape(spec.outputs, spec.groups).T)

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        state = _State.parse(tensors["quant_state"])
        shifts = state.block_size.bit_length() - 1
        scales, nested_codes, nested_levels = tensors["absmax"], None, None
        if state.nested_block_size:
            shifts |= state.nested_block_size.bit_length() - 1 << 8
            scales, nested_codes = tensors["nested_absmax"], tensors["absmax"]
            nested_levels = np.append(tensors["nested_quant_map"], np.float32(state.nested_offset))
        return KernelCall(
            "bitsandbytes",
            tensors["weight"],
            scales,
            zeros=nested_levels,
            factors=nested_codes,
            variant=shifts,
            table=tensors["quant_map"],
        )


@dataclass(frozen=True)
class EightBit(Layout):
    """LLM.int8(). `SCB` is each output's largest weight."""

    name, summary, markers = FourBit.name, FourBit.summary, FourBit.markers
    limits = Limits(bits=(8,), group_sizes=(-1,), asymmetric=False, scale_dtypes=("float32",))

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        return {
            "weight": Stored("codes", "int8", (spec.outputs, spec.inputs), COLUMN_MAJOR),
            "SCB": Stored("other", "float32", (spec.outputs,)),
            "weight_format": Stored("other", "uint8", (), optional=True),
        }

    def measure(self, module: Module) -> LayerSpec:
        outputs, inputs = module.matrix("weight")
        return LayerSpec(inputs, outputs, 8, symmetric=True, scale_dtype="float32")

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        return Codes(as_bytes(tensors["weight"]) ^ 128, COLUMN_MAJOR, 8, spec.shape)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        if np.any(tensors.get("weight_format", 0)):
            raise Mismatch("weight_format says that the codes are in one GPU's tiles, not in rows")
        return Grid(spec.symmetric_zeros(), tensors["SCB"][None] / np.float32(127))

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        return KernelCall("int8_rows", tensors["weight"], tensors["SCB"][:, None] / np.float32(127))


def _skipped(labels: Labels) -> Wildcards:
    return Wildcards(as_strings(labels.get("llm_int8_skip_modules")))


class BitsAndBytesFormat(ModelFormat):
    layout = FourBit()
    aliases = ("bnb",)
    writable = False
    # The tensors say all of this again, or it only steers loading.
    config_keys = {  # noqa: RUF012
        **any_of("load_in_4bit load_in_8bit _load_in_4bit _load_in_8bit"),
        **any_of("llm_int8_threshold llm_int8_skip_modules llm_int8_enable_fp32_cpu_offload"),
        **any_of("bnb_4bit_compute_dtype bnb_4bit_quant_storage bnb_4bit_use_double_quant"),
        "llm_int8_has_fp16_weight": ANY,
        "bnb_4bit_quant_type": tuple(ELEMENTS),
        "quant_method": ("bitsandbytes", "bitsandbytes-4bit", "bitsandbytes-8bit"),
    }

    def open(self, files: Files) -> Contents:
        """Its small tensors are named as parts of `weight`, and the codes may be of any dtype."""
        stored, views = files.tensors, {}
        states = (_STATE.fullmatch(name) for name in stored if "quant_state" in name)
        for match in filter(None, states):
            module = match[1]
            names = {part: f"{module}.weight.{part}" for part in _PARTS} | {"quant_state": match[0]}
            for part, tensor in names.items():
                if tensor in stored:
                    views[f"{module}.{part}"] = View(tensor, stored[tensor], stored[tensor])
            if codes := stored.get(weight := f"{module}.weight"):
                views[weight] = View(weight, codes, TensorInfo("uint8", (codes.nbytes,)))
        return Contents(views)

    def recognise(self, evidence: Evidence) -> Support:
        is_named = any(method.startswith(self.name) for method in evidence.labels.methods)
        return Support.STATED if is_named else Support.NONE

    def claim(self, labels: Labels, layer: str) -> Claim:
        return Claim.dense() if labels.parsed(_skipped).covering(layer) else Claim()

    def read(self, evidence: Evidence) -> Reading:
        losses = Findings()
        if any("SCB" in module.tensors for module in evidence.modules):
            message = "the output does not round its activations as LLM.int8() does at run time"
            losses.add("activations-dropped", message)
        return Reading(self.layout, evidence.config, losses=losses)
