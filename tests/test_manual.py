import re

import pytest

from bytegloss.core.finding import CODES
from support import ROOT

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
