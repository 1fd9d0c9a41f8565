"""An invented 4-bit format: byte i of each run of 32 inputs holds inputs i and i + 16."""

from qconvert.plugin import (
    COLUMN_MAJOR,
    Geometry,
    Json,
    LayerSpec,
    Layout,
    Limits,
    Model,
    Module,
    Pattern,
    Stored,
)

# One mask then gives 16 inputs in order, and one shift the next 16.
_HALVES = Pattern("(K half i) n -> n K i half", half=2, i=16)


class SplitHalves(Layout):
    name = "split-halves"
    summary = "an example plugin: 4-bit blocks of 32, by output"
    markers = ("nibbles",)
    limits = Limits(bits=(4,), group_sizes=(32,), asymmetric=False, inputs_multiple=32)

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        return {
            "nibbles": Stored("codes", "uint8", (spec.outputs, spec.inputs // 2), _HALVES),
            "steps": Stored("scales", "float16", (spec.outputs, spec.groups), COLUMN_MAJOR),
        }

    def measure(self, module: Module) -> Geometry:
        outputs, half_inputs = module.matrix("nibbles")
        groups = module.matrix("steps")[1]
        return Geometry(half_inputs * 2, outputs, 4, groups, "float16", symmetric=True)

    def config(self, model: Model) -> Json:
        return {"quant_method": self.name, "bits": 4, "group_size": 32, "sym": True}
