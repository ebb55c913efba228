"""ARM_ADVANCE and ARM_APPLY_PACKAGE read what the batch runner reads, and agree with it."""

import pytest

from offseason_addin import udfs
from offseason_templates.games.ars_magica.library import BOOKS
from offseason_templates.games.ars_magica.plans import ROUTINES
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS
from offseason_templates.games.ars_magica.teachers import TEACHERS
from tests.addin.functions.ars_magica.saga import tables
from tests.support.books import column
from tests.support.commands import offseason


def xp_by_ability(answer):
    header, *rows = answer
    return {(row[0], row[1]): row[header.index("XP")] for row in rows}


def test_a_roster_years_on_is_what_the_batch_runner_makes_of_it(saga):
    sheets = "Characters", "Abilities", "Routines", "Packages", "Settings", "Teachers", "Books", "Ability List"
    answer = udfs.ARM_ADVANCE(9, *tables(saga, *sheets, "Virtues"))
    offseason("advance", saga, "--years", 9)
    assert xp_by_ability(answer) == column(saga, "Abilities", "XP", "Character", "Ability")
    assert xp_by_ability(answer)["Maud", "Brawl"] == 9 * 5


def test_a_house_package_gives_what_the_batch_runner_gives(saga):
    characters, abilities, packages, listed = tables(saga, "Characters", "Abilities", "Packages", "Ability List")
    answer = udfs.ARM_APPLY_PACKAGE("Falconer", characters, abilities, packages, [["wat"], ["Hugh"]], listed)
    before = column(saga, "Abilities", "XP", "Character", "Ability")
    offseason("advance", saga, "--years", 4, "--package", "Falconer", "--who", "Wat", "--who", "Hugh")
    after = column(saga, "Abilities", "XP", "Character", "Ability")
    assert xp_by_ability(answer) == dict(after.items() - before.items())
    # Two thirds of 35 is 23, and Affinity makes that 35.
    assert xp_by_ability(answer)["Wat", "Hunt"] == 5 + 35


@pytest.mark.parametrize(
    ("character", "problem"),
    [
        (["Odo", "Wealthy", None], "#characters: row 2, column Virtues: Virtues says Wealthy, but Wealth"),
        (["Odo", "Affinity with Bows", None], "#characters: row 2, column Virtues: Virtues says Affinity for"),
        (["Odo", None, "Gaurd"], '#characters: row 2, column Routine: unknown Routine or package "Gaurd".'),
    ],
)
def test_a_roster_that_could_be_misread_is_refused(character, problem):
    answer = udfs.ARM_ADVANCE(1, [["Name", "Virtues", "Routine"], character], [["Character", "Ability"]])
    assert answer.startswith(problem)


@pytest.mark.parametrize(
    ("routine", "problem"),
    [
        (["Bows", "Creo", None, None], "#routines: row 2, column Practice: Creo is an Art"),
        (["Creo", "Hunt", "Odo", "training"], "#routines: row 2, column Source: Creo is an Art"),
        (["Bows", "Hunt", "Paul", None], "#routines: row 2, column Source: Paul does not teach Bows"),
        (["Latin", "Hunt", "Paul", None], '#teachers: row 2, column Teacher: unknown character "Paul"'),
        (["Bows", "Hunt", "Primer", None], '#routines: row 2, column Source: "Primer" is about Latin'),
    ],
)
def test_a_routine_that_the_batch_runner_refuses_is_refused(routine, problem):
    headers = ["Routine", "Exposure 1", "Exposure 2", "Vocational", "Practice", "Source", "Method"]
    answer = udfs.ARM_ADVANCE(
        1,
        [["Name", "Routine"], ["Odo", "Guard"]],
        [["Character", "Ability"]],
        [headers, ["Guard", "Swim", "Swim", *routine]],
        teachers=[["Teacher", "Ability"], ["Paul", "Latin"]],
        books=[["Title", "Kind", "Subject", "Quality"], ["Primer", "tractatus", "Latin", 8]],
    )
    assert answer.startswith(problem)


ROUTINE_HEADERS = ["Routine", "Vocational", "Practice", "Exposure 1", "Exposure 2", "Source"]
GUARD = ["Guard", "Bows", "Brawl", "Swim", "Swim"]
ARCHER = {
    "characters": [["Name", "Routine"], ["Odo", "Guard"]],
    "abilities": [["Character", "Ability", "XP"], ["Odo", "Bows", 75]],
    "routines": [ROUTINE_HEADERS, GUARD],
}


def bows_after_a_year(**ranges):
    answer = udfs.ARM_ADVANCE(1, **ARCHER | ranges)
    return answer if isinstance(answer, str) else xp_by_ability(answer)["Odo", "Bows"]


def test_bows_75_under_the_header_experience_is_82_after_a_vocational_year():
    assert bows_after_a_year(abilities=[["Character", "Ability", "Experience"], ["Odo", "Bows", 75]]) == 82


SCHOOL = {
    "characters": (
        CHARACTERS,
        [
            ["Name", "Routine", "Virtues", "Com"],
            ["Odo", "Guard", "Apt Student"],
            ["Ida", "Drill"],
            ["Wat", "", "", 2],
            ["Maud", "Read"],
        ],
    ),
    "abilities": (ABILITIES, [["Character", "Ability", "XP"], ["Odo", "Bows", 75], ["Wat", "Bows", 50]]),
    "routines": (
        ROUTINES,
        [ROUTINE_HEADERS, [*GUARD, "Paul"], ["Drill", *GUARD[1:], "Wat"], ["Read", "Hunt", *GUARD[2:], "Venery"]],
    ),
    "teachers": (TEACHERS, [["Teacher", "Ability", "Score", "Com", "Teaching"], ["Paul", "Bows", 9, 1, 2]]),
    "books": (BOOKS, [["Title", "Kind", "Subject", "Quality"], ["Venery", "tractatus", "Hunt", 8]]),
}
SPELLINGS = [
    (argument, header, spelling)
    for argument, (table, (headers, *_)) in SCHOOL.items()
    for header in headers
    for spelling in (f"{header.upper()}:", *table.by_header[header].spellings)
]


@pytest.mark.parametrize(("argument", "header", "spelling"), SPELLINGS)
def test_every_spelling_of_a_header_that_a_file_may_have_is_read(argument, header, spelling):
    ranges = {name: cells for name, (_, cells) in SCHOOL.items()}
    headers, *rows = ranges[argument]
    ranges[argument] = [[spelling if each == header else each for each in headers], *rows]
    xp = xp_by_ability(udfs.ARM_ADVANCE(1, **ranges))
    # A lone pupil gets Com + Teaching + 3 + 6, and an Apt Student 5 more.
    assert (xp["Odo", "Bows"], xp["Ida", "Bows"], xp["Maud", "Hunt"]) == (75 + 1 + 2 + 9 + 5, 2 + 9, 8)


@pytest.mark.parametrize(
    "ranges",
    [
        {"characters": [["Name", "Routine", "Born", "Updated", "Notes"], ["Odo", "Guard", "long ago", 1100, "#N/A"]]},
        {"characters": [["Name", "Routine", "Status"], ["Odo", "Guard"], ["Tom", "Forgotten", "dead"], ["Total"]]},
        {"characters": [["Name", "Routine"], ["Odo", "Guard"], ["Guard", "Guard"]]},
        {"characters": [["Name", "Routine", "Virtues"], ["Odo", "Guard", "Puissant Bows; Tough"]]},
        {"abilities": [*ARCHER["abilities"], ["Stranger", "Juggling Geese", 5]]},
        {"routines": [ROUTINE_HEADERS, GUARD, ["Unused", "Latin", "Creo", "Swim", "Swim", "Nobody"]]},
        {"teachers": [["Teacher", "Ability"], ["Paul", "Latin"]]},
        {"packages": [["Package", "Years", "Ability", "XP"], ["Falconer", 1, "Falconry", 15]]},
        {"ability_list": [["Ability"], ["Bows"], ["Brawl"], ["Swim"], ["Swim"]]},
        {"settings": [["Setting", "Value"], ["Year", "#REF!"], ["Aging", "harsh"], ["Vocational XP", None]]},
    ],
    ids=lambda ranges: next(iter(ranges)),
)
def test_what_cannot_change_the_answer_does_not_stop_it(ranges):
    assert bows_after_a_year(**ranges) == 82


def test_a_what_if_may_pass_the_workbooks_limits():
    assert bows_after_a_year(settings=[["Setting", "Value"], ["Vocational XP", 500]]) == 575


@pytest.mark.parametrize(
    ("ranges", "problem"),
    [
        (
            {"abilities": [["Our grogs"], ["Name", "Skill", "Exp"], ["Odo", "Bows", "lots"]]},
            "row 3, column Exp: XP must",
        ),
        (
            {"abilities": [["Character", "Ability"], [None, "Bows"]]},
            "row 2, column Character: Character must be filled",
        ),
        ({"abilities": [*ARCHER["abilities"], ["odo", "bows", 5]]}, 'row 3, column Ability: "Odo / Bows" is a dupl'),
        ({"characters": [["Name"], ["Odo"], ["ODO"]]}, 'row 3, column Name: "ODO" is a duplicate of Characters row 2'),
        ({"characters": [["Name", "Routine"], ["Odo", "#N/A"]]}, "row 2, column Routine: Routine holds the error #N/A"),
        ({"routines": [ROUTINE_HEADERS, ["Guard", "Bwos", *GUARD[2:]]]}, "row 2, column Vocational: unknown Ability"),
        ({"settings": [["Setting", "Value"], ["Practice XP", -1]]}, "row 2, column Value: Practice XP must be"),
    ],
)
def test_a_bad_cell_is_named_by_its_range_row_and_column(ranges, problem):
    assert bows_after_a_year(**ranges).startswith(f"#{next(iter(ranges))}: {problem}")


def test_a_standard_package_that_needs_an_unlisted_ability_is_refused():
    answer = bows_after_a_year(
        characters=[["Name", "Routine"], ["Odo", "Soldier"]], ability_list=[["Ability"], ["Bows"]]
    )
    assert answer.startswith("#ARM_ADVANCE: give your Packages table too. A new workbook's does not fit")


@pytest.mark.parametrize(
    ("package", "who", "problem"),
    [
        ("Solder", None, '#package: unknown package "Solder". Did you mean "Soldier"?'),
        ("Social Childhood", None, '#package: "Social Childhood" is a childhood'),
        ("Soldier", "Oddo", '#who: unknown character "Oddo". Did you mean "Odo"?'),
    ],
)
def test_a_package_that_cannot_be_taken_names_its_argument(package, who, problem):
    assert udfs.ARM_APPLY_PACKAGE(package, ARCHER["characters"], ARCHER["abilities"], who=who).startswith(problem)


def test_virtues_that_multiply_xp_count_with_what_they_have_in_brackets():
    characters = [["Name", "Routine", "Virtues"], ["Odo", "Soldier 5", "Savantism (Brawl); Puissant Brawl"]]
    lines = udfs.ARM_ADVANCE(5, characters, [["Character", "Ability", "XP"], ["Odo", "Brawl", 0]])
    assert [line[2] for line in lines[1:]] == [7, 20, 20]


def test_xp_that_depends_on_aging_is_not_guessed():
    characters = [["Name", "Routine", "Virtues"], ["Odo", "Soldier 5", "Blood of the Nephilim"]]
    _, line = udfs.ARM_ADVANCE(5, characters, [["Character", "Ability", "XP"], ["Odo", "Brawl", 0]])
    assert (line[1].startswith("cannot tell"), list(line[2:])) == (True, ["?", "?", "?"])


def test_a_supernatural_virtue_beside_puissant_still_allows_its_ability():
    characters = [["Name", "Routine", "Virtues"], ["Odo", "Seer", "Dowsing; Puissant Brawl"]]
    routines = [["Routine", "Vocational", "Practice", "Exposure 1", "Exposure 2"], ["Seer", *["Dowsing"] * 4]]
    lines = udfs.ARM_ADVANCE(1, characters, [["Character", "Ability", "XP"], ["Odo", "Brawl", 0]], routines)
    assert xp_by_ability(lines) == {("Odo", "Brawl"): 0, ("Odo", "Dowsing"): 15}
