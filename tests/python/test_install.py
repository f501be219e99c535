"""Installing with pip, as a user does: from a git URL, into a fresh environment."""
import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT

RUN_TOUR = """
import nbclient, nbformat, onag, pathlib, sys
package = pathlib.Path(onag.__file__).parent
assert package.is_relative_to(sys.prefix)
assert (package / "py.typed").exists() and "def birthday" in (package / "functions.pyi").read_text()
nbclient.NotebookClient(nbformat.read("tour.ipynb", 4), timeout=600, startup_timeout=600).execute()
"""


class Machine:
    """A folder outside the checkout, with an environment and a repository of the working tree."""

    def __init__(self, folder):
        self.folder = folder
        self.python = folder / "environment/bin/python"
        self.url = f"git+{(folder / 'onag.git').as_uri()}"
        self.run(sys.executable, "-m", "venv", "--system-site-packages", "environment")
        self.run("git", "init", "--bare", "onag.git")
        git = ["git", "-C", ROOT, "--work-tree", ROOT, "--git-dir", folder / "onag.git"]
        self.run(*git, "add", "--all")
        self.run(*git, "-c", "user.name=test", "-c", "user.email=", "commit", "--message=test")

    def run(self, *command, status=0, **variables):
        kept = ("PATH", "CC", "CPPFLAGS", "LDFLAGS")
        environment = {name: os.environ[name] for name in kept if name in os.environ}
        ended = subprocess.run(
            command, cwd=self.folder, env={**environment, "HOME": str(self.folder), **variables},
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
        )
        assert ended.returncode == status, ended.stdout
        return ended.stdout

    def install(self, **options):
        pip = [self.python, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
        return self.run(*pip, self.url, CFLAGS="-O0", **options)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    return Machine(tmp_path_factory.mktemp("machine"))


def test_a_missing_library_is_named_with_its_package(machine, tmp_path):
    (tmp_path / "mpfr.h").write_text("#error as if it were not installed\n")
    output = machine.install(status=1, CPPFLAGS=f"-I{tmp_path}")
    assert "MPFR is missing" in output and "libmpfr-dev" in output


def test_the_installed_package_runs_the_tour(machine):
    machine.install()
    machine.run(machine.python, "-m", "ipykernel", "install", "--user")
    shutil.copy(ROOT / "examples/tour.ipynb", machine.folder)
    machine.run(machine.python, "-c", RUN_TOUR)
