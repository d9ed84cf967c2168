"""A copy of a dataset without the dropped pictures, and with the new labels."""

import contextlib
import os
from collections.abc import Collection, Mapping
from typing import BinaryIO

import numpy

from bytegloss.core.content import Label
from bytegloss.core.errors import Error
from bytegloss.core.output import check_target, writing, written_words
from bytegloss.core.progress import Job
from bytegloss.core.words import counted
from bytegloss.document import Document
from bytegloss.tools.audit.pictures import Pictures


def write_cleaned(
    document: Document, path: str, marks: Mapping[int, Label | None], replaced: Collection[str], inputs: Collection[str]
) -> Job[tuple[str, tuple[str, ...]]]:
    """Says what was written, and gives the paths. `marks` has the new label of a picture, or None to drop it.

    Only files in `replaced` may be, and never `inputs`.
    """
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
            names.append(target)
            check_target(target, [*document.inputs, *inputs], True)
            if os.path.lexists(target) and target not in replaced:
                raise Error(f"The copy needs {target} too, and that exists. Choose another name.")
            return outputs.enter_context(writing(target, document.inputs, target in replaced))

        contents = yield from document.reader.write_cleaned(path, create, kept, labels)
    done = f"{len(marks) - len(labels):,} dropped, {counted(len(labels), 'label')} changed"
    target = " and ".join([names[0], *(name for name in map(os.path.basename, names[1:]) if name not in contents)])
    return written_words(f"{contents} ({done})", target, document.input.source.partial), tuple(names)
