"""The worker's answers to the Explain view, to handouts and to lessons."""

from bytegloss.core.progress import Job
from bytegloss.document import Document
from bytegloss.tools.explain.explain import explain
from bytegloss.tools.explain.handout import write_handout, write_worksheet
from bytegloss.tools.judging import Selected, judge
from bytegloss.worker.explain_messages import Explain, Judge, WriteHandout

_MOST_STEPS = 400


def answer(document: Document, question: Explain | Judge | WriteHandout) -> Job[object]:
    match question:
        case Explain():
            return (yield from explain(document, _MOST_STEPS, question.wanted, checks=False))
        case Judge():
            return (yield from judge(document, question.task, Selected(*question[1:])))
        case WriteHandout(path, force, wanted, None):
            return (yield from write_handout(document, path, force, wanted))[0]
    return (yield from write_worksheet(document, question.path, question.force, question.seed or 0))[0]
