"""Reading the YAML of a .ksy as Kaitai does, and remembering the line of everything in it."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from bytegloss.core.errors import SpecError
from bytegloss.core.source import read_text

MAX_BYTES = 4 << 20
MAX_VALUES = 500_000
MAX_NESTING = 100
ID = re.compile(r"[a-z][a-z0-9_]*")
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9_]{0,40}|0x_*[0-9a-fA-F][0-9a-fA-F_]{0,40}|0o[0-7][0-7_]*|0b[01][01_]*)")
_WORDS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Place = tuple[str, ...]
"""The keys that lead to a value, such as ('seq', '0', 'size')."""


@dataclass(frozen=True)
class Ksy:
    path: str
    text: str
    tree: dict[str, Any]
    lines: dict[Place, int]

    @property
    def meta(self) -> dict[str, Any]:
        meta = self.tree.get("meta")
        return meta if isinstance(meta, dict) else {}

    @property
    def id(self) -> str:
        name = self.meta.get("id")
        if not isinstance(name, str) or not ID.fullmatch(name):
            raise self.error(("meta", "id"), "meta/id must be a name in lower case, such as my_format")
        return name

    def line(self, place: Place) -> int:
        """The line of a value, or of the nearest one around it."""
        return self.lines.get(place) or (self.line(place[:-1]) if place else 1)

    def error(self, place: Place, message: str) -> SpecError:
        return SpecError(message, self.path, self.line(place))


def load(path: str, text: str | None = None) -> Ksy:
    """`text` takes the place of what is in the file."""
    text = read_text(path, MAX_BYTES) if text is None else text
    try:
        _check_nesting(text, path)
        node = yaml.compose(text, _LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "this is not YAML")
        # A key that lacks its colon is noticed only on the next line.
        mark = getattr(error, "context_mark", mark) if "could not find expected" in str(problem) else mark
        # A forbidden character comes with no mark.
        line = mark.line + 1 if mark else text.partition(chr(getattr(error, "character", 10)))[0].count("\n") + 1
        hint = ". YAML indents with spaces, never tabs" if "\t" in "".join(text.split("\n")[line - 1 : line]) else ""
        raise SpecError(f"{problem}{hint}", path, min(line, text.count("\n") + 1)) from error
    if not isinstance(node, yaml.MappingNode):
        raise SpecError("a spec is a YAML mapping with keys such as meta and seq", path, 1)
    ksy = Ksy(path, text, {}, {})
    ksy.tree.update(_convert(node, (), ksy))
    return ksy


def _check_nesting(text: str, path: str) -> None:
    """libyaml composes by recursion in C, which deep enough nesting would crash."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise SpecError(f"nested deeper than the limit of {MAX_NESTING}", path, line)


def _scalar(node: yaml.ScalarNode) -> Any:
    """Only true, false, null and integers are resolved: YAML 1.1 would misread `on`, `no`, `017`, `1.10`."""
    text = node.value
    if node.style:
        return text
    if text in ("", "~", "null"):
        return None
    if _INTEGER.fullmatch(text):
        value = int(text.replace("_", ""), 0)
        # The compiler takes a JavaScript number for an int32.
        return value if -(2**31) <= value < 2**31 else str(value)
    return _WORDS.get(text, text)


def _convert(node: yaml.Node, place: Place, ksy: Ksy) -> Any:
    ksy.lines.setdefault(place, node.start_mark.line + 1)
    if len(ksy.lines) > MAX_VALUES or len(place) > MAX_NESTING:
        raise ksy.error(place, f"with its aliases written out, the spec is above the limit of {MAX_VALUES:,} values")
    if isinstance(node, yaml.ScalarNode):
        return _scalar(node)
    if isinstance(node, yaml.SequenceNode):
        return [_convert(item, (*place, str(index)), ksy) for index, item in enumerate(node.value)]
    mapping: dict[str, Any] = {}
    for key_node, value_node in node.value:
        if not isinstance(key_node, yaml.ScalarNode):
            raise ksy.error(place, "a key must be plain text; put quotes around it")
        value = _scalar(key_node)
        key = key_node.value if value is None else str(value).lower() if isinstance(value, bool) else str(value)
        ksy.lines[*place, key] = key_node.start_mark.line + 1
        if key in mapping:
            raise ksy.error((*place, key), f"the key `{key}` appears twice")
        mapping[key] = _convert(value_node, (*place, key), ksy)
    return mapping


def load_with_imports(path: str, folders: Sequence[str] = (), text: str | None = None) -> list[Ksy]:
    """A spec, then all that it imports. Imports stay inside the spec's own folder and `folders`."""
    roots = [*folders, os.path.dirname(path) or "."]
    specs = {os.path.realpath(path): load(path, text)}
    queue = list(specs.values())
    for spec in queue:
        names = spec.meta.get("imports")
        for index, name in enumerate(names if isinstance(names, list) else []):
            found = _find_import(spec, ("meta", "imports", str(index)), str(name), roots)
            if (key := os.path.realpath(found)) not in specs:
                specs[key] = load(found)
                queue.append(specs[key])
            # The compiler sees flat names only, never a path.
            spec.meta["imports"][index] = "/" + specs[key].id
    return queue


def _find_import(spec: Ksy, place: Place, name: str, roots: Sequence[str]) -> str:
    for base in roots if name.startswith("/") else [os.path.dirname(spec.path)]:
        candidate = os.path.normpath(os.path.join(base, name.lstrip("/") + ".ksy"))
        if os.path.isfile(candidate):
            real = os.path.realpath(candidate)
            if any(real.startswith(os.path.join(os.path.realpath(root), "")) for root in roots):
                return candidate
            raise spec.error(
                place, f"the import `{name}` lies outside the spec folders; add its folder with --spec-dir"
            )
    raise spec.error(place, f"the import `{name}` was not found; add its folder with --spec-dir")


def compose(text: str) -> yaml.Node | None:
    """The YAML of a spec that is known to load, with the place of everything in it."""
    node: yaml.Node | None = yaml.compose(text, _LOADER)
    return node
