"""A copy of a dataset without the dropped pictures, and with the new labels."""

import contextlib
import os
from collections.abc import Mapping
from typing import BinaryIO

import numpy

from bytegloss.core.content import Label
from bytegloss.core.errors import Error
from bytegloss.core.output import writing, written_words
from bytegloss.core.progress import Job
from bytegloss.core.words import counted
from bytegloss.document import Document
from bytegloss.tools.audit.pictures import Pictures


def write_cleaned(document: Document, path: str, force: bool, marks: Mapping[int, Label | None]) -> Job[str]:
    """`marks` has the new label of a picture, or None to drop it. `force` is for `path`, not for files beside it."""
    yield from (pictures := Pictures(document)).open()
    yield from document.check()
    if (beyond := max(marks, default=-1)) >= pictures.count:
        raise Error(f"Picture {beyond:,} is marked, but there are only {pictures.count:,}. The file has changed.")
    if pictures.labels is None and any(label is not None for label in marks.values()):
        raise Error("Some pictures are marked with a new label, but the dataset has no classes to change.")
    labels = {item: label for item, label in marks.items() if label is not None}
    kept = numpy.delete(numpy.arange(pictures.count), [item for item in marks if item not in labels])
    names: list[str] = []
    with contextlib.ExitStack() as outputs:

        def create(target: str) -> BinaryIO:
            names.append(os.path.basename(target))
            return outputs.enter_context(writing(target, document.inputs, force and os.path.exists(path)))

        contents = yield from document.reader.write_cleaned(path, create, kept, labels)
    done = f"{len(marks) - len(labels):,} dropped, {counted(len(labels), 'label')} changed"
    target = os.path.join(os.path.dirname(path), " and ".join(names))
    return written_words(f"{contents} ({done})", target, document.input.source.partial)
