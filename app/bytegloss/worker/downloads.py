"""Keeps a job from downloading much of a remote file until the user has agreed."""

import sys
import time

ALLOWANCE = 4 << 20
"""What a question may download unasked. Those for what is on show are exempt, since the screen bounds them."""
_LASTS = 2.0


def downloaded() -> int:
    module = sys.modules.get("bytegloss.core.remote.source")
    return int(module.RemoteSource.downloaded) if module else 0


class Consent:
    """A job often ends in the next, as a sort does in a new reading. So consent lasts until there is a pause."""

    def __init__(self) -> None:
        self._until = 0.0
        self._spent: dict[str, int] = {}

    def give(self) -> None:
        self._until = time.monotonic() + _LASTS

    @property
    def holds(self) -> bool:
        return time.monotonic() < self._until

    def has_overspent(self, question: object, amount: int) -> bool:
        """A question that is asked again and again, as for a list that grows, has one allowance for all times."""
        if not amount and not self._spent:
            return False
        key = repr(question)[:1000]
        if not amount:
            return self._spent.get(key, 0) > ALLOWANCE
        self._spent = dict(list(self._spent.items())[-100:]) | {key: self._spent.get(key, 0) + amount}
        return self._spent[key] > ALLOWANCE
