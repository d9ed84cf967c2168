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
    with contextlib.suppress(OSError), os.scandir(user_path("data", "drafts")) as entries:
        for draft in (read_json(entry.path) for entry in entries):
            if session.overview and draft.get("document") == _document(session):
                spec = draft.get("spec")
                is_in_use = spec == ((own := own_spec(session.overview.spec)) and os.path.abspath(own))
                first = "" if is_in_use else f"After File > Open as {spec or 'whatever is detected'}, "
                session.said.emit(f"Some spec text for this file was not saved. {first}Tools > Spec workbench has it.")


def _document(session: Session) -> str:
    return f"{session.path} › {session.name}"


class Draft:
    """Unsaved text is kept in the user's data folder, for each pair of a document and a spec."""

    def __init__(self, session: Session, path: str | None, start: str = "") -> None:
        """With no path, the spec has no file yet, and begins as `start`."""
        self.path = path
        self.saved = start if path is None else self.read()
        document = _document(session)
        self._about = {"version": VERSION, "document": document, "spec": path and os.path.abspath(path)}
        name = hashlib.sha256(f"{document}\0{self._about['spec']}".encode(errors="backslashreplace")).hexdigest()
        self._store = user_path("data", "drafts", f"{name[:32]}.json")

    def read(self) -> str:
        """Nothing, if the file has gone."""
        with contextlib.suppress(OSError, Error):
            return read_text(self.path or "", _LARGEST)
        return ""

    def recover(self) -> str | None:
        """The unsaved text. `saved` goes back to what that began from, so that a later save shows as a conflict."""
        text, base = map(read_json(self._store).get, ("text", "base"))
        if not isinstance(text, str) or text == self.saved:
            return None
        self.saved = base if self.path and isinstance(base, str) else self.saved
        return text

    def keep(self, text: str) -> bool:
        """Whether it is safe."""
        if text != self.saved:
            return write_json(self._store, self._about | {"text": text, "base": self.saved})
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
