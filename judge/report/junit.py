"""The report for CI systems, drawn from the JSON one."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from judge.report.screen import printable

_COUNTED = {
    "tests": "testcase",
    "failures": "*/failure",
    "errors": "*/error",
    "skipped": "*/skipped",
}


def write_junit(path: Path, reports: Iterable[tuple[str, Mapping[str, Any]]]) -> None:
    """One suite for each named report."""
    root = Element("testsuites")
    root.extend(_suite(printable(name), report) for name, report in reports)
    indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def _suite(name: str, report: Mapping[str, Any]) -> Element:
    suite = Element("testsuite", name=name)
    message = printable(report["message"].replace("\n", " "))
    if report["verdict"] != "AC" and all(test["verdict"] == "SKIP" for test in report["tests"]):
        case = SubElement(suite, "testcase", classname=name, name="load")
        SubElement(case, "error", type=report["verdict"], message=message)
    for test in report["tests"]:
        case = SubElement(
            suite, "testcase", classname=name, name=test["name"], time=str(test["cpu_s"])
        )
        if test["verdict"] == "SKIP":
            SubElement(case, "skipped")
        elif test["verdict"] != "AC":
            SubElement(case, "failure", type=test["verdict"], message=message or test["verdict"])
            message = ""  # It tells of the first failure only.
    for attribute, pattern in _COUNTED.items():
        suite.set(attribute, str(len(suite.findall(pattern))))
    return suite
