"""ELF, which the binaries in a kernel cache often are."""

import re
from collections.abc import Iterator
from typing import Any

from bytegloss.core.finding import Finding
from bytegloss.core.progress import Job
from bytegloss.core.words import counted
from bytegloss.kaitai.spec import bundled
from bytegloss.readers.base import Context, Format, Match, Reader

_TYPES = {"relocatable": "object file", "executable": "program", "shared": "library or program", "core": "core dump"}


class ElfReader(Reader):
    def __init__(self, context: Context) -> None:
        super().__init__(context, bundled("elf"))

    def _value(self, path: str) -> Any:
        return (self.root[path].label or self.root[path].value) if path in self.root else None

    def check(self) -> Job[None]:
        yield from super().check()
        # One wrong link makes every name that it leads to fail.
        tables: dict[str, Finding] = {}
        for fault in self._faults:
            tables.setdefault(re.sub(r"\[\d+\]\.name$", "", fault.field or fault.message), fault)
        self._faults = list(tables.values())
        self._faults[:0] = self._dead_ends()

    def _dead_ends(self) -> Iterator[Finding]:
        """The fields for whose sake the spec leaves something unread."""
        for kind in ("segment", "section"):
            if self._value(f"header.ofs_{kind}s") and self._value(f"header.has_wide_{kind}s") is False:
                yield self._blame(f"header.len_{kind}", f"too few bytes for a {kind}, so that table cannot be read")
        if "header.sections" not in self.root:
            return
        sections, index = self.root["header.sections"], self._value("header.names_index")
        if index and self._value("header.has_names") is False:
            path = "header.first_section.link" if index == 0xFFFF else "header.names_index"
            yield self._blame(path, "which is past the last section, so the names of the sections cannot be found")
        for section in sections:
            if "body.has_names" in section and section["body.has_names"].value is False:
                why = "which is no section of strings, so the names of these symbols cannot be found"
                yield self._blame(section["link"].path, why)

    def _blame(self, path: str, why: str) -> Finding:
        node = self.root[path]
        assert node.span is not None
        return Finding(
            "bad-value", "error", f"`{path}` is {node.value:,}, {why}.", path, node.span.offset, node.span.size
        )

    def summary(self) -> dict[str, Any]:
        names = {"bits": "bits", "byte_order": "byte_order", "type": "header.type", "machine": "header.machine"}
        return {"items": None, **{name: self._value(path) for name, path in names.items()}}

    def headline(self) -> str:
        _, bits, order, kind, machine = self.summary().values()
        if (sections := self._value("header.num_sections")) is None:
            return "a header that cannot be read"
        sections = sections or self._value("header.first_section.len_body")
        machine = machine if isinstance(machine, str) else f"machine {machine}"
        parts = [f"{bits[3:]}-bit {order}-endian {_TYPES.get(kind, 'file')} for {machine}"]
        return ", ".join(parts + [counted(sections, "section")] * bool(sections))


FORMAT = Format(
    id="elf",
    title="ELF",
    description="Programs, libraries and GPU code objects",
    names=r"\.(elf|so|hsaco)$",
    examples="*.so, *.o, *.hsaco",
    detect=lambda context: Match.CERTAIN if context.source.read(0, 4) == b"\x7fELF" else Match.NO,
    reader=ElfReader,
)
