"""An index that takes the word of an .idx file, so that a remote file can be browsed without a scan."""

import numpy

from bytegloss.core.elements import Array
from bytegloss.core.finding import Finding
from bytegloss.core.source import Source
from bytegloss.readers.recordio import framing
from bytegloss.readers.recordio.framing import FIRST, HEADER, LAST, MAGIC, MIDDLE, WHOLE
from bytegloss.readers.recordio.scan import SPLIT_SAMPLE, RecordIOIndex


class ListedIndex(RecordIOIndex):
    """Each record's own header is read when the record is first wanted. Until then its length is an upper bound."""

    def __init__(self, source: Source, offsets: Array) -> None:
        """They ascend, and a header fits after each."""
        super().__init__(source)
        self._room = numpy.diff(offsets, append=source.size)
        self._add(offsets, (self._room - HEADER).clip(0, 0xFFFFFFFF))
        self._is_settled = numpy.zeros(len(offsets), bool)
        self.position, self.is_finished = source.size, True

    def end_of(self, number: int) -> int:
        self.settle(number)
        return super().end_of(number)

    def stretch_of(self, number: int) -> tuple[int, int]:
        return int(self._offsets[number]), int(self._room[number])

    def settle(self, number: int) -> None:
        if self._is_settled[number]:
            return
        start = int(self._offsets[number])
        offset, parts, total = start, 0, 0
        while True:
            header = self.source.read(offset, HEADER)
            flag, length = framing.split_word(header)
            is_in_order = header[:4] == MAGIC and flag in ((MIDDLE, LAST) if parts else (WHOLE, FIRST))
            if not is_in_order or offset + HEADER + length > start + self._room[number]:
                message = f"The .idx puts record {number:,} at offset {start:,}, but no whole record is there."
                self.faults.add(
                    "keys that lead to no record", Finding("side-file", "error", message, None, start, HEADER)
                )
                parts, total, self.astray[int(number)] = 1, 0, message
                break
            offset, parts, total = framing.end_of_part(offset, length), parts + 1, total + length
            if flag in (WHOLE, LAST):
                break
        self._lengths[number], self._parts[number], self._is_settled[number] = total, min(parts, 0xFFFF), True
        self.split_count += parts > 1
        self.first_split += [number] * (parts > 1 and len(self.first_split) < SPLIT_SAMPLE)
