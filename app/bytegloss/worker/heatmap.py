"""The worker's answers to a heatmap."""

import contextlib
from collections.abc import Callable
from functools import partial

from bytegloss.core.layout import Layout
from bytegloss.core.matrix import Numbers
from bytegloss.core.progress import Job
from bytegloss.core.source import Source
from bytegloss.core.tensor import Tensor
from bytegloss.document import Document
from bytegloss.tools import weights
from bytegloss.tools.diff.tensors import Delta
from bytegloss.worker.heatmap_messages import Draw, Measure, Pinpoint, Rank, Sample


def answer(document: Document, question: object) -> Job[object]:
    with contextlib.ExitStack() as files:
        return (yield from _answer(partial(_tensor, files, document.reader.source), question))


def _tensor(files: contextlib.ExitStack, source: Source, layout: Layout) -> Tensor:
    if layout.subtracted_from is None:
        return Tensor(source, layout)
    recipe, other = layout.subtracted_from
    return Delta(source, layout, Tensor(files.enter_context(contextlib.closing(recipe.build())), other))


def _answer(tensor: Callable[[Layout], Tensor], question: object) -> Job[object]:
    match question:
        case Sample(layout):
            return Numbers.of(weights.sample(tensor(layout)))
        case Draw(matrix, area, True):
            return Numbers.of((yield from weights.sketch(tensor(matrix.layout), matrix, area)))
        case Draw(matrix, area):
            return Numbers.of((yield from weights.picture(tensor(matrix.layout), matrix, area)))
        case Pinpoint(matrix, area):
            return (yield from weights.strongest(tensor(matrix.layout), matrix, area))
        case Measure(layout):
            return (yield from weights.statistics(tensor(layout)))
        case Rank(matrix, count, known):
            return (yield from weights.units(tensor(matrix.layout), matrix, count, known))
    raise TypeError(f"{question!r} is no question")
