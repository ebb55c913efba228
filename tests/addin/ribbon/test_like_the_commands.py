"""Each button does to the open workbook what its command does to the file."""

import shutil
from pathlib import Path

import pytest

from offseason_templates.games.registry import GAMES, find_game
from tests.addin.excel.excel_model import Excel
from tests.addin.ribbon.pressing import backups, cells, on_screen, press
from tests.support.books import ROOT, values
from tests.support.commands import offseason
from tests.support.samples import now

# Who in each sample has a skill to raise, and to what.
GOALS = {
    "ars-magica": ("Zoë", "Brawl", 2),
    "yags": ("Isolde Marrack", "Sleight", 3),
    "learning-points": ("Ysmay Thorne", "Archery", 8),
    "livehack": ("Brannoch Tull", "Fight", 4),
    "srp": ("Orsola Venn", "Sword", 20),
}


@pytest.mark.parametrize("name", GAMES)
def test_each_button_leaves_the_same_cells_as_its_command(name, original, tmp_path, windows):
    game, sample = find_game(name), original if name == "ars-magica" else ROOT / "samples" / f"{name}.xlsx"
    (tmp_path / "file").mkdir()
    book, file = (Path(shutil.copy(sample, folder / "saga.xlsx")) for folder in (tmp_path, tmp_path / "file"))
    offseason("upgrade", book)
    shutil.copy(book, file)
    excel, start = Excel(book), now(game, book)
    header, row = "Name\tPlayer", "{}\tBea"
    first = values(book, "Characters")["Characters"][0]
    for needed in (each.header for each in game.tables["Characters"].inputs[1:] if each.required):
        header, row = f"{header}\t{needed}", f"{row}\t{first[needed]}"
    (table := tmp_path / "new.tsv").write_text(f"{header}\n{row.format('Odo')}\n")
    windows.clipboard = f"{header}\r\n{row.format('Ada')}\r\n"
    (pasted := tmp_path / "the clipboard.txt").write_text(windows.clipboard)
    who, subject, score = GOALS[name]
    steps = [
        (
            "options",
            [who, f"{subject} {score}"],
            ["options", "--who", who, "--subject", subject, "--score", score, "--plan"],
        ),
        ("turn", [], ["advance", "--periods", 1]),
        ("date", [str(start + 3)], ["advance", "--to", start + 3]),
        ("replay", [str(start + 2)], ["replay", "--from", start + 2]),
        ("undo", [], ["undo"]),
        ("report", [], ["report"]),
        ("import", [(str(table),)], ["import", table]),
        ("paste", [], ["import", pasted]),
    ]
    if game.period.per_year:
        steps.append(("year", [], ["advance", "--years", 1]))
    if game.period.seasons:
        steps.append(("date", [f"Summer {start + 3}"], ["advance", "--seasons", 2]))
    if game.recruit:
        past = (
            "Social Childhood; Soldier 5"
            if name == "ars-magica"
            else values(book, "Packages")["Packages"][0]["Package"]
        )
        steps.append(("recruit", ["Ned", past, "2"], ["recruit", "Ned", "--packages", past, "--count", 2]))
    for button, answers, (command, *arguments) in steps:
        excel.application.Goto(excel.book.Worksheets("Settings").Range("A1"))
        told = press(excel, button, *answers)
        said = offseason(command, file, *arguments).out
        assert told.splitlines()[0] == said.splitlines()[0]
        assert cells(book) == cells(file), button
        assert excel.book.ActiveSheet.Name == "News"
    assert "Workbook.Close" not in excel.calls
    # Each button makes a backup, and the last ten are kept.
    assert len(backups(book)) == min(len(steps), 10)


def test_preview_options_share_and_forecast_change_nothing(excel, book, original, tmp_path, windows):
    before = on_screen(excel, tmp_path)
    assert "Zoë: Bows 1 → 2" in press(excel, "preview")
    excel.application.Goto(excel.book.Worksheets("Abilities").Range("C2"))
    assert "Brawl" in press(excel, "options", "Brawl")
    assert "Zoë" in excel.questions[-1]
    assert "1 player" in press(excel, "share", str(tmp_path / "handouts"))
    assert sorted(each.name for each in (tmp_path / "handouts").iterdir()) == ["Ann.html", "Ann.xlsx"]
    assert (on_screen(excel, tmp_path), book.read_bytes()) == (before, original.read_bytes())
    assert "to the end of 1222" in press(excel, "forecast", "2")
    assert excel.book.Name.startswith("Forecast for René's saga")
