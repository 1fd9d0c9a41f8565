"""A check or a batch as JUnit XML, which CI systems display."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from qconvert.reports import BatchReport, CheckReport, Problem
from qconvert.support.text import printable


def junit_xml(report: CheckReport) -> bytes:
    subjects = {"checkpoint": report.findings}
    subjects |= {f"{each.engine}@{each.version}": each.findings for each in report.named_engines}
    suite = Element("testsuite", name=printable(report.name))
    for subject, problems in subjects.items():
        if not problems:
            SubElement(suite, "testcase", classname=printable(subject), name="passes")
        for problem in problems:
            case = SubElement(suite, "testcase", classname=printable(subject), name=problem.code)
            if problem.severity == "error" or report.strict:
                detail = SubElement(
                    case, "failure", type=problem.code, message=printable(str(problem))
                )
            else:
                detail = SubElement(case, "system-out")
            detail.text = "\n".join(map(printable, _details(problem)))
    return _document(suite)


def batch_junit_xml(report: BatchReport) -> bytes:
    """A test case for each job. One that could not run is an error, and not a failure."""
    suite = Element("testsuite", name=printable(report.manifest), time=f"{report.seconds:.3f}")
    for job in report.jobs:
        goal = f"to {job.target} {job.hardware}".strip() if job.output else job.task
        names = {"classname": printable(job.source), "name": printable(goal)}
        case = SubElement(suite, "testcase", names, time=f"{job.seconds:.3f}")
        if job.error:
            lines = [printable(line) for line in job.error.message.split("\n")]
            tag = "failure" if job.error.kind in ("verification", "no-route") else "error"
            detail = SubElement(case, tag, type=job.verdict or job.error.kind, message=lines[0])
            detail.text = "\n".join([*lines, f"fix: {printable(job.fix)}"] if job.fix else lines)
        if job.warnings:
            SubElement(case, "system-out").text = "\n".join(map(printable, job.warnings))
    return _document(suite)


def junit_error(name: str, message: str) -> bytes:
    """For a check that could not run at all."""
    suite = Element("testsuite", name=printable(name))
    case = SubElement(suite, "testcase", classname="checkpoint", name="opens")
    SubElement(case, "error", message=printable(message))
    return _document(suite)


def _details(problem: Problem) -> Iterable[str]:
    yield problem.message
    if problem.fix:
        yield f"fix: {problem.fix}"
    yield from problem.layers


def _document(suite: Element) -> bytes:
    for attribute, path in (
        ("tests", "testcase"),
        ("failures", "*/failure"),
        ("errors", "*/error"),
    ):
        suite.set(attribute, str(len(suite.findall(path))))
    root = Element("testsuites")
    root.append(suite)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))
