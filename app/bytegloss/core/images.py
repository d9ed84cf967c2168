"""Pictures through Qt. QtGui needs system libraries that servers often lack, so import this late."""

import contextlib
import functools
import os
import re
import threading
from collections.abc import Iterator
from typing import NamedTuple

import numpy
from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt, qInstallMessageHandler
from PySide6.QtGui import QImage, QImageReader

from bytegloss.core.elements import Array
from bytegloss.core.errors import Error

_FORMATS = {1: QImage.Format.Format_Grayscale8, 3: QImage.Format.Format_RGB888}
_LIBPNG_ERROR = re.compile(rb"libpng error: (.*)\n")
_STDERR = threading.Lock()


def to_image(pixels: Array) -> QImage:
    """From bytes in rows x columns x 1 or 3 channels."""
    height, width, channels = pixels.shape
    # PySide keeps the bytes alive for as long as the image.
    return QImage(pixels.tobytes(), width, height, width * channels, _FORMATS[channels])


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if not image.save(buffer, "PNG"):  # type: ignore[call-overload]
        raise Error("the picture could not be encoded")
    return bytes(buffer.data().data())


class Decoded(NamedTuple):
    image: QImage
    """Null if the picture does not decode."""
    height: int
    width: int
    complaint: str
    """What the decoder said was wrong, even if it went on."""


def decode(data: bytes, kind: str, max_side: int) -> Decoded:
    """A PNG or a JPEG, scaled down to fit. It takes over Qt's messages meanwhile, so use it from one thread."""
    buffer, complaints = QBuffer(), list[str]()
    buffer.setData(data)
    reader = QImageReader(buffer, kind.encode())
    earlier = qInstallMessageHandler(lambda _kind, _context, text: complaints.append(text))
    try:
        with _libpng_errors(complaints) if kind == "png" else contextlib.nullcontext():
            size = reader.size()
            if max(size.width(), size.height()) > max_side:
                fitted = size.scaled(max_side, max_side, Qt.AspectRatioMode.KeepAspectRatio)
                reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
            image = reader.read()
    finally:
        qInstallMessageHandler(earlier)
    serious = [text for text in complaints if image.isNull() or _harms_pixels(text, data)]
    complaint = next(iter(serious), reader.errorString() if image.isNull() else "")
    return Decoded(image, size.height(), size.width(), complaint.strip())


@functools.cache
def _pipe_of(process: int) -> tuple[int, int]:
    """Kept, since making one is slow beside a small picture. A forked process must not share it."""
    ends = os.pipe()
    # Another thread may fill it meanwhile, and nobody may wait for room.
    for end in ends:
        os.set_blocking(end, False)
    return ends


@contextlib.contextmanager
def _libpng_errors(complaints: list[str]) -> Iterator[None]:
    """Qt passes on libpng's warnings, but lets it print why it gave up. That line goes first among `complaints`."""
    with _STDERR:
        try:
            (reading, writing), real = _pipe_of(os.getpid()), os.dup(2)
        except (OSError, AttributeError):  # There is no stderr, or this is Windows with Python 3.11.
            yield
            return
        os.dup2(writing, 2)
        try:
            yield
        finally:
            os.dup2(real, 2)
            os.close(real)
            printed = b""
            with contextlib.suppress(OSError):
                printed = os.read(reading, 1 << 16)
            complaints[:0] = [line.decode(errors="replace") for line in _LIBPNG_ERROR.findall(printed)]
            if others := _LIBPNG_ERROR.sub(b"", printed):
                os.write(2, others)


def _harms_pixels(complaint: str, data: bytes) -> bool:
    """libpng warns only of such things as colour profiles.

    Spare bytes in a JPEG are a habit of some cameras, but they are also all that shows of a zeroed stretch.
    """
    if "extraneous" in complaint:
        return bytes(64) in data[data.rfind(b"\xff\xda") :].partition(b"\xff\xd9")[0].rstrip(b"\0")
    return "JPEG" in complaint


def to_array(image: QImage) -> Array:
    channels = 1 if image.format() in (_FORMATS[1], QImage.Format.Format_Grayscale16) else 3
    image = image.convertToFormat(_FORMATS[channels])
    rows = numpy.frombuffer(image.constBits(), numpy.uint8).reshape(image.height(), -1)
    return rows[:, : image.width() * channels].reshape(image.height(), -1, channels).copy()


def to_exact_array(image: QImage) -> Array:
    """With 16 bits if the picture has them, and a fourth channel unless it is opaque all over."""
    kinds = QImage.Format
    is_deep = image.depth() == 64 or image.format() == kinds.Format_Grayscale16
    if not is_deep and not image.hasAlphaChannel():
        return to_array(image)
    image = image.convertToFormat(kinds.Format_RGBA64 if is_deep else kinds.Format_RGBA8888)
    values = numpy.frombuffer(image.constBits(), "u2" if is_deep else "u1").reshape(image.height(), image.width(), 4)
    return values[..., : 3 if values[..., 3].min() == numpy.iinfo(values.dtype).max else 4].copy()
