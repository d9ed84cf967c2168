"""The files that a folder or a glob stands for, here or remote."""

import errno
import glob
import os
import re
from collections import Counter
from typing import NamedTuple

from bytegloss.core.compression import split_extensions
from bytegloss.core.errors import LimitError
from bytegloss.core.places import folder_of, is_pattern, is_url

MAX_FILES = 1_000_000


class Listed(NamedTuple):
    name: str
    """Its path from the folder."""
    path: str
    size: int | None
    is_expected: bool
    """Whether it must be in a known format: it fits a glob, or it is numbered like others, as shards are."""


def _walk(folder: str) -> list[str]:
    def fail(error: OSError) -> None:
        raise error

    found = []
    for inner, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [os.path.join(inner, name) for name in names]
        if len(found) > MAX_FILES:
            break
    return found


def _size(path: str) -> int | None:
    try:
        return os.path.getsize(path)
    except OSError:
        return None


def _stem(name: str) -> str:
    return os.path.splitext(split_extensions(name)[0])[0]


def files_in(path: str) -> list[Listed]:
    """In the order of their names, without hidden ones, and without those that are read with another."""
    is_glob = is_pattern(path) and not os.path.isdir(path)
    top = folder_of(path if is_glob or not is_url(path) else f"{path.rstrip('/')}/")
    if is_url(path):
        from bytegloss.core.remote import stores

        found = stores.files_in(path)
    else:
        paths = [one for one in glob.glob(path, recursive=True) if not os.path.isdir(one)] if is_glob else _walk(path)
        found = [(os.path.relpath(one, top or "."), _size(one)) for one in paths]
    if len(found) > MAX_FILES:
        raise LimitError(f"{path}: has more than the limit of {MAX_FILES:,} files")
    found = [one for one in sorted(found) if is_glob or not re.search(r"(^|[/\\])\.", one[0])]
    mains = {_stem(name) for name, _ in found if not name.endswith((".idx", ".lst"))}
    found = [(name, size) for name, size in found if not (name.endswith((".idx", ".lst")) and _stem(name) in mains)]
    if not found:
        raise FileNotFoundError(errno.ENOENT, "no file fits this pattern" if is_glob else "has no files in it", path)
    shapes = Counter(re.sub(r"\d+", "0", name) for name, _ in found)
    return [Listed(name, top + name, size, is_glob or shapes[re.sub(r"\d+", "0", name)] > 1) for name, size in found]
