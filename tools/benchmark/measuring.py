"""Measuring whole processes, and printing their ratios."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tools.benchmark.rosters import large_workbook

OFFSEASON = (sys.executable, "-m", "offseason_batch")
_OPENPYXL = (sys.executable, "-c", "import sys, openpyxl; openpyxl.load_workbook(sys.argv[1]).save(sys.argv[2])")
_FOLDER = tempfile.TemporaryDirectory(prefix="offseason-benchmark-")
FOLDER = Path(_FOLDER.name)
OPTIONS = argparse.Namespace(repeats=3, cpu=False)

BARE = "openpyxl loading and saving the same file"
SAME = "The same"


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:.0f} MB"


def measure(*command: object, expect: int = 0, before: Callable[[], None] | None = None) -> Cost:
    """GNU time starts the command, since a child of this process would be charged with our own memory."""
    report = FOLDER / "cost"
    start = time.perf_counter()
    done = subprocess.run(
        ["time", "-qf%U %S %M", f"-o{report}", *map(str, command)], capture_output=True, text=True, preexec_fn=before
    )
    elapsed = time.perf_counter() - start
    if done.returncode != expect:
        sys.exit(f"{command} ended with {done.returncode}: {done.stderr}")
    user, system, kilobytes = map(float, report.read_text().split())
    return Cost(user + system if OPTIONS.cpu else elapsed, kilobytes / 1024)


Run = Callable[[], Cost]


def best(*runs: Run) -> list[Cost]:
    """The least cost of each run. They take turns, so that a machine whose speed drifts treats them alike."""
    rounds = [[run() for run in runs] for _ in range(OPTIONS.repeats)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def on_a_copy(command: str, book: Path, *arguments: object) -> Run:
    """In place, so that the backup is counted."""
    return lambda: measure(*OFFSEASON, command, shutil.copy(book, FOLDER / "copy.xlsx"), *arguments)


def advancing(book: Path, years: int = 1) -> Run:
    return on_a_copy("advance", book, "--years", years)


def advanced(book: Path, years: int) -> Path:
    out = book.with_stem(f"{book.stem}-after-{years}")
    measure(*OFFSEASON, "advance", book, "--years", years, "--out", out)
    return out


def bare(book: Path) -> Run:
    return lambda: measure(*_OPENPYXL, book, FOLDER / "bare.xlsx")


@cache
def roster_of(characters: int) -> Path:
    return large_workbook(FOLDER / f"{characters}.xlsx", characters)


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |".replace("|  ", "| "), flush=True)


def print_ratios(
    case: str, against: str, ours: Cost, other: Cost, most_time: float, most_memory: float | None = None
) -> None:
    """A ratio that misses its target is marked."""

    def ratio(mine: float, theirs: float, most: float | None) -> str:
        shown = f"{mine / theirs:.2f}" if mine < 3 * theirs else f"{mine / theirs:.1f}"
        return f"{shown}, over {most}" if most and float(shown) > most else shown

    time_ratio = ratio(ours.seconds, other.seconds, most_time)
    print_row(case, against, time_ratio, ratio(ours.megabytes, other.megabytes, most_memory), ours)


def compare(
    case: str, against: str, run: Run, yardstick: Run, most_time: float, most_memory: float | None = None
) -> None:
    ours, other = best(run, yardstick)
    print_ratios(case, against, ours, other, most_time, most_memory)


PARTS: dict[str, Callable[[], None]] = {}


def part(measure_some: Callable[[], None]) -> Callable[[], None]:
    """Make a function a part of the benchmark, under its own name."""
    PARTS[measure_some.__name__] = measure_some
    return measure_some
