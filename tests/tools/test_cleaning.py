import json
import struct

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bytegloss
from bytegloss.core.marks import DROP, StoredMarks
from bytegloss.core.progress import finish
from bytegloss.readers.recordio.framing import MAGIC, record_of
from bytegloss.tools.audit.cleaning import write_cleaned
from bytegloss.tools.audit.pictures import Pictures
from support import DATA, ROOT, problems, written
from support.datasets import fashion, write_set
from support.records import mxnet_record


def contents(path):
    with bytegloss.open(path) as document:
        finish((pictures := Pictures(document)).open())
        pixels = [one.tolist() for batch in pictures.batches() for one in batch.values]
        return pixels, None if pictures.labels is None else pictures.labels.tolist()


def clean(path, target, marks, force=False):
    with bytegloss.open(path) as document:
        return finish(write_cleaned(document, str(target), marks, [str(target)] * force, ()))[0]


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("idx/gz/t10k-images-idx3-ubyte.gz", "new-images-idx3-ubyte"),
        ("idx/gz/t10k-labels-idx1-ubyte.gz", "new-labels-idx1-ubyte"),
        *((name, "new.rec") for name in ("im2rec/cls.rec", "rec/img_multilabel.rec", "rec/img_split.rec")),
        *((f"sagemaker/{name}_f32_fashion.pbr", "new.pbr") for name in ("dense", "sparse")),
        ("tfrecord/fashion.tfrecord", "new.tfrecord"),
    ],
)
def test_a_cleaned_copy_keeps_pictures_and_labels_in_step(name, target, tmp_path):
    pixels, labels = contents(DATA / name)
    last = len(pixels) - 1
    said = clean(DATA / name, tmp_path / target, {0: None, 1: 200, last: 5})
    labels[1], labels[last] = 200, 5
    assert contents(tmp_path / target) == (pixels[1:], labels[1:])
    assert "1 dropped, 2 labels changed" in said and problems(tmp_path / target) == []


@pytest.mark.parametrize("label", [-1, 0, 1 << 40])
def test_a_varint_label_may_change_its_length(label, tmp_path):
    clean(DATA / "tfrecord/fashion.tfrecord", first := tmp_path / "a.tfrecord", {2: 300})
    clean(first, second := tmp_path / "b.tfrecord", {2: label})
    assert contents(second)[1][2] == label and contents(second)[0] == contents(first)[0] and problems(second) == []


def test_keys_and_further_labels_stay(tmp_path):
    clean(DATA / "rec/img_multilabel.rec", tmp_path / "a.rec", {0: None, 1: 9})
    with bytegloss.open(DATA / "rec/img_multilabel.rec") as old, bytegloss.open(tmp_path / "a.rec") as new:
        assert [record.key for record in new.records] == [record.key for record in old.records][1:]
        assert new.records[0].label == [9, *old.records[1].label[1:]]


@pytest.mark.parametrize("dtype", ["u1", ">f4", "<i2"])
def test_npy(dtype, tmp_path):
    numpy.save(tmp_path / "a.npy", pixels := fashion(5)[0].astype(dtype))
    clean(tmp_path / "a.npy", tmp_path / "b.npy", {1: None, 4: None})
    copy = numpy.load(tmp_path / "b.npy")
    assert copy.dtype == pixels.dtype and numpy.array_equal(copy, pixels[[0, 2, 3]])


def test_little_endian_idx_comes_out_right(tmp_path):
    clean(source := DATA / "idx/odd/le_data-idx3-float", tmp_path / "new", {0: None})
    with bytegloss.open(source) as old, bytegloss.open(tmp_path / "new") as new:
        assert old.tensors["data"][1:].tobytes() == new.tensors["data"][:].tobytes()


@pytest.mark.parametrize(
    ("name", "marks", "words"),
    [
        ("idx/gz/t10k-images-idx3-ubyte.gz", {3: 256}, "Picture 3 cannot get the label 256: labels are uint8"),
        ("idx/gz/t10k-images-idx3-ubyte.gz", {3: 1.5}, "cannot get the label 1.5"),
        ("im2rec/cls.rec", {3: 2**24 + 1}, "labels are float32"),
        ("im2rec/cls.rec", {40: None}, "there are only 40"),
        ("im2rec/det.rec", {0: 1}, "no classes to change"),
        ("insightface/recbuilder/train.rec", {1: None}, "ranges of keys"),
        (ROOT / "resources/samples/clothes.safetensors", {1: None}, "Export the marks as CSV"),
    ],
)
def test_a_refusal_leaves_nothing(name, marks, words, tmp_path):
    with pytest.raises(bytegloss.Error, match=words):
        clean(DATA / name, tmp_path / "new-images.rec", marks)
    assert list(tmp_path.iterdir()) == []


def test_no_input_and_no_unasked_file_is_replaced(tmp_path):
    path = write_set(tmp_path, *fashion(5))
    written(tmp_path / "other-labels-idx1-ubyte", b"mine")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for target, words in ((path, "is an input"), (tmp_path / "other-images-idx3-ubyte", "other-labels.* that exists")):
        with pytest.raises(bytegloss.Error, match=words):
            clean(path, target, {0: None}, force=True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@given(st.lists(st.sampled_from([MAGIC, b"x", b"abcd", struct.pack("<f", 1)]), max_size=8).map(b"".join))
def test_a_new_record_is_split_as_mxnet_would(payload):
    assert record_of(payload, splits=True) == mxnet_record(payload)


def test_marks_of_version_1_open_and_keep_what_is_not_understood(tmp_path):
    path = written(tmp_path / "data", b"pictures")
    (marks := StoredMarks("data", [str(path)])).change({1: DROP})
    (file,) = (tmp_path / "config/marks").iterdir()
    entries = [{"item": 4, "drop": True}, {"item": 7, "label": 2}, {"item": 8, "crop": [1, 2]}, {"item": -1}, "x"]
    file.write_text(json.dumps({"version": 1, "document": "data", "marks": entries, "later": 1}))
    assert marks.all() == {4: DROP, 7: 2} and not marks.is_of_other_contents
    marks.change({4: None, 9: 0})
    stored = json.loads(file.read_text())
    assert stored["marks"] == [*entries[1:], {"item": 9, "label": 0}] and (stored["version"], stored["later"]) == (1, 1)
    path.write_bytes(b"Pictures")
    assert marks.is_of_other_contents
    marks.change({1: DROP})
    assert marks.is_of_other_contents
    marks.keep()
    assert not marks.is_of_other_contents and marks.all() == {7: 2, 9: 0, 1: DROP}


def test_any_name_gives_a_pair(tmp_path):
    clean(DATA / "idx/gz/t10k-images-idx3-ubyte.gz", tmp_path / "clean", {0: None})
    assert contents(tmp_path / "clean-images")[1][:2] == [2, 1]
