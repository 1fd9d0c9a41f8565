import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

import qconvert
from qconvert.cli import options, rows
from qconvert.cli.terminal import Row, print_json, print_rows, progress_bar, under
from qconvert.errors import QConvertError, ResourceError, failing_as
from qconvert.reports import CheckReport, EngineVerdict, Problem
from qconvert.support.text import count, figure, listing, size

_VERDICTS = {
    "loads": "loads",
    "refuses": "refuses",
    "misreads": "silently misreads",
    "unknown": "unknown",
}


@click.command(short_help="Say whether a checkpoint is sound, and will load.")
@options.source
@click.option(
    "--engine",
    metavar="ENGINE",
    multiple=True,
    shell_complete=options.complete_engine,
    help="Judge it for this engine[@version]. Repeatable.",
)
@options.deployment
@options.ask
@options.source_format
@options.base
@click.option("--quick", is_flag=True, help="Read no codes: labels and small tensors only.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--allow-unknown", is_flag=True, help="Pass though an engine's verdict is unknown.")
@click.option(
    "--text",
    metavar="FILE",
    type=click.Path(readable=False),
    help="Run the model on this text, and fail if it does no better than token frequencies.",
)
@click.option(
    "--junit", type=click.Path(dir_okay=False, path_type=Path), help="Also write JUnit XML here."
)
@options.verification
@options.workers
@options.as_json
def check(as_json: bool, junit: Path | None, **arguments: Any) -> int:
    """Say whether SRC is whole and consistent, and what an engine will do with it.

    Exits with 1 if it is not, or if a named engine is not known to load it.
    """
    from qconvert.commands.junit import junit_error, junit_xml
    from qconvert.writer.inputs import require_report_apart

    if junit:
        require_report_apart(junit, arguments["source"], arguments["ask"])
        require_report_apart(junit, arguments["source"], arguments["text"])
    try:
        with progress_bar("checking") as progress:
            report = qconvert.check(**arguments, progress=progress)
    except QConvertError as error:
        _save(junit, junit_error(arguments["source"], str(error)))
        raise
    _save(junit, junit_xml(report))
    if as_json:
        print_json(report.to_dict(), ok=report.passed)
    else:
        print_rows(_rows(report))
    return 0 if report.passed else 1


def _save(path: Path | None, document: bytes) -> None:
    if path:
        with failing_as(ResourceError, f"write {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(document)


def _rows(report: CheckReport) -> Iterator[Row]:
    if report.source:
        yield rows.checkpoint_row("source", report.source)
    if report.source and report.verification and report.verification.layers:
        ran = rows.layers_run(report.verification, report.source)
        yield "ran", f"{ran}, {report.verification.method}; each kind of layer ran"
    if report.hashes_checked:
        yield "hashed", f"{count(report.hashes_checked, 'tensor')}, against the receipt"
    if text := report.text:
        tokens = f"{count(text.tokens, 'token')} on {text.device}"
        baseline = f"their frequencies give {figure(text.baseline)}"
        yield "text", f"perplexity {figure(text.perplexity)} over {tokens}; {baseline}"
    if report.source and (report.gpu_model or report.tp > 1):
        gpus = f"each of {report.tp} GPUs" if report.tp > 1 else "one GPU"
        yield "memory", f"{size(report.bytes_per_gpu)} of weights on {gpus}"
    yield from _problem_rows(report.findings)
    for engine in report.named_engines:
        yield from _engine_rows(engine, report)
    yield "check", "passed" if report.passed else "failed"
    if not report.engine:
        yield from under("engines", map(_one_line, report.engines))


def _engine_rows(engine: EngineVerdict, report: CheckReport) -> Iterator[Row]:
    from qconvert.engines.catalog import get_engine

    yield from _problem_rows(engine.findings)
    sound = all(problem.severity != "error" for problem in report.findings)
    fixable = any(problem.fix for problem in engine.findings)
    gpu = report.gpu_model or f"compute capability {report.compute_capability}"
    if engine.verdict in ("refuses", "misreads") and sound and not fixable:
        command = shlex.join(_planning(engine, report))
        yield "fix", f"no conversion helps; `{command}` says why"
    if engine.asked:
        overruled = f", which overrules {listing(engine.overruled, 'and')}"
        yield "asked", f"{engine.engine} ran its loader{overruled if engine.overruled else ''}"
    if engine.tp_sizes:
        yield "tp", f"loads with --tp {listing(engine.tp_sizes)}"
    verdict = _VERDICTS[engine.verdict]
    is_local = get_engine(engine.engine).own_format.limits.runs_as_stored
    where = "" if is_local else f" (tp {report.tp}, {gpu})"
    yield "verdict", f"{engine.engine} {engine.version}: {verdict}{where}"


def _planning(verdict: EngineVerdict, report: CheckReport) -> list[str]:
    from qconvert.commands.suggesting import as_argument
    from qconvert.engines.gpus import deployment_of

    flags = deployment_of(report.tp, report.compute_capability, report.gpu_model).flags
    engine = f"{verdict.engine}@{verdict.version}"
    return ["qconvert", "plan", as_argument(report.name), "--for", engine, *flags]


def _problem_rows(problems: Iterable[Problem]) -> Iterator[Row]:
    """Neighbours that share a fix show it once, after the last."""
    problems = list(problems)
    for problem, following in zip(problems, [*problems[1:], None], strict=False):
        yield problem.severity, f"{problem.code}: {problem}"
        if problem.fix and (following is None or following.fix != problem.fix):
            yield "fix", problem.fix


def _one_line(verdict: EngineVerdict) -> str:
    relevant = (
        p for p in verdict.findings if p.severity == "error" or verdict.verdict == "unknown"
    )
    codes = list(dict.fromkeys(problem.code for problem in relevant))
    line = f"{verdict.engine:13}{_VERDICTS[verdict.verdict]}"
    if len(codes) > 1:
        return f"{line} ({codes[0]}, ...)"
    return f"{line} ({codes[0]})" if codes else line
