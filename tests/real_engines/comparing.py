"""Holds verdicts and outputs against what an engine really does."""

import json
import shutil
from collections import Counter
from unittest import mock

from corpus import FORMATS, write_case, write_original

import qconvert

# These faults happen inside a kernel, and no loader shows them.
IN_KERNELS = {"one-group-experts", "no-int8-kernel", "block-size", "short-activation-group"}
REQUANTIZING = {"requantized-at-load", "power-of-two-scales"}


class Comparison:
    """`outcome(folder, tp, dense)` runs the engine."""

    def __init__(self, engine, outcome, capability=None):
        self.engine, self.outcome = engine, outcome
        self.deployment = {"engine": engine, "compute_capability": capability}
        self.verdicts = []

    def check(self, folder, tp=1):
        # Looking for a fix would make the plan that `output` makes, and takes most of the time.
        with mock.patch("qconvert.commands.check.verdicts.Judging._fixes", return_value=()):
            return qconvert.check(folder, tp=tp, quick=True, allow_unknown=True, **self.deployment)

    def verdict(self, folder, dense, tp=1):
        """Requires ours to be true, and returns whether the engine loads the checkpoint."""
        ours = self.check(folder, tp).engine
        real = self.outcome(folder, tp, dense)
        self.verdicts.append(ours.verdict)
        errors = {problem.code for problem in ours.findings if problem.severity == "error"}
        if ours.verdict != "unknown":
            assert (not errors - IN_KERNELS) == (real.verdict == "loads"), (real, ours.findings)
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
            dense = folder.with_name(f"{folder.name}-dense")
            qconvert.convert(folder, "dense", dense, verify="off")
        real = self.outcome(folder, tp, dense)
        checked = self.check(folder, tp)
        assert checked.passed
        if real.verdict != "loads" and self.deployment["compute_capability"] == 9.0:
            # There vLLM may pick Humming, which is not installed, and the plan must say so.
            assert any("Humming" in warning.message for warning in plan.warnings), real
            return True
        assert real.verdict == "loads", (real, quantization_config(folder))
        assert _requantizes(checked.engine.findings) == bool(real.requantized), (real, checked)
        # A plan takes new scales to differ, which they may happen not to.
        assert _requantizes(plan.warnings) or not real.requantized, (real, plan.warnings)
        return True

    def conversion(self, source, dense, format, folder):
        """Of a model that loads. Returns the codes that its note warned of, if it does not."""
        try:
            plan = qconvert.convert(source, format, folder, verify="off", allow_unknown=True).plan
        except qconvert.NoRouteError:
            return set()
        if self.verdict(folder, dense):
            return set()
        assert any(self.engine.partition("@")[0] in note for note in plan.notes)
        found = self.check(folder).engine.findings
        return {problem.code for problem in found if problem.severity == "error"} - IN_KERNELS

    def case(self, case, originals, sizes, inherent, output_sizes=None):
        """Returns whether `--for` found a route. `inherent` are the limits that no config lifts."""
        dense, folder = originals / case.family, originals / str(case)
        if not dense.exists():
            write_original(case.family, dense)
        source = write_case(case, folder / "source")
        loads = [self.verdict(source, dense, tp) for tp in sizes]
        if loads[0]:
            format = FORMATS[(FORMATS.index(case.format) + len(case.variant)) % len(FORMATS)]
            codes = self.conversion(source, dense, format, folder / "to")
            assert codes <= inherent, (format, codes)
        routes = [
            self.output(source, dense, folder / f"for-{tp}", tp) for tp in output_sizes or sizes
        ]
        shutil.rmtree(folder)
        return all(routes)

    def floats(self, source, folder, sizes):
        """Returns whether `--for` found a route that changes no weight, for each of the sizes."""
        dense = folder / "dense"
        qconvert.convert(source, "dense", dense, verify="off")
        routes = []
        for tp in sizes:
            self.verdict(source, dense, tp)
            options = {"tp": tp, "allow_lossy": False}
            routes.append(
                self.output(source, dense, folder / f"for-{tp}", **options)
                or self.output(source, dense, folder / f"for-{tp}", weight_only=True, **options)
            )
        return routes

    def assert_mostly_known(self):
        print(f"\n{self.engine}: {dict(Counter(self.verdicts))}")
        assert self.verdicts.count("unknown") <= 0.02 * len(self.verdicts)


def _requantizes(findings):
    return any(finding.code in REQUANTIZING for finding in findings)


def quantization_config(folder):
    return json.loads((folder / "config.json").read_text()).get("quantization_config")
