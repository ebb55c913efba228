"""SRP, as the batch runner sees it."""

from functools import partial

from offseason_rules.srp.activities.registry import ACTIVITIES
from offseason_rules.srp.advance import advance
from offseason_templates.games.common.card_sheet import card_sheet
from offseason_templates.games.srp import lists, plans, sheets
from offseason_templates.games.srp.card import CARD
from offseason_templates.games.srp.check import check
from offseason_templates.games.srp.choices import RollChoices
from offseason_templates.games.srp.forecasting import FORECASTING
from offseason_templates.games.srp.importing import IMPORTING
from offseason_templates.games.srp.load import load
from offseason_templates.games.srp.packages import PACKAGES, RECRUITER
from offseason_templates.games.srp.sheets import Abilities, Characters, Skills
from offseason_templates.games.srp.starters import STARTER_ROWS
from offseason_templates.schema.game import Game, Track

GAME = Game(
    name="srp",
    title="SRP",
    credit="SRP: Simple Role Playing is the house rules of the Maggiore campaign, at jugenstil.com; its author is "
    "unknown. Its rules of experience are restated here in our own words.",
    period=sheets.SEASON,
    house_rules=lists.HOUSE_RULES,
    sheets=(
        sheets.CHARACTERS,
        sheets.ABILITIES,
        sheets.SKILLS,
        sheets.ROUTINES,
        PACKAGES.table,
        plans.PLANS,
        sheets.SOURCES,
        lists.RACES,
        lists.SKILL_LIST,
        lists.ABILITY_LIST,
        lists.LEVEL_LIST,
    ),
    first_steps=(
        "On Characters, type a Name and choose a package, such as Town Guard, as their Routine. "
        "On Skills, add a skill that they hold, such as Sword. That is enough to advance.",
        "On Settings, set Season to the last one finished. Seasons count straight on, seven to a year.",
        "Skill List and Packages start with our examples. Change them, and add your own.",
        "On Abilities, give each character's modifiers. On Races, give each race's maxima.",
        "On Routines, describe an ordinary season. On Sources, list any texts and gods that give special training.",
        "On Plans, note busier seasons, criticals and players' choices as they happen.",
    ),
    check=PACKAGES.checking(check),
    load=PACKAGES.loading(load),
    advance=advance,
    tracks=(
        Track(sheets.SKILLS.name, Skills.score.header, skills=True),
        Track(sheets.ABILITIES.name, Abilities.modifier.header),
        Track(sheets.CHARACTERS.name, Characters.spirit.header),
    ),
    sheet=partial(card_sheet, CARD),
    describe=CARD.describe,
    choices=RollChoices,
    activities=ACTIVITIES,
    list_packages=PACKAGES.describe,
    has_package_steps=True,
    starter_rows=STARTER_ROWS,
    recruit=RECRUITER,
    importing=IMPORTING,
    forecasting=FORECASTING,
)
