from dataclasses import replace

import openpyxl
import pytest

from offseason_templates.build.caches import with_caches
from offseason_templates.build.workbooks import filled_workbook
from offseason_templates.games.ars_magica.game import GAME
from tests.support.books import ROOT, make_book, values
from tests.support.commands import offseason
from tests.support.office import recalculated

NOTES = "Age: is a secret.\n\n  Guard 2\nEquipment: a staff\nAbilities: *none* worth the name"
CRAFTS = [f"Craft: {first}{second}ware" for first in "ABCDEFGH" for second in "aeiouylrw"]
ROWS = {
    "Characters": [
        {"Name": "Maga? No", "Born": 1200},
        {"Name": "Maga*", "Born": 1130, "Updated": 1217, "Apparent Age": 64, "Int": 3, "Str": -2, "Sta": "+1"}
        | {"Sta Points": 1, "Decrepitude Points": 7, "Virtues": "The Gift; Puissant Muto", "Wealth": "Poor"}
        | {"Longevity": 8, "Player": "Ann", "Notes": NOTES, "GM Notes": "A traitor"},
        {"Name": "Jack", "Born": 1190, "Notes": "x" * 200},
        {"Name": "Talker", "Born": 1190, "Notes": "On and on.\n" * 60},
    ],
    "Abilities": [
        {"Character": "Maga*", "Ability": "Animal", "XP": 0},
        {"Character": "Maga*", "Ability": "Latin", "XP": 50, "Specialty": "Hermetic usage"},
        {"Character": "Maga? No", "Ability": "Swim", "XP": 5},
        {"Character": "Maga*", "Ability": "Muto", "XP": 82, "Puissant": "x", "Affinity": "yes"},
        {"Character": "Maga*", "Ability": "Brawl", "XP": 76, "Specialty": "claws", "Puissant": "yes"},
        {"Character": "Maga*", "Ability": "Artes Liberales", "XP": 3, "Affinity": "TRUE"},
        {"Character": "Maga*", "Ability": "Creo", "XP": 15},
        *({"Character": "Jack", "Ability": name, "XP": 5} for name in reversed(CRAFTS[:50])),
    ],
    "Spells": [
        {"Character": "Maga*", "Spell": "Pilum of Fire"},
        {"Character": "Maga*", "Spell": "Ember Ward (ReIg 10)"},
    ],
}
MAGA = {
    "Characteristics": "Int +3, Per 0, Pre 0, Com 0, Str -2, Sta +1 (1), Dex 0, Qik 0",
    "Age": "87 (64)",
    "Decrepitude": "1 (2)",
    "Virtues and Flaws": "The Gift; Puissant Muto",
    "Abilities": "Artes Liberales 0 (3), Brawl 5+2 (1) (claws), Latin 4 (Hermetic usage)",
    "Arts": "Creo 5, Muto 12+3 (4), Animal 0",
    "Affinities": "Artes Liberales, Muto",
    "Player": "Ann",
    "Wealth": "Poor",
    "Longevity": "8",
    "Updated": "1217",
}
PICKED = {"Maga": "maga*", "Jack": "Jack", "Talker": "Talker", "Nobody": "Nobody"}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    views = {title: lambda title=title: replace(GAME.sheet(PICKED[title]), name=title) for title in PICKED}
    path = tmp_path_factory.mktemp("sheet") / "saga.xlsx"
    path.write_bytes(with_caches(filled_workbook(replace(GAME, views=views), {"Seed": "1"}, ROWS)))
    return path


@pytest.fixture(scope="module", params=["cached", "LibreOffice"])
def pages(request, book):
    workbook = openpyxl.load_workbook(book if request.param == "cached" else recalculated(book), data_only=True)
    return {title: workbook[title] for title in (*PICKED, "Sheet")}


def lines(page, cells):
    """The rows of a range that show anything, with bars between their cells."""
    rows = (["" if cell.value is None else str(cell.value) for cell in row] for row in page[cells])
    return ["|".join(row) for row in rows if any(row)]


def test_the_sheet_has_abilities_arts_and_spells_with_the_cost_of_the_next_point(pages):
    page = pages["Maga"]
    assert page["A2"].value == "Maga*"
    # Scores 1, 5 and 6 of an Ability cost 5, 75 and 105 XP. Scores 1, 6 and 13 of an Art cost 1, 21 and 91.
    assert lines(page, "A18:E57") == [
        "Artes Liberales †||0|3|2",
        "Brawl|claws|5+2|76|29",
        "Latin|Hermetic usage|4|50|25",
    ]
    assert lines(page, "G18:J32") == ["Creo|5|15|6", "Muto †|12+3|82|9", "Animal|0|0|1"]
    assert lines(page, "G35:J57") == ["Pilum of Fire|Creo|Ignem|20", "Ember Ward (ReIg 10)|||"]


def test_the_sheet_has_characteristics_aging_virtues_and_notes(pages):
    page = pages["Maga"]
    assert {"Intelligence|3|0", "Strength|-2|0", "Stamina|+1|1"} <= set(lines(page, "G5:I12"))
    aging = {"Age||87", "Apparent Age||64", "Longevity||8", "Decrepitude||1", "Decrepitude Points||7"}
    assert aging <= set(lines(page, "C5:E12"))
    assert {"The Gift; Puissant Muto", NOTES} <= set(lines(page, "A13:A70"))


def test_with_no_one_picked_it_shows_the_first_and_with_a_stranger_nothing(pages):
    assert (pages["Sheet"]["A2"].value, lines(pages["Sheet"], "A18:E57")) == ("Maga? No", ["Swim||1|5|10"])
    assert (pages["Nobody"]["A2"].value, lines(pages["Nobody"], "A18:E57")) == ("That name is not on Characters", [])


def test_the_page_says_when_there_is_more_than_fits(pages):
    assert lines(pages["Jack"], "A18:A58") == [*sorted(CRAFTS[:50])[:40], "And 10 more on Abilities."]
    said = {title: "more on" in "".join(lines(pages[title], "A1:J70")) for title in ("Talker", "Maga")}
    assert said == {"Talker": True, "Maga": False}


def test_each_formula_is_short_enough_to_read():
    assert max(len(str(cell.content)) for cell in GAME.sheet(None).cells.values()) < 250


def test_the_sheet_reads_no_private_column():
    formulas = "".join(str(cell.content) for cell in GAME.sheet(None).cells.values())
    assert [each.header for each in GAME.tables["Characters"].columns if each.private and each.header in formulas] == []


def test_show_prints_the_same_lines_and_no_gm_notes(book):
    shown = offseason("show", book, "--who", "Maga*").out.splitlines()
    # Creo 5 or no Rego, no Ignem, and Stamina +1.
    assert shown[9:12] == ["Spells Known:", "Pilum of Fire (CrIg 20/+6)", "Ember Ward (ReIg 10/+1)"]
    assert shown[:9] + shown[12:] == [
        *("Maga*", "Name: Maga*"),
        *(f"{label}: {text}" for label, text in (MAGA | {"Arts": "Cr 5, Mu 12+3 (4); An 0"}).items()),
        *("Notes: Age: is a secret.", "Notes: ", "Notes:   Guard 2", "Equipment: a staff"),
        "Notes: Abilities: *none* worth the name",
    ]


def round_trip(book, folder):
    """The text that show printed, and the new workbook, of another Year, that it was imported into."""
    text = offseason("show", book).out
    (folder / "shown.txt").write_text(text, "utf-8")
    copy = make_book(folder / "copy.xlsx", settings={"Year": 1250})
    offseason("import", copy, folder / "shown.txt")
    assert offseason("show", copy).out == text
    return copy


def without(rows, *headers):
    return [{header: value for header, value in row.items() if header not in headers and value != 0} for row in rows]


def test_every_character_of_the_sample_imports_back_unchanged(tmp_path):
    sample = ROOT / "samples" / "covenant.xlsx"
    before, after = (values(each, "Characters", "Abilities") for each in (sample, round_trip(sample, tmp_path)))
    assert len(before["Characters"]) >= 40
    # Born and Age between them say what Updated is, where it was blank.
    left_out = ("Updated", "Routine", "GM Notes")
    assert without(after["Characters"], *left_out) == without(before["Characters"], *left_out)
    ours, theirs = (
        sorted(sorted(row.items()) for row in map(as_text, without(each["Abilities"], "Ability")))
        for each in (before, after)
    )
    assert ours == theirs


def as_text(row):
    return {header: str(value) for header, value in row.items()}


def test_awkward_names_and_text_import_back_unchanged(tmp_path):
    names = [
        "=SUM(1)",
        "Age: 3",
        "# 5",
        "**Bold**",
        "Odo, son of Odo.",
        "lower case",
        "Notes",
        "- x",
        "17",
        "Arts",
        "Stats",
    ]
    names += ["Name: Odo", "The Bull (20)", "---", "Guard 2", "<b>Æthel</b>", "Size: 0 Age: 4", "Player", "Name"]
    texts = ["5", "a) b", "x, Charm 2", "[[link]]", "a_b *c*", "&amp;", "+2", "Size: 3", "''so''", "7, deer"]
    characters = [
        {"Name": name, "Born": 1200, "Updated": 1220, "Secret": "yes", "Player": text, "Virtues": f"Lame {text}"}
        | {"Notes": f"{name}\n\n{text}\nEquipment: {text}\n---\nName: {name}\n"}
        for name, text in zip(names, texts * 2, strict=False)
    ]
    abilities = [
        {
            "Character": row["Name"],
            "Ability": f"Craft: {row['Player']}",
            "XP": 7,
            "Specialty": row["Player"],
            "Affinity": "yes",
        }
        for row in characters
    ]
    book = make_book(tmp_path / "odd.xlsx", rows={"Characters": characters, "Abilities": abilities}, calculated=True)
    before, after = (values(each, "Characters", "Abilities") for each in (book, round_trip(book, tmp_path)))
    assert without(after["Characters"]) == without(before["Characters"])
    assert after["Abilities"] == before["Abilities"]
