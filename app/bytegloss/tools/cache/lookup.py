"""What AMD's runtime would do with a request, and what it should have done."""

import os
from collections.abc import Iterator

from bytegloss.core.errors import Error
from bytegloss.core.shards import Lookup, Request, Verdict
from bytegloss.core.words import counted
from bytegloss.readers.kernel_cache.device import Device
from bytegloss.readers.kernel_cache.entry import SOUND, examine, malformation
from bytegloss.readers.kernel_cache.folder import devices_in, read_file
from bytegloss.readers.kernel_cache.hashing import file_of, key_of
from bytegloss.readers.kernel_cache.scan import Parts, scan
from bytegloss.tools.cache.side_by_side import mismatches, side_by_side

_COLLISION = "Cache collision: "


def device_at(root: str) -> Device:
    if not os.path.isdir(root):
        os.stat(root)
        raise Error(f"{root}: is no folder; name the device folder of a kernel cache")
    found = devices_in(root)
    if len(found) != 1:
        advice = (
            f"name one of its device folders: {', '.join(found[:10])}" if found else "it has no index and no entries"
        )
        raise Error(f"{root}: is not the device folder of a kernel cache; {advice}")
    return Device(root, found[0])


def look_up(device: Device, request: Request) -> Lookup:
    """The verdict is on the entries as they are, with a word on what the index would do to them first."""
    found, fault = _look_up(device, request), device.read_index(())[3]
    is_fatal = fault is not None and "the runtime would" in fault.message
    warning = f" But first: {fault.message}" if fault and is_fatal else ""
    return found._replace(file=device.prefix + found.file, explanation=found.explanation + warning)


def _look_up(device: Device, request: Request) -> Lookup:
    layout = device.layout or 1
    if layout == 2 and len(request.sources) != 1:
        raise Error("This cache has layout 2, whose requests have exactly one source.")
    request = request if layout == 1 else request._replace(kernel=b"")
    key = key_of(request, layout)
    file, data = file_of(key), _entry(device, key)
    if data is None:
        return Lookup(
            key,
            file,
            "miss",
            "",
            " ".join(["No entry has this key, so the runtime would compile.", *_hints(device, request, layout)]),
        )
    return judge(request, data, key, layout)


def judge(request: Request, data: bytes, key: int, layout: int) -> Lookup:
    """Of a request whose key leads to these bytes."""
    parts, file = scan(data), file_of(key)
    if parts is None or parts.layout != layout:
        fault, log = malformation(data, layout)
        return Lookup(key, file, "damaged", log, f"The entry at this key is damaged. {fault.message}")
    stored, found = parts.request(data), examine(data, key)
    cause = _first_objection(request, data, parts)
    damage = " ".join(fault.message for fault in found.faults if fault.severity == "error")
    verdict: Verdict
    if not cause and stored != request:
        counts = f"{counted(len(request.sources), 'source')} and the entry {len(stored.sources):,}"
        why = (
            f"The request has {counts}, and then it compares nothing."
            if len(stored.sources) != len(request.sources)
            else "It compares only up to a NUL."
        )
        verdict, explanation = (
            "false-hit",
            f"The runtime would hand over the binary of another request, and log nothing. {why}",
        )
    elif found.state != SOUND:
        verdict, explanation = "damaged", f"The entry at this key is not sound. {damage}"
    elif not cause:
        verdict, explanation = (
            "hit",
            "The entry is sound and was made from this very request, so its binary is the right one.",
        )
    elif stored == request:
        verdict, explanation = "collision", found.faults[0].message
    else:
        verdict, explanation = (
            "collision",
            "Another request has the same key. The runtime notices, compiles, and replaces its entry.",
        )
    lines = side_by_side(request, stored) if stored != request else ()
    return Lookup(key, file, verdict, cause and _COLLISION + cause, explanation, mismatches(request, stored), lines)


def _entry(device: Device, key: int) -> bytes | None:
    file = file_of(key)
    for part in (file[:1], file[:3], file):
        if os.path.islink(path := os.path.join(device.path, part)):
            raise Error(f"{path}: is a link, and bytegloss follows none out of a cache")
    try:
        return read_file(os.path.join(device.path, file)).data
    except (FileNotFoundError, NotADirectoryError):
        return None


def _first_objection(request: Request, data: bytes, parts: Parts) -> str:
    """In the runtime's own words and order."""
    stored = parts.request(data)
    is_same_count = len(request.sources) == len(stored.sources)
    sources = [
        "Size matches, contents do not" if len(ours) == len(theirs) else "Data size does not match"
        for ours, theirs in zip(request.sources, stored.sources, strict=False)
        if ours != theirs
    ]
    if parts.layout > 1:
        lengths = "Build option lengths do not match" * (len(request.options) != len(stored.options))
        options = "Build options do not match" * (request.options != stored.options)
        return next(
            filter(None, [lengths, "Number of sources does not match" * (not is_same_count), options, *sources]), ""
        )
    if not is_same_count:
        return ""
    objections = sources[-1:]
    for ours, part, lengths, contents in (
        (request.options, parts.options, "Build options lengths do not match", "Build opts do not match"),
        (request.kernel, parts.kernel, "Kernel name lengths do not match", "Kernel names do not match"),
    ):
        theirs = data[part.start :].partition(b"\0")[0]
        objections += [lengths if len(ours) != len(theirs) else contents] * (ours != theirs)
    return next(iter(objections), "")


def _hints(device: Device, request: Request, layout: int) -> Iterator[str]:
    """Every byte goes into the key, so a file that an editor has saved may no longer be the source that was built."""
    plain = tuple(source.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n") for source in request.sources)
    variants = {
        "one space as the kernel name": request._replace(kernel=request.kernel or b" "),
        "plain newlines and no byte-order mark": request._replace(sources=plain),
        "CRLF line ends": request._replace(sources=tuple(source.replace(b"\n", b"\r\n") for source in plain)),
        "no final newline": request._replace(sources=tuple(source.rstrip(b"\r\n") for source in request.sources)),
    }
    for change, variant in variants.items():
        if os.path.lexists(os.path.join(device.path, file_of(key_of(variant, layout)))):
            yield f"With {change}, it would find an entry."
    if layout > 1 and not device.has_matching_key:
        yield "But the keys of this cache cannot be verified, so its runtime may look elsewhere."
