"""A folder or a glob as a table of files, each with what its own check says."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable, Sequence

from bytegloss.core.compression import split_extensions
from bytegloss.core.content import Column, Table
from bytegloss.core.finding import Finding
from bytegloss.core.listing import Listed, files_in
from bytegloss.core.node import Children, Node
from bytegloss.core.node import Listed as ListedNodes
from bytegloss.core.progress import Job, Progress
from bytegloss.core.report import Report
from bytegloss.core.words import byte_size, counted
from bytegloss.readers import formats
from bytegloss.readers.base import Context, Reader
from bytegloss.readers.rows import Rows

_MOST_FINDINGS = 1000
OTHER = "other"


def state_of(file: Listed, report: Report) -> str:
    """A README among shards is no damaged shard. A shard that is all zeros is."""
    name = split_extensions(os.path.basename(file.name))[0]
    is_named = any(re.search(one.names, name, re.IGNORECASE) for one in formats().values() if not one.is_folder)
    return OTHER if report.is_unknown and not (file.is_expected or is_named) else report.state


def summary_of(states: Counter[str], items: int) -> str:
    words = {
        "sound": "sound",
        "warnings": "with warnings",
        "damaged": "damaged",
        "unreadable": "that could not be read",
    }
    parts = [f"{states[state]:,} {text}" for state, text in words.items() if states[state]]
    others = f"; {counted(states[OTHER], 'other file')} in no known format" * bool(states[OTHER])
    total = counted(states.total() - states[OTHER], "file") + f" with {counted(items, 'item')}" * bool(items)
    return f"{total}: {', '.join(parts) or 'none checked'}{others}"


class _Files(Rows, Children):
    columns = (
        *(Column("name", False), Column("format", False), Column("items"), Column("size")),
        *(Column("state", False, calm=("sound", "not checked", OTHER)), Column("problem", False)),
    )

    def __init__(self) -> None:
        self.files: list[Listed] = []
        self.reports: list[Report] = []
        self.states: list[str] = []

    def __len__(self) -> int:
        return len(self.files)

    @property
    def known(self) -> int:
        return len(self.files)

    def has(self, name: str | int) -> bool:
        return Rows.has(self, name) if isinstance(name, str) else name < len(self.files)

    def first_fault(self, item: int) -> Finding | None:
        findings = self.reports[item].findings if item < len(self.reports) and self.states[item] != OTHER else []
        return min((one for one in findings if one.severity != "note"), key=lambda one: one.severity, default=None)

    def value(self, item: int, column: str) -> int | str:
        file, report, fault = (
            self.files[item],
            self.reports[item] if item < len(self.reports) else None,
            self.first_fault(item),
        )
        values: dict[str, int | str] = {
            "name": file.name,
            "format": " > ".join([*report.wrappers, report.title]) if report and report.format else "",
            "items": -1 if report is None or report.summary["items"] is None else report.summary["items"],
            "size": file.size if file.size is not None else report.size if report and not report.failure else -1,
            "state": self.states[item] if report else "not checked",
            "problem": fault.message if fault else "",
        }
        return values[column]

    def cells(self, item: int) -> tuple[str, ...]:
        return tuple(
            "" if column.is_number and text == "-1" else text
            for column, text in zip(self.columns, super().cells(item), strict=False)
        )

    def get(self, index: int) -> Node:
        node = Node(f"[{index}]", f"files[{index}]", "value", "file", None)
        report = self.reports[index] if index < len(self.reports) else None
        about = [report.headline, *(finding.message for finding in report.findings[:5])] if report else []
        node.title, node.summary = self.files[index].name, str(self.value(index, "state"))
        node.doc = "\n\n".join([*filter(None, about), "Enter opens it."])
        return node


class ManyReader(Reader):
    title = "files"

    def __init__(self, context: Context, check_file: Callable[[str], Job[Report]]) -> None:
        super().__init__(context, None)
        self._check_file, self._rows, self.tensors = check_file, _Files(), {}
        self._rows.files = files_in(context.path)
        self._counts: Counter[str] = Counter()
        self._items = 0

    def parse(self) -> None:
        files, self.root = (
            Node("files", "files", "array", "file[]", None),
            Node("folder", "", "struct", "folder", self.whole),
        )
        files.children, files.is_minor, self.root.children = self._rows, True, ListedNodes([files])
        files.summary = counted(len(self._rows), "file")
        self.root.doc = files.doc = (
            "Each file is checked by itself. An .idx or a .lst is read with the file that it is for."
        )

    @property
    def download(self) -> int | None:
        sizes = [file.size for file in self._rows.files]
        return 0 if not self.source.remote else None if None in sizes else sum(filter(None, sizes))

    def check(self) -> Job[None]:
        rows = self._rows
        for number, file in enumerate(rows.files):
            job = self._check_file(file.path)
            try:
                while True:
                    next(job)
                    yield Progress("Checking files", number, len(rows))
            except StopIteration as end:
                rows.reports.append(report := end.value)
            finally:
                job.close()
            rows.states.append(state := state_of(file, report))
            self._counts[state] += 1
            self._items += report.summary["items"] or 0
            if (fault := rows.first_fault(number)) and len(self._faults) < _MOST_FINDINGS:
                self._faults.append(
                    Finding(fault.code, fault.severity, fault.message, f"files[{number}]", file=file.name)
                )
            yield Progress("Checking files", number, len(rows))

    def headline(self) -> str:
        files = self._rows.files
        if len(self._rows.reports) == len(files):
            return summary_of(self._counts, self._items)
        return counted(len(files), "file") + (
            f", {byte_size(size)}" if (size := sum(file.size or 0 for file in files)) else ""
        )

    @property
    def listed(self) -> Rows:
        return self._rows

    def table(self) -> Table:
        return Table(len(self._rows), "files[{}]", self._rows.columns, len(self._rows.reports), "file")

    def file_to_open(self, trail: Sequence[Node]) -> str | None:
        return self._rows.files[int(trail[2].name[1:-1])].path if len(trail) > 2 else None
