"""Pressing the ribbon's buttons on pyOpenVBA's model of Excel, and seeing what they did."""

from functools import cache

from offseason_addin import ribbon
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader
from offseason_batch.xlsx.excel_table import all_tables
from offseason_templates.schema.formulas import without_cells
from tests.support.books import column

SEASONS = {"Vocational": "Bows", "Practice": "Brawl", "Exposure 1": "Hunt", "Exposure 2": "Swim"}
ROWS = {
    "Characters": [{"Name": "Zoë", "Born": 1200, "Routine": "Guard", "Player": "Ann"}],
    "Abilities": [{"Character": "Zoë", "Ability": "Bows", "XP": 10}],
    "Routines": [{"Routine": "Guard", **SEASONS}],
}
ONE_YEAR = {"Bows": 17, "Brawl": 4, "Hunt": 2, "Swim": 2}
CLOUD = "https://cloud.example/saga.xlsx"


def press(excel, button, *answers):
    """Whatever a button does, it asks just these questions and leaves Excel's settings as they were."""
    before, excel.answers = excel.settings(), list(answers)
    told = ribbon.press(button, excel.application)
    assert (excel.settings(), excel.answers) == (before, []), told
    return told


@cache
def _filled_down(formula):
    return f"={without_cells(formula)}"


def cells(path):
    """Every value and formula of every sheet in order, and every table's edges."""
    archive = Archive(path.name, path.read_bytes())
    found = {"tabs": list(archive.tabs)}
    for sheet, tables in all_tables(archive).items():
        found[sheet, "tables"] = {table.name: table.area for table in tables}
        for line in SheetReader(archive, sheet).lines():
            # A formula that was filled down is stored only once.
            formulas = {at: _filled_down(text) for at, text in line.formulas.items()}
            found[sheet, line.number] = line.values | formulas
    return found


def on_screen(excel, tmp_path):
    (tmp_path / "seen").mkdir(exist_ok=True)
    return cells(excel.copy_to(tmp_path / "seen" / "copy.xlsx"))


def xp(book):
    return column(book, "Abilities", "XP", "Ability")


def backups(book):
    return sorted(book.with_name(f"{book.name}.backups").glob("*"))
