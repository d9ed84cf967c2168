"""The file behind the editor, and the text that has not been saved to it."""

import contextlib
import hashlib
import os
import shutil

from bytegloss.core.bundled import FORMATS
from bytegloss.core.errors import Error
from bytegloss.core.folders import read_json, user_path, write_json
from bytegloss.core.output import writing
from bytegloss.core.source import read_bytes, read_text
from bytegloss.gui.session import Session

VERSION = 1
UNSAVED = "(new spec).ksy"
"""The name under which a spec without a file is compiled."""
_LARGEST = 4 << 20


def own_spec(spec: str | None) -> str | None:
    """A spec's path if it is a file of the user's."""
    return spec if spec and not spec.startswith(str(FORMATS)) and not spec.endswith(UNSAVED) else None


def mention_draft(session: Session) -> None:
    if (
        session.overview
        and os.path.isdir(user_path("data", "drafts"))
        and Draft(session, own_spec(session.overview.spec)).unsaved
    ):
        session.said.emit("Some spec text for this file was not saved. Tools > Spec workbench has it.")


class Draft:
    """Unsaved text is kept in the user's data folder, for each pair of a document and a spec."""

    def __init__(self, session: Session, path: str | None, start: str = "") -> None:
        """With no path, the spec has no file yet, and begins as `start`."""
        self.path = path
        self.saved = start if path is None else self.read()
        document = f"{session.path} › {session.name}"
        self._about = {"version": VERSION, "document": document, "spec": path and os.path.abspath(path)}
        name = hashlib.sha256(f"{document}\0{self._about['spec']}".encode(errors="backslashreplace")).hexdigest()
        self._store = user_path("data", "drafts", f"{name[:32]}.json")

    def read(self) -> str:
        """Nothing, if the file has gone."""
        with contextlib.suppress(OSError, Error):
            return read_text(self.path or "", _LARGEST)
        return ""

    @property
    def unsaved(self) -> str | None:
        text = read_json(self._store).get("text")
        return text if isinstance(text, str) and text != self.saved else None

    def keep(self, text: str) -> bool:
        """Whether it is safe."""
        if text != self.saved:
            return write_json(self._store, self._about | {"text": text})
        with contextlib.suppress(OSError):
            os.unlink(self._store)
        return True

    def save(self, text: str, path: str, inputs: list[str], force: bool) -> None:
        """The file keeps its line ends, its byte-order mark and its permissions."""
        old = b""
        with contextlib.suppress(OSError, Error):
            old = read_bytes(path, _LARGEST)
        with writing(path, inputs, force) as file:
            file.write(b"\xef\xbb\xbf" * old.startswith(b"\xef\xbb\xbf"))
            file.write(text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode(errors="replace"))
            with contextlib.suppress(OSError):
                shutil.copymode(path, file.name)
        self.saved = text
        self.keep(text)
