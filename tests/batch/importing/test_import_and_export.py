import csv
import io

import openpyxl
import pytest

from offseason_batch.importing.sources import read_sources
from offseason_batch.importing.table_files import decoded_text
from tests.support.books import column, make_book, values, xp_in
from tests.support.commands import offseason, refused
from tests.support.lint import lint

CLEAN = "Name,Born,Sta,Com,Secret\nBéatrix,1193,2,-1,yes\nWat,1200,,,\n"
ARRIVED = [
    {"Name": "Béatrix", "Born": 1193, "Age": 27, "Sta": 2, "Com": -1, "Decrepitude": 0, "Warping": 0, "Secret": "yes"},
    {"Name": "Wat", "Born": 1200, "Age": 20, "Decrepitude": 0, "Warping": 0},
]
AWKWARD = [
    "=1+1",
    "+1",
    "-x",
    "@SUM(A1)",
    "'=quoted",
    "#N/A",
    "<script>",
    "[bold]",
    "../x",
    "CON",
    "a_x0041_b",
    "007",
    "A*",
]


def file_of(book, content, name="new.csv"):
    path = book.with_name(name)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


SAVED = {
    "clean": CLEAN,
    "CSV UTF-8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "CSV on Windows": CLEAN.encode("cp1252"),
    "Unicode Text": CLEAN.replace(",", "\t").encode("utf-16"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "semicolons and decimal commas": "Name;Born;Sta;Com;Secret\nBéatrix;1193,0;2,00;-1,0;x\nWat;1.200;;;\n",
    "sep line": f"sep=,\n{CLEAN}",
    "title and empty rows": "The turb, 1220,,,\n\n" + CLEAN.replace("\nWat", "\n,,,,\n\nWat") + ",,,,\n",
    "case, spaces and signs": " NAME ,born,Stamina,com,secret\nBéatrix\u00a0, 1193,+2,–1,TRUE\nWat,1200 ,,,FALSE\n",
    "moved columns": "Secret,Com,Sta,Born,Name\nyes,-1,2,1193,Béatrix\n,,,1200,Wat\n",
    "scientific format": CLEAN.replace("1193", "1.193E+03"),
    "a true minus sign": CLEAN.replace("-1", "\u22121"),
    "Markdown fence": f"```csv\n{CLEAN}```\n",
    "Markdown table": "| Name | Born | Sta | Com | Secret |\n|:---|---:|---|---|---|\n"
    "| Béatrix | 1193 | 2 | -1 | yes |\n| Wat | 1200 | | | |\n",
    "ages": "Name,Age,Sta,Com,Secret\nBéatrix,27,2,-1,yes\nWat,20\n",
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_table_as_people_save_it(book, content):
    offseason("import", book, file_of(book, content))
    assert values(book, "Characters")["Characters"][2:] == ARRIVED


def test_another_workbook_with_a_title_above_its_header(book):
    other = openpyxl.Workbook()
    for row in (["The turb"], [], *csv.reader(io.StringIO(CLEAN))):
        other.active.append(row)
    other.save(book.with_name("turb.xlsx"))
    offseason("import", book, book.with_name("turb.xlsx"), "--sheet", "Characters")
    assert (values(book)["Characters"][2:], lint(book)) == (ARRIVED, [])


def test_every_problem_is_named_by_cell_and_a_typo_never_becomes_an_ability(book):
    file = file_of(
        book, "Character,Ability,XP\nOdo,Bows,5\nOdo,Single Wepon,5\nOdd,Hunt,5\nOdo,Ride,2-May\nOdo,Brawl,9\n"
    )
    assert [line.split(". ")[0] for line in refused("import", book, file).splitlines()] == [
        'new.csv!B3: unknown Ability "Single Wepon"',
        'new.csv!A4: unknown character "Odd"',
        'new.csv!C5: XP looks like a date ("2-May")',
        'new.csv!B6: "Odo / Brawl" is already at Abilities!A3',
    ]


def test_a_number_that_could_be_read_two_ways_is_not_guessed(book):
    assert "could be 1000 or 1" in refused("import", book, file_of(book, "Character;Ability;XP\nOdo;Bows;1,000\n"))


@pytest.mark.parametrize("note", ["owes \u22125 gold", "½", "→", "Ærø", "€5", "“x”", "Ã", "🗡", "Дума"])
def test_valid_utf_8_is_never_read_as_anything_else(book, note):
    offseason("import", book, file_of(book, f"Name,Born,Notes\nCy,1200,{note}\n"))
    assert column(book, "Characters", "Notes", "Name")["Cy"] == note


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_file_with_one_accent_or_sign(tmp_path, encoding):
    for letter in bytes(range(128, 256)).decode("cp1252", "ignore"):
        (path := tmp_path / "short.csv").write_bytes(f"Name\nZo{letter}".encode(encoding))
        assert decoded_text(read_sources([path])[0], None) == f"Name\nZo{letter}"


def test_a_damaged_utf_8_file_is_not_taken_for_windows_1252(book):
    assert "not text that can be read" in refused("import", book, file_of(book, CLEAN.encode("utf-8-sig") + b"\xe2"))


def test_text_in_another_code_page_needs_its_name(book):
    file = file_of(book, "Name,Born\nŤapka,1200\n".encode("cp1250"))
    assert "give --encoding" in refused("import", book, file)
    offseason("import", book, file, "--encoding", "cp1250")
    assert column(book, "Characters", "Born", "Name")["Ťapka"] == 1200


@pytest.mark.parametrize("rest", ["", "\n", "\nWat,1200,\n"])
def test_a_quotation_mark_that_is_never_closed_is_found(book, rest):
    file = file_of(book, f'Name,Born,Notes\nAl,1200,"two\nlines"\nCy,1200,"tall{rest}')
    assert "stray quotation mark on line 4" in refused("import", book, file)


@pytest.mark.parametrize("header", ["Sta", "Brawl"])
def test_of_two_columns_with_one_header_neither_is_guessed(book, header):
    said = refused("import", book, file_of(book, f"Name,Born,{header},Hunt,{header}\nWat,1200,1,2,3\n"))
    assert f"new.csv!E1: two columns are headed {header}" in said


def test_a_totals_row_does_not_become_a_character(book):
    said = refused("import", book, file_of(book, f"{CLEAN}Total:,2393,2,-1,\n"))
    assert said.startswith("new.csv!A4: this looks like a totals row")


def test_replace_changes_only_the_files_own_columns(book):
    offseason("import", book, file_of(book, "Character,Ability,XP\nodo,brawl,50\n"), "--replace")
    assert values(book)["Abilities"][1].items() >= {"Ability": "Brawl", "XP": 50, "Score": 4, "Affinity": "yes"}.items()


def test_scores_stand_for_xp_and_virtues_fill_their_columns(book):
    offseason("import", book, file_of(book, "Name,Born,Virtues\nWat,1200,Poor; Affinity with Bows; Poor Student\n"))
    offseason("import", book, file_of(book, "Character,Ability,Score\nWat,Bows,3\nWat,Vim,10\n"))
    assert (xp_in(book)["Wat", "Bows"], xp_in(book)["Wat", "Vim"]) == (30, 55)
    assert column(book, "Abilities", "Affinity", "Character", "Ability")["Wat", "Bows"] == "yes"
    assert column(book, "Characters", "Wealth", "Name")["Wat"] == "Poor"


def test_a_column_with_nowhere_to_go_is_not_dropped_silently(book):
    assert '"Hair" was not imported' in offseason("import", book, file_of(book, "Name,Born,Hair\nWat,1200,red\n")).err
    assert 'Did you mean "Wealth"' in refused("import", book, file_of(book, "Name,Born,Welth\nHob,1200,Poor\n"))


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_awkward_names_stay_text_through_import_a_run_and_export(book, suffix):
    typed = io.StringIO()
    csv.writer(typed).writerows(
        [("Name", "Born"), *((f"'{name}" if name[0] in "'#" else name, 1200) for name in AWKWARD)]
    )
    offseason("import", book, file_of(book, typed.getvalue()))
    offseason("advance", book, "--years", 1)
    assert {cell.data_type for cell in openpyxl.load_workbook(book)["Ledger"]["C"] if cell.value} == {"s"}
    assert set(AWKWARD) <= set(offseason("show", book).out.splitlines())
    out = book.with_name(f"out{suffix}")
    offseason("export", book, "--sheet", "Characters", "--out", out)
    if suffix == ".csv":
        assert not [row for row in csv.reader(out.read_text("utf-8-sig").splitlines()) if row[0][0] in "=+-@"]
    else:
        assert {cell.data_type for cell in openpyxl.load_workbook(out).active["A"]} == {"s"}
    before = values(book)
    offseason("import", book, out, "--replace")
    assert (values(book), lint(book)) == (before, [])


def test_an_escape_sequence_in_a_name_never_reaches_the_terminal(book):
    offseason("import", book, file_of(book, "Name,Born\n\x1b[2JWat,1200\n"))
    assert "\\x1b[2JWat" in offseason("advance", book, "--years", 1).out


def test_export_never_overwrites_a_campaign(book):
    assert "holds a campaign" in refused("export", book, "--sheet", "Plans", "--out", book)


def award(book, amount):
    return file_of(book, f"Year,Character,Activity,Subject,Amount\n1221,odo,Story,riding,{amount}\n")


def test_an_award_that_is_imported_again_is_never_given_twice(book):
    offseason("import", book, award(book, 5))
    assert "new.csv!A2: this row is already at Plans!A2" in refused("import", book, award(book, 5))
    assert "Amount: 5 → 7" in offseason("import", book, award(book, 7), "--replace").out
    offseason("export", book, "--sheet", "Plans", "--out", before_the_run := book.with_name("plans.csv"))
    offseason("advance", book, "--years", 1)
    assert "Undo that first" in refused("import", book, award(book, 9), "--replace")
    offseason("import", book, before_the_run, "--replace")
    offseason("advance", book, "--years", 1)
    assert xp_in(book)["Odo", "Ride"] == 7


def test_a_second_award_of_another_size_is_added_with_a_warning(book):
    offseason("import", book, award(book, 5))
    assert "differs only in a number from Plans!A2" in offseason("import", book, award(book, 3)).err
    offseason("advance", book, "--years", 1)
    assert xp_in(book)["Odo", "Ride"] == 5 + 3


@pytest.mark.parametrize(
    ("text", "name"), [("Name,Age,Brawl\nZoë,18,4", "z.csv"), ("Zoë\nAge: 18\nAbilities: Brawl 4", "z.txt")]
)
def test_replacing_someone_who_lags_keeps_their_birth_and_their_unplayed_years(book, text, name):
    before = values(book)["Characters"]
    offseason("import", book, file_of(book, text, name), "--replace")
    assert (values(book)["Characters"], xp_in(book)["Zoë", "Brawl"]) == (before, 50)


def test_a_stat_block_keeps_the_gms_notes_and_lists_what_it_overwrites(covenant):
    for kit in ("Keys", "Keys and a ledger"):
        text = f"Aldith Reeve\nAge: 33\nEquipment: {kit}\n\nBeatrix Thorn\nAge: 27\nAbilities: Bows 8"
        told = offseason("import", covenant, file_of(covenant, text, "new.txt"), "--replace").out
        assert ("Beatrix Thorn / Bows / Specialty: longbow → blank" in told) == (kit == "Keys")
    notes = column(covenant, "Characters", "Notes", "Name")["Aldith Reeve"]
    assert notes == "Keeps the keys and the accounts.\nEquipment: Keys and a ledger"


@pytest.mark.parametrize(("header", "value"), [("Player", "Maya"), ("Secret", "yes")])
def test_a_few_cells_of_characters_are_not_taken_for_another_sheet_that_has_a_name(tmp_path, header, value):
    ada = {"Name": "Ada", "Reason": 9, "Mental Total": 40}
    book = make_book(tmp_path / "fort.xlsx", "learning-points", {"Characters": [ada]})
    skills = values(book, "Skill List")
    (tmp_path / "news.csv").write_text(f"Name,{header}\nAda,{value}\n")
    offseason("import", book, tmp_path / "news.csv", "--replace")
    assert (column(book, "Characters", header, "Name"), values(book, "Skill List")) == ({"Ada": value}, skills)


@pytest.mark.parametrize(
    ("sheet", "text"), [("Events", "Week,Name,Column,Value\n3,Ada,Will,4\n"), ("Plans", "Name,Activity\nAda,away\n")]
)
def test_dated_rows_with_a_name_column_are_not_taken_for_a_roster(tmp_path, sheet, text):
    book = make_book(tmp_path / "crew.xlsx", "yags", {"Characters": [{"Name": "Ada"}]})
    (tmp_path / "news.csv").write_text(text)
    assert f"{sheet}: 1 row added" in offseason("import", book, tmp_path / "news.csv").out
