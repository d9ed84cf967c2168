"""What the table of commands is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from bytegloss.core.errors import Error

if TYPE_CHECKING:
    from bytegloss.gui.page import Page
    from bytegloss.gui.window import Window

Key = QKeySequence.StandardKey
Keys = str | QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    title: str
    run: Callable[[], object]
    keys: tuple[Keys, ...] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    in_context_menu: bool = False
    has_priority: Callable[[], object] | None = None
    """Of the commands that share a key and apply, one that has this runs, or else the first."""


@dataclass(frozen=True)
class Submenu:
    """Its entries are made anew each time that it opens."""

    title: str
    entries: Callable[[], Iterator[Command]]
    in_context_menu: bool = False


Entry = Command | Submenu | None
"""None is a separator."""


def page_command(
    window: Window,
    title: str,
    run: Callable[[Page], object],
    *keys: Keys,
    when: Callable[[Page], object] = bool,
    context: bool = False,
    first: Callable[[Page], object] | None = None,
) -> Command:
    """For the tab on show. An Error goes to its status line."""

    def run_on_page() -> None:
        if (page := window.page) is not None:
            try:
                run(page)
            except Error as error:
                page.session.said.emit(str(error))

    priority = None if first is None else lambda: window.page and first(window.page)
    return Command(title, run_on_page, keys, lambda: window.page and when(window.page), None, context, priority)


def choice(title: str, run: Callable[[], object], is_chosen: bool) -> Command:
    return Command(title, run, checked=lambda: is_chosen)
