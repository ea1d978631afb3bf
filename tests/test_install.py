import subprocess
import sys
import sysconfig
import venv

import pytest

from books import ROOT, Book, contents


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel in a new environment, which borrows only its dependencies from this one."""
    folder = tmp_path_factory.mktemp("install")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    venv.create(folder / "env", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "env/bin/python", "install"]
    subprocess.run([*pip, "-q", "--no-deps", "--no-index", *folder.glob("*.whl")], check=True)
    (packages,) = folder.glob("env/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "env/bin/pacbook", packages / "pacbook"


def test_the_wheel_writes_and_builds_a_starter(installed, tmp_path):
    pacbook, package = installed
    before = contents(package)
    assert Book(tmp_path).spawn(pacbook, "--version").output.startswith("pacbook 1.")
    assert Book(tmp_path).spawn(pacbook, "new", "--blank", "mine").status == 0
    book = Book(tmp_path / "mine")
    built = book.spawn(pacbook, "build")
    assert built.status == 0, built.output
    assert "≈0.0168" in book.text("coins")  # (3/5)^8
    assert (book.site / "pdf/en/coins-solutions.pdf").is_file()
    assert contents(package) == before


def test_a_copy_holds_the_book_and_its_own_build(installed, tmp_path):
    pacbook, _ = installed
    for arguments in ["english"], ["--editions", "all"]:
        assert Book(tmp_path).spawn(pacbook, "new", *arguments).status == 0
    english, everything = contents(tmp_path / "english"), contents(tmp_path / "all")
    for name in ("docs/pac.md", "snippets/learntheory/bounds.py", "scripts/pacbook/cli.py"):
        assert english[name] == (ROOT / name).read_bytes()
    assert {"scripts/book.py", "requirements.txt", ".github/workflows/pages.yml"} < english.keys()
    assert {"docs/pac.el.md", "docs/catalogue.th.yml"} < everything.keys() - english.keys()
    assert b"languages" in everything["mkdocs.yml"]
    assert b"languages" not in english["mkdocs.yml"]
    assert not (tmp_path / "all/scripts/pacbook/book").exists()


def test_new_refuses_a_folder_that_is_not_empty(make_book):
    book = make_book({})
    before = contents(book.root)
    refused = book.pacbook("new", ".")
    assert (refused.status, contents(book.root)) == (1, before)
    assert "is not empty" in refused.output
