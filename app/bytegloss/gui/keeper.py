"""Keeps one document supplied with a worker, and owns the folder of its temporary files."""

import os
import shutil
import tempfile
import time

from PySide6.QtCore import QObject, Signal

from bytegloss.gui.link import Link

LOST = "The process that reads this file stopped, so that was not done. Try it again."
"""What those are told who were waiting for an answer."""
_MAX_RESTARTS = 3
_RESTART_WINDOW = 60


def _scratch_folder() -> str:
    """Only a name: the worker makes the folder if it has something to decompress."""
    try:
        return os.path.join(tempfile.gettempdir(), f"bytegloss-{os.urandom(8).hex()}")
    except OSError:
        return ""


class Keeper(QObject):
    news = Signal(object)
    died = Signal(bool)
    """With whether another worker is worth starting."""

    def __init__(self) -> None:
        super().__init__()
        self.link: Link | None = None
        self.scratch = _scratch_folder()
        self._deaths: list[float] = []

    @property
    def has_begun(self) -> bool:
        return self.link is not None or bool(self._deaths)

    def start(self) -> None:
        self.link = Link()
        self.link.news.connect(self.news)
        self.link.died.connect(self._bury)

    def stop(self) -> None:
        if self.link is not None:
            self.link.close()
        self.link, self._deaths = None, []

    def remove_files(self) -> None:
        """Once the window has closed its own, since Windows removes no file that is open."""
        if self.scratch:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def _bury(self) -> None:
        assert self.link is not None
        self.link.fail_all(LOST)
        self.link.close(keep_files=True)
        self.link, now = None, time.monotonic()
        self._deaths = [*(death for death in self._deaths if now - death < _RESTART_WINDOW), now]
        self.died.emit(len(self._deaths) <= _MAX_RESTARTS)
