"""One open document as the window knows it: its worker, what that has reported, its bytes and its selection."""

import os
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from bytegloss.core.blocks import BlockCache
from bytegloss.core.content import Classes, Dataset, Unpacked
from bytegloss.core.finding import Finding
from bytegloss.core.layout import Layout
from bytegloss.core.options import Options
from bytegloss.core.patches import Patches
from bytegloss.core.places import is_url, name_of, secrets
from bytegloss.core.progress import Progress
from bytegloss.core.source import Recipe
from bytegloss.gui.keeper import LOST, Keeper
from bytegloss.gui.link import Link, OnAnswer, OnFailure
from bytegloss.gui.marks import Marks
from bytegloss.gui.selection import Selection
from bytegloss.gui.sources import Sources
from bytegloss.gui.watcher import Watcher
from bytegloss.worker.messages import (
    Cancel,
    Download,
    Enter,
    Failure,
    Inner,
    Offered,
    Open,
    Overview,
    SpecFault,
    Status,
)

if TYPE_CHECKING:
    from bytegloss.core.shards import Request
    from bytegloss.gui.audit.curator import Curator
    from bytegloss.gui.edits import Edits


class Session(QObject):
    changed = Signal()
    """There is a new `overview`."""
    reparsed = Signal()
    """Whatever the worker said about fields is out of date."""
    bytes_changed = Signal()
    """The worker has taken in other edits."""
    bytes_arrived = Signal()
    """Of a remote file."""
    offered = Signal()
    """`offer` has changed."""
    classes_changed = Signal()
    tensor_changed = Signal()
    """`tensor` is another, or is to be read again."""
    view_wanted = Signal(str)
    spec_judged = Signal()
    """`spec_fault` has changed."""
    spec_saved = Signal()
    """Some program has written to the spec's file, or to that of an import."""
    checked = Signal()
    closing = Signal()
    requested = Signal()
    """There is a new `request`."""
    progressed = Signal()
    cancelled = Signal()
    noticed = Signal()
    """`notice` has changed."""
    entered = Signal(object)
    """The user has gone inside a field, which this Inner describes, or into the file with this path."""
    command_wanted = Signal(str)
    """A button asks for the command that has these words in its name."""
    said = Signal(str)
    """A passing remark for the status line."""

    def __init__(self, path: str, options: Options, outer: "Session | None" = None, inner: Inner | None = None) -> None:
        """With `inner`, the document is some of the bytes of the `outer` one."""
        super().__init__()
        self.path = path
        self.outer = outer
        self.inner = inner
        self.options = options
        self.overview: Overview | None = None
        self.classes = Classes()
        self.tensor: Layout | None = None
        """The one that was last selected, or else the first worth showing."""
        self.why_no_values = ""
        """While there is no `tensor`, because the last one selected is not decoded."""
        self.spec_fault: SpecFault | None = None
        self.request: Request | None = None
        """In a cache, the one to look up."""
        self.progress: Progress | None = None
        self.notice = ""
        """Something that the user must know, and that is not about the data."""
        self.may_reload = True
        self.offer = Offered()
        self.downloads_unasked = False
        """For a second file that the user has asked to have read through."""
        self.is_working = False
        self.selection = Selection(lambda question, then, fail: self.ask(question, then, fail, topic="selection"))
        self.selection.located.connect(self._follow_tensor)
        self.selection.moved.connect(self._follow_member)
        self.sources = Sources(self)
        self.blocks = self.sources.nothing
        self.marks = Marks()
        self._keeper = Keeper()
        self._keeper.news.connect(self._hear)
        self._keeper.died.connect(self._restart)
        self._good_options: Options | None = None
        self._revision: int | None = None
        self._watch = Watcher(self._watched)
        self._watch.changed.connect(self._notice_change)
        for part in (self.selection, self.marks, self._keeper, self._watch):
            part.setParent(self)

    @cached_property
    def edits(self) -> "Edits":
        from bytegloss.gui.edits import Edits

        return Edits(self)

    @cached_property
    def curator(self) -> "Curator":
        from bytegloss.gui.audit.curator import Curator

        return Curator(self)

    @property
    def link(self) -> Link | None:
        return self._keeper.link

    @property
    def has_unsaved_edits(self) -> bool:
        return bool(self.options.edits) and self.edits.is_unsaved

    @property
    def identity(self) -> str:
        """What the user's bookmarks and marks are kept under. Offsets differ with the layers that are taken off."""
        layers = (self.options.member, *(self.overview.unpacked.wrappers if self.overview else ()))
        outermost = (
            (self.outer.identity, self.name)
            if self.outer
            else (self.path if is_url(self.path) else os.path.realpath(self.path),)
        )
        return " › ".join(filter(None, (*outermost, *layers)))

    @property
    def name(self) -> str:
        return self.inner.title if self.inner else self.options.member or name_of(self.path)

    @property
    def is_remote(self) -> bool:
        return is_url(self.path)

    @property
    def size(self) -> int:
        return self.blocks.source.size

    @property
    def findings(self) -> tuple[Finding, ...]:
        """To a viewer of bytes, a file in no known format has nothing wrong with it, unless it is a shard."""
        found = self.overview.findings if self.overview else ()
        return tuple(replace(f, severity="note") if f.code == "unknown-format" and not f.file else f for f in found)

    @property
    def dataset(self) -> Dataset | None:
        """Among convolutions, the grid follows the tensor."""
        own = self.overview.dataset if self.overview else None
        if own is not None and own.kernels is not None and own.pixels is not None and self.tensor is not None:
            return Dataset.of_kernels(own.pixels.recipe, self.tensor) or own
        return own

    def bias_of(self, weights: Layout | None) -> Layout | None:
        layers = self.overview.layers if self.overview and weights else ()
        return next((layer.bias for layer in layers if layer.weights == weights), None)

    def look_up(self, request: "Request") -> None:
        self.request = request
        self.requested.emit()
        self.view_wanted.emit("lookup")

    def show_values(self) -> None:
        """Of the selected tensor."""
        self.view_wanted.emit("heatmap")

    def _follow_tensor(self) -> None:
        """A single bias is shown beside its weights, so selecting one leaves those on show."""
        field = self.selection.field
        if field is None or not (field.why_no_values or field.tensor not in (None, self.tensor)):
            return
        if field.at and field.tensor == self.bias_of(self.tensor):
            return
        self.tensor, self.why_no_values = field.tensor, field.why_no_values
        self.tensor_changed.emit()

    def _follow_member(self) -> None:
        member = self.selection.member
        self.blocks = self.sources.member(member and member.recipe)
        if member is None and self.overview is not None:
            self.blocks = self.cache_for(self.overview.unpacked.recipe)

    def is_file(self, path: str, options: Options | None) -> bool:
        return self.inner is None and self.path == path and options in (None, replace(self.options, edits=()))

    def start(self) -> None:
        if not self._keeper.has_begun:
            self._connect()

    def ask(
        self,
        question: object,
        on_answer: OnAnswer,
        on_failure: OnFailure | None = None,
        topic: object = None,
        is_long: bool = False,
        on_interim: OnAnswer | None = None,
    ) -> None:
        if self.link is not None and self.overview is not None:
            self.link.ask(question, on_answer, on_failure or (lambda _: None), topic, is_long, on_interim)
        elif on_failure is not None:
            on_failure("The file is not open.")

    def drop(self, topic: object) -> None:
        if self.link is not None:
            self.link.drop(topic)

    def cache_for(self, recipe: Recipe) -> BlockCache:
        return self.sources.cache_for(recipe)

    def configure(self, **changes: Any) -> None:
        """Read the file again with other options. If they fail, the last good ones come back."""
        self.options = replace(self.options, **changes)
        self.notify("")
        self._open()

    def overwrite(self, edits: Patches) -> None:
        """The bytes follow at once, and all that the worker makes of them a moment later."""
        self.options = replace(self.options, edits=edits)
        if self.overview is not None:
            self.cache_for(self.overview.unpacked.recipe).edits = edits
        self._open(keeps_classes=True)

    def go_inside(self) -> None:
        if (path := self.selection.path) is not None:
            self.ask(Enter(path), self.entered.emit, self.said.emit)

    def download(self) -> None:
        """Agree to the offer."""
        if self.link is not None and self.offer.title:
            self.is_working |= self.offer.is_check
            self.link.send(Download())
            self.changed.emit()

    def cancel(self) -> None:
        self.cancelled.emit()
        if self.link is not None:
            self.link.send(Cancel())
        if self.is_working:
            self.is_working = False
            self.notify("Cancelled. What had been read is shown, and the file has not been fully checked.")
            self.changed.emit()

    def reload(self) -> None:
        if self.overview is not None and self.overview.unpacked.recipe.is_folder and self.selection.file:
            # The numbers of a folder's files may have changed.
            self.selection.place = replace(self.selection.place, path=None, file=self.selection.file)
        self.close()
        self._good_options = None
        self.notify("")
        self._connect(reuse=False)
        if self.options.edits:
            self.said.emit("Your edits lie on the file as it is now, at the same offsets.")

    def show_progress(self, progress: Progress | None) -> None:
        self.progress = progress
        self.progressed.emit()

    def complain(self, notice: str) -> None:
        """Of something that could not be done, and that reading the file again would not mend."""
        self.notify(notice, may_reload=False)

    def notify(self, notice: str, may_reload: bool = True) -> None:
        self.may_reload = may_reload
        if notice != self.notice:
            self.notice = notice
            self.noticed.emit()

    def close(self) -> None:
        self._watch.stop()
        self.closing.emit()
        self.cancelled.emit()
        self._keeper.stop()
        self.selection.member = None
        self.sources.close()
        self.offer = Offered()
        self.offered.emit()
        self.overview, self.blocks = None, self.sources.nothing
        self.changed.emit()
        self._keeper.remove_files()

    def _connect(self, reuse: bool = False) -> None:
        self._keeper.start()
        self._revision = None
        self.sources.ask_again()
        self._watch.start()
        self._open(reuse)

    def _open(self, reuse: bool = False, keeps_classes: bool = False) -> None:
        if self.link is not None:
            # A member of an archive is not known as such by its bytes alone.
            unpacked = self.overview.unpacked if reuse and self.overview and self.options.member is None else None
            faults = (self.inner.fault,) if self.inner and self.inner.fault else ()
            unpacked = Unpacked(self.inner.recipe, (), faults, b"") if self.inner else unpacked
            is_whole = unpacked is not None and not unpacked.recipe.partial
            self.is_working, self.progress, self.classes = True, None, self.classes if keeps_classes else Classes()
            self.link.send(
                Open(
                    self.path,
                    self.options,
                    self._keeper.scratch,
                    unpacked if is_whole else None,
                    self.inner.title if self.inner else None,
                    secrets(),
                )
            )
            if self.overview is not None and not keeps_classes:
                self.classes_changed.emit()

    def _hear(self, news: object) -> None:
        match news:
            case Overview():
                self._take(news)
            case Classes():
                self.classes = news
                self.classes_changed.emit()
            case Offered():
                self.offer = news
                if self.downloads_unasked:
                    self.download()
                elif news.has_check and self.is_working:
                    self.is_working = False
                    self.changed.emit()
                self.offered.emit()
            case Status(progress):
                self.show_progress(progress)
            case SpecFault(message, path, line):
                self.spec_fault = news
                # The workbench shows what is wrong with its own text.
                self.notify(
                    "" if self.options.spec_text is not None else f"{path}:{line}: {message}" if path else message
                )
                self.spec_judged.emit()
            case Failure(message):
                self.is_working = False
                fallback = self._good_options or replace(self.options, labels=None, class_names=None)
                if (fallback := replace(fallback, edits=self.options.edits)) != self.options:
                    self.options = fallback
                    self._open()
                self.notify(message)
                self.changed.emit()

    def _take(self, overview: Overview) -> None:
        is_edited = self.overview is not None and self.overview.options.edits != overview.options.edits
        self.overview, own = overview, self.cache_for(overview.unpacked.recipe)
        self._watch.note()
        own.edits = self.options.edits
        if self.selection.member is None:
            self.blocks = own
        is_new, self._revision = overview.revision != self._revision, overview.revision
        if overview.stage == "checked":
            self.is_working = False
            self.checked.emit()
        if overview.stage != "opened":
            self._good_options = overview.options
        if is_new:
            is_kept = is_edited and self.tensor is not None and self.selection.field and self.selection.field.tensor
            self.tensor, self.spec_fault = self.tensor if is_kept else overview.tensor, None
        self.changed.emit()
        if is_new:
            self.reparsed.emit()
            self.tensor_changed.emit()
            self.selection.refresh(is_anchored=is_edited)
        if is_edited:
            self.bytes_changed.emit()
        edits, size = self.options.edits, overview.unpacked.recipe.size
        if edits and edits[-1][0] + len(edits[-1][1]) > size and not overview.unpacked.recipe.partial:
            self.edits.drop_from(size)

    def _restart(self, is_worth_it: bool) -> None:
        self.progress, self.is_working = None, False
        if not is_worth_it:
            self.notify("The process that reads this file keeps stopping, so only the bytes are up to date.")
        else:
            # A complaint, as of a file that was not written, says more.
            if self.notice != LOST or self.may_reload:
                self.notify("The process that reads this file stopped, and has been restarted.")
            self._connect(reuse=True)
        self.progressed.emit()

    def _watched(self) -> list[str]:
        specs = filter(None, (self.options.spec, self.spec_fault and self.spec_fault.path))
        return [self.path, *(self.overview.inputs if self.overview else ()), *specs]

    def _notice_change(self, path: str, is_there: bool) -> None:
        if is_there and path != self.path and (path.endswith(".ksy") or path == self.options.spec):
            self.configure()
            self.spec_saved.emit()
        else:
            what = "changed" if is_there else "been moved or deleted"
            self.notify(f"{os.path.basename(path)} has {what} since it was opened.")
