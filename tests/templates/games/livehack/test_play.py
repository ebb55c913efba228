"""That each cell reaches the rules, and each result its cell. Typed dice, or none, make the outcome known."""

from collections import Counter

import pytest

from tests.support.books import column, editing, make_book, values
from tests.support.commands import offseason
from tests.support.office import recalculated

NO_DICE = {"GM Takes Zero": "yes"}


def play(book, rooms=1, *more):
    return offseason("advance", book, "--rooms", rooms, *more).out


def skills(book):
    return column(book, "Skills", "Rating", "Character", "Skill")


def familiarity(book):
    return column(book, "Items", "Familiarity", "Item")


def ratings(book):
    return column(book, "Item Ratings", "Rating", "Item", "Feature")


def improve(subject, roll, **more):
    return {"Activity": "improve", "Subject": subject, "Roll": roll, "GM Roll": 0, **more}


def craft(feature, roll, **more):
    return {"Activity": "craft", "Subject": "Sword", "Feature": feature, "Roll": roll, "GM Roll": 0, **more}


def learn(skill, teacher="Bo", **more):
    return {"Activity": "learn", "Subject": skill, "With": teacher, **more}


@pytest.mark.parametrize(("roll", "rating"), [(0, 3), (-1, 1)])
def test_a_skill_rolls_its_attribute_against_the_rating_aimed_at_and_wins_a_tie(party, roll, rating):
    play(book := party(improve("Fight", roll)))
    assert skills(book)["Ada", "Fight"] == rating
    assert column(book, "Plans", "Applied", "Subject") == {"Fight": 1}


@pytest.mark.parametrize(("roll", "after"), [(-3, 2), (-4, 0)])
def test_familiarity_rolls_skill_and_attribute(party, roll, after):
    play(book := party(improve("Sword", roll)))
    assert familiarity(book)["Sword"] == after


def test_the_ledger_gives_the_working(party):
    play(book := party(improve("Sword", 20, **{"GM Roll": -4})))
    why = column(book, "Ledger", "Why", "Cell")["Items: Familiarity"]
    assert why == "planned roll: Fight 2 + Str 3 + typed roll 20 = 25, against 2 + typed roll -4 = -2: success"


@pytest.mark.parametrize(
    ("setting", "own", "rolls"), [(0.52, None, True), (0.53, None, False), (0.53, 0.5, True), (0.5, 0.6, False)]
)
def test_the_least_chance_is_a_setting_that_a_routine_may_replace(party, setting, own, rolls):
    play(book := party(routine={"Improve": "Fight", "Least Chance": own}, settings={"Least Chance": setting}))
    assert (skills(book)["Ada", "Fight"] != 2) == rolls


@pytest.mark.parametrize(("improves", "raised"), [("Fight; Sword", "Sword"), (None, "Fight: Swords")])
def test_a_routine_rolls_only_for_what_was_used(party, improves, raised):
    used = [{"Room": 1, "Character": "Ada", "Used": "Fight: Swords, sword"}, {"Room": 2, "Character": "Ada"}]
    play(book := party(routine={"Improve": improves}, Used=used), 2)
    assert [row["Subject"] for row in values(book)["Ledger"] if "routine roll" in row["Why"]] == [raised]


def test_an_own_plan_outranks_the_routines_plan(party):
    everyone = {"Character": "Van", "Activity": "improve", "Subject": "Sword", "Take Zero": "yes"}
    plans = everyone, everyone | {"Room": 2}, {"Activity": "pass"}
    play(book := party(*plans, routine={"Improve": "Fight"}, settings=NO_DICE), 2)
    assert (skills(book)["Ada", "Fight"], familiarity(book)["Sword"]) == (2, 2)


@pytest.mark.parametrize(("counts_as", "after"), [("challenge", 3), ("quiet", 1)])
def test_unlogged_rooms_count_as_the_setting_says_and_the_news_tells(party, counts_as, after):
    settings = NO_DICE | {"Unlogged Rooms": counts_as}
    book = party(routine={"Improve": "Sword", "Take Zero": "yes"}, settings=settings, Rooms=[])
    assert "Ada, Bo: passed a room that is not on Rooms" in play(book, 2)
    assert familiarity(book)["Sword"] == after


def test_teaching_waits_for_a_retreat_and_gives_0_with_no_roll(party):
    book = party(learn("Sneak"), Rooms=[{"Room": 3, "Retreat": "yes"}])
    play(book, 2)
    assert ("Ada", "Sneak") not in skills(book)
    assert "Ada: learned Sneak from Bo (room 3)" in play(book)
    assert skills(book)["Ada", "Sneak"] == 0
    offseason("undo", book)
    assert ("Ada", "Sneak") not in skills(book)


def test_a_skill_and_its_specialty_are_learned_together_but_not_the_specialty_alone(party):
    specialty, skill = (learn(name, "Ada", Character="Bo") for name in ("Fight: Swords", "Fight"))
    assert "they must know Fight before Fight: Swords" in play(party(specialty))
    play(book := party(specialty, skill))
    assert (skills(book)["Bo", "Fight"], skills(book)["Bo", "Fight: Swords"]) == (0, 0)


def test_a_miss_by_30_discards_the_item_whole_and_undo_brings_it_back(party):
    book = party(craft("Damage", -5), improve("Sword", 30, Room=2), calculated=True)
    before = values(book, "Items", "Item Ratings")
    assert "Ada: lost Sword, broken in crafting (room 1)" in play(book)
    assert "could not roll as planned" in play(book)
    assert values(book)["Items"][0] == {
        "Character": "Ada",
        "Item": "Sword",
        "Skill": "Fight",
        "Broken": 1,
        "Attribute": "Str",
        "Craft Bonus": 5,
        "Character Key": "Ada",
        "Skill Key": "Fight",
    }
    assert set(ratings(book).values()) == {None}
    for each in (book, recalculated(book)):
        assert column(each, "Item Ratings", "Broken", "Item") == {"Sword": 1, "Club": None}
    offseason("undo", book, "--to", 0)
    assert values(book, "Items", "Item Ratings") == before


def test_a_new_item_specialty_starts_at_0_and_is_crafted_by_itself(party):
    play(book := party(craft("Damage: Sharpness", 0)))
    assert (ratings(book)["Sword", "Damage"], ratings(book)["Sword", "Damage: Sharpness"]) == (5, 1)
    assert "lost Sword" in play(party(craft("Damage: Sharpness", -5)))


def test_a_plan_may_type_the_bonus_and_craft_anothers_item(party):
    play(book := party(craft("Reach", 0, Character="Bo", With="Ada", Bonus=10)))
    assert ratings(book)["Sword", "Reach"] == 2


def test_crafting_figures_are_house_rules(party):
    play(book := party(craft("Damage", 0), settings={"Crafting Step": 2, "Crafting Miss": 3}))
    assert ratings(book)["Sword", "Damage"] == 3  # 5 against 12 misses by 7.


def test_a_routine_crafts_on_each_retreat_while_it_is_sure_enough(party):
    routine = {"Craft Item": "Sword", "Craft Feature": "Damage: Edge", "Take Zero": "yes"}
    roster = [{"Name": "Ada", "Crafting": 15}, {"Name": "Bo"}]
    book = party(routine=routine, Characters=roster, Rooms=[], settings=NO_DICE | {"Retreat Every": 2})
    assert "left Sword alone: the odds of success are too poor (room 8)" in play(book, 9)
    assert [(row["Room"], row["After"]) for row in values(book)["Ledger"] if "Edge" in row["Subject"]] == [
        (2, 1),
        (4, 2),
        (6, 3),
    ]


@pytest.mark.parametrize(("most", "crafts"), [(0.30, False), (0.31, True)])
def test_a_routine_risks_no_more_breakage_than_the_setting(party, most, crafts):
    book = party(routine={"Craft Item": "Sword", "Craft Feature": "Damage: Edge"}, settings={"Most Breakage": most})
    assert ("it might too easily break" not in play(book)) == crafts


def test_crafting_is_not_done_again_when_its_retreat_leaves_the_log(party):
    book = party(craft("Damage", 40), Rooms=[{"Room": 1, "Retreat": "yes"}, {"Room": 2, "Retreat": "yes"}])
    play(book)
    with editing(book) as workbook:
        workbook["Rooms"]["D2"] = None
    play(book)
    assert ratings(book)["Sword", "Damage"] == 6


@pytest.mark.parametrize(("gm_takes_zero", "gains", "breaks"), [(None, 0.6583, 0.3008), ("yes", 0.7290, 0.2203)])
def test_a_large_party_rolls_at_the_exact_odds(tmp_path, gm_takes_zero, gains, breaks):
    """The odds against a GM who takes zero are icepool's, for one side's dice of −3 or more and −5 or less."""
    names = [f"Delver {number}" for number in range(1000)]
    rows = {
        "Skill List": [{"Skill": "Fight", "Attribute": "Str"}],
        "Routines": [{"Routine": "Van", "Improve": "Fight"}],
        "Rooms": [{"Room": 1, "Challenge": "yes", "Retreat": "yes"}],
        "Plans": [{"Room": 1, "Character": "Van", "Activity": "craft", "Subject": "Axe", "Feature": "Damage"}],
    }
    book = make_book(tmp_path / "host.xlsx", "livehack", rows, {"GM Takes Zero": gm_takes_zero})
    for sheet, header, cells in [
        ("Characters", "Name,Routine,Str,Crafting", "Van,4,5"),
        ("Skills", "Character,Skill,Rating", "Fight,0"),
        ("Items", "Character,Item", "Axe"),
        ("Item Ratings", "Character,Item,Feature,Rating", "Axe,Damage,2"),
    ]:
        (source := tmp_path / "rows.csv").write_text("\n".join([header, *(f"{name},{cells}" for name in names)]))
        offseason("import", book, source, "--sheet", sheet)
    play(book)
    after = values(book, "Skills", "Items")
    risen = Counter(row["Rating"] for row in after["Skills"])
    assert set(risen) == {1, -1}
    assert risen[1] / 1000 == pytest.approx(gains, abs=0.045)
    assert sum("Broken" in row for row in after["Items"]) / 1000 == pytest.approx(breaks, abs=0.045)


@pytest.mark.parametrize("who", ["Ada", "Van"])
@pytest.mark.parametrize("room", [1, 2], ids=["already played", "still waiting for a retreat"])
def test_an_old_lesson_of_the_dead_does_not_need_its_teacher(party, who, room):
    roster = [{"Name": "Ada", "Status": "dead", "Updated": 0}, {"Name": "Bo"}]
    lesson = learn("Sneak", "Someone Removed", Character=who, Room=room)
    book = party(lesson, routine={}, Characters=roster, settings={"Room": 2})
    assert offseason("check", book).err == ""
    play(book)
    assert column(book, "Characters", "Updated", "Name") == {"Ada": 0, "Bo": 3}


def test_a_lesson_goes_on_waiting_while_anyone_on_its_routine_is_active(party):
    roster = [{"Name": "Ada", "Status": "dead"}, {"Name": "Bo"}, {"Name": "Cy", "Routine": "Van"}]
    rooms = [{"Room": 3, "Retreat": "yes"}]
    lesson = learn("Sneak", Character="Van", Notes="Promised in the first room")
    assert "Cy: learned Sneak" in play(party(lesson, routine={}, Characters=roster, Rooms=rooms, settings={"Room": 2}))
