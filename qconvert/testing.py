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
from qconvert.model.layer import PER_CHANNEL, Grid, Layer, LayerSpec, TwoLevel
from qconvert.model.model import Model
from qconvert.model.schemes import SCHEMES
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import ROW_MAJOR
from qconvert.plugin.labels import Claim, Statement
from qconvert.plugin.layout import DescribedLayout, Layout
from qconvert.plugin.registry import registry
from qconvert.plugin.self_contained import SelfContained
from qconvert.storage.containers.safetensors import encode_header
from qconvert.support.arrays import Array, as_bytes, cast, ceil_div, dtype_name
from qconvert.support.json_values import Json
from qconvert.support.tensors import Module, TensorInfo
from qconvert.verifier.layers import Verifier
from qconvert.verifier.products import Packed

__all__ = ["LayoutConformance", "random_layer", "write_model"]


def random_layer(
    inputs: int = 256,
    outputs: int = 256,
    bits: int = 4,
    group_size: int = 128,
    seed: int = 0,
    **facts: Any,
) -> Layer:
    """Symmetric unless told otherwise. `facts` are the other fields of LayerSpec."""
    rng = np.random.default_rng(seed)
    spec = replace(LayerSpec(inputs, outputs, bits, group_size, symmetric=True), **facts)
    if spec.element.is_float:
        return _random_floats(spec, rng)
    shape = spec.groups, outputs
    zeros = rng.integers(0 if spec.zero_of_0 else 1, spec.top + 1, shape, np.uint8)
    if spec.symmetric:
        zeros[:] = spec.midpoint
    grid = Grid(zeros, cast(rng.uniform(0.04, 0.1, shape) / spec.top, spec.scale_dtype))
    if spec.offsets:
        offsets = cast(rng.uniform(-0.06, -0.01, shape), spec.scale_dtype)
        spec, grid = (
            replace(spec, symmetric=False),
            Grid(spec.no_zeros(), grid.scales, offsets=offsets),
        )
    if spec.act_order:
        grid = replace(grid, g_idx=rng.permutation(spec.in_order_groups()))
    if spec.two_level:
        channels = cast(rng.uniform(2e-4, 8e-4, outputs), "float16")
        levels = TwoLevel(channels, rng.integers(1, 9, shape, np.uint8))
        grid = Grid(zeros, levels.product(), two_level=levels)
        spec = replace(spec, scale_dtype="float32")
    data = rng.integers(0, 256, ceil_div(inputs * outputs * bits, 32) * 4, np.uint8)
    return Layer(spec, Codes(data, ROW_MAJOR, bits, spec.shape), grid)


def _random_floats(spec: LayerSpec, rng: np.random.Generator) -> Layer:
    sizes = rng.uniform(0.01, 0.1, (spec.groups, spec.blocks)) / spec.element.largest
    global_scale = input_scale = None
    if spec.global_scale:
        unit = rng.uniform(1e-4, 2e-4)
        sizes = sizes / unit
        global_scale = np.array(spec.global_scale.apply(np.ones(()), np.array(unit)), np.float32)
    if spec.activations and spec.activations.calibrated:
        input_scale = cast(np.array(rng.uniform(0.01, 0.1)), spec.activations.scale_dtype)
    scales = spec.for_each_output(cast(sizes, spec.scale_dtype))
    grid = Grid(spec.symmetric_zeros(), scales, global_scale=global_scale, input_scale=input_scale)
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
    layout, stored = registry().get(format_name), dict(tensors or {})
    model = Model(
        {name: layer.spec for name, layer in layers.items()}, _infos(stored), config or {}
    )
    for name, layer in layers.items():
        packed = layout.for_spec(layer.spec).pack(layer)
        stored |= {f"{name}.{part}": tensor for part, tensor in packed.items()}
    folder.mkdir(parents=True, exist_ok=True)
    for file, document in config_files(layout, model).items():
        (folder / file).write_text(json.dumps(document))
    pieces = (as_bytes(tensor).tobytes() for tensor in stored.values())
    (folder / "model.safetensors").write_bytes(encode_header(_infos(stored), {}) + b"".join(pieces))
    return folder


def _infos(tensors: Mapping[str, Array]) -> dict[str, TensorInfo]:
    return {name: TensorInfo(dtype_name(tensor), tensor.shape) for name, tensor in tensors.items()}


class LayoutConformance:
    name: ClassVar[str]

    @property
    def layout(self) -> Layout:
        return registry().get(self.name, in_memory=True)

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
            two_level = limits.two_level and size != PER_CHANNEL
            layer = random_layer(512, 256, bits, size, two_level=two_level, **kind)
            if not any(self.layout.objections(layer.spec)) and not (
                layer.spec.act_order and size < 0
            ):
                found = True
                yield layer
        for name in filter(SCHEMES.__contains__, limits.schemes):
            spec = SCHEMES[name].spec(512, 256, limits.global_scale)
            spec = replace(spec, global_scale=spec.global_scale and limits.global_scale)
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
            module = Module("layer", _infos(tensors), tensors.__getitem__)
            if isinstance(layout, DescribedLayout):
                claim = Claim(spec.bits, spec.group_size) if spec.offsets else Claim()
                assert layout.describe(module, Statement(claim)).recipe[:4] == spec.recipe[:4], spec
            else:
                assert layout.measure(module)[:4] == (*spec.shape, spec.bits, spec.groups), spec
                assert layout.markers[0] in tensors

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
        has_files = self.layout.writable and not self.layout.in_memory_only
        if isinstance(self.layout, SelfContained):
            return  # It holds only whole models.
        for index, layer in enumerate(self.examples() if has_files else ()):
            if self.layout.must_be_dense(Model({"layer": layer.spec}, {}, {})):
                continue  # It holds only certain models, whose files need tests of their own.
            source = write_model(tmp_path / str(index), self.name, {"layer": layer})
            found = qconvert.inspect(source)
            assert found.format == self.name or not self.layout.recognisable
            assert not found.warnings, found.warnings
            output = tmp_path / f"{index}-again"
            qconvert.convert(source, self.name, output, verify="cpu")
            assert qconvert.verify(source, output, verify="cpu").exact
