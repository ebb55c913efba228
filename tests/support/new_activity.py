"""Trying out an Activity that is one new module and nothing else.

A game finds its Activities as it is imported, so the trial runs in a process of its own.
"""

import pickle
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from tests.support.lazy_books import opened


class Trial(NamedTuple):
    """What a GM and the players see of a game that has the new Activity."""

    # The Activities that Plans offers in a new workbook, and the text beside each label on its Start sheet.
    dropdown: list[str]
    help: dict[str, str]
    # What `check` says of the bad plans.
    complaints: str
    # The folder that `share` filled before the run, with PLAYER.xlsx and PLAYER.html.
    handouts: Path
    # The workbook after one period, and what that run printed.
    book: Path
    news: str


def try_new_activity(folder, game, source, rows, bad_plans, settings=None):
    """Add a module that holds `source` to a game's Activities. Then check, share and advance a workbook of `rows`.

    `bad_plans` are typed under the rows of Plans in a copy of the workbook, which `check` must refuse.
    """
    (folder / "added").mkdir()
    (folder / "added" / "newcomer.py").write_text(dedent(source), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((folder, game, rows, bad_plans, settings)),
        capture_output=True,
        cwd=Path(__file__).parents[2],
    )
    assert done.returncode == 0, done.stderr.decode()
    complaints, news = pickle.loads(done.stdout)
    book = folder / "campaign.xlsx"
    lines = ([cell for cell in row if cell] for row in opened(book)["Start"].values)
    help_texts = {line[0]: line[-1] for line in lines if line}
    return Trial(activity_dropdown(book), help_texts, complaints, folder / "handouts", book, news)


def activity_dropdown(book):
    """The words that the first cell of Activity offers on Plans."""
    workbook = opened(book)
    plans = workbook["Plans"]
    cell = next(header for header in plans[1] if header.value == "Activity").offset(row=1).coordinate
    offered = next(rule.formula1 for rule in plans.data_validations.dataValidation if rule.type and cell in rule.sqref)
    if offered.startswith('"'):
        return offered.strip('"').split(",")
    if offered in workbook.defined_names:
        offered = workbook.defined_names[offered].value
    sheet, _, cells = offered.rpartition("!")
    return [each.value for row in workbook[sheet.strip("'")][cells.replace("$", "")] for each in row]


def _run_commands(folder, game, rows, bad_plans, settings):
    import_module(f"offseason_rules.{game.replace('-', '_')}.activities").__path__.append(str(folder / "added"))
    # Imported only now, so that no game has yet looked for its Activities.
    from tests.support.books import make_book, type_rows
    from tests.support.commands import offseason

    book = make_book(folder / "campaign.xlsx", game, rows, settings)
    bad = shutil.copy(book, folder / "bad.xlsx")
    type_rows(bad, "Plans", *bad_plans)
    complaints = offseason("check", bad, expect=1).err
    offseason("share", book, "--out", folder / "handouts")
    return complaints, offseason("advance", book, "--periods", 1).out


if __name__ == "__main__":
    sys.stdout.buffer.write(pickle.dumps(_run_commands(*pickle.load(sys.stdin.buffer))))
