"""Stat blocks as people type and paste them, in the games that have a Card."""

import pytest

from offseason_templates.games.registry import find_game
from tests.support.campaigns_in_memory import campaign_of, cells_of, paste

ANN = {"Characters": [{"Name": "Ann"}], "Skills": [{"Character": "Ann", "Skill": "Melee", "Level": 2}]}


def rows(campaign, sheet):
    return [tuple(row.cells.values()) for row in campaign.tables[sheet] if not row.number]


def pasted(game, text, held=None):
    campaign = campaign_of(game, held)
    problems, warnings = paste(campaign, text, replace=bool(held))
    assert problems == []
    return campaign, "\n".join(warnings)


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nIntelligence: 4\nWill: 2\nSkills: Melee 4, Swim 1\nBo\nWill: 3",
        "Our party\n\nANN\nName: Ann\nint 4, wil 2\nskills: melee: 4; SWIM (1).\n\n\nName: Bo\nWill: 3\n",
        "## Ann\n\n**Intelligence:** 4\n\n**Will**: 2\n\nSkills\n- Melee 4\n- Swim 1\n\n---\n## Bo\n\n**Will:** 3",
        "Ann\nAttributes: Intelligence 4, Will 2\nSkills: Melee (Level\n4); Swim\n(Level 1)\n\nBo\nWill: 3",
        "Ann\r\nIntelligence:\t4\r\nWill :\xa02\r\nMelee: 4\r\nSwim 1\r\n\r\nBo\r\nWill: 3",
        "```\nAnn\nIntelligence: 4\nWill: 2\nSkills:\nMelee 4\nSwim 1\n\nBo\nWill: 3\n```",
    ],
)
def test_each_way_of_typing_a_block_gives_the_same_characters(text):
    campaign, _ = pasted("yags", text)
    assert rows(campaign, "Characters") == [("Ann", 4, 2), ("Bo", 3)]
    assert rows(campaign, "Skills") == [("Ann", "Melee", 4), ("Ann", "Swim", 1)]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Inteligence: 4", 'unknown line "Inteligence". Did you mean "Intelligence"?'),
        ("Skils: Melee 4", 'Did you mean "Skills"?'),
        ("Strength: great", 'Strength must be a whole number from 0 to 99, not "great"'),
        ("Skills: Mellee 4", 'unknown skill "Mellee". Did you mean "Melee"?'),
        ("Skills: Mellee (Level 2, XP 0, To Next 3, Target 15)", 'Did you mean "Melee"?'),
        ("Skills: Melee", '"Melee" has no Level. Write it as "Melee 3"'),
        ("Skills: Melee (Levl 4)", 'Did you mean "Level"'),
        ("Skills: Melee (Level 4, Targt 2)", 'unknown detail "Targt 2". Did you mean "Target"?'),
        ("Skills: Melee, Swim 2", "looks like two names"),
        ("Skills: Melee 4 Swim 2", "looks like two names"),
        ("Skills: Melee 4.5", 'not "4.5"'),
        ("Skills: Melee 4, Melee 3", "is a duplicate"),
        ("Will: 4", "Will is given twice"),
        ("Drafts: Tides (Level 3)", '"Tides" has no Subject'),
        ("Notes: " + "x" * 50_001, "past the limit of 50,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_named_with_its_cause(line, said):
    (problem,), _ = paste(campaign_of("yags", ANN), f"Bo\nWill: 3\n{line}")
    assert problem.startswith("paste.txt, line 3: ") and said in problem


def test_a_text_that_is_wrong_all_through_is_read_no_further_than_200_problems():
    problems, _ = paste(campaign_of("yags"), "".join(f"P{at}\nWill: x\n\n" for at in range(1000)))
    assert len(problems) == 201 and "not read from here on" in problems[-1]


def test_what_release_1_printed_is_read_with_its_unquoted_names_and_unlabelled_notes():
    text = (
        "Odo: the Bold\nStr: 1\nRoutine: Vanguard\nSkills: Juggle: Knives (Rating -1, Attribute Dex, Chance 62%)\n"
        "Items: Axe +1, old (blunt) (Skill Juggle, Familiarity 2, Broken 3)\n"
        "Item Ratings: Damage (Item Axe +1, old (blunt), Rating 5, Broken 3)\n"
        "Notes: One.\nStr: failing\n\nTwo.\n\nBo\nStr: 0"
    )
    campaign, warnings = pasted("livehack", text)
    assert rows(campaign, "Characters") == [("Odo: the Bold", 1, "One.\nStr: failing\n\nTwo."), ("Bo", 0)]
    assert rows(campaign, "Skill List") == [("Juggle", "Dex")]
    assert rows(campaign, "Items") == [("Odo: the Bold", "Axe +1, old (blunt)", "Juggle", 2, 3)]
    assert rows(campaign, "Item Ratings") == [("Odo: the Bold", "Damage", "Axe +1, old (blunt)", 5)]
    assert 'no Routine "Vanguard"' in warnings


def test_a_draft_that_release_1_printed_waits_for_its_subject():
    campaign, warnings = pasted("yags", "Ann\nWill: 3\nDrafts: Tides (Level 3, Weeks 2, Needed 9)")
    assert rows(campaign, "Drafts") == [("Ann", "Tides", 3, 2)]
    assert '"Tides" has no Subject. Fill it in on Drafts' in warnings


def test_the_skill_list_has_the_last_word_and_a_new_ability_joins_its_own_list():
    held = {"Skill List": [{"Skill": "Juggle", "Ability": "Focus"}]}
    text = "Ann\nAbilities: Luck 2 (Max 4)\nSkills: Juggle 9 (Ability DAM); Dice 7 (Ability Luck)"
    campaign, warnings = pasted("srp", text, held)
    assert rows(campaign, "Skill List") == [("Dice", "Luck")]
    assert rows(campaign, "Ability List") == [("Luck",)]
    assert "Juggle has Ability DAM here, but Focus on Skill List" in warnings


def test_an_example_that_nobody_uses_gives_way_and_a_known_race_does_not():
    held = {**find_game("srp").starter_rows, "Races": [{"Race": "Elf", "Ability": "DAM", "Maximum": 3}]}
    text = "Ann\nRace: Elf\nSkills: Bow 9 (Ability Focus)\nRaces: DAM (Maximum 4)\n\n"
    text += "Bo\nRace: Orc\nRaces: DAM (Maximum 6)\n\nCy\nRace: Orc\nRaces: DAM (Maximum 6)"
    campaign, warnings = pasted("srp", text, held)
    assert campaign.find("Skill List", "Bow").cells["Ability"] == "Focus"
    assert [tuple(row.values()) for row in cells_of(campaign)["Races"]] == [("Elf", "DAM", 3), ("Orc", "DAM", 6)]
    assert "Elf DAM has Maximum 4 here, but 3 on Races" in warnings


def test_a_skill_level_keeps_the_points_toward_the_next_and_must_agree_with_any_that_are_given():
    held = {
        "Characters": [{"Name": "Ann", "Reason": 9, "Mental Total": 30}],
        "Skills": [{"Character": "Ann", "Skill": "Teaching", "LP": 58}],
    }
    for level, points in ((6, 58), (7, 88)):
        campaign, _ = pasted("learning-points", f"Ann\nSkills: Teaching {level}", held)
        assert cells_of(campaign)["Skills"][0]["LP"] == points
    (problem,), _ = paste(campaign, "Ann\nSkills: Teaching (Skill Level 7, LP 58)", replace=True)
    assert "58 LP, which is Skill Level 6 and not 7" in problem


def test_a_description_under_a_name_is_no_name():
    text = "Ann\nA tall woman\nWill: 3\n\nBo\nMelee 4\nWill: 2\n\n## Cy\n\nShy\nWill: 1\n\nName: Di\nName: Ed"
    campaign, _ = pasted("yags", text)
    assert rows(campaign, "Characters") == [("Ann", 3, "A tall woman"), ("Bo", 2), ("Cy", 1, "Shy"), ("Di",), ("Ed",)]


def test_a_line_with_no_place_joins_the_old_notes_once():
    campaign, warnings = pasted("yags", "Ann\nWill: 3\nHair: red", {"Characters": [{"Name": "Ann", "Notes": "Old."}]})
    paste(campaign, "Ann\nWill: 3\nHair: red", replace=True)
    assert cells_of(campaign)["Characters"] == [{"Name": "Ann", "Notes": "Hair: red\nOld."}]
    assert 'line 3: kept in Notes: "Hair: red"' in warnings
