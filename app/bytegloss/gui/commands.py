"""Everything that the user can ask for, as one table. Menus, the palette and the list of keys come from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QGuiApplication

from bytegloss.gui import byte_tools, dialogs, submenus
from bytegloss.gui.audit.commands import entries as dataset_entries
from bytegloss.gui.command import Command, Entry, Key, Keys, Submenu, page_command
from bytegloss.gui.hex.copying import copy_bytes
from bytegloss.gui.learn.commands import entries as learning_entries
from bytegloss.gui.selection import Place
from bytegloss.gui.views import View

if TYPE_CHECKING:
    from bytegloss.gui.page import Page
    from bytegloss.gui.panels.find import FindPanel
    from bytegloss.gui.window import Window


def table(window: Window) -> dict[str, list[Entry]]:
    on_page = partial(page_command, window)

    def on_grid(title: str, run: Callable[[Any], object], *keys: Keys, context: bool = False) -> Command:
        return on_page(title, lambda page: run(page.view), *keys, when=_shows_grid, context=context)

    def on_bench(title: str, run: Callable[[Any], object], *keys: Keys, context: bool = False) -> Command:
        return on_page(title, lambda page: run(window.bench.show_for(page)), *keys, when=_is_file, context=context)

    def find(page: Page) -> FindPanel:
        window.docks.show("finder")
        page.finder.box.selectAll()
        return page.finder

    def filter_fields(page: Page) -> None:
        window.docks.show("tree")
        page.structure.filter.setFocus()
        page.structure.filter.selectAll()

    def step_tab(step: int) -> None:
        window.tabs.setCurrentIndex((window.tabs.currentIndex() + step) % len(window.pages))

    return {
        "&File": [
            Command("&Open…", lambda: dialogs.open_files(window), (Key.Open,)),
            Command("Open &URL…", lambda: dialogs.open_url(window), ("Ctrl+U",)),
            Command("Open a folder or a kernel c&ache…", lambda: dialogs.open_folder(window), ("Ctrl+Shift+O",)),
            Submenu("Open &recent", lambda: submenus.recent(window)),
            Submenu("Open a&s", lambda: submenus.formats(window)),
            on_page("Re&load", lambda page: page.session.reload(), "F5"),
            on_page(
                "Do&wnload, as offered", lambda page: page.session.download(), when=lambda p: p.session.offer.title
            ),
            None,
            on_page("Choose la&bels…", dialogs.choose_labels, when=_has_own_pictures),
            on_page(
                "Find labels by na&me",
                lambda page: page.session.configure(labels=None),
                when=lambda page: page.session.options.labels,
            ),
            Submenu("Class &names", lambda: submenus.class_names(window)),
            on_page("Open the &paired file", lambda page: window.open_path(_paired(page) or ""), when=_paired),
            None,
            on_page(
                "Save a cop&y…",
                byte_tools.save_copy,
                Key.Save,
                when=_is_edited,
                first=lambda _: (
                    "bench" not in vars(window) or not window.bench.isAncestorOf(window.focusWidget() or window)
                ),
            ),
            on_page("Sa&ve the selection…", byte_tools.save_selection, when=_has_bytes, context=True),
            on_page("Save p&icture…", dialogs.save_picture, Key.Save, when=_shows_picture, context=True),
            on_page("Save contact s&heet…", dialogs.save_sheet, "Ctrl+Shift+S", when=_shows_grid),
            on_page("Export the &field's bytes…", dialogs.export_field, when=_has_field, context=True),
            on_page("Export the &tensor…", lambda page: dialogs.export_tensor(page, page.session), when=_has_tensor),
            on_page("&Export the intact items…", dialogs.export_intact, when=_has_format),
            Submenu("Export recor&ds", lambda: submenus.record_exports(window)),
            None,
            on_page("&Close tab", lambda _: window.close_page(window.tabs.currentIndex()), "Ctrl+W", Key.Close),
            Command("&Quit", window.quit, ("Ctrl+Q",)),
        ],
        "&Edit": [
            on_page("&Undo", lambda page: page.session.edits.undo(), Key.Undo, when=lambda p: p.session.edits.can_undo),
            on_page("R&edo", lambda page: page.session.edits.redo(), Key.Redo, when=lambda p: p.session.edits.can_redo),
            on_page("Set the &value…", byte_tools.set_value, "F2", when=_has_number, context=True),
            on_page("Paste over the &bytes", byte_tools.paste, Key.Paste, when=_has_bytes),
            on_page("T&ype in the other column", lambda page: page.hex.switch_column(), "Insert"),
            on_page("&Discard all edits", lambda page: page.session.edits.discard(), when=_is_edited),
            None,
            on_page(
                "&Copy as hex", lambda page: copy_bytes(page.session, "hex"), Key.Copy, when=_has_bytes, context=True
            ),
            on_page(
                "Copy as &text",
                lambda page: copy_bytes(page.session, "text"),
                "Ctrl+Shift+C",
                when=_has_bytes,
                context=True,
            ),
            Submenu("Copy a&s", lambda: submenus.copies(window), in_context_menu=True),
            on_page("Copy the &offset", _copy_offset, when=_has_bytes, context=True),
            on_page("Copy the field's &path", _copy_path, when=_has_field, context=True),
            None,
            on_page(
                "Select &all", lambda page: page.session.selection.select(Place(0, page.session.size)), Key.SelectAll
            ),
            None,
            Command("Prefe&rences…", lambda: dialogs.show_preferences(window), ("Ctrl+,",)),
        ],
        "&View": [
            Command("Command &palette…", lambda: dialogs.show_palette(window), ("Ctrl+Shift+P",)),
            None,
            on_page("Zoom &in", lambda page: page.zoom(1), Key.ZoomIn, "Ctrl+="),
            on_page("Zoom &out", lambda page: page.zoom(-1), Key.ZoomOut),
            on_grid("In&vert pictures", lambda grid: grid.toolbar.invert.toggle(), "Ctrl+I"),
            on_grid("T&ranspose pictures", lambda grid: grid.toolbar.transpose.toggle(), "Ctrl+T"),
            Submenu("Re&ad as", lambda: submenus.switches(window)),
            Submenu("B&ytes a row", lambda: submenus.row_lengths(window)),
            Submenu("Map", lambda: submenus.maps(window)),
            on_page(
                "Sele&ction as a tensor…",
                partial(byte_tools.view_as_tensor, window),
                "Ctrl+Shift+T",
                when=_has_any,
                context=True,
            ),
            on_page(
                "Array as a tabl&e", byte_tools.show_array, "Ctrl+Shift+E", when=byte_tools.array_around, context=True
            ),
            None,
            on_page("&Structure", lambda _: window.docks.show("tree"), "Ctrl+1"),
            on_page("&Meaning", lambda _: window.docks.show("meaning"), "Ctrl+2"),
            on_page("Pro&blems", lambda _: window.docks.show("problems"), "Ctrl+3"),
            on_page("I&nspector", lambda _: window.docks.show("inspector"), "Ctrl+5"),
            on_page("Boo&kmarks", lambda _: window.docks.show("bookmarks"), "Ctrl+6"),
            on_page("Reset &layout", lambda _: window.docks.reset()),
            Submenu("&Theme", lambda: submenus.themes(window)),
        ],
        "&Go": [
            on_page("To &offset or field…", byte_tools.go_to, "Ctrl+G"),
            on_grid("To &picture…", lambda grid: grid.toolbar.jump.setFocus(), "Ctrl+J"),
            on_page(
                "&Back",
                lambda p: p.session.selection.go_back(),
                Key.Back,
                when=lambda p: p.session.selection.can_go_back,
            ),
            on_page(
                "&Forward",
                lambda page: page.session.selection.go_forward(),
                Key.Forward,
                when=lambda page: page.session.selection.can_go_forward,
            ),
            on_page("Go &inside", lambda page: page.session.go_inside(), "Alt+Down", when=_has_field, context=True),
            on_page("Go o&utside", lambda _: window.go_outside(), "Alt+Up", when=lambda page: page.session.outer),
            None,
            on_page("Add a book&mark…", lambda page: page.bookmarks.add(), "Ctrl+D", when=_has_bytes, context=True),
            on_page("Next boo&kmark", lambda page: page.bookmarks.step(1), "F4"),
            on_page("P&revious bookmark", lambda page: page.bookmarks.step(-1), "Shift+F4"),
            None,
            on_page("Next vie&w", lambda page: page.next_view(), "Ctrl+E", when=lambda page: len(page.kinds) > 1),
            on_page("Next p&ane", lambda page: page.cycle_focus(), "F6"),
            on_page("&Next tab", lambda _: step_tab(1), "Ctrl+Tab", "Ctrl+PgDown"),
            on_page("Pre&vious tab", lambda _: step_tab(-1), "Ctrl+Shift+Backtab", "Ctrl+PgUp"),
            None,
            on_page(
                "&Cancel long work", lambda page: page.session.cancel(), "Ctrl+.", when=lambda p: p.session.progress
            ),
        ],
        "&Dataset": dataset_entries(window),
        "&Tools": [
            on_page("F&ind…", find, Key.Find, when=_has_any),
            on_page("&Next match", lambda page: page.finder.step(1), "F3", when=_has_searched),
            on_page("&Previous match", lambda page: page.finder.step(-1), "Shift+F3", when=_has_searched),
            on_page("&List the strings", lambda page: find(page).list_strings(), when=_has_any),
            on_page("Filter the fiel&ds…", filter_fields, "Ctrl+Shift+F"),
            on_page("Filter the &table…", _filter_table, Key.Find, "Ctrl+L", when=_has_table, first=_is_in_table),
            None,
            on_page("&Compare with a file…", byte_tools.choose_other, when=_is_file),
            None,
            on_bench("Spec &workbench", lambda bench: bench.setFocus(), "Ctrl+4"),
            on_bench("New &field from the selection", lambda bench: bench.declare(), "Ctrl+N", context=True),
            on_bench("Next &gap", lambda bench: bench.next_gap(), "F8"),
            replace(
                on_bench("&Save the spec", lambda bench: bench.save(), Key.Save),
                enabled=lambda: "bench" in vars(window) and window.bench.isVisible(),
                has_priority=lambda: True,
            ),
            on_bench("Save the spec &as…", lambda bench: bench.save(elsewhere=True)),
        ],
        "&Learn": learning_entries(window),
        "&Help": [
            Command("&Manual", lambda: dialogs.show_manual(window), ("F1",)),
            Command("&Keyboard shortcuts", lambda: dialogs.show_keys(window)),
            Command("&About", lambda: dialogs.show_about(window)),
        ],
    }


def _shows_grid(page: Page) -> bool:
    return page.view is not None and page.view is page.views.get("grid")


def _shows_picture(page: Page) -> bool:
    return page.view is not None and type(page.view).picture_to_save is not View.picture_to_save


def _is_file(page: Page) -> bool:
    return page.session.overview is not None and not page.session.overview.unpacked.recipe.is_folder


def _has_bytes(page: Page) -> bool:
    return page.session.selection.place.size > 0


def _has_any(page: Page) -> bool:
    return page.session.size > 0


def _is_edited(page: Page) -> bool:
    return bool(page.session.options.edits)


def _has_searched(page: Page) -> bool:
    return "finder" in vars(page)


def _has_number(page: Page) -> bool:
    return (row := page.session.selection.row) is not None and row.kind == "value" and not row.is_computed


def _has_table(page: Page) -> bool:
    return not {"table", "array"}.isdisjoint(page.view_names)


def _table_on_show(page: Page) -> Any:
    table = getattr(page.view, "table", page.view)
    return table if hasattr(table, "filter") else None


def _is_in_table(page: Page) -> bool:
    return (table := _table_on_show(page)) is not None and (
        table.rows.hasFocus() or not (_is_file(page) or page.hex.hasFocus())
    )


def _has_field(page: Page) -> bool:
    row = page.session.selection.row
    return row is not None and bool(row.path)


def _has_format(page: Page) -> bool:
    return page.session.overview is not None and page.session.overview.format is not None


def _has_own_pictures(page: Page) -> bool:
    overview = page.session.overview
    return overview is not None and overview.dataset is not None and overview.dataset.takes_labels


def _paired(page: Page) -> str | None:
    dataset = page.session.overview.dataset if page.session.overview else None
    return (
        next((half.file for half in (dataset.pixels, dataset.labels) if half and half.file), None) if dataset else None
    )


def _filter_table(page: Page) -> None:
    table: Any = _table_on_show(page) or page.show_view_now("table" if "table" in page.view_names else "array")
    table.filter.setFocus()
    table.filter.selectAll()


def _copy_offset(page: Page) -> None:
    QGuiApplication.clipboard().setText(f"{page.session.selection.place.offset:#x}")


def _copy_path(page: Page) -> None:
    if row := page.session.selection.row:
        QGuiApplication.clipboard().setText(row.path)


def _has_tensor(page: Page) -> bool:
    return page.session.tensor is not None
