"""Which format, or which of the user's specs, a file is read with."""

import errno
import os
import re
from typing import NamedTuple

from bytegloss.core.compression import split_extensions
from bytegloss.core.errors import Error
from bytegloss.core.memory import cap_memory
from bytegloss.core.options import Options
from bytegloss.core.places import is_file, is_many, is_url
from bytegloss.core.progress import Job
from bytegloss.core.source import FolderSource, open_file
from bytegloss.kaitai import ksy
from bytegloss.kaitai.library import Signature, candidates, listing, signature_of, spec_folders
from bytegloss.kaitai.spec import Spec, loading
from bytegloss.readers import formats
from bytegloss.readers.base import Context, Match


class Choice(NamedTuple):
    spec: Spec | None = None
    """One of the user's. Without it, the format is a bundled one."""
    known: tuple[Signature, ...] = ()
    """All that are in the spec folders."""
    remark: str = ""
    is_pending: bool = False
    """Whether it has yet to be made, so that only the bytes can be shown."""
    is_listing: bool = False
    """Whether it is a folder in no format, whose files are to be listed."""


def is_raw(path: str, options: Options) -> bool:
    """Whether the file is wanted as it is, compressed or not: so it is by a spec whose magic it has."""
    if options.raw or options.format == "gzip" or options.spec is None or is_many(path) or not is_file(path):
        return options.raw or options.format == "gzip"
    try:
        signature = signature_of(ksy.load(options.spec, options.spec_text))
    except (OSError, Error):
        return False
    source = open_file(path)
    try:
        return signature.strength > 0 and signature.matches(source)
    finally:
        source.close()


def detect(context: Context) -> tuple[str | None, Match]:
    is_folder, best, best_match = isinstance(context.source, FolderSource), None, Match.NO
    for name, known in formats().items() if context.source.size or (is_folder and os.path.isdir(context.path)) else ():
        if (
            best_match < Match.CERTAIN
            and known.is_folder == is_folder
            and (match := known.detect(context)) > best_match
        ):
            best, best_match = name, match
    return best, best_match


def has_format(folder: Context) -> bool:
    known = formats().get(folder.options.format or ("" if folder.options.spec else detect(folder)[0] or ""))
    return known is not None and known.is_folder and os.path.isdir(folder.path)


def choosing(context: Context, lists_folders: bool = False) -> Job[Choice]:
    options, bundled = context.options, formats()
    if lists_folders and isinstance(context.source, FolderSource) and not has_format(context):
        return Choice(is_listing=True)
    _refuse_wrong_kind(context)
    folders = spec_folders(options.spec_dirs)
    known, path, remark = tuple((yield from listing(folders))), options.spec, ""
    if options.format is not None and options.format not in bundled:
        path = next((one.path for one in known if one.id == options.format), None)
        if path is None:
            others = " and those in the spec folders" * bool(known)
            raise Error(f"there is no format `{options.format}`; there are: {', '.join(bundled)}{others}")
    elif path is None and options.format is None and known and (fitting := _fitting(context, known)):
        path, others = fitting[0].path, ", ".join(one.id for one in fitting[1:6])
        sign = "magic number" if fitting[0].strength >= 2 else "extension"
        remark = f"Read with {path}, by its {sign}." + f" These specs fit too: {others}." * bool(others)
    if path is None:
        return Choice(None, known)
    spec = yield from loading(path, folders, options.spec_text)
    cap_memory()
    return Choice(spec, known, remark)


def _fitting(context: Context, known: tuple[Signature, ...]) -> list[Signature]:
    """A bundled format offers more than a plain spec, so it yields only to one that magic and name both point to."""
    name = split_extensions(os.path.basename(context.name))[0]
    fitting = candidates(known, context.source, name) if context.source.size else []
    if not fitting:
        return []
    found, match = detect(context)
    if found is None:
        return fitting
    is_named = re.search(formats()[found].names, name, re.IGNORECASE)
    return [
        one for one in fitting if one.strength >= 2 and not is_named and (match == Match.DAMAGED or one.suits(name))
    ]


def _refuse_wrong_kind(context: Context) -> None:
    options, of_folders = context.options, {name: one for name, one in formats().items() if one.is_folder}
    if not isinstance(context.source, FolderSource):
        if options.format in of_folders:
            raise Error(f"{context.path}: is a file, but the format `{options.format}` is that of a folder")
    elif not has_format(context):
        kinds = " or ".join(f"an {one.title}" for one in of_folders.values())
        what = "name a file in it" if options.spec or options.format else f"it is not {kinds}, so name a file in it"
        if not (os.path.isdir(context.path) or is_url(context.path)):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), context.path)
        raise IsADirectoryError(errno.EISDIR, f"is a folder; {what}", context.path)
