"""Everything that the user can ask for, as one table. Menus, the palette and the list of keys come from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QGuiApplication, QKeySequence

from bytegloss.core.options import CLASS_LISTS
from bytegloss.gui import dialogs, theme
from bytegloss.gui.selection import Place
from bytegloss.gui.views import View
from bytegloss.gui.widgets import menu_text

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


Entry = Command | Submenu | None
"""None is a separator."""


def table(window: Window) -> dict[str, list[Entry]]:
    def on_page(
        title: str,
        run: Callable[[Page], object],
        *keys: Keys,
        when: Callable[[Page], object] = bool,
        context: bool = False,
    ) -> Command:
        return Command(
            title,
            lambda: window.page and run(window.page),
            keys,
            lambda: window.page and when(window.page),
            None,
            context,
        )

    def on_grid(title: str, run: Callable[[Any], object], *keys: Keys, context: bool = False) -> Command:
        return on_page(title, lambda page: run(page.view), *keys, when=_shows_grid, context=context)

    def on_bench(title: str, run: Callable[[Any], object], *keys: Keys, context: bool = False) -> Command:
        return on_page(title, lambda page: run(window.bench.show_for(page)), *keys, when=_is_file, context=context)

    def step_tab(step: int) -> None:
        window.tabs.setCurrentIndex((window.tabs.currentIndex() + step) % len(window.pages))

    return {
        "&File": [
            Command("&Open…", lambda: dialogs.open_files(window), (Key.Open,)),
            Command("Open a kernel c&ache…", lambda: dialogs.open_folder(window), ("Ctrl+Shift+O",)),
            Submenu("Open &recent", lambda: _recent(window)),
            Submenu("Open a&s", lambda: _formats(window)),
            on_page("Re&load", lambda page: page.session.reload(), "F5"),
            None,
            on_page("Choose la&bels…", dialogs.choose_labels, when=_has_own_pictures),
            on_page(
                "Find labels by na&me",
                lambda page: page.session.configure(labels=None),
                when=lambda page: page.session.options.labels,
            ),
            Submenu("Class &names", lambda: _class_names(window)),
            on_page("Open the &paired file", lambda page: window.open_path(_paired(page) or ""), when=_paired),
            None,
            on_page("Save p&icture…", dialogs.save_picture, Key.Save, when=_shows_picture, context=True),
            on_page("Save contact s&heet…", dialogs.save_sheet, "Ctrl+Shift+S", when=_shows_grid),
            on_page("Export the &field's bytes…", dialogs.export_field, when=_has_field, context=True),
            on_page("Export the &tensor…", lambda page: dialogs.export_tensor(page, page.session), when=_has_tensor),
            on_page("&Export the intact items…", dialogs.export_intact, when=_has_format),
            Submenu("Export recor&ds", lambda: _record_exports(window)),
            None,
            on_page("&Close tab", lambda _: window.close_page(window.tabs.currentIndex()), "Ctrl+W", Key.Close),
            Command("&Quit", window.close, ("Ctrl+Q",)),
        ],
        "&Edit": [
            on_page("&Copy as hex", lambda page: _copy(page, False), Key.Copy, when=_has_bytes, context=True),
            on_page("Copy as &text", lambda page: _copy(page, True), "Ctrl+Shift+C", when=_has_bytes, context=True),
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
            Submenu("Re&ad as", lambda: _switches(window)),
            None,
            on_page("&Structure", lambda _: window.show_dock("tree"), "Ctrl+1"),
            on_page("&Meaning", lambda _: window.show_dock("meaning"), "Ctrl+2"),
            on_page("Pro&blems", lambda _: window.show_dock("problems"), "Ctrl+3"),
            on_page("Reset &layout", lambda _: window.reset_layout()),
            Submenu("&Theme", lambda: _themes(window)),
        ],
        "&Go": [
            on_page("To &offset or field…", lambda page: page.go_to.open(), "Ctrl+G"),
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
            on_page("Filter the &table…", _filter_table, Key.Find, when=lambda page: "table" in page.view_names),
            on_page("Next vie&w", lambda page: page.next_view(), "Ctrl+E", when=lambda page: len(page.kinds) > 1),
            on_page("Next p&ane", lambda page: page.cycle_focus(), "F6"),
            on_page("&Next tab", lambda _: step_tab(1), "Ctrl+Tab", "Ctrl+PgDown"),
            on_page("Pre&vious tab", lambda _: step_tab(-1), "Ctrl+Shift+Backtab", "Ctrl+PgUp"),
            None,
            on_page(
                "&Cancel long work", lambda page: page.session.cancel(), "Ctrl+.", when=lambda p: p.session.progress
            ),
        ],
        "&Tools": [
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
    table: Any = getattr(page.view, "table", None) or page.show_view_now("table")
    table.filter.setFocus()
    table.filter.selectAll()


def _record_exports(window: Window) -> Iterator[Command]:
    page = window.page
    table = page.session.overview.table if page and page.session.overview else None
    if page is not None and page.view is not None and table is not None and table.noun == "record":
        for selected, which in ((True, "The selection"), (False, "All that pass the filter")):
            if items := page.view.chosen_items(selected):
                for as_pictures, how in ((False, "as records"), (True, "as pictures with a CSV of labels")):
                    run = partial(dialogs.export_records, page, items, as_pictures)
                    yield Command(f"{which} ({len(items):,}), {how}…", run)


def _copy(page: Page, as_text: bool) -> None:
    page.session.said.emit(page.hex.copy(as_text))


def _copy_offset(page: Page) -> None:
    QGuiApplication.clipboard().setText(f"{page.session.selection.place.offset:#x}")


def _copy_path(page: Page) -> None:
    if row := page.session.selection.row:
        QGuiApplication.clipboard().setText(row.path)


def _choice(title: str, run: Callable[[], object], is_chosen: bool) -> Command:
    return Command(title, run, checked=lambda: is_chosen)


def _recent(window: Window) -> Iterator[Command]:
    for path in window.settings.recent:
        yield Command(menu_text(path), partial(window.open_path, path))


def _themes(window: Window) -> Iterator[Command]:
    for mode, title in theme.MODES.items():
        yield _choice(title, partial(window.set_theme, mode), mode == window.settings.get("theme", "system"))


def _class_names(window: Window) -> Iterator[Command]:
    if (page := window.page) is not None and page.session.classes.values:
        chosen = page.session.options.class_names
        for key, title in [(None, "Automatic"), *((key, title) for key, (title, _) in CLASS_LISTS.items())]:
            yield _choice(title, partial(page.session.configure, class_names=key), key == chosen)
        yield _choice(
            "From a text file…", partial(dialogs.choose_class_names, page), chosen not in (None, *CLASS_LISTS)
        )


def _formats(window: Window) -> Iterator[Command]:
    if (page := window.page) is not None and (overview := page.session.overview) is not None and _is_file(page):
        options = page.session.options
        yield _choice("Whatever is detected", partial(dialogs.open_as, page), not (options.format or options.spec))
        yield Command("With a spec…", partial(dialogs.choose_spec, page))
        for name, title in overview.formats:
            yield _choice(title, partial(dialogs.open_as, page, format=name), name == options.format)
        for name, path in overview.specs:
            yield _choice(f"{name}.ksy", partial(dialogs.open_as, page, spec=path), path == options.spec)


def _switches(window: Window) -> Iterator[Command]:
    if (page := window.page) is not None and page.session.overview is not None:
        for switch in page.session.overview.switches:
            for value, title in switch.choices.items():
                run = partial(page.session.configure, **{switch.option: value})
                yield _choice(f"{switch.title}: {title}", run, value == switch.value)


def _has_tensor(page: Page) -> bool:
    return page.session.tensor is not None
