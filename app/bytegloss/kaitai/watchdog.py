"""Stopping a spec that works without getting anywhere, or whose values grow without bound."""

import time
from typing import Any

from bytegloss.core.errors import LimitError

STALL_SECONDS = 2
MAX_BITS = 1 << 16
MAX_COMPUTED = 64 << 20
_SAMPLE_EVERY = 61
_PAUSE = 0.25
_REMEMBERED = 1 << 12


class Watchdog:
    """Progress is a structure at a place where none has been of late. A pause, as of a user, starts afresh."""

    __slots__ = ("_sampled_at", "_seen", "_since", "countdown")

    def __init__(self) -> None:
        self.countdown = _SAMPLE_EVERY
        self._seen: set[int] = set()
        self._since = self._sampled_at = 0.0

    def sample(self, position: int) -> None:
        now = time.monotonic()
        if position not in self._seen or now - self._sampled_at > _PAUSE:
            if len(self._seen) > _REMEMBERED:
                self._seen.clear()
            self._seen.add(position)
            self._since = now
        self._sampled_at = now
        if now - self._since > STALL_SECONDS:
            self.countdown = 1
            raise LimitError(
                f"has been read for {STALL_SECONDS} seconds without reaching new bytes, so the spec may be endless"
            )
        self.countdown = _SAMPLE_EVERY


def shift(value: int, bits: int) -> int:
    if value and bits + value.bit_length() > MAX_BITS:
        raise LimitError(f"needs a number above the limit of {MAX_BITS:,} bits")
    return value << bits


def multiply(a: Any, b: Any) -> Any:
    if type(a) is int and type(b) is int:
        if a.bit_length() + b.bit_length() > MAX_BITS:
            raise LimitError(f"needs a number above the limit of {MAX_BITS:,} bits")
    elif not isinstance(a, int | float) or not isinstance(b, int | float):
        raise TypeError("only numbers can be multiplied")
    return a * b


def bounded(value: Any) -> Any:
    if isinstance(value, str) and len(value) > MAX_COMPUTED:
        raise LimitError(f"is a text above the limit of {MAX_COMPUTED >> 20} Mi characters")
    return value
