"""Finding the other half of a dataset, and the names of its classes."""

import os
import re

from bytegloss.core.compression import split_extensions
from bytegloss.core.places import is_file, is_url, names_beside, renamed
from bytegloss.core.source import Source
from bytegloss.core.tensor import Tensor

QMNIST_COLUMNS = (
    "class", "NIST series", "writer", "digit index", "NIST class code", "global index", "duplicate", "unused",
)  # fmt: skip

# The first eight labels, the SHA-256 of the uncompressed label file, its title, and its class list.
_KNOWN = {
    "50419213": ("65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5", "MNIST training", "digits"),
    "72104149": ("ff7bcfd416de33731a308c3f266cc351222c34898ecbeaf847f06e48f7ec33f2", "MNIST test", "digits"),
    "90030272": (
        "bad3541b69d912435c50bb6ba87bec294ff4f6a2e1246121d8633921760443d9", "Fashion-MNIST training", "fashion-mnist",
    ),
    "92116146": (
        "0402a96d92fd2663957122ceb108a494c5af83dab82d92729df917d7dec38c34", "Fashion-MNIST test", "fashion-mnist",
    ),
}  # fmt: skip
_LARGEST_KNOWN = 60_008


def _stem(name: str) -> str:
    """A name without its compression and its ending: t10k-images.idx3-ubyte.gz gives t10k-images."""
    return re.sub(r"[-._]idx\d*([-._][a-z]+)?", "", split_extensions(name.lower())[0])


def partner(path: str, own_word: str, other_word: str) -> str | None:
    """The file beside `path` whose name has `other_word` in place of `own_word`."""
    name = os.path.basename(path)
    before, word, after = _stem(name).rpartition(own_word)
    if not word:
        return None
    plain = split_extensions(re.sub(f"(?i)(.*){own_word}", rf"\g<1>{other_word}", name))[0]
    axes = "12" if other_word == "labels" else "342"
    guesses = (re.sub(r"idx\d", f"idx{count}", plain) + ending for count in axes for ending in ("", ".gz"))
    names = [
        n for n in names_beside(path, guesses) if other_word in n.lower() and _stem(n) == before + other_word + after
    ]
    # Of several copies, the one that is compressed like this file, and plain labels before extended ones.
    names.sort(key=lambda n: (split_extensions(n)[1] != split_extensions(name)[1], n))
    return next((found for n in names if is_url(found := renamed(path, n)) or os.path.isfile(found)), None)


def names_for(path: str, picture_axes: int, label_axes: int) -> tuple[str, str]:
    """The paths of new pictures and labels, whose names pair. `path` is one of them if its name allows."""
    folder, name = os.path.split(path)
    for own, other, axes in (("images", "labels", label_axes), ("labels", "images", picture_axes)):
        if found := re.fullmatch(f"(.*){own}(.*)", name, re.IGNORECASE):
            second = os.path.join(folder, found[1] + other + re.sub(r"idx\d+", f"idx{axes}", found[2]))
            return (path, second) if own == "images" else (second, path)
    return f"{path}-images", f"{path}-labels"


def is_emnist(path: str) -> bool:
    return os.path.basename(path).lower().startswith("emnist-")


def mapping_beside(path: str) -> str | None:
    split = re.match(r"(.+)-(train|test)-(images|labels)", os.path.basename(path), re.IGNORECASE)
    return found if split and is_file(found := renamed(path, f"{split[1]}-mapping.txt")) else None


def holds_labels(tensor: Tensor) -> bool:
    """One number an item, or QMNIST's eight."""
    return tensor.shape[1:] in ((), (1,)) or (tensor.shape[1:] == (8,) and tensor.layout.element.name == "int32")


def recognise(source: Source, first_labels: list[float]) -> tuple[str, str] | None:
    """The class list of a well-known dataset, and the evidence. These sets share their names and shapes."""
    known = _KNOWN.get("".join(f"{label:g}" for label in first_labels)) if len(first_labels) == 8 else None
    if known is None:
        return None
    import hashlib

    digest, title, classes = known
    is_whole = hashlib.sha256(source.read(0, _LARGEST_KNOWN + 1)).hexdigest() == digest
    return classes, f"the labels {'are those of' if is_whole else 'begin like'} the {title} set"
