"""Compare two AMD kernel caches. The exit status is 1 if they differ."""

import argparse
import collections
from typing import Any

from bytegloss.cli import terminal
from bytegloss.cli.columns import show_side_by_side
from bytegloss.cli.flags import add_reading_flags, options_of
from bytegloss.core.shards import Difference
from bytegloss.document import open_document
from bytegloss.tools.cache.compare import cache_of, compare, lines_of

_STYLES = {"collision": "bold red", "changed": "yellow", "added": "green", "removed": "cyan"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A")
    parser.add_argument("b", metavar="B")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_reading_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    options, quiet = options_of(arguments), arguments.json
    with (
        terminal.watch(open_document(arguments.a, options), quiet) as a,
        terminal.watch(open_document(arguments.b, options), quiet) as b,
    ):
        differences = terminal.watch(compare(cache_of(a), cache_of(b)), quiet)
    if arguments.json:
        print(terminal.to_json({"schema": terminal.SCHEMA, "differences": list(map(_json, differences))}))
    else:
        # Collisions come last, where the eye lands.
        for one in sorted(differences, key=lambda one: one.change == "collision"):
            terminal.show((f"{one.change:10}", _STYLES[one.change]), f"{one.field}  {one.message}")
            if one.change == "collision" and one.a and one.b:
                show_side_by_side((one.a.file, one.b.file), lines_of(one.paths), " " * 4)
        counts = collections.Counter(one.change for one in differences)
        terminal.show(
            (", ".join(f"{change}: {count:,}" for change, count in counts.items()) or "No differences.", "bold")
        )
    return terminal.PROBLEM if differences else terminal.FINE


def _json(one: Difference) -> dict[str, Any]:
    a, b = (side and side._asdict() for side in (one.a, one.b))
    return {"field": one.field, "change": one.change, "a": a, "b": b, "message": one.message}
