"""What FP8, FP4 and W8A8 formats share: a row of codes for each output, and scales by block."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from qconvert.plugin import (
    ALL_OUTPUTS,
    COLUMN_MAJOR,
    E4M3_DTYPE,
    E8M0_DTYPE,
    FLOAT_DTYPES,
    PER_CHANNEL,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Claim,
    Element,
    KernelCall,
    Labels,
    LayerSpec,
    Layout,
    Mismatch,
    ModelFormat,
    Module,
    Stored,
    Tensors,
    ceil_div,
    labelled,
    nvfp4_activations,
)

_KERNELS = {Element.E4M3: "fp8_rows", Element.E2M1: "fp4_rows", Element.INTEGER: "int8_rows"}
_USUAL_BLOCK = 128
_ZERO_POINTS = ("weight_zero_point", "input_zero_point")  # Some writers store them, as 0.
_SCALE_DTYPES = {"uint8": E8M0_DTYPE}  # Few writers use the dtype that exists for it.


@dataclass(frozen=True)
class Rows(Layout):
    """Writers differ in names, and in axes of length 1. Those are read in any spelling."""

    scales_name: str = "weight_scale"
    input_scale_name: str = "input_scale"

    markers: ClassVar[tuple[str, ...]] = ("weight",)
    # Input scales are read only where the config asks for them.
    leftover_tensors: ClassVar[tuple[str, ...]] = (
        *_ZERO_POINTS,
        "input_scale",
        "input_global_scale",
        "activation_scale",
    )
    global_scale_name: ClassVar[str] = "weight_global_scale"
    scalar_shape: ClassVar[tuple[int, ...]] = ()
    exponent_dtype: ClassVar[str] = "uint8"

    def codes_name(self, element: Element) -> str:
        return "weight"

    def scales_shape(self, spec: LayerSpec) -> tuple[int, ...]:
        if (spec.group_size, spec.block_outputs) == (PER_CHANNEL, ALL_OUTPUTS):
            return self.scalar_shape
        return spec.blocks, spec.groups

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        if spec.element == Element.E2M1:
            dtype, width = "uint8", spec.inputs // 2
        else:
            dtype, width = E4M3_DTYPE if spec.element == Element.E4M3 else "int8", spec.inputs
        scale_dtype = self.exponent_dtype if spec.scale_dtype == E8M0_DTYPE else spec.scale_dtype
        tensors = {
            self.codes_name(spec.element): Stored(
                "codes", dtype, (spec.outputs, width), COLUMN_MAJOR
            ),
            self.scales_name: Stored("scales", scale_dtype, self.scales_shape(spec), COLUMN_MAJOR),
        }
        if spec.global_scale:
            tensors[self.global_scale_name] = Stored("global_scale", "float32", self.scalar_shape)
        tensors = {name: replace(stored, loose=True) for name, stored in tensors.items()}
        return tensors | self.input_tensors(spec.activations)

    def input_tensors(self, activations: Activations | None) -> dict[str, Stored]:
        if not (activations and activations.calibrated):
            return {}
        divides = activations.calibrated.divides
        name, shape = "input_global_scale" if divides else self.input_scale_name, self.scalar_shape
        tensors = {name: Stored("input_scale", activations.scale_dtype, shape, loose=True)}
        if not activations.symmetric:
            tensors["input_zero_point"] = Stored("input_zero", "int8", shape, loose=True)
        return tensors

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        """Goes by the tensors' own names, so that it can disagree with a wrong `global_scale`."""
        return KernelCall(
            _KERNELS[spec.element],
            tensors[self.codes_name(spec.element)],
            tensors[self.scales_name].view(spec.scale_dtype),
            zeros=tensors.get("weight_zero_point"),
            multiplier=tensors.get("weight_scale_2"),
            divisor=tensors.get("weight_global_scale"),
        )

    def measure(self, module: Module) -> LayerSpec:
        for name in _ZERO_POINTS:
            if name in module.tensors and module.read(name).astype(np.float32).any():
                raise Mismatch(f"{name} is not 0, and floats have no zero point")
        spec = self.weights_of(module)
        return replace(spec, activations=self._evident_activations(spec, module))

    def weights_of(self, module: Module) -> LayerSpec:
        scale_dtype = module.info(self.scales_name).dtype
        scale_dtype = _SCALE_DTYPES.get(scale_dtype, scale_dtype)
        name = "weight_packed" if "weight_packed" in module.tensors else "weight"
        outputs, width = module.matrix(name)
        dtype = module.info(name).dtype
        if dtype == E4M3_DTYPE and scale_dtype in (*FLOAT_DTYPES, E8M0_DTYPE):
            spec = LayerSpec(
                width, outputs, 8, PER_CHANNEL, True, scale_dtype, element=Element.E4M3
            )
            return self.with_blocks(spec, module)
        for scheme in (SCHEMES["nvfp4"], SCHEMES["mxfp4"]):
            if dtype in ("uint8", "int8") and scale_dtype == scheme.scale_dtype:
                # One of ModelOpt's presets has NVFP4 in groups of 32.
                if module.info(self.scales_name).nbytes * 32 == outputs * width * 2:
                    scheme = scheme._replace(group_size=32)
                if width * 2 % scheme.group_size:
                    raise Mismatch(f"{name} is {module.info(name)}, which ends inside a group")
                return scheme.spec(width * 2, outputs, self.limits.global_scale)
        raise Mismatch(f"{name} is {dtype} with {scale_dtype} scales, which is not FP8 or FP4")

    def with_blocks(self, spec: LayerSpec, module: Module) -> LayerSpec:
        """A last block may be short, so shapes alone do not always give the size of one."""
        info = module.info(self.scales_name)
        lengths = [length for length in info.shape if length != 1]

        def fitting(*blocks: tuple[int, int]) -> list[LayerSpec]:
            specs = (replace(spec, group_size=k, block_outputs=n) for k, n in dict.fromkeys(blocks))
            return [s for s in specs if [n for n in (s.blocks, s.groups) if n != 1] == lengths]

        claimed = []
        if size := module.claim.group_size:
            # Where only a size is given, the blocks are square or one output high.
            heights = [height] if (height := module.claim.block_outputs) else [size, 1]
            claimed = [(size, height) for height in heights]
        if found := fitting(*claimed, (PER_CHANNEL, ALL_OUTPUTS), (PER_CHANNEL, 1)):
            return found[0]

        guesses = [(_USUAL_BLOCK, _USUAL_BLOCK)]
        if len(info.shape) in (2, 4) and 0 not in info.shape:
            blocks, groups = info.shape[0], info.shape[len(info.shape) // 2]
            height = _USUAL_BLOCK if blocks == 1 else ceil_div(spec.outputs, blocks)
            size = _USUAL_BLOCK if groups == 1 else ceil_div(spec.inputs, groups)
            guesses.append((size, height))
        found = fitting(*guesses)
        if len(found) != 1:
            fault = "fits blocks of several sizes" if found else "fits no size of block"
            raise Mismatch(
                f"{self.scales_name} is {info}, which for {spec.outputs} x {spec.inputs} weights "
                f"{fault}, and the config gives none that fits"
            )
        return found[0]

    def _evident_activations(self, spec: LayerSpec, module: Module) -> Activations | None:
        """Where no config speaks of a layer, a stored input scale does."""
        guess = nvfp4_activations(spec.global_scale) if spec.global_scale else STATIC_FP8
        return guess if self.input_tensors(guess).keys() <= module.tensors.keys() else None


@dataclass(frozen=True)
class DividingRows(Rows):
    """The names and conventions of compressed-tensors, which auto-round has borrowed."""

    markers = ("weight_packed", "weight")
    scalar_shape = (1,)  # transformers refuses [].

    def codes_name(self, element: Element) -> str:
        return "weight_packed" if element == Element.E2M1 else "weight"


class StatedFormat(ModelFormat):
    """A format whose config is parsed only where the config names it."""

    def read_config(self, labels: Labels, layer: str) -> Claim:
        raise NotImplementedError

    def claim(self, labels: Labels, layer: str) -> Claim:
        return self.read_config(labels, layer) if labels.parsed(self._is_stated) else labels.default

    def _is_stated(self, labels: Labels) -> bool:
        return bool(labelled(self, labels))
