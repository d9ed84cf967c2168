"""A list that the user has made about one document, kept in their data folder."""

import contextlib
import hashlib
import os
from typing import Any

from bytegloss.core.errors import Error
from bytegloss.core.folders import read_json, user_path, write_json


class Kept:
    def __init__(self, kind: str, version: int, document: str) -> None:
        """`kind` names both the folder and the list in each of its files."""
        self._kind, self._about = kind, {"version": version, "document": document}
        name = hashlib.sha256(document.encode(errors="backslashreplace")).hexdigest()[:32]
        self.path = user_path("data", kind, f"{name}.json")

    def read(self) -> list[Any]:
        entries = read_json(self.path).get(self._kind)
        return entries if isinstance(entries, list) else []

    def detail(self, name: str) -> object:
        """What was written beside the list."""
        return read_json(self.path).get(name)

    def write(self, entries: list[Any], **more: object) -> None:
        stored = read_json(self.path)
        if not isinstance(stored.get(self._kind), list):
            # What cannot be read may still be mended by hand.
            with contextlib.suppress(OSError):
                os.replace(self.path, f"{self.path}.{os.urandom(3).hex()}.damaged")
        if not write_json(self.path, self._about | stored | more | {self._kind: entries}):
            raise Error(f"The {self._kind} cannot be kept: {self.path} cannot be written.")
