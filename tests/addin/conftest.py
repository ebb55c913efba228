import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from unittest.mock import patch

import pytest


@pytest.fixture(scope="session")
def run():
    """Run a package's command in this process. Returns all that it said."""

    def run(package, *arguments, expect=0):
        said, main = io.StringIO(), import_module(f"{package}.cli").main
        with (
            patch.object(sys, "argv", [package, *map(str, arguments)]),
            redirect_stdout(said),
            redirect_stderr(said),
            pytest.raises(SystemExit) as stopped,
        ):
            main()
        # Python prints the text that a program leaves with, and exits with 1.
        code, last_words = (1, stopped.value.code) if isinstance(stopped.value.code, str) else (stopped.value.code, "")
        assert code == expect, said.getvalue() + last_words
        return said.getvalue() + last_words

    return run


@pytest.fixture(scope="session")
def macro_workbook(tmp_path_factory):
    """Made by the command in a process of its own, as a user's is."""
    path = tmp_path_factory.mktemp("macros") / "saga.xlsm"
    subprocess.run([sys.executable, "-m", "offseason_addin", "workbook", path], check=True)
    return path
