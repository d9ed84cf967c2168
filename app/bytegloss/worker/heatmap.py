"""The worker's answers to a heatmap."""

from bytegloss.core.matrix import Numbers
from bytegloss.core.progress import Job
from bytegloss.core.tensor import Tensor
from bytegloss.document import Document
from bytegloss.tools import weights
from bytegloss.worker.heatmap_messages import Draw, Measure, Pinpoint, Rank, Sample


def answer(document: Document, question: object) -> Job[object]:
    source = document.reader.source
    match question:
        case Sample(layout):
            return Numbers.of(weights.sample(Tensor(source, layout)))
        case Draw(matrix, area, True):
            return Numbers.of(weights.sketch(Tensor(source, matrix.layout), matrix, area))
        case Draw(matrix, area):
            return Numbers.of((yield from weights.picture(Tensor(source, matrix.layout), matrix, area)))
        case Pinpoint(matrix, area):
            return (yield from weights.strongest(Tensor(source, matrix.layout), matrix, area))
        case Measure(layout):
            return (yield from weights.statistics(Tensor(source, layout)))
        case Rank(matrix, count, known):
            return (yield from weights.units(Tensor(source, matrix.layout), matrix, count, known))
    raise TypeError(f"{question!r} is no question")
