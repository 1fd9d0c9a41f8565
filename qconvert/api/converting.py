import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from qconvert.api.devices import Device, Mode
from qconvert.api.request import Request
from qconvert.checkpoint.locate import Location, open_source
from qconvert.checkpoint.reader import read_checkpoint
from qconvert.errors import InputError
from qconvert.output.destination import default_output
from qconvert.output.shards import parse_size
from qconvert.parallel import Progress
from qconvert.pipeline.run import Settings, run_plan
from qconvert.reports import Conversion


def convert(
    source: Location,
    to: str | None = None,
    output: Location | None = None,
    *,
    engine: str | None = None,
    tp: int = 1,
    compute_capability: float | None = None,
    source_format: str | None = None,
    allow_lossy: bool = False,
    bits: int | None = None,
    group_size: int | None = None,
    dtype: str | None = None,
    max_error: float | None = None,
    verify: Mode = "auto",
    kernels: str | None = None,
    gpu: int = 0,
    seed: int = 0,
    force: bool = False,
    max_shard_size: int | str | None = None,
    progress: Progress | None = None,
) -> Conversion:
    """Converts a checkpoint to a format, or for an engine, and verifies what was written.

    The arguments are the command line's options. `progress` is called with bytes done and in all.
    """
    started = time.monotonic()
    request = Request(to, engine, tp, compute_capability, allow_lossy, bits, group_size, dtype)
    shard_bytes = None if max_shard_size is None else parse_size(max_shard_size)
    if max_error is not None and not max_error >= 0:
        raise InputError(f"--max-error must be 0 or more, not {max_error}.")
    device = Device(verify, gpu, kernels)

    with closing(open_source(source)) as opened:
        checkpoint = read_checkpoint(opened, source_format)
        plan, report = request.plan(checkpoint, copy_wanted=output is not None)
        if plan is None:
            return Conversion(report, None, None, {}, 0, time.monotonic() - started)
        path = default_output(opened, plan.layout.name) if output is None else Path(output)
        verifier = device.verifier(seed)
        layouts = checkpoint.layout, plan.layout
        verification = verifier and verifier.describe(len(plan.routes), layouts)
        report = replace(report, warnings=report.warnings + device.warnings)
        settings = Settings(
            verifier, verification, device.gpu(), force, shard_bytes, max_error, progress
        )
        result = run_plan(plan, report, path, settings)
    return Conversion(report, str(path), verification, *result, time.monotonic() - started)
