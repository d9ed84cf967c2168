"""Something wrong, or worth knowing, about a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bytegloss.core.words import counted

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
CODES = (
    *("empty", "unknown-format", "placeholder", "misnamed", "bad-magic", "bad-value", "bad-checksum", "bad-sequence"),
    *("split-records", "bad-payload", "bad-label", "truncated", "trailing-bytes", "byte-order", "side-file"),
    *("misplaced", "collision", "stray", "unverified", "missing-shards", "permissions", "limit", "unreadable"),
)


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: Severity
    message: str
    field: str | None = None
    offset: int | None = None
    size: int = 0
    """How many bytes from the offset are at fault, where that is known."""
    file: str | None = None
    """The side file that the field and offset refer to. None for the document itself."""
    record: int | None = None
    """The number of the record at fault or, where one was lost, of the next that can be read."""
    count: int = 1
    """How many like faults this stands for."""


def tally(findings: Iterable[Finding]) -> str:
    """'1 error, 2 notes', or nothing."""
    totals = dict.fromkeys(SEVERITIES, 0)
    for finding in findings:
        totals[finding.severity] += finding.count
    return ", ".join(counted(total, severity) for severity, total in totals.items() if total)
