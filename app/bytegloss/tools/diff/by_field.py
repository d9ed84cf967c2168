"""Comparing two trees. Whatever has the same bytes in both is passed over."""

from collections.abc import Hashable, Sequence
from functools import partial

from bytegloss.core.changes import Amounts, Change, Half
from bytegloss.core.node import Children, Node
from bytegloss.core.progress import Job, Progress
from bytegloss.core.source import Source
from bytegloss.core.span import Span
from bytegloss.core.tensor import Tensor
from bytegloss.core.walk import MAX_DEPTH
from bytegloss.core.words import byte_size, counted, shape_text
from bytegloss.document import Document
from bytegloss.tools.diff.align import Mark, next_meeting
from bytegloss.tools.diff.by_bytes import Tally, are_equal, compare_bytes, count_changed, half_of, shared_length
from bytegloss.tools.dump import place_of
from bytegloss.tools.values import value_text

_MARKED = 1 << 16
"""How much of each end of an element tells it from others."""


def compare(a: Document, b: Document, tally: Tally, by_bytes: bool = False) -> Job[bool]:
    """Returns whether it was done by field. Bytes that differ where no field shows it are still reported."""
    for document in (a, b):
        yield from document.load()
        yield from document.unpack()
    ours, theirs = a.reader.whole, b.reader.whole
    if a.format is not None and a.format == b.format and not by_bytes:
        if (yield from are_equal(ours, theirs)):
            return True
        yield from _Walk((ours.source, theirs.source), tally).structures(a.root, b.root, 0)
        if tally.count:
            return True
    yield from compare_bytes(ours, theirs, tally)
    return False


def _read(children: Children) -> Job[None]:
    while not children.complete:
        children.advance()
        yield Progress("Reading fields")


def _span(node: Node) -> Job[Span | None]:
    while not node.ended:
        node.children.advance()
        yield Progress("Reading fields")
    return node.extent


def _mark(children: Children, is_rough: bool, index: int) -> Hashable:
    """A rough mark is that of the second half, which outlasts a new label in a header; of a text, that of its key."""
    node = children.get(index)
    if (span := node.span) is None or node.kind == "value":
        return repr(node.value).partition(":")[0] if is_rough else hash(repr(node.value))
    size = min(_MARKED, span.size // 2 if is_rough else span.size)
    tail = span.source.read(span.end - size, size)
    return hash((span.size, tail, span.read(_MARKED) if not is_rough and span.size > size else b""))


class _Walk:
    def __init__(self, sources: tuple[Source, Source], tally: Tally) -> None:
        self._sources, self._tally = sources, tally

    def _offset(self, side: int, node: Node, end: bool = False) -> int:
        span = place_of(node, self._sources[side])
        return 0 if span is None else span.end if end else span.offset

    def _half(self, side: int, node: Node) -> Half:
        span, text = place_of(node, self._sources[side]), value_text(node)
        if node.tensor is not None:
            text = f"{shape_text(node.tensor.shape) or 'one'} {node.tensor.layout.element.name}"
        value = node.value if node.kind == "value" else text
        if node.kind in ("bytes", "gap") and node.tensor is None and node.extent is not None:
            value = half_of(node.extent).value
        return Half(node.path, span.offset if span else 0, span.size if span else 0, value, text)

    def _changed(self, a: Node, b: Node, message: str = "", **more: object) -> None:
        def make() -> Change:
            ours, theirs = self._half(0, a), self._half(1, b)
            parts = [f"{ours.text} → {theirs.text}"] * (ours.text != theirs.text or not message) + [message]
            text = f"{a.title}: " * bool(a.title) + "; ".join(filter(None, parts))
            return Change("changed", ours, theirs, text, (ours.offset, theirs.offset))._replace(**more)  # type: ignore[arg-type]

        self._tally.add(make)

    def _lone(self, side: int, node: Node, other: int | None = None) -> Job[None]:
        """`other` is where it would be in the other file, if that is known."""

        def make() -> Change:
            half = self._half(side, node)
            there = min(half.offset, self._sources[1 - side].size) if other is None else other
            text = ", ".join(dict.fromkeys(filter(None, (node.title, half.text, byte_size(half.size)))))
            if side:
                return Change("added", None, half, text, (there, half.offset))
            return Change("removed", half, None, text, (half.offset, there))

        if node.type == "gap[]":
            # Such an array reaches over all that lies between its gaps.
            yield from _read(node.children)
            for hole in node.children:
                yield from self._lone(side, hole, other)
            return
        yield from _span(node)
        self._tally.add(make)
        yield Progress("Comparing", self._offset(side, node), self._sources[side].size)

    def nodes(self, a: Node, b: Node, depth: int) -> Job[None]:
        ours, theirs = (yield from _span(a)), (yield from _span(b))
        if ours is None or theirs is None:
            return
        yield Progress("Comparing", self._offset(0, a), self._sources[0].size)
        if a.kind == b.kind == "value":
            if repr(a.value) != repr(b.value):
                self._changed(a, b)
            elif a.value != a.value and not (yield from are_equal(ours, theirs)):
                self._changed(a, b, "another NaN")
        elif a.tensor is not None and b.tensor is not None:
            yield from self._tensors(a, b, a.tensor, b.tensor)
        elif not (a.leads_far or b.leads_far) and (yield from are_equal(ours, theirs)):
            return
        elif a.kind == b.kind and a.kind in ("struct", "array") and depth < MAX_DEPTH // 2:
            yield from (self.structures if a.kind == "struct" else self._arrays)(a, b, depth + 1)
        elif ours.size != theirs.size or ours.size <= 8:
            self._changed(a, b)
        elif count := (yield from count_changed(ours, theirs)):
            self._changed(a, b, f"{count:,} of {counted(ours.size, 'byte')} differ")

    def _tensors(self, a: Node, b: Node, ours: Tensor, theirs: Tensor) -> Job[None]:
        from bytegloss.tools.diff.tensors import amounts_of, delta_of, described

        is_alike = all(
            getattr(ours.layout, name) == getattr(theirs.layout, name) for name in ("shape", "element", "steps")
        )
        if is_alike and (yield from are_equal(ours.span, theirs.span)):
            return
        if (delta := delta_of(ours, theirs)) is None:
            self._changed(a, b)
            return
        amounts = yield from amounts_of(delta)
        part = f" in the first {counted(delta.shape[0], 'item')}" if ours.shape != theirs.shape else ""
        is_own = ours.source is self._sources[0]
        layout = described(delta) if amounts.changed and is_own else None
        self._changed(a, b, _amounts_text(amounts, part), amounts=amounts, layout=layout)

    def structures(self, a: Node, b: Node, depth: int) -> Job[None]:
        for node in (a, b):
            yield from _read(node.children)
        # What is computed differs only because of fields that do.
        stored = [[child for child in node.children if child.extent is not None] for node in (a, b)]
        yield from self._named([{child.name: child for child in own} for own in stored], depth)

    def _named(self, sides: Sequence[dict[str, Node]], depth: int) -> Job[None]:
        for name, node in sides[0].items():
            if name in sides[1]:
                yield from self.nodes(node, sides[1][name], depth)
            else:
                yield from self._lone(0, node)
        for name, node in sides[1].items():
            if name not in sides[0]:
                yield from self._lone(1, node)

    def _arrays(self, a: Node, b: Node, depth: int) -> Job[None]:
        both = ours, theirs = a.children, b.children
        for children in both:
            yield from _read(children)
        if ours.known and theirs.known and ours.get(0).title and theirs.get(0).title:
            yield from self._named([(yield from _by_title(ours)), (yield from _by_title(theirs))], depth)
            return
        # Numbers come round again too often for a shift among as many of them to mean anything.
        first = ours.get(0) if ours.known == theirs.known > 0 else None
        is_in_place = first is not None and first.kind == "value" and not isinstance(first.value, str)
        marks = [(partial(_mark, ours, rough), partial(_mark, theirs, rough)) for rough in (False, True)]
        yield from self._stretch(a, b, range(ours.known), range(theirs.known), [] if is_in_place else marks, depth)

    def _stretch(
        self, a: Node, b: Node, ours: range, theirs: range, marks: Sequence[tuple[Mark, Mark]], depth: int
    ) -> Job[None]:
        """Elements with the same mark pair up. Those between them are tried by the next kind of mark, or in turn."""
        while ours and theirs:
            skipped = yield from self._same(a, b, ours, theirs)
            ours, theirs = ours[skipped:], theirs[skipped:]
            i, j = (yield from next_meeting(ours, theirs, marks[0])) if marks else (0, 0)
            if i or j:
                yield from self._stretch(a, b, ours[:i], theirs[:j], marks[1:], depth)
            else:
                yield from self.nodes(a.children.get(ours[0]), b.children.get(theirs[0]), depth)
            ours, theirs = (ours[i:], theirs[j:]) if i or j else (ours[1:], theirs[1:])
        for side, (node, rest, other, at) in enumerate(((a, ours, b, theirs.stop), (b, theirs, a, ours.stop))):
            place = (
                self._offset(1 - side, other.children.get(at - 1), end=True) if at else self._offset(1 - side, other)
            )
            listed = self._tally.room
            for index in rest[:listed]:
                yield from self._lone(side, node.children.get(index), place)
            self._tally.count += len(rest[listed:])

    def _same(self, a: Node, b: Node, ours: range, theirs: range) -> Job[int]:
        """How many leading elements need no look, since their bytes are the same. It is never all of them."""
        if (
            a.leads_far
            or b.leads_far
            or not (a.children.ordered and b.children.ordered)
            or min(len(ours), len(theirs)) < 3
        ):
            return 0
        rests = []
        for node, own in ((a, ours), (b, theirs)):
            first, whole = node.children.get(own[0]).extent, node.extent
            if first is None or whole is None or first.source is not whole.source or first.start_bit & 7:
                return 0
            rests.append(Span.of(whole.source, first.offset, whole.end - first.offset))
        shared = yield from shared_length(rests[0], rests[1])
        reached = (
            node.children.first_at(rest.offset + shared) - own.start
            for node, own, rest in zip((a, b), (ours, theirs), rests, strict=True)
        )
        return max(0, min(*reached, len(ours) - 1, len(theirs) - 1))


def _by_title(children: Children) -> Job[dict[str, Node]]:
    found: dict[str, Node] = {}
    repeats: dict[str, int] = {}
    for node in children:
        repeats[node.title] = repeats.get(node.title, 0) + 1
        found[f"{repeats[node.title]} {node.title}"] = node
        yield Progress("Reading fields")
    return found


def _amounts_text(amounts: Amounts, part: str) -> str:
    if not amounts.changed:
        return f"the values{part} are equal" + ", but stored otherwise" * (not part)
    finite = amounts.changed - amounts.not_finite
    sizes = f"by {amounts.largest:.4g}" + f" at most and {amounts.mean:.4g} on average" * (finite > 1)
    odd = f"{amounts.not_finite:,} to or from NaN or infinity"
    parts = [f"{amounts.changed:,} of {counted(amounts.compared, 'value')}{part} differ{'s' * (amounts.changed == 1)}"]
    parts += [odd] * bool(amounts.not_finite) + ["the rest " * bool(amounts.not_finite) + sizes] * bool(finite)
    return ", ".join(parts + [f"first at {list(amounts.first or ())}"] * bool(amounts.first))
