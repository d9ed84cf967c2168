"""Damaged copies of each family's files, through all that reads them. Nothing may be raised but an Error.

For a long hunt, set BYTEGLOSS_FUZZ_SECONDS, which is for each family, and run it under `ulimit -v`.
"""

import contextlib
import faulthandler
import os
import shutil
import time

import pytest
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st

import bytegloss
from bytegloss.core.lesson import bundled_lessons, load_lesson
from bytegloss.core.output import Export
from bytegloss.core.progress import finish
from bytegloss.tools.audit.audit import Audit
from bytegloss.tools.audit.cleaning import write_cleaned
from bytegloss.tools.audit.pictures import Pictures
from bytegloss.tools.diff.by_bytes import Tally
from bytegloss.tools.diff.by_field import compare
from bytegloss.tools.explain.explain import explain
from bytegloss.tools.explain.web import web_page
from bytegloss.tools.export import export
from support import DATA, LESSON_FILES

SECONDS = float(os.environ.get("BYTEGLOSS_FUZZ_SECONDS", 0))
FAMILIES = {
    "idx": [LESSON_FILES / "letters-idx3-ubyte", "idx/types/t-idx2-short", "idx/odd/le_data-idx3-float"],
    "records": [
        *(LESSON_FILES / "words.rec", "rec/img_header_edges.rec", "rec/img_split.rec", "alone/one.tfrecord"),
        *("sagemaker/sparse_f64_empty_row.pbr", "sagemaker/bytes_uid_metadata.pbr", "alone/sparse.pb"),
    ],
    "weights": [LESSON_FILES / "net.bin", "weights/tiny.gguf", "weights/tiny.safetensors", "weights/columns.npy"],
    "containers": [
        *("alone/two.zip", "alone/big32.elf", "idx/gz/t10k-labels-idx1-ubyte.gz", LESSON_FILES / "ring.png"),
        *("alone/colour.jpg", LESSON_FILES / "cache/4/9/2c1674"),
    ],
}
EDGES = [
    bytes(4),
    b"\xff" * 4,
    b"\xff" * 8,
    b"\x7f\xff\xff\xff",
    b"\xff\xff\xff\x7f",
    b"\0\0\0\x80",
    b"\0\0\xc0\x7f",
    b"\1",
]
CHANGES = st.lists(
    st.tuples(
        st.integers(0, 255) | st.integers(0, 1 << 16),
        st.sampled_from(EDGES) | st.binary(max_size=4),
        st.sampled_from(["over"] * 6 + ["insert", "remove", "cut"]),
    ),
    min_size=1,
    max_size=4,
)


def changed(data, changes):
    for at, new, how in changes:
        at %= len(data) + 1
        rest = {
            "over": new + data[at + len(new) :],
            "insert": new + data[at:],
            "remove": data[at + len(new) :],
            "cut": b"",
        }
        data = data[:at] + rest[how]
    return data


def hunt(attempt, *strategies):
    """A few seeded examples, or else more seeds until the time is up."""
    deadline, number = time.monotonic() + SECONDS, 0
    while number == 0 or time.monotonic() < deadline:
        phases = (Phase.generate,)
        seed(number := number + 1)(
            settings(max_examples=40, phases=phases)(given(st.tuples(*strategies))(lambda chosen: attempt(*chosen)))
        )()


def use(document, sound, folder):
    findings = document.findings()
    assert all(finding.message and "cannot be worked out" not in finding.message for finding in findings)
    web_page(finish(explain(document, 60)))
    finish(compare(document, sound, Tally(10, id)))
    table, dataset, reader = document.reader.table(), document.reader.dataset(), document.reader
    for item in range(min(3, table.total if table else 0)):
        assert len(reader.cells(item)) == len(table.columns)
    with contextlib.suppress(bytegloss.Error):
        finish(export(document, Export("intact", "", str(folder / "intact.rec"), True)))
    if dataset is not None and dataset.has_pictures:
        with contextlib.suppress(bytegloss.Error):
            audit = Audit(Pictures(document))
            for job in (audit.balance(), audit.copies(), audit.means(), audit.doubts(3), audit.likenesses()):
                finish(job)
            finish(write_cleaned(document, str(folder / "clean.rec"), {0: None}, (), ()))


@pytest.mark.parametrize("family", FAMILIES)
def test_damage_raises_nothing(family, tmp_path):
    def attempt(name, changes, is_named):
        shutil.rmtree(folder := tmp_path / "try", ignore_errors=True)
        folder.mkdir()
        (path := folder / (DATA / name).name).write_bytes(changed((DATA / name).read_bytes(), changes))
        faulthandler.dump_traceback_later(120, exit=True, file=2)
        try:
            with (
                bytegloss.open(DATA / name) as sound,
                bytegloss.open(path, format=sound.format if is_named else None) as copy,
            ):
                use(copy, sound, folder)
        finally:
            faulthandler.cancel_dump_traceback_later()

    hunt(attempt, st.sampled_from(FAMILIES[family]), CHANGES, st.booleans())


def test_a_damaged_lesson_names_its_mistake(tmp_path):
    shutil.copytree(LESSON_FILES, tmp_path / "files")

    def attempt(lesson, changes):
        with open(lesson, "rb") as file:
            (tmp_path / "a.yaml").write_bytes(changed(file.read(), changes))
        try:
            assert load_lesson(str(tmp_path / "a.yaml")).steps
        except bytegloss.Error as error:
            assert "a.yaml:" in str(error)

    marks = st.sampled_from([b": ", b"\n", b"  ", b"- ", b"[", b"{a: b}", b"&a ", b"*a", b"'", b"\t"])
    hunt(
        attempt,
        st.sampled_from(bundled_lessons()),
        st.lists(st.tuples(st.integers(0, 4000), marks, st.just("insert")), max_size=2),
    )
