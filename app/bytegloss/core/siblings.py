"""The training file that goes with a test file, and the other way round."""

import os
import re

from bytegloss.core.compression import split_extensions
from bytegloss.core.places import is_file, names_beside, renamed

_TRAINING, _HELD_OUT = ("train", "training"), ("test", "t10k", "testing", "val", "valid", "validation", "eval", "dev")


def sibling_of(path: str) -> str | None:
    name = os.path.basename(path)
    words = re.split(r"([^a-z0-9]+)", split_extensions(name.lower())[0])
    wanted = [
        "".join([*words[:at], other, *words[at + 1 :]])
        for at, word in enumerate(words)
        for other in (_HELD_OUT if word in _TRAINING else _TRAINING if word in _HELD_OUT else ())
    ]
    beside = {split_extensions(other.lower())[0]: other for other in sorted(names_beside(path), reverse=True)}
    return next(filter(is_file, (renamed(path, beside[one]) for one in wanted if one in beside)), None)
