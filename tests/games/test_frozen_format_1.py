"""Workbooks stored in Format 1, and never rebuilt. Each is a sample after one run."""

from collections import Counter

import pytest

from offseason_templates.build.workbooks import filled_workbook
from offseason_templates.schema.standard import FORMAT
from tests.support.books import column, values
from tests.support.commands import offseason
from tests.support.lint import lint
from tests.support.office import disagreements
from tests.support.samples import now, state
from tests.support.upgrades import FORMAT_1, cells, changed, headers, load, offered, released

CORRECTED = {
    # The stored run gave a writer and a copyist no exposure, which a run today does.
    "ars-magica": {("Isolde of Bonisagus", "Latin"), ("Osbert Quill", "Profession: Scribe")},
    # It lost each month's fraction of a roll, which now carries.
    "learning-points": {("Ysmay Thorne", "Riding"), ("Nell Carter", "Survival")},
}


@pytest.fixture
def frozen(game, tmp_path):
    return released(game.name, tmp_path)


@pytest.fixture(scope="module")
def upgraded(game, tmp_path_factory):
    """Shared, so it must not be changed."""
    book = released(game.name, tmp_path_factory.mktemp("upgraded"))
    assert offseason("upgrade", book).out.startswith(f"Upgraded {book.name} from Format 1 to Format {FORMAT}.")
    return book


def test_an_upgrade_changes_no_cell_that_a_gm_or_a_run_wrote(game, upgraded):
    before = cells(FORMAT_1 / upgraded.name)
    ours = {"Start", "Sheet", "Builder", *(name for name, table in game.tables.items() if table.reference)}
    lost = changed(before, cells(upgraded))
    assert {where: both for where, both in lost.items() if where[0] not in ours and str(both[0])[0] != "="} == {}
    assert [both for (sheet, cell), both in lost.items() if sheet == "Settings" and cell[0] != "C"] == [(1, FORMAT)]
    (backup,) = upgraded.with_name(f"{upgraded.name}.backups").iterdir()
    assert backup.read_bytes() == (FORMAT_1 / upgraded.name).read_bytes()
    assert lint(upgraded) == []


def test_an_upgraded_workbook_has_all_that_a_new_one_has(game, upgraded):
    # An upgrade brings none of a template's starter rows.
    new, old = filled_workbook(game, {}, {}), load(upgraded)
    if game.has_package_steps:
        assert values(upgraded, "Packages")["Packages"] == []
    assert old.sheetnames == [new.sheetnames[0], "News", "Seasons", "Roster", *new.sheetnames[1:]]
    assert [row[:10] for row in list(old["Sheet"].values)[1:40]] == [
        row[:10] for row in list(new["Sheet"].values)[1:40]
    ]
    assert set(game.settings) == {row[0] for row in list(old["Settings"].values)[1:]}
    for name, table in game.tables.items():
        assert sorted(headers(old[name])) == sorted(headers(new[name]))
        for each in table.columns:
            first, model = (sheet.cell(2, headers(sheet).index(each.header) + 1) for sheet in (old[name], new[name]))
            if each.formula:
                assert first.value == model.value
            elif each.kind.options:
                assert offered(old[name], first.coordinate) == offered(new[name], model.coordinate) == each.kind.options
        if table.reference and name != "Settings":
            typed = [[row for row in typed_rows(sheet, table) if any(row)] for sheet in (old[name], new[name])]
            assert [row for row in typed[1] if row not in typed[0]] == []
    assert "is up to date" in offseason("upgrade", upgraded).out


def typed_rows(sheet, table):
    top, *rows = sheet.values
    return [[row[top.index(each.header)] for each in table.inputs] for row in rows]


def test_an_upgraded_saga_recalculates_in_libreoffice(tmp_path):
    offseason("upgrade", saga := released("ars-magica", tmp_path))
    compared, different = disagreements(saga)
    assert (compared > 50, different) == (True, [])


def test_it_is_read_without_a_write_then_upgraded_by_a_run_that_undoes(game, frozen, upgraded):
    date, data = now(game, frozen), frozen.read_bytes()
    assert offseason("check", frozen).out.startswith(f"{frozen.name} has no problems")
    assert frozen.read_bytes() == data
    told = offseason("advance", frozen, "--periods", 4).out
    assert told.startswith("Run 2:")
    assert f"also upgraded to Format {FORMAT}" in told
    assert (now(game, frozen), lint(frozen)) == (date + 4, [])
    assert "upgraded" not in offseason("undo", frozen).out
    assert state(game, frozen, ledger=True) == state(game, upgraded, ledger=True)


def test_its_stored_run_is_undone_and_played_again_with_the_same_dice(game, frozen, upgraded):
    date = now(game, frozen)
    assert f"also upgraded to Format {FORMAT}" in offseason("undo", frozen).out
    assert (now(game, frozen), column(frozen, "Ledger", "Run", "Run")) == (date - 2, {})
    offseason("advance", frozen, "--to", date)
    again, stored = released_cells(game, frozen), released_cells(game, upgraded)
    different = (again - stored) + (stored - again)
    assert {tuple(value for _, value in row[:2]) for _, row in different} == CORRECTED.get(game.name, set())


def released_cells(game, path):
    """Each row's cells in the sheets and columns that Format 1 had."""
    return Counter(
        (name, tuple(cell for cell in row if game.tables[name].by_header[cell[0]].since == 1))
        for name, rows in state(game, path).items()
        if game.tables[name].since == 1
        for row in rows.elements()
    )
