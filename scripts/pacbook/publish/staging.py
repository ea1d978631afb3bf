"""Builds beside the output folder and swaps, so that a failed or killed build loses nothing."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from glob import escape
from pathlib import Path

import psutil

from pacbook.problems import Fault

# MkDocs writes both into every site, and little else does.
SIGNS_OF_A_SITE = ("sitemap.xml.gz", "404.html")
AT_FDCWD, RENAME_EXCHANGE = -100, 2


def refuse_unless_replaceable(out: Path) -> None:
    is_site = all((out / name).is_file() for name in SIGNS_OF_A_SITE)
    if out.exists() and not is_site and (not out.is_dir() or any(out.iterdir())):
        raise Fault(f"{out} is not empty and is not a built site, so it is left as it is")


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """A new folder, which takes the place of `out` if the block ends well."""
    prefix = f".{out.name}-draft-"
    for leftover in out.parent.glob(f"{escape(prefix)}*"):
        owner = leftover.name.removeprefix(prefix)
        if owner.isdecimal() and (int(owner) == os.getpid() or not psutil.pid_exists(int(owner))):
            shutil.rmtree(leftover, ignore_errors=True)
    workshop = out.with_name(f"{prefix}{os.getpid()}")
    draft = workshop / "new"
    draft.mkdir(parents=True)
    try:
        yield draft
        _keep_hidden_entries(out, draft)
        out.mkdir(exist_ok=True)
        if not _exchange(draft, out):
            out.rename(workshop / "old")
            draft.rename(out)
    finally:
        shutil.rmtree(workshop, ignore_errors=True)


def _keep_hidden_entries(out: Path, draft: Path) -> None:
    """As MkDocs does: the output folder may be a checkout of the published branch."""
    for entry in out.glob(".*"):
        if entry.is_dir():
            shutil.copytree(entry, draft / entry.name, symlinks=True, dirs_exist_ok=True)
        else:
            shutil.copy2(entry, draft / entry.name)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can."""
    rename = sys.platform == "linux" and getattr(ctypes.CDLL(None), "renameat2", None)
    arguments = (AT_FDCWD, bytes(first), AT_FDCWD, bytes(second), RENAME_EXCHANGE)
    return bool(rename and rename(*arguments) == 0)
