"""The training file that goes with a test file, and the other way round."""

import os
import re

from bytegloss.core.compression import split_extensions

_TRAINING, _HELD_OUT = ("train", "training"), ("test", "t10k", "testing", "val", "valid", "validation", "eval", "dev")


def sibling_of(path: str) -> str | None:
    folder, name = os.path.split(path)
    words = re.split(r"([^a-z0-9]+)", split_extensions(name.lower())[0])
    wanted = [
        "".join([*words[:at], other, *words[at + 1 :]])
        for at, word in enumerate(words)
        for other in (_HELD_OUT if word in _TRAINING else _TRAINING if word in _HELD_OUT else ())
    ]
    try:
        beside = {
            split_extensions(other.lower())[0]: other for other in sorted(os.listdir(folder or "."), reverse=True)
        }
    except OSError:
        return None
    return next(filter(os.path.isfile, (os.path.join(folder, beside[one]) for one in wanted if one in beside)), None)
