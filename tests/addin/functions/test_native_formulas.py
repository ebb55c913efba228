"""Where an Ars Magica rule is both a formula and a function, LibreOffice's answer is the function's."""

from itertools import product

import pytest

from offseason_addin import udfs
from offseason_templates.games.ars_magica.views import builder as builder_view
from tests.support.books import editing, make_book, type_rows, values
from tests.support.commands import offseason
from tests.support.lazy_books import opened
from tests.support.office import recalculated

# Either side of every score up to 12, and the largest that the sheet takes.
ABILITY_XP = sorted({max(5 * n * (n + 1) // 2 + step, 0) for n in range(13) for step in (-1, 0, 1)} | {99999})
ART_XP = [n * (n + 1) // 2 - at % 2 for at, n in enumerate(range(5, 5 + len(ABILITY_XP)))]
OUTSIDERS = list(product((-3, 0, 2), (0, 1, 4), (None, "yes"), ("Brawl", "Creo")))


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    rows = {
        "Characters": [
            {"Name": f"Grog {at}", "Born": 1200, "Decrepitude Points": 2 * at} for at in range(len(ABILITY_XP))
        ],
        "Abilities": [
            {"Character": f"Grog {at}", "Ability": ability, "XP": xp}
            for ability, amounts in (("Brawl", ABILITY_XP), ("Creo", ART_XP))
            for at, xp in enumerate(amounts)
        ],
        "Teachers": [
            {"Teacher": f"Master {at}", "Ability": ability, "Score": 5 + at % 4}
            | {"Com": com, "Teaching": teaching, "Good Teacher": good}
            for at, (com, teaching, good, ability) in enumerate(OUTSIDERS)
        ],
    }
    book = make_book(tmp_path_factory.mktemp("native") / "saga.xlsx", rows=rows)
    found = values(recalculated(book, *rows), *rows)
    assert {sheet: len(found[sheet]) for sheet in rows} == {sheet: len(rows[sheet]) for sheet in rows}
    return found


def test_scores(sheets):
    for row in sheets["Abilities"]:
        arguments = row["XP"], row["Ability"] == "Creo"
        answers = udfs.ARM_SCORE(*arguments), udfs.ARM_SPARE(*arguments), udfs.ARM_TO_NEXT(*arguments)
        assert answers == (row["Score"], row["Spare"], row["To Next"])
        assert udfs.ARM_XP(row["Score"], arguments[1]) == row["XP"] - row["Spare"]


def test_decrepitude(sheets):
    for row in sheets["Characters"]:
        assert udfs.ARM_SCORE(row["Decrepitude Points"]) == row["Decrepitude"]


def test_teachers(sheets):
    for row in sheets["Teachers"]:
        is_art = row["Ability"] == "Creo"
        assert udfs.ARM_CLASS_LIMIT(row["Teaching"], is_art) == row["Class Limit"]
        for pupils, header in enumerate(["One Pupil", "Two Pupils", "Class Quality"][: row["Class Limit"]], start=1):
            assert (
                udfs.ARM_TEACHING_QUALITY(row["Com"], row["Teaching"], pupils, row.get("Good Teacher")) == row[header]
            )
        if not is_art:
            assert udfs.ARM_TRAINING_QUALITY(row["Score"]) == row["Training Quality"]


@pytest.mark.parametrize(
    ("wealth", "career", "years"),
    [
        (None, [("Courtier 3", 1), ("Rider 3", 2), ("Soldier 5", 1), ("Soldier 3", 1)], 17),
        ("Poor", [("Archer 5", 2), ("Rider 3", 3), ("Courtier 3", 1)], 22),
        ("Wealthy", [("Soldier 5", 3), ("Rider 3", 5), ("Archer 3", 1)], 33),
    ],
)
def test_the_builder(tmp_path, wealth, career, years):
    book = make_book(tmp_path / "saga.xlsx")
    picks = [("Social Childhood", None), *career]
    with editing(book) as workbook:
        form = workbook[builder_view.BUILDER]
        form[builder_view.WEALTH], form[f"B{builder_view.AFFINITIES[0]}"] = wealth, "Ride"
        for row, (package, times) in zip(builder_view.PICKS, picks, strict=False):
            form[f"B{row}"], form[f"C{row}"] = package, times
    form = opened(recalculated(book, builder_view.BUILDER), data_only=True)[builder_view.BUILDER]
    age = udfs.ARM_AGE(years, wealth)
    assert (form[builder_view.AGE].value, form[builder_view.CAP].value) == (age, udfs.ARM_CAP(age))

    lines = [[form[f"{letter}{row}"].value for letter in "FGHI"] for row in builder_view.RESULTS]
    shown = {name: (xp, score, over or 0) for name, xp, score, over in lines if name}
    _, *built = udfs.ARM_BUILD(
        [f"{package} x{times or 1}" for package, times in picks], wealth, "Ride", excess_to="Swim; Hunt"
    )
    answers = {name: xp for name, xp, *_ in built if name}
    # The Builder shows XP over the cap where it fell, and the function moves it.
    assert answers.pop("Swim", 0) + answers.pop("Hunt", 0) == sum(over for *_, over in shown.values())
    assert answers == {name: xp - over for name, (xp, _, over) in shown.items()}
    assert [udfs.ARM_SCORE(xp) for xp, *_ in shown.values()] == [score for _, score, _ in shown.values()]


def test_a_handouts_preview_of_a_season(tmp_path):
    standings = {"Brawl": (65, True), "Bows": (0, False), "Hunt": (5, True), "Swim": (80, False), "Creo": (9, True)}
    rows = {
        "Characters": [{"Name": "Odo", "Player": "Sam", "Born": 1200, "Virtues": "Book Learner"}],
        "Abilities": [
            {"Character": "Odo", "Ability": name, "XP": xp, "Affinity": "yes" if affinity else None}
            for name, (xp, affinity) in standings.items()
        ],
        "Books": [
            {"Title": f"On {name}", "Kind": "summa", "Subject": name, "Level": 5, "Quality": 8} for name in standings
        ],
    }
    offseason("share", make_book(tmp_path / "saga.xlsx", rows=rows), "--out", tmp_path / "handouts")
    handout = tmp_path / "handouts" / "Sam.xlsx"
    plans = ({"Year": 1221, "Character": "Odo", "Activity": "reading", "Source": f"On {name}"} for name in standings)
    type_rows(handout, "Plans", *plans)
    assert [row["Gain"] for row in values(recalculated(handout, "Plans"), "Plans")["Plans"]] == [
        udfs.ARM_GAIN(xp, 8, 3, affinity, 5, name == "Creo") for name, (xp, affinity) in standings.items()
    ]
