"""The .xlsm template: its Functions sheet, and the batch runner's work on it."""

import pytest
from openpyxl.formula.tokenizer import Token, Tokenizer
from openpyxl.utils.cell import rows_from_range
from openpyxl.worksheet.formula import ArrayFormula

from offseason_addin import udfs
from offseason_addin.functions import all_functions, games
from offseason_addin.worksheet.ranges import as_grid
from offseason_templates.games.registry import GAMES
from tests.support.books import column, parts, values
from tests.support.commands import offseason
from tests.support.lazy_books import opened
from tests.support.lint import lint
from tests.support.office import convert

EXAMPLES = sum(len(function.examples) for function in all_functions())


def call_in(formula):
    """A formula's function and arguments, as openpyxl's tokenizer reads them."""
    opening, *tokens, _ = Tokenizer(formula).items
    arguments, rows, sign = [None], None, 1
    for token in tokens:
        if token.type == Token.ARRAY:
            rows = [[]] if token.subtype == Token.OPEN else None
            arguments[-1] = rows or arguments[-1]
        elif token.type == Token.SEP and rows is None:
            arguments.append(None)
        elif token.type == Token.SEP:
            rows += [[]] * (token.subtype == Token.ROW)
        elif token.value == "-":
            sign = -1
        else:
            value, sign = constant(token, sign), 1
            if rows:
                rows[-1].append(value)
            else:
                arguments[-1] = value
    return opening.value.removesuffix("("), arguments if tokens else []


def constant(token, sign):
    if token.subtype == Token.TEXT:
        return token.value[1:-1].replace('""', '"')
    return token.value == "TRUE" if token.subtype == Token.LOGICAL else sign * float(token.value)


def live_calls(sheet):
    """Each formula of the Live column, by the range that it fills."""
    cells = (cell for cell in sheet["C"] if cell.data_type == "f")
    return dict(
        (cell.value.ref, cell.value.text) if isinstance(cell.value, ArrayFormula) else (cell.coordinate, cell.value)
        for cell in cells
    )


def test_every_example_is_live(macro_workbook):
    calls = live_calls(opened(macro_workbook)["Functions"])
    assert len(calls) == EXAMPLES
    assert {call_in(formula)[0] for formula in calls.values()} == {function.name for function in all_functions()}


def test_the_sheet_claims_nothing_before_excel_has_run_it(macro_workbook):
    sheet = opened(macro_workbook, data_only=True)["Functions"]
    assert sheet["A3"].value == "The functions are not running."


def test_one_cell_says_whether_all_agree(macro_workbook, tmp_path):
    """LibreOffice works out the verdicts, with each call's answer put where Excel would put it."""
    workbook = opened(macro_workbook)
    for other in set(workbook.sheetnames) - {"Functions"}:
        del workbook[other]
    workbook.defined_names.clear()
    sheet, last_cells = workbook["Functions"], {}
    for area, formula in live_calls(sheet).items():
        name, arguments = call_in(formula)
        for places, row in zip(rows_from_range(area), as_grid(getattr(udfs, name)(*arguments)), strict=True):
            for place, answer in zip(places, row, strict=True):
                sheet[place] = answer
                last_cells[name] = place
    workbook.save(tmp_path / "right.xlsx")
    sheet[last_cells["ARM_ADVANCE"]] = 9
    sheet[last_cells["ARM_CRISIS_CHANCE"]] = ""
    sheet[last_cells["ARM_AGING_RESULT"]] = "#NAME?"
    sheet[last_cells["LP_CAN_INSTRUCT"]] = None
    workbook.save(tmp_path / "wrong.xlsx")
    worked_out = convert([tmp_path / "right.xlsx", tmp_path / "wrong.xlsx"], "xlsx", tmp_path / "worked out")
    assert [opened(path, data_only=True)["Functions"]["A3"].value for path in worked_out] == [
        f"All {EXAMPLES} examples agree.",
        f"4 of {EXAMPLES} examples do not agree.",
    ]


def test_the_batch_runner_advances_it_and_leaves_the_functions_whole(macro_workbook, tmp_path):
    book = tmp_path / "saga.xlsm"
    book.write_bytes(macro_workbook.read_bytes())
    (tmp_path / "grogs.csv").write_text("Name,Born,Routine\nOdo,1200,Soldier\n")
    offseason("import", book, tmp_path / "grogs.csv", "--sheet", "Characters")
    offseason("advance", book, "--years", 5)
    assert column(book, "Abilities", "XP", "Ability") == {"Athletics": 15, "Brawl": 20, "Single Weapon": 40}
    assert lint(book) == []
    assert parts(book)["xl/vbaProject.bin"] == parts(macro_workbook)["xl/vbaProject.bin"]
    before, after = (live_calls(opened(each)["Functions"]) for each in (macro_workbook, book))
    assert after == before


@pytest.mark.parametrize("game", GAMES)
def test_each_games_workbook_has_its_own_functions_first(run, tmp_path, game):
    book = tmp_path / "campaign.xlsm"
    run("offseason_addin", "workbook", book, "--game", game)
    assert {row["Setting"]: row.get("Value") for row in values(book, "Settings")["Settings"]}["Game"] == game
    first_call = next(iter(live_calls(opened(book)["Functions"]).values()))
    assert call_in(first_call)[0] == {each.name: each for each in games()}[game].functions[0].name
    assert lint(book) == []
    assert "no problems" in offseason("check", book).out


@pytest.mark.parametrize(
    ("arguments", "problem"), [(["saga.xlsx"], "must be named .xlsm"), (["saga.xlsm", "--game", "go"], "unknown game")]
)
def test_a_wrong_request_writes_nothing(run, tmp_path, arguments, problem):
    assert problem in run("offseason_addin", "workbook", tmp_path / arguments[0], *arguments[1:], expect=1)
    assert list(tmp_path.iterdir()) == []
