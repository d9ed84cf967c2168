"""ELF, which the binaries in a kernel cache often are. Its spec says all but the headline."""

from typing import Any

from bytegloss.core.words import counted
from bytegloss.kaitai.spec import bundled
from bytegloss.readers.base import Context, Format, Match, Reader

_TYPES = {"relocatable": "object file", "executable": "program", "shared": "shared object", "core": "core dump"}


class ElfReader(Reader):
    def __init__(self, context: Context) -> None:
        super().__init__(context, bundled("elf"))

    def _value(self, path: str) -> Any:
        return (self.root[path].label or self.root[path].value) if path in self.root else None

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
