"""The members of an archive as a table."""

from bytegloss.core.content import Column
from bytegloss.readers.rows import Rows
from bytegloss.readers.zip.content import METHODS
from bytegloss.readers.zip.scan import Member


class Members(Rows):
    columns = (
        *(Column("name", False), Column("size"), Column("packed"), Column("method", False), Column("date", False)),
        *(Column("offset"), Column("problem", False, calm=("",))),
    )

    def __init__(self, members: list[Member]) -> None:
        self.members = members
        self.problems: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self.members)

    def value(self, item: int, column: str) -> int | str:
        member = self.members[item]
        if column == "date":
            day, time = divmod(member.time, 1 << 16)
            return f"{1980 + (day >> 9)}-{day >> 5 & 15:02}-{day & 31:02} {time >> 11:02}:{time >> 5 & 63:02}"
        if column == "method":
            return METHODS.get(member.method, str(member.method)) + ", encrypted" * member.is_encrypted
        value: int | str = self.problems.get(item, "") if column == "problem" else getattr(member, column)
        return value
