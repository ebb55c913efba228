"""How cells become arguments, and answers become cells."""

import math
from datetime import datetime
from fractions import Fraction
from typing import Annotated

import pytest

from offseason_addin.worksheet import (
    blame,
    choice,
    example,
    flag,
    function,
    items,
    number,
    or_never,
    table_function,
    whole,
)
from offseason_rules.core.journal import RuleError

Count = Annotated[int, whole(least=-5, most=100)]


@function()
def ADD(left: Count, right: Count = 10):
    return left + right


def reading(argument):
    @function()
    def READ(given: Annotated[object, argument]):
        return repr(given)

    return READ


def giving(work):
    @function()
    def GIVE():
        return work()

    return GIVE()


@pytest.mark.parametrize(
    ("cell", "value"), [(3.0, 3), ("3", 3), (" +3\u00a0", 3), ("–3", -3), (0.1 * 3 * 10, 3), ([[3.0]], 3)]
)
def test_a_number_is_read_as_cells_hold_it(cell, value):
    assert ADD(cell, 0) == value


@pytest.mark.parametrize(
    ("cell", "problem"),
    [
        (" ", "is blank"),
        ("three", 'needs a number, not "three"'),
        ("1,000", 'needs a number, not "1,000"'),
        (True, "needs a number, not TRUE"),
        (datetime(2020, 3, 4), "needs a number, not a date"),
        (2.5, "needs a whole number, not 2.5"),
        (-6.0, "must be -5 or more, not -6"),
        (101, "must be 100 or less, not 101"),
        ("#DIV/0!", "holds the error #DIV/0!"),
        (-2146826238, "holds an Excel error"),
        ("#xp: is blank", "holds another function's problem (xp: is blank)"),
    ],
)
def test_a_bad_cell_is_one_line_that_names_the_argument(cell, problem):
    assert ADD(cell) == f"#left: {problem}"


def test_a_blank_optional_argument_is_its_default():
    assert ADD(1) == ADD(1, None) == ADD(1, [[""]]) == ADD(left=1) == 11


def test_a_bad_cell_spoils_only_its_own_row():
    assert ADD([[1], [None], [3]], [[1], [1], [None]]) == [[2], ["#left: is blank"], [13]]


def test_a_column_and_a_row_make_a_grid():
    assert ADD([[10], [20]], [[1, 2, 3]]) == [[11, 12, 13], [21, 22, 23]]


def test_columns_of_different_lengths_are_refused():
    assert ADD([1, 2, 3], [1, 2]) == "#right: has 2 rows, but left has 3. Select the same number"


def test_a_whole_column_of_the_sheet_is_refused():
    assert ADD([[None]] * 200_000).startswith("#left: asks for 200,000 answers")


def test_a_table_function_takes_no_column_for_one_value():
    @table_function()
    def ROWS(count: Count):
        return [["N", "Half"], *([n, Fraction(n, 2) if n else None] for n in range(count))]

    assert ROWS(2) == [["N", "Half"], [0, ""], [1, 0.5]]
    assert ROWS([1, 2]) == "#count: takes one cell, not a range"


def test_fractions_are_exact():
    assert reading(number())([0.1, 1 / 3]) == [["Fraction(1, 10)"], ["Fraction(1, 3)"]]


def test_yes_and_no_are_read_as_people_type_them():
    assert reading(flag())([[True, "Yes", "x", 1.0, False, "NO", 0.0]]) == [["True"] * 4 + ["False"] * 3]
    assert reading(flag())("maybe") == '#given: needs yes or no, not "maybe"'


def test_a_choice_lists_its_words():
    read = reading(choice("", {"Low": 1, "Mid": 2, "High": 3}))
    assert read(" HIGH ") == "3"
    assert read("top") == '#given: needs Low, Mid or High, not "top"'


def test_a_list_skips_blanks():
    assert reading(items(""))([["a", None], [7.0, " b "]]) == "['a', '7', 'b']"


def test_what_cannot_happen_is_never():
    assert [or_never(each) for each in (None, math.inf, 0)] == ["never", "never", 0]


def test_a_number_too_large_for_vba_is_a_float():
    assert type(giving(lambda: 2**31)) is float


def test_no_failure_becomes_a_traceback():
    def refuse():
        with blame("level"):
            raise RuleError("is too\nhigh")

    assert giving(refuse) == "#level: is too high"
    assert giving(lambda: 1 // 0).startswith("#GIVE: this is a fault in Offseason, and not in your cells (Zero")


def test_an_example_knows_its_formula_and_a_wrong_answer():
    shown = example(None, True, [['a"b', None], [1, 2.5]], gives=0.127, places=3)
    assert shown.formula("F") == 'F(, TRUE, {"a""b", ""; 1, 2.5})'
    assert shown.agrees(0.1269)
    assert not any(map(shown.agrees, (0.128, "0.127", [[0.127], [0.127]])))
    assert not example(gives=1).agrees(True)
