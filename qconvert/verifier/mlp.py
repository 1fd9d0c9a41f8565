"""Probes a whole MLP, knowing nothing of how its hidden channels were reordered or padded."""

from functools import partial

import numpy as np

from qconvert.errors import VerificationError
from qconvert.model.mlps import Mlp
from qconvert.support.arrays import Array
from qconvert.verifier.layers import Verifier
from qconvert.verifier.probe import activations
from qconvert.verifier.sides import Side

_ROWS = 2
_EXACT = 1e-6
_HIDDEN_ROUNDING = 0.03


def verify_mlp(
    verifier: Verifier, mlp: Mlp, source: Side, output: Side, gains: Array | None, error: float
) -> None:
    """`gains` were folded into its inputs, and `error` is the sum of its weights' errors."""
    gate = mlp.ups[0]
    spec = source.model.layers.get(gate)
    inputs = spec.inputs if spec else source.store.infos[f"{gate}.weight"].shape[1]
    x = activations(verifier.seed, mlp.down, (_ROWS, inputs))

    def linear(side: Side, name: str, x: Array) -> Array:
        return verifier.on_device(partial(side.linear, name, x))

    if gains is None:
        before = np.hstack([linear(source, up, x) for up in mlp.ups])
    else:  # The int8 kernel takes only whole activations, so scaled ones go to the CPU.
        before = np.hstack([source.linear(up, x * gains, None) for up in mlp.ups])
    after = np.hstack([linear(output, up, x) for up in mlp.ups])
    factors = 2 if mlp.gated else 1
    spread = [part.std() or 1 for part in np.hsplit(before, factors)]

    def hidden(ups: Array) -> Array:
        """Any activation will do; this one gives the integers that kernels sum exactly."""
        parts = zip(np.hsplit(ups, factors), spread, strict=True)
        rounded: Array = np.rint(127 * np.prod([np.tanh(part / s) for part, s in parts], axis=0))
        return rounded

    expected = linear(source, mlp.down, hidden(before))
    missed = np.linalg.norm(linear(output, mlp.down, hidden(after)) - expected)
    allowed = min(2 * error + _HIDDEN_ROUNDING, 1) if error else _EXACT
    if not missed <= allowed * np.linalg.norm(expected):
        raise VerificationError(
            f"{mlp.down}: its whole MLP is {missed / np.linalg.norm(expected):.2%} off"
        )
