"""Small books for tests to write, build and read back."""

import io
import os
import re
import subprocess
import sys
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from textwrap import dedent

from pacbook import cli

ROOT = Path(__file__).parents[1]
PACBOOK = [sys.executable, "-m", "pacbook"]


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())


def text_of(html):
    html = re.sub(r"<(script|style|svg)\b.*?</\1>", "", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def contents(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def chapter(body, snippet="a.py"):
    return f"---\nsnippet: {snippet}\n---\n{dedent(body)}"


def config(options="{}", more=""):
    return (
        "site_name: Test\ntheme: {name: material, font: false}\n"
        f"plugins:\n  - search\n  - pacbook: {options}\n{more}"
    )


def wait_until(condition, what):
    """The limit is there to end a failing test, and is far above what a passing one needs."""
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@dataclass
class Result:
    status: int
    output: str

    @property
    def ran(self):
        return sorted(re.findall(r"^Ran (.*) \(", self.output, re.MULTILINE))


class Book:
    def __init__(self, root, files=None):
        self.root, self.site = root, root / "site"
        if files is not None:
            self.write({"mkdocs.yml": config(), "docs/index.md": "# Home\n"} | files)

    def write(self, files):
        write(self.root, files)

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        (self.root / name).write_text(text.replace(old, new), encoding="utf-8")

    def pacbook(self, *arguments):
        """In this process, which saves importing MkDocs each time."""
        output = io.StringIO()
        with redirect_stderr(output), redirect_stdout(output), chdir(self.root):
            status = cli.main([str(argument) for argument in arguments])
        return Result(status, output.getvalue())

    def spawn(self, *command, **environment):
        done = subprocess.run(
            [str(part) for part in command],
            cwd=self.root,
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        return Result(done.returncode, done.stdout)

    def build(self, *arguments, pdf=False):
        result = self.pacbook("build", *arguments, *([] if pdf else ["--no-pdf"]))
        assert result.status == 0, result.output
        return result

    def refused(self, *arguments):
        result = self.pacbook("build", "--no-pdf", *arguments)
        assert result.status == 1
        assert "Traceback" not in result.output
        return result.output

    def html(self, page):
        return (self.site / page / "index.html").read_text(encoding="utf-8")

    def article(self, page):
        return re.search(r"<article.*</article>", self.html(page), re.DOTALL)[0]

    def text(self, page):
        return text_of(self.article(page))
