"""Writing a field, a tensor, a record or the intact items to a new file."""

import contextlib
import itertools
import math
import os
from collections.abc import Callable
from functools import partial
from typing import BinaryIO

from bytegloss.core.elements import Array
from bytegloss.core.errors import Error, LimitError
from bytegloss.core.matrix import Area, Matrix
from bytegloss.core.output import Export, check_target, writing, writing_folder, written_words
from bytegloss.core.pictures import MAX_SIDE, Frame, frames_for, levels_for, read_picture, to_screen
from bytegloss.core.progress import Job, Progress
from bytegloss.core.span import Span
from bytegloss.core.tensor import Tensor
from bytegloss.core.words import byte_size, counted, shape_text
from bytegloss.document import Document
from bytegloss.readers.base import Reader
from bytegloss.tools.array_table import ArrayTable
from bytegloss.tools.picture_folder import write_pictures

SHEET_PIXELS = 64_000_000
HEATMAP_PIXELS = 4096 * 4096
_LONGEST_SIDE = 1 << 16
_NUMPY_AXES = 64

Write = Callable[[BinaryIO], Job[str]]


def export(document: Document, order: Export) -> Job[str]:
    """Write the output, and say what is in it."""
    yield from document.load()
    yield from document.unpack()
    items = None if order.items is None else memoryview(order.items).cast("I")
    with contextlib.ExitStack() as outputs:

        def create(path: str) -> BinaryIO:
            return outputs.enter_context(writing(path, document.inputs, order.force))

        if order.what == "intact" and type(document.reader).write_intact is Reader.write_intact:
            raise Error(f"{document.path}: --intact does not apply to this format")
        if order.what == "intact":
            for path in document.reader.outputs(order.path):
                check_target(path, document.inputs, order.force)
            # Chosen records are written at once; a rescue has to know first which are damaged.
            yield from document.check() if items is None else ()
            contents = yield from document.reader.write_intact(order.path, create, items)
        elif order.what == "pictures":
            contents = yield from write_pictures(document, items, outputs.enter_context(writing_folder(order.path)))
        else:
            write = _writer(document, order)
            contents = yield from write(create(order.path))
    return written_words(contents, order.path, document.input.source.partial)


def _writer(document: Document, order: Export) -> Write:
    if order.what == "record":
        try:
            payload = document.records[int(order.name)].payload
        except IndexError as error:
            raise Error(f"{document.path}: {error}") from error
        return lambda file: write_bytes(payload, file)
    if order.what == "table":
        items = None if order.items is None else memoryview(order.items).cast("I")
        return partial(ArrayTable(document.reader, document.root[order.name]).write_csv, items)
    if order.what == "field":
        node = document.root[order.name]
        span, layout = node.span, node.tensor.layout if node.tensor is not None else None
        if layout is not None and layout.column_major and 0 < len(node.index) < len(layout.shape):
            raise Error(f"`{order.name}` is scattered through a column-major array, so it has no bytes of its own")
        if span is None:
            raise Error(f"`{order.name}` is computed, so it has no bytes to export")
        return lambda file: write_bytes(span, file)
    tensor = document.root[order.name].tensor if order.what == "tensor_field" else document.tensors.get(order.name)
    if tensor is None:
        raise Error(f"{document.path}: {_why_no_tensor(document, order.name)}")
    match os.path.splitext(order.path)[1].lower():
        case ".npy":
            return lambda file: _npy(tensor, file)
        case ".csv":
            return lambda file: _csv(tensor, file)
        case ".png" if (
            tensor.layout.view == "heatmap" or not tensor.layout.has_items or tensor.layout.element.count > 1
        ):
            return lambda file: _heatmap(tensor, file)
        case ".png":
            dataset, pictures = document.reader.dataset(), document.reader.pictures()
            drawn = pictures if pictures is not None and pictures.span == tensor.span else tensor
            return lambda file: _png(drawn, dataset is not None and dataset.transposed, file)
    raise Error(f"{order.path}: a tensor is written as .npy, .csv or .png; end the name with one of those")


def _why_no_tensor(document: Document, name: str) -> str:
    for entry in document.reader.catalogue.entries:
        if entry.name == name:
            return f"`{name}` is {entry.type}, whose values cannot be read; --field '{entry.path}' exports its bytes"
    known = ", ".join(itertools.islice(document.tensors, 20)) + ", …" * (len(document.tensors) > 20)
    return f"there is no tensor `{name}`; its tensors are: {known or 'none'}"


def write_bytes(span: Span, file: BinaryIO) -> Job[str]:
    for chunk in span.chunks():
        file.write(chunk)
        yield Progress("Writing", file.tell(), span.size)
    return byte_size(span.size)


def _contents(tensor: Tensor) -> str:
    unscaled = f" (as stored, not divided by {tensor.layout.divisor:,})" * (tensor.layout.divisor > 1)
    return f"{shape_text(tensor.shape) or 1} {tensor.layout.element.name} value{'s' * bool(tensor.shape)}{unscaled}"


def _npy(tensor: Tensor, file: BinaryIO) -> Job[str]:
    from numpy.lib import format as npy

    if len(tensor.shape) > _NUMPY_AXES:
        raise LimitError(f"numpy cannot hold an array with more than {_NUMPY_AXES} axes")
    npy.write_array_header_1_0(
        file, {"descr": tensor.dtype.str, "fortran_order": tensor.layout.column_major, "shape": tensor.shape}
    )
    for chunk in tensor.chunks():
        file.write(chunk.tobytes())
        yield Progress("Writing", file.tell(), tensor.layout.count * tensor.dtype.itemsize)
    return _contents(tensor)


def _csv(tensor: Tensor, file: BinaryIO) -> Job[str]:
    """One line for each item of the first axis."""
    from bytegloss.tools.weights import bands

    axes = tuple(range(len(tensor.shape)))
    matrix, done = Matrix(tensor.layout, axes[:1], axes[1:], (0,) * len(axes)), 0
    for _, left, band in bands(tensor, matrix, Area(0, matrix.height, 0, matrix.width), by_rows=True):
        width, values = matrix.width, band.astype(tensor.dtype if band.dtype.kind == "f" else band.dtype).reshape(-1)
        for start in range(0, len(values), 1 << 16):
            part = values[start : start + (1 << 16)]
            cells, first_end = (
                list(map(str, part.tolist() if part.dtype.kind in "iu" else part)),
                (-left - start - 1) % width,
            )
            ends = [","] * len(cells)
            ends[first_end::width] = ["\n"] * len(range(first_end, len(cells), width))
            file.write("".join(map(str.__add__, cells, ends)).encode())
            done += len(cells)
            yield Progress("Writing", done, tensor.layout.count)
    return _contents(tensor)


def _encode(pixels: Array) -> bytes:
    try:
        from bytegloss.core.images import png_bytes, to_image
    except ImportError as error:
        raise Error(f"writing a picture needs Qt's system libraries ({error})") from error
    return png_bytes(to_image(pixels))


def _heatmap(tensor: Tensor, file: BinaryIO) -> Job[str]:
    """The first axis down and the rest across, one pixel an element as far as that goes."""
    from bytegloss.core.heat import limits_for, palette, pooled_limits, shades_of
    from bytegloss.tools.weights import picture, sample

    if not tensor.layout.count:
        raise Error(f"a tensor of {_contents(tensor)} cannot be drawn")
    matrix = Matrix.plain(tensor.layout)
    area, limits = Area.whole(matrix, HEATMAP_PIXELS, _LONGEST_SIDE), limits_for(sample(tensor))
    dots = yield from picture(tensor, matrix, area)
    limits = pooled_limits(limits, dots) if area.is_coarse else limits
    file.write(_encode(palette()[shades_of(dots, limits)]))
    pooled = "" if area.is_exact else f", each pixel the strongest of {shape_text((area.tall, area.wide))} values"
    return f"a heatmap of {_contents(tensor)}, coloured from {limits.low:.4g} to {limits.high:.4g}{pooled},"


def _png(tensor: Tensor, transposed: bool, file: BinaryIO) -> Job[str]:
    """The items side by side, one pixel an element."""
    import numpy

    frames = frames_for(tensor.shape[1:]) if len(tensor.shape) > 1 else [Frame(1, 1)]
    if not frames or not tensor.shape[0]:
        raise Error(f"a tensor of {_contents(tensor)} cannot be drawn")
    frame, read = frames[0], tensor.source.read
    height, width = (frame.width, frame.height) if transposed else (frame.height, frame.width)
    count = min(len(tensor), max(1, SHEET_PIXELS // max(256, height * width)))
    columns = 1 if height == 1 else min(count, math.ceil(math.sqrt(count * height / width)))
    sheet = numpy.zeros((-(-count // columns) * height, columns * width, 3), numpy.uint8)
    levels = levels_for(read, tensor.layout)
    for item in range(count):
        values = read_picture(read, tensor.layout, frame, item, MAX_SIDE)
        assert values is not None
        top, left = item // columns * height, item % columns * width
        sheet[top : top + height, left : left + width] = to_screen(
            values.swapaxes(0, 1) if transposed else values, levels
        )
        if item % 256 == 0:
            yield Progress("Drawing", item, count)
    is_grey = frame.channels == 1 and numpy.array_equal(sheet[..., 0], sheet[..., 1])
    file.write(_encode(sheet[..., :1] if is_grey else sheet))
    return ("" if count == len(tensor) else f"the first {count:,} of ") + counted(len(tensor), "picture")
