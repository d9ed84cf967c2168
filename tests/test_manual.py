import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from bytegloss.core.finding import CODES
from support import ROOT, written

PAGES = [ROOT / "README.md", *sorted((ROOT / "resources" / "docs").glob("*.md"))]
EXAMPLES = [code for page in PAGES for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)]


@pytest.mark.parametrize("code", EXAMPLES, ids=range(len(EXAMPLES)))
def test_examples_run(code, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(code, {})


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text("utf-8"))]
    assert links and [link for page, link in links if not (page.parent / link).exists()] == []


def test_every_code_is_explained():
    table = (ROOT / "resources/docs/commands.md").read_text("utf-8").split("| Code |")[1].split("\n\n")[0]
    assert sorted(re.findall(r"`([a-z-]+)`(?=[^|\n]*\|[^|\n]*\|$)", table, re.MULTILINE)) == sorted(CODES)


def test_the_worked_example_adds_a_format(tmp_path, compiler):
    page = (ROOT / "resources/docs/adding.md").read_text("utf-8")
    for folder in ("app", "formats"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name, text in re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        written(tmp_path / name, text)

    def run(*arguments):
        command, environment = [sys.executable, "-m", "bytegloss", *arguments], os.environ | {"PYTHONPATH": "app"}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert run(*re.search(r"app/run (spec compile .*)", page)[1].split()).returncode == 0
    written(tmp_path / "whole", b"SCOR\2\0\7\0\x2c\1")
    written(tmp_path / "cut", b"SCOR\2\0\7\0\x2c")
    assert "2 scores: no problems" in run("check", "whole").stdout
    report = json.loads(run("check", "cut", "--json").stdout)
    assert (report["format"], report["findings"][0]["code"]) == ("scores", "truncated")
