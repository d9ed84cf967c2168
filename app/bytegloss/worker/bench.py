"""The worker's answers to the spec workbench."""

from bytegloss.core.errors import Error
from bytegloss.core.progress import Job
from bytegloss.core.walk import trail_at
from bytegloss.document import Document
from bytegloss.kaitai.compiler import warm_up
from bytegloss.tools.authoring import declare, field_at_line
from bytegloss.tools.coverage import coverage_of
from bytegloss.worker.bench_messages import AtLine, Cover, Covered, Declare, WarmUp
from bytegloss.worker.streams import trail_to_top


def answer(document: Document, question: object) -> Job[object]:
    spec = document.reader.spec
    match question:
        case WarmUp():
            warm_up()
            return None
        case Cover():
            found = yield from coverage_of(document.root)
            return Covered(found.share, found.unexplained, found.gaps)
        case AtLine(line, near) if spec is not None:
            return (yield from field_at_line(document.root, spec, line, near))
        case Declare(offset, size, file) if spec is not None:
            above, top = trail_to_top(document, file)
            top.type_place = above[-1].type_place
            return declare(spec.ksy, (yield from trail_at(top, offset)) or [top], offset, size)
    raise Error("No spec is in use.")
