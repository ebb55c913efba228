import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

RULES = """\
TESTED = 3
UNTESTED = 7


def is_old(age):
    return age >= 35


def count_down(left):
    while left:
        left -= TESTED
    return "done"
"""
TESTS = """\
from offseason_toy import TESTED, count_down, is_old

def test_old():
    assert is_old(36) and not is_old(20)

def test_count():
    assert TESTED == 3 and count_down(6) == "done"

def test_that_always_fails_kills_nothing():
    assert is_old(0)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the tool forks")
def test_only_the_breaks_that_no_test_notices_are_listed_and_no_file_changes(tmp_path):
    (tmp_path / "offseason_toy.py").write_text(RULES)
    (tmp_path / "test_toy.py").write_text(TESTS)
    ours = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["tool"]["pytest"]["ini_options"]
    (tmp_path / "pytest.ini").write_text(f"[pytest]\naddopts = {ours['addopts']}\n")
    done = subprocess.run(
        [sys.executable, "-m", "tools.mutate", "offseason_toy.py", "--tests", "test_toy.py"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])},
        capture_output=True,
        text=True,
    )
    # The two that die are TESTED = 4, and the endless loop of `left += TESTED`.
    assert [line for line in done.stdout.splitlines() if line] == [
        "Left out 1 tests that fail or skip on the unbroken code.",
        "offseason_toy.py:2:12: 7 -> 8 in UNTESTED = 7",
        "offseason_toy.py:6:12: age >= 35 -> age > 35",
        "offseason_toy.py:6:19: 35 -> 36 in age >= 35",
        "Killed 2/5. These files have 5 mutants in all.",
    ]
    assert (tmp_path / "offseason_toy.py").read_text() == RULES
