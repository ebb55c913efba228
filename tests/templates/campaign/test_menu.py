"""What a player is offered for their characters."""

from offseason_templates.campaign.options.menu import menus
from offseason_templates.campaign.preview import preview
from offseason_templates.schema.period import Date
from tests.support.sagas_in_memory import Saga, knows, person, planned


def lessons(saga, *names):
    found = menus(saga.campaign, names, preview(saga.campaign, Date(1221)))
    return {
        name: {(each.activity, each.source): step.gain for each, step in menu.ways if each.subject == "Bows"}
        for name, menu in found.items()
    }


def test_each_character_has_their_own_gain_in_place_of_their_own_plan():
    saga = Saga(
        Characters=[person("Odo", Virtues="Apt Student"), person("Hob"), person("Wat")],
        Abilities=[*knows("Wat", Bows=50), *knows("Hob", Bows=47)],
        Plans=[planned("practice", "Swim", Season="Spring")],
    )
    found = lessons(saga, "Odo", "Hob")
    # A master of 4 trains at 7. An Apt Student has 5 more, and Hob is only 3 short of his master.
    assert (found["Odo"]["training", "Wat"], found["Hob"]["training", "Wat"]) == (
        "Bows +12 XP (to 1)",
        "Bows +3 XP (to 4)",
    )


def test_a_large_company_offers_its_best_teacher_who_shares_a_language():
    guards = [f"Guard {at}" for at in range(25)]
    saga = Saga(
        Characters=[person("Odo"), person("Jean", Com=3), person("Wat", Com=2), *map(person, guards)],
        Abilities=[
            *knows("Odo", English=75),
            *knows("Jean", French=75, Bows=50),
            *knows("Wat", English=75, Bows=50),
            *(row for name in guards for row in knows(name, English=75, Bows=75)),
        ],
    )
    # Com 2, 3, and 6 for one pupil; and a master of 5 trains at 8.
    assert lessons(saga, "Odo")["Odo"] == {
        ("teaching", "Wat"): "Bows +11 XP (to 1)",
        ("training", "Guard 0"): "Bows +8 XP (to 1)",
        ("practice", ""): "Bows +4 XP",
    }
