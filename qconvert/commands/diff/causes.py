"""Gathers layers' signatures into likely causes, with the command that mends each."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from qconvert.checkpoint.reader import Checkpoint, read_checkpoint, read_source
from qconvert.commands.diff.likeness import error_between, nearest
from qconvert.commands.diff.measuring import Measurement, measure
from qconvert.commands.diff.pairing import Pair
from qconvert.commands.diff.signatures import HARMLESS, Signature
from qconvert.commands.suggesting import as_argument, converts, unused_output
from qconvert.errors import InputError
from qconvert.plugin.registry import registry
from qconvert.reports import Cause
from qconvert.verifier.parts import WEIGHT
from qconvert.verifier.sides import Side

_MUCH_NEARER = 0.4
_ROUNDED = 2.0**-8


def likely_causes(
    a: Checkpoint,
    b: Checkpoint,
    stated: str | None,
    pairs: Mapping[str, Pair],
    measured: Mapping[str, Measurement],
) -> tuple[Cause, ...]:
    """Worst first, like the layers of each. `stated` is the format that A was said to be in."""
    signatures = {name: m.signature for name, m in measured.items() if m.signature and m.error}
    signatures.update(_swaps(pairs, measured))
    by_code: dict[str, list[str]] = {}
    for name in sorted(signatures, key=lambda name: (-measured[name].error, name)):
        by_code.setdefault(signatures[name].code, []).append(name)

    causes = []
    for code, names in by_code.items():
        fix = None
        if code not in HARMLESS:
            fix = _reading_otherwise(a, b, pairs, names)
            if fix is None and a.model.layers and b.model.layers:
                fix = conversion(a, stated, b.format.name, b)
        layers = tuple(name.removesuffix(WEIGHT) for name in names)
        causes.append(Cause(code, signatures[names[0]].message, layers, fix))
    return tuple(causes)


def _swaps(
    pairs: Mapping[str, Pair], measured: Mapping[str, Measurement]
) -> Iterator[tuple[str, Signature]]:
    """Among the differences that nothing explains, those where B holds another of A's layers."""
    by_shape: dict[tuple[int, int], list[str]] = {}
    corners = {name: m.corners for name, m in measured.items() if m.corners}
    for name in corners:
        by_shape.setdefault(pairs[name].a.shape, []).append(name)
    for shape, names in by_shape.items():
        if shape == (1, 1):
            continue
        ours, theirs = (np.stack([corners[name][side] for name in names]) for side in (0, 1))
        for own, other in enumerate(nearest(theirs, ours)):
            before, after = (error_between(ours[index], theirs[own]) for index in (own, other))
            # Norms all look alike, and are not quantized.
            if after < _MUCH_NEARER * min(before, 1.5) and (shape[0] > 1 or after < _ROUNDED):
                here, there = (names[index].removesuffix(WEIGHT) for index in (own, other))
                message = f"layers are swapped: B's {here} is A's {there}"
                yield names[own], Signature("swapped-layers", message)


def _reading_otherwise(
    a: Checkpoint, b: Checkpoint, pairs: Mapping[str, Pair], names: list[str]
) -> str | None:
    """If all of one side's layers share a fault, they may be right as another format."""
    side, suspect = ("b", b) if b.model.layers else ("a", a)
    parts = [getattr(pairs[name], side) for name in names]
    if not suspect.model.layers or suspect.model.layers.keys() - {part.module for part in parts}:
        return None
    for format in registry().file_formats:
        if format.name == suspect.format.name or not format.is_quantized:
            continue
        with suppress(InputError):
            other = read_checkpoint(suspect.source, format.name)
            part = replace(parts[0], side=Side.of(other))
            found = measure(pairs[names[0]]._replace(**{side: part}))
            is_harmless = found.signature is not None and found.signature.code in HARMLESS
            if is_harmless or found == Measurement():
                targets = (suspect.format.name, format.name)
                commands = (conversion(other, format.name, to, suspect) for to in targets)
                return next(filter(None, commands), None)
    return None


def conversion(source: Checkpoint, stated: str | None, to: str, fixed: Checkpoint) -> str | None:
    """A command is given only if its source opens, and has a route, as that command reads it."""
    base = source.base.name if source.base else None
    try:
        if not converts(read_source(source.source, stated, base), to):
            return None
    except InputError:
        return None
    words = ["qconvert", as_argument(source.source.name)]
    words += ["--from", stated] if stated else []
    words += ["--base", as_argument(base)] if base else []
    output = unused_output(source.source, f"{fixed.source.stem}-fixed")
    return shlex.join([*words, "--to", registry().get(to).name, "-o", output])
