"""Seeded random use of the window. pytest-qt fails a test in which any handler raises.

For a longer hunt, set BYTEGLOSS_MONKEY_STEPS, BYTEGLOSS_MONKEY_SEEDS (as 10-50) and BYTEGLOSS_DEBUG.
"""

import os
import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QComboBox, QFileDialog, QMessageBox, QWidget

from bytegloss.gui.welcome import SAMPLES
from support import DATA

FILES = [
    *("idx/gz/t10k-labels-idx1-ubyte.gz", "idx/shapes/rgb-idx4-ubyte", "idx/odd/le_data-idx3-float"),
    *("idx/types/t-idx2-double", "idx/odd/zero_items-idx3-ubyte", "idx/odd/empty-idx3-ubyte", "idx/types/t-idx1-ubyte"),
    *("im2rec/det_bad_boxes.rec", "rec/odd/bad_length.rec", "rec/img_split.rec", "rec/img_header_edges.rec"),
    *("rec/string_keys.rec", "sagemaker/sparse_f32_fashion.pbr", "sagemaker/bytes_uid_metadata.pbr"),
    *("insightface/recbuilder/train.rec", "tfrecord/fashion.tfrecord", "alone/grey.png"),
    *("tdnn/edge_detectors.bin", "tdnn/odd_zero_hidden.bin", "tdnn/bad_truncated.bin", "tdnn/extremes.bin"),
    *(
        "weights/tiny.gguf",
        "weights/tiny.safetensors",
        "weights/columns.npy",
        "alone/two.zip",
        SAMPLES / "clothes.safetensors",
    ),
    *(SAMPLES / "kernel-cache", "cache/later", "cache/edge", "cache/edge/Fiji/a/1/290483", "alone/big32.elf"),
]
KEYS = ["Up", "Down", "Left", "Right", "PgDown", "End", "Home", "Return", "Shift+Down", "Tab", "Esc", "Space", "F", "0"]
TEXTS = ["3", "0x20", "size>30", "label=1", "cat", "records[1]", "data[1]", "4x7", "key<2", "-1", "kind~p", "? x 4 x 4"]
STEPS = int(os.environ.get("BYTEGLOSS_MONKEY_STEPS", 250))
SEEDS = range(*map(int, os.environ.get("BYTEGLOSS_MONKEY_SEEDS", "3").split("-")))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_use_raises_nothing(seed, user, monkeypatch, tmp_path, compiler):
    generator, window, qtbot = random.Random(seed), user.window, user.qtbot
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(DATA / generator.choice(FILES))], ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(DATA / generator.choice(FILES)), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(DATA / generator.choice(FILES[-5:])))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / str(generator.random())), ""))
    monkeypatch.setattr(QMessageBox, "open", QMessageBox.close)
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Discard)
    for _ in range(STEPS):
        action = generator.random()
        if window.page is None or action < 0.03:
            user.open(DATA / generator.choice(FILES))
            if len(window.pages) > 3:
                window.close_page(0)
        elif action < 0.3:
            names = ("Quit", "Help", "palette", "Preferences")
            commands = [c for name, c in window.menus.commands() if c.enabled() and not any(n in name for n in names)]
            generator.choice(commands).run()
        elif action < 0.4:
            boxes = [box for box in window.findChildren(QComboBox) if box.isVisible() and box.count()]
            for box in generator.sample(boxes, min(1, len(boxes))):
                box.setCurrentIndex(generator.randrange(box.count()))
                box.activated.emit(box.currentIndex())
                box.textActivated.emit(box.currentText())
        elif action < 0.7:
            pane = generator.choice(
                [*[window.page] * 6, window.page.tree, *(dock.widget() for dock in window.docks.values())]
            )
            point = QPoint(generator.randrange(pane.width()), generator.randrange(pane.height()))
            target = pane.childAt(point)
            if isinstance(target, QWidget) and not isinstance(target, QComboBox):
                (target.parent() if isinstance(target.parent(), QAbstractScrollArea) else target).setFocus()
                click = generator.choice([qtbot.mouseClick, qtbot.mouseClick, qtbot.mouseDClick])
                click(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(pane, point))
        elif (focus := QApplication.focusWidget()) is not None and not isinstance(focus, QComboBox):
            if hasattr(focus, "setPlaceholderText") and hasattr(focus, "setText") and not focus.isReadOnly():
                focus.setText(generator.choice(TEXTS))
                qtbot.keySequence(focus, "Return")
            else:
                qtbot.keySequence(focus, generator.choice(KEYS))
        qtbot.wait(generator.choice([0, 1, 10]))
        for page in window.pages:
            assert "internal error" not in page.session.notice + page.status.aside.text()
            assert "process that reads" not in page.session.notice
