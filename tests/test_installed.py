"""Offseason as a user gets it: installed in a new environment, and run away from the source."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.books import ROOT, column, xp_in
from tests.support.manual import blocks

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def run(*command, cwd, **more):
    done = subprocess.run(command if len(command) > 1 else command[0], cwd=cwd, capture_output=True, **more)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode(errors="replace")


@pytest.fixture
def download(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "tests", "dist", "covenant-1225.xlsx*")
    return Path(shutil.copytree(ROOT, tmp_path / "download", ignore=ignored))


def wheel(download):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=download)
    return next(download.glob("dist/*.whl"))


def git_url(download):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    for step in ("init", "add .", "-c user.name=GM -c user.email=gm@example.invalid commit -m All"):
        run("git", *step.split(), cwd=download)
    return f"offseason @ git+{download.as_uri()}"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """A new one. Each way of installing finds the other's libraries there, which Python need not compile again."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder)
    return folder


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_runs_where_it_is_installed(download, environment, tmp_path, source):
    scripts = environment / SCRIPTS
    run(find_uv_bin(), "pip", "uninstall", "--python", environment, "offseason", cwd=tmp_path)
    # With --exact, a library that this source does not ask for is taken out.
    install = ("pip", "install", "--exact", "--python", environment, "--constraints", ROOT / "constraints.txt")
    run(find_uv_bin(), *install, source(download), cwd=tmp_path)
    (tmp_path / "routines.csv").write_text(
        "Routine,Vocational,Practice,Exposure 1,Exposure 2\nGuard,Bows,Brawl,Hunt,Swim"
    )
    (tmp_path / "grogs.csv").write_text("Name,Player,Born,Routine\nOdo,Maya,1200,Guard")
    for command in (
        "offseason new saga.xlsx --year 1220",
        "offseason import saga.xlsx routines.csv",
        "offseason import saga.xlsx grogs.csv",
        "offseason advance saga.xlsx --years 2",
        # These two need the files that are not Python.
        "offseason share saga.xlsx --out handouts",
        "offseason-addin workbook functions.xlsm",
    ):
        program, *arguments = command.split()
        run(scripts / program, *arguments, cwd=tmp_path)
    gained = {"Bows": 2 * 7, "Brawl": 2 * 4, "Hunt": 2 * 2, "Swim": 2 * 2}
    assert xp_in(tmp_path / "saga.xlsx") == {("Odo", ability): xp for ability, xp in gained.items()}


@pytest.mark.skipif(sys.platform == "win32", reason="the README's command is for a Unix shell")
def test_the_readmes_first_command_advances_a_copy_of_the_sample(download):
    _, command, _ = next(blocks(ROOT / "README.md"))
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    # Left to itself, pip spends most of its time compiling modules that the command never loads.
    printed = run(command, cwd=download, shell=True, env=os.environ | {"PATH": path, "PIP_COMPILE": "false"})
    assert "43 characters advanced. It is the end of 1225." in printed
    assert column(download / "covenant-1225.xlsx", "Settings", "Value", "Setting")["Year"] == 1225
    assert (download / "samples" / "covenant.xlsx").read_bytes() == (ROOT / "samples" / "covenant.xlsx").read_bytes()
