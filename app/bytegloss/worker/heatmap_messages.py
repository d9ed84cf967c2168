"""The questions that a heatmap asks, and their answers."""

from typing import NamedTuple

from bytegloss.core.layout import Layout
from bytegloss.core.matrix import Area, Matrix, Numbers, Statistics, Units

ANSWERS = (Numbers, Statistics, Units)


class Sample(NamedTuple):
    """Answered with Numbers from all over the tensor."""

    layout: Layout


class Draw(NamedTuple):
    """Answered with Numbers, one for each dot."""

    matrix: Matrix
    area: Area
    is_sketch: bool


class Measure(NamedTuple):
    """Answered with Statistics."""

    layout: Layout


class Rank(NamedTuple):
    """Answered with Units."""

    matrix: Matrix
    units: int
    known: Statistics


class Pinpoint(NamedTuple):
    """Answered with the row and the column of the strongest value."""

    matrix: Matrix
    area: Area
