"""Some pictures for the grid to show in the place of all."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from bytegloss.core.audit import Suspect
    from bytegloss.gui.session import Session

BLANK = -1
"""A cell of the grid with no picture."""


def foreign(item: int) -> int:
    """The cell for a picture of the other file, and the other way round."""
    return -2 - item


@dataclass(frozen=True, eq=False)
class Picks:
    title: str
    groups: Sequence[Sequence[int]]
    remark: str = ""
    noun: str = "picture"
    """What is counted. Pictures come as one group."""
    spare: Literal["", "all", "copies"] = ""
    """Those that one would drop together: all of this file's, or all but the first of each group."""
    suspects: Sequence[Suspect] = ()
    """One for each group, which goes on with its neighbours."""
    other: Session | None = None

    @property
    def count(self) -> int:
        return sum(map(len, self.groups)) if self.noun == "picture" else len(self.groups)

    def members(self, group: int) -> Sequence[int]:
        """Without those that are only shown for comparison."""
        return self.groups[group][:1] if self.suspects else self.groups[group]

    def spare_among(self, groups: Sequence[Sequence[int]], dropped: Collection[int]) -> list[int]:
        """Of copies, the first that is not dropped already stays."""
        spare: dict[int, None] = {}
        for group in groups:
            left = [item for item in group if item >= 0 and item not in dropped and item not in spare]
            spare |= dict.fromkeys(left[self.spare == "copies" :])
        return list(spare)
