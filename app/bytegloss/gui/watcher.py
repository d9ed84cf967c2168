"""Noticing that another program has changed a file."""

import os
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer, Signal

_WATCH_MS = 1000


def _stamp(path: str) -> tuple[int, ...] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ino


class Watcher(QObject):
    changed = Signal(str, bool)
    """The path, and whether a file is still there."""

    def __init__(self, paths: Callable[[], Iterable[str]]) -> None:
        super().__init__()
        self._paths = paths
        self._stamps: dict[str, tuple[int, ...] | None] = {}
        self._timer = QTimer(self, interval=_WATCH_MS)
        self._timer.timeout.connect(self._look)

    def start(self) -> None:
        self.note()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._stamps.clear()

    def note(self) -> None:
        """Take the paths that are new as they are now."""
        self._stamps |= {path: _stamp(path) for path in self._paths() if path not in self._stamps}

    def _look(self) -> None:
        for path in set(self._paths()):
            stamp = _stamp(path)
            is_changed, self._stamps[path] = stamp != self._stamps.get(path, stamp), stamp
            if is_changed:
                self.changed.emit(path, stamp is not None)
