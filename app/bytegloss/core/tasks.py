"""What a lesson asks the learner to do, and how a typed answer compares with the right one."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from bytegloss.core.words import without_separators

TaskKind = Literal["select", "values", "problem", "explained", "answer"]


class Task(NamedTuple):
    kind: TaskKind
    wanted: tuple[str, ...]
    """Any one will do. For `values`, each is that of the field at the same position."""
    fields: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()


def number_in(text: str) -> Fraction | None:
    """Decimal with any commas between thousands, 0x, 0b, or a fraction."""
    text = without_separators(text).lower()
    if re.fullmatch(r"-?(0x[0-9a-f]{1,40}|0b[01]{1,128})", text):
        return Fraction(int(text, 0))
    # Digits after a leading zero are bytes or bits, and no decimal number.
    is_decimal = re.fullmatch(r"[-+]?((0|[1-9][0-9]{0,40})(\.[0-9]{1,40}| */ *[1-9][0-9]{0,40})?|\.[0-9]{1,40})", text)
    return Fraction(text.replace(" ", "")) if is_decimal else None


def is_same(given: str, wanted: str) -> bool:
    """Numbers by their values, and other text whatever its capitals, spaces and quotes."""
    numbers = number_in(given), number_in(wanted)
    if None not in numbers:
        return numbers[0] == numbers[1]
    plain = ("".join(text.strip("\"' ").casefold().split()) for text in (given, wanted))
    return len(set(plain)) == 1


def stretch_in(text: str) -> tuple[int, int] | None:
    """The offset and the size of `8` or of `8..11`. None for anything else, such as a field."""
    ends = [number_in(part) for part in text.split("..", 1)]
    whole = [int(end) for end in ends if end is not None and end.denominator == 1 and end >= 0]
    return (whole[0], whole[-1] + 1 - whole[0]) if len(whole) == len(ends) and whole[0] <= whole[-1] else None
