import configparser
import shlex
import subprocess
import sys

import pytest

from bytegloss.cli.main import COMMANDS
from support import DATA


@pytest.mark.skipif(sys.platform != "linux", reason="for Linux")
def test_install_and_remove(run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home := tmp_path / "share"))
    assert run("desktop", "install").status == 0
    (entry := configparser.ConfigParser(interpolation=None)).read(home / "applications/bytegloss.desktop")
    *command, files = shlex.split(entry["Desktop Entry"]["Exec"])
    subprocess.run([*command, DATA / "alone/grey.png", "--screenshot", tmp_path / "a.png"], check=True)
    assert files == "%F" and "application/x-recordio;" in entry["Desktop Entry"]["MimeType"]
    assert len(list(home.rglob("bytegloss.*"))) == 3
    assert run("desktop", "remove").status == 0 and list(home.rglob("bytegloss.*")) == []


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"formats"}))
def test_the_examples_in_a_command_s_help_are_understood(name, run, monkeypatch):
    examples = run(name, "--help").out.split("examples:")[1].strip().splitlines()
    monkeypatch.setattr(f"bytegloss.cli.{name}.run", lambda _: 0)
    assert [run(*shlex.split(line)[1:]).status for line in examples] == [0] * len(examples) != []
