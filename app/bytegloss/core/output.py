"""Writing a file so that a failure leaves nothing behind and no input is ever replaced."""

import contextlib
import os
import sys
from collections.abc import Iterable, Iterator
from typing import BinaryIO, Literal, NamedTuple

from bytegloss.core.errors import Error, reason

ExportKind = Literal["field", "tensor", "tensor_field", "record", "intact", "pictures", "table"]
_DESCRIPTORS = "/proc/self/fd"


class Export(NamedTuple):
    """What to write of a document, and where."""

    what: ExportKind
    name: str
    path: str
    force: bool = False
    items: bytes | None = None
    """The records to write, as native 32-bit integers. None for all."""


def check_target(path: str, inputs: Iterable[str], force: bool) -> None:
    """Raise if `path` may not be written."""
    if not os.path.basename(path):
        raise Error(f"`{path}` is not the name of a file.")
    for folder in filter(os.path.isdir, inputs := list(inputs)):
        if os.path.realpath(path).startswith(os.path.join(os.path.realpath(folder), "")):
            raise Error(f"{path} lies in {folder}, and bytegloss never changes an input. Choose another place.")
    if not os.path.lexists(path):
        return
    if os.path.exists(path):
        if any(os.path.exists(other) and os.path.samefile(path, other) for other in inputs):
            raise Error(f"{path} is an input, and bytegloss never changes one. Choose another name.")
        if not os.path.isfile(path):
            raise Error(f"{path} is not a regular file. Choose another name.")
    if not force:
        raise Error(f"{path} exists. Choose another name, or replace it (--force).")


@contextlib.contextmanager
def writing(path: str, inputs: Iterable[str] = (), force: bool = False) -> Iterator[BinaryIO]:
    """A file with no name, or else a temporary one, which becomes `path` if the block ends well."""
    inputs = list(inputs)
    check_target(path, inputs, force)
    # Following a link keeps the link, and keeps the rename away from names such as /dev/stdout.
    target = os.path.realpath(path)
    temporary, nameless = _temporary_beside(target), _nameless_beside(target)
    try:
        with open(temporary if nameless is None else nameless, "xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if nameless is not None:
                # Only with a descriptor does Python call linkat, which can follow the link. Here it goes unused.
                os.link(f"{_DESCRIPTORS}/{nameless}", temporary, src_dir_fd=nameless)
        check_target(path, inputs, force)
        os.replace(temporary, target)
    except OSError as error:
        raise Error(f"{path} was not written: {reason(error)}.") from error
    finally:
        with contextlib.suppress(OSError):
            os.unlink(temporary)


@contextlib.contextmanager
def writing_folder(path: str) -> Iterator[str]:
    """A folder under a temporary name, which becomes `path` if the block ends well. It replaces nothing."""
    import shutil

    if os.path.lexists(path):
        raise Error(f"{path} exists. Choose a new name for the folder.")
    temporary = _temporary_beside(os.path.abspath(path))
    try:
        os.mkdir(temporary)
        yield temporary
        os.rename(temporary, path)
    except OSError as error:
        raise Error(f"{path} was not written: {reason(error)}.") from error
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def written_words(contents: str, path: str, is_partial: bool) -> str:
    from bytegloss.core.compression import split_extensions

    caveats = " That is only the part which could be decompressed." * is_partial
    caveats += " It is not compressed, whatever its name says." * bool(split_extensions(path)[1])
    return f"Wrote {contents} to {path}.{caveats}"


def _nameless_beside(path: str) -> int | None:
    """Linux removes such a file even if the process is killed. Not every file system can make one."""
    if sys.platform == "linux" and hasattr(os, "O_TMPFILE") and os.path.isdir(_DESCRIPTORS):
        with contextlib.suppress(OSError):
            return os.open(os.path.dirname(path), os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


def _temporary_beside(path: str) -> str:
    return os.path.join(os.path.dirname(path), f".bytegloss-{os.urandom(6).hex()}.part")
