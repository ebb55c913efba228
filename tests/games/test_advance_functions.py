"""Each game's ADVANCE function plays ranges as the command plays the file."""

import shutil

import pytest

from offseason_addin import udfs
from offseason_addin.worksheet.ranges import as_lines
from offseason_templates.campaign.ranges import table_of
from tests.support.books import values
from tests.support.commands import offseason
from tools.build_workbooks import sample_path

# The function, the periods to play, the sheet of skills, and the answer's columns that the sheet has too.
CASES = {
    "ars-magica": (udfs.ARM_ADVANCE, 12, "Abilities", ("Ability", "XP")),
    "yags": (udfs.YAGS_ADVANCE, 52, "Skills", ("Skill", "Level", "XP")),
    "learning-points": (udfs.LP_ADVANCE, 24, "Skills", ("Skill", "LP", "Skill Level")),
    "livehack": (udfs.LIVEHACK_ADVANCE, 30, "Skills", ("Skill", "Rating")),
    "srp": (udfs.SRP_ADVANCE, 21, "Skills", ("Skill", "Score")),
}
ARM_ARGUMENTS = ["Routines", "Packages", "Settings", "Teachers", "Books", "Ability List", "Virtues"]


@pytest.fixture(scope="module")
def sheets(game):
    """The sample's rows by sheet, but for the records of the past."""
    return {name: rows for name, rows in values(sample_path(game.name)).items() if name not in ("Ledger", "Memory")}


@pytest.fixture(scope="module")
def after_the_command(game, tmp_path_factory):
    book = shutil.copy(sample_path(game.name), tmp_path_factory.mktemp("advanced") / "campaign.xlsx")
    offseason("advance", book, "--periods", CASES[game.name][1], "--summary")
    return values(book, "Characters", CASES[game.name][2])


def advance(game, sheets, periods=None):
    """The function's answer as rows by header, or its message. The tables that may be in any order go in backwards."""
    function, usual_periods, skills, _ = CASES[game.name]
    order = ["Characters", skills, *(ARM_ARGUMENTS if game.name == "ars-magica" else ())]
    order += [name for name in reversed(sheets) if name not in order]
    ranges = []
    for name in order:
        headers = list(game.tables[name].by_header)
        ranges.append([headers, *([row.get(header) for header in headers] for row in sheets[name])])
    answer = function(usual_periods if periods is None else periods, *ranges)
    return answer if isinstance(answer, str) else [dict(zip(answer[0], row, strict=True)) for row in answer[1:]]


def scores(game, rows):
    subject, *headers = CASES[game.name][3]
    return {(row["Character"], row[subject]): [row.get(header, 0) for header in headers] for row in rows}


def with_cell(sheets, name, header, value):
    first, *others = sheets[name]
    return sheets | {name: [first | {header: value}, *others]}


def test_it_agrees_with_the_command_dice_included(game, sheets, after_the_command):
    skills = CASES[game.name][2]
    expected, before = scores(game, after_the_command[skills]), scores(game, sheets[skills])
    answer = advance(game, sheets)
    found = scores(game, answer)
    assert {key: found[key] for key in expected} == expected != before

    gains = {(row["Character"], row[CASES[game.name][3][0]]): row["Gain"] for row in answer}
    assert all(gains[key] == after[0] - before.get(key, [0])[0] for key, after in expected.items())

    statuses = {row["Name"]: row.get("Status") for row in sheets["Characters"]}
    ended = {row["Name"]: row.get("Status") for row in after_the_command["Characters"]}.items() - statuses.items()
    told = {(name, cells[0]) for (name, subject), cells in found.items() if subject == "Status"}
    assert told == {(name, status) for name, status in ended if status not in (None, "active")}


def test_another_seed_gives_other_dice(game, sheets):
    reseeded = [row | {"Value": "other"} if row["Setting"] == "Seed" else row for row in sheets["Settings"]]
    assert advance(game, sheets | {"Settings": reseeded}) != advance(game, sheets)


def test_every_declared_table_is_known_by_its_headers(game):
    for table in game.tables.values():
        for columns in (table.columns, table.inputs):
            assert table_of(game, as_lines([[column.header for column in columns]])) is table


def test_a_bad_cell_is_named_by_its_range_row_and_column(game, sheets):
    bad_name = advance(game, with_cell(sheets, CASES[game.name][2], "Character", "Nobody"))
    assert bad_name.partition(": ")[2].startswith('row 2, column Character: unknown character "Nobody"')

    when = game.period.name
    bad_date = advance(game, with_cell(sheets, "Plans", when, "soon"))
    assert bad_date.startswith("#table_")
    assert bad_date.partition(": ")[2].startswith(f"Plans: row 2, column {when}: {when} must be a whole number")


def test_an_event_that_cannot_be_played_is_named(game, sheets):
    now = next(row["Value"] for row in sheets["Settings"] if row["Setting"] == game.period.name)
    event = {game.period.name: now + 1, "Name": sheets["Characters"][0]["Name"], "Column": "Routine", "Value": "Zzz"}
    answer = advance(game, sheets | {"Events": [event]})
    assert ": Events: row 2, column Value: " in answer
    assert '"Zzz"' in answer


def test_too_much_is_refused(game, sheets):
    crowd = [sheets["Characters"][0] | {"Name": f"Extra {number}", "Virtues": None} for number in range(50)]
    answer = advance(game, sheets | {"Characters": sheets["Characters"] + crowd}, periods=100)
    assert "are more than the limit of 2,000" in answer
    answer = advance(game, sheets | {"Plans": sheets["Plans"][:1] * 2000})
    assert "rows are more than the limit of 2,000" in answer


def test_a_range_that_is_no_table_or_repeats_one_is_refused():
    given = 1, [["Name"], ["Ada"]], [["Character", "Skill"]]
    assert udfs.YAGS_ADVANCE(*given, [["Ada", 3]]).startswith("#table_1: does not have the headers of one of the")
    assert udfs.YAGS_ADVANCE(*given, [["Level", "Target"]], [["Level", "Target"]]).endswith("twice. Leave one out")
    plans_without_activity = [["Week", "Character", "Subject", "Source", "Weeks", "Amount"]]
    assert udfs.YAGS_ADVANCE(*given, plans_without_activity).startswith('#table_1: Plans: has no "Activity" column')


def test_a_routine_may_be_a_package_of_the_packages_table(game, sheets):
    package = "Soldier 3" if game.name == "ars-magica" else sheets["Packages"][0]["Package"]
    on_a_package = advance(game, with_cell(sheets, "Characters", "Routine", package))
    idle = advance(game, with_cell(sheets, "Characters", "Routine", None))
    assert scores(game, on_a_package) != scores(game, idle)


@pytest.mark.parametrize(("reason", "skills", "rolls_in_a_year"), [(6, 2, 9), (7, 2, 10), (4, 3, 4), (3, 1, 9)])
def test_the_learning_points_functions_carry_part_rolls_as_a_run_does(reason, skills, rolls_in_a_year):
    names = ["Swim", "Climb", "Ride"][:skills]
    _, line, *_ = udfs.LP_ADVANCE(
        12,
        [["Name", "Reason", "Mental Total", "Routine"], ["Ada", reason, 100, "Busy"]],
        [["Character", "Skill"]],
        [["Routine", "Skill"], *(["Busy", name] for name in names)],
        [["Skill", "Category"], ["Teaching", 2], *([name, 1] for name in names)],
    )
    rate = udfs.LP_ROLL_RATE(reason, None, 1 / skills)
    assert line[2] == rolls_in_a_year
    assert udfs.LP_CHANCE(rate, 100, [rolls_in_a_year, rolls_in_a_year + 1], 12) == [[1], [0]]
    assert udfs.LP_MONTHS_TO(rate, 100, rolls_in_a_year) == 12


def test_options_refuses_a_crowd_and_a_score_that_is_far_away():
    skills = [["Character", "Ability", "XP"], ["Ada", "Swim", 5]]
    crowd = [["Name", "Born"], ["Ada", 1200], *([f"Extra {number}", 1200] for number in range(60))]
    assert udfs.ARM_OPTIONS("Ada", crowd, skills).startswith("#characters: 61 characters are more than the limit of 60")
    assert udfs.ARM_OPTIONS("Ada", crowd[:2], skills, "Swim", 11).startswith("#score: is 325 points away")


def test_a_name_from_a_table_that_was_left_out_says_so():
    answer = udfs.SRP_ADVANCE(1, [["Name"], ["Ada"]], [["Character", "Skill", "Score"], ["Ada", "Swim", 5]])
    assert answer.startswith('#skills: row 2, column Skill: unknown skill "Swim".')
    assert answer.endswith("Did you leave the Skill List table out of the formula?")


def test_a_broken_item_gives_its_room_and_no_gain():
    # An item at 0 breaks on a miss by 5, and crafting it is opposed by 5.
    answer = udfs.LIVEHACK_ADVANCE(
        3,
        [["Name", "Crafting"], ["Ada", 0]],
        [["Character", "Skill", "Rating"]],
        [["Character", "Item", "Familiarity"], ["Ada", "Axe", 0]],
        [["Character", "Item", "Feature", "Rating"], ["Ada", "Axe", "Damage", 0]],
        [["Room", "Description", "Retreat"], [2, "Camp", "yes"]],
        [
            ["Room", "Character", "Activity", "Subject", "Feature", "Roll", "GM Roll"],
            [2, "Ada", "craft", "Axe", "Damage", 0, 0],
        ],
    )
    assert ["Ada", "Axe broke in room", "", 2] in answer


def test_a_change_of_status_gets_a_row():
    events = [["Week", "Name", "Column", "Value"], [2, "Ada", "Status", "retired"]]
    answer = udfs.YAGS_ADVANCE(3, [["Name"], ["Ada"]], [["Character", "Skill"]], events)
    assert answer[1:] == [["Ada", "Status", "", "retired", ""]]
