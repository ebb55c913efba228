import pytest
from hypothesis import given
from hypothesis import strategies as st

from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.packages import Package, read_choices, standard_packages
from offseason_rules.ars_magica.character.virtues import VIRTUES, Virtue, Wealth
from offseason_rules.ars_magica.creation.build import Recipe, build, granted_abilities, score_cap, starting_age
from offseason_rules.ars_magica.creation.career import read_career, write_career
from offseason_rules.core.journal import RuleError

EDWIN = "Social Childhood; Courtier 3; Rider 3 x2; Soldier 5; Soldier 3"
HOME_MADE = (
    Package("Duelist", 5, (("Single Weapon", 93),)),
    Package("Apprentice", 3, (("Creo", 37),)),
    Package("Envoy", 3, (("Living Language", 45),)),
    Package("Wrestler", 3, (("Brawl", 40), ("Brawl", 5))),
    Package("Cloistered", 5, (("Latin", 120),), "childhood"),
)


def built(career, virtues=(), choices="", **more):
    catalogue = Catalogue()
    career = read_career(career, (*standard_packages(), *HOME_MADE))
    virtues = tuple(virtue for virtue in VIRTUES if virtue.name in virtues)
    return build(Recipe(career, virtues=virtues, choices=read_choices(choices, catalogue), **more), catalogue)


def xp(result):
    return {name: ability.xp for name, ability in result.abilities.items()}


def test_sir_edwin_is_22_with_the_375_xp_that_grogs_prints():
    edwin = built(EDWIN)
    assert edwin.age == 22
    assert xp(edwin) == {
        **{"Animal Handling": 30, "Athletics": 20, "Brawl": 30, "Charm": 20, "Etiquette": 30, "Folk Ken": 20},
        **{"Guile": 15, "Intrigue": 5, "Native Language": 75, "Ride": 60, "Single Weapon": 70},
    }


def test_a_poor_sir_edwin_is_31_with_the_same_xp():
    poor = built(EDWIN, wealth=Wealth.POOR)
    assert (poor.age, sum(xp(poor).values())) == (31, 375)


@pytest.mark.parametrize(
    ("years", "wealth", "age"),
    [(32, Wealth.WEALTHY, 29), (13, Wealth.POOR, 25), (5, Wealth.WEALTHY, 9), (0, Wealth.POOR, 5)],
)
def test_wealth_changes_the_years_after_childhood_rounded_up(years, wealth, age):
    assert starting_age(years, wealth) == age


def test_the_cap_rises_at_30_36_41_and_46_and_by_two_with_an_affinity():
    ages = (5, 29, 30, 35, 36, 40, 41, 45, 46, 90)
    assert [score_cap(age) for age in ages] == [5, 5, 6, 6, 7, 7, 8, 8, 9, 9]
    assert score_cap(29, affinity=True) == 7


def test_93_xp_with_an_affinity_is_140_and_37_in_an_art_is_56():
    result = built("Social Childhood; Duelist 5; Apprentice 3", affinities=("Single Weapon", "Creo"))
    assert [(each.xp, each.score) for each in map(result.abilities.get, ("Single Weapon", "Creo"))] == [
        (140, 7),
        (56, 10),
    ]
    assert not result.over_cap


def test_affinity_rounds_once_on_the_sum():
    # 15 + 5 + 5 = 25 gives 38. Package by package it would be 23 + 8 + 8.
    assert xp(built("Athletic Childhood; Soldier 3 x2", affinities=("Athletics",)))["Athletics"] == 38


def test_the_excess_goes_five_at_a_time_to_the_lowest_and_is_reported():
    # Single Weapon 100 is 25 over. Charm, Folk Ken and Guile are lowest, at 15; Athletics has 25.
    result = built("Social Childhood; Soldier 5; Soldier 3 x2")
    assert xp(result) == {
        **{"Athletics": 25, "Brawl": 40, "Charm": 25, "Folk Ken": 25, "Guile": 20},
        **{"Native Language": 75, "Single Weapon": 75},
    }
    assert "Single Weapon was 25 XP over the cap of 5, moved to Charm +10, Folk Ken +10, Guile +5" in result.remarks


def test_the_excess_goes_where_it_is_told_until_that_is_full():
    assert xp(built("Social Childhood; Soldier 5 x2", excess_to=("Bows",)))["Bows"] == 5
    # 45 over, and Brawl 60 has room for 15 of it.
    result = xp(built("Social Childhood; Soldier 5 x3", excess_to=("Brawl",)))
    assert [result[name] for name in ("Brawl", "Charm", "Folk Ken", "Guile")] == [75, 25, 25, 25]


def test_excess_with_nowhere_to_go_is_refused_not_lost():
    with pytest.raises(RuleError, match="45 spare XP"):
        built("Cloistered")


CAREERS = [each for each in standard_packages() if each.kind != "childhood"]


@given(st.lists(st.sampled_from(CAREERS), max_size=12), st.sampled_from(Wealth), st.integers(0, 2), st.randoms())
def test_no_xp_is_lost_none_passes_the_cap_and_order_does_not_matter(career, wealth, loose, random):
    labels = ["Exploring Childhood", *(each.label for each in career)]
    result = built("; ".join(labels), wealth=wealth, loose_years=loose)
    assert sum(xp(result).values()) == 120 + sum(each.xp for each in career) + 15 * loose
    cap = 5 + sum(result.age >= age for age in (30, 36, 41, 46))
    assert max(xp(result).values()) <= 5 * cap * (cap + 1) // 2
    random.shuffle(labels)
    assert xp(built("; ".join(labels), wealth=wealth, loose_years=loose)) == xp(result)


def test_more_than_15_years_in_one_package_is_a_warning():
    assert built("Social Childhood; Farmer 5 x3").warnings == ()
    assert "16 years of Farmer" in built("Social Childhood; Farmer 5 x2; Farmer 3 x2").warnings[0]


@pytest.mark.parametrize(
    ("virtues", "unpermitted"),
    [
        ((), ["Soldier", "Archer", "Advocate", "Scribe"]),
        (("Knight",), ["Advocate", "Scribe"]),
        (("Custos",), ["Advocate", "Scribe"]),
        (("Custos", "Berserk"), []),
        (("Jurist",), ["Soldier", "Archer", "Scribe"]),
        (("Failed Apprentice",), []),
    ],
)
def test_a_package_that_no_virtue_permits_is_a_warning(virtues, unpermitted):
    warnings = built("Social Childhood; Soldier 3; Archer 3; Advocate 3; Scribe 3", virtues).warnings
    assert [warning.split(" needs")[0] for warning in warnings] == unpermitted


def test_natural_philosopher_says_why_it_is_short():
    assert "formulae" in built("Social Childhood; Natural Philosopher 5", ["Clerk"]).warnings[0]


def test_choices_fill_slots_in_order_and_swaps_replace_an_ability():
    choices = "Craft: Smith; Craft: Farrier; Etiquette; Single Weapon=Great Weapon"
    result = xp(built("Feral Childhood; Craftsman 5; Harlot 3; Soldier 3; Sentry 3", choices=choices))
    assert [result[name] for name in ("Craft: Smith", "Craft: Farrier", "Etiquette", "Great Weapon")] == [
        25,
        15,
        20,
        50,
    ]
    assert not {"Craft", "Carouse", "Single Weapon"} & result.keys()


@pytest.mark.parametrize(
    "choices", ["Welsh; French", "French; Native Language=Welsh", "Native Language: Welsh; French"]
)
def test_the_first_living_language_chosen_is_the_native_one(choices):
    result = xp(built("Traveling Childhood; Trainer 3", choices=choices))
    assert (result["Welsh"], result["French"]) == (75, 10)


@pytest.mark.parametrize("choices", ["Bows", "Bows=Great Weapon"])
def test_a_choice_that_fits_nothing_is_refused(choices):
    with pytest.raises(RuleError, match="these packages have no"):
        built(EDWIN, choices=choices)


def test_loose_years_add_age_and_15_xp_each():
    result = built(EDWIN, loose_years=2, spending=(("Ride", 15), ("Hunt", 5)))
    # The 10 left over go to the two lowest, which have 5 each.
    assert (result.age, *map(xp(result).get, ("Ride", "Hunt", "Intrigue"))) == (24, 75, 10, 10)


def test_virtue_xp_goes_only_where_the_virtue_allows():
    result = xp(built("Social Childhood; Archer 3", ["Warrior", "Educated"], spending=(("Great Weapon", 30),)))
    assert [result[name] for name in ("Great Weapon", "Bows", "Latin", "Artes Liberales")] == [40, 40, 25, 25]
    with pytest.raises(RuleError, match="30 XP in Charm is more than"):
        built("Social Childhood", ["Warrior"], spending=(("Charm", 30),))


def test_a_virtue_pays_before_the_loose_years_do():
    result = xp(built("Social Childhood", ["Warrior"], loose_years=1, spending=(("Bows", 50), ("Hunt", 15))))
    assert (result["Bows"], result["Hunt"], sum(result.values())) == (50, 15, 185)


def test_a_supernatural_ability_starts_with_five_free_xp():
    granted = ("Second Sight", "Dowsing")
    result = built("Social Childhood", loose_years=1, spending=(("Dowsing", 10), ("Hex", 5)), supernatural=granted)
    assert [xp(result)[name] for name in ("Second Sight", "Dowsing", "Hex")] == [5, 15, 10]
    assert result.warnings == ("Hex needs the Virtue of that name",)


@pytest.mark.parametrize(
    ("career", "complaint"),
    [
        ("Soldier 5", "needs a childhood"),
        ("Social Childhood; Feral Childhood", "one childhood"),
        ("Social Childhood; Soldier", "Soldier 5 or Soldier 3"),
        ("Social Childhood; Soldier 4", "only Soldier 5 and Soldier 3"),
        ("Social Childhood; Solder 5", 'Did you mean "Soldier"'),
        ("Social; Soldier 5", 'Did you mean "Social Childhood"'),
        ("Social Childhood; Soldier 5 x0", "1 to 20 times"),
        ("Social Childhood; Soldier 5 x99999999999", "1 to 20 times"),
        ("Social Childhood; Soldier 5 x20; Farmer 5 x20", "200 at most"),
        ("Rider 3; " * 1000, "2,000 characters"),
    ],
    ids=lambda text: text[:40],
)
def test_a_career_that_cannot_be_built_says_why(career, complaint):
    with pytest.raises(RuleError, match=complaint):
        built(career)


def test_a_career_is_read_as_people_type_it():
    typed = "social childhood,courtier 3\nRIDER ×2; Student (parish school); Soldier 5X2"
    written = "Social Childhood; Courtier 3; Rider 3 x2; Student (parish school) 3; Soldier 5 x2"
    assert write_career(read_career(typed, standard_packages())) == written


def test_a_package_can_be_taken_once_or_twenty_times_in_a_list_of_2000_characters():
    assert len(read_career("Rider 3 x1; Soldier 5 x20".ljust(2000), standard_packages())) == 21
    for text in ("Soldier 5 x21", "Rider 3".ljust(2001)):
        with pytest.raises(RuleError):
            read_career(text, standard_packages())


def test_two_childhoods_are_named():
    with pytest.raises(RuleError, match="not both Social Childhood and Feral Childhood"):
        built("Social Childhood; Feral Childhood")


def test_a_new_character_can_be_200_and_no_older():
    career = "Social Childhood; Soldier 5 x20; Farmer 5 x19"
    assert built(career, excess_to=tuple(f"Craft: {number}" for number in range(20))).age == 200
    with pytest.raises(RuleError, match="age 201"):
        built(career, loose_years=1)


@pytest.mark.parametrize("years", [-1, 3])
def test_a_build_has_two_loose_years_at_most(years):
    with pytest.raises(RuleError, match="0 to 2 loose years"):
        built(EDWIN, loose_years=years)


def test_ordinary_years_count_one_for_one():
    assert starting_age(17) == 22


def test_an_affinity_is_marked_and_kept_even_with_no_xp():
    abilities = built("Social Childhood", affinities=("Bows",)).abilities
    assert [(name, each.xp) for name, each in abilities.items() if each.affinity] == [("Bows", 0)]


def test_only_supernatural_abilities_are_granted_by_a_virtue_of_their_name():
    assert granted_abilities(["Warrior", "second sight", "Hunt"], Catalogue()) == ("Second Sight",)


def test_the_remarks_name_the_slots_left_open_and_where_free_xp_went():
    assert built("Social Childhood", choices="Welsh").remarks == ()
    # Typed XP comes first. Of the other 8, Hunt is lowest with 7 and takes 5, and then with 12 takes the last 3.
    assert built("Social Childhood", loose_years=1, spending=(("Hunt", 7),)).remarks == (
        "No choice was given, so the packages gave: Native Language",
        "Loose years: Hunt +15",
    )


def test_a_refused_choice_says_what_was_looked_for():
    with pytest.raises(RuleError, match='no open slot left for "Bows"'):
        built(EDWIN, choices="Bows")
    with pytest.raises(RuleError, match='no line "Bows" left for "Hunt"'):
        built(EDWIN, choices="Bows=Hunt")


def test_a_language_chosen_after_another_choice_is_still_the_native_one():
    result = xp(built("Traveling Childhood; Craftsman 3", choices="Craft: Smith; Folk Ken=French; Welsh"))
    assert [result[name] for name in ("Craft: Smith", "French", "Welsh", "Living Language")] == [15, 20, 75, 5]


def test_with_no_native_language_a_chosen_one_goes_to_another_slot():
    assert xp(built("Feral Childhood; Envoy 3", choices="Welsh"))["Welsh"] == 45


def test_one_choice_fills_one_slot_but_a_swap_takes_every_line_of_its_ability():
    assert xp(built("Social Childhood; Craftsman 3", choices="Craft: Smith"))["Craft: B"] == 10
    assert xp(built("Social Childhood; Wrestler 3", choices="Brawl=Swim"))["Swim"] == 45


def test_a_virtue_with_no_ability_in_the_build_fills_the_first_that_it_allows():
    assert built("Social Childhood", ["Warrior"], "Welsh").remarks == ("Warrior: Bows +50",)


def test_a_virtue_that_allows_any_ability_pays_after_one_that_does_not():
    virtues = (Virtue("Gifted", xp=20), Virtue("Archer", xp=20, xp_in=("Bows",)))
    career = read_career("Social Childhood", standard_packages())
    result = build(Recipe(career, virtues=virtues, spending=(("Bows", 20), ("Hunt", 20))), Catalogue())
    assert result.remarks[1:] == ("Archer: Bows +20", "Gifted: Hunt +20")


def test_typed_xp_cannot_pass_what_there_is_to_spend():
    with pytest.raises(RuleError, match="5 XP in Swim is more than"):
        built("Social Childhood", loose_years=1, spending=(("Hunt", 10), ("Swim", 10)))


def test_an_art_has_no_cap_and_takes_spare_xp_only_when_told_to():
    assert xp(built("Social Childhood; Apprentice 3 x3"))["Creo"] == 111
    assert xp(built("Cloistered; Apprentice 3 x2", excess_to=("Creo",)))["Creo"] == 74 + 45
    with pytest.raises(RuleError, match="45 spare XP"):
        built("Cloistered; Apprentice 3")
    assert xp(built("Cloistered; Apprentice 3", excess_to=("Vim",))) == {"Creo": 37, "Latin": 75, "Vim": 45}


def test_one_point_over_the_cap_moves_and_an_ability_is_filled_to_the_last_point():
    result = built("Social Childhood", loose_years=1, spending=(("Native Language", 1), ("Charm", 14)))
    assert (result.over_cap, xp(result)["Folk Ken"]) == ({"Native Language": 1}, 16)
    result = built("Cloistered; Wrestler 3", ["Warrior"], "Brawl=Bows", spending=(("Bows", 29),), excess_to=("Hunt",))
    assert (xp(result)["Bows"], xp(result)["Great Weapon"]) == (75, 20)


def test_the_cap_in_a_remark_counts_an_affinity():
    remarks = built("Cloistered; Rider 3", affinities=("Latin",), excess_to=("Hunt",)).remarks
    assert remarks == ("Latin was 40 XP over the cap of 7, moved to Hunt +40",)
