"""GGUF, the model files of llama.cpp."""

from bytegloss.readers.base import Context, Format, Match, Reader


def _detect(context: Context) -> Match:
    return Match.CERTAIN if context.source.read(0, 4) == b"GGUF" else Match.NO


def _reader(context: Context) -> Reader:
    from bytegloss.readers.gguf.reader import GgufReader

    return GgufReader(context)


FORMAT = Format(
    id="gguf",
    title="GGUF",
    description="A model's metadata and tensors, often quantised",
    names=r"\.gguf$",
    examples="*.gguf",
    detect=_detect,
    reader=_reader,
)
