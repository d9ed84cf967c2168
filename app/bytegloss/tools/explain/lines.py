"""What the handouts share: a step's bytes as lines, and saying nothing twice."""

from bytegloss.core.steps import Step

_MOST_ROWS = 12


def byte_lines(step: Step, per_line: int, most: int) -> list[str]:
    """The last says how many bytes are left out. A tensor's short rows get a line each."""
    head, size = step.piece.head, step.piece.size
    per_line, most = (step.row_length, _MOST_ROWS) if step.row_length else (per_line, most)
    shown = head if len(head) <= per_line * (most + 1) and len(head) == size else head[: per_line * most]
    shown = shown if len(shown) == size or len(shown) < per_line else shown[: len(shown) // per_line * per_line]
    lines = [shown[at : at + per_line].hex(" ") for at in range(0, len(shown), per_line)]
    if size is None:
        return lines + ["… and more"] * bool(head)
    return lines + [f"… and {size - len(shown):,} more"] * (size > len(shown))


class Told:
    """The items of an array share their docs, and only the first needs them."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._stream = ""

    def about(self, step: Step) -> tuple[list[str], list[str], list[str]]:
        """Its doc, its workings, and the reasons that the layout does not already show."""
        doc = [text for text in step.doc if text not in self._said]
        telling = (r.text for r in step.reasons if r.causes or r.about in ("count", "presence") or "padding" in r.text)
        reasons = [text for text in telling if text not in self._said]
        reasons += [f"Offsets count in {step.stream or 'the file again'}."] * (step.stream != self._stream)
        self._said.update(doc, reasons[: len(reasons) - (step.stream != self._stream)])
        self._stream = step.stream
        # Most sums for one byte, for a constant or for a checksum say no more than the value does.
        is_dull = step.piece.role in ("magic", "checksum") or (step.piece.size == 1 and step.type[:1] == "u")
        return doc, [text for text in step.workings if " = " in text and not (is_dull and text[2:3] in ": ")], reasons
