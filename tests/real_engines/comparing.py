"""Compares verdicts and outputs with what an engine really does."""

import json
import shutil
from collections import Counter
from importlib import metadata
from typing import NamedTuple
from unittest import mock

import pytest
from corpus import FAMILIES, FORMATS, cases, write_case, write_original
from transformers_loader import float32_logits

import qconvert
from qconvert.engines.catalog import get_engine

# These faults happen inside a kernel, and no loader shows them.
IN_KERNELS = {"one-group-experts", "no-int8-kernel", "block-size", "short-activation-group"}
IN_KERNELS |= {"int8-per-tensor", "head-bias", "kv-cache", "expert-zero-points"}
REQUANTIZING = {"requantized-at-load", "power-of-two-scales"}


def require_newest(engine):
    """Skips the calling module unless the newest version that has rules is the installed one."""
    newest = get_engine(engine).version
    if [found.version for found in metadata.distributions(name=engine)][:1] != [newest]:
        pytest.skip(f"needs {engine} {newest}; see scripts/test-engines", allow_module_level=True)


class Limits(NamedTuple):
    """Codes of findings that excuse a conversion, for reasons that each engine's tests give."""

    inherent: set  # A format has these whatever its config says, so `--to` cannot avoid them.
    hopeless: set  # `--for` has no route.
    inexact: set  # `--for` has none that keeps a float model's weights and activations.


class Comparison:
    """`outcome(folder, tp, dense)` runs the engine."""

    def __init__(self, engine, outcome, capability=None, full=False):
        self.engine, self.outcome, self.full = engine, outcome, full
        self.deployment = {"engine": engine, "compute_capability": capability}
        if capability == 8.0:  # That is the default, and so names no GPU.
            self.deployment = {"engine": engine, "gpu_model": "A100"}
        self.verdicts = []

    def sizes(self, turn):
        """One GPU and two in turn, or with --full both."""
        sizes = (1, 2) if get_engine(self.engine).tensor_parallel else (1,)
        return sizes if self.full else (sizes[turn % len(sizes)],)

    def check(self, folder, tp=1):
        # Looking for a fix would make the plan that `output` makes, and takes most of the time.
        with mock.patch("qconvert.commands.check.verdicts.Judging._fixes", return_value=()):
            options = {"tp": tp, "quick": True, "allow_unknown": True, **self.deployment}
            return qconvert.check(folder, **options)

    def errors(self, folder, tp=1):
        return _errors(self.check(folder, tp).engine)

    def verdict(self, folder, dense, tp=1):
        """Requires ours to be true, and returns whether the engine loads the checkpoint."""
        ours = self.check(folder, tp).engine
        real = self.outcome(folder, tp, dense)
        self.verdicts.append(ours.verdict)
        if ours.verdict != "unknown":
            assert (not _errors(ours) - IN_KERNELS) == (real.verdict == "loads"), (
                real,
                ours.findings,
            )
        if ours.verdict == real.verdict == "loads":
            assert _requantizes(ours.findings) == bool(real.requantized), (real, ours.findings)
        return real.verdict == "loads"

    def output(self, source, dense, folder, tp=1, allow_lossy=True, **options):
        """Requires what `--for` writes to load. False if there is no route."""
        try:
            options |= self.deployment | {"tp": tp, "allow_lossy": allow_lossy, "verify": "off"}
            options["allow_unknown"] = True  # The engine is about to be asked.
            plan = qconvert.convert(source, output=folder, **options).plan
        except qconvert.NoRouteError:
            return False
        if any(step.startswith(("pad", "fold")) for step in plan.restructuring):
            dense = _restructured(folder, dense)
        real = self.outcome(folder, tp, dense)
        checked = self.check(folder, tp).engine
        assert not _errors(checked)
        if real.verdict != "loads" and checked.verdict == "unknown":
            self.verdicts.append("unknown")  # The user was told, and may not be told so often.
            return True
        assert real.verdict == "loads", (real, quantization_config(folder))
        assert _requantizes(checked.findings) == bool(real.requantized), (real, checked)
        # A plan takes new scales to differ, which they may happen not to.
        assert _requantizes(plan.warnings) or not real.requantized, (real, plan.warnings)
        return True

    def conversion(self, source, dense, format, folder):
        """Of a model that loads. Returns the codes of the output's errors, if that does not."""
        try:
            qconvert.convert(source, format, folder, verify="off", allow_unknown=True)
        except qconvert.NoRouteError:
            return set()
        if self.verdict(folder, dense) or self.verdicts[-1] == "unknown":
            return set()
        return self.errors(folder) - IN_KERNELS

    def family(self, family, subtests, folder, limits):
        """Every variant gets a verdict. Every third, or with --full each, is also converted."""
        dense = write_original(family, folder / "dense")
        for turn, case in enumerate(cases(family, self.full), start=list(FAMILIES).index(family)):
            with subtests.test(str(case)):
                own, sizes = folder / str(case), self.sizes(turn)
                source = write_case(case, own / "source")
                loads = [self.verdict(source, dense, tp) for tp in sizes]
                if self.full or turn % 3 == 0:
                    format = FORMATS[(FORMATS.index(case.format) + len(case.variant)) % 3]
                    if loads[0]:
                        assert self.conversion(source, dense, format, own / "to") <= limits.inherent
                    for tp in sizes:
                        if not self.output(source, dense, own / f"for-{tp}", tp):
                            errors = self.errors(source, tp)
                            assert errors & limits.hopeless, errors
                shutil.rmtree(own)

    def floats(self, source, folder, sizes, inexact, dense=None):
        """Requires a route that changes no weight, unless the source has an `inexact` fault."""
        dense = dense or made_dense(source, folder / "dense")
        for tp in sizes:
            self.verdict(source, dense, tp)
            arguments = source, dense, folder / f"for-{tp}", tp, False
            if not (self.output(*arguments) or self.output(*arguments, weight_only=True)):
                found = {problem.code for problem in self.check(source, tp).engine.findings}
                assert found & inexact, found

    def assert_mostly_known(self):
        print(f"\n{self.engine}: {dict(Counter(self.verdicts))}")
        assert self.verdicts.count("unknown") <= 0.02 * len(self.verdicts)


def made_dense(source, folder):
    qconvert.convert(source, "dense", folder, verify="off")
    return folder


def _restructured(output, dense):
    """A dense model with the output's channels, which must compute what the original does."""
    folder = made_dense(output, output.with_name(f"{output.name}-dense"))
    found, expected = float32_logits(folder), float32_logits(dense)
    assert (found - expected).norm() < 1e-4 * expected.norm()
    return folder


def _errors(verdict):
    return {problem.code for problem in verdict.findings if problem.severity == "error"}


def _requantizes(findings):
    return any(finding.code in REQUANTIZING for finding in findings)


def quantization_config(folder):
    return json.loads((folder / "config.json").read_text()).get("quantization_config")
