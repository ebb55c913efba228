"""The Gain formulas on Plans, the GM's and a handout's, as LibreOffice works them out, against the preview.

Each case has a character of its own, so that no plan bears on another. A formula is right or says that it cannot tell.
"""

from fractions import Fraction

import pytest

from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.preview import preview
from offseason_templates.campaign.steps import percent, tenths
from offseason_templates.schema.period import Date
from tests.support.books import make_book, values
from tests.support.commands import offseason
from tests.support.office import convert, without_caches

UNKNOWN = "cannot tell"


def case(activity, shown, cells=None, has=None, **plan):
    """`shown` is what the GM's Gain says, from the rules. `cells` are on Characters, and `has` is a row of scores."""
    return {"Activity": activity, **plan}, shown, cells or {}, has


SWIM, BRAWL, LAW = {"Subject": "Swim"}, {"Subject": "Brawl"}, {"Subject": "Law"}
CASES = {
    "ars-magica": [
        case("practice", 4, **SWIM),
        case("practice", 6, has={"Ability": "Swim", "XP": 9, "Affinity": "yes"}, **SWIM),
        case(
            "practice", 6, cells={"Virtues": "Affinity with Swim"}, has={"Ability": "Swim", "Affinity": "yes"}, **SWIM
        ),
        case("practice", 4, cells={"Virtues": "Book Learner; Warrior"}, **SWIM),
        case("practice", UNKNOWN, cells={"Virtues": "Independent Study"}, **SWIM),
        case("practice", UNKNOWN, cells={"Virtues": "Master of None"}, **SWIM),
        case("practice", UNKNOWN, Subject="Dowsing"),
        case("exposure", 2, **SWIM),
        case("story", 5, Amount=5, **SWIM),
        case("reading", 9, Source="Tides"),
        case("reading", 3, has={"Ability": "Swim", "XP": 27}, Source="Tides"),
        case("reading", UNKNOWN, cells={"Virtues": "Book Learner"}, Source="Tides"),
        case("reading", UNKNOWN, Source="Tides", **{"Months Lost": 1}),
        case("reading", UNKNOWN, Source="Why Swim?"),
        case("reading", 11, Source="Eddies"),
        case("training", 8, Source="Gwilym", **SWIM),
        case("teaching", "up to 12", Source="Gwilym", **SWIM),
        case("teaching", "up to 5", has={"Ability": "Swim", "XP": 70}, Source="Gwilym", **SWIM),
        case("other", UNKNOWN, **SWIM),
    ],
    "yags": [
        case("study", "XP at 60%", has={"Skill": "Brawl", "Level": 3}, **BRAWL),
        case(
            "study", "XP at 75%", cells={"Study Modifier": 1}, has={"Skill": "Brawl", "Level": 3}, Modifier=2, **BRAWL
        ),
        case("lesson", "XP at 65%, or less in a class", has={"Skill": "Law", "Level": 4}, Source="Odo"),
        case("reading", "XP at 60%", has={"Skill": "Law", "Level": 3}, Source="Dues"),
        case("award", "2 XP", Amount=2, has={"Skill": "Brawl", "Level": 3}, **BRAWL),
        case("training", UNKNOWN, Subject="Strength"),
    ],
    "learning-points": [
        case("practice", "1.2 LP in a whole month", Skill="Sword"),
        case("instruction", "4.8 LP in a whole month", Skill="Sword", Instructor="Maud"),
        case("practice", UNKNOWN, Skill="Sword", Share=0.5),
        case("experience", "60 XP", Amount=60),
        case("buy", "2 LP", cells={"XP": 200}, Skill="Sword", Amount=2),
    ],
    "livehack": [
        case("improve", "+1 at 52%, else -1", has={"Skill": "Fight", "Rating": 2}, Subject="Fight"),
        case("improve", UNKNOWN, has={"Skill": "Fight", "Rating": 2}, Subject="Fight", Roll=3),
    ],
    "srp": [
        case("roll", "+1 at 40%", has={"Skill": "Swim", "Score": 12}, **SWIM),
        case("critical", "+1 at 40%", has={"Skill": "Swim", "Score": 12}, **SWIM),
        case("automatic", "+1", has={"Skill": "Swim", "Score": 9}, **SWIM),
        case("roll", UNKNOWN, has={"Skill": "Swim", "Score": 12}, Die=3, **SWIM),
    ],
}
_BOOK = {"Subject": "Swim", "Copies": 9}
# For each game: the cells of every character, the date of every plan, and the other sheets.
WORLDS = {
    "ars-magica": (
        {"Born": 1200},
        {"Year": 1221},
        {
            "Teachers": [{"Teacher": "Gwilym", "Ability": "Swim", "Score": 5, "Com": 1, "Teaching": 2}],
            "Books": [
                {"Title": "Tides", "Kind": "summa", "Level": 3, "Quality": 9, **_BOOK},
                {"Title": "Eddies", "Kind": "tractatus", "Quality": 11, **_BOOK},
                {"Title": "Why Swim?", "Kind": "tractatus", "Quality": 7, **_BOOK},
            ],
        },
    ),
    "yags": (
        {"Intelligence": 3},
        {"Week": 1},
        {
            "Teachers": [{"Teacher": "Odo", "Skill": "Law", "Level": 6, "Quality": 4}],
            "Books": [{"Title": "Dues", "Level": 5, "Quality": 6, **LAW}],
        },
    ),
    "learning-points": (
        {"Reason": 12, "Mental Total": 40},
        {"Month": 1},
        {
            "Skill List": [{"Skill": "Sword", "Category": 2}],
            "Instructors": [{"Instructor": "Maud", "Skill": "Sword", "Skill Level": 6, "TCH": 10}],
        },
    ),
    "livehack": ({"Str": 3}, {"Room": 1}, {"Skill List": [{"Skill": "Fight", "Attribute": "Str"}]}),
    "srp": ({}, {"Season": 1}, {"Skill List": [{"Skill": "Swim", "Ability": "Learn"}]}),
}
WITH_FULLER_HANDOUTS = ("ars-magica", "yags", "learning-points")


def rows_of(name):
    everyone, date, sheets = WORLDS[name]
    rows = {"Characters": [], "Abilities" if name == "ars-magica" else "Skills": [], "Plans": [], **sheets}
    for number, (plan, _, cells, has) in enumerate(CASES[name]):
        who = f"Case {number}"
        rows["Characters"].append({"Name": who, "Player": "Maya", **everyone, **cells})
        rows["Abilities" if name == "ars-magica" else "Skills"] += [{"Character": who, **has}] if has else []
        # Each pupil has the teacher to themselves.
        season = {"Season": ("Spring", "Summer", "Autumn", "Winter")[number % 4]} if name == "ars-magica" else {}
        rows["Plans"].append({"Character": who, **date, **season, **plan})
    return rows


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Each game's workbook and handout, and in `office` the same as LibreOffice has worked them out."""
    folder = tmp_path_factory.mktemp("gains")
    files = [make_book(folder / f"{name}.xlsx", name, rows_of(name)) for name in CASES]
    for name in WITH_FULLER_HANDOUTS:
        offseason("share", folder / f"{name}.xlsx", "--out", folder / name)
        files.append((folder / name / "Maya.xlsx").rename(folder / f"{name}-handout.xlsx"))
    convert([without_caches(each, "Plans") for each in files], "xlsx", folder / "office")
    return folder


def steps_by_character(book):
    workbook = Workbook(book)
    workbook.require_sound()
    steps = preview(workbook.campaign, Date(workbook.campaign.now + 4)).steps
    return workbook.campaign, {step.character: step for step in steps if step.plan}


def sayings(step):
    """Each way in which a formula may truly put a step's gain."""
    if odds := step.odds:
        chance = percent(odds.of_gain)
        by_chance = (f"XP at {chance}", f"XP at {chance}, or less in a class", step.gain.partition(" ")[2])
        return [*by_chance, f"{tenths(odds.mean)} LP in a whole month", pytest.approx(float(odds.mean))]
    amount = step.rises[-1].amount
    return [amount, f"up to {amount}", f"{amount} {step.rises[-1].column}", f"{amount:+}"]


@pytest.mark.parametrize("name", CASES)
def test_the_gms_gain_is_the_previews_or_cannot_tell(folder, name):
    campaign, steps = steps_by_character(folder / f"{name}.xlsx")
    shown = values(folder / "office" / f"{name}.xlsx", "Plans")["Plans"]
    assert [row["Gain"] for row in shown] == [each for _, each, _, _ in CASES[name]]
    for row, plan in zip(shown, campaign.tables["Plans"], strict=True):
        assert row["Gain"] == UNKNOWN or row["Gain"] in sayings(steps[row["Character"]])
        saved = {column.header: campaign.value(plan, column) for column in plan.table.calculated}
        assert {header: row.get(header) for header in saved} == pytest.approx(saved, abs=1e-9)


@pytest.mark.parametrize("name", WITH_FULLER_HANDOUTS)
def test_a_handouts_gain_is_the_previews_or_says_what_it_cannot_know(folder, name):
    _, steps = steps_by_character(folder / f"{name}.xlsx")
    shown = values(folder / "office" / f"{name}-handout.xlsx", "Plans")["Plans"]
    told = [(row["Gain"], steps[row["Character"]]) for row in shown if row.get("Gain") not in (None, "ask the GM")]
    assert len(told) > len(CASES[name]) / 2
    for gain, step in told:
        if str(gain).startswith("at least "):
            assert 0 < Fraction(gain.removeprefix("at least ")) <= step.rises[0].amount
        else:
            assert gain in sayings(step), step
