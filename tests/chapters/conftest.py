import runpy
from functools import cache
from pathlib import Path

import matplotlib
import pytest

SNIPPETS = Path(__file__).parents[2] / "snippets"


@pytest.fixture(scope="session")
def snippet():
    """`snippet("pac")` runs that script as plain Python, once, and gives its globals."""
    matplotlib.use("agg")
    matplotlib.rcParams["figure.max_open_warning"] = 0
    return cache(lambda name: runpy.run_path(str(SNIPPETS / f"{name}.py")))
