"""Finding a pattern in a source of any size, a block at a time."""

import concurrent.futures
import math
import re
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from bytegloss.core.errors import Error, LimitError
from bytegloss.core.patterns import Expression, Masked, Search, pattern_of
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import CHUNK, Source

SURE_LENGTH = 1 << 16
"""A regular expression sees this far before and after the start of a match, at least."""
RUNAWAY_SECONDS = 10
_MOMENT = 0.1
_FEW = 256
_MOST_UNROLLED = 1_000_000

Match = tuple[int, int]
"""An offset and a size."""


def search(source: Source, wanted: Search, limit: int, found: Callable[[list[Match], int], object]) -> Job[int]:
    """Returns how many matches there are. `found` gets the first `limit` as they come, with the count so far."""
    pattern, count = pattern_of(wanted), 0

    def take(base: int, starts: Sequence[int], size_of: Callable[[int], int]) -> None:
        nonlocal count
        listed = [(base + int(starts[n]), size_of(n)) for n in range(min(len(starts), limit - count))]
        count += len(starts)
        if len(starts):
            found(listed, count)

    if isinstance(pattern, Masked):
        size = len(pattern.value)
        for base in range(0, source.size, CHUNK):
            take(base, _starts(source.read(base, CHUNK + size - 1), pattern), lambda _: size)
            yield Progress("Searching", base, source.size)
        return count
    compiled, at = _compiled(pattern), 0
    while at < source.size:
        matches, at = yield from _expression_in(source, compiled, at)
        take(0, [offset for offset, _ in matches], [size for _, size in matches].__getitem__)
        yield Progress("Searching", at, source.size)
    return count


def _starts(data: bytes, pattern: Masked) -> Sequence[int]:
    """Every place where it begins, so matches may overlap. Many are counted faster all at once."""
    value, mask = pattern
    if not mask.strip(b"\xff"):
        starts, at = list[int](), -1
        while len(starts) < _FEW and (at := data.find(value, at + 1)) >= 0:
            starts.append(at)
        if at < 0:
            return starts
    import numpy

    values, places = numpy.frombuffer(data, numpy.uint8), max(0, len(data) - len(value) + 1)
    # Zeros and spaces are everywhere, so other bytes narrow it down sooner.
    order = sorted((n for n in range(len(mask)) if mask[n]), key=lambda n: value[n] in b"\0\xff ", reverse=True)
    hits = numpy.ones(places, bool)
    while order and numpy.count_nonzero(hits) > places // 32:
        part = values[(n := order.pop()) : n + places]
        hits &= (part if mask[n] == 0xFF else part & mask[n]) == value[n]
    left: Any = hits.nonzero()[0]
    while order and len(left):
        left = left[values[left + (n := order.pop())] & mask[n] == value[n]]
    return left  # type: ignore[no-any-return]


def _compiled(expression: Expression) -> Any:
    import regex

    # The library unrolls counted repeats, and those of groups may be nested.
    counts = [(group, int(n[:9])) for group, n in re.findall(rb"(\)?)\{(\d+)", expression.pattern)]
    grouped = math.prod(n or 1 for group, n in counts if group)
    if grouped * max([1, *(n for group, n in counts if not group)]) > _MOST_UNROLLED:
        raise LimitError(f"The counts in braces multiply to more than the limit of {_MOST_UNROLLED:,}.")
    try:
        return regex.compile(expression.pattern, regex.DOTALL | regex.IGNORECASE * expression.ignores_case)
    except (regex.error, ValueError, OverflowError, RecursionError) as error:
        raise Error(f"The regular expression is wrong: {error}.") from None


def _expression_in(source: Source, compiled: Any, start: int) -> Job[tuple[list[Match], int]]:
    """Some matches from `start` on, and where to go on. Empty ones are passed over."""
    base = max(0, start - SURE_LENGTH)
    data = source.read(base, start - base + CHUNK)
    is_last = base + len(data) >= source.size
    stop, matches, at = len(data) if is_last else len(data) - SURE_LENGTH, list[Match](), start - base

    def take(match: Any) -> bool:
        """Whether to look for more in this block."""
        nonlocal at
        if match is None or match.start() >= stop:
            at = max(at, stop)
        elif match.end() == len(data) and not is_last and match.start() > start - base:
            at = match.start()  # It may go on beyond the block.
        else:
            if match.end() > match.start():
                matches.append((base + match.start(), match.end() - match.start()))
            at = max(match.end(), match.start() + 1)
            return True
        return False

    try:
        deadline, scanner = time.monotonic() + _MOMENT, compiled.scanner(data, at, timeout=2 * _MOMENT)
        while take(scanner.search()) and time.monotonic() < deadline:
            pass
    except TimeoutError:
        take((yield from _patiently(compiled, data, at, Progress("Searching", base + at, source.size))))
    return matches, base + at


def _patiently(compiled: Any, data: bytes, at: int, progress: Progress) -> Job[Any]:
    """One slow search, on a thread, so that the job can be cancelled meanwhile. The thread ends by its time limit."""
    future: concurrent.futures.Future[Any] = concurrent.futures.Future()

    def run() -> None:
        try:
            future.set_result(compiled.search(data, at, concurrent=True, timeout=RUNAWAY_SECONDS))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not concurrent.futures.wait([future], 0.004).done:
        yield progress
    try:
        return future.result()
    except TimeoutError:
        raise LimitError(
            f"The regular expression worked for {RUNAWAY_SECONDS} seconds from offset {progress.done:#x} without an "
            "answer. Repeats inside repeats, or a leading .*, are the usual cause."
        ) from None
