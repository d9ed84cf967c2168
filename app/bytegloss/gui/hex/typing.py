"""Typing over bytes, in the hex digits or in the text."""

from bytegloss.core.errors import Error
from bytegloss.gui.session import Session

HEX_DIGITS = "0123456789abcdefABCDEF"


class Typing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.is_in_text = False
        self.half: int | None = None
        """The offset of a byte that has had its first digit."""

    def takes(self, key: str) -> bool:
        return len(key) == 1 and (key.isprintable() if self.is_in_text else key in HEX_DIGITS)

    def type(self, key: str, offset: int) -> int:
        """Returns where the cursor goes."""
        old, is_second = (self._session.blocks.get(offset, 1) or b"\0")[0], self.half == offset
        if self.is_in_text:
            data, is_second = key.encode(errors="replace"), False
        else:
            data = bytes([old & 0xF0 | int(key, 16) if is_second else int(key, 16) << 4 | old & 0x0F])
        try:
            self._session.edits.write(((offset, data),), joins=is_second)
        except Error as error:
            self._session.said.emit(str(error))
            return offset
        self.half = None if is_second or self.is_in_text else offset
        return offset + len(data) * (self.half is None)
