"""Workbooks stored in Format 2, and never rebuilt. Each is a sample after two runs, with a change between them."""

import json
import shutil

import pytest

from offseason_batch.workbook.upgrade.shipped import shipped
from offseason_templates.schema.standard import FORMAT
from tests.support.books import ROOT, column, type_rows, values
from tests.support.commands import offseason
from tests.support.samples import now, state
from tools.record_shipped import record

FORMAT_2 = ROOT / "tests" / "frozen" / "format-2"


@pytest.fixture
def stored(game):
    return FORMAT_2 / f"{game.name}.xlsx"


@pytest.fixture
def book(stored, tmp_path):
    return tmp_path / shutil.copy(stored, tmp_path)


def test_it_is_read_without_a_write_then_advances_and_undoes(game, stored, book):
    assert offseason("check", book).out.startswith(f"{book.name} has no problems")
    assert book.read_bytes() == stored.read_bytes()
    told = offseason("advance", book, "--periods", 2).out
    assert (told.startswith("Run 3:"), "Edited by hand" in told) == (True, False)
    assert now(game, book) == now(game, stored) + 2
    offseason("undo", book)
    assert state(game, book, ledger=True) == state(game, stored, ledger=True)


def test_its_stored_runs_replay_to_the_same_and_are_undone(game, book):
    start = min(row[game.period.name] for row in values(book, "Ledger")["Ledger"] if row["Why"] == "edited by hand") - 1
    assert "Nothing differs" in offseason("replay", book, "--from", start, "--dry-run").out
    offseason("undo", book)
    assert "Your later edits are now Events" in offseason("undo", book).out
    assert (now(game, book), column(book, "Ledger", "Run", "Run")) == (start - 1, {})


def test_plans_come_back_from_a_stored_handout(tmp_path):
    book, handout = (shutil.copy(FORMAT_2 / f"{name}.xlsx", tmp_path) for name in ("ars-magica", "ars-magica-handout"))
    plan = {"Year": 1223, "Character": "Aldith Reeve", "Activity": "practice", "Subject": "Swim"}
    type_rows(tmp_path / handout, "Plans", plan)
    assert offseason("import", book, handout).out.startswith("Took 1 new plan from Maya's handout.")
    assert plan.items() <= values(tmp_path / book, "Plans")["Plans"][-1].items()


def test_the_sheets_have_not_changed_since_their_format_was_frozen(game):
    """An upgrade brings changes only to a workbook of an earlier Format, so a change needs a new one."""
    today, frozen = json.loads(record(ROOT / "templates" / f"{game.name}.xlsx")), shipped(game.name, FORMAT)
    assert today["sheets"] == frozen.sheets
    for name, table in today["tables"].items():
        assert (table["headers"], table["formulas"]) == (frozen.table(name).headers, frozen.table(name).formulas), name
    assert today["views"] == {name: view._asdict() for name, view in frozen.views.items()}
