"""The outcome of checking one file, as plain data, so that many can be checked in other processes."""

from dataclasses import dataclass, field
from typing import Any

from bytegloss.core.finding import Finding


@dataclass(frozen=True)
class Report:
    path: str
    findings: list[Finding]
    format: str | None = None
    title: str = ""
    headline: str = ""
    wrappers: list[str] = field(default_factory=list)
    summary: dict[str, Any] = field(default_factory=lambda: {"items": None})
    size: int = 0

    @property
    def failure(self) -> str | None:
        """Why the file could not be checked, which says nothing about its data."""
        return next(
            (finding.message for finding in self.findings if finding.code == "unreadable" and not finding.file), None
        )

    @property
    def state(self) -> str:
        if self.failure:
            return "unreadable"
        severities = {finding.severity for finding in self.findings}
        return "damaged" if "error" in severities else "warnings" if "warning" in severities else "sound"

    @property
    def is_unknown(self) -> bool:
        return self.format is None and {finding.code for finding in self.findings} <= {"unknown-format", "empty"}


def failed(path: str, message: str) -> Report:
    return Report(path, [Finding("unreadable", "error", message)])
