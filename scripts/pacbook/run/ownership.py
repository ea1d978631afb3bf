"""Which files are the author's: all that lie outside Python's and the system's own folders."""

import os
import site
import sys
from pathlib import Path

import pacbook

SYSTEM = ("/usr", "/lib", "/etc", "/proc", "/sys", "/dev", "/System", "/Library")


class Ownership:
    def __init__(self, root: Path, libraries: tuple[str, ...] = ()) -> None:
        self.root = str(root)
        python = (sys.prefix, sys.base_prefix, site.getusersitepackages(), *pacbook.__path__)
        owners = {os.path.abspath(folder): False for folder in (*SYSTEM, *python, *libraries)}
        owners[self.root] = True
        # The innermost folder decides: a book may lie under /usr, and a .venv inside the book.
        self._owners = sorted(owners.items(), key=lambda owner: -len(owner[0]))

    def is_authors(self, path: str) -> bool:
        if not os.path.isabs(path):  # "<frozen os>", or a compiled module's source
            return False
        inside = path + os.sep
        owners = (mine for folder, mine in self._owners if inside.startswith(folder + os.sep))
        return next(owners, True)

    def name(self, path: str) -> str:
        """Relative inside the book, so that a moved or copied book checks its own files."""
        if (path + os.sep).startswith(self.root + os.sep):
            return path[len(self.root) + 1 :].replace(os.sep, "/")
        return path
