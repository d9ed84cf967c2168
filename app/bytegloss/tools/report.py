"""The check of one file, as plain data, so that many can run in other processes."""

from dataclasses import dataclass, field
from typing import Any

from bytegloss.core.errors import describe
from bytegloss.core.finding import Finding
from bytegloss.core.memory import capping_memory
from bytegloss.core.options import Options
from bytegloss.core.progress import Job, finish
from bytegloss.document import open_document


@dataclass(frozen=True)
class Report:
    path: str
    findings: list[Finding]
    format: str | None = None
    title: str = ""
    headline: str = ""
    wrappers: list[str] = field(default_factory=list)
    summary: dict[str, Any] = field(default_factory=lambda: {"items": None})

    @property
    def failure(self) -> str | None:
        """Why the file could not be checked, which says nothing about its data."""
        return next(
            (finding.message for finding in self.findings if finding.code == "unreadable" and not finding.file), None
        )


def failed(path: str, message: str) -> Report:
    return Report(path, [Finding("unreadable", "error", message)])


def checking(path: str, options: Options) -> Job[Report]:
    try:
        with (yield from open_document(path, options)) as document:
            findings = yield from document.check()
            reader = document.reader
            return Report(
                path, findings, document.format, reader.title, reader.headline(), document.wrappers, reader.summary()
            )
    except Exception as error:
        return failed(path, describe(error))


def check_file(path: str, options: Options) -> Report:
    with capping_memory():
        return finish(checking(path, options))
