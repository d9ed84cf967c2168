"""Long and rough use. BYTEGLOSS_OPENINGS is how many files are opened and closed."""

import gc
import os
import shutil
import sys

import psutil
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from bytegloss.gui.application import FinderOpens
from bytegloss.worker import process
from support import DATA, LESSON_FILES, ROOT
from support.datasets import faulty

FILES = [
    DATA / "idx/gz/t10k-images-idx3-ubyte.gz",
    DATA / "im2rec/cls.rec",
    LESSON_FILES / "net.bin",
    LESSON_FILES / "cache",
]
OPENINGS = int(os.environ.get("BYTEGLOSS_OPENINGS", 8))


@pytest.mark.skipif(sys.platform == "win32", reason="counts file descriptors")
def test_closing_a_file_gives_back_all_that_it_took(user):
    def after(count):
        for number in range(count):
            user.open(FILES[number % len(FILES)])
            user.press("Ctrl+Shift+X")
            user.window.close_page(0)
        process.end_spare()
        for _ in range(2):
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            gc.collect()
        own = psutil.Process()
        sessions = sum(type(one).__name__ == "Session" for one in gc.get_objects())
        print(f"{count} files: {own.memory_info().rss >> 20} MiB")
        return own.num_fds(), len(own.children()), own.num_threads(), len(QApplication.allWidgets()), sessions

    before, counts = after(len(FILES)), after(OPENINGS)
    assert all(now <= then for now, then in zip(counts, before, strict=True)), (before, counts)


@pytest.mark.parametrize("blow", ["close", "kill", "truncate", "delete"])
def test_an_audit_survives(blow, user, tmp_path):
    path = faulty(tmp_path)
    page = user.open(path)
    user.qtbot.keySequence(user.window, "Ctrl+Shift+M")
    auditor, session = page.auditor, page.session
    auditor.look_for_leaks(str(tmp_path / "test-images-idx3-ubyte"))
    if blow == "close":
        user.window.close_page(0)
    else:
        {
            "kill": psutil.Process(session.link.pid).kill,
            "truncate": lambda: os.truncate(path, 99),
            "delete": path.unlink,
        }[blow]()
        user.wait(lambda: not auditor.running and session.notice)
        assert "internal error" not in session.notice + "".join(auditor.failures.values())
    assert user.open(DATA / "alone/grey.png").session.overview.format == "png"


def test_marks_that_cannot_be_stored_are_not_shown_as_made(user, tmp_path):
    page = user.open(shutil.copy(ROOT / "resources/samples/clothes.rec", tmp_path))
    (tmp_path / "config").mkdir(exist_ok=True)
    (tmp_path / "config/marks").write_text("in the way")
    user.command("Mark to drop")
    assert page.session.curator.marks == {} and "cannot be written" in page.status.aside.text()


def test_the_finder_s_event_opens_a_file(user):
    assert FinderOpens(user.window).eventFilter(QApplication.instance(), QFileOpenEvent(str(DATA / "alone/grey.png")))
    assert user.settle().session.overview.format == "png"
