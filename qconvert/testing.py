"""The conformance tests that every built-in layout passes, for plugin authors.

    class TestMyLayout(LayoutConformance):
        name = "my-layout"

They show that a layout agrees with itself and with the core. Only bytes from the format's own
packer show that it is right, so test against those as well.
"""

import itertools
import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

import qconvert
from qconvert.checkpoint.configs import config_files
from qconvert.model.element import PER_CHANNEL, Factor
from qconvert.model.layer import Grid, Layer
from qconvert.model.model import Model
from qconvert.model.schemes import SCHEMES
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import ROW_MAJOR
from qconvert.plugin.labels import Claim
from qconvert.plugin.layout import Layout, objections_of
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.module import Module
from qconvert.plugin.registry import registry
from qconvert.storage.safetensors import encode_header
from qconvert.support.arrays import Array, as_bytes, cast, ceil_div, dtype_name
from qconvert.support.json_values import Json
from qconvert.support.tensors import TensorInfo
from qconvert.verifier.layers import Verifier
from qconvert.verifier.products import Packed

__all__ = ["LayoutConformance", "random_layer", "write_model"]


def random_layer(
    inputs: int = 256,
    outputs: int = 256,
    bits: int = 4,
    group_size: int = 128,
    seed: int = 0,
    *,
    zero_of_0: bool = False,
    two_level: bool = False,
    global_scale: Factor | None = None,
    **fields: Any,
) -> Layer:
    """Symmetric unless told otherwise. `fields` are the others of LayerSpec.

    `two_level` gives it a byte for each group's scale, under a float16 for each output.
    """
    rng = np.random.default_rng(seed)
    spec = LayerSpec(inputs, outputs, bits, group_size, symmetric=True)
    if two_level:
        spec = spec.but(scale_dtype="uint8", factors=(Factor("float16"),))
    spec = spec.but(**fields).with_facts(zero_of_0=zero_of_0)
    spec = spec.but(factors=(*spec.factors, global_scale)) if global_scale else spec
    if spec.element.is_float:
        return _random_floats(spec, rng)
    shape = spec.groups, outputs
    zeros = rng.integers(0 if spec.facts.zero_of_0 else 1, spec.top + 1, shape, np.uint8)
    if spec.symmetric:
        zeros[:] = spec.midpoint if spec.element.is_integer else 0
    reach = spec.top if spec.element.is_integer else 2 * spec.element.largest
    grid = Grid(zeros, cast(rng.uniform(0.04, 0.1, shape) / reach, spec.flat.scale_dtype))
    if spec.offsets:
        offsets = cast(rng.uniform(-0.06, -0.01, shape), spec.scale_dtype)
        spec, grid = (
            replace(spec, symmetric=False),
            Grid(spec.no_zeros(), grid.scales, offsets=offsets),
        )
    if spec.act_order:
        grid = replace(grid, g_idx=rng.permutation(spec.in_order_groups()))
    if spec.has_sub_scales:
        dtype, size = spec.factors[0].dtype, spec.factors[0].group_size
        rows = ceil_div(inputs, size) if size > 0 else 1
        factor = cast(rng.uniform(2e-4, 8e-4, (rows, outputs)) * (spec.top / reach), dtype)
        small = rng.integers(1, 9, shape, np.uint8).astype(spec.scale_dtype)
        grid = Grid(zeros, small, factors=(factor,))
    data = rng.integers(0, 256, ceil_div(inputs * outputs * bits, 32) * 4, np.uint8)
    return Layer(spec, Codes(data, ROW_MAJOR, bits, spec.shape), grid)


def _random_floats(spec: LayerSpec, rng: np.random.Generator) -> Layer:
    sizes = rng.uniform(0.01, 0.1, (spec.groups, spec.blocks)) / spec.element.largest
    factors: tuple[Array, ...] = ()
    input_scale = None
    if spec.global_scale:
        unit = rng.uniform(1e-4, 2e-4)
        sizes = sizes / unit
        factors = (np.array(spec.global_scale.apply(np.ones(()), np.array(unit)), np.float32),)
    if spec.activations and spec.activations.calibrated:
        input_scale = cast(np.array(rng.uniform(0.01, 0.1)), spec.activations.scale_dtype)
    scales = spec.for_each_output(cast(sizes, spec.scale_dtype))
    grid = Grid(spec.symmetric_zeros(), scales, factors=factors, input_scale=input_scale)
    numbers = np.flatnonzero(np.isfinite(spec.element.levels)).astype(np.uint8)
    return Layer(spec, Codes.from_values(rng.choice(numbers, spec.shape), bits=spec.bits), grid)


def write_model(
    folder: Path,
    format_name: str,
    layers: Mapping[str, Layer],
    tensors: Mapping[str, Array] | None = None,
    config: Json | None = None,
) -> Path:
    """A model folder with these layers in a format, and any other tensors as they are."""
    format, stored = registry().get(format_name), dict(tensors or {})
    if not format.limits.factors:
        layers = {name: layer.flat for name, layer in layers.items()}
    model = Model(
        {name: layer.spec for name, layer in layers.items()}, _infos(stored), config or {}
    )
    for name, layer in layers.items():
        packed = format.layout.for_spec(layer.spec).pack(layer)
        stored |= {f"{name}.{part}": tensor for part, tensor in packed.items()}
    folder.mkdir(parents=True, exist_ok=True)
    for file, document in config_files(format, model).items():
        (folder / file).write_text(json.dumps(document))
    pieces = (as_bytes(tensor).tobytes() for tensor in stored.values())
    (folder / "model.safetensors").write_bytes(encode_header(_infos(stored), {}) + b"".join(pieces))
    return folder


def _infos(tensors: Mapping[str, Array]) -> dict[str, TensorInfo]:
    return {name: TensorInfo(dtype_name(tensor), tensor.shape) for name, tensor in tensors.items()}


class LayoutConformance:
    name: ClassVar[str]

    @property
    def format(self) -> ModelFormat:
        return registry().get(self.name, in_memory=True)

    @property
    def layout(self) -> Layout:
        return self.format.layout

    def examples(self) -> Iterator[Layer]:
        """A layer of each kind that the layout's limits admit."""
        limits = self.layout.limits
        kinds: list[dict[str, Any]] = [
            {},
            {"symmetric": False, "zero_of_0": limits.zero_of_0},
            {"act_order": True},
            {"scale_dtype": limits.scale_dtypes[-1]},
        ]
        if limits.offsets:
            kinds += [{"offsets": True, "scale_dtype": dtype} for dtype in limits.scale_dtypes]
        sizes = limits.group_sizes or (32, 128, PER_CHANNEL)
        found = False
        for bits, size, kind in itertools.product(limits.bits, sizes, kinds):
            if limits.factors and size != PER_CHANNEL:
                kind = kind | {"factors": limits.factors, "scale_dtype": limits.scale_dtypes[-1]}
            elif "int" in kind.get("scale_dtype", ""):  # Only sub-scales are integers.
                continue
            layer = random_layer(512, 256, bits, size, element=limits.element, **kind)
            if not any(objections_of(self.layout, layer.spec)) and not (
                layer.spec.act_order and size < 0
            ):
                found = True
                yield layer
        for name in filter(SCHEMES.__contains__, limits.schemes):
            spec = SCHEMES[name].spec(512, 256, limits.global_scale)
            spec = spec if limits.global_scale else spec.but(factors=())
            spec = replace(spec, activations=self.layout.activations_for(spec))
            if self.layout.rounding(spec):  # These tests are exact.
                spec = replace(spec, scale_dtype=limits.scale_dtypes[0])
            found = True
            yield _random_floats(spec, np.random.default_rng(0))
        assert found, "the limits admit no layer of 512 inputs and 256 outputs"

    def _encoded(self) -> Iterator[tuple[Layout, Layer]]:
        return ((self.layout.for_spec(layer.spec), layer) for layer in self.examples())

    def test_packs_the_tensors_that_it_declares(self) -> None:
        for layout, layer in self._encoded():
            declared = {name: stored.info for name, stored in layout.stored(layer.spec).items()}
            assert _infos(layout.pack(layer)) == declared, layer.spec

    def test_unpacks_what_it_packed(self) -> None:
        for layout, layer in self._encoded():
            unpacked = layout.unpack(layout.pack(layer), layer.spec)
            assert np.array_equal(unpacked.weights(), layer.weights()), layer.spec

    def test_measures_a_layer_from_its_tensors(self) -> None:
        for layout, layer in self._encoded():
            tensors, spec = layout.pack(layer), layer.spec
            claim = Claim(spec.bits, spec.group_size) if spec.offsets else Claim()
            found = layout.measure(Module("layer", _infos(tensors), tensors.__getitem__, claim))
            sizes = found.inputs, found.outputs, found.bits, found.groups
            assert sizes == (*spec.shape, spec.bits, spec.groups), spec
            if isinstance(found, LayerSpec):
                assert (found.element, found.factors) == (spec.element, spec.factors), spec
                assert (found.block_outputs, found.scheme) == (spec.block_outputs, spec.scheme), (
                    spec
                )
            assert not tensors.keys().isdisjoint(layout.markers)

    def test_verification_passes_it_and_catches_a_wrong_code(self) -> None:
        for layout, layer in self._encoded():
            tensors = {name: tensor.copy() for name, tensor in layout.pack(layer).items()}
            Verifier().holds("layer", Packed(layout, layer.spec, tensors), layer)
            codes = next(marker for marker in layout.markers if marker in tensors)
            as_bytes(tensors[codes])[1000] ^= 1
            try:
                Verifier().holds("layer", Packed(layout, layer.spec, tensors), layer)
            except qconvert.VerificationError:
                continue
            raise AssertionError(f"a wrong code went unseen in {layer.spec}")

    def test_its_files_are_recognised_and_convert(self, tmp_path: Path) -> None:
        format = self.format
        # A container of its own holds only whole models.
        has_files = format.writable and not (format.limits.in_memory_only or format.container)
        for index, layer in enumerate(self.examples() if has_files else ()):
            if format.needs(Model({"layer": layer.spec}, {}, {})).dense:
                continue  # It holds only certain models, whose files need tests of their own.
            source = write_model(tmp_path / str(index), self.name, {"layer": layer})
            found = qconvert.inspect(source)
            assert found.format == self.name or not format.recognisable
            assert not found.warnings, found.warnings
            output = tmp_path / f"{index}-again"
            qconvert.convert(source, self.name, output, verify="cpu")
            assert qconvert.verify(source, output, verify="cpu").exact
