"""Formats that the core has never heard of, described through `qconvert.plugin` alone."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from models import (
    Q_PROJ,
    assert_same_weights,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
)

import qconvert
from qconvert.plugin import (
    COLUMN_MAJOR,
    Codes,
    Element,
    Factor,
    Geometry,
    Layer,
    LayerSpec,
    Layout,
    Limits,
    ModelFormat,
    Pattern,
    Rewrite,
    Stored,
)
from qconvert.plugin.registry import registry
from qconvert.testing import LayoutConformance

# The levels of ggml's IQ4_NL and IQ4_XS.
LEVELS = (-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113)
TABLE = {"element": Element("IQ4", LEVELS), "factors": (Factor("float16", 256),)}
TABLE_LAYER = {"group_size": 32, "scale_dtype": "int8", **TABLE}


class Table(Layout):
    """As IQ4_XS: a table of levels, an integer for 32 inputs, and a float16 for 256."""

    name, summary, markers = "table", "a table under sub-scales", ("indices",)
    limits = Limits(
        bits=(4,),
        group_sizes=(32,),
        asymmetric=False,
        inputs_multiple=256,
        scale_dtypes=("int8",),
        **TABLE,
    )

    def stored(self, spec):
        order = Pattern("(K half i) n -> n K i half", half=2, i=16)
        return {
            "indices": Stored("codes", "uint8", (spec.outputs, spec.inputs // 2), order),
            "small": Stored("scales", "int8", (spec.outputs, spec.groups), COLUMN_MAJOR),
            "large": Stored("factor", "float16", (spec.outputs, spec.inputs // 256), COLUMN_MAJOR),
        }

    def measure(self, module):
        outputs, half_inputs = module.matrix("indices")
        return LayerSpec(half_inputs * 2, outputs, 4, symmetric=True, **TABLE_LAYER)

    def config(self, model):
        return {"quant_method": self.name}

    def kernel(self, tensors, spec):
        return lambda x: x @ decode(tensors).T


def decode(tensors):
    packed = tensors["indices"].reshape(len(tensors["indices"]), -1, 16)
    levels = np.array(LEVELS, float)[np.concatenate([packed & 15, packed >> 4], axis=2)]
    scales = tensors["small"] * tensors["large"].astype(float).repeat(8, axis=1)
    return (levels * scales[:, :, None]).reshape(len(packed), -1)


@dataclass(frozen=True)
class MirrorNegatives(Rewrite):
    """Reflects each group whose scale is negative. No rewrite of the core does that."""

    is_faulty: bool = False

    def describe(self, spec):
        if spec.facts.negative_scales:
            return spec.but(symmetric=False).with_facts(negative_scales=False, zero_of_0=True)
        return None

    def apply(self, layer, result, gpu):
        grid = layer.grid
        masks = (grid.scales < 0) * np.uint8(result.top)
        codes = layer.codes.read() ^ masks[layer.row_groups()]
        zeros = grid.zeros if self.is_faulty else grid.zeros ^ masks
        grid = replace(grid, zeros=zeros, scales=abs(grid.scales))
        return Layer(result, Codes.from_values(codes, bits=result.bits), grid)

    def __str__(self):
        return "mirror negative scales"


class Positive(Layout):
    name, summary, markers = "positive", "no scale is negative", ("stream",)
    limits = Limits(bits=(4,), inputs_multiple=8, outputs_multiple=8)
    rewrites = (MirrorNegatives(),)

    def stored(self, spec):
        return {
            "stream": Stored("codes", "uint8", (spec.outputs, spec.inputs // 2), COLUMN_MAJOR),
            "origins": Stored("zeros", "uint8", (spec.groups, spec.outputs // 2)),
            "steps": Stored("scales", "float16", (spec.groups, spec.outputs)),
        }

    def objections(self, spec):
        yield from super().objections(spec)
        if spec.facts.negative_scales:
            yield "its scales must be positive"

    def measure(self, module):
        outputs, half_inputs = module.matrix("stream")
        return Geometry(half_inputs * 2, outputs, 4, module.matrix("steps")[0], "float16")

    def config(self, model):
        return {"quant_method": self.name}


@pytest.fixture
def install(monkeypatch):
    return lambda layout: monkeypatch.setitem(registry().formats, layout.name, ModelFormat(layout))


class TestConformance(LayoutConformance):
    @pytest.fixture(autouse=True, params=[Table, Positive])
    def each_layout(self, request, install):
        install(request.param())
        self.name = request.param.name


@pytest.mark.parametrize(
    ("target", "options"),
    [("dense", {"dtype": "float32"}), ("compressed-tensors", {}), ("table", {})],
)
def test_a_table_under_sub_scales_converts_exactly(target, options, install, tmp_path):
    install(Table())
    source = make_model(tmp_path / "in", "table", **TABLE_LAYER)
    result = qconvert.convert(source, target, tmp_path / "out", **options)
    assert result.plan.exact or target == "dense"  # 25 bits may not fit float32. These do.
    assert "table kernel in Python" in result.verification.method
    stored = {n.removeprefix(f"{Q_PROJ}."): t for n, t in load_tensors(source).items()}
    assert np.array_equal(dense_weights(tmp_path / "out")[Q_PROJ], decode(stored))
    assert qconvert.diff(source, tmp_path / "out").same


def test_a_table_is_encoded_anew_only_with_the_flag(install, tmp_path):
    install(Table())
    source = make_model(tmp_path / "in", "table", **TABLE_LAYER)
    with pytest.raises(qconvert.NoRouteError, match="--allow-lossy"):
        qconvert.plan(source, "gptq")
    result = qconvert.convert(source, "gptq", allow_lossy=True)
    assert 0 < max(result.weight_errors.values()) < 0.01


def test_a_rewrite_of_a_plugins_own_is_an_edge_and_is_verified(install, tmp_path, monkeypatch):
    install(Positive())
    source = make_model(tmp_path / "in", symmetric=False)
    edit_tensors(source, lambda tensors: tensors[f"{Q_PROJ}.scales"][:, ::3].__imul__(-1))
    result = qconvert.convert(source, "positive", tmp_path / "out")
    assert result.plan.exact and ("mirror negative scales",) in [
        r.steps for r in result.plan.routes
    ]
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))

    monkeypatch.setattr(Positive, "rewrites", (MirrorNegatives(is_faulty=True),))
    with pytest.raises(qconvert.VerificationError, match=r"model\.layers\.0"):
        qconvert.convert(source, "positive", tmp_path / "wrong")


@pytest.mark.parametrize(
    ("part", "changes"),
    [
        ("stream", {"dtype": "int32"}),
        ("stream", {"pattern": Pattern("(K k) n -> n K k", k=48)}),
        ("steps", {"shape": (3, 5)}),
    ],
)
def test_a_wrong_declaration_names_the_plugin(part, changes, install, tmp_path, cli):
    class Wrong(Positive):
        def stored(self, spec):
            tensors = super().stored(spec)
            return tensors | {part: replace(tensors[part], **changes)}

    install(Wrong())
    run = cli(make_model(tmp_path / "in"), "--to", "positive")
    assert run.status == 2 and f"the layout positive declares {part} wrongly" in run.err
