import numpy as np
import pytest

from qconvert.support.arrays import contiguous


@pytest.mark.parametrize("dtype", ["u1", "u2", "u4", "u8"])
def test_a_transposed_matrix_is_copied_as_numpy_copies_it(dtype, gpu):
    rng = np.random.default_rng(0)
    for rows, columns, skipped in rng.integers(1, 200, (40, 3)):
        values = rng.integers(0, np.iinfo(dtype).max, (rows, columns + skipped), dtype)
        for view in (values.T, values[:, skipped:].T, values[::-1].T, values[:, ::2].T):
            copy = contiguous(view)
            assert copy.flags.c_contiguous and np.array_equal(copy, view)
