"""The worker's answers to the views of a cache."""

from bytegloss.core.errors import Error
from bytegloss.core.options import Options
from bytegloss.core.progress import Job
from bytegloss.document import Document, open_document
from bytegloss.readers.kernel_cache.scan import scan
from bytegloss.tools.cache.collide import collide
from bytegloss.tools.cache.compare import cache_of, compare, lines_of
from bytegloss.tools.cache.lookup import look_up
from bytegloss.worker.cache_messages import Assess, Collide, Compare, Contrast, Describe, LookUp, Recall


def answer(document: Document, question: object) -> Job[object]:
    match question:
        case Assess():
            return cache_of(document).health()
        case LookUp(request, device):
            return look_up(cache_of(document).devices[device], request)
        case Compare(path):
            with (yield from open_document(path, Options())) as other:
                return (yield from compare(cache_of(document), cache_of(other)))
        case Contrast(paths):
            return lines_of(paths)
    from bytegloss.tools.cache.detail import detail_of, entry_of

    match question:
        case Describe(file):
            return detail_of(entry_of(document, file))
        case Recall(file):
            if (parts := scan(data := entry_of(document, file).data)) is None:
                raise Error("The entry is too damaged for its request to be read.")
            return parts.request(data)
        case Collide(file, source):
            return collide(entry_of(document, file).data, source)
    raise TypeError(f"{question!r} is no question")
