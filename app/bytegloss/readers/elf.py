"""ELF, which the binaries in a kernel cache often are. Its spec says all but the headline."""

import re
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
        for kind in ("segment", "section"):
            if self._value(f"header.ofs_{kind}s") and self._value(f"header.has_wide_{kind}s") is False:
                node = self.root[f"header.len_{kind}"]
                message = f"`{node.path}` is {node.value}, too few bytes for a {kind}, so that table cannot be read."
                offset = node.span.offset if node.span else None
                self._faults.insert(0, Finding("bad-value", "error", message, node.path, offset, 2))

    def summary(self) -> dict[str, Any]:
        names = {"bits": "bits", "byte_order": "byte_order", "type": "header.type", "machine": "header.machine"}
        return {"items": None, **{name: self._value(path) for name, path in names.items()}}

    def headline(self) -> str:
        _, bits, order, kind, machine = self.summary().values()
        if (sections := self._value("header.num_sections")) is None:
            return "a header that cannot be read"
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
