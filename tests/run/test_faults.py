"""Each script here is a job of one shared run, since starting the workers is the slow part."""

import psutil
import pytest

from books import write
from pacbook.problems import Problem
from pacbook.results import Run
from pacbook.run.job import Job
from pacbook.run.pool import run_all

UNSEEDED = "never seeded"
NUMPY = "import numpy as np\n"
EXPLORER = (
    "import matplotlib.pyplot as plt\nfigure, axes = plt.subplots()\naxes.plot([], gid='line')\n"
    "at = lambda m: {answer}\n"
    "explorer = dict(grid=dict(m={grid}), default=dict(m=1), figure=figure, at=at)"
)
FAULTS = {
    "raises": ("m = 1\nm = 3 / 0", 2, "ZeroDivisionError: division by zero"),
    "raises_in_a_library": ("import json\n\njson.loads('{')", 3, "JSONDecodeError"),
    "syntax": ("m = 1\nm = = 2", 2, "SyntaxError"),
    "exits": ("import sys\nsys.exit(0)\nm = 1", 2, "exits early"),
    "exits_at_once": ("import os\nos._exit(0)\nm = 1", 2, "exits early"),
    "crashes": ("import ctypes\ndef f():\n    ctypes.string_at(0)\nf()", 3, "crashed"),
    "is_killed": ("import os\nos.kill(os.getpid(), 9)", 2, "crashed"),
    "floods": ("m = 1\nwhile True: print('x' * 99)", 2, "limit of 200,000 characters"),
    "asks": ("m = input()", 1, "Error"),
    "latin_1": (b"m = 1\n# caf\xe9", 2, "not UTF-8"),
    "default_rng": (NUMPY + "x = np.random.default_rng().random()", 2, UNSEEDED),
    "named_rng": ("from numpy.random import *\nrng = default_rng(None)\nrng.random()", 2, UNSEEDED),
    "numpy_global": (NUMPY + "def f():\n    return np.random.rand()\nf()", 3, UNSEEDED),
    "random_state": (NUMPY + "np.random.RandomState().rand()", 2, UNSEEDED),
    "bit_generator": (NUMPY + "np.random.Generator(np.random.PCG64()).random()", 2, UNSEEDED),
    "seeded_with_none": (NUMPY + "np.random.seed(None)\nnp.random.rand()", 2, UNSEEDED),
    "random": ("from random import random\nrandom()", 2, UNSEEDED),
    "random_choice": ("import random\nrandom.choice([1, 2])", 2, UNSEEDED),
    "random_instance": ("import random\nrandom.Random().gauss()", 2, UNSEEDED),
    "seeded_too_late": ("import random\nrandom.random()\nrandom.seed(1)", 2, UNSEEDED),
    "secrets": ("import secrets\nsecrets.randbelow(9)", 2, UNSEEDED),
    "huge_grid": (EXPLORER.format(answer="({}, {})", grid="range(10**9)"), 5, "limit of 2,000"),
    "off_grid": (EXPLORER.format(answer="({}, {})", grid="[2]"), 5, "one of its grid's settings"),
    "one_dict": (EXPLORER.format(answer="{}", grid="[1]"), 5, "must return two dicts"),
    "no_artist": (EXPLORER.format(answer="({}, {'lin': 0})", grid="[1]"), 5, "mean 'line'?"),
    "at_raises": (EXPLORER.format(answer="1 / m", grid="[0, 1]"), 4, "ZeroDivisionError"),
}
NEAR_MISSES = {
    "catches": "try:\n    3 / 0\nexcept ZeroDivisionError:\n    m = 1",
    "seeded": NUMPY + "m = np.random.default_rng(1).spawn(1)[0].random()",
    "legacy": NUMPY + "np.random.seed(1)\nm = np.random.rand() + np.random.RandomState(1).rand()",
    "seeded_later": NUMPY + "r = np.random.RandomState()\nr.seed(1)\nm = r.rand()",
    "never_draws": NUMPY + "import random\nm = np.random.default_rng(), random.Random()",
    "copies": NUMPY + "import copy\nm = copy.deepcopy(np.random.default_rng(1)).random()",
    "standard": "import random\nrandom.seed(a=0)\nm = random.random() + random.Random(1).gauss()",
    "temporary_file": "import tempfile\nm = tempfile.NamedTemporaryFile().close()",
    "shows": "import matplotlib.pyplot as plt\nm = plt.plot([1])\nplt.show()",
    "reconfigures": "import sys\nm = sys.stdout.reconfigure(encoding='utf-8')",
    "is_main": "if __name__ == '__main__':\n    m = 1",
    "annotations": "from __future__ import annotations\ndef m(x: Unknown): ...",
    "thread": "import threading, time\nm = threading.Thread(target=time.sleep, args=[999]).start()",
    "cycle": "m = []\nm += [m] * 50",
    "windows": b"\xef\xbb\xbf# %% cell\r\nm = 1\r\n",
    "pollutes": "import math, helper\nmath.pi = helper.shared = m = 3",
    "unpolluted": "import math, helper\nm = math.pi + helper.shared",
}
SLEEPER = "import subprocess\nchild = subprocess.Popen(['sleep', '999'], start_new_session=True)\n"
RECORD = "open('../{}.pid', 'w').write(str(child.pid))\n"


def run_scripts(root, scripts, timeout):
    write(root, {f"snippets/{name}.py": source for name, source in scripts.items()})
    jobs = [Job(root, f"snippets/{name}.py") for name in scripts]
    return {job.path.stem: outcome.result for job, outcome in run_all(jobs, timeout)}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    root = tmp_path_factory.mktemp("faults")
    write(root, {"snippets/helper.py": "shared = 0\ndef divide():\n    return 1 / 0"})
    scripts = {f"fault_{name}": source for name, (source, _, _) in FAULTS.items()} | NEAR_MISSES
    return run_scripts(root, scripts | {"deep": "import helper\nhelper.divide()"}, timeout=120)


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_names_its_line_and_cause(results, name):
    _, line, cause = FAULTS[name]
    problem = results[f"fault_{name}"]
    assert isinstance(problem, Problem)
    assert (problem.file, problem.line) == (f"snippets/fault_{name}.py", line)
    assert cause in problem.cause


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_runs(results, name):
    assert isinstance(results[name], Run), results[name]
    assert "m" in results[name].values


def test_a_fault_in_a_module_names_the_deepest_line(results):
    assert str(results["deep"]) == (
        "snippets/helper.py:3: ZeroDivisionError: division by zero "
        "(while running snippets/deep.py:2)"
    )


def test_scripts_share_no_state(results):
    assert results["unpolluted"].values["m"] == pytest.approx(3.14159265)


def test_an_endless_script_is_stopped_and_no_process_is_left(tmp_path):
    root = tmp_path / "βιβλίο"
    scripts = {
        "endless": SLEEPER + RECORD.format("endless") + "def f():\n    while True: pass\nf()",
        "untidy": SLEEPER + RECORD.format("untidy"),
    }
    problem = run_scripts(root, scripts, timeout=2)["endless"]
    assert str(problem).startswith("snippets/endless.py:5: the script timed out after 2 seconds")
    for name in scripts:
        pid = int((root / f"{name}.pid").read_text())
        assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
