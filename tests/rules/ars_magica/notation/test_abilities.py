import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.scores import Ability
from offseason_rules.ars_magica.notation.abilities import (
    Entry,
    read_abilities,
    read_ability,
    read_entries,
    total_xp,
    understand,
    write_ability,
)
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import unmarked
from offseason_rules.core.names import tidy


@pytest.mark.parametrize(
    ("text", "name", "xp", "puissant", "specialty"),
    [
        ("Brawl 5+2 (1) (claws)", "Brawl", 76, True, "claws"),
        ("Brawl 6 +2", "Brawl", 105, True, ""),
        ("Brawl 3 (+2) [10]", "Brawl", 40, True, ""),
        ("Athletics 2(5)", "Athletics", 20, False, ""),
        ("Premonitions 7 (omens) (6)", "Premonitions", 146, False, "omens"),
        ("Hunt 4 (deer, 12)", "Hunt", 62, False, "deer"),
        ("Hunt: 4 (12 xp)", "Hunt", 62, False, ""),
        ("Single Weapon (heater shield) 5+2", "Single Weapon", 75, True, "heater shield"),
        ("Craft (Blacksmith) 5 (nails)", "Craft: Blacksmith", 75, False, "nails"),
        ("Craft Candles 2", "Craft: Candles", 15, False, ""),
        ("Craft A 2", "Craft: A", 15, False, ""),
        ("Latin (Hermetic usage) 4", "Latin", 50, False, "Hermetic usage"),
        ("Living Language (Welsh) 5", "Welsh", 75, False, ""),
        ("Speak German 3", "German", 30, False, ""),
        ("(Local Language) 5 (gossip)", "Local Language", 75, False, "gossip"),
        ("House Tremere Lore 1", "Organization Lore: House Tremere", 5, False, ""),
        ("Theology (Islam) 1", "Theology: Islam", 5, False, ""),
        ("(Area) Lore 2", "Area Lore", 15, False, ""),
        ("St. Albans Lore 2", "Area Lore: St. Albans", 15, False, ""),
        ("Order of Hermes Lore 3\\* (Houses)", "Organization Lore: Order of Hermes", 30, False, "Houses"),
        ("Organization Lore: 9th Legion 1", "Organization Lore: 9th Legion", 5, False, ""),
        ('Charm 1 ("friends")', "Charm", 5, False, '"friends"'),
        ("Teaching 2 (Craft (wood), mostly)", "Teaching", 15, False, "Craft (wood), mostly"),
        ("**Brawl** 3 (*fist*).", "Brawl", 30, False, "fist"),
        ("Ath-\nletics\n3 (run-\nning\naway)", "Athletics", 30, False, "running away"),
        ("Curse-\nThrowing 1", "Curse-Throwing", 5, False, ""),
        ("Civil &amp; Canon Law\u00a02", "Civil and Canon Law", 15, False, ""),
        ("Brawl 3 (19)", "Brawl", 49, False, ""),
        ("Brawl 3 (42)", "Brawl", 42, False, ""),
        ("Brawl 0 (3)", "Brawl", 3, False, ""),
        ("Hunt 4 (12; deer)", "Hunt", 62, False, "deer"),
        ("Hunt 4 () (deer)", "Hunt", 50, False, "deer"),
        ("Hunt 4 (at 12)", "Hunt", 50, False, "at 12"),
        ("- Hunt - 4", "Hunt", 50, False, ""),
        ('Craft: "Smith" 1', 'Craft: "Smith"', 5, False, ""),
        ("Craft: Smith (nails) 1", "Craft: Smith", 5, False, "nails"),
        ("Craft Smith (nails) 1", "Craft: Smith", 5, False, "nails"),
        ("Craft (Smith: fine) 1", "Craft: Smith: fine", 5, False, ""),
        ("Mu 12+3 (4)", "Muto", 82, True, ""),
        ("Creo 10 (56)", "Creo", 56, False, ""),
    ],
)
def test_an_ability_is_read_as_it_is_written(text, name, xp, puissant, specialty):
    read = read_ability(text, Catalogue())
    assert (read.name, read.ability.xp, read.ability.puissant, read.specialty) == (name, xp, puissant, specialty)


def test_a_full_stop_or_nothing_may_stand_for_a_comma():
    read = read_abilities("Brawl 1. Charm 2 Hunt 3 (deer) Ride 4; and Swim 5", Catalogue())
    assert [each.ability.xp for each in read] == [5, 15, 30, 50, 75]


def test_a_bonus_that_is_not_puissant_is_kept_apart():
    read = read_ability("Leadership 4+3", Catalogue())
    assert (read.ability, read.other_bonus) == (Ability(50), 3)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Brawl, Charm 2", "has no score"),
        ("Brawl 3, 4", "no Ability"),
        ("Brawl 3.5", "no Ability"),
        ("Brawl 1 0", 'has "0"'),
        ("Brawl 3-1", 'has "-1"'),
        ("Brawl 3/10", 'has "/"'),
        ("Brawl -3", "no character can have"),
        ("Brawl " + "9" * 5000, "no character can have"),
        ("Brawl 3 (20)", "neither the spare XP nor the total"),
        ("Brawl 3 (50)", "neither the spare XP nor the total"),
        ("Brawl 3 (5/25)", "does not fit a score of 3, whose next costs 20"),
        ("Brawl 3 (5-20)", "neither XP nor a specialty"),
        ("Brawl 3 (5) (10)", "two amounts"),
        ("Brawl 3 (fist) (knife)", "two specialties"),
        ("Brawl 3 (fist, Charm 2 (dogs)", "never closed"),
        ("Brawl 3 (fist, Charm 2 (dogs), Hunt 1 deer)", "another Ability inside"),
        ("Brawl 3 fist), Charm 2", "has no score"),
        ("Br 3", "unknown Ability"),
        ("Brawl 10000", "no character can have"),
        ("Brawl 3+2+2", "two bonuses"),
        ("Brawl (fist) 3 (knife)", "Brawl has two specialties"),
        ("Brawl? 3", 'has "\\?"'),
        ("Swim 1, Brawl 3 (5) (10), Hunt 2", r'^"Brawl 3 \(5\) \(10\)" has'),
        ("Swim 1, Brawl", '^"Brawl" has no score'),
        ("Profession (Scrbe) 3", 'Did you mean "Profession: Scribe"'),
        ("Single Wepon 3", 'Did you mean "Single Weapon"'),
        ("Faery Lore 3", 'Did you mean "Faerie Lore"'),
    ],
    ids=lambda text: text[:30],
)
def test_what_could_be_misread_is_refused(text, complaint):
    with pytest.raises(RuleError, match=complaint):
        read_abilities(text, Catalogue())


def test_an_ability_is_printed_as_the_books_print_it():
    assert write_ability("Brawl", Ability(76, puissant=True), "claws") == "Brawl 5+2 (1) (claws)"
    assert write_ability("Creo", Ability(56, art=True, puissant=True)) == "Creo 10+3 (1)"
    assert write_ability("Area Lore: Ward 7", Ability(5)) == "Area Lore (Ward 7) 1"


AWKWARD = st.text("ab Z19()[],;.:*_\\+-'\"&#<>é–", max_size=12).map(tidy)


@settings(max_examples=400)
@given(AWKWARD, st.integers(0, 3000), st.booleans(), AWKWARD)
def test_whatever_is_printed_reads_back(value, xp, puissant, specialty):
    name, ability = f"Craft: {value}" if value else "Craft", Ability(xp, puissant=puissant)
    text = f"Brawl 1, {write_ability(name, ability, specialty)}, Swim 2"
    assert read_abilities(unmarked(text), Catalogue())[1] == (name, ability, specialty, 0)


def test_an_entry_knows_where_it_starts_and_may_have_four_digits():
    assert list(read_entries(",, Bows (longbow) 1000+3 (4),")) == [Entry(3, "Bows", "longbow", 1000, 3, 4, "")]


def test_a_number_in_brackets_is_on_the_scale_of_an_ability_unless_it_is_an_art():
    assert (total_xp(3, 7), total_xp(3, 7, art=True), total_xp(3, None)) == (37, 7, 30)


def test_a_value_that_is_close_to_another_characters_is_kept_as_typed():
    (entry,) = read_entries("Craft: Taner 1")
    assert understand(entry, Catalogue(in_use=["Craft: Tanner"])).name == "Craft: Taner"


@pytest.mark.parametrize("text", ["", "Brawl 1, Swim 2"])
def test_one_ability_is_not_none_or_two(text):
    with pytest.raises(RuleError, match="needs one Ability"):
        read_ability(text, Catalogue())


def test_an_ability_with_nothing_more_to_say_is_a_name_and_a_score():
    assert write_ability("Craft: Smith", Ability(15)) == "Craft: Smith 2"
    assert write_ability("Hunt", Ability(5), "deer, boar") == "Hunt 1 (deer, boar)"
