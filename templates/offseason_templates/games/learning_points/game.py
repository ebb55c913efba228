"""The Learning Point system, as the batch runner sees it."""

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
from offseason_templates.games.learning_points.roster import Skills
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
        plans.PLANS,
        roster.INSTRUCTORS,
        lists.SKILL_LIST,
        lists.CLASS_SIZES,
        *lists.BAND_TABLES,
    ),
    first_steps=(
        "On Skill List, add your campaign's skills, each with its Category.",
        "On Characters, give each a Name, Reason and Mental Total, and a TCH if they instruct. On Skills, give each "
        "skill its LP.",
        "On Instructors, list those for hire. If you have a table of class sizes, put it on Class Sizes.",
        "On Routines, divide an ordinary month between skills. Name one for each character on Characters.",
        "On Plans, note time away, successes in a crisis, experience and purchases as they happen.",
    ),
    check=check,
    load=load,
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
    importing=IMPORTING,
    forecasting=FORECASTING,
)
