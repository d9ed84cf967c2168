"""The worker's answers to the audit."""

from collections.abc import Callable

from bytegloss.core.audit import Leaks
from bytegloss.core.elements import Array
from bytegloss.core.progress import Job, Progress, streamed
from bytegloss.core.unpacking import Input
from bytegloss.document import Document, begin_document
from bytegloss.tools.audit.audit import Audit
from bytegloss.tools.audit.cleaning import write_cleaned
from bytegloss.tools.audit.pictures import Pictures
from bytegloss.worker.audit_messages import Clean, Examine, FindLeaks, FindLike, LayOut, Membership


def answer(document: Document, question: Clean | Examine | FindLeaks | FindLike | LayOut) -> Job[object]:
    if isinstance(question, Clean):
        return (yield from write_cleaned(document, *question))
    yield from document.unpack()
    subject = question.subject
    audit = document.kept(Audit, (document.revision, subject), lambda: Audit(Pictures(document, *subject)))
    match question:
        case Examine():
            yield from _examine(audit, question.top)
            return None
        case FindLike():
            return (yield from audit.like(question.item, question.most))
        case LayOut():
            news: list[Callable[[], Array]] = []
            yield from streamed(audit.chart(news.append), lambda: news[-1]().tobytes() if news else None)
            return None
    early: list[Leaks] = []
    with (yield from begin_document(Input(question.path, done=question.unpacked, raw=True), question.options)) as other:
        return (yield from streamed(audit.leaks(Pictures(other), early.append), lambda: early.pop() if early else None))


def _examine(audit: Audit, top: int) -> Job[None]:
    yield Progress("Auditing", interim=(yield from audit.balance()))
    yield Progress("Auditing", interim=Membership(audit.classes.astype("i4").tobytes()))
    for job in (audit.copies(), audit.means(), audit.doubts(top, only_likely=True), audit.likenesses()):
        yield Progress("Auditing", interim=(yield from job))
