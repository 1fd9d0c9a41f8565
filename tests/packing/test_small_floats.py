"""The core's conversions of narrow floats, against those of numpy and ml_dtypes."""

import ml_dtypes
import numpy as np
import pytest

from qconvert.packing import floats
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import COLUMN_MAJOR, ROW_MAJOR
from qconvert.support.arrays import bit_patterns, cast, widen

ELEMENTS = {4: ml_dtypes.float4_e2m1fn, 8: ml_dtypes.float8_e4m3fn}
pytestmark = [pytest.mark.usefixtures("gpu"), pytest.mark.filterwarnings("ignore::RuntimeWarning")]


def boundary_floats():
    """Every float32 at which a rounding to 11 bits or fewer changes, with its neighbours."""
    ties = np.arange(1 << 20, dtype=np.uint32) << 12
    return np.concatenate([ties - 1, ties, ties + 1]).view(np.float32)


def assert_same_floats(found, expected):
    same = bit_patterns(found) == bit_patterns(expected)
    assert (same | (np.isnan(found) & np.isnan(expected))).all()


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_rounding_to_16_bits(dtype):
    values = boundary_floats()
    assert_same_floats(cast(values, dtype), values.astype(dtype))


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float8_e4m3fn", "float8_e8m0fnu"])
def test_widening_every_code(dtype):
    size = np.dtype(dtype).itemsize
    codes = np.arange(256**size).astype(f"u{size}").view(dtype).reshape(16, -1)
    for view in (codes, codes.T, codes[::2, 1:], codes[3, 3, ...]):
        assert_same_floats(widen(view), view.astype(np.float32))


@pytest.mark.parametrize("bits", ELEMENTS)
def test_encoding_saturates_and_never_gives_nan(bits):
    values, largest = boundary_floats().reshape(3, -1), float(ml_dtypes.finfo(ELEMENTS[bits]).max)
    codes = Codes.empty(COLUMN_MAJOR, bits, values.T.shape)
    floats.encode(values, np.ones((1, 3, 1)), values.shape[1], codes, slice(None))
    expected = np.where(np.isnan(values), 0, values.clip(-largest, largest)).astype(ELEMENTS[bits])
    assert np.array_equal(codes.read().T, expected.view(np.uint8))


@pytest.mark.parametrize("bits", ELEMENTS)
def test_encoding_finds_the_scale_that_loses_nothing(bits):
    rng = np.random.default_rng(0)
    values = rng.integers(0, min(127, 1 << bits), (5, 100), np.uint8)
    candidates, best = rng.uniform(1, 2, (4, 5, 3)).astype(np.float32), rng.integers(0, 4, (5, 3))
    scales = np.take_along_axis(candidates, best[None], 0)[0].repeat(40, 1)[:, :100]
    weights = values.view(ELEMENTS[bits]).astype(np.float32) * scales
    codes = Codes.empty(COLUMN_MAJOR, bits, (100, 8))
    assert np.array_equal(floats.encode(weights, candidates, 40, codes, slice(2, 7)), best)
    assert np.array_equal(codes.read()[:, 2:7].T, values)


@pytest.mark.parametrize("bits", ELEMENTS)
@pytest.mark.parametrize("pattern", [COLUMN_MAJOR, ROW_MAJOR])
def test_dequantizing(bits, pattern):
    rng = np.random.default_rng(0)
    values = rng.integers(0, 1 << bits, (90, 7), np.uint8)
    scales, outputs = rng.normal(size=(3, 3)).astype(np.float32), np.array([5, 0, 2])
    found = floats.dequantize(Codes.from_values(values, pattern, bits), outputs, scales, 40)
    levels = values.T[outputs].view(ELEMENTS[bits]).astype(np.float32)
    assert_same_floats(found, levels * scales.repeat(40, 1)[:, :90])


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
@pytest.mark.parametrize("size", [1e-30, 1e-3, 50])
def test_dequantizing_rounds_once_and_measures_that(dtype, size):
    rng, squares = np.random.default_rng(0), np.zeros(2)
    codes = Codes.from_values(rng.integers(0, 127, (2100, 3)), COLUMN_MAJOR, 8)
    scales = rng.uniform(size, 2 * size, (3, 17)).astype(np.float32)
    exact = floats.dequantize(codes, slice(None), scales, 128)
    found = floats.dequantize(codes, slice(None), scales, 128, dtype, squares)
    assert_same_floats(found, exact.astype(dtype))
    expected = [
        np.square(part).sum() for part in (found.astype(float) - exact, exact.astype(float))
    ]
    np.testing.assert_allclose(squares, expected, rtol=1e-12)


def test_translating():
    rng = np.random.default_rng(0)
    values, tables = rng.integers(0, 16, (96, 5)), rng.integers(0, 256, (9, 16), np.uint8)
    codes, choices = Codes.from_values(values, ROW_MAJOR, 4), rng.integers(0, 9, (5, 3))
    expected = tables[choices.T.repeat(32, 0), values]
    assert np.array_equal(floats.translate(codes, tables, choices).read(), expected)
    assert np.array_equal(floats.translate(codes, tables).read(), tables[0, values])


def test_only_nan_codes_are_found():
    for code in range(256):
        values = np.zeros((1024, 513), np.uint8)
        values[-1, -1] = code
        found = floats.has_nan(Codes(values.ravel(), ROW_MAJOR, 8, values.shape))
        assert found == np.isnan(values.view(ELEMENTS[8])[-1, -1])
