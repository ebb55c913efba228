import re
import shutil

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.workbook.defined_name import DefinedName

from offseason_batch.sharing.safe_names import file_stem, told_apart
from tests.support.books import cell_in, editing, make_book, parts, type_rows, values, xp_in
from tests.support.commands import offseason, refused
from tests.support.lazy_books import opened
from tests.support.lint import lint
from tests.support.office import recalculated

PLAN = {"Year": 1221, "Character": "Odo", "Activity": "practice", "Subject": "riding"}


@pytest.fixture(scope="module")
def shared_once():
    return {}


@pytest.fixture
def handout(book, shared_once):
    out = book.parent / "out"
    if shared_once:
        out.mkdir()
        for name, data in shared_once.items():
            (out / name).write_bytes(data)
    else:
        offseason("share", book, "--out", out)
        shared_once.update({file.name: file.read_bytes() for file in out.iterdir()})
    return out / "Maya.xlsx"


def test_a_handout_holds_own_and_common_characters_and_names_no_hidden_teacher(covenant):
    with editing(covenant) as workbook:
        cell_in(workbook["Teachers"], "Secret", 7).value = "yes"
    offseason("advance", covenant, "--years", 2)
    offseason("share", covenant, "--out", covenant.parent / "out", "--player", "tomas")
    assert sorted(each.name for each in (covenant.parent / "out").iterdir()) == ["Tomas.html", "Tomas.xlsx"]
    file = covenant.parent / "out" / "Tomas.xlsx"
    shown = values(file)
    assert [row.get("Player") for row in shown["Characters"]] == ["Tomas"] * 3 + [None] * 32
    assert sum(row.get("Why", "").startswith("taught by (unnamed)") for row in shown["Ledger"]) > 10
    everything = b"".join((*parts(file).values(), file.with_suffix(".html").read_bytes()))
    assert not re.findall(rb"Gwilym|Odo\b|Isolde|Ysabel|Drowned Psalter|ravensmere|Maya|Owes money|>Magus", everything)
    assert "Beatrix Thorn" in opened(file, data_only=True)["Beatrix Thorn"]["A2"].value


def test_nothing_that_the_gm_has_added_to_the_file_is_in_a_handout(book):
    with editing(book) as workbook:
        workbook.create_sheet("Zqx sheet")["A1"] = "Zqx cell"
        workbook.properties.creator = workbook.properties.title = "Zqx author"
        workbook.defined_names["Zqx_name"] = DefinedName("Zqx_name", attr_text='"Zqx text"')
        workbook["Settings"].append(["Zqx setting", "Zqx value"])
        for sheet in (sheet for sheet in workbook if sheet.tables):
            sheet["A1"].comment, own = Comment("Zqx comment", "GM"), sheet.max_column + 1
            for row in range(1, sheet.max_row + 1):
                sheet.cell(row, own, "Zqx column")
    offseason("share", book, "--out", book.parent, "--player", "Maya")
    file = book.with_name("Maya.xlsx")
    assert b"zqx" not in b"".join((*parts(file).values(), file.with_suffix(".html").read_bytes())).lower()


def test_plans_for_others_and_the_gms_plans_for_ones_own_stay_out(book):
    others = [{"Character": "Zoë", "Subject": "Swim"}, {"Character": "Guard", "Subject": "Guile"}]
    type_rows(book, "Plans", PLAN, *(PLAN | each for each in others), PLAN | {"Activity": "story", "Amount": 5})
    offseason("share", book, "--out", book.parent)
    assert [(row["Subject"], row["Gain"]) for row in values(book.with_name("Maya.xlsx"))["Plans"]] == [("Ride", 4)]


def test_a_keeper_gets_a_handout_with_the_plans_of_the_shared_characters_that_they_keep(tmp_path):
    roster = [
        {"Name": "Odo", "Player": "Maya", "Keeper": "Ignored"},
        {"Name": "Cook"},
        {"Name": "Guard", "Keeper": "Sam"},
        {"Name": "Spy", "Keeper": "Sam", "Secret": "yes"},
    ]
    rows = {
        "Characters": [row | {"Born": 1200} for row in roster],
        "Plans": [PLAN | {"Character": row["Name"]} for row in roster],
    }
    told = offseason("share", make_book(tmp_path / "saga.xlsx", rows=rows), "--out", tmp_path / "out").out
    assert "Sam.xlsx and .html: 0 characters of their own, 2 shared, of whom they keep 1" in told
    shown = {file.stem: values(file, "Characters", "Plans") for file in (tmp_path / "out").glob("*.xlsx")}
    planned = {player: [row["Character"] for row in sheets["Plans"]] for player, sheets in shown.items()}
    assert planned == {"Maya": ["Odo"], "Sam": ["Guard"]}
    assert [row["Name"] for row in shown["Sam"]["Characters"]] == ["Guard", "Cook"]


def test_the_gain_that_a_handout_shows_is_what_the_run_gives(tmp_path):
    seasons = [
        ("practice", "Ride", None),
        ("reading", "Medicine", "Roots"),
        ("training", "Bows", "Gwilym"),
        ("exposure", "Swim", None),
    ]
    rows = {
        "Characters": [
            {"Name": "Odo", "Player": "Maya", "Born": 1200, "Virtues": "Apt Student, Book Learner; Independent Study"}
        ],
        "Abilities": [
            {"Character": "Odo", "Ability": "Bows", "XP": 65},
            {"Character": "Odo", "Ability": "Medicine", "Affinity": "x"},
        ],
        "Teachers": [{"Teacher": "Gwilym", "Ability": "Bows", "Score": 5}],
        "Books": [{"Title": "Roots", "Kind": "summa", "Subject": "Medicine", "Level": 3, "Quality": 9}],
        "Plans": [PLAN | dict(zip(("Activity", "Subject", "Source"), each, strict=True)) for each in seasons],
    }
    book = make_book(tmp_path / "saga.xlsx", rows=rows)
    offseason("share", book, "--out", tmp_path)
    for file in (tmp_path / "Maya.xlsx", recalculated(tmp_path / "Maya.xlsx", "Plans")):
        assert [row["Gain"] for row in values(file, "Plans")["Plans"]] == [6, 18, 10, 2]
    offseason("advance", book, "--years", 1)
    assert [xp_in(book)["Odo", subject] for _, subject, _ in seasons] == [6, 18, 65 + 10, 2]


def test_only_the_players_own_new_plans_are_taken(book, handout):
    refusals = {
        "only the GM gives story awards": {"Activity": "story", "Amount": 50},
        "only the GM enters dice": {"Activity": "aging die", "Amount": 0},
        "only the GM sets a Source Quality": {"Amount": 8},
        "only for their own characters": {"Character": "Zoë"},
        "has already lived 1220": {"Year": 1220},
    }
    type_rows(handout, "Plans", PLAN, PLAN, *(PLAN | each for each in refusals.values()))
    with editing(handout) as workbook:
        workbook["Abilities"]["C2"], workbook["Abilities"]["D3"] = 275, 9
    before = xp_in(book)
    told = offseason("import", book, handout).out
    for said in (*refusals, "Single Weapon / XP is 275, but 70 in yours", "9 was typed over Odo / Brawl / Score"):
        assert said in told
    taken = PLAN | {"Subject": "Ride", "About": "Ride", "Quality": 4, "Most XP": 4, "Gain": 4}
    taken |= {"To Come": "yes", "Plain Names": "yes", "Season Rate": 4, "Affinity Times": 1, "Is Open": "yes"}
    assert (values(book)["Plans"], xp_in(book)) == ([taken] * 2, before)
    assert "Took 0 new plans" in offseason("import", book, handout).out


def test_a_slip_in_a_plan_is_named_by_its_cell_in_the_handout(book, handout):
    type_rows(handout, "Plans", PLAN, PLAN | {"Subject": "Single Wepon"}, PLAN | {"Activity": "napping"})
    cells = [line.partition(":")[0] for line in refused("import", book, handout).splitlines()]
    assert cells == ["[Maya.xlsx]Plans!E3", "[Maya.xlsx]Plans!D4"]


def test_a_handout_can_be_read_but_not_advanced(handout):
    assert offseason("show", handout).out.startswith("Odo\n")
    assert "is a player's handout" in refused("advance", handout, "--years", 1)


def test_sharing_again_keeps_a_returned_handout_and_never_overwrites_another_workbook(book, handout):
    offseason("share", book, "--out", handout.parent)
    assert len(list(handout.parent.iterdir())) == 2
    type_rows(handout, "Plans", PLAN)
    returned = handout.read_bytes()
    assert "plans that you have not imported" in offseason("share", book, "--out", handout.parent).err
    assert [each.read_bytes() for each in handout.with_name("Maya.xlsx.backups").iterdir()] == [returned]
    shutil.copy(book, handout)
    assert "never overwritten" in refused("share", book, "--out", handout.parent)


def test_awkward_names_stay_text_and_inside_the_folder(tmp_path):
    names = ["=1+1", "<script>alert(1)</script>", "[bold]", "../x", "CON", "a/b", "a\\b", "Plans", "'q'"]
    roster = [{"Name": name, "Player": name if name in ("[bold]", "../x") else "CON", "Notes": name} for name in names]
    book = make_book(tmp_path / "saga.xlsx", "livehack", {"Characters": roster})
    told = offseason("share", book, "--out", tmp_path / "deep" / "out").out
    files = [each for each in tmp_path.rglob("*.*") if each != book]
    assert ({each.parent for each in files}, len(files)) == ({tmp_path / "deep" / "out"}, 6)
    assert "[bold].xlsx" in told
    for file in (each for each in files if each.suffix == ".xlsx"):
        sheet = opened(file)["Characters"]
        assert (sheet["A2"].data_type, sheet["A2"].value in names, lint(file)) == ("s", True, [])
        assert "<script>alert" not in file.with_suffix(".html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../x", "__x"),
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("C:x", "C_x"),
        ("Jo.", "Jo_"),
        ("~$a", "_$a"),
        ("Zoë", "Zoë"),
    ],
)
def test_file_names(name, stem):
    assert file_stem(name) == stem


def test_names_that_come_to_the_same_file_are_numbered():
    assert told_apart(map(file_stem, ["a/b", "A?b", "a_b (2)"])) == ["a_b", "A_b (2)", "a_b (2) (2)"]


def test_players_who_differ_only_by_case_are_never_taken_for_one(book):
    with editing(book) as workbook:
        workbook["Characters"]["B3"] = "maya"
    assert 'Characters!B3: "maya" differs only in' in refused("share", book, "--out", book.parent / "out")


def test_a_secret_authors_book_and_a_copy_of_a_secret_book_are_secret(covenant):
    with editing(covenant) as workbook:
        row = next(cell.row for cell in workbook["Characters"]["A"] if cell.value == "Isolde of Bonisagus")
        cell_in(workbook["Characters"], "Secret", row).value = "yes"
    copying = {"Year": 1222, "Character": "Osbert Quill", "Activity": "quick copying", "Source": "The Drowned Psalter"}
    type_rows(covenant, "Plans", copying)
    offseason("advance", covenant, "--to", 1222)
    secret = {row["Title"] for row in values(covenant)["Books"] if "Secret" in row}
    assert secret == {"The Well of Vim", "The Drowned Psalter", "The Drowned Psalter (quick copy)"}
    offseason("undo", covenant)
    assert [row["Title"] for row in values(covenant)["Books"] if "Secret" in row] == ["The Drowned Psalter"]


def test_a_saga_with_no_magi_has_no_sheets_for_them_and_every_formula_has_its_value(handout):
    workbook, formulas = openpyxl.load_workbook(handout, data_only=True), openpyxl.load_workbook(handout)
    assert {"Spells", "Vis", "Items", "Familiars", "Spell List", "Lab"}.isdisjoint(workbook.sheetnames)
    assert {"Odo", "Plans", "Teachers", "Books", "Ledger"} <= set(workbook.sheetnames)
    assert [sheet.title for sheet in workbook for table in sheet.tables.values() if table.ref != sheet.dimensions] == []
    gains = [row[-1].value for row in formulas["Plans"].iter_rows(min_row=2)]
    assert (len(gains), len(set(gains)), gains[0][0]) == (12, 1, "=")
    everything = b"".join(parts(handout).values())
    assert not re.search(rb"</f></c>|Spell ?List|Items\[", everything)
