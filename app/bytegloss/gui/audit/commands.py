"""The Dataset menu. What its commands do is loaded with the first of them."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from bytegloss.gui.command import Command, Entry, Key, Keys, page_command

if TYPE_CHECKING:
    from bytegloss.gui.page import Page
    from bytegloss.gui.window import Window


def entries(window: Window) -> list[Entry]:
    def command(title: str, name: str, *keys: Keys, when: Callable[[Page], object], context: bool = False) -> Command:
        def run(page: Page) -> None:
            getattr(importlib.import_module("bytegloss.gui.audit.actions"), name)(window, page)

        return page_command(window, title, run, *keys, when=when, context=context)

    def on_marks(title: str, name: str, key: Keys) -> Command:
        return page_command(
            window,
            title,
            lambda page: getattr(page.session.curator, name)(),
            key,
            when=lambda page: _can_mark(page) and getattr(page.session.curator, f"{name}_steps"),
            first=lambda page: not (page.hex.hasFocus() or page.tree.hasFocus()),
        )

    return [
        command("&Audit", "audit", "Ctrl+Shift+A", when=_has_pictures),
        command("Map of the &pictures", "show_map", "Ctrl+Shift+M", when=_has_pictures),
        command("&More like this picture", "show_like", "Ctrl+M", when=_has_own_picture, context=True),
        command("Look for &leaks in…", "choose_other", when=_has_pictures),
        command("&Open the match in its file", "open_match", when=lambda page: (_item(page) or 0) < 0, context=True),
        None,
        command("Mark to &drop", "drop", "Ctrl+Backspace", when=_can_mark_one, context=True),
        command("&Relabel…", "relabel", "Ctrl+R", when=_can_relabel, context=True),
        command("U&nmark", "unmark", when=_is_marked, context=True),
        command("Mar&k those shown to drop", "drop_shown", when=_has_spare),
        command("Remo&ve all marks", "unmark_all", when=_has_marks),
        command(
            "Keep the marks for the &changed file",
            "keep_marks",
            when=lambda p: _has_marks(p) and p.session.curator.is_stale,
        ),
        on_marks("&Undo the marking", "undo", Key.Undo),
        on_marks("Redo the markin&g", "redo", Key.Redo),
        None,
        command("S&how the marked pictures", "show_marked", when=_has_marks),
        page_command(window, "Sho&w all pictures", lambda page: page.session.curator.show(None), when=_has_picks),
        None,
        command("Export &this list as CSV…", "export_shown", when=_has_picks),
        command("&Export all lists as CSV…", "export_all", when=_has_pictures),
        command("&Save a cleaned copy…", "save_cleaned", when=_can_mark),
    ]


def _has_pictures(page: Page) -> bool:
    return "grid" in page.views.names and (dataset := page.session.dataset) is not None and dataset.has_pictures


def _item(page: Page) -> int | None:
    return getattr(page.view, "item", None) if page.view is page.views.made.get("grid") else None


def _has_own_picture(page: Page) -> bool:
    return _has_pictures(page) and (item := _item(page)) is not None and item >= 0


def _can_mark(page: Page) -> bool:
    """Kernels are no items of the file."""
    return _has_pictures(page) and (dataset := page.session.dataset) is not None and dataset.kernels is None


def _can_mark_one(page: Page) -> bool:
    return _can_mark(page) and _has_own_picture(page)


def _can_relabel(page: Page) -> bool:
    return _can_mark_one(page) and bool(page.session.classes.values)


def _has_marks(page: Page) -> bool:
    return _can_mark(page) and bool(page.session.curator.marks)


def _is_marked(page: Page) -> bool:
    return _can_mark(page) and _item(page) in page.session.curator.marks


def _has_picks(page: Page) -> bool:
    return _has_pictures(page) and page.session.curator.picks is not None


def _has_spare(page: Page) -> bool:
    return _can_mark(page) and (picks := page.session.curator.picks) is not None and bool(picks.spare)
