"""A hidden name is masked, and costs nobody any data."""

import pytest

from offseason_batch.sharing.censor import Censor
from offseason_batch.sharing.handout import handout_for
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.checks import check_campaign
from tests.support.books import make_book
from tests.support.commands import offseason

HIDDEN = ["Odo", "Odo Black", "Zoë", "d'Arcy", "Tom Strauß", "黒狐", "ガク", "이수", "Işık", "דוד", "Grog 1"]
VISIBLE = ["Odo the Younger", "Old Tom", "黒狐丸", "Craft: Odo"]


@pytest.mark.parametrize(
    ("text", "censored"),
    [
        ("ODO's sword, from odo\u00a0 black", "#'s sword, from #"),
        ("Odo the Younger, Odovacar, Craft: Odo and Grog 12", "Odo the Younger, Odovacar, Craft: Odo and Grog 12"),
        ("_Zoe\u0308_ met d’Arcy, and ZOE met OdoBlack", "_#_ met #, and # met #"),
        ("Ｏｄｏ™, O\u00addo and met\u200bOdo", "#™, # and met\u200b#"),
        ("Old Tom STRAUSS", "Old #"),
        ("彼は黒狐を見た。彼はOdoと黒 狐\ufe00と黒狐丸を見た", "彼は#を見た。彼は#と#と黒狐丸を見た"),
        ("ｶﾞｸとカクとガグ", "#とカクとガグ"),
        ("이수가 이순신을", "#가 이순신을"),
        ("IŞIK", "#"),
        ("לְדָוִד", "לְ#"),
    ],
)
def test_a_hidden_name_is_found_however_it_is_typed_but_not_inside_another(text, censored):
    assert Censor(HIDDEN, VISIBLE)(text) == censored.replace("#", "(unnamed)")


ODO = {"Name": "Odo", "Player": "Maya", "Born": 1200}
COOPER = {"Name": "Cooper", "Born": 1200, "Secret": "yes"}
PLAN = {"Year": 1221, "Character": "Odo"}


def mayas(folder, game="ars-magica", periods=0, **sheets):
    book = make_book(folder / "saga.xlsx", game, {name.replace("_", " "): rows for name, rows in sheets.items()})
    if periods:
        offseason("advance", book, "--periods", periods)
    workbook = Workbook(book, with_ledger=True)
    workbook.require_sound()
    return handout_for(workbook.campaign, "Maya")


def cells(handout, sheet, *headers):
    return [tuple(row.cells.get(header) for header in headers) for row in handout.campaign.tables[sheet]]


def problems_in(handout):
    check_campaign(campaign := handout.campaign.copy())
    return campaign.problems


def test_a_secret_cooper_costs_nobody_their_craft(tmp_path):
    virtues = "Puissant Craft (Cooper); Enemies (Cooper)"
    seasons = dict.fromkeys(("Vocational", "Practice", "Exposure 1", "Exposure 2"), "Craft: Cooper")
    handout = mayas(
        tmp_path,
        periods=1,
        Characters=[ODO | {"Routine": "Barrels", "Virtues": virtues, "Notes": "Craft: Cooper, from Cooper"}, COOPER],
        Abilities=[
            {"Character": "Odo", "Ability": "Craft: Cooper", "XP": 30, "Puissant": "yes", "Specialty": "Cooper's casks"}
        ],
        Routines=[{"Routine": "Barrels", **seasons}],
        Plans=[PLAN | {"Year": 1222, "Activity": "practice", "Subject": "Craft: Cooper", "Notes": "for Cooper"}],
    )
    assert cells(handout, "Characters", "Routine", "Virtues", "Notes") == [
        ("Barrels", "Puissant Craft (Cooper); Enemies ((unnamed))", "Craft: Cooper, from (unnamed)")
    ]
    assert cells(handout, "Abilities", "Ability", "Specialty") == [("Craft: Cooper", "(unnamed)'s casks")]
    assert cells(handout, "Routines", "Vocational") == [("Craft: Cooper",)]
    assert cells(handout, "Plans", "Subject", "Notes") == [("Craft: Cooper", "for (unnamed)")]
    assert ("Craft: Cooper", 30) in cells(handout, "Ledger", "Subject", "Before")
    assert [(each.where, '"Craft: Cooper" has a Secret name' in each.text) for each in handout.warnings] == [
        ("Abilities!B2", True)
    ]


def test_a_skill_with_the_very_name_of_a_secret_teacher_stays_and_the_teacher_goes(tmp_path):
    handout = mayas(
        tmp_path,
        "yags",
        Characters=[{"Name": "Odo", "Player": "Maya", "Notes": "Ask Cooper"}, {"Name": "Cooper", "Secret": "yes"}],
        Skill_List=[{"Skill": "Cooper"}],
        Skills=[
            {"Character": "Odo", "Skill": "Cooper", "Level": 2},
            {"Character": "Cooper", "Skill": "Cooper", "Level": 7},
        ],
        Plans=[{"Week": 5, "Character": "Odo", "Activity": "lesson", "Subject": "Cooper", "Source": "Cooper"}],
    )
    assert cells(handout, "Skills", "Character", "Skill", "Level") == [("Odo", "Cooper", 2)]
    assert cells(handout, "Plans", "Subject", "Source") == [("Cooper", "(unnamed)")]
    assert (cells(handout, "Characters", "Notes"), problems_in(handout)) == ([("Ask (unnamed)",)], [])


def test_titles_are_masked_alike_everywhere_and_come_back_as_the_gm_has_them(tmp_path):
    book = {"Kind": "tractatus", "Subject": "Swim", "Quality": 8}
    handout = mayas(
        tmp_path,
        Characters=[ODO, COOPER, ODO | {"Name": "Zoë", "Player": "Tomas"}],
        Books=[book | {"Title": "Life of Cooper", "Author": "Cooper"}, book | {"Title": "Life of Zoë"}],
        Plans=[PLAN | {"Activity": "reading", "Source": "Life of Zoë"}],
    )
    first, second = "Life of (unnamed)", "Life of (unnamed) (2)"
    (planned,) = handout.campaign.tables["Plans"]
    assert sorted(cells(handout, "Books", "Title")) == [(first,), (second,)]
    (by_cooper,) = (title for title, author in cells(handout, "Books", "Title", "Author") if author == "(unnamed)")
    assert ({planned.cells["Source"], by_cooper}, handout.withheld) == ({first, second}, {("Books", by_cooper)})
    new = handout.campaign.new_row("Plans", planned.cells | {"Source": by_cooper})
    assert [row.cells["Source"] for row in handout.unmasked([planned.copy(), new])] == ["Life of Cooper"]


def test_rows_are_left_out_by_whom_they_belong_to(tmp_path):
    wand = {"Item": "Wand", "Kind": "charged"}
    handout = mayas(
        tmp_path,
        Characters=[ODO, COOPER, ODO | {"Name": "Zoë", "Player": "Tomas"}, {"Name": "Ida", "Born": 1200}],
        Teachers=[{"Teacher": name, "Ability": "Swim", "Score": 5} for name in ("Cooper", "Zoë", "Cooper's son")],
        Apprentices=[{"Character": "Odo", "Master": "Zoë", "Opened": 1215}],
        Plans=[PLAN | {"Activity": "training", "Subject": "Swim", "Source": "Zoë"}],
        Items=[wand | {"Character": "Odo"}, wand | {"Character": "Ida", "Secret": "yes"}],
    )
    assert cells(handout, "Teachers", "Teacher") == [("(unnamed)'s son",)]
    assert cells(handout, "Apprentices", "Master", "Opened") == [("(unnamed)", 1215)]
    assert cells(handout, "Plans", "Activity", "Source") == [("training", "(unnamed)")]
    assert (cells(handout, "Items", "Character", "Item"), problems_in(handout)) == ([("Odo", "Wand")], [])


def test_the_work_on_a_secret_item_is_kept_even_from_the_player_of_its_maker(tmp_path):
    ring = {"Character": "Odo", "Item": "Ring", "Kind": "invested", "Material": "gold", "Size": "tiny", "Opened": 1210}
    work = PLAN | {"Activity": "enchant", "Item": "Ring", "Subject": "Doom (ReTe 20)"}
    handout = mayas(
        tmp_path,
        periods=1,
        Characters=[ODO | {"Type": "magus"}],
        Abilities=[{"Character": "Odo", "Ability": each, "XP": 55} for each in ("Rego", "Terram", "Magic Theory")],
        Vis=[{"Owner": "Odo", "Art": "Terram", "Pawns": 9}],
        Items=[ring | {"Secret": "yes"}],
        Plans=[work, work | {"Year": 1222}],
    )
    told = str([row.cells for name in ("Items", "Drafts", "Plans", "Ledger") for row in handout.campaign.tables[name]])
    assert ("worked on the enchantment (unnamed)" in told, "Doom" in told, "Ring" in told) == (True, False, False)


def test_history_follows_a_new_name_and_an_old_name_of_someone_hidden_stays_hidden(tmp_path):
    renaming = {"Year": 1222, "Column": "Name"}
    handout = mayas(
        tmp_path,
        periods=2,
        Characters=[ODO, COOPER],
        Abilities=[{"Character": "Cooper", "Ability": "Swim", "XP": 75}],
        Teachers=[{"Teacher": "Cooper", "Ability": "Swim"}],
        Plans=[PLAN | {"Activity": "training", "Subject": "Swim", "Source": "Cooper"}],
        Events=[renaming | {"Name": "Odo", "Value": "Sir Odo"}, renaming | {"Name": "Cooper", "Value": "The Stranger"}],
    )
    assert ("Sir Odo", "Swim", 8) in cells(handout, "Ledger", "Character", "Subject", "After")
    assert [(row.cells["Source"], row.broken) for row in handout.begun] == [("(unnamed)", True)]
    told = str([row.cells for row in handout.campaign.tables["Ledger"]])
    assert ("(unnamed)" in told, "Cooper" in told, "Stranger" in told) == (True, False, False)
