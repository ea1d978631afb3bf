"""The state of an input, judged by content and never by time."""

import hashlib
import os
import stat
import sys
from pathlib import Path

import pacbook
from pacbook.storage import digest


def fingerprint(use: str, path: str) -> str:
    """All that a script could learn from `path` by the given use of it."""
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            names = set(os.listdir(path)) - {"__pycache__"} if use == "listed" else ()
            return "folder " + digest("/".join(sorted(names)))
        if use == "read" and stat.S_ISREG(status.st_mode):
            with open(path, "rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        return f"file of {status.st_size} bytes" if use == "measured" else "file"
    except (OSError, ValueError):
        return "missing"


def installation() -> str:
    """Python, the version of every installed package, and pacbook's own code."""
    folders = [Path(folder) for folder in sys.path if folder]
    packages = {package.name for folder in folders for package in folder.glob("*.*-info")}
    sources = sorted(Path(pacbook.__path__[0]).rglob("*.py"))
    code = [digest(source.read_bytes()) for source in sources]
    return digest("\n".join([sys.version, *sorted(packages), *code]))
