import shlex
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial

from qconvert.adapters.merging import as_merged_for
from qconvert.adapters.opening import open_adapter
from qconvert.checkpoint.base import Base
from qconvert.checkpoint.interleaved import with_surveyed_scales
from qconvert.checkpoint.mislabelling import MISLABELLING
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.commands.devices import Device, Mode
from qconvert.commands.entry import public
from qconvert.commands.suggesting import as_argument
from qconvert.errors import DamagedError, InputError, VerificationError
from qconvert.reports import VerifyReport
from qconvert.storage.locating import Location, open_source
from qconvert.support.findings import Findings
from qconvert.support.text import name_groups
from qconvert.support.threads import Progress
from qconvert.verifier.finished import compare_finished
from qconvert.verifier.text import compare_text
from qconvert.verifier.weight_errors import worst_first
from qconvert.writer.beside import damaged_sidecars
from qconvert.writer.receipt import damaged_tensors, missing_text_files, read_receipt


@public
def verify(
    source: Location,
    output: Location,
    *,
    source_format: str | None = None,
    output_format: str | None = None,
    verify: Mode = "auto",
    kernels: str | None = None,
    gpu: int = 0,
    seed: int = 0,
    progress: Progress | None = None,
    workers: int | None = None,
    merge: Location | None = None,
) -> VerifyReport:
    """Proves that `output` holds the model of `source`, or raises VerificationError."""
    device = Device(verify, gpu, kernels)
    findings = Findings()
    with ExitStack() as stack:
        first, second = (
            stack.enter_context(closing(open_source(side, in_full=True)))
            for side in (source, output)
        )
        before = read_checkpoint(first, source_format)
        try:
            # A header lacks some config keys, so only those that it has are compared.
            base = Base(first.name, before.model.config) if before.model.config else None
            after = with_surveyed_scales(read_checkpoint(second, output_format, base=base))
        except DamagedError as error:
            raise VerificationError(str(error)) from None
        if before.header and not after.header:
            with suppress(DamagedError):  # Then comparing the configs says how they differ.
                base = Base(second.name, after.model.config)
                before = read_checkpoint(first, base=base)
        before = with_surveyed_scales(before)
        receipt = read_receipt(second, after.store.metadata)
        if adapter := stack.enter_context(open_adapter(merge, in_full=True)):
            before = as_merged_for(before, adapter, after)
        elif receipt and "merge" in receipt.document and not _is_merged(before):
            raise InputError(f"an adapter was merged into {second.name}. Name it with --merge.")
        for finding in after.findings:
            if finding.code in MISLABELLING:
                raise VerificationError(f"{second.name} would be misread: {finding}")
        if receipt and (missing := missing_text_files(after, receipt)):
            raise VerificationError(f"{second.name} lacks {name_groups(missing)}. Convert again.")
        _require_same_text(before, after, findings)
        verifier = device.verifier(seed)
        if verifier is None:
            raise InputError("there is nothing to do with --verify off. Choose auto, gpu or cpu.")
        for checkpoint in (before, after):
            stack.enter_context(checkpoint.source.streaming(checkpoint.store.files))
        try:
            compare = partial(
                compare_finished, verifier=verifier, progress=progress, findings=findings
            )
            if receipt and (before.model.layers or receipt.lossy or not after.model.layers):
                errors = compare(
                    before,
                    after,
                    steps=receipt.steps,
                    lossy=receipt.lossy,
                    has_receipt=True,
                    dropped=receipt.dropped,
                )
            elif after.model.layers and not before.model.layers:
                errors = _compare_with_dense(compare, before, after)
            else:
                errors = compare(before, after)
        except VerificationError as error:
            verdict = f"{second.name} does not hold the weights of {first.name}"
            if adapter:
                advice = "Check that this is the base, and the adapter, that were merged."
                verdict += f" with {adapter.name} merged in"
                raise VerificationError(verdict, *error.lines(), advice) from None
            words = ["qconvert", "diff", as_argument(first.name), as_argument(second.name)]
            words += ["--from", source_format] if source_format else []
            command = shlex.join(words + (["--to", output_format] if output_format else []))
            advice = f"`{command}` measures every layer, and names the likely cause."
            raise VerificationError(verdict, *error.lines(), advice) from None
        if receipt and (damaged := damaged_tensors(after, receipt)):
            raise VerificationError(
                f"{name_groups(damaged)}: not the bytes that the receipt records"
            )
        if receipt and (damaged := damaged_sidecars(after, receipt)):
            raise VerificationError(
                f"{name_groups(damaged)} is missing beside {second.name}, or has changed since it "
                "was written. Convert again."
            )
    return VerifyReport(
        source=summarise_checkpoint(before),
        output=summarise_checkpoint(after),
        exact=not (errors or merge),
        verification=verifier.report(),
        weight_errors=worst_first(errors),
        hashes_checked=len(receipt.hashes) if receipt else 0,
        warnings=(*findings, *device.warnings),
    )


def _is_merged(checkpoint: Checkpoint) -> bool:
    receipt = read_receipt(checkpoint.source, checkpoint.store.metadata)
    return receipt is not None and "merge" in receipt.document


def _require_same_text(source: Checkpoint, output: Checkpoint, findings: Findings) -> None:
    differences = Findings()
    compare_text(source, output, ("the source", "the output"), differences, findings)
    if lines := [f"- {difference}." for difference in differences]:
        verdict = f"{output.source.name} does not read or end a text as {source.source.name} does"
        raise VerificationError(verdict, *lines)


def _compare_with_dense(
    compare: Callable[[Checkpoint, Checkpoint], dict[str, float]],
    dense: Checkpoint,
    packed: Checkpoint,
) -> dict[str, float]:
    """Packed layers hold dense weights just when decoding them gives those weights."""
    try:
        return compare(packed, dense)
    except VerificationError as error:
        error.args = (
            "Quantizing changes weights. With the packed model as the source:",
            *error.args,
        )
        raise
