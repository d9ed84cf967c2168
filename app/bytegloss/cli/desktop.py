"""Add bytegloss to a Linux desktop's menu and file manager, or take it out again."""

import argparse
import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from bytegloss.cli import terminal
from bytegloss.core.bundled import RESOURCES
from bytegloss.core.errors import Error
from bytegloss.core.output import writing

_LAUNCHER = """[Desktop Entry]
Type=Application
Name=bytegloss
GenericName=Binary file viewer
Comment=See what the bytes of a file mean
Exec={command} -P -m bytegloss open %F
Icon=bytegloss
Terminal=false
Categories=Development;
StartupWMClass=bytegloss
MimeType={types};
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("install", "remove"))


def _quoted(argument: str) -> str:
    """A desktop entry's backslashes are read twice: as a string, and then as a command."""
    return (
        '"'
        + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n")
        + '"'
    )


def _files() -> dict[str, bytes]:
    types = (RESOURCES / "desktop" / "bytegloss.xml").read_bytes()
    names = ";".join(re.findall(r'<mime-type type="(.+?)"', types.decode()))
    return {
        "applications/bytegloss.desktop": os.fsencode(_LAUNCHER.format(command=_quoted(sys.executable), types=names)),
        "icons/hicolor/128x128/apps/bytegloss.png": (RESOURCES / "icons" / "bytegloss.png").read_bytes(),
        "mime/packages/bytegloss.xml": types,
    }


def run(arguments: argparse.Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise Error("`desktop` is for Linux. On Windows, make a shortcut to bytegloss-window.exe")
    home, is_installing = (
        Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"),
        arguments.action == "install",
    )
    with contextlib.ExitStack() as outputs:
        for name, data in _files().items():
            if is_installing:
                (home / name).parent.mkdir(parents=True, exist_ok=True)
                outputs.enter_context(writing(str(home / name), force=True)).write(data)
            else:
                (home / name).unlink(missing_ok=True)
    for program, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(program) and (home / folder).is_dir():
            subprocess.run([program, home / folder], capture_output=True, check=False)
        elif is_installing:
            terminal.complain(f"{program} is not installed, so the file manager may not know the file types")
    terminal.tell(f"The launcher and the file types are {'in' if is_installing else 'gone from'} {home}.")
    return terminal.FINE
