import pytest

from tests.support.playtest import Playtest

RACES = [{"Race": "Elf", "Ability": "DAM", "Maximum": 2}, {"Race": "Elf", "Ability": "Focus", "Maximum": 1}]


def ada(routine, settings=None, race="elf", **sheets):
    character = {"Name": "Ada", "Race": race, "Routine": "Work", "Saved ER": 90}
    rows = {"Characters": [character], "Routines": [{"Routine": "Work", **routine}], "Races": RACES}
    return Playtest("srp", rows | sheets, settings)


@pytest.mark.parametrize(("own", "reached"), [(None, 2), (3, 3), (1, 1)])
def test_a_races_maximum_holds_unless_the_character_has_their_own(own, reached):
    held = [{"Character": "Ada", "Ability": "DAM", "Modifier": 1, "Maximum": own}]
    played = ada({"Abilities": "DAM; Focus; Learn"}, Abilities=held)
    assert played.check() == ([], [])
    assert {row["Ability"]: row["Modifier"] for row in played.advance().rows("Abilities")} == {
        "DAM": reached,
        "Focus": 1,
    }


def test_a_race_that_is_nearly_on_races_is_warned_of():
    assert ada({}, race="Elff").check() == ([], ['Characters!D2: unknown race "Elff". Did you mean "Elf"?'])
    assert ada({}, race="Troll").check() == ([], [])


@pytest.mark.parametrize(("level", "er"), [("Normal occupation", 2), ("Trained during season", 3), ("Very active", 5)])
def test_a_level_may_be_spelled_as_in_the_games_text(level, er):
    planned = [{"Season": 1, "Character": "Ada", "Activity": "level", "Subject": level}]
    for played in (ada({"Level": level}), ada({}, {"Usual Level": level}), ada({"Level": "active"}, Plans=planned)):
        assert played.advance().cell("Characters", "Saved ER", "Ada") == 90 + er


def test_a_level_of_the_gms_own_outranks_the_games_spelling():
    played = ada({"Level": "Normal occupation"}, Levels=[{"Level": "normal occupation", "ER": 7}])
    assert played.advance().cell("Characters", "Saved ER", "Ada") == 97
