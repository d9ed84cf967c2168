"""Write a field, a tensor, a record or the intact items of a file to a new file."""

import argparse

from bytegloss.cli import terminal
from bytegloss.cli.flags import add_reading_flags, options_of, whole_number
from bytegloss.core.output import Export, check_target
from bytegloss.document import open_document
from bytegloss.tools.export import export


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--field", metavar="FIELD", help="the bytes of a field, such as data[7]")
    what.add_argument("--tensor", metavar="NAME", help="a tensor, as .npy, .csv or .png by the ending of OUT")
    what.add_argument("--table", metavar="FIELD", help="an array as CSV, with a column for each field of its elements")
    what.add_argument("--record", metavar="N", type=whole_number, help="the payload of a record, with its parts joined")
    what.add_argument("--intact", action="store_true", help="a valid file of the items that can be read")
    parser.add_argument("-o", "--output", metavar="OUT", required=True)
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_reading_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    check_target(arguments.output, [arguments.path], arguments.force)
    if arguments.intact:
        order = Export("intact", "", arguments.output, arguments.force)
    elif arguments.record is not None:
        order = Export("record", str(arguments.record), arguments.output, arguments.force)
    elif arguments.table is not None:
        order = Export("table", arguments.table, arguments.output, arguments.force)
    elif arguments.tensor is not None:
        order = Export("tensor", arguments.tensor, arguments.output, arguments.force)
    else:
        order = Export("field", arguments.field, arguments.output, arguments.force)
    with terminal.watch(open_document(arguments.path, options_of(arguments))) as document:
        terminal.mention_unused_flags(document)
        if order.what in ("intact", "tensor", "table"):
            terminal.mention_download(document.download)
        try:
            terminal.tell(terminal.watch(export(document, order)))
        finally:
            faults = [finding for finding in document.known_findings() if finding.severity != "note"]
            for finding in faults[:5]:
                terminal.complain(f"{finding.file or arguments.path}: {finding.severity}: {finding.message}")
    # Damage is what --intact is for. Any other export of damaged data must not pass for a sound one.
    is_damaged = any(finding.severity == "error" for finding in faults)
    return terminal.PROBLEM if is_damaged and not arguments.intact else terminal.FINE
