"""Describes one layer from its shapes and small tensors. The codes are not read."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from qconvert.checkpoint.float_facts import are_plain_factors, overall_scale, require_usable_factors
from qconvert.checkpoint.measuring import facts_hold_for_each, with_measured_facts
from qconvert.checkpoint.runs import SHORTEST_RUN, Run, may_join, widened
from qconvert.errors import DamagedError
from qconvert.model.element import PER_CHANNEL
from qconvert.model.names import is_expert
from qconvert.model.spec import LayerSpec
from qconvert.plugin.labels import Claim
from qconvert.plugin.layout import Geometry, Layout, has_interleaved_grid, stored_tensors
from qconvert.plugin.module import Module
from qconvert.plugin.stored import Stored
from qconvert.storage.store import Store
from qconvert.support.arrays import (
    FLOAT_DTYPES,
    Array,
    bit_patterns,
    ceil_div,
)
from qconvert.support.findings import UNCALIBRATED, Findings
from qconvert.support.tensors import DTYPES, Mismatch, TensorInfo
from qconvert.support.text import listing


@lru_cache(maxsize=1024)
def group_sizes_for(inputs: int, groups: int) -> tuple[int, ...]:
    """The sizes that could give this many groups: an even split, or a power of two cut short."""
    if groups == 1:
        return (PER_CHANNEL,)
    power = 1 << (ceil_div(inputs, groups) - 1).bit_length()
    sizes = (inputs // groups, power)
    return tuple(dict.fromkeys(size for size in sizes if gives_groups(size, inputs) == groups))


def gives_groups(group_size: int | None, inputs: int) -> int | None:
    if group_size == PER_CHANNEL:
        return 1
    return ceil_div(inputs, group_size) if group_size and group_size > 0 else None


@lru_cache(maxsize=1024)
def provisional_spec(geometry: Geometry, group_size: int | None = None) -> LayerSpec:
    inputs, outputs, bits, groups, scale_dtype, symmetric, _ = geometry
    if scale_dtype not in FLOAT_DTYPES:
        raise Mismatch(f"scales are {scale_dtype}, not floats")
    size = group_size or (*group_sizes_for(inputs, groups), ceil_div(inputs, groups))[0]
    return LayerSpec(inputs, outputs, bits, size, symmetric, scale_dtype, act_order=True)


def conform(layout: Layout, module: Module, spec: LayerSpec) -> None:
    """Checks a module's tensors against what the layout would store."""
    _conform(layout, tuple(module.tensors.items()), spec)


@lru_cache(maxsize=1024)
def _conform(layout: Layout, tensors: tuple[tuple[str, TensorInfo], ...], spec: LayerSpec) -> None:
    module, expected = Module("", dict(tensors), _never_read), stored_tensors(layout, spec)
    for name, stored in expected.items():
        if stored.loose:
            _conform_loosely(module, name, stored)
        elif name in module.tensors or not stored.optional:
            wide_index = stored.role == "g_idx" and module.info(name).dtype == "int64"
            module.expect(name, stored.shape, "int64" if wide_index else stored.dtype)
        if stored.role == "codes" and any(np.remainder(spec.shape, stored.pattern.tile)):
            raise Mismatch(f"{name} is {module.info(name)}, which is no whole number of tiles")
    for name in module.tensors:
        if name not in expected and name != "bias" and name not in layout.leftover_tensors:
            raise Mismatch(f"{name} is not a tensor of this format")
    if "bias" in module.tensors:
        module.expect("bias", (spec.outputs,))


def _never_read(tensor: str) -> Array:
    raise AssertionError(f"shapes alone decide whether {tensor} conforms")


def _conform_loosely(module: Module, name: str, stored: Stored) -> None:
    found = module.info(name)
    lengths = [[length for length in shape if length != 1] for shape in (found.shape, stored.shape)]
    both_bytes = stored.role in ("codes", "scales") and DTYPES[stored.dtype][1] == 8
    if lengths[0] != lengths[1] or not (found.dtype == stored.dtype or both_bytes):
        module.expect(name, stored.shape, stored.dtype)


def proven_group_sizes(geometries: Iterable[Geometry]) -> list[int]:
    """Those that some layer's shapes leave no doubt of, the commonest first."""
    choices = (group_sizes_for(geometry.inputs, geometry.groups) for geometry in geometries)
    counts = Counter(sizes[0] for sizes in choices if len(sizes) == 1 and sizes[0] > 0)
    return [size for size, _ in counts.most_common()]


@dataclass
class Survey:
    layers: dict[str, LayerSpec] = field(default_factory=dict)
    unordered: dict[str, str] = field(default_factory=dict)  # Layers that lack a possible g_idx.
    overall_scales: dict[str, float] = field(default_factory=dict)
    findings: Findings = field(default_factory=Findings)


class Surveyor:
    """Adds the layers of one encoding to a survey."""

    def __init__(self, layout: Layout, proven_sizes: list[int], survey: Survey) -> None:
        self.layout, self.survey = layout, survey
        self.findings, self.unordered = survey.findings, survey.unordered
        self._proven_sizes = proven_sizes
        self._grouped: dict[Hashable, tuple[LayerSpec, Array | None]] = {}

    def add(self, module: Module, measured: Geometry | LayerSpec) -> None:
        self._add_facts(module, *self._outline(module, measured))

    def add_alike(
        self, modules: Sequence[Module], measured: Geometry | LayerSpec, store: Store | None
    ) -> int:
        """Adds the first of these, which have the same shapes and labels. Gives how many it added.

        All are added if the first has no findings and the joined run has its facts; else only it.
        """
        first, said = modules[0], self.findings.count + len(self.unordered)
        outline, g_idx = self._outline(first, measured)
        self._add_facts(first, outline, g_idx)
        spec = self.survey.layers[first.name]
        is_plain = said == self.findings.count + len(self.unordered) and not spec.facts.has_trouble
        if not (store and is_plain and may_join(spec) and len(modules) >= SHORTEST_RUN):
            return 1
        run = Run([module.name for module in modules], self.layout, spec)
        try:
            if not has_interleaved_grid(self.layout, spec):
                self._require_facts(run, outline, store)
        except (Mismatch, DamagedError):
            return 1
        self.survey.layers |= dict.fromkeys(run.names, spec)
        return len(modules)

    def _require_facts(self, run: Run, outline: LayerSpec, store: Store) -> None:
        small = (part for part, stored in run.declared.items() if stored.role != "codes")
        tensors, numbers = run.read(store, small)
        wide = widened(outline, len(run.names))
        grid = self.layout.unpack_grid(tensors, wide)
        is_same = with_measured_facts(wide, grid, run.names[0]) == run.wide
        is_same = is_same and facts_hold_for_each(run.spec, grid.flat(wide), len(run.names))
        if not (is_same and are_plain_factors(run.spec, numbers)):
            raise Mismatch
        if "global_scale" in numbers:
            scales = numbers["global_scale"].astype(float).tolist()
            self.survey.overall_scales |= zip(run.names, scales, strict=True)

    def _outline(
        self, module: Module, measured: Geometry | LayerSpec
    ) -> tuple[LayerSpec, Array | None]:
        """The layer before its scales and zero points are read, and its g_idx if it has one."""
        if isinstance(measured, LayerSpec):
            spec, g_idx = measured, None
        else:
            spec, g_idx = self._with_groups(module, measured, module.claim)
        if module.claim.element:
            spec = self._with_activations(module, spec)
        if spec.activations:
            spec = self._with_input_scale(module, spec)
        return spec, g_idx

    def _add_facts(self, module: Module, spec: LayerSpec, g_idx: Array | None) -> None:
        self.survey.layers[module.name] = spec
        if has_interleaved_grid(self.layout, spec):  # interleaved.py surveys it, when planning.
            return
        small = {
            name: g_idx if stored.role == "g_idx" and g_idx is not None else module.read(name)
            for name, stored in stored_tensors(self.layout, spec).items()
            if stored.role != "codes" and name in module.tensors
        }
        grid = self.layout.unpack_grid(small, spec)
        require_usable_factors(grid, module.name)
        self.survey.layers[module.name] = spec = with_measured_facts(spec, grid, module.name)
        if (overall := overall_scale(spec, grid)) is not None:
            self.survey.overall_scales[module.name] = overall

    def _with_activations(self, module: Module, spec: LayerSpec) -> LayerSpec:
        """Engines go by the config here, whatever is stored."""
        stated = module.claim.activations
        if spec.activations and not (stated and stated.calibrated):
            message = "the config has no use for the stored input scales, so they are dropped"
            self.findings.add("unused-input-scale", message, module.name)
        return spec.but(activations=stated)

    def _with_input_scale(self, module: Module, spec: LayerSpec) -> LayerSpec:
        assert spec.activations
        for name, stored in stored_tensors(self.layout, spec).items():
            is_absent = stored.role == "input_scale" and name not in module.tensors
            if is_absent and is_expert(module.name):
                message = "calibration never reached these experts, so they have no input scales"
                self.findings.add(UNCALIBRATED, message, module.name)
                conform(self.layout, module, spec.but(activations=None))
                return spec.but(activations=None)
            if stored.role == "input_scale" and module.info(name).dtype in FLOAT_DTYPES:
                dtype = module.info(name).dtype
                spec = spec.but(activations=replace(spec.activations, scale_dtype=dtype))
                break
        conform(self.layout, module, spec)
        return spec

    def _with_groups(
        self, module: Module, geometry: Geometry, claim: Claim
    ) -> tuple[LayerSpec, Array | None]:
        """The layer with its group size and order, and its g_idx if it has one."""
        stored = stored_tensors(self.layout, provisional_spec(geometry))
        g_idx_name = next((name for name, s in stored.items() if s.role == "g_idx"), None)
        stored_order = self._read_g_idx(module, g_idx_name, geometry) if g_idx_name else None
        order_bytes = None if stored_order is None else stored_order.tobytes()
        kind = geometry, claim, tuple(module.tensors.items()), order_bytes
        if kind in self._grouped:
            return self._grouped[kind]

        g_idx = (
            self._checked_g_idx(module, g_idx_name, stored_order, geometry) if g_idx_name else None
        )
        spec = provisional_spec(geometry, self._group_size(module, geometry, claim, g_idx))
        conform(self.layout, module, spec)

        in_order = g_idx is None or np.array_equal(g_idx, spec.in_order_groups())
        uneven = not (
            g_idx is None or in_order or np.array_equal(np.sort(g_idx), spec.in_order_groups())
        )
        found = spec.but(act_order=not in_order).with_facts(uneven_groups=uneven), g_idx
        # Like layers reuse this, unless a finding would have to name each of them.
        if in_order and not geometry.spare_groups and module.name not in self.unordered:
            self._grouped[kind] = found
        return found

    def _read_g_idx(self, module: Module, name: str, geometry: Geometry) -> Array | None:
        if name not in module.tensors:
            return None
        module.expect(name, (geometry.inputs,))
        return module.read(name)  # Its dtype was checked with the other shapes.

    def _checked_g_idx(
        self, module: Module, name: str, g_idx: Array | None, geometry: Geometry
    ) -> Array | None:
        if g_idx is not None:
            if g_idx[0] == -1 and (g_idx == -1).all():  # How some writers say that there is none.
                g_idx = np.zeros_like(g_idx)
            row = int(bit_patterns(g_idx).argmax())
            if not 0 <= g_idx[row] < geometry.groups:
                raise DamagedError(
                    f"{module.name}.{name}[{row}] is {g_idx[row]}, but there are "
                    f"{geometry.groups} groups. Download or quantize the model again.",
                    "g-idx-out-of-range",
                )
            if g_idx[row] > 0:
                return g_idx.astype(np.int32, copy=False)
        if geometry.groups > 1:
            fault = "missing" if g_idx is None else "all zeros"
            self.unordered[module.name] = f"{module.name}.{name} is {fault}"
        if geometry.groups > 1 and g_idx is not None:
            message = "g_idx is all zeros over several groups, and is taken as in order"
            self.findings.add("blank-g-idx", message, module.name)
        return None

    def _group_size(
        self, module: Module, geometry: Geometry, claim: Claim, g_idx: Array | None
    ) -> int:
        inputs, groups = geometry.inputs, geometry.groups
        # The fullest group shows the size, unless the groups are uneven.
        counts = np.zeros(1, int) if g_idx is None else np.bincount(g_idx)
        fullest = int(counts.max())
        fullest_fits = gives_groups(fullest, inputs) == groups
        if fullest_fits and (counts[:-1] == fullest).all():
            return fullest
        sizes = group_sizes_for(inputs, groups)
        for size in filter(None, (claim.group_size, *self._proven_sizes[:1])):
            if gives_groups(size, inputs) == groups:
                return size
            if self._could_end_blank(module, geometry, size):
                message = (
                    "the last groups have scales of 0, unless the config's group size is wrong"
                )
                if size not in self._proven_sizes:
                    self.findings.add("blank-groups", message, module.name)
                return size
        if len(sizes) == 1 or (sizes and g_idx is not None):
            return sizes[0]
        if fullest_fits:
            return fullest
        if sizes:
            raise DamagedError(
                f"{module.name} fits a group size of {listing(sizes)}, which give different "
                "weights. State the right group_size in a config.json beside it.",
                "ambiguous-group-size",
            )
        raise Mismatch(
            f"scales have {groups} groups, which no group size gives for {inputs} inputs"
        )

    def _could_end_blank(self, module: Module, geometry: Geometry, group_size: int) -> bool:
        """Whether rows that look like padding could be groups of this size, with scales of 0."""
        blank = (gives_groups(group_size, geometry.inputs) or 0) - geometry.groups
        if not 0 < blank <= geometry.spare_groups:
            return False
        try:
            conform(self.layout, module, provisional_spec(geometry, group_size))
        except Mismatch:
            return False
        return True
