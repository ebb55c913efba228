"""The Learning Point system, as the batch runner sees it."""

from dataclasses import replace
from functools import partial

from offseason_rules.learning_points.activities.registry import ACTIVITIES
from offseason_rules.learning_points.advance import advance
from offseason_rules.learning_points.levels import skill_level
from offseason_templates.games.common.card_sheet import card_sheet
from offseason_templates.games.learning_points import handout, lists, plans, roster
from offseason_templates.games.learning_points.card import CARD
from offseason_templates.games.learning_points.check import check
from offseason_templates.games.learning_points.choices import MonthChoices
from offseason_templates.games.learning_points.forecasting import FORECASTING
from offseason_templates.games.learning_points.importing import IMPORTING
from offseason_templates.games.learning_points.load import load
from offseason_templates.games.learning_points.packages import PACKAGES, RECRUITER
from offseason_templates.games.learning_points.roster import Skills
from offseason_templates.games.learning_points.starters import STARTER_ROWS
from offseason_templates.schema.game import Game, Track

GAME = Game(
    name="learning-points",
    title="Learning Points",
    credit="The rules are from an untitled game at sempai.org/~kwp/game, whose author is unknown. Offseason restates "
    "them in its own words, and adds its own rulings. The Skill Levels are borrowed from Rhand: Morningstar Missions.",
    period=roster.MONTH,
    house_rules=lists.HOUSE_RULES,
    sheets=(
        roster.CHARACTERS,
        roster.SKILLS,
        plans.ROUTINES,
        PACKAGES.table,
        plans.PLANS,
        roster.INSTRUCTORS,
        lists.SKILL_LIST,
        lists.CLASS_SIZES,
        *lists.BAND_TABLES,
    ),
    first_steps=(
        "On Characters, type a Name, Reason and Mental Total, and choose a package, such as Town Guard, as their "
        "Routine. That is enough to advance.",
        "On Skills, give each skill that they already have its LP.",
        "Skill List and Packages start with our examples. Change them, and add your own.",
        "On Instructors, list those for hire. A character who instructs needs a TCH.",
        "On Routines, divide an ordinary month between skills.",
        "On Plans, note time away, successes in a crisis, experience and purchases as they happen.",
    ),
    check=PACKAGES.checking(check),
    load=PACKAGES.loading(load),
    load_as_released=PACKAGES.loading(lambda campaign: replace(load(campaign), carries_fractions=False)),
    advance=advance,
    tracks=(
        Track(
            roster.SKILLS.name,
            Skills.lp.header,
            lambda campaign, key, points: skill_level(points or 0, campaign.derived(lists.house_rules)),
            skills=True,
        ),
    ),
    sheet=partial(card_sheet, CARD),
    other_deeds={"instructing others": "instructed others"},
    describe=CARD.describe,
    plan_preview=handout.PLAN_PREVIEW,
    choices=MonthChoices,
    activities=ACTIVITIES,
    list_packages=PACKAGES.describe,
    has_package_steps=True,
    starter_rows=STARTER_ROWS,
    recruit=RECRUITER,
    importing=IMPORTING,
    forecasting=FORECASTING,
)
