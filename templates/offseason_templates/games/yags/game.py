"""YAGS, as the batch runner sees it."""

from functools import partial

from offseason_rules.core.journal import Value
from offseason_rules.yags.activities.registry import ACTIVITIES
from offseason_rules.yags.advance import advance
from offseason_rules.yags.attributes import AVERAGE
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.common.card_sheet import card_sheet
from offseason_templates.games.yags import handout, lists, plans, roster, sources
from offseason_templates.games.yags.card import CARD
from offseason_templates.games.yags.check import check
from offseason_templates.games.yags.choices import WeekChoices
from offseason_templates.games.yags.forecasting import FORECASTING
from offseason_templates.games.yags.importing import IMPORTING
from offseason_templates.games.yags.load import load
from offseason_templates.games.yags.packages import PACKAGES, RECRUITER
from offseason_templates.games.yags.roster import Skills
from offseason_templates.games.yags.starters import STARTER_ROWS
from offseason_templates.schema.game import Game, Track


def _level_or(average: int, campaign: Campaign, key: tuple[str, ...], level: Value) -> int:
    return average if level is None else int(level)


GAME = Game(
    name="yags",
    title="YAGS",
    credit="The rules of YAGS are by Samuel Penn. Offseason restates them in its own words, and adds its own rulings.",
    period=roster.WEEK,
    house_rules=lists.HOUSE_RULES,
    sheets=(
        roster.CHARACTERS,
        roster.SKILLS,
        plans.ROUTINES,
        PACKAGES.table,
        plans.PLANS,
        sources.TEACHERS,
        sources.BOOKS,
        sources.DRAFTS,
        roster.TRAINING,
        lists.SKILL_LIST,
        lists.ATTRIBUTES,
        *lists.BAND_TABLES,
        lists.PACE_LIST,
    ),
    first_steps=(
        "On Characters, type a Name and choose a package, such as Town Guard, as their Routine. "
        "That is enough to advance.",
        "Give each their attributes there, and on Skills each skill that they already have.",
        "Skill List and Packages start with our examples. Change them, and add your own.",
        "On Teachers and Books, list what there is to learn from. Characters can also teach each other.",
        "On Routines, list what to study in order, such as Melee until 4, then Ride until 2.",
        "On Plans, note awards after each adventure, and any weeks that break the routine.",
    ),
    check=PACKAGES.checking(check),
    load=PACKAGES.loading(load),
    advance=advance,
    tracks=(
        Track(roster.SKILLS.name, Skills.level.header, skills=True),
        *(Track(roster.CHARACTERS.name, name, partial(_level_or, average)) for name, average in AVERAGE.items()),
    ),
    sheet=partial(card_sheet, CARD),
    other_deeds={"teaching others": "gave lessons"},
    describe=CARD.describe,
    plan_preview=handout.PLAN_PREVIEW,
    choices=WeekChoices,
    activities=ACTIVITIES,
    list_packages=PACKAGES.describe,
    has_package_steps=True,
    starter_rows=STARTER_ROWS,
    recruit=RECRUITER,
    importing=IMPORTING,
    forecasting=FORECASTING,
)
