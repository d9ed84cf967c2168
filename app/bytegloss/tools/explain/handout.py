"""Writing a handout, or a worksheet with its key."""

import os

from bytegloss.core.errors import Error
from bytegloss.core.output import check_target, writing
from bytegloss.core.progress import Job
from bytegloss.document import Document
from bytegloss.tools.explain import web
from bytegloss.tools.explain.explain import explain


def check_ending(path: str, is_worksheet: bool) -> str:
    ending = os.path.splitext(path)[1].lower()
    ending = ".html" if ending == ".htm" else ending
    if ending not in ((".html",) if is_worksheet else (".html", ".svg", ".pdf")):
        what = "a worksheet is written as .html" if is_worksheet else "a handout is written as .html, .svg or .pdf"
        raise Error(f"{path}: {what}; end the name with that")
    return ending


def write_handout(document: Document, path: str, force: bool, wanted: tuple[str, ...] = ()) -> Job[tuple[str, bool]]:
    """Says what was written, and whether the file is damaged. The fields in `wanted` are not folded away."""
    ending = check_ending(path, False)
    if ending == ".html":
        data = web.web_page(about := (yield from explain(document, web.MOST_STEPS, wanted)))
    else:
        try:
            from bytegloss.tools.explain import drawing, poster
        except ImportError as error:
            raise Error(f"A poster needs Qt, which cannot be loaded ({error}). An .html handout does not.") from error
        picture = poster.poster_of(about := (yield from explain(document, poster.MOST_STEPS, wanted)))
        data = drawing.as_svg(picture) if ending == ".svg" else drawing.as_pdf(picture)
    with writing(path, document.inputs, force) as file:
        file.write(data)
    return f"Wrote {'a handout' if ending == '.html' else 'a poster'} to {path}.", about.is_damaged


def write_worksheet(document: Document, path: str, force: bool, seed: int) -> Job[tuple[str, bool]]:
    from bytegloss.tools.explain.worksheet import make_worksheet, worksheet_page

    check_ending(path, True)
    key = "{}-key{}".format(*os.path.splitext(path))
    check_target(key, document.inputs, force)
    sheet = yield from make_worksheet(document, seed)
    with writing(path, document.inputs, force) as file, writing(key, document.inputs, force) as key_file:
        file.write(worksheet_page(sheet, False))
        key_file.write(worksheet_page(sheet, True))
    return f"Wrote worksheet {seed} to {path}, and its answers to {key}.", sheet.about.is_damaged
