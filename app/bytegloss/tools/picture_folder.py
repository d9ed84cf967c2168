"""The pictures in some records, as files in a folder with a CSV of their labels."""

import csv
import os
from collections.abc import Sequence

from bytegloss.core.content import label_text
from bytegloss.core.errors import Error
from bytegloss.core.progress import Job, Progress
from bytegloss.core.words import counted, csv_text
from bytegloss.document import Document
from bytegloss.readers.pictures import kind_of


def write_pictures(document: Document, items: Sequence[int] | None, folder: str) -> Job[str]:
    """Files are named by record number, so nothing in the data decides where they go."""
    yield from document.reader.name_items()
    records, written, damaged = document.records, 0, 0
    numbers = range(len(records)) if items is None else items
    with open(os.path.join(folder, "labels.csv"), "x", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["file", "record", "key", "labels", "name"])
        for done, number in enumerate(numbers):
            record = records[number]
            if document.reader.is_damaged(number):
                damaged += 1
            elif (picture := record.picture) is not None:
                name = f"{number:08d}.{'png' if kind_of(picture.read(4)) == 'png' else 'jpg'}"
                with open(os.path.join(folder, name), "xb") as output:
                    output.writelines(picture.chunks())
                label = record.label
                labels = " ".join(
                    map(label_text, label if isinstance(label, list) else [] if label is None else [label])
                )
                key = csv_text(record.key) if isinstance(record.key, str) else record.key
                table.writerow([name, number, key, labels, csv_text(document.reader.name(number))])
                written += 1
            yield Progress("Writing pictures", done, len(numbers))
    if not written:
        raise Error("None of these records holds a sound PNG or a JPEG.")
    return f"{counted(written, 'picture')}{f' (leaving out {damaged:,} damaged)' * bool(damaged)} and labels.csv"
