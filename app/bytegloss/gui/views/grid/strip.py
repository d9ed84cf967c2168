"""The strip above a grid that shows only some pictures: which they are, and the way back to all."""

from PySide6.QtWidgets import QWidget

from bytegloss.core.words import counted, printable, shortened
from bytegloss.gui import theme
from bytegloss.gui.session import Session
from bytegloss.gui.views.grid.shelf import MOST_GROUPS, Shelf
from bytegloss.gui.widgets import ElidedLabel, Remark, column_of, row_of, tip, tool_button

_DROPPING = {
    "all": ("Drop these", "Mark these pictures of this file to drop"),
    "copies": ("Drop the copies", "Mark all but the first of each to drop"),
}


class Strip(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.title, self.remark, top = ElidedLabel(), Remark(), QWidget()
        self.drop, export, self.back = tool_button(""), tool_button("CSV…", "Export this list"), tool_button("Show all")
        self.title.setFont(theme.scaled_font(1, bold=True))
        self.remark.setContentsMargins(8, 0, 8, 4)
        self.back.setToolTip(tip("Show all pictures (Esc)"))
        commands = {self.drop: "Mark those shown to drop", export: "Export this list", self.back: "Show all pictures"}
        for button, command in commands.items():
            button.clicked.connect(lambda *_, command=command: session.command_wanted.emit(command))
        row_of(top, self.title, self.drop, export, self.back, margins=(8, 2)).setStretch(0, 1)
        column_of(self, top, self.remark, stretch=1)

    def show_shelf(self, shelf: Shelf) -> None:
        picks = shelf.picks
        self.setVisible(picks is not None)
        if picks is not None:
            count = sum(map(len, shelf.groups)) if picks.noun == "picture" else len(shelf.groups)
            share = f"{count:,} of " * (count != picks.count)
            self.title.setText(f"{printable(shortened(picks.title, 60))}: {share}{counted(picks.count, picks.noun)}")
            self.remark.say(picks.remark + f" The first {MOST_GROUPS:,} are shown." * (len(shelf.groups) > MOST_GROUPS))
            self.remark.setVisible(bool(self.remark.text()))
            self.drop.setVisible(bool(picks.spare) and shelf.gallery.dataset.kernels is None)
            title, about = _DROPPING.get(picks.spare, ("", ""))
            self.drop.setText(title)
            self.drop.setToolTip(tip(about))
