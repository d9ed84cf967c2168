"""TFRecord, the training data of TensorFlow."""

import re

from bytegloss.core.progress import finish
from bytegloss.readers.base import Context, Format, Match, Reader
from bytegloss.readers.tfrecord.framing import HEADER, length_in, next_record

_NAMES = r"\.tfrec(ords?)?(-\d+-of-\d+)?$"


def _detect(context: Context) -> Match:
    """There is no magic number, but a length with its checksum is as good as one."""
    source, is_named = context.source, re.search(r"\.tfrec", context.name, re.IGNORECASE)
    if length_in(source.read(0, HEADER)) is not None:
        return Match.CERTAIN
    found = finish(next_record(source, 1, 64 << 20 if is_named else 1 << 18))
    return Match.NO if found is None else Match.LIKELY if is_named else Match.DAMAGED


def _reader(context: Context) -> Reader:
    from bytegloss.readers.tfrecord.reader import TFRecordReader

    return TFRecordReader(context)


FORMAT = Format(
    id="tfrecord",
    title="TFRecord",
    description="Records of TensorFlow, with checksums",
    names=_NAMES,
    examples="*.tfrecord",
    detect=_detect,
    reader=_reader,
)
