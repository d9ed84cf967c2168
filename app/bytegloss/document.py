"""An open file: its bytes, the format that was detected, and the reader that explains them."""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Mapping
from types import TracebackType

from bytegloss.core.compression import split_extensions
from bytegloss.core.errors import Error
from bytegloss.core.finding import Finding
from bytegloss.core.node import Node
from bytegloss.core.options import Options
from bytegloss.core.progress import Job, Shared, finish
from bytegloss.core.records import Records
from bytegloss.core.source import FolderSource
from bytegloss.core.tensor import Tensor
from bytegloss.core.unpacking import Input
from bytegloss.core.walk import trail_at
from bytegloss.kaitai import spec
from bytegloss.readers import formats
from bytegloss.readers.base import Context, Match, Reader
from bytegloss.readers.unknown import Unknown, placeholder


class NoRecords(Error, AttributeError):
    """So that `hasattr(document, "records")` tells whether there are any."""


class Document:
    """`bytegloss.open` makes one. The manual lists the members that are public; the rest may change."""

    path: str
    format: str | None
    reader: Reader

    def __init__(self, opened: Input, options: Options, is_side: bool = False) -> None:
        """`opened` must have begun, so that the start of the innermost bytes is there."""
        self.path = opened.path
        self.input = opened
        self.parses = 0
        self._sides: list[Document] = []
        self._context = Context(opened.source, opened.path, options, None if is_side else self._open_side)
        self._choose_reader()

    @property
    def wrappers(self) -> list[str]:
        return list(self.input.wrappers)

    @property
    def root(self) -> Node:
        return self.reader.root

    @property
    def tensors(self) -> Mapping[str, Tensor]:
        return self.reader.tensors

    @property
    def records(self) -> Records:
        if self.reader.records is None:
            raise NoRecords(f"{self.path} has no records")
        return self.reader.records

    def field_at(self, offset: int) -> Node | None:
        """The deepest field, or the gap, that holds a byte. None outside the file."""
        trail = finish(trail_at(self.root, offset))
        return trail[-1] if trail else None

    def findings(self) -> list[Finding]:
        """The result of the whole check."""
        return finish(self.check())

    def close(self) -> None:
        self.close_sides()
        self.input.close()

    def __enter__(self) -> Document:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Document({self.path!r}, format={self.format!r})"

    @property
    def is_folder(self) -> bool:
        return isinstance(self.input.source, FolderSource)

    @property
    def revision(self) -> int:
        """Goes up whenever the tree has been made anew."""
        return self.parses + self.reader.remade

    @property
    def inputs(self) -> list[str]:
        return [self.path, *self.reader.side_paths]

    def close_sides(self) -> None:
        for side in self._sides:
            side.close()

    def unpack(self) -> Job[None]:
        """Decompress the rest, and keep the tree up with it."""
        try:
            for progress in self.input.unpack():
                if self.input.source.size >= self._parsed_size * 1.25:
                    self._parse()
                self.reader.keep_up()
                yield progress
        finally:
            if self._parsed_partial and self.input.finished:
                self._parse() if self.format else self._choose_reader()

    def load(self) -> Job[None]:
        yield from self._loading.join()

    def check(self) -> Job[list[Finding]]:
        yield from self.load()
        yield from self.unpack()
        yield from self._checking.join()
        return self.known_findings()

    @property
    def is_checked(self) -> bool:
        return self._checking.is_done

    def known_findings(self) -> list[Finding]:
        source = self.input.source
        found = [f for f in self.reader.findings() if not (source.partial and f.code == "truncated")]
        if not source.size and not self.is_folder and not source.partial and not self.input.findings:
            what = "The file is empty" + " once it is decompressed" * bool(self.wrappers)
            found = [Finding("empty", "error", f"{what}. If it was downloaded or copied, that failed.")]
        elif self._context.options.format and (stand_in := placeholder(source)):
            found = [stand_in]
        if self.is_folder:
            return found
        # Causes come before what follows from them in side files.
        return sorted(found + self.input.findings, key=lambda f: f.code == "side-file") + self._name_notes()

    def remarks(self) -> list[str]:
        gzip = [f"The file is compressed with gzip. {self._loader_hint()}"] if self.wrappers[:1] == ["gzip"] else []
        offsets = ["Offsets count in the decompressed bytes."] if self.wrappers else []
        return self.reader.remarks() + gzip + offsets

    def _loader_hint(self) -> str:
        magic = int.from_bytes(self.input.head, "big")
        return f'A loader that does not decompress it first reports "magic {magic}".'

    def _choose_reader(self) -> None:
        context, known = self._context, formats()
        options = context.options
        self._refuse_wrong_kind()
        if options.spec is not None:
            folders = filter(None, os.environ.get("BYTEGLOSS_SPECS", "").split(os.pathsep))
            loaded = spec.from_file(options.spec, [*options.spec_dirs, *folders])
            self.format, self.reader = loaded.id, Reader(context, loaded)
        else:
            if options.format is not None and options.format not in known:
                raise Error(f"there is no format `{options.format}`; there are: {', '.join(known)}")
            self.format = options.format or self._detect()
            self.reader = known[self.format].reader(context) if self.format else Unknown(context)
        self._loading, self._checking = Shared(self.reader.load()), Shared(self.reader.check())
        self._parse()

    def _refuse_wrong_kind(self) -> None:
        known, options = formats(), self._context.options
        is_folder, folder_formats = self.is_folder, [name for name, one in known.items() if one.is_folder]
        if is_folder and (options.spec or (options.format or self._detect()) not in folder_formats):
            kinds = " or ".join(f"an {known[name].title}" for name in folder_formats)
            what = "name a file in it" if options.spec or options.format else f"it is not {kinds}, so name a file in it"
            raise IsADirectoryError(errno.EISDIR, f"is a folder; {what}", self.path)
        if not is_folder and options.format in folder_formats:
            raise Error(f"{self.path}: is a file, but the format `{options.format}` is that of a folder")

    def _detect(self) -> str | None:
        if not self.input.source.size and not self.is_folder:
            return None
        best, best_match = None, Match.NO
        for name, known in formats().items():
            if (
                best_match < Match.CERTAIN
                and known.is_folder == self.is_folder
                and (match := known.detect(self._context)) > best_match
            ):
                best, best_match = name, match
        return best

    def _parse(self) -> None:
        self._parsed_size, self._parsed_partial = self.input.source.size, self.input.source.partial
        self.reader.parse()
        self.parses += 1

    def _open_side(self, path: str) -> Job[Document]:
        side = yield from begin_document(self.input.beside(path), Options(), is_side=True)
        self._sides.append(side)
        return side

    def _name_notes(self) -> list[Finding]:
        if self._context.is_inner or self.is_folder:
            return []
        stem, named = split_extensions(os.path.basename(self.path))
        notes = []
        if named != self.wrappers and (self.wrappers or self.format):
            says = " and ".join(named) or "nothing of compression"
            actual = f"compressed with {' and then '.join(reversed(self.wrappers))}" if self.wrappers else None
            hint = self._loader_hint() if actual else 'A loader that decompresses it reports "Not a gzipped file".'
            notes.append(f"The name says {says}, but the file is {actual or 'not compressed'}. {hint}")
        suggested = [known for known in formats().values() if re.search(known.names, stem, re.IGNORECASE)]
        if self.format in formats() and suggested and all(known.id != self.format for known in suggested):
            notes.append(f"The name suggests {suggested[0].title}, but the content is {self.reader.title}.")
        return [Finding("misnamed", "note", note) for note in notes]


def begin_document(opened: Input, options: Options, is_side: bool = False) -> Job[Document]:
    """A document as soon as its format can be told. If that fails, the input is closed."""
    try:
        yield from opened.begin()
        return Document(opened, options, is_side)
    except BaseException:
        opened.close()
        raise


def open_document(path: str, options: Options) -> Job[Document]:
    """A document with all its bytes decompressed."""
    document = yield from begin_document(Input(path), options)
    try:
        yield from document.unpack()
        yield from document.load()
    except BaseException:
        document.close()
        raise
    return document
