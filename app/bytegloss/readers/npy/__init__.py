"""NumPy's own format for one array."""

from bytegloss.readers.base import Context, Format, Match, Reader


def _detect(context: Context) -> Match:
    return Match.CERTAIN if context.source.read(0, 6) == b"\x93NUMPY" else Match.NO


def _reader(context: Context) -> Reader:
    from bytegloss.readers.npy.reader import NpyReader

    return NpyReader(context)


FORMAT = Format(
    id="npy",
    title="NumPy array",
    description="One array, as numpy.save writes it",
    names=r"\.npy$",
    examples="*.npy",
    detect=_detect,
    reader=_reader,
)
