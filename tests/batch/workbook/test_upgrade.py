"""Upgrading a released SRP workbook to a game that has grown a sheet, columns, a Setting, a view and rows."""

import subprocess
import sys
from dataclasses import replace

import pytest
from lxml import etree
from openpyxl.chart import BarChart, Reference
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table as ExcelTable

import offseason_batch
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.games.srp import game as srp
from offseason_templates.schema.kinds import Choice
from tests.support.books import column, editing, parts, sheet_part, type_rows, values, write_parts
from tests.support.commands import offseason, refused
from tests.support.grown_game import OMENS, SIGN, grown_game
from tests.support.lint import lint
from tests.support.office import recalculated, resaved
from tests.support.upgrades import FORMAT_1, cells, changed, dropdown, headers, load, offered, red_rules, released


@pytest.fixture
def old(tmp_path, monkeypatch):
    monkeypatch.setattr(srp, "GAME", grown_game(srp.GAME))
    return released("srp", tmp_path)


def upgrade(book):
    """Upgrade, and check that only our own pages and lists lost a cell, and that a second upgrade finds nothing."""
    before = cells(book)
    told = offseason("upgrade", book).out
    lost = changed(before, cells(book))
    assert [
        where
        for where in lost
        if where[0] not in ("Start", "News", "Seasons", "Roster", "Sheet", "Settings", "Levels")
        and lost[where][0][0] != "="
    ] == []
    assert lint(book) == []
    assert "is up to date" in offseason("upgrade", book).out
    return told


def settings(book):
    return column(book, "Settings", "Value", "Setting")


def test_a_new_sheet_column_setting_and_view_are_as_a_new_workbook_has_them(old):
    told = upgrade(old)
    assert all(words in told for words in ("Omens", "Altar", "Sources: added the columns Price, Due.", "Tithe"))
    workbook = load(old)
    omens, sources = workbook["Omens"], workbook["Sources"]
    assert (headers(omens), omens.tables["Omens"].ref) == (["Character", "Sign", "Seer", "Price", "Due"], "A1:E2")
    assert [cell.style for cell in (*omens["D"], *omens["E"])] == [
        *("Offseason number header", "Offseason number", "Offseason result number header", "Offseason result number")
    ]
    assert (omens.freeze_panes, omens.column_dimensions["A"].width, omens.print_title_rows) == ("A2", 24, "$1:$1")
    assert dropdown(omens, "B9") == '"comet,raven"'
    assert dropdown(omens, "A9") == dropdown(workbook["Plans"], "B9")
    assert "D2+0>99" in red_rules(omens, "D9")[0]
    assert (headers(sources)[5:], sources.tables["Sources"].ref) == (["Price", "Due"], "A1:G5")
    assert (dropdown(sources, "B9")[-7:], "|relic|" in "".join(red_rules(sources, "B9"))) == (',relic"', True)
    assert len(red_rules(sources, "B9")) == len(red_rules(load(FORMAT_1 / old.name)["Sources"], "B9"))
    tithe = next(row[1] for row in workbook["Settings"] if row[0].value == "Tithe")
    assert (tithe.value, tithe.number_format, settings(old)["Format"]) == (0.5, "0%", 2)
    assert (workbook.sheetnames[4:6], workbook["Altar"].print_area) == (["Sheet", "Altar"], "'Altar'!$A$1:$B$3")
    assert workbook["Characters"].print_title_rows == "$1:$1"


def theirs(workbook):
    """The GM has used every name that the new Format brings."""
    workbook.create_sheet("omens")["A1"] = "my omens"
    workbook.create_sheet("Offseason Omens")["A1"] = "=omens!A1"
    workbook.create_chartsheet("Altar").add_chart(chart := BarChart())
    chart.add_data(Reference(workbook["Sources"], 4, 1, 4, 5))
    workbook.defined_names["Omens"] = DefinedName("Omens", attr_text="omens!$A$1")
    workbook.defined_names["Offseason_Characters_Name"] = DefinedName("Offseason_Characters_Name", attr_text="7")
    workbook["Sources"]["F1"], workbook["Sources"]["F2"] = "Price", "three hens"
    workbook["Settings"].append(["Tithe", "a tenth", "Mine"])


def test_a_name_that_the_gm_has_used_stays_theirs(old):
    with editing(old) as workbook:
        theirs(workbook)
    assert offseason("check", old).out.startswith("srp.xlsx has no problems")
    told = upgrade(old)
    assert 'Your own sheet "Omens" is left as it is. Ours is called "Offseason Omens 2".' in told
    assert 'Sources: Your own column "Price" is left as it is. Ours is called "Offseason Price".' in told
    with editing(old) as workbook:
        assert headers(workbook["Sources"])[5:] == ["Price", "Offseason Price", "Due"]
        assert list(workbook["Offseason Omens 2"].tables) == ["OffseasonOmens"]
        assert [workbook.defined_names[name].attr_text for name in ("Omens", "Offseason_Characters_Name")] == [
            *("omens!$A$1", "7")
        ]
        workbook["Sources"]["G2"] = 30
    type_rows(old, "Offseason Omens 2", {"Character": "Guard", "Sign": "raven", "Price": 8})
    offseason("advance", old, "--seasons", 1)
    assert (settings(old)["Tithe"], settings(old)["Offseason Tithe"]) == ("a tenth", 0.5)
    read = offseason_batch.read_sheets(old)
    assert list(read["Sources"].loc[0, ["Price (yours)", "Price", "Due"]]) == ["three hens", 30, 15]
    fresh = load(recalculated(old), data_only=True)
    assert (fresh["Offseason Altar"]["A3"].value, fresh["Offseason Omens 2"]["E2"].value) == (15, 4)


def test_a_handout_has_only_our_names_and_its_plans_come_back_whole(old, tmp_path):
    with editing(old) as workbook:
        theirs(workbook)
        workbook["Plans"]["I1"], workbook["Plans"]["I2"] = "notes", "mine alone"
    offseason("upgrade", old)
    offseason("share", old, "--out", tmp_path / "out")
    handout = tmp_path / "out" / "Maya.xlsx"
    assert {"mine alone", "a tenth", "three hens", "Your Own Names"}.isdisjoint(cells(handout).values())
    plan = {"Season": 13, "Character": "Orsola Venn", "Activity": "roll", "Subject": "Sword", "Notes": "please"}
    type_rows(handout, "Plans", plan)
    offseason("import", old, handout)
    plans = values(old, "Plans")["Plans"]
    assert (plans[0]["notes"], plans[-1]["Offseason Notes"], "notes" in plans[-1]) == ("mine alone", "please", False)


def test_it_stays_theirs_when_ours_is_deleted(old):
    with editing(old) as workbook:
        theirs(workbook)
    offseason("upgrade", old)
    with editing(old) as workbook:
        workbook.remove(workbook["Offseason Omens 2"])
        drop_last_columns(workbook["Sources"], 2)
        next(row for row in workbook["Settings"] if row[0].value == "Offseason Tithe")[0].value = "Gone"
    offseason("advance", old, "--seasons", 1)
    assert values(old, "Sources")["Sources"][0]["Price"] == "three hens"
    assert headers(load(old)["Sources"])[5:] == ["Price", "Offseason Price", "Due"]
    assert (settings(old)["Tithe"], settings(old)["Offseason Tithe"], lint(old)) == ("a tenth", 0.5, [])


def drop_last_columns(sheet, count):
    (table,) = sheet.tables.values()
    sheet.delete_cols(sheet.max_column - count + 1, count)
    del table.tableColumns[-count:]
    table.ref = table.autoFilter.ref = sheet.dimensions


def test_cells_beside_a_table_stay_where_they_are_and_never_stop_it_growing(old):
    with editing(old) as workbook:
        sources = workbook["Sources"]
        sources["F1"], sources["F3"], sources["H3"], sources["H7"] = "Shelf", "top", 20, "=H3*2"
        workbook.create_sheet("Mine")["A1"] = "=Sources!H7+1"
    mine = parts(old)[sheet_part(old, "Mine")]
    assert "your cells in the columns F, H have not moved" in upgrade(old)
    sources = load(old)["Sources"]
    assert (headers(sources)[5:], sources.tables["Sources"].ref) == (["Shelf", "Price", "Beside 1", "Due"], "A1:I5")
    assert mine in parts(old).values()
    old.with_name("sources.csv").write_text("Source,Kind,Skills,Price\nA,god,Bow,2\nB,god,Bow,4\nC,god,Bow,6\n")
    assert offseason("import", old, old.with_name("sources.csv")).err == ""
    sources = load(old)["Sources"]
    assert [sources[cell].value for cell in ("A7", "G7", "H7")] == ["B", 4, "=H3*2"]


@pytest.mark.parametrize("obstacle", ["table", "merged", "number", "longer list"])
def test_what_a_table_cannot_grow_over_is_passed_with_a_warning(old, obstacle):
    with editing(old) as workbook:
        sources = workbook["Sources"]
        sources["G1"], sources["G2"] = 1220 if obstacle == "number" else "Coin", "penny"
        if obstacle == "table":
            sources.add_table(ExcelTable(displayName="Coins", ref="G1:G2"))
        elif obstacle == "merged":
            sources.merge_cells("G2:G3")
        elif obstacle == "longer list":
            sources["G8"] = "groat"
    assert "sorting would leave behind the column Due" in upgrade(old)
    sources = load(old)["Sources"]
    assert (sources.tables["Sources"].ref, sources["F1"].value, sources["I1"].value) == ("A1:F5", "Price", "Due")
    assert "Sources!I1: sorting the table would leave behind" in offseason("check", old).err


def test_a_title_above_the_table_and_a_plain_range_get_their_columns_too(old):
    with editing(old) as workbook:
        del workbook["Levels"].tables["Levels"]
        sources = workbook["Sources"]
        sources.insert_rows(1, 2)
        sources["A1"] = "The library"
        sources.merge_cells("A1:H1")
        sources.tables["Sources"].ref = sources.tables["Sources"].autoFilter.ref = "A3:E7"
    upgrade(old)
    workbook = load(old)
    assert (workbook["Sources"]["G3"].value, workbook["Sources"].tables["Sources"].ref) == ("Due", "A3:G7")
    assert (workbook["Levels"]["D1"].value, workbook["Levels"]["D4"].value) == ("Bravery", 3)


def test_a_note_under_a_list_that_must_grow_is_named(old):
    with editing(old) as workbook:
        workbook["Levels"]["A8"] = "ask Maya"
    assert "Levels!A8: the table must grow to row 8" in refused("upgrade", old)


def test_shipped_rows_are_renewed_only_where_the_gm_left_them_alone(old):
    with editing(old) as workbook:
        levels = workbook["Levels"]
        assert (levels["A2"].value, levels["A5"].value) == ("sequestered", "active")
        levels["A2"], levels["B5"] = "Hunted", 9
    expected = [
        {"Level": "Hunted", "ER": 1},
        {"Level": "normal", "ER": 2},
        {"Level": "trained", "ER": 3, "Bravery": 3},
        {"Level": "active", "ER": 9},
        {"Level": "very active", "ER": 5},
        {"Level": "frantic", "ER": 7},
    ]
    assert [row.cells for row in Workbook(old).campaign.rows("Levels")] == expected
    told = upgrade(old)
    assert values(old, "Levels")["Levels"] == expected
    assert "Levels: added the row frantic." in told
    assert "Levels: brought up to date what you had left as shipped in the row normal." in told
    with editing(old) as workbook:
        workbook["Levels"]["A7"] = "hectic"
    assert "is up to date" in offseason("upgrade", old).out


def test_the_gms_own_dropdowns_and_colours_are_kept(old):
    with editing(old) as workbook:
        sources = workbook["Sources"]
        (kinds,) = [each for each in sources.data_validations.dataValidation if "B2" in each.sqref]
        kinds.sqref = "B2 B4:B1048576 K2:K9"
        was = kinds.formula1
        sources.add_data_validation(DataValidation(type="list", sqref="B3", formula1='"text"'))
        sources.conditional_formatting.add("B2:B9", FormulaRule(['B2="text"'], font=Font(bold=True)))
    upgrade(old)
    sources = load(old)["Sources"]
    now = was[:-1] + ',relic"'
    assert [dropdown(sources, cell) for cell in ("B2", "B3", "B4", "K2")] == [now, '"text"', now, was]
    assert 'B2="text"' in red_rules(sources, "B2")


def test_red_cells_that_excel_has_moved_into_its_extension_are_replaced_and_not_doubled(old):
    x14, xm = (
        f"{{http://schemas.microsoft.com/office/{each}/main}}" for each in ("spreadsheetml/2009/9", "excel/2006")
    )
    contents, part = parts(old), sheet_part(old, "Routines")
    root = etree.fromstring(contents[part])
    (rule,) = [each for each in root.iter("{*}cfRule") if "'Levels'!" in each[0].text]
    main = root.tag.removesuffix("worksheet")
    extension = etree.SubElement(etree.SubElement(root, f"{main}extLst"), f"{main}ext")
    moved = etree.SubElement(etree.SubElement(extension, f"{x14}conditionalFormattings"), f"{x14}conditionalFormatting")
    etree.SubElement(etree.SubElement(moved, f"{x14}cfRule", type="expression"), f"{xm}f").text = rule[0].text.replace(
        "'", ""
    )
    etree.SubElement(moved, f"{xm}sqref").text = "B2:B1048576"
    root.remove(rule.getparent())
    write_parts(old, contents | {part: etree.tostring(root)})
    offseason("upgrade", old)
    assert b"extLst" not in parts(old)[part]
    assert ["Offseason_Levels_Level" in each for each in red_rules(load(old)["Routines"], "B2")] == [True]


def test_words_that_later_releases_add_reach_their_dropdown_however_long_it_gets(old, monkeypatch):
    offseason("upgrade", old)
    for extra in (1, 40, 70):
        signs = ("comet", *(f"sign {number}" for number in range(extra)), "raven")
        columns = tuple(replace(SIGN, kind=Choice(signs)) if each is SIGN else each for each in OMENS.columns)
        sheets = (*srp.GAME.sheets[:-1], replace(OMENS, columns=columns))
        monkeypatch.setattr(srp, "GAME", replace(srp.GAME, sheets=sheets))
        upgrade(old)
        workbook = load(old)
        (rule,) = red_rules(workbook["Omens"], "B2")
        assert (offered(workbook["Omens"], "B2"), all(f"|{sign}|" in rule for sign in signs)) == (signs, True)


def test_upgrade_restores_what_the_gm_deleted(old):
    offseason("upgrade", old)
    whole = values(old, "Levels")
    with editing(old) as workbook:
        workbook.remove(workbook["Levels"])
        workbook.remove(workbook["Sheet"])
        drop_last_columns(workbook["Routines"], 2)
        for cell in next(row for row in workbook["Settings"] if row[0].value == "Sure Total"):
            cell.value = None
        formula, workbook["Skills"]["F2"] = (
            workbook["Skills"]["F2"].value,
            workbook["Skills"]["F2"].value.replace("Skills[[#This Row],[Score]]", "#REF!"),
        )
    said = refused("advance", old, "--seasons", 1)
    assert 'the column "Source" is missing. `offseason upgrade` adds it back' in said
    assert "Added the sheets Sheet, Levels." in upgrade(old)
    assert (values(old, "Levels"), settings(old)["Sure Total"], load(old)["Skills"]["F2"].value) == (whole, 20, formula)
    offseason("advance", old, "--seasons", 1)


@pytest.mark.parametrize(
    ("rename", "said"),
    [
        (lambda workbook: setattr(workbook["Omens"], "title", "Portents"), 'If it is now "Portents", rename it back'),
        (lambda workbook: workbook["Sources"].cell(1, 6, "Prices"), 'If it is now "Prices", rename it back'),
        (lambda workbook: workbook["Sources"].cell(1, 1, "Whence"), 'the column "Source" is missing. Put it back'),
        (lambda workbook: workbook.remove(workbook["Characters"]), '"Characters" is missing. Copy it from a backup'),
    ],
)
def test_nothing_empty_is_put_in_place_of_what_was_renamed_or_is_required(old, rename, said):
    offseason("upgrade", old)
    with editing(old) as workbook:
        rename(workbook)
    assert said in refused("upgrade", old)


def test_a_workbook_that_libreoffice_has_saved_is_upgraded_alike(old):
    saved = resaved(old)
    before = len(red_rules(load(saved)["Sources"], "B2"))
    offseason("upgrade", saved)
    workbook = load(saved)
    assert (dropdown(workbook["Sources"], "B2")[-7:], len(red_rules(workbook["Sources"], "B2"))) == (',relic"', before)
    assert ("Sheet" in workbook, "Offseason Sheet" in workbook, "Offseason Start" in workbook) == (True, False, False)
    assert any("Omens" in str(cell.value) for cell in workbook["Start"]["A"])
    assert "is up to date" in offseason("upgrade", resaved(saved)).out


@pytest.mark.parametrize(
    "command",
    [
        ("check",),
        ("show",),
        ("export", "--sheet", "Omens"),
        ("advance", "--seasons", 1, "--dry-run"),
        ("forecast", "--seasons", 1, "--runs", 2),
    ],
    ids=lambda command: command[0],
)
def test_a_command_that_only_reads_never_writes(old, command):
    assert "upgraded" not in offseason(command[0], old, *command[1:]).out
    assert (old.read_bytes(), list(old.parent.iterdir())) == ((FORMAT_1 / old.name).read_bytes(), [old])


def test_an_import_writes_to_a_new_sheet_in_the_same_save_and_counts_only_its_own_rows(old):
    old.with_name("omens.csv").write_text("Character,Sign,Price\nGuard,comet,6\n")
    told, upgraded = offseason("import", old, old.with_name("omens.csv")).out.split("also upgraded")
    assert (told.count("added"), "Omens: 1 row added" in told, "frantic" in upgraded) == (1, True, True)
    assert (values(old)["Omens"], lint(old)) == ([{"Character": "Guard", "Sign": "comet", "Price": 6, "Due": 3}], [])


def test_working_out_the_edits_changes_nothing(old):
    workbook = Workbook(old)
    assert workbook.edits() == workbook.edits()


def test_a_released_handout_is_still_imported(tmp_path):
    book, handout = released("ars-magica", tmp_path), released("ars-magica-handout", tmp_path)
    offseason("advance", book, "--years", 1)
    year, who = (
        settings(book)["Year"] + 1,
        next(name for name, player in column(book, "Characters", "Player", "Name").items() if player == "Maya"),
    )
    type_rows(handout, "Plans", {"Year": year, "Character": who, "Activity": "practice", "Subject": "Swim"})
    told = offseason("import", book, handout).out
    assert (told.startswith("Took 1 new plan from Maya's handout."), "Not taken" in told) == (True, False)
    assert "is a player's handout" in refused("upgrade", handout)


def test_upgrading_from_python_needs_no_openpyxl(tmp_path):
    script = (
        "import sys, offseason_batch; print(offseason_batch.upgrade(sys.argv[1])); print('openpyxl' in sys.modules)"
    )
    told = subprocess.check_output([sys.executable, "-c", script, released("srp", tmp_path)], text=True)
    assert (told.split()[0], told.split()[-1]) == ("Upgraded", "False")


def test_the_version_is_printed():
    assert offseason("--version").out.startswith("Offseason 1.")
