"""Print the table of docs/limits.md, or some parts of it. It needs Linux and GNU time."""

import argparse
import compileall
import importlib
import os
import pkgutil
import shutil
import sys

from tools.benchmark import parts
from tools.benchmark.measuring import OPTIONS, PARTS, print_row
from tools.build_workbooks import ROOT


def main() -> None:
    for module in pkgutil.iter_modules(parts.__path__):
        importlib.import_module(f"{parts.__name__}.{module.name}")
    parser = argparse.ArgumentParser("python -m tools.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"All, or some of: {', '.join(PARTS)}")
    parser.add_argument("--repeats", type=int, metavar="N", help="Take the best of N, and not of 3")
    parser.add_argument("--cpu", action="store_true", help="Count processor time, which suits a busy machine")
    parser.parse_args(namespace=OPTIONS)
    if not shutil.which("time") or not PARTS.keys() >= set(OPTIONS.parts):
        sys.exit(parser.format_help())
    # As pip does for an installed copy, and has done for openpyxl.
    for package in ("batch", "templates", "rules"):
        compileall.compile_dir(ROOT / package, quiet=1)
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores, best of {OPTIONS.repeats}\n")
    print_row("Run", "Against", "Time", "Memory", "Ours")
    print("|---|---|---|---|---|")
    for name in OPTIONS.parts or PARTS:
        PARTS[name]()


main()
