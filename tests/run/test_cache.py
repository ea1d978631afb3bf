import os
import py_compile
import shutil

import pytest

from books import write
from pacbook.catalogue import Catalogue
from pacbook.run import cache, pool
from pacbook.run.job import Job

ENGLISH = (Catalogue(),)
SCRIPTS = {
    "own": "m = 1",
    "imports": "from package.inner import m",
    "reads": "m = int(open('../data/m.txt').read())",
    "reads_elsewhere": "m = int(open('../../elsewhere.txt').read())",
    "lists": "from pathlib import Path\nm = len(list(Path('../data').glob('*.csv')))",
    "looks": "from pathlib import Path\nm = 1 + Path('flag').exists()",
    "tries": "try:\n    from optional import m\nexcept ImportError:\n    m = 1",
    "shadowed": "import colorsys\nm = getattr(colorsys, 'm', 1)",
    "writes": "open('../scratch', 'w').write('1')\nm = int(open('../scratch').read())",
}
FILES = {
    **{f"snippets/{name}.py": source for name, source in SCRIPTS.items()},
    "snippets/package/__init__.py": "",
    "snippets/package/inner.py": "m = 1",
    "data/m.txt": "1",
    "data/a.csv": "",
    "../elsewhere.txt": "1",
}


@pytest.fixture
def run(monkeypatch):
    """Gives each script's `m`, and the names of those that really ran."""
    ran = []
    run_all = pool.run_all
    monkeypatch.setattr(
        pool, "run_all", lambda jobs, limit: ran.extend(jobs) or run_all(jobs, limit)
    )

    def run(root, names=SCRIPTS, catalogues=ENGLISH):
        ran.clear()
        jobs = [Job(root, f"snippets/{name}.py", catalogues) for name in names]
        results = cache.run_cached(jobs, root / ".cache", timeout=120)
        values = {job.path.stem: results[job.file].values["m"] for job in jobs}
        return values, {job.path.stem for job in ran}

    return run


def rewrite_unnoticeably(path, text):
    """The same size and time, which is all that a bytecode cache looks at."""
    before = path.stat()
    path.write_text(text)
    assert path.stat().st_size == before.st_size
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_script_reruns_exactly_when_something_it_used_has_changed(run, tmp_path):
    root = tmp_path / "book"
    write(root, FILES)
    py_compile.compile(root / "snippets/package/inner.py")
    assert run(root) == (dict.fromkeys(SCRIPTS, 1), set(SCRIPTS))

    write(root, FILES | {"snippets/unrelated.py": "", "docs/page.md": "", "scratch": "9"})
    assert run(root)[1] == set()

    rewrite_unnoticeably(root / "snippets/own.py", "m = 2")
    rewrite_unnoticeably(root / "snippets/package/inner.py", "m = 2")
    rewrite_unnoticeably(root / "data/m.txt", "2")
    values, ran = run(root)
    assert ran == {name for name in values if values[name] == 2} == {"own", "imports", "reads"}

    new = {"snippets/optional.py": "m = 2", "snippets/colorsys.py": "m = 2", "snippets/flag": ""}
    write(root, new | {"data/b.csv": "", "../elsewhere.txt": "2"})
    values, ran = run(root)
    assert ran == {"reads_elsewhere", "lists", "looks", "tries", "shadowed"}
    assert {values[name] for name in ran} == {2}


def test_a_copied_book_checks_its_own_files_and_a_damaged_entry_is_a_miss(run, tmp_path):
    write(tmp_path / "first", FILES)
    run(tmp_path / "first", ["own", "reads"])
    copy = shutil.copytree(tmp_path / "first", tmp_path / "second")
    write(copy, {"data/m.txt": "2"})
    assert run(copy, ["own", "reads"]) == ({"own": 1, "reads": 2}, {"reads"})

    first, second = (copy / ".cache/runs").iterdir()
    first.write_bytes(first.read_bytes()[:-9])
    second.write_bytes(second.read_bytes().replace(b"snippets", b"snappets"))
    assert run(copy, ["own", "reads"]) == ({"own": 1, "reads": 2}, {"own", "reads"})


def test_a_new_version_of_a_package_reruns(run, tmp_path, monkeypatch):
    write(tmp_path, {"book/snippets/own.py": "m = 1", "site/thing-1.0.dist-info/METADATA": ""})
    monkeypatch.syspath_prepend(tmp_path / "site")
    run(tmp_path / "book", ["own"])
    (tmp_path / "site/thing-1.0.dist-info").rename(tmp_path / "site/thing-1.1.dist-info")
    assert run(tmp_path / "book", ["own"])[1] == {"own"}


def test_what_another_process_read_is_never_reused(run, tmp_path):
    script = "import subprocess\nm = int(subprocess.check_output(['cat', 'm.txt']))"
    write(tmp_path, {"snippets/own.py": script, "snippets/m.txt": "1"})
    run(tmp_path, ["own"])
    write(tmp_path, {"snippets/m.txt": "2"})
    assert run(tmp_path, ["own"])[0] == {"own": 2}


def test_only_the_catalogue_entries_that_a_figure_uses_count(run, tmp_path):
    script = "import matplotlib.pyplot as plt\nfigure = plt.figure()\nplt.title('at 5')\nm = 1"
    write(tmp_path, {"snippets/own.py": script})

    def reruns(entries):
        return bool(run(tmp_path, ["own"], (Catalogue(), Catalogue("el", "", entries)))[1])

    assert reruns({"at {}": "στο {}"})
    assert not reruns({"at {}": "στο {}", "other": "άλλο"})
    assert not run(tmp_path, ["own"])[1]
    assert reruns({"at {}": "για {}"})
