"""Times pacbook against markdown-exec on the same generated book, site only.

.venv/bin/python scripts/benchmark.py [--repeats 3] [--skip-scaling] [--real-book]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmark_book import write_book

CHAPTERS, MANY_CHAPTERS = 10, 100
COMMANDS = {"pacbook": ["pacbook", "build", "--no-pdf"], "markdown-exec": ["mkdocs", "build", "-q"]}
# The file that holds a chapter's code, in each tool's book.
CODE = {"pacbook": "snippets/chapter_1.py", "markdown-exec": "docs/chapter_1.md"}
SECONDS_BETWEEN_SAMPLES = 0.05


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def run(folder: Path, command: list[str], watch_memory: bool = False) -> Cost:
    """Memory is the peak, over the run, of the resident sizes of all its processes together."""
    # Both tools get Python's usual bytecode cache, even on a machine that switches it off.
    quiet = os.environ | {"NO_MKDOCS_2_WARNING": "1", "PYTHONDONTWRITEBYTECODE": ""}
    with tempfile.TemporaryFile() as log:
        start, peak = time.perf_counter(), 0
        build = subprocess.Popen(
            [sys.executable, "-m", *command], cwd=folder, env=quiet, stderr=log
        )
        while watch_memory and build.poll() is None:
            with suppress(psutil.Error):
                top = psutil.Process(build.pid)
                family = [top, *top.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(SECONDS_BETWEEN_SAMPLES)
        if build.wait():
            log.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{log.read().decode()}")
        return Cost(time.perf_counter() - start, peak / 1e6)


def remove_cache(book: Path, tool: str = "") -> None:
    shutil.rmtree(book / ".cache", ignore_errors=True)


def edit_prose(book: Path, tool: str) -> None:
    _replace(book / "docs/chapter_1.md", "A learner ", "A learner quite ")


def edit_snippet(book: Path, tool: str) -> None:
    _replace(book / CODE[tool], "m = 20", "m = 20 + 1")


def _replace(path: Path, old: str, new: str) -> None:
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def compare(folder: Path, repeats: int) -> None:
    cases: list[tuple[str, Callable[[Path, str], None], float]] = [
        ("Cold", remove_cache, 0.8),
        ("After a prose edit", edit_prose, 0.25),
        ("After one snippet's edit", edit_snippet, 0.45),
    ]
    for tool, command in COMMANDS.items():
        write_book(folder / tool, tool, CHAPTERS)
        run(folder / tool, command)  # fills the caches of fonts, which belong to the machine
    print(f"{'':26}{'pacbook':>9}{'markdown-exec':>15}{'share':>7}{'target':>8}")
    for name, change, target in cases:
        times: dict[str, list[float]] = {tool: [] for tool in COMMANDS}
        for _ in range(repeats):
            for tool, command in COMMANDS.items():
                change(folder / tool, tool)
                times[tool].append(run(folder / tool, command).seconds)
        ours, theirs = map(statistics.median, times.values())
        print(f"{name:26}{ours:8.2f}s{theirs:14.2f}s{ours / theirs:7.2f}{target:8}")


def scale(folder: Path) -> None:
    costs = []
    for chapters in CHAPTERS, MANY_CHAPTERS:
        write_book(folder / str(chapters), "pacbook", chapters)
        costs.append(run(folder / str(chapters), COMMANDS["pacbook"], watch_memory=True))
        _print_cost(f"Cold, {chapters} chapters", costs[-1])
    few, many = costs
    times, memory = many.seconds / few.seconds, many.megabytes / few.megabytes
    print(f"{'Growth (target 11)':26}{times:8.1f}x{memory:8.1f}x")


def real_book(folder: Path) -> None:
    for name, flags in ("English, with PDFs", []), ("All editions, with PDFs", ["--editions"]):
        book = folder / f"book{len(flags)}"
        run(folder, ["pacbook", "new", str(book), *flags])
        _print_cost(name, run(book, ["pacbook", "build"], watch_memory=True))


def _print_cost(name: str, cost: Cost) -> None:
    print(f"{name:26}{cost.seconds:8.1f}s{cost.megabytes:8.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time pacbook against markdown-exec.")
    parser.add_argument("--repeats", type=int, default=3, help="the median of so many is shown")
    parser.add_argument("--skip-scaling", action="store_true", help="leave out the 100 chapters")
    parser.add_argument("--real-book", action="store_true", help="also build this book cold")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), options.repeats)
        if not options.skip_scaling:
            scale(Path(folder))
        if options.real_book:
            real_book(Path(folder))


if __name__ == "__main__":
    main()
