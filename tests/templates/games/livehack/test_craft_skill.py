import pytest

from tests.support.playtest import Playtest

CRAFT = {"Character": "Ada", "Activity": "craft", "Subject": "Axe", "Feature": "Damage", "Roll": 0, "GM Roll": 0}


def smithy(*plans, smith=None, crafting=None, owner="Ada"):
    """Ada has Int 2. The axe has Damage 0, so a bonus of 5 raises it when the dice are level."""
    rows = {
        "Skill List": [{"Skill": "Smith", "Attribute": "Int"}],
        "Characters": [{"Name": "Ada", "Int": 2, "Crafting": crafting}, {"Name": "Bo", "Int": 9}],
        "Skills": [] if smith is None else [{"Character": "Ada", "Skill": "Smith", "Rating": smith}],
        "Items": [{"Character": owner, "Item": "Axe", "Craft Skill": "smith"}],
        "Item Ratings": [{"Character": owner, "Item": "Axe", "Feature": "Damage", "Rating": 0}],
        "Plans": [{"Room": 1, **plan} for plan in plans],
    }
    return Playtest("livehack", rows, {"Retreat Every": 1})


@pytest.mark.parametrize(
    ("smith", "crafting", "damage"), [(3, None, 1), (2, None, 0), (2, 5, 1), (3, 1, 1), (2, 4, 0), (None, 5, 1)]
)
@pytest.mark.parametrize("owner", ["Ada", "Bo"])
def test_a_crafter_uses_the_better_of_crafting_and_their_skill_with_its_attribute(smith, crafting, damage, owner):
    played = smithy(CRAFT | {"With": owner}, smith=smith, crafting=crafting, owner=owner).advance()
    assert played.cell("Item Ratings", "Rating", owner, "Axe", "Damage") == damage


def test_the_bonus_grows_with_the_skill():
    improve = {"Character": "Ada", "Activity": "improve", "Subject": "Smith", "Roll": 9, "GM Roll": 0}
    played = smithy(improve, CRAFT, smith=2).advance()
    assert played.cell("Item Ratings", "Rating", "Ada", "Axe", "Damage") == 1


def test_someone_with_neither_is_warned_and_makes_no_attempt():
    played = smithy(CRAFT)
    assert "Ada does not know Smith" in played.check()[1][0]
    assert played.advance().warnings == [
        (1, "Ada", "could not craft: they have no Crafting bonus, and do not know Smith")
    ]
