"""Say what is wrong with files. The exit status is 1 if any has an error."""

import argparse
import contextlib
from collections.abc import Iterator
from dataclasses import replace

from bytegloss.cli import terminal
from bytegloss.cli.flags import add_reading_flags, options_of, whole_number
from bytegloss.core.finding import tally
from bytegloss.core.processes import cores
from bytegloss.tools.parallel import check_in_parallel, jobs_for
from bytegloss.tools.report import Report, checking


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--quick", action="store_true", help="check how records are framed, but not what they hold")
    parser.add_argument("--jobs", metavar="N", type=whole_number, help="how many files to check at once (one a core)")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each PATH")
    add_reading_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    failing = ("error", "warning") if arguments.strict else ("error",)
    status = terminal.FINE
    with contextlib.suppress(BrokenPipeError):
        for report in _reports(arguments):
            if report.failure is not None:
                terminal.complain(report.failure)
                status = terminal.CANNOT_RUN
            elif any(finding.severity in failing for finding in report.findings):
                status = max(status, terminal.PROBLEM)
            if arguments.json:
                print(_json(report), flush=True)
            elif report.failure is None:
                _show(report)
    return status


def _reports(arguments: argparse.Namespace) -> Iterator[Report]:
    options = options_of(arguments)
    if (jobs := jobs_for(arguments.paths, arguments.jobs)) > 1:
        yield from check_in_parallel(arguments.paths, options, jobs)
        return
    for path in arguments.paths:
        yield terminal.watch(checking(path, replace(options, jobs=arguments.jobs or cores())), quiet=arguments.json)


def _json(report: Report) -> str:
    return terminal.to_json(
        {
            "schema": terminal.SCHEMA,
            "path": report.path,
            "format": report.format,
            "wrappers": report.wrappers,
            "ok": all(finding.severity != "error" for finding in report.findings),
            "summary": report.summary,
            "findings": [terminal.finding_json(finding, report.path) for finding in report.findings],
        }
    )


def _show(report: Report) -> None:
    layers = " > ".join([*report.wrappers, report.title or "unknown format"])
    verdict = (tally(report.findings), "bold") if report.findings else ("no problems", "green")
    terminal.show((report.path, "bold"), f": {layers}, {report.headline}: ", verdict)
    for finding in report.findings:
        terminal.show_finding(finding)
