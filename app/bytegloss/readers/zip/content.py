"""Decompressing one member, and holding it to its size and its checksum."""

import bz2
import lzma
import zlib
from collections.abc import Iterator

from bytegloss.core.compression import XZ_MEMORY, Codec, Inflater, ZlibDecoder
from bytegloss.core.finding import Finding
from bytegloss.core.source import JoinedSource
from bytegloss.core.span import Span
from bytegloss.core.words import counted
from bytegloss.readers.zip.scan import Member

METHODS = {0: "stored", 8: "deflate", 9: "deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz", 99: "AES"}
_NEVER = rb"(?!)"
_CODECS = {
    8: Codec("deflate", _NEVER, (), lambda: ZlibDecoder(-zlib.MAX_WBITS)),
    12: Codec("bzip2", _NEVER, (), bz2.BZ2Decompressor),
    95: Codec("xz", _NEVER, (), lambda: lzma.LZMADecompressor(lzma.FORMAT_XZ, XZ_MEMORY)),
}


def why_closed(member: Member) -> str:
    """Nothing, if its content can be had."""
    if member.is_encrypted:
        return "is encrypted"
    method = METHODS.get(member.method, f"method {member.method}")
    return "" if member.method == 0 or member.method in _CODECS else f"is compressed with {method}"


class Content:
    """Iterates over the bytes, never more than `limit`. Afterwards `fault` says what was wrong with them."""

    def __init__(self, member: Member, body: Span, limit: int) -> None:
        self._member, self._body, self._limit = member, body, limit
        self.size = 0
        self.fault: tuple[str, str] | None = None
        """A code, and the rest of a sentence about the member."""

    def __iter__(self) -> Iterator[bytes]:
        member, body, crc, found = self._member, self._body, 0, list[Finding]()
        chunks, is_cut = body.chunks(), body.size < member.packed
        if member.method:
            inflater = Inflater(JoinedSource(body.source, [(body.offset, body.size)]), _CODECS[member.method])
            chunks, found = iter(inflater), inflater.findings
        for chunk in chunks if body.size else ():
            self.size, crc = self.size + len(chunk), zlib.crc32(chunk, crc)
            if self.size > self._limit:
                self.fault = "limit", "expands beyond the limit for this archive, as a decompression bomb would"
                return
            if self.size > member.size and not is_cut:
                self.fault = "bad-value", f"holds more than the {counted(member.size, 'byte')} that it claims"
                return
            yield chunk
        if is_cut:
            self.fault = "truncated", f"is cut off after {counted(self.size, 'byte')} of its content"
        elif any(finding.severity == "error" for finding in found) and (self.size, crc) != (member.size, member.crc):
            self.fault = "bad-payload", f"stops decompressing after {self.size:,} of its {counted(member.size, 'byte')}"
        elif self.size != member.size:
            self.fault = "bad-value", f"claims {counted(member.size, 'byte')}, but holds {self.size:,}"
        elif crc != member.crc:
            self.fault = "bad-checksum", f"has the CRC-32 {crc:08x}, but should have {member.crc:08x}"
