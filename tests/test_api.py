import subprocess
import sys

import numpy
import pytest

import bytegloss
from support import DATA
from support.records import part

IMAGES = DATA / "idx/gz/t10k-images-idx3-ubyte.gz"


def test_from_a_pixel_to_its_byte_and_back():
    with bytegloss.open(IMAGES) as doc:
        assert (doc.format, doc.wrappers) == ("idx", ["gzip"])
        magic = doc.root["magic"]
        assert (magic.span.offset, magic.span.size, magic.children[2].value) == (0, 4, 3)
        assert (doc.root[1].name, doc.root["dims[1]"].value, doc.root["magic.type"].label) == ("dims", 28, "u1")
        assert doc.field_at(3).path == "magic.rank"
        images = doc.tensors["data"]
        assert (images.shape, images.dtype) == ((10, 28, 28), numpy.uint8)
        assert images.span_of((7, 14, 14)).offset == 5910
        assert images.index_at(5910) == (7, 14, 14)
        assert doc.root["data[3, 9, 9]"].value == images[3][9, 9] == numpy.asarray(images)[3, 9, 9] == 70
        assert doc.findings() == []


def test_what_cannot_be_opened_raises(tmp_path):
    with pytest.raises(FileNotFoundError):
        bytegloss.open(tmp_path / "missing")
    with pytest.raises(bytegloss.Error, match="no format `nope`"):
        bytegloss.open(IMAGES, format="nope")
    with pytest.raises(bytegloss.Error, match="big or little"):
        bytegloss.open(IMAGES, byte_order="middle")


def test_a_missing_field_is_a_key_error_that_lists_the_fields():
    with bytegloss.open(IMAGES) as doc, pytest.raises(KeyError, match="it has magic, dims, data"):
        doc.root["dimz"]


def test_reading_after_close_says_so():
    with bytegloss.open(IMAGES) as doc:
        images = doc.tensors["data"]
    with pytest.raises(bytegloss.Error, match="closed"):
        images[0]


def test_every_public_name_exists():
    assert all(getattr(bytegloss, name) for name in bytegloss.__all__)


def test_commands_that_draw_nothing_load_neither_qt_nor_rich():
    script = (
        "import sys; from bytegloss.cli.main import main\n"
        f"for command in ('check', 'dump'): main([command, {str(IMAGES)!r}, '--json'])\n"
        "sys.exit(any(name.startswith(('PySide6', 'rich', 'pyqtgraph')) for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_children_slice_as_a_list_does_before_they_have_been_read(tmp_path):
    (path := tmp_path / "many.rec").write_bytes(part(b"four") * 300_000)
    with bytegloss.open(path) as doc:
        assert [one.name for one in doc.root["records"].children[299_999:1:-200_000]] == ["[299999]", "[99999]"]
