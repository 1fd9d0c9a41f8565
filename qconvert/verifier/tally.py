"""What ran on each layer. Reports are made from this, so they claim nothing that did not run."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from qconvert.reports import Verification
from qconvert.support.text import count, listing, name_groups

CPU = "cpu"


class Check(NamedTuple):
    """One way in which a layer's bytes were read."""

    how: Literal["kernel", "python kernel", "unpacking", "directly", "engine", "no engine kernel"]
    what: str  # A format, or an engine's kernel.
    where: str = CPU  # A device, or an engine.


class Tally:
    """Threads may add to it at once, each for layers of its own."""

    def __init__(self) -> None:
        self.checks: dict[str, list[Check]] = {}

    def add(self, layer: str, *checks: Check) -> None:
        known = self.checks.setdefault(layer, [])
        known.extend(check for check in checks if check not in known)

    def share(self, layers: Sequence[str]) -> None:
        """What ran under the first one's name ran on them all."""
        self.checks |= {name: list(self.checks[layers[0]]) for name in layers[1:]}

    def merge(self, checks: Mapping[str, list[Check]]) -> None:
        self.checks |= checks

    def of(self, layers: Iterable[str]) -> dict[str, list[Check]]:
        return {name: self.checks[name] for name in layers if name in self.checks}

    def report(self, seed: int) -> Verification:
        layers: dict[Check, list[str]] = {}
        for name, checks in sorted(self.checks.items()):
            for check in checks:
                layers.setdefault(check, []).append(name)
        devices = {check.where for check in layers if check.how == "kernel"}
        return Verification(
            layers=len(self.checks),
            device=listing(sorted(devices), "and") or CPU,
            method="; ".join([*self._own_methods(layers), *_engine_methods(layers)]),
            seed=seed,
        )

    def _own_methods(self, layers: dict[Check, list[str]]) -> list[str]:
        def share(names: Iterable[str]) -> str:
            number = len(set(names))
            return "" if number == len(self.checks) else f" for {count(number, 'layer')}"

        methods = []
        for device in dict.fromkeys(check.where for check in layers if check.how == "kernel"):
            here = [check for check in layers if (check.how, check.where) == ("kernel", device)]
            formats = listing((check.what for check in here), "and")
            noun = "kernels" if len(here) > 1 else "kernel"
            place = "the CPU" if device == CPU else device
            covered = share(name for check in here for name in layers[check])
            methods.append(f"{formats} {noun} on {place}{covered}")
        for check, names in layers.items():
            if check.how == "unpacking":
                methods.append(f"{check.what} by unpacking (no kernel){share(names)}")
            elif check.how == "python kernel":
                methods.append(f"{check.what} kernel in Python{share(names)}")
            elif check.how == "directly":
                methods.append(f"{check.what} weights compared directly{share(names)}")
        return methods


def _engine_methods(layers: dict[Check, list[str]]) -> list[str]:
    runs = Counter({check: len(names) for check, names in layers.items() if check.how == "engine"})
    methods = []
    if runs:
        kernels = (f"{check.what} on {count(n, 'layer')}" for check, n in sorted(runs.items()))
        methods.append(f"{next(iter(runs)).where}'s {listing(kernels, 'and')}")
    for check, names in layers.items():
        if check.how == "no engine kernel":
            left = f"{count(len(names), 'layer')} [{name_groups(names)}]"
            methods.append(f"no {check.where} GEMM takes {left}")
    return methods
