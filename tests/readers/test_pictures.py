import struct
import zlib

import numpy
import pytest

import bytegloss
from bytegloss.core.source import MemorySource
from bytegloss.core.span import Span
from bytegloss.readers.pictures import exact_pixels
from support import DATA, problems, written

JPEG = (DATA / "alone/colour.jpg").read_bytes()


def test_libpng_gives_its_reason_to_the_finding_and_prints_nothing(tmp_path, capfd):
    chunks = [b"IHDR" + struct.pack(">IIB4x", 2, 2, 8), b"IDAT" + zlib.compress(b"\7" * 6), b"IEND"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    (fault,) = problems(written(tmp_path / "a.png", b"\x89PNG\r\n\x1a\n" + b"".join(framed)))
    assert (fault.code, "filter" in fault.message, capfd.readouterr().err) == ("bad-payload", True, "")


@pytest.mark.parametrize("marker", [b"\xc3", b"\xc9", b"\xca"])
def test_every_usual_kind_of_frame_gives_the_size(marker, tmp_path):
    path = written(tmp_path / "a.jpg", JPEG.replace(b"\xff\xc0", b"\xff" + marker, 1))
    with bytegloss.open(path) as other, bytegloss.open(DATA / "alone/colour.jpg") as baseline:
        assert other.reader.summary()["shape"] == baseline.reader.summary()["shape"]


def test_what_follows_a_jpeg_does_not_make_it_cut():
    plain, followed, cut = (
        exact_pixels(Span.of(MemorySource(data), 0, len(data))) for data in (JPEG, JPEG + b"clip\xff\xda", JPEG[:-2])
    )
    assert (numpy.array_equal(plain, followed), plain.ndim, cut) == (True, 3, None)
