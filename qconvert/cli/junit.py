"""A check as JUnit XML, which CI systems display."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from qconvert.reports import CheckReport, Problem
from qconvert.support.text import printable


def junit_xml(report: CheckReport) -> bytes:
    subjects = {"checkpoint": report.findings}
    if report.engine:
        subjects[f"{report.engine.engine}@{report.engine.version}"] = report.engine.findings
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
