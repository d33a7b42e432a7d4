"""The manual's code runs, its links lead somewhere, and it names every command.

A page's blocks run in order in one folder. A block marked `file=NAME` is written there, a `python`
block is run, and each `$ fireteam` line of a `console` block must succeed and print what follows.
"""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
import typer.main

from fireteam.cli.main import app
from tests.support import ROOT, run_fireteam

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)
WITH_CODE = [page for page in PAGES if re.search("```(python|console)", page.read_text("utf-8"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def run_console(block, folder):
    for command, *shown in map(str.splitlines, block.replace("\\\n", "").split("$ ")[1:]):
        program, *arguments = shlex.split(command, comments=True)
        assert program == "fireteam"
        done = run_fireteam(*arguments, cwd=folder)
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        assert all(line in done.stdout for line in shown), f"{command}\n{done.stdout}"


@pytest.mark.parametrize("page", WITH_CODE, ids=name_of)
def test_a_pages_code_runs(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    script = ""
    for language, file, block in BLOCK.findall(page.read_text("utf-8")):
        if file:
            (tmp_path / file).write_text(block, encoding="utf-8")
        elif language == "python":
            script += block
        elif language == "console":
            run_console(block, tmp_path)
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_list_of_commands_is_whole():
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    commands = typer.main.get_command(app).commands
    names = [*commands, *(f"pack {name}" for name in commands["pack"].commands)]
    assert [name for name in names if f"fireteam {name}" not in page] == []
