"""The worker's answers to the diff view."""

from bytegloss.core.changes import MAX_CHANGES, Change
from bytegloss.core.progress import Job, streamed
from bytegloss.core.unpacking import Input
from bytegloss.document import Document, begin_document
from bytegloss.tools.diff.by_bytes import Tally
from bytegloss.tools.diff.by_field import compare
from bytegloss.worker.diff_messages import Changes, Differ


def answer(document: Document, question: Differ) -> Job[bool]:
    waiting: list[Change] = []
    tally, told = Tally(MAX_CHANGES, waiting.append), 0

    def take() -> Changes | None:
        nonlocal told
        news, told = Changes(tuple(waiting), tally.count) if told != tally.count else None, tally.count
        waiting.clear()
        return news

    opened = Input(question.path, done=question.unpacked, raw=True)
    with (yield from begin_document(opened, question.options)) as other:
        return (yield from streamed(compare(document, other, tally, question.by_bytes), take))
