"""Every example in the docs runs, page by page, in an empty folder beside a copy of maps/.

A fence with a title is written to that file. Python fences run in one namespace per page. In a
console fence each "$ " line must succeed, or exit as its "# exits N" says, and print the lines
under it, in which "..." stands for anything. Sh fences are for installs and servers.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def run_console(session):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for block in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, *expected = block.replace("\\\n", "").splitlines()
        result = subprocess.run(
            command,
            shell=True,
            env=os.environ | {"PATH": path, "COLUMNS": "200", "PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        status = re.search(r"# exits (\d)", command)
        assert result.returncode == (int(status[1]) if status else 0), (command, result.stdout)
        output = re.sub(r"[ \t]+", " ", result.stdout)
        for line in expected:
            parts = " ".join(line.split()).split("...")
            assert re.search(".*".join(map(re.escape, parts)), output), (command, line, output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "maps", tmp_path / "maps")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    namespace = {"__name__": "page"}
    for fence in MarkdownIt().parse(page.read_text(encoding="utf-8")):
        language, _, rest = fence.info.partition(" ")
        if title := re.search(r'title="(.+)"', rest):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(fence.content, encoding="utf-8")
        elif language == "python":
            source = "\n" * (fence.map[0] + 1) + fence.content
            exec(compile(source, str(page), "exec"), namespace)
        elif language == "console":
            run_console(fence.content)
        elif language == "yaml":
            assert yaml.safe_load(fence.content)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in headings]
            assert anchor in slugs, link


def test_the_chat_example_holds_a_conversation():
    result = subprocess.run(
        [sys.executable, ROOT / "maps" / "chat.py", ROOT / "maps" / "bank-en"],
        input="check the weather\nBoston\n",
        capture_output=True,
        text=True,
        check=True,
    )
    assert "bot: For which city?" in result.stdout
    assert "run: travel.weather {'city': 'Boston'" in result.stdout
