"""Each game's questions, against odds that are worked out here."""

from math import comb, sqrt

import pytest

from offseason_batch.forecasting.findings import findings, percent
from offseason_batch.forecasting.outlook import Spread, Timing, outlook_of
from offseason_rules.core.journal import Journal
from offseason_templates.schema.period import Date
from tests.support import yags
from tests.support.learning_points import ada
from tests.support.playtest import Playtest
from tests.support.sagas_in_memory import Saga, knows, person, planned


def forecast(played, periods, runs=1):
    """The findings, by the name of their sheet."""
    if isinstance(played, Playtest):
        assert played.check()[0] == []
    assert played.campaign.problems == []
    return {each.sheet: each for each in findings(outlook_of(played.campaign, played.campaign.now + periods, runs))}


def told(finding):
    return list(map(str, finding.lines))


def about(chance, runs):
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / runs))


def at_least(successes, rolls, chance):
    return sum(
        comb(rolls, hits) * chance**hits * (1 - chance) ** (rolls - hits) for hits in range(successes, rolls + 1)
    )


def student(*steps, level=3, **sheets):
    """Ada has Intelligence 3, and a level in Swim."""
    return yags.playtest(
        Characters=yags.people("Ada", Routine="Work"),
        Skills=yags.skills("Ada", Swim=level),
        Routines=yags.steps("Work", *(step | {"Equipped": "yes"} for step in steps)),
        **sheets,
    )


def test_yags_weeks_to_a_level_follow_the_binomial_odds():
    # Level 4 costs 4 XP, at 60% a week. That is done by week 4 in 13% of cases, 5 in 34%, 6 in 54% and 8 in 83%.
    found = forecast(student({"Subject": "Swim", "Until": 4}), 8, runs=1500)
    assert found["Aims"].rows == [("Ada", "Swim 4", about(at_least(4, 8, 0.6), 1500), 4, 6, "later")]
    assert told(found["Aims"])[0].startswith("Ada, Swim 4: week 6 (week 4 or later; 8")
    assert not {"Active", "Chances"} & found.keys()


def test_yags_says_never_long_before_the_study_stalls():
    # 3 × 2 + 20 falls short of the 30 that level 9 asks for.
    found = forecast(student({"Subject": "Swim", "Until": 9}, {"Subject": "Swim", "Until": 10}), 2)
    assert told(found["Aims"]) == ["Ada, Swim 9: not by week 2"]
    assert told(found["Never"]) == ["Ada, Swim 10: can never pass Swim 9 alone"]


@pytest.mark.parametrize("help_", [{"Subject": "Intelligence"}, {"Subject": "Swim", "Source": "Odo"}])
def test_yags_does_not_say_never_if_another_step_would_help(help_):
    found = forecast(student({"Subject": "Swim", "Until": 10}, help_, Teachers=[yags.tutor("Swim", 12, 6)]), 2)
    assert "Ada, Swim 10: not by week 2" in told(found["Aims"])


def test_yags_takes_the_level_of_a_teacher_for_the_aim_and_counts_idle_weeks():
    # 3 × 9 meets the target on any die, so 4 + 5 XP take nine weeks.
    found = forecast(student({"Subject": "Swim", "Source": "Odo"}, Teachers=[yags.tutor("Swim", 5, 9)]), 12, runs=3)
    assert told(found["Aims"]) == ["Ada, Swim 5: week 9"]
    assert told(found["Waste"]) == ["Ada: had nothing left to study (3 times from week 10)"]


def test_a_warning_whose_figures_differ_between_runs_is_one_risk(monkeypatch):
    shortfalls = iter([14, 9, 9, None])

    def rehearse(campaign, request):
        journal = Journal()
        if short := next(shortfalls):
            journal.warn(1, "Ada", f"could not pay: {short} short")
            journal.warn(1, "Ada", f"could not find Guard {short}")
        return journal

    monkeypatch.setattr("offseason_batch.forecasting.tally.rehearse", rehearse)
    assert [row[1:3] for row in forecast(student({"Subject": "Swim"}), 1, runs=4)["Waste"].rows] == [
        ("could not pay: 9 short", 0.75),
        ("could not find Guard 9", 0.5),
        ("could not find Guard 14", 0.25),
    ]


def test_events_are_played_and_a_renamed_character_keeps_todays_name():
    events = [
        {"Week": 2, "Name": "Ada", "Column": "Name", "Value": "Lady Ada"},
        {"Week": 12, "Name": "Lady Ada", "Column": "Status", "Value": "retired"},
    ]
    played = student({"Subject": "Swim", "Source": "Odo"}, Teachers=[yags.tutor("Swim", 5, 9)], Events=events)
    found = forecast(played, 12)
    assert told(found["Aims"]) == ["Ada, Swim 5: week 9"]
    assert told(found["Waste"]) == ["Ada: had nothing left to study (2 times from week 10)"]
    assert told(found["Chances"]) == ["Ada: 0%"]


def test_learning_points_follow_the_binomial_odds():
    # Reason 12 has 3 rolls a month alone, and Skill Level 3 needs 8 LP.
    played = ada(routine=[{"Skill": "Sword", "Until": 3}], cells={"Mental Total": 45})
    ((_, what, chance, *_),) = forecast(played, 6, runs=400)["Aims"].rows
    assert (what, chance) == ("Sword 3", about(at_least(8, 18, 0.45), 400))


def test_learning_points_tell_of_missing_equipment_and_of_a_skill_that_only_a_plan_trains():
    played = ada({"Activity": "practice", "Skill": "Spear"}, routine=[{"Skill": "Riding"}])
    found = forecast(played, 3)
    assert told(found["Never"]) == ["Ada, Riding 1: needs a horse: put yes in Equipped"]
    assert told(found["Next Levels"]) == ["Ada, Spear 1: month 1"]


def srp(routine, modifier=3, score=18, saved=0, packages=()):
    rows = {
        "Skill List": [{"Skill": name, "Ability": "Focus"} for name in ("Knots", "Netting")],
        "Characters": [{"Name": "Ada", "Routine": "Work", "Saved ER": saved}],
        "Abilities": [{"Character": "Ada", "Ability": "Focus", "Modifier": modifier, "Maximum": 5}],
        "Skills": [{"Character": "Ada", "Skill": name, "Score": score} for name in ("Knots", "Netting")],
        "Routines": [{"Routine": "Work", **routine}] if routine else [],
        "Packages": packages,
    }
    return Playtest("srp", rows)


def test_srp_buys_an_ability_when_fifteen_er_are_saved():
    # 3 saved and 4 a season make 15 in season 3, and 30 in season 7.
    found = forecast(srp({"Level": "active", "Abilities": "Focus"}, saved=3), 12)
    assert next(iter(found)) == "Abilities"
    assert told(found["Abilities"]) == ["Ada, Focus +4: season 3", "Ada, Focus +5, the maximum: season 7"]
    assert "could pay for an ability" in told(found["Waste"])[0]


def test_srp_skill_18_at_plus_3_rises_one_season_in_four():
    found = forecast(srp({"Skills": "Knots"}), 3, runs=400)
    assert found["Aims"].rows[0][1:3] == ("Knots 19", about(1 - 0.75**3, 400))


def test_srp_says_what_can_never_be():
    assert told(forecast(srp({"Skills": "Knots"}, modifier=-1, score=19), 2)["Never"]) == [
        "Ada, Knots 20: no die can beat 19 with Focus -1"
    ]
    assert told(forecast(srp({"Skills": "Knots; Netting", "Abilities": "Focus"}), 2)["Never"])[0] == (
        "Ada, Focus +4: their Routine leaves no ER to save"
    )


def livehack(*plans, routine=None, packages=()):
    rows = {
        "Skill List": [{"Skill": "Juggle", "Attribute": "Dex"}],
        "Characters": [{"Name": "Ada", "Dex": 2, "Crafting": 5, "Routine": "Work" if routine or packages else None}],
        "Skills": [{"Character": "Ada", "Skill": "Juggle", "Rating": 1}],
        "Items": [{"Character": "Ada", "Item": "Club"}, {"Character": "Ada", "Item": "Hat"}],
        "Item Ratings": [{"Character": "Ada", "Item": "Club", "Feature": "Damage", "Rating": 2}],
        "Rooms": [{"Room": 1, "Challenge": "yes", "Retreat": "yes"}],
        "Routines": [{"Routine": "Work", **routine}] if routine else [],
        "Packages": packages,
        "Plans": [{"Room": 1, "Character": "Ada", **plan} for plan in plans],
    }
    return Playtest("livehack", rows)


def test_livehack_wear_and_breakage_have_the_odds_of_the_rules():
    # An even contest is lost 47.66% of the time, and a crafter at +5 breaks an item 30.08% of the time.
    plans = {"Activity": "improve", "Subject": "Juggle"}, {"Activity": "craft", "Subject": "Club", "Feature": "Damage"}
    found = forecast(livehack(*plans), 1, runs=1000)
    assert [row[:3] for row in found["Wear"].rows] == [("Ada", "Juggle", about(0.4766, 1000))]
    assert [row[:3] for row in found["Breakage"].rows] == [("Ada", "Club", about(0.3008, 1000))]


def test_livehack_aims_at_the_rating_where_the_routine_stops():
    # Dex 2 has even odds or better up to rating 1, so the last roll is for 2.
    found = forecast(livehack(routine={"Improve": "Juggle"}), 1, runs=400)
    assert [row[:3] for row in found["Aims"].rows] == [("Ada", "Juggle 2", about(0.5234, 400))]
    assert told(found["Breakage"]) == ["No item broke in any run."]
    found = forecast(livehack(routine={"Improve": "Juggle", "Least Chance": 0.6}), 1)
    assert told(found["Never"]) == ["Ada, Juggle 2: their Routine makes no roll at a chance under 60%"]
    assert told(found["Wear"]) == ["No skill ended lower in any run."]


def package(*steps):
    return [{"Package": "Work", "Step": number, **step} for number, step in enumerate(steps, start=1)]


def test_every_step_of_a_package_gives_an_aim():
    # With quality 9 no week fails, and level 2 costs 3 XP.
    lessons = ({"Weeks": 3, "Subject": skill, "Until": 2, "Source": "Odo"} for skill in ("Swim", "Brawl"))
    teachers = [yags.tutor("Swim", 5, 9), yags.tutor("Brawl", 5, 9)]
    played = yags.playtest(Characters=yags.people("Ada", Routine="Work"), Packages=package(*lessons), Teachers=teachers)
    assert told(forecast(played, 6)["Aims"]) == ["Ada, Swim 2: week 3", "Ada, Brawl 2: week 6"]

    drill = package({"Months": 2, "Skill": "Spear"}, {"Months": 2, "Skill": "Sword"})
    played = ada(cells={"Routine": "Work"}, Packages=drill)
    assert told(forecast(played, 4)["Aims"]) == ["Ada, Spear 1: month 1", "Ada, Sword 1: month 3"]

    # The first step saves nothing, and the second 5 ER a season.
    busy = {"Seasons": 2, "Skills": "Knots; Netting"}, {"Seasons": 3, "Level": "very active", "Abilities": "Focus"}
    assert told(forecast(srp(None, packages=package(*busy)), 5)["Abilities"])[0] == "Ada, Focus +4: season 5"

    wary, bold = {"Rooms": 1, "Improve": "Juggle", "Least Chance": 0.6}, {"Rooms": 1, "Improve": "Juggle"}
    found = forecast(livehack(packages=package(wary, bold)), 1)
    assert told(found["Aims"]) == ["Ada, Juggle 2: not by room 1"]
    assert "Never" not in found


def reader(until, settings=None):
    return Saga(
        settings,
        Characters=[person()],
        Abilities=knows("Odo", Latin=75, Artes_Liberales=5),
        Books=[{"Title": "Herbal", "Kind": "summa", "Subject": "Medicine", "Level": 4, "Quality": 10}],
        Plans=[planned("reading", "Medicine", Source="Herbal", Until=until)],
    )


def test_ars_magica_dates_an_aim_to_its_season():
    # Score 3 costs 30 XP, which is three seasons at Quality 10.
    found = forecast(reader(3), 2)
    assert told(found["Aims"]) == ["Odo, Medicine 3: Autumn 1221"]
    assert "Active" in found


def test_ars_magica_says_when_a_book_stops_short_and_leaves_out_survival_if_aging_is_off():
    found = forecast(reader(5, {"Aging": "off"}), 3)
    assert told(found["Never"]) == ["Odo, Medicine 5: Herbal can take them only to 4"]
    assert "Active" not in found


@pytest.mark.parametrize("events", [[], [{"Year": 1222, "Name": "Odo", "Column": "Sta", "Value": 1}]])
def test_ars_magica_dates_a_book_and_a_spell(events):
    # A summa of Level 2 in an Ability needs 10 points, at Com 0 + Latin 5 a season.
    # Creo 5 + Ignem 5 + Magic Theory 2 + aura 3 is 5 over a spell of level 10, which so takes two seasons too.
    saga = Saga(
        {"Aura": 3},
        Characters=[person(), person("Ulf", Type="magus")],
        Abilities=[
            *knows("Odo", Latin=75, Artes_Liberales=5, Medicine=75),
            *knows("Ulf", Creo=15, Ignem=15, Magic_Theory=15),
        ],
        Plans=[
            planned("writing", "Medicine", Source="Herbal", Amount=2, Until="done"),
            planned("invent", "Glow (CrIg 10)", "Ulf", Until="done"),
        ],
        Events=events,
    )
    assert told(forecast(saga, 2)["Aims"]) == ['Odo, "Herbal" written: Summer 1221', "Ulf, Glow (CrIg 10): Summer 1221"]


def test_runs_that_never_arrive_count_as_later_than_any():
    assert Timing.of({Date(3): 30, Date(5): 30}, runs=100) == (0.6, Date(3), Date(5), None)


def test_a_rounded_chance_never_claims_certainty():
    assert [*map(percent, (0, 0.004, 0.5, 0.996, 1))] == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_a_range_below_zero_is_readable():
    assert (str(Spread(-2, 0, 1)), str(Spread(1, 2, 3))) == ("0 (-2 to 1)", "2 (1–3)")
