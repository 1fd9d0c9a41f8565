"""The native engines against the torch reference, for the built-in patterns and invented ones."""

import itertools
import random

import numpy as np
import pytest
import reference
import torch
from models import layout

from qconvert.model.spec import LayerSpec
from qconvert.packing import cpu_repack, gpu_repack
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import COLUMN_MAJOR, Pattern

FOUR_BIT = ("gptq", "awq", "awq-gemv-fast", "marlin", "qserve", "compressed-tensors")


def codes_pattern(name, bits=4):
    return next(iter(layout(name).stored(LayerSpec(256, 256, bits)).values())).pattern


def random_pattern(rng, inner_sizes=(2, 2, 4, 8)):
    rows, cols = (list(axes[: rng.randint(1, 4)]) for axes in ("Kabc", "Nxyz"))
    order = rng.sample(rows + cols, len(rows + cols))
    sizes = {axis: rng.choice(inner_sizes) for axis in rows[1:] + cols[1:]}
    return Pattern(f"({' '.join(rows)}) ({' '.join(cols)}) -> {' '.join(order)}", **sizes)


def assert_repacks(source, target, shape, bits, gpu, seed=0):
    generator = torch.Generator().manual_seed(seed)
    values = torch.randint(1 << bits, shape, generator=generator, dtype=torch.uint8)
    values = values.cuda() if gpu else values
    stored = reference.pack(values, source, bits)
    codes = Codes(stored if gpu else stored.numpy(), source, bits, shape, threads=3)
    found = codes.to(target, bits).on_host().data
    assert np.array_equal(found, reference.pack(values, target, bits).cpu().numpy()), (
        source,
        target,
    )


@pytest.mark.parametrize(("source", "target"), list(itertools.permutations(FOUR_BIT, 2)))
def test_every_pair_of_layouts_takes_the_fast_path(source, target, gpu):
    patterns, shape = (codes_pattern(source), codes_pattern(target)), (384, 768)
    assert cpu_repack.permute(np.zeros(384 * 384, np.uint8), *patterns, shape, 4, 1) is not None
    assert gpu_repack.build_program(*patterns, 4, shape) is not None
    assert_repacks(*patterns, shape, 4, gpu)


def test_a_layer_large_enough_to_bypass_the_cache(gpu):
    patterns, shape = (codes_pattern("awq"), codes_pattern("marlin")), (4096, 4352)
    data = np.random.default_rng(0).integers(0, 256, shape[0] * shape[1] // 2, np.uint8)
    codes = Codes(torch.from_numpy(data).cuda() if gpu else data, patterns[0], 4, shape, threads=2)
    assert np.array_equal(codes.to(patterns[1], 4).on_host().read(), codes.on_host().read())


@pytest.mark.parametrize("seed", range(60))
def test_invented_patterns(seed, gpu):
    rng = random.Random(seed)
    sizes = (2, 2, 4, 8) if seed % 4 else (2, 3, 4)
    patterns = random_pattern(rng, sizes), random_pattern(rng, sizes)
    tiles = zip(*(pattern.tile for pattern in patterns), strict=True)
    shape = tuple(int(np.lcm.reduce([*tile, rng.choice((8, 128, 256, 96))])) for tile in tiles)
    assert_repacks(*patterns, shape, rng.choice((2, 3, 4, 4, 5, 8)), gpu, seed)


@pytest.mark.parametrize("bits", [2, 3, 8])
def test_other_widths(bits, gpu):
    patterns = codes_pattern("gptq", bits), codes_pattern("compressed-tensors", bits)
    assert_repacks(*patterns, (512, 288), bits, gpu)
    assert_repacks(*reversed(patterns), (288, 512), bits, gpu)


@pytest.mark.parametrize(
    ("notation", "sizes"),
    [("k -> k", {}), ("k n -> k k", {}), ("(K k) n -> K n", {"k": 8}), ("(K k) n -> K n k", {})],
)
def test_malformed_patterns_are_refused(notation, sizes):
    with pytest.raises(ValueError, match="pattern"):
        Pattern(notation, **sizes)


@pytest.mark.parametrize("bits", range(1, 8))
def test_bytes_are_narrowed_to_a_bit_stream(bits, gpu):
    values = np.random.default_rng(bits).integers(0, 1 << bits, (40, 3), np.uint8)
    narrow = Codes.from_values(values, COLUMN_MAJOR).to(COLUMN_MAJOR, bits)
    fields = np.unpackbits(values.T.reshape(-1, 1), axis=1, count=bits, bitorder="little")
    expected = np.packbits(fields, bitorder="little")
    assert np.array_equal(narrow.data[: expected.size], expected)
    assert not narrow.data[expected.size :].any()
